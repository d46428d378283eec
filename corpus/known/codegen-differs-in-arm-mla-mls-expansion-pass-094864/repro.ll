; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 3, align 4, !dbg !0
@in1 = dso_local global double 3.000000e+00, align 8, !dbg !5

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !13 {
  %1 = load volatile double, ptr @in1, align 8, !dbg !21, !tbaa !22
    #dbg_value(double %1, !17, !DIExpression(), !21)
  %2 = fmul double %1, 4.000000e+00, !dbg !26
    #dbg_value(double %2, !18, !DIExpression(), !26)
  %3 = fadd double %2, 7.000000e+00, !dbg !27
    #dbg_value(double %3, !18, !DIExpression(), !27)
    #dbg_value(i32 0, !19, !DIExpression(), !28)
  br label %4, !dbg !28

4:                                                ; preds = %9, %0
  %5 = phi i32 [ 0, %0 ], [ %10, %9 ]
    #dbg_value(i32 %5, !19, !DIExpression(), !29)
  %6 = load volatile i32, ptr @in0, align 4, !dbg !30, !tbaa !32
  %7 = icmp slt i32 %5, %6, !dbg !30
  br i1 %7, label %8, label %11, !dbg !30

8:                                                ; preds = %4
  call void @stop(), !dbg !34
  br label %9, !dbg !34

9:                                                ; preds = %8
  %10 = add nsw i32 %5, 1, !dbg !35
    #dbg_value(i32 %10, !19, !DIExpression(), !35)
  br label %4, !dbg !30, !llvm.loop !36

11:                                               ; preds = %4
  %12 = fcmp une double %1, 0.000000e+00, !dbg !38
  br i1 %12, label %13, label %16, !dbg !38

13:                                               ; preds = %11
  %14 = fcmp oeq double %1, %3, !dbg !40
  %15 = zext i1 %14 to i32, !dbg !40
  call void @sink(i32 noundef %15), !dbg !40
  br label %16, !dbg !40

16:                                               ; preds = %13, %11
  ret i32 0, !dbg !41
}

declare !dbg !42 void @stop()

declare !dbg !45 void @sink(i32 noundef)

attributes #0 = { nounwind "no-trapping-math"="true" }

!llvm.module.flags = !{!11, !12}
!llvm.dbg.cu = !{!2}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !9, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "in1", scope: !2, file: !3, line: 3, type: !7, isLocal: false, isDefinition: true)
!7 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !8)
!8 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!9 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !10)
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !{i32 7, !"Dwarf Version", i32 5}
!12 = !{i32 2, !"Debug Info Version", i32 3}
!13 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 4, type: !14, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !16)
!14 = !DISubroutineType(types: !15)
!15 = !{!10}
!16 = !{!17, !18, !19}
!17 = !DILocalVariable(name: "d", scope: !13, file: !3, line: 5, type: !8)
!18 = !DILocalVariable(name: "i", scope: !13, file: !3, line: 6, type: !8)
!19 = !DILocalVariable(name: "m", scope: !20, file: !3, line: 8, type: !10)
!20 = distinct !DILexicalBlock(scope: !13, file: !3, line: 8, column: 3)
!21 = !DILocation(line: 5, column: 3, scope: !13)
!22 = !{!23, !23, i64 0}
!23 = !{!"double", !24, i64 0}
!24 = !{!"omnipotent char", !25, i64 0}
!25 = !{!"Simple C/C++ TBAA"}
!26 = !DILocation(line: 6, column: 3, scope: !13)
!27 = !DILocation(line: 7, column: 3, scope: !13)
!28 = !DILocation(line: 8, column: 8, scope: !20)
!29 = !DILocation(line: 0, scope: !20)
!30 = !DILocation(line: 8, column: 3, scope: !31)
!31 = distinct !DILexicalBlock(scope: !20, file: !3, line: 8, column: 3)
!32 = !{!33, !33, i64 0}
!33 = !{!"int", !24, i64 0}
!34 = !DILocation(line: 9, column: 5, scope: !31)
!35 = !DILocation(line: 8, column: 28, scope: !31)
!36 = distinct !{!36, !37}
!37 = !{!"llvm.loop.mustprogress"}
!38 = !DILocation(line: 10, column: 3, scope: !39)
!39 = distinct !DILexicalBlock(scope: !13, file: !3, line: 10, column: 3)
!40 = !DILocation(line: 11, column: 5, scope: !39)
!41 = !DILocation(line: 12, column: 1, scope: !13)
!42 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !43, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!43 = !DISubroutineType(types: !44)
!44 = !{null}
!45 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !46, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!46 = !DISubroutineType(types: !47)
!47 = !{null, !10}
