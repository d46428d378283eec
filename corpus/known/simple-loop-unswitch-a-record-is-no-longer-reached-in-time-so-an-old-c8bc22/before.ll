; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@g0 = dso_local local_unnamed_addr global <{ i32, [63 x i32] }> <{ i32 4, [63 x i32] zeroinitializer }>, align 16, !dbg !0
@in1 = dso_local global i32 2, align 4, !dbg !5

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !24 {
b0:
  %v2 = alloca [8 x i32], align 16, !DIAssignID !33
    #dbg_assign(i1 poison, !28, !DIExpression(), !33, ptr %v2, !DIExpression(), !34)
  call void @llvm.lifetime.start.p0(ptr nonnull %v2) #3, !dbg !35
  store i32 3, ptr %v2, align 4, !dbg !36, !tbaa !20, !DIAssignID !37
    #dbg_assign(i32 3, !28, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !37, ptr %v2, !DIExpression(), !34)
  %v4 = getelementptr inbounds nuw i8, ptr %v2, i64 4, !dbg !38
  store i32 24, ptr %v4, align 4, !dbg !36, !tbaa !20, !DIAssignID !39
    #dbg_assign(i32 24, !28, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !39, ptr %v4, !DIExpression(), !34)
  %v5 = getelementptr inbounds nuw i8, ptr %v2, i64 8, !dbg !38
  store i32 17, ptr %v5, align 4, !dbg !36, !tbaa !20, !DIAssignID !40
    #dbg_assign(i32 17, !28, !DIExpression(DW_OP_LLVM_fragment, 64, 32), !40, ptr %v5, !DIExpression(), !34)
  %v6 = getelementptr inbounds nuw i8, ptr %v2, i64 12, !dbg !38
  store i32 17, ptr %v6, align 4, !dbg !36, !tbaa !20, !DIAssignID !41
    #dbg_assign(i32 17, !28, !DIExpression(DW_OP_LLVM_fragment, 96, 32), !41, ptr %v6, !DIExpression(), !34)
  %v7 = getelementptr inbounds nuw i8, ptr %v2, i64 16, !dbg !38
  %v8 = load volatile i32, ptr @in1, align 4, !dbg !42, !tbaa !20
  store i32 %v8, ptr %v7, align 4, !dbg !36, !tbaa !20, !DIAssignID !43
    #dbg_assign(i32 %v8, !28, !DIExpression(DW_OP_LLVM_fragment, 128, 32), !43, ptr %v7, !DIExpression(), !34)
  %v9 = getelementptr inbounds nuw i8, ptr %v2, i64 20, !dbg !38
  store i32 17, ptr %v9, align 4, !dbg !36, !tbaa !20, !DIAssignID !44
    #dbg_assign(i32 17, !28, !DIExpression(DW_OP_LLVM_fragment, 160, 32), !44, ptr %v9, !DIExpression(), !34)
  br label %b12, !dbg !38

b12:                                              ; preds = %b12, %b0
  %v13.idx = phi i64 [ 24, %b0 ], [ %v13.add, %b12 ]
  %v13.ptr = getelementptr inbounds nuw i8, ptr %v2, i64 %v13.idx, !dbg !36
  store i32 0, ptr %v13.ptr, align 4, !dbg !36, !tbaa !20
  %v13.add = add nuw nsw i64 %v13.idx, 4, !dbg !38
  %v15 = icmp eq i64 %v13.add, 32, !dbg !38
  br i1 %v15, label %b17.preheader, label %b12, !dbg !38

b17.preheader:                                    ; preds = %b12
  %v19 = getelementptr inbounds nuw i8, ptr %v2, i64 28
  %v20 = load i32, ptr %v19, align 4, !tbaa !20
    #dbg_value(i32 0, !32, !DIExpression(), !34)
  %v21.not = icmp sgt i32 0, %v20, !dbg !45
  br i1 %v21.not, label %b24, label %b22.lr.ph, !dbg !48

b22.lr.ph:                                        ; preds = %b17.preheader
  store i32 0, ptr @g0, align 16, !tbaa !20
  %v21.not = icmp sgt i32 1, %v20
  br label %b22, !dbg !48

b22:                                              ; preds = %b22.lr.ph, %b22
    #dbg_value(i32 1, !32, !DIExpression(), !34)
  br i1 %v21.not, label %b17.b24_crit_edge, label %b22, !dbg !49, !llvm.loop !50

b17.b24_crit_edge:                                ; preds = %b22
  br label %b24, !dbg !49

b24:                                              ; preds = %b17.b24_crit_edge, %b17.preheader
  tail call void @stop() #3, !dbg !54
  call void @llvm.lifetime.end.p0(ptr nonnull %v2) #3, !dbg !55
  ret i32 0, !dbg !56
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !57 void @stop() local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!12, !13, !14, !15, !16, !17, !18}
!llvm.ident = !{!19}
!llvm.errno.tbaa = !{!20}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "g0", scope: !2, file: !3, line: 2, type: !9, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "26725538ac6a85adee75eb4b455e0ec3")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "in1", scope: !2, file: !3, line: 3, type: !7, isLocal: false, isDefinition: true)
!7 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 2048, elements: !10)
!10 = !{!11}
!11 = !DISubrange(count: 64)
!12 = !{i32 7, !"Dwarf Version", i32 5}
!13 = !{i32 2, !"Debug Info Version", i32 3}
!14 = !{i32 1, !"wchar_size", i32 4}
!15 = !{i32 8, !"PIC Level", i32 2}
!16 = !{i32 7, !"PIE Level", i32 2}
!17 = !{i32 7, !"uwtable", i32 2}
!18 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!19 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!20 = !{!21, !21, i64 0}
!21 = !{!"int", !22, i64 0}
!22 = !{!"omnipotent char", !23, i64 0}
!23 = !{!"Simple C/C++ TBAA"}
!24 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 4, type: !25, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !27, keyInstructions: true)
!25 = !DISubroutineType(types: !26)
!26 = !{!8}
!27 = !{!28, !32}
!28 = !DILocalVariable(name: "q", scope: !24, file: !3, line: 5, type: !29)
!29 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 256, elements: !30)
!30 = !{!31}
!31 = !DISubrange(count: 8)
!32 = !DILocalVariable(name: "r", scope: !24, file: !3, line: 6, type: !8)
!33 = distinct !DIAssignID()
!34 = !DILocation(line: 0, scope: !24)
!35 = !DILocation(line: 5, column: 3, scope: !24)
!36 = !DILocation(line: 5, column: 14, scope: !24, atomGroup: 1, atomRank: 1)
!37 = distinct !DIAssignID()
!38 = !DILocation(line: 5, column: 14, scope: !24)
!39 = distinct !DIAssignID()
!40 = distinct !DIAssignID()
!41 = distinct !DIAssignID()
!42 = !DILocation(line: 5, column: 30, scope: !24, atomGroup: 1, atomRank: 2)
!43 = distinct !DIAssignID()
!44 = distinct !DIAssignID()
!45 = !DILocation(line: 7, column: 12, scope: !46, atomGroup: 9, atomRank: 1)
!46 = distinct !DILexicalBlock(scope: !47, file: !3, line: 7, column: 3)
!47 = distinct !DILexicalBlock(scope: !24, file: !3, line: 7, column: 3)
!48 = !DILocation(line: 7, column: 3, scope: !47, atomGroup: 10, atomRank: 1)
!49 = !DILocation(line: 7, column: 3, scope: !47, atomGroup: 4, atomRank: 1)
!50 = distinct !{!50, !51, !52, !53}
!51 = !DILocation(line: 7, column: 3, scope: !47)
!52 = !DILocation(line: 8, column: 13, scope: !47)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !DILocation(line: 9, column: 3, scope: !24)
!55 = !DILocation(line: 10, column: 1, scope: !24)
!56 = !DILocation(line: 10, column: 1, scope: !24, atomGroup: 8, atomRank: 1)
!57 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !58, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!58 = !DISubroutineType(types: !59)
!59 = !{null}
