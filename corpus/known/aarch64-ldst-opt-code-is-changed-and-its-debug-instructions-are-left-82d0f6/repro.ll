; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: nounwind
define dso_local i32 @f0() #0 !dbg !4 {
  ret i32 0, !dbg !8
}

; Function Attrs: nounwind
define dso_local i32 @f1(i32 noundef %0, i32 noundef %1) #0 !dbg !9 {
    #dbg_value(i32 %0, !13, !DIExpression(), !26)
    #dbg_value(i32 %1, !14, !DIExpression(), !26)
    #dbg_value(<2 x i64> zeroinitializer, !15, !DIExpression(), !27)
  %3 = sext i32 %0 to i64, !dbg !28
  %4 = insertelement <2 x i64> zeroinitializer, i64 %3, i32 1, !dbg !28
    #dbg_value(<2 x i64> %4, !15, !DIExpression(), !28)
    #dbg_value(<2 x i64> zeroinitializer, !21, !DIExpression(), !29)
  %5 = and i32 %0, 1, !dbg !30
  %6 = extractelement <2 x i64> zeroinitializer, i32 %5, !dbg !30
  %7 = icmp ne i64 %6, 0, !dbg !30
  br i1 %7, label %8, label %9, !dbg !30

8:                                                ; preds = %2
  call void @sink(i32 noundef 0), !dbg !32
  br label %9, !dbg !32

9:                                                ; preds = %8, %2
  %10 = extractelement <2 x i64> zeroinitializer, i32 %1, !dbg !33
  %11 = add nsw i64 %10, -2, !dbg !33
  %12 = insertelement <2 x i64> zeroinitializer, i64 %11, i32 0, !dbg !33
    #dbg_value(<2 x i64> %12, !21, !DIExpression(), !33)
  %13 = call i32 @f0(), !dbg !34
    #dbg_value(i32 %13, !25, !DIExpression(), !34)
  %14 = extractelement <2 x i64> %4, i32 0, !dbg !35
  %15 = extractelement <2 x i64> %12, i32 %13, !dbg !35
  %16 = add i64 %14, %15, !dbg !35
  %17 = trunc i64 %16 to i32, !dbg !35
  ret i32 %17, !dbg !35
}

declare !dbg !36 void @sink(i32 noundef)

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !39 {
  %1 = call i32 @f1(i32 noundef 7, i32 noundef 0), !dbg !40
  ret i32 0, !dbg !41
}

attributes #0 = { nounwind "no-trapping-math"="true" }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 7, !"Dwarf Version", i32 5}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 4, type: !5, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!5 = !DISubroutineType(types: !6)
!6 = !{!7}
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !DILocation(line: 4, column: 16, scope: !4)
!9 = distinct !DISubprogram(name: "f1", scope: !3, file: !3, line: 5, type: !10, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !12)
!10 = !DISubroutineType(types: !11)
!11 = !{!7, !7, !7}
!12 = !{!13, !14, !15, !21, !25}
!13 = !DILocalVariable(name: "a", arg: 1, scope: !9, file: !3, line: 5, type: !7)
!14 = !DILocalVariable(name: "b", arg: 2, scope: !9, file: !3, line: 5, type: !7)
!15 = !DILocalVariable(name: "d", scope: !9, file: !3, line: 6, type: !16)
!16 = !DIDerivedType(tag: DW_TAG_typedef, name: "v2u64", file: !3, line: 1, baseType: !17)
!17 = !DICompositeType(tag: DW_TAG_array_type, baseType: !18, size: 128, flags: DIFlagVector, elements: !19)
!18 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!19 = !{!20}
!20 = !DISubrange(count: 2, lowerBound: 0)
!21 = !DILocalVariable(name: "h", scope: !9, file: !3, line: 8, type: !22)
!22 = !DIDerivedType(tag: DW_TAG_typedef, name: "v2i64", file: !3, line: 2, baseType: !23)
!23 = !DICompositeType(tag: DW_TAG_array_type, baseType: !24, size: 128, flags: DIFlagVector, elements: !19)
!24 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!25 = !DILocalVariable(name: "k", scope: !9, file: !3, line: 12, type: !7)
!26 = !DILocation(line: 5, column: 1, scope: !9)
!27 = !DILocation(line: 6, column: 3, scope: !9)
!28 = !DILocation(line: 7, column: 3, scope: !9)
!29 = !DILocation(line: 8, column: 3, scope: !9)
!30 = !DILocation(line: 9, column: 3, scope: !31)
!31 = distinct !DILexicalBlock(scope: !9, file: !3, line: 9, column: 3)
!32 = !DILocation(line: 10, column: 5, scope: !31)
!33 = !DILocation(line: 11, column: 3, scope: !9)
!34 = !DILocation(line: 12, column: 3, scope: !9)
!35 = !DILocation(line: 13, column: 3, scope: !9)
!36 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 3, type: !37, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!37 = !DISubroutineType(types: !38)
!38 = !{null, !7}
!39 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 15, type: !5, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!40 = !DILocation(line: 15, column: 18, scope: !39)
!41 = !DILocation(line: 15, column: 1, scope: !39)
