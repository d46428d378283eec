; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0
@__const.main.h = private unnamed_addr constant [4 x i32] [i32 -3, i32 0, i32 0, i32 0], align 16

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !19 {
b0:
  %v2 = alloca [4 x i32], align 16, !DIAssignID !32
    #dbg_assign(i1 poison, !23, !DIExpression(), !32, ptr %v2, !DIExpression(), !33)
  call void @llvm.lifetime.start.p0(ptr nonnull %v2) #4, !dbg !34
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 16 dereferenceable(16) %v2, ptr noundef nonnull align 16 dereferenceable(16) @__const.main.h, i64 16, i1 false), !dbg !35, !DIAssignID !36
    #dbg_assign(i1 poison, !23, !DIExpression(), !36, ptr %v2, !DIExpression(), !33)
    #dbg_value(i32 0, !27, !DIExpression(), !37)
  br label %b6, !dbg !38

b6:                                               ; preds = %b15, %b0
  %v3.0 = phi i32 [ 0, %b0 ], [ %v28, %b15 ], !dbg !39
    #dbg_value(i32 %v3.0, !27, !DIExpression(), !37)
  %v8 = icmp samesign ult i32 %v3.0, 2, !dbg !40
  br i1 %v8, label %b11.preheader, label %b9, !dbg !41

b11.preheader:                                    ; preds = %b6
    #dbg_value(i32 0, !29, !DIExpression(), !42)
  %v13 = load volatile i32, ptr @in0, align 4, !dbg !43, !tbaa !15
  %v14 = icmp slt i32 0, %v13, !dbg !45
  br i1 %v14, label %b16.lr.ph, label %b15, !dbg !46

b16.lr.ph:                                        ; preds = %b11.preheader
  br label %b16, !dbg !46

b9:                                               ; preds = %b6
  call void @llvm.lifetime.end.p0(ptr nonnull %v2) #4, !dbg !47
  ret i32 0, !dbg !48

b11.b15_crit_edge:                                ; preds = %b16
  br label %b15, !dbg !49

b15:                                              ; preds = %b11.b15_crit_edge, %b11.preheader
  %v28 = add nuw nsw i32 %v3.0, 1, !dbg !50
    #dbg_value(i32 %v28, !27, !DIExpression(), !37)
  br label %b6, !dbg !51, !llvm.loop !52

b16:                                              ; preds = %b16.lr.ph, %b16
  %v5.0 = phi i32 [ 0, %b16.lr.ph ], [ %v24, %b16 ]
    #dbg_value(i32 %v5.0, !29, !DIExpression(), !42)
  %v18 = zext nneg i32 %v3.0 to i64, !dbg !56
  %v19 = getelementptr inbounds nuw i32, ptr %v2, i64 %v18, !dbg !56
  %v20 = load i32, ptr %v19, align 4, !dbg !58, !tbaa !15
  %v21 = xor i32 %v20, 2, !dbg !59
  store i32 %v21, ptr %v19, align 4, !dbg !60, !tbaa !15
  tail call void @stop() #4, !dbg !61
  %v24 = add nuw nsw i32 %v5.0, 1, !dbg !62
    #dbg_value(i32 %v24, !29, !DIExpression(), !42)
  %v13 = load volatile i32, ptr @in0, align 4, !dbg !43, !tbaa !15
  %v14 = icmp slt i32 %v24, %v13, !dbg !63
  br i1 %v14, label %b16, label %b11.b15_crit_edge, !dbg !49, !llvm.loop !64
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

declare !dbg !67 void @stop() local_unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "2568583f1739f7737389a8d36fa16df2")
!4 = !{!0}
!5 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{i32 7, !"Dwarf Version", i32 5}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = !{i32 1, !"wchar_size", i32 4}
!10 = !{i32 8, !"PIC Level", i32 2}
!11 = !{i32 7, !"PIE Level", i32 2}
!12 = !{i32 7, !"uwtable", i32 2}
!13 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!14 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!15 = !{!16, !16, i64 0}
!16 = !{!"int", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C/C++ TBAA"}
!19 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !20, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!6}
!22 = !{!23, !27, !29}
!23 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 4, type: !24)
!24 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 128, elements: !25)
!25 = !{!26}
!26 = !DISubrange(count: 4)
!27 = !DILocalVariable(name: "r", scope: !28, file: !3, line: 5, type: !6)
!28 = distinct !DILexicalBlock(scope: !19, file: !3, line: 5, column: 3)
!29 = !DILocalVariable(name: "u", scope: !30, file: !3, line: 6, type: !6)
!30 = distinct !DILexicalBlock(scope: !31, file: !3, line: 6, column: 5)
!31 = distinct !DILexicalBlock(scope: !28, file: !3, line: 5, column: 3)
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 0, scope: !19)
!34 = !DILocation(line: 4, column: 3, scope: !19)
!35 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!36 = distinct !DIAssignID()
!37 = !DILocation(line: 0, scope: !28)
!38 = !DILocation(line: 5, column: 8, scope: !28)
!39 = !DILocation(line: 5, scope: !28, atomGroup: 2, atomRank: 1)
!40 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 3, atomRank: 1)
!41 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 4, atomRank: 1)
!42 = !DILocation(line: 0, scope: !30)
!43 = !DILocation(line: 6, column: 25, scope: !44)
!44 = distinct !DILexicalBlock(scope: !30, file: !3, line: 6, column: 5)
!45 = !DILocation(line: 6, column: 23, scope: !44, atomGroup: 14, atomRank: 1)
!46 = !DILocation(line: 6, column: 5, scope: !30, atomGroup: 15, atomRank: 1)
!47 = !DILocation(line: 10, column: 1, scope: !19)
!48 = !DILocation(line: 10, column: 1, scope: !19, atomGroup: 13, atomRank: 1)
!49 = !DILocation(line: 6, column: 5, scope: !30, atomGroup: 7, atomRank: 1)
!50 = !DILocation(line: 5, column: 27, scope: !31, atomGroup: 11, atomRank: 2)
!51 = !DILocation(line: 5, column: 3, scope: !31)
!52 = distinct !{!52, !53, !54, !55}
!53 = !DILocation(line: 5, column: 3, scope: !28)
!54 = !DILocation(line: 9, column: 5, scope: !28)
!55 = !{!"llvm.loop.mustprogress"}
!56 = !DILocation(line: 7, column: 7, scope: !57)
!57 = distinct !DILexicalBlock(scope: !44, file: !3, line: 6, column: 35)
!58 = !DILocation(line: 7, column: 12, scope: !57)
!59 = !DILocation(line: 7, column: 12, scope: !57, atomGroup: 8, atomRank: 2)
!60 = !DILocation(line: 7, column: 12, scope: !57, atomGroup: 8, atomRank: 1)
!61 = !DILocation(line: 8, column: 7, scope: !57)
!62 = !DILocation(line: 6, column: 31, scope: !44, atomGroup: 9, atomRank: 2)
!63 = !DILocation(line: 6, column: 23, scope: !44, atomGroup: 6, atomRank: 1)
!64 = distinct !{!64, !65, !66, !55}
!65 = !DILocation(line: 6, column: 5, scope: !30)
!66 = !DILocation(line: 9, column: 5, scope: !30)
!67 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !68, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!68 = !DISubroutineType(types: !69)
!69 = !{null}
