; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: nounwind
define dso_local void @f0(i32 noundef %0, i32 noundef %1) #0 !dbg !4 {
    #dbg_value(i32 %0, !9, !DIExpression(), !11)
    #dbg_value(i32 %1, !10, !DIExpression(), !11)
  switch i32 %1, label %5 [
    i32 5, label %3
    i32 10, label %4
  ], !dbg !12

3:                                                ; preds = %2
  br label %4, !dbg !13

4:                                                ; preds = %3, %2
    #dbg_value(i32 0, !9, !DIExpression(), !15)
  br label %5, !dbg !16

5:                                                ; preds = %4, %2
  %6 = phi i32 [ %0, %2 ], [ 0, %4 ]
    #dbg_value(i32 %6, !9, !DIExpression(), !17)
  call void @sink(i32 noundef %6), !dbg !18
  ret void, !dbg !19
}

declare !dbg !20 void @sink(i32 noundef)

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !23 {
  call void @f0(i32 noundef -4, i32 noundef 0), !dbg !26
  ret i32 0, !dbg !27
}

attributes #0 = { nounwind "no-trapping-math"="true" }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 7, !"Dwarf Version", i32 5}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 2, type: !5, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !8)
!5 = !DISubroutineType(types: !6)
!6 = !{null, !7, !7}
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !{!9, !10}
!9 = !DILocalVariable(name: "b", arg: 1, scope: !4, file: !3, line: 2, type: !7)
!10 = !DILocalVariable(name: "c", arg: 2, scope: !4, file: !3, line: 2, type: !7)
!11 = !DILocation(line: 2, column: 1, scope: !4)
!12 = !DILocation(line: 3, column: 3, scope: !4)
!13 = !DILocation(line: 5, column: 3, scope: !14)
!14 = distinct !DILexicalBlock(scope: !4, file: !3, line: 3, column: 14)
!15 = !DILocation(line: 6, column: 5, scope: !14)
!16 = !DILocation(line: 7, column: 1, scope: !4)
!17 = !DILocation(line: 0, scope: !4)
!18 = !DILocation(line: 8, column: 3, scope: !4)
!19 = !DILocation(line: 9, column: 1, scope: !4)
!20 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !21, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!21 = !DISubroutineType(types: !22)
!22 = !{null, !7}
!23 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 10, type: !24, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!24 = !DISubroutineType(types: !25)
!25 = !{!7}
!26 = !DILocation(line: 10, column: 18, scope: !23)
!27 = !DILocation(line: 10, column: 1, scope: !23)
