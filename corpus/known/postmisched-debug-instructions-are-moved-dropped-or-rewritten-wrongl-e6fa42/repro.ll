; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 4, align 4, !dbg !0

; Function Attrs: noinline nounwind
define dso_local i32 @f0(i32 noundef %0) #0 !dbg !9 {
    #dbg_value(i32 %0, !13, !DIExpression(), !15)
  %2 = sitofp i32 %0 to double, !dbg !16
  %3 = fmul double %2, -1.150000e+01, !dbg !16
  %4 = fptosi double %3 to i32, !dbg !16
    #dbg_value(i32 %4, !13, !DIExpression(), !16)
    #dbg_value(i32 1, !14, !DIExpression(), !17)
  %5 = load volatile i32, ptr @in0, align 4, !dbg !18, !tbaa !20
  %6 = icmp ne i32 %5, 0, !dbg !18
  br i1 %6, label %7, label %8, !dbg !18

7:                                                ; preds = %1
    #dbg_value(i32 92, !14, !DIExpression(), !24)
  br label %8, !dbg !24

8:                                                ; preds = %7, %1
  %9 = phi i32 [ 1, %1 ], [ 92, %7 ]
    #dbg_value(i32 %9, !14, !DIExpression(), !25)
  call void @stop(), !dbg !26
  ret i32 %4, !dbg !27
}

declare !dbg !28 void @stop()

; Function Attrs: nounwind
define dso_local i32 @main() #1 !dbg !31 {
  %1 = call i32 @f0(i32 noundef 8), !dbg !34
  ret i32 0, !dbg !35
}

attributes #0 = { noinline nounwind "no-trapping-math"="true" }
attributes #1 = { nounwind "no-trapping-math"="true" }

!llvm.module.flags = !{!7, !8}
!llvm.dbg.cu = !{!2}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = !{!0}
!5 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{i32 7, !"Dwarf Version", i32 5}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !10, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !12)
!10 = !DISubroutineType(types: !11)
!11 = !{!6, !6}
!12 = !{!13, !14}
!13 = !DILocalVariable(name: "b", arg: 1, scope: !9, file: !3, line: 3, type: !6)
!14 = !DILocalVariable(name: "d", scope: !9, file: !3, line: 5, type: !6)
!15 = !DILocation(line: 3, column: 1, scope: !9)
!16 = !DILocation(line: 4, column: 3, scope: !9)
!17 = !DILocation(line: 5, column: 3, scope: !9)
!18 = !DILocation(line: 6, column: 3, scope: !19)
!19 = distinct !DILexicalBlock(scope: !9, file: !3, line: 6, column: 3)
!20 = !{!21, !21, i64 0}
!21 = !{!"int", !22, i64 0}
!22 = !{!"omnipotent char", !23, i64 0}
!23 = !{!"Simple C/C++ TBAA"}
!24 = !DILocation(line: 7, column: 5, scope: !19)
!25 = !DILocation(line: 0, scope: !9)
!26 = !DILocation(line: 8, column: 3, scope: !9)
!27 = !DILocation(line: 9, column: 3, scope: !9)
!28 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !29, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!29 = !DISubroutineType(types: !30)
!30 = !{null}
!31 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 11, type: !32, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!32 = !DISubroutineType(types: !33)
!33 = !{!6}
!34 = !DILocation(line: 11, column: 18, scope: !31)
!35 = !DILocation(line: 11, column: 1, scope: !31)
