; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 3, align 4, !dbg !0

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !9 {
    #dbg_value(i32 2, !13, !DIExpression(), !18)
    #dbg_value(i32 0, !14, !DIExpression(), !19)
  br label %1, !dbg !19

1:                                                ; preds = %6, %0
  %2 = phi i32 [ 0, %0 ], [ %7, %6 ]
    #dbg_value(i32 %2, !14, !DIExpression(), !20)
  %3 = load volatile i32, ptr @in0, align 4, !dbg !21, !tbaa !23
  %4 = icmp slt i32 %2, %3, !dbg !21
  br i1 %4, label %5, label %8, !dbg !21

5:                                                ; preds = %1
  call void @sink(i32 noundef 2), !dbg !27
  br label %6, !dbg !27

6:                                                ; preds = %5
  %7 = add nsw i32 %2, 1, !dbg !28
    #dbg_value(i32 %7, !14, !DIExpression(), !28)
  br label %1, !dbg !21, !llvm.loop !29

8:                                                ; preds = %1
    #dbg_value(i32 0, !16, !DIExpression(), !31)
  br label %9, !dbg !31

9:                                                ; preds = %14, %8
  %10 = phi i32 [ 2, %8 ], [ 0, %14 ]
  %11 = phi i32 [ 0, %8 ], [ %15, %14 ]
    #dbg_value(i32 %10, !13, !DIExpression(), !32)
    #dbg_value(i32 %11, !16, !DIExpression(), !33)
  %12 = icmp slt i32 %11, 6, !dbg !34
  br i1 %12, label %13, label %16, !dbg !34

13:                                               ; preds = %9
    #dbg_value(i32 0, !13, !DIExpression(), !36)
  br label %14, !dbg !36

14:                                               ; preds = %13
  %15 = add nsw i32 %11, 1, !dbg !37
    #dbg_value(i32 %15, !16, !DIExpression(), !37)
  br label %9, !dbg !34, !llvm.loop !38

16:                                               ; preds = %9
  call void @sink(i32 noundef 0), !dbg !39
  ret i32 0, !dbg !40
}

declare !dbg !41 void @sink(i32 noundef)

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
!12 = !{!13, !14, !16}
!13 = !DILocalVariable(name: "c", scope: !9, file: !3, line: 4, type: !6)
!14 = !DILocalVariable(name: "r", scope: !15, file: !3, line: 5, type: !6)
!15 = distinct !DILexicalBlock(scope: !9, file: !3, line: 5, column: 3)
!16 = !DILocalVariable(name: "u", scope: !17, file: !3, line: 7, type: !6)
!17 = distinct !DILexicalBlock(scope: !9, file: !3, line: 7, column: 3)
!18 = !DILocation(line: 4, column: 3, scope: !9)
!19 = !DILocation(line: 5, column: 8, scope: !15)
!20 = !DILocation(line: 0, scope: !15)
!21 = !DILocation(line: 5, column: 3, scope: !22)
!22 = distinct !DILexicalBlock(scope: !15, file: !3, line: 5, column: 3)
!23 = !{!24, !24, i64 0}
!24 = !{!"int", !25, i64 0}
!25 = !{!"omnipotent char", !26, i64 0}
!26 = !{!"Simple C/C++ TBAA"}
!27 = !DILocation(line: 6, column: 5, scope: !22)
!28 = !DILocation(line: 5, column: 28, scope: !22)
!29 = distinct !{!29, !30}
!30 = !{!"llvm.loop.mustprogress"}
!31 = !DILocation(line: 7, column: 8, scope: !17)
!32 = !DILocation(line: 0, scope: !9)
!33 = !DILocation(line: 0, scope: !17)
!34 = !DILocation(line: 7, column: 3, scope: !35)
!35 = distinct !DILexicalBlock(scope: !17, file: !3, line: 7, column: 3)
!36 = !DILocation(line: 8, column: 5, scope: !35)
!37 = !DILocation(line: 7, column: 26, scope: !35)
!38 = distinct !{!38, !30}
!39 = !DILocation(line: 9, column: 3, scope: !9)
!40 = !DILocation(line: 10, column: 1, scope: !9)
!41 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !42, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!42 = !DISubroutineType(types: !43)
!43 = !{null, !6}
