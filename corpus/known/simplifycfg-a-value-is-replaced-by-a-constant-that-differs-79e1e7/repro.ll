; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 -755363808, align 4, !dbg !0

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !9 {
    #dbg_value(i32 0, !13, !DIExpression(), !14)
  %1 = load volatile i32, ptr @in0, align 4, !dbg !15, !tbaa !17
  %2 = and i32 %1, 6, !dbg !15
  %3 = icmp ne i32 %2, 0, !dbg !15
  br i1 %3, label %4, label %5, !dbg !15

4:                                                ; preds = %0
  br label %8, !dbg !21

5:                                                ; preds = %0
  br label %6, !dbg !22

6:                                                ; preds = %12, %5
  %7 = phi i32 [ 0, %5 ], [ %10, %12 ]
    #dbg_value(i32 %7, !13, !DIExpression(), !23)
  call void @sink(i32 noundef %7), !dbg !24
  br label %8, !dbg !25

8:                                                ; preds = %6, %4
  %9 = phi i32 [ 0, %4 ], [ %7, %6 ]
    #dbg_value(i32 %9, !13, !DIExpression(), !23)
  call void @sink(i32 noundef 1), !dbg !26
  %10 = add nsw i32 %9, 1, !dbg !27
    #dbg_value(i32 %10, !13, !DIExpression(), !27)
  %11 = icmp slt i32 %10, 2, !dbg !28
  br i1 %11, label %12, label %13, !dbg !28

12:                                               ; preds = %8
  br label %6, !dbg !30

13:                                               ; preds = %8
  ret i32 0, !dbg !31
}

declare !dbg !32 void @sink(i32 noundef)

attributes #0 = { nounwind "no-trapping-math"="true" }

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
!9 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !10, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !12)
!10 = !DISubroutineType(types: !11)
!11 = !{!6}
!12 = !{!13}
!13 = !DILocalVariable(name: "e", scope: !9, file: !3, line: 4, type: !6)
!14 = !DILocation(line: 4, column: 3, scope: !9)
!15 = !DILocation(line: 5, column: 3, scope: !16)
!16 = distinct !DILexicalBlock(scope: !9, file: !3, line: 5, column: 3)
!17 = !{!18, !18, i64 0}
!18 = !{!"int", !19, i64 0}
!19 = !{!"omnipotent char", !20, i64 0}
!20 = !{!"Simple C/C++ TBAA"}
!21 = !DILocation(line: 6, column: 5, scope: !16)
!22 = !DILocation(line: 7, column: 1, scope: !9)
!23 = !DILocation(line: 0, scope: !9)
!24 = !DILocation(line: 8, column: 3, scope: !9)
!25 = !DILocation(line: 9, column: 1, scope: !9)
!26 = !DILocation(line: 10, column: 3, scope: !9)
!27 = !DILocation(line: 11, column: 3, scope: !9)
!28 = !DILocation(line: 12, column: 3, scope: !29)
!29 = distinct !DILexicalBlock(scope: !9, file: !3, line: 12, column: 3)
!30 = !DILocation(line: 13, column: 5, scope: !29)
!31 = !DILocation(line: 14, column: 1, scope: !9)
!32 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !33, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!33 = !DISubroutineType(types: !34)
!34 = !{null, !6}
