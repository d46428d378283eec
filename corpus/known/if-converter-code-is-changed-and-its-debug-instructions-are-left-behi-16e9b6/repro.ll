; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: nounwind
define dso_local i32 @f0() #0 !dbg !4 {
  ret i32 0, !dbg !8
}

; Function Attrs: nounwind
define dso_local i32 @f1(i32 noundef %0) #0 !dbg !9 {
    #dbg_value(i32 %0, !13, !DIExpression(), !15)
  %2 = xor i32 %0, 1, !dbg !16
    #dbg_value(i32 %2, !13, !DIExpression(), !16)
  %3 = call i32 @f0(), !dbg !17
    #dbg_value(i32 %3, !14, !DIExpression(), !17)
  %4 = icmp slt i32 %3, 3, !dbg !18
  br i1 %4, label %5, label %6, !dbg !18

5:                                                ; preds = %1
  br label %8, !dbg !18

6:                                                ; preds = %1
  %7 = sdiv i32 %2, %3, !dbg !18
  br label %8, !dbg !18

8:                                                ; preds = %6, %5
  %9 = phi i32 [ 0, %5 ], [ %7, %6 ], !dbg !18
  ret i32 %9, !dbg !18
}

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !19 {
  %1 = call i32 @f1(i32 noundef 2), !dbg !20
  ret i32 0, !dbg !21
}

attributes #0 = { nounwind "no-trapping-math"="true" }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 7, !"Dwarf Version", i32 5}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 1, type: !5, scopeLine: 1, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!5 = !DISubroutineType(types: !6)
!6 = !{!7}
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !DILocation(line: 1, column: 16, scope: !4)
!9 = distinct !DISubprogram(name: "f1", scope: !3, file: !3, line: 2, type: !10, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !12)
!10 = !DISubroutineType(types: !11)
!11 = !{!7, !7}
!12 = !{!13, !14}
!13 = !DILocalVariable(name: "c", arg: 1, scope: !9, file: !3, line: 2, type: !7)
!14 = !DILocalVariable(name: "j", scope: !9, file: !3, line: 4, type: !7)
!15 = !DILocation(line: 2, column: 1, scope: !9)
!16 = !DILocation(line: 3, column: 3, scope: !9)
!17 = !DILocation(line: 4, column: 3, scope: !9)
!18 = !DILocation(line: 5, column: 3, scope: !9)
!19 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 7, type: !5, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!20 = !DILocation(line: 7, column: 18, scope: !19)
!21 = !DILocation(line: 7, column: 1, scope: !19)
