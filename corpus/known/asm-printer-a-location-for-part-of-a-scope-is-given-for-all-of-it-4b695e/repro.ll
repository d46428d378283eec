; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 0, align 4, !dbg !0

; Function Attrs: nounwind
define dso_local i32 @f0(i32 noundef %0) #0 !dbg !9 {
    #dbg_value(i32 %0, !13, !DIExpression(), !14)
  ret i32 0, !dbg !15
}

; Function Attrs: nounwind
define dso_local void @f1(i32 noundef %0, i32 noundef %1) #0 !dbg !16 {
    #dbg_value(i32 %0, !20, !DIExpression(), !27)
    #dbg_value(i32 %1, !21, !DIExpression(), !27)
    #dbg_value(i32 0, !22, !DIExpression(), !28)
  br label %3, !dbg !29

3:                                                ; preds = %9, %2
  %4 = icmp ne i32 0, 0, !dbg !30
  br i1 %4, label %5, label %10, !dbg !30

5:                                                ; preds = %3
    #dbg_value(i32 1, !23, !DIExpression(), !31)
  br label %6, !dbg !32

6:                                                ; preds = %8, %5
  %7 = icmp ne i32 1, 0, !dbg !32
  br i1 %7, label %8, label %9, !dbg !32

8:                                                ; preds = %6
  store volatile i32 0, ptr @in0, align 4, !dbg !33, !tbaa !34
  br label %6, !dbg !32, !llvm.loop !38

9:                                                ; preds = %6
  call void @stop(), !dbg !40
  br label %3, !dbg !30, !llvm.loop !41

10:                                               ; preds = %3
  %11 = call i32 @f0(i32 noundef %0), !dbg !42
    #dbg_value(i32 %11, !21, !DIExpression(), !42)
  ret void, !dbg !43
}

declare !dbg !44 void @stop()

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !47 {
  call void @f1(i32 noundef 2, i32 noundef 13), !dbg !50
  ret i32 0, !dbg !51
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
!13 = !DILocalVariable(name: "e", arg: 1, scope: !9, file: !3, line: 3, type: !6)
!14 = !DILocation(line: 3, column: 1, scope: !9)
!15 = !DILocation(line: 3, column: 17, scope: !9)
!16 = distinct !DISubprogram(name: "f1", scope: !3, file: !3, line: 4, type: !17, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !19)
!17 = !DISubroutineType(types: !18)
!18 = !{null, !6, !6}
!19 = !{!20, !21, !22, !23}
!20 = !DILocalVariable(name: "a", arg: 1, scope: !16, file: !3, line: 4, type: !6)
!21 = !DILocalVariable(name: "c", arg: 2, scope: !16, file: !3, line: 4, type: !6)
!22 = !DILocalVariable(name: "d", scope: !16, file: !3, line: 5, type: !6)
!23 = !DILocalVariable(name: "e", scope: !24, file: !3, line: 7, type: !6)
!24 = distinct !DILexicalBlock(scope: !25, file: !3, line: 6, column: 14)
!25 = distinct !DILexicalBlock(scope: !26, file: !3, line: 6, column: 3)
!26 = distinct !DILexicalBlock(scope: !16, file: !3, line: 6, column: 3)
!27 = !DILocation(line: 4, column: 1, scope: !16)
!28 = !DILocation(line: 5, column: 3, scope: !16)
!29 = !DILocation(line: 6, column: 3, scope: !26)
!30 = !DILocation(line: 6, column: 3, scope: !25)
!31 = !DILocation(line: 7, column: 5, scope: !24)
!32 = !DILocation(line: 8, column: 5, scope: !24)
!33 = !DILocation(line: 9, column: 7, scope: !24)
!34 = !{!35, !35, i64 0}
!35 = !{!"int", !36, i64 0}
!36 = !{!"omnipotent char", !37, i64 0}
!37 = !{!"Simple C/C++ TBAA"}
!38 = distinct !{!38, !39}
!39 = !{!"llvm.loop.mustprogress"}
!40 = !DILocation(line: 10, column: 5, scope: !24)
!41 = distinct !{!41, !39}
!42 = !DILocation(line: 12, column: 3, scope: !16)
!43 = !DILocation(line: 13, column: 1, scope: !16)
!44 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !45, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!45 = !DISubroutineType(types: !46)
!46 = !{null}
!47 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 14, type: !48, scopeLine: 14, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!48 = !DISubroutineType(types: !49)
!49 = !{!6}
!50 = !DILocation(line: 14, column: 18, scope: !47)
!51 = !DILocation(line: 14, column: 1, scope: !47)
