; ModuleID = 'repro.c'
source_filename = "repro.c"

@g0 = dso_local global i32 12, align 4, !dbg !0

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !8 {
  %1 = load i32, ptr @g0, align 4, !dbg !14, !tbaa !15
  %2 = sitofp i32 %1 to double, !dbg !14
  %3 = fmul double %2, 7.500000e-01, !dbg !14
    #dbg_value(double %3, !12, !DIExpression(), !14)
  %4 = fmul double 3.000000e+00, %3, !dbg !19
  call void @sinkd(double noundef %4), !dbg !19
  ret i32 0, !dbg !20
}

declare !dbg !21 void @sinkd(double noundef)

attributes #0 = { nounwind "no-trapping-math"="true" }

!llvm.module.flags = !{!6, !7}
!llvm.dbg.cu = !{!2}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "g0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = !{!0}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !{i32 7, !"Dwarf Version", i32 5}
!7 = !{i32 2, !"Debug Info Version", i32 3}
!8 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !11)
!9 = !DISubroutineType(types: !10)
!10 = !{!5}
!11 = !{!12}
!12 = !DILocalVariable(name: "a", scope: !8, file: !3, line: 4, type: !13)
!13 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!14 = !DILocation(line: 4, column: 3, scope: !8)
!15 = !{!16, !16, i64 0}
!16 = !{!"int", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C/C++ TBAA"}
!19 = !DILocation(line: 5, column: 3, scope: !8)
!20 = !DILocation(line: 6, column: 1, scope: !8)
!21 = !DISubprogram(name: "sinkd", scope: !3, file: !3, line: 1, type: !22, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!22 = !DISubroutineType(types: !23)
!23 = !{null, !13}
