; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !4 {
    #dbg_value(i8 3, !9, !DIExpression(), !18)
    #dbg_value(i8 -117, !11, !DIExpression(), !19)
    #dbg_value(i8 3, !12, !DIExpression(), !20)
    #dbg_value(i32 0, !13, !DIExpression(), !21)
  br label %1, !dbg !21

1:                                                ; preds = %9, %0
  %2 = phi i8 [ 3, %0 ], [ %3, %9 ]
  %3 = phi i8 [ -117, %0 ], [ %4, %9 ]
  %4 = phi i8 [ 3, %0 ], [ %2, %9 ]
  %5 = phi i32 [ 0, %0 ], [ %10, %9 ]
    #dbg_value(i8 %2, !9, !DIExpression(), !22)
    #dbg_value(i8 %3, !11, !DIExpression(), !22)
    #dbg_value(i8 %4, !12, !DIExpression(), !22)
    #dbg_value(i32 %5, !13, !DIExpression(), !23)
  %6 = icmp slt i32 %5, 3, !dbg !24
  br i1 %6, label %7, label %11, !dbg !24

7:                                                ; preds = %1
    #dbg_value(i8 %2, !15, !DIExpression(), !25)
    #dbg_value(i8 %3, !9, !DIExpression(), !26)
    #dbg_value(i8 %4, !11, !DIExpression(), !27)
    #dbg_value(i8 %2, !12, !DIExpression(), !28)
  %8 = zext i8 %2 to i32, !dbg !29
  call void @sink(i32 noundef %8), !dbg !29
  br label %9, !dbg !30

9:                                                ; preds = %7
  %10 = add nsw i32 %5, 1, !dbg !31
    #dbg_value(i32 %10, !13, !DIExpression(), !31)
  br label %1, !dbg !24, !llvm.loop !32

11:                                               ; preds = %1
  ret i32 0, !dbg !34
}

declare !dbg !35 void @sink(i32 noundef)

attributes #0 = { nounwind "no-trapping-math"="true" }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 7, !"Dwarf Version", i32 5}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 2, type: !5, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !8)
!5 = !DISubroutineType(types: !6)
!6 = !{!7}
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !{!9, !11, !12, !13, !15}
!9 = !DILocalVariable(name: "k", scope: !4, file: !3, line: 3, type: !10)
!10 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!11 = !DILocalVariable(name: "m", scope: !4, file: !3, line: 4, type: !10)
!12 = !DILocalVariable(name: "n", scope: !4, file: !3, line: 5, type: !10)
!13 = !DILocalVariable(name: "q", scope: !14, file: !3, line: 6, type: !7)
!14 = distinct !DILexicalBlock(scope: !4, file: !3, line: 6, column: 3)
!15 = !DILocalVariable(name: "r", scope: !16, file: !3, line: 7, type: !10)
!16 = distinct !DILexicalBlock(scope: !17, file: !3, line: 6, column: 31)
!17 = distinct !DILexicalBlock(scope: !14, file: !3, line: 6, column: 3)
!18 = !DILocation(line: 3, column: 3, scope: !4)
!19 = !DILocation(line: 4, column: 3, scope: !4)
!20 = !DILocation(line: 5, column: 3, scope: !4)
!21 = !DILocation(line: 6, column: 8, scope: !14)
!22 = !DILocation(line: 0, scope: !4)
!23 = !DILocation(line: 0, scope: !14)
!24 = !DILocation(line: 6, column: 3, scope: !17)
!25 = !DILocation(line: 7, column: 5, scope: !16)
!26 = !DILocation(line: 8, column: 5, scope: !16)
!27 = !DILocation(line: 9, column: 5, scope: !16)
!28 = !DILocation(line: 10, column: 5, scope: !16)
!29 = !DILocation(line: 11, column: 5, scope: !16)
!30 = !DILocation(line: 12, column: 1, scope: !17)
!31 = !DILocation(line: 6, column: 26, scope: !17)
!32 = distinct !{!32, !33}
!33 = !{!"llvm.loop.mustprogress"}
!34 = !DILocation(line: 13, column: 1, scope: !4)
!35 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !36, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!36 = !DISubroutineType(types: !37)
!37 = !{null, !7}
