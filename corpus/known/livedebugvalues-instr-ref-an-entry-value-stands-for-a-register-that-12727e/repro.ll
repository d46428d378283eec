; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i64 3, align 8, !dbg !0

; Function Attrs: nounwind
define dso_local i32 @f0(i32 noundef %0, i64 noundef %1, i32 noundef %2) #0 !dbg !9 {
    #dbg_value(i32 %0, !14, !DIExpression(), !17)
    #dbg_value(i64 %1, !15, !DIExpression(), !17)
    #dbg_value(i32 %2, !16, !DIExpression(), !17)
  call void @sink(i32 noundef 3), !dbg !18
  ret i32 0, !dbg !19
}

declare !dbg !20 void @sink(i32 noundef)

; Function Attrs: nounwind
define dso_local i32 @f1(i32 noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3) #0 !dbg !23 {
    #dbg_value(i32 %0, !27, !DIExpression(), !31)
    #dbg_value(i64 %1, !28, !DIExpression(), !31)
    #dbg_value(i32 %2, !29, !DIExpression(), !31)
    #dbg_value(i32 %3, !30, !DIExpression(), !31)
  %5 = add nsw i32 %2, %3, !dbg !32
  %6 = sext i32 %5 to i64, !dbg !32
  %7 = sub i64 %6, %1, !dbg !32
  %8 = trunc i64 %7 to i32, !dbg !32
  %9 = load volatile i64, ptr @in0, align 8, !dbg !32, !tbaa !33
  %10 = call i32 @f0(i32 noundef %8, i64 noundef %9, i32 noundef 66), !dbg !32
  ret i32 %10, !dbg !32
}

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !37 {
  %1 = load volatile i64, ptr @in0, align 8, !dbg !45, !tbaa !33
  %2 = trunc i64 %1 to i32, !dbg !45
    #dbg_value(i32 %2, !41, !DIExpression(), !45)
    #dbg_value(i32 5, !42, !DIExpression(), !46)
  br label %3, !dbg !47

3:                                                ; preds = %7, %0
  %4 = phi i32 [ 5, %0 ], [ %5, %7 ]
    #dbg_value(i32 %4, !42, !DIExpression(), !48)
  %5 = add nsw i32 %4, -1, !dbg !47
    #dbg_value(i32 %5, !42, !DIExpression(), !47)
  %6 = icmp ne i32 %4, 0, !dbg !47
  br i1 %6, label %7, label %10, !dbg !47

7:                                                ; preds = %3
  %8 = sext i32 %2 to i64, !dbg !49
  %9 = call i32 @f1(i32 noundef 6, i64 noundef %8, i32 noundef 66, i32 noundef 3), !dbg !49
    #dbg_value(i32 %9, !43, !DIExpression(), !49)
  br label %3, !dbg !47, !llvm.loop !50

10:                                               ; preds = %3
  ret i32 0, !dbg !52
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
!6 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!7 = !{i32 7, !"Dwarf Version", i32 5}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !10, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !13)
!10 = !DISubroutineType(types: !11)
!11 = !{!12, !12, !6, !12}
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !{!14, !15, !16}
!14 = !DILocalVariable(name: "a", arg: 1, scope: !9, file: !3, line: 3, type: !12)
!15 = !DILocalVariable(name: "b", arg: 2, scope: !9, file: !3, line: 3, type: !6)
!16 = !DILocalVariable(name: "c", arg: 3, scope: !9, file: !3, line: 3, type: !12)
!17 = !DILocation(line: 3, column: 1, scope: !9)
!18 = !DILocation(line: 4, column: 3, scope: !9)
!19 = !DILocation(line: 5, column: 3, scope: !9)
!20 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !21, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!21 = !DISubroutineType(types: !22)
!22 = !{null, !12}
!23 = distinct !DISubprogram(name: "f1", scope: !3, file: !3, line: 7, type: !24, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !26)
!24 = !DISubroutineType(types: !25)
!25 = !{!12, !12, !6, !12, !12}
!26 = !{!27, !28, !29, !30}
!27 = !DILocalVariable(name: "a", arg: 1, scope: !23, file: !3, line: 7, type: !12)
!28 = !DILocalVariable(name: "b", arg: 2, scope: !23, file: !3, line: 7, type: !6)
!29 = !DILocalVariable(name: "d", arg: 3, scope: !23, file: !3, line: 7, type: !12)
!30 = !DILocalVariable(name: "i", arg: 4, scope: !23, file: !3, line: 7, type: !12)
!31 = !DILocation(line: 7, column: 1, scope: !23)
!32 = !DILocation(line: 7, column: 53, scope: !23)
!33 = !{!34, !34, i64 0}
!34 = !{!"long long", !35, i64 0}
!35 = !{!"omnipotent char", !36, i64 0}
!36 = !{!"Simple C/C++ TBAA"}
!37 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 8, type: !38, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !40)
!38 = !DISubroutineType(types: !39)
!39 = !{!12}
!40 = !{!41, !42, !43}
!41 = !DILocalVariable(name: "b", scope: !37, file: !3, line: 9, type: !12)
!42 = !DILocalVariable(name: "i", scope: !37, file: !3, line: 10, type: !12)
!43 = !DILocalVariable(name: "j", scope: !44, file: !3, line: 12, type: !12)
!44 = distinct !DILexicalBlock(scope: !37, file: !3, line: 11, column: 15)
!45 = !DILocation(line: 9, column: 3, scope: !37)
!46 = !DILocation(line: 10, column: 3, scope: !37)
!47 = !DILocation(line: 11, column: 3, scope: !37)
!48 = !DILocation(line: 0, scope: !37)
!49 = !DILocation(line: 12, column: 5, scope: !44)
!50 = distinct !{!50, !51}
!51 = !{!"llvm.loop.mustprogress"}
!52 = !DILocation(line: 14, column: 1, scope: !37)
