; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: noinline nounwind
define dso_local i32 @f0(i16 noundef signext %0, i64 noundef %1) #0 !dbg !4 {
    #dbg_value(i16 %0, !11, !DIExpression(), !15)
    #dbg_value(i64 %1, !12, !DIExpression(), !15)
    #dbg_value(i32 -82, !13, !DIExpression(), !16)
    #dbg_value(i32 0, !14, !DIExpression(), !17)
  br label %6, !dbg !18

3:                                                ; preds = %14
  %4 = sext i16 %0 to i32, !dbg !19
  %5 = add nsw i32 %11, %4, !dbg !19
    #dbg_value(i32 %5, !13, !DIExpression(), !19)
  br label %6, !dbg !20

6:                                                ; preds = %3, %2
  %7 = phi i32 [ -82, %2 ], [ %5, %3 ]
  %8 = phi i32 [ 0, %2 ], [ %12, %3 ]
    #dbg_value(i32 %7, !13, !DIExpression(), !21)
    #dbg_value(i32 %8, !14, !DIExpression(), !21)
  %9 = sext i32 %7 to i64, !dbg !22
  %10 = add i64 %9, %1, !dbg !22
  %11 = trunc i64 %10 to i32, !dbg !22
    #dbg_value(i32 %11, !13, !DIExpression(), !22)
  call void @sinkl(i64 noundef %1), !dbg !23
  %12 = add nsw i32 %8, 1, !dbg !24
    #dbg_value(i32 %12, !14, !DIExpression(), !24)
  %13 = icmp slt i32 %12, 2, !dbg !25
  br i1 %13, label %14, label %15, !dbg !25

14:                                               ; preds = %6
  br label %3, !dbg !27

15:                                               ; preds = %6
  ret i32 0, !dbg !28
}

declare !dbg !29 void @sinkl(i64 noundef)

; Function Attrs: nounwind
define dso_local i32 @main() #1 !dbg !33 {
  %1 = call i32 @f0(i16 noundef signext 42, i64 noundef 3), !dbg !36
  ret i32 0, !dbg !37
}

attributes #0 = { noinline nounwind "no-trapping-math"="true" }
attributes #1 = { nounwind "no-trapping-math"="true" }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 7, !"Dwarf Version", i32 5}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 2, type: !5, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !10)
!5 = !DISubroutineType(types: !6)
!6 = !{!7, !8, !9}
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!9 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!10 = !{!11, !12, !13, !14}
!11 = !DILocalVariable(name: "a", arg: 1, scope: !4, file: !3, line: 2, type: !8)
!12 = !DILocalVariable(name: "c", arg: 2, scope: !4, file: !3, line: 2, type: !9)
!13 = !DILocalVariable(name: "h", scope: !4, file: !3, line: 3, type: !7)
!14 = !DILocalVariable(name: "j", scope: !4, file: !3, line: 4, type: !7)
!15 = !DILocation(line: 2, column: 1, scope: !4)
!16 = !DILocation(line: 3, column: 3, scope: !4)
!17 = !DILocation(line: 4, column: 3, scope: !4)
!18 = !DILocation(line: 5, column: 3, scope: !4)
!19 = !DILocation(line: 7, column: 3, scope: !4)
!20 = !DILocation(line: 8, column: 1, scope: !4)
!21 = !DILocation(line: 0, scope: !4)
!22 = !DILocation(line: 9, column: 3, scope: !4)
!23 = !DILocation(line: 10, column: 3, scope: !4)
!24 = !DILocation(line: 11, column: 3, scope: !4)
!25 = !DILocation(line: 12, column: 3, scope: !26)
!26 = distinct !DILexicalBlock(scope: !4, file: !3, line: 12, column: 3)
!27 = !DILocation(line: 13, column: 5, scope: !26)
!28 = !DILocation(line: 14, column: 3, scope: !4)
!29 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 1, type: !30, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!30 = !DISubroutineType(types: !31)
!31 = !{null, !32}
!32 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!33 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 16, type: !34, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!34 = !DISubroutineType(types: !35)
!35 = !{!7}
!36 = !DILocation(line: 16, column: 18, scope: !33)
!37 = !DILocation(line: 16, column: 1, scope: !33)
