; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 3, align 4, !dbg !0

; Function Attrs: nounwind
define dso_local i32 @f0(i32 noundef %0) #0 !dbg !9 {
    #dbg_value(i32 %0, !13, !DIExpression(), !14)
  call void @stop(), !dbg !15
  call void @stop(), !dbg !16
  ret i32 0, !dbg !17
}

declare !dbg !18 void @stop()

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !21 {
  %1 = load volatile i32, ptr @in0, align 4, !dbg !31, !tbaa !32
    #dbg_value(i32 %1, !25, !DIExpression(), !31)
    #dbg_value(i32 0, !26, !DIExpression(), !36)
  br label %2, !dbg !36

2:                                                ; preds = %13, %0
  %3 = phi i32 [ 0, %0 ], [ %14, %13 ]
    #dbg_value(i32 %3, !26, !DIExpression(), !37)
  %4 = icmp slt i32 %3, 4, !dbg !38
  br i1 %4, label %5, label %15, !dbg !38

5:                                                ; preds = %2
  %6 = load volatile i32, ptr @in0, align 4, !dbg !39, !tbaa !32
  %7 = icmp sge i32 0, %6, !dbg !39
  br i1 %7, label %8, label %9, !dbg !39

8:                                                ; preds = %5
  br label %10, !dbg !39

9:                                                ; preds = %5
  br label %10, !dbg !39

10:                                               ; preds = %9, %8
  %11 = phi i32 [ %1, %8 ], [ 0, %9 ], !dbg !39
  %12 = call i32 @f0(i32 noundef %11), !dbg !39
    #dbg_value(i32 %12, !28, !DIExpression(), !39)
  br label %13, !dbg !40

13:                                               ; preds = %10
  %14 = add nsw i32 %3, 1, !dbg !41
    #dbg_value(i32 %14, !26, !DIExpression(), !41)
  br label %2, !dbg !38, !llvm.loop !42

15:                                               ; preds = %2
  ret i32 0, !dbg !44
}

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
!9 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !10, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !12)
!10 = !DISubroutineType(types: !11)
!11 = !{!6, !6}
!12 = !{!13}
!13 = !DILocalVariable(name: "b", arg: 1, scope: !9, file: !3, line: 3, type: !6)
!14 = !DILocation(line: 3, column: 1, scope: !9)
!15 = !DILocation(line: 4, column: 3, scope: !9)
!16 = !DILocation(line: 5, column: 3, scope: !9)
!17 = !DILocation(line: 6, column: 3, scope: !9)
!18 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !19, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!19 = !DISubroutineType(types: !20)
!20 = !{null}
!21 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 8, type: !22, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !24)
!22 = !DISubroutineType(types: !23)
!23 = !{!6}
!24 = !{!25, !26, !28}
!25 = !DILocalVariable(name: "e", scope: !21, file: !3, line: 9, type: !6)
!26 = !DILocalVariable(name: "h", scope: !27, file: !3, line: 10, type: !6)
!27 = distinct !DILexicalBlock(scope: !21, file: !3, line: 10, column: 3)
!28 = !DILocalVariable(name: "i", scope: !29, file: !3, line: 11, type: !6)
!29 = distinct !DILexicalBlock(scope: !30, file: !3, line: 10, column: 31)
!30 = distinct !DILexicalBlock(scope: !27, file: !3, line: 10, column: 3)
!31 = !DILocation(line: 9, column: 3, scope: !21)
!32 = !{!33, !33, i64 0}
!33 = !{!"int", !34, i64 0}
!34 = !{!"omnipotent char", !35, i64 0}
!35 = !{!"Simple C/C++ TBAA"}
!36 = !DILocation(line: 10, column: 8, scope: !27)
!37 = !DILocation(line: 0, scope: !27)
!38 = !DILocation(line: 10, column: 3, scope: !30)
!39 = !DILocation(line: 11, column: 5, scope: !29)
!40 = !DILocation(line: 12, column: 1, scope: !30)
!41 = !DILocation(line: 10, column: 26, scope: !30)
!42 = distinct !{!42, !43}
!43 = !{!"llvm.loop.mustprogress"}
!44 = !DILocation(line: 13, column: 1, scope: !21)
