; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: noinline nounwind
define dso_local i32 @f0(i8 noundef signext %0) #0 !dbg !4 {
    #dbg_value(i8 %0, !10, !DIExpression(), !11)
  %2 = sext i8 %0 to i64, !dbg !12
  call void @sinkl(i64 noundef %2), !dbg !12
  ret i32 0, !dbg !13
}

declare !dbg !14 void @sinkl(i64 noundef)

; Function Attrs: nounwind
define dso_local i32 @main() #1 !dbg !18 {
  %1 = call i32 @f0(i8 noundef signext -12), !dbg !21
  ret i32 0, !dbg !22
}

attributes #0 = { noinline nounwind "no-trapping-math"="true" }
attributes #1 = { nounwind "no-trapping-math"="true" }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 7, !"Dwarf Version", i32 5}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 2, type: !5, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !9)
!5 = !DISubroutineType(types: !6)
!6 = !{!7, !8}
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!9 = !{!10}
!10 = !DILocalVariable(name: "a", arg: 1, scope: !4, file: !3, line: 2, type: !8)
!11 = !DILocation(line: 2, column: 1, scope: !4)
!12 = !DILocation(line: 3, column: 3, scope: !4)
!13 = !DILocation(line: 4, column: 3, scope: !4)
!14 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 1, type: !15, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!15 = !DISubroutineType(types: !16)
!16 = !{null, !17}
!17 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!18 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 6, type: !19, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!19 = !DISubroutineType(types: !20)
!20 = !{!7}
!21 = !DILocation(line: 6, column: 18, scope: !18)
!22 = !DILocation(line: 6, column: 1, scope: !18)
