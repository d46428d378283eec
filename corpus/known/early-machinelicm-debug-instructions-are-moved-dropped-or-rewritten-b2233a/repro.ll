; ModuleID = 'repro.c'
source_filename = "repro.c"

@g0 = dso_local global [8 x i32] [i32 2, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0], align 4, !dbg !0
@in1 = dso_local global i32 3, align 4, !dbg !5

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !14 {
    #dbg_value(i32 0, !18, !DIExpression(), !25)
  br label %1, !dbg !25

1:                                                ; preds = %17, %0
  %2 = phi i32 [ 0, %0 ], [ %18, %17 ]
    #dbg_value(i32 %2, !18, !DIExpression(), !26)
  %3 = icmp slt i32 %2, 4, !dbg !27
  br i1 %3, label %4, label %19, !dbg !27

4:                                                ; preds = %1
    #dbg_value(ptr @g0, !20, !DIExpression(), !28)
    #dbg_value(i32 0, !24, !DIExpression(), !29)
  br label %5, !dbg !30

5:                                                ; preds = %14, %4
  %6 = phi ptr [ @g0, %4 ], [ %13, %14 ]
  %7 = phi i32 [ 0, %4 ], [ %15, %14 ]
    #dbg_value(ptr %6, !20, !DIExpression(), !32)
    #dbg_value(i32 %7, !24, !DIExpression(), !32)
  %8 = load volatile i32, ptr @in1, align 4, !dbg !33, !tbaa !35
  %9 = icmp slt i32 %7, %8, !dbg !33
  br i1 %9, label %10, label %16, !dbg !33

10:                                               ; preds = %5
  %11 = getelementptr inbounds i32, ptr %6, i64 0, !dbg !39
  %12 = load i32, ptr %11, align 4, !dbg !39, !tbaa !35
  call void @sink(i32 noundef %12), !dbg !39
  %13 = getelementptr inbounds i32, ptr %6, i64 1, !dbg !41
    #dbg_value(ptr %13, !20, !DIExpression(), !41)
  br label %14, !dbg !42

14:                                               ; preds = %10
  %15 = add nsw i32 %7, 1, !dbg !43
    #dbg_value(i32 %15, !24, !DIExpression(), !43)
  br label %5, !dbg !33, !llvm.loop !44

16:                                               ; preds = %5
  br label %17, !dbg !46

17:                                               ; preds = %16
  %18 = add nsw i32 %2, 1, !dbg !47
    #dbg_value(i32 %18, !18, !DIExpression(), !47)
  br label %1, !dbg !27, !llvm.loop !48

19:                                               ; preds = %1
  ret i32 0, !dbg !49
}

declare !dbg !50 void @sink(i32 noundef)

attributes #0 = { nounwind "no-trapping-math"="true" }

!llvm.module.flags = !{!12, !13}
!llvm.dbg.cu = !{!2}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "g0", scope: !2, file: !3, line: 2, type: !9, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "in1", scope: !2, file: !3, line: 3, type: !7, isLocal: false, isDefinition: true)
!7 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 256, elements: !10)
!10 = !{!11}
!11 = !DISubrange(count: 8, lowerBound: 0)
!12 = !{i32 7, !"Dwarf Version", i32 5}
!13 = !{i32 2, !"Debug Info Version", i32 3}
!14 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 4, type: !15, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !17)
!15 = !DISubroutineType(types: !16)
!16 = !{!8}
!17 = !{!18, !20, !24}
!18 = !DILocalVariable(name: "d", scope: !19, file: !3, line: 5, type: !8)
!19 = distinct !DILexicalBlock(scope: !14, file: !3, line: 5, column: 3)
!20 = !DILocalVariable(name: "e", scope: !21, file: !3, line: 6, type: !23)
!21 = distinct !DILexicalBlock(scope: !22, file: !3, line: 5, column: 31)
!22 = distinct !DILexicalBlock(scope: !19, file: !3, line: 5, column: 3)
!23 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !8)
!24 = !DILocalVariable(name: "i", scope: !21, file: !3, line: 7, type: !8)
!25 = !DILocation(line: 5, column: 8, scope: !19)
!26 = !DILocation(line: 0, scope: !19)
!27 = !DILocation(line: 5, column: 3, scope: !22)
!28 = !DILocation(line: 6, column: 5, scope: !21)
!29 = !DILocation(line: 7, column: 5, scope: !21)
!30 = !DILocation(line: 8, column: 5, scope: !31)
!31 = distinct !DILexicalBlock(scope: !21, file: !3, line: 8, column: 5)
!32 = !DILocation(line: 0, scope: !21)
!33 = !DILocation(line: 8, column: 5, scope: !34)
!34 = distinct !DILexicalBlock(scope: !31, file: !3, line: 8, column: 5)
!35 = !{!36, !36, i64 0}
!36 = !{!"int", !37, i64 0}
!37 = !{!"omnipotent char", !38, i64 0}
!38 = !{!"Simple C/C++ TBAA"}
!39 = !DILocation(line: 9, column: 7, scope: !40)
!40 = distinct !DILexicalBlock(scope: !34, file: !3, line: 8, column: 26)
!41 = !DILocation(line: 10, column: 7, scope: !40)
!42 = !DILocation(line: 11, column: 1, scope: !34)
!43 = !DILocation(line: 8, column: 21, scope: !34)
!44 = distinct !{!44, !45}
!45 = !{!"llvm.loop.mustprogress"}
!46 = !DILocation(line: 12, column: 1, scope: !22)
!47 = !DILocation(line: 5, column: 26, scope: !22)
!48 = distinct !{!48, !45}
!49 = !DILocation(line: 13, column: 1, scope: !14)
!50 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !51, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!51 = !DISubroutineType(types: !52)
!52 = !{null, !8}
