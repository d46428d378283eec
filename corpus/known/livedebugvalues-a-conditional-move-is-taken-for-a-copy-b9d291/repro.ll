; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: nounwind
define dso_local void @f0(i32 noundef %0) #0 !dbg !4 {
    #dbg_value(i32 %0, !9, !DIExpression(), !10)
  ret void, !dbg !10
}

; Function Attrs: nounwind
define dso_local void @f1(i32 noundef %0, i32 noundef %1, i32 noundef %2, i64 noundef %3) #0 !dbg !11 {
    #dbg_value(i32 %0, !16, !DIExpression(), !20)
    #dbg_value(i32 %1, !17, !DIExpression(), !20)
    #dbg_value(i32 %2, !18, !DIExpression(), !20)
    #dbg_value(i64 %3, !19, !DIExpression(), !20)
  %5 = icmp ne i32 %1, 1, !dbg !21
  %6 = zext i1 %5 to i32, !dbg !21
  %7 = sext i32 %6 to i64, !dbg !21
  %8 = sub nsw i64 %3, %7, !dbg !21
    #dbg_value(i64 %8, !19, !DIExpression(), !21)
  %9 = trunc i64 %8 to i32, !dbg !22
  call void @f0(i32 noundef %9), !dbg !22
  call void @sinkl(i64 noundef %8), !dbg !23
  ret void, !dbg !24
}

declare !dbg !25 void @sinkl(i64 noundef)

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !28 {
  call void @f1(i32 noundef -15, i32 noundef -3, i32 noundef -8, i64 noundef -9), !dbg !31
  ret i32 0, !dbg !32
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
!6 = !{null, !7}
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !{!9}
!9 = !DILocalVariable(name: "a", arg: 1, scope: !4, file: !3, line: 2, type: !7)
!10 = !DILocation(line: 2, column: 1, scope: !4)
!11 = distinct !DISubprogram(name: "f1", scope: !3, file: !3, line: 3, type: !12, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !15)
!12 = !DISubroutineType(types: !13)
!13 = !{null, !7, !7, !7, !14}
!14 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!15 = !{!16, !17, !18, !19}
!16 = !DILocalVariable(name: "a", arg: 1, scope: !11, file: !3, line: 3, type: !7)
!17 = !DILocalVariable(name: "b", arg: 2, scope: !11, file: !3, line: 3, type: !7)
!18 = !DILocalVariable(name: "c", arg: 3, scope: !11, file: !3, line: 3, type: !7)
!19 = !DILocalVariable(name: "d", arg: 4, scope: !11, file: !3, line: 3, type: !14)
!20 = !DILocation(line: 3, column: 1, scope: !11)
!21 = !DILocation(line: 4, column: 3, scope: !11)
!22 = !DILocation(line: 5, column: 3, scope: !11)
!23 = !DILocation(line: 6, column: 3, scope: !11)
!24 = !DILocation(line: 7, column: 1, scope: !11)
!25 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 1, type: !26, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!26 = !DISubroutineType(types: !27)
!27 = !{null, !14}
!28 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 8, type: !29, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!29 = !DISubroutineType(types: !30)
!30 = !{!7}
!31 = !DILocation(line: 8, column: 18, scope: !28)
!32 = !DILocation(line: 8, column: 1, scope: !28)
