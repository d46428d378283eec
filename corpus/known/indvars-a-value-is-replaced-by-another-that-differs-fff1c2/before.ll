; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 3, align 4, !dbg !0

; Function Attrs: noinline nounwind uwtable
define dso_local i32 @f0(i32 noundef %0) local_unnamed_addr #0 !dbg !19 {
b0:
    #dbg_value(i32 %0, !23, !DIExpression(), !29)
    #dbg_value(i32 0, !24, !DIExpression(), !29)
  %v6 = load volatile i32, ptr @in0, align 4, !dbg !30, !tbaa !15
  %v7 = icmp sgt i32 %v6, 0, !dbg !31
  br i1 %v7, label %b8.preheader, label %b23, !dbg !32

b8.preheader:                                     ; preds = %b0
  br label %b8, !dbg !33

b8:                                               ; preds = %b8.preheader, %b19
  %v2.0 = phi i32 [ %v22, %b19 ], [ 0, %b8.preheader ]
  %v1.0 = phi i32 [ %v11, %b19 ], [ %0, %b8.preheader ]
    #dbg_value(i32 %v2.0, !24, !DIExpression(), !29)
    #dbg_value(i32 %v1.0, !23, !DIExpression(), !29)
  %v11 = add nsw i32 %v2.0, %v1.0, !dbg !34
    #dbg_value(i32 %v11, !23, !DIExpression(), !29)
    #dbg_value(i32 -9, !25, !DIExpression(), !35)
  br label %b12, !dbg !36

b12:                                              ; preds = %b12, %b8
  %v3.0 = phi i32 [ -9, %b8 ], [ %v14, %b12 ], !dbg !35
    #dbg_value(i32 %v3.0, !25, !DIExpression(), !35)
  tail call void @stop() #3, !dbg !37
  %v14 = add nsw i32 %v3.0, 1, !dbg !39
    #dbg_value(i32 %v14, !25, !DIExpression(), !35)
  %v17 = load volatile i32, ptr @in0, align 4, !dbg !40, !tbaa !15
  %v18 = icmp slt i32 %v14, %v17, !dbg !41
  br i1 %v18, label %b12, label %b19, !dbg !42, !llvm.loop !43

b19:                                              ; preds = %b12
  %v22 = add nuw nsw i32 %v2.0, 1, !dbg !46
    #dbg_value(i32 %v22, !24, !DIExpression(), !29)
    #dbg_value(i32 %v11, !23, !DIExpression(), !29)
  %v6 = load volatile i32, ptr @in0, align 4, !dbg !30, !tbaa !15
  %v7 = icmp slt i32 %v22, %v6, !dbg !47
  br i1 %v7, label %b8, label %b23.loopexit, !dbg !48, !llvm.loop !49

b23.loopexit:                                     ; preds = %b19
  %v11.lcssa = phi i32 [ %v11, %b19 ], !dbg !34
  br label %b23, !dbg !51

b23:                                              ; preds = %b23.loopexit, %b0
  %v1.0.lcssa = phi i32 [ %0, %b0 ], [ %v11.lcssa, %b23.loopexit ]
  ret i32 %v1.0.lcssa, !dbg !51
}

declare !dbg !52 void @stop() local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #2 !dbg !55 {
b25:
  %v26 = call i32 @f0(i32 noundef -2), !dbg !58
  ret i32 0, !dbg !59
}

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "c7c0e6f97957cbbf6ca78a61cbcbaf61")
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
!19 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !20, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!6, !6}
!22 = !{!23, !24, !25}
!23 = !DILocalVariable(name: "d", arg: 1, scope: !19, file: !3, line: 3, type: !6)
!24 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 4, type: !6)
!25 = !DILocalVariable(name: "j", scope: !26, file: !3, line: 7, type: !6)
!26 = distinct !DILexicalBlock(scope: !27, file: !3, line: 5, column: 24)
!27 = distinct !DILexicalBlock(scope: !28, file: !3, line: 5, column: 3)
!28 = distinct !DILexicalBlock(scope: !19, file: !3, line: 5, column: 3)
!29 = !DILocation(line: 0, scope: !19)
!30 = !DILocation(line: 5, column: 14, scope: !27)
!31 = !DILocation(line: 5, column: 12, scope: !27, atomGroup: 13, atomRank: 1)
!32 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 14, atomRank: 1)
!33 = !DILocation(line: 5, column: 3, scope: !28)
!34 = !DILocation(line: 6, column: 7, scope: !26, atomGroup: 4, atomRank: 2)
!35 = !DILocation(line: 0, scope: !26)
!36 = !DILocation(line: 8, column: 5, scope: !26)
!37 = !DILocation(line: 9, column: 7, scope: !38)
!38 = distinct !DILexicalBlock(scope: !26, file: !3, line: 8, column: 8)
!39 = !DILocation(line: 10, column: 8, scope: !38, atomGroup: 6, atomRank: 2)
!40 = !DILocation(line: 11, column: 18, scope: !26)
!41 = !DILocation(line: 11, column: 16, scope: !26, atomGroup: 7, atomRank: 1)
!42 = !DILocation(line: 11, column: 5, scope: !38, atomGroup: 8, atomRank: 1)
!43 = distinct !{!43, !36, !44, !45}
!44 = !DILocation(line: 11, column: 21, scope: !26)
!45 = !{!"llvm.loop.mustprogress"}
!46 = !DILocation(line: 5, column: 20, scope: !27, atomGroup: 9, atomRank: 2)
!47 = !DILocation(line: 5, column: 12, scope: !27, atomGroup: 2, atomRank: 1)
!48 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!49 = distinct !{!49, !33, !50, !45}
!50 = !DILocation(line: 12, column: 3, scope: !28)
!51 = !DILocation(line: 13, column: 3, scope: !19, atomGroup: 12, atomRank: 1)
!52 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !53, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!53 = !DISubroutineType(types: !54)
!54 = !{null}
!55 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 15, type: !56, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!56 = !DISubroutineType(types: !57)
!57 = !{!6}
!58 = !DILocation(line: 15, column: 18, scope: !55)
!59 = !DILocation(line: 15, column: 26, scope: !55, atomGroup: 1, atomRank: 1)
