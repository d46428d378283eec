; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: nounwind
define dso_local void @f0(i8 noundef zeroext %0, i32 noundef %1, i32 noundef %2, i32 noundef %3) #0 !dbg !4 {
    #dbg_value(i8 %0, !10, !DIExpression(), !14)
    #dbg_value(i32 %1, !11, !DIExpression(), !14)
    #dbg_value(i32 %2, !12, !DIExpression(), !14)
    #dbg_value(i32 %3, !13, !DIExpression(), !14)
  ret void, !dbg !14
}

; Function Attrs: nounwind
define dso_local void @f1(i32 noundef %0, i32 noundef %1, i32 noundef %2) #0 !dbg !15 {
    #dbg_value(i32 %0, !19, !DIExpression(), !22)
    #dbg_value(i32 %1, !20, !DIExpression(), !22)
    #dbg_value(i32 %2, !21, !DIExpression(), !22)
  call void @f0(i8 noundef zeroext 75, i32 noundef %0, i32 noundef 2, i32 noundef %2), !dbg !23
  ret void, !dbg !22
}

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !24 {
  call void @f1(i32 noundef 2, i32 noundef 1, i32 noundef 8), !dbg !27
  ret i32 0, !dbg !28
}

attributes #0 = { nounwind "no-trapping-math"="true" }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 7, !"Dwarf Version", i32 5}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 1, type: !5, scopeLine: 1, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !9)
!5 = !DISubroutineType(types: !6)
!6 = !{null, !7, !8, !8, !8}
!7 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !{!10, !11, !12, !13}
!10 = !DILocalVariable(name: "a", arg: 1, scope: !4, file: !3, line: 1, type: !7)
!11 = !DILocalVariable(name: "b", arg: 2, scope: !4, file: !3, line: 1, type: !8)
!12 = !DILocalVariable(name: "c", arg: 3, scope: !4, file: !3, line: 1, type: !8)
!13 = !DILocalVariable(name: "h", arg: 4, scope: !4, file: !3, line: 1, type: !8)
!14 = !DILocation(line: 1, column: 1, scope: !4)
!15 = distinct !DISubprogram(name: "f1", scope: !3, file: !3, line: 2, type: !16, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !18)
!16 = !DISubroutineType(types: !17)
!17 = !{null, !8, !8, !8}
!18 = !{!19, !20, !21}
!19 = !DILocalVariable(name: "e", arg: 1, scope: !15, file: !3, line: 2, type: !8)
!20 = !DILocalVariable(name: "h", arg: 2, scope: !15, file: !3, line: 2, type: !8)
!21 = !DILocalVariable(name: "j", arg: 3, scope: !15, file: !3, line: 2, type: !8)
!22 = !DILocation(line: 2, column: 1, scope: !15)
!23 = !DILocation(line: 2, column: 32, scope: !15)
!24 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !25, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!25 = !DISubroutineType(types: !26)
!26 = !{!8}
!27 = !DILocation(line: 3, column: 18, scope: !24)
!28 = !DILocation(line: 3, column: 1, scope: !24)
