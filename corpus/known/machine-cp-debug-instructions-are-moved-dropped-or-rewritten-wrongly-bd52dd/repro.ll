; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 5, align 4, !dbg !0
@in1 = dso_local global i32 3, align 4, !dbg !5

; Function Attrs: nounwind
define dso_local i32 @f0(i32 noundef %0) #0 !dbg !11 {
    #dbg_value(i32 %0, !15, !DIExpression(), !26)
  %2 = load volatile i32, ptr @in0, align 4, !dbg !27, !tbaa !28
    #dbg_value(i32 %2, !16, !DIExpression(), !27)
    #dbg_value(i32 0, !17, !DIExpression(), !32)
  br label %3, !dbg !33

3:                                                ; preds = %7, %1
  %4 = phi i32 [ 0, %1 ], [ %8, %7 ]
    #dbg_value(i32 %4, !17, !DIExpression(), !35)
  %5 = icmp slt i32 %4, %2, !dbg !36
  br i1 %5, label %6, label %9, !dbg !36

6:                                                ; preds = %3
  br label %7, !dbg !38

7:                                                ; preds = %6
  %8 = add nsw i32 %4, 1, !dbg !39
    #dbg_value(i32 %8, !17, !DIExpression(), !39)
  br label %3, !dbg !36, !llvm.loop !40

9:                                                ; preds = %3
    #dbg_value(i32 0, !18, !DIExpression(), !42)
  br label %10, !dbg !43

10:                                               ; preds = %46, %9
  %11 = phi i32 [ %0, %9 ], [ %42, %46 ]
  %12 = phi i32 [ %2, %9 ], [ %43, %46 ]
  %13 = phi i32 [ %4, %9 ], [ %44, %46 ]
  %14 = phi i32 [ 0, %9 ], [ %47, %46 ]
    #dbg_value(i32 %11, !15, !DIExpression(), !35)
    #dbg_value(i32 %12, !16, !DIExpression(), !35)
    #dbg_value(i32 %13, !17, !DIExpression(), !35)
    #dbg_value(i32 %14, !18, !DIExpression(), !35)
  %15 = icmp ne i32 %14, 4, !dbg !44
  br i1 %15, label %16, label %48, !dbg !44

16:                                               ; preds = %10
  %17 = icmp ne i32 %11, 0, !dbg !45
  br i1 %17, label %18, label %41, !dbg !45

18:                                               ; preds = %16
  %19 = load volatile i32, ptr @in1, align 4, !dbg !46, !tbaa !28
    #dbg_value(i32 %19, !19, !DIExpression(), !46)
    #dbg_value(i32 0, !25, !DIExpression(), !47)
  %20 = icmp ne i32 %14, 0, !dbg !48
  br i1 %20, label %21, label %22, !dbg !48

21:                                               ; preds = %18
  br label %30, !dbg !50

22:                                               ; preds = %18
  br label %23, !dbg !51

23:                                               ; preds = %39, %22
  %24 = phi i32 [ %11, %22 ], [ %31, %39 ]
  %25 = phi i32 [ %12, %22 ], [ %32, %39 ]
  %26 = phi i32 [ %13, %22 ], [ %33, %39 ]
  %27 = phi i32 [ %14, %22 ], [ %34, %39 ]
  %28 = phi i32 [ %19, %22 ], [ %35, %39 ]
  %29 = phi i32 [ 0, %22 ], [ %37, %39 ]
    #dbg_value(i32 %24, !15, !DIExpression(), !35)
    #dbg_value(i32 %25, !16, !DIExpression(), !35)
    #dbg_value(i32 %26, !17, !DIExpression(), !35)
    #dbg_value(i32 %27, !18, !DIExpression(), !35)
    #dbg_value(i32 %28, !19, !DIExpression(), !52)
    #dbg_value(i32 %29, !25, !DIExpression(), !52)
  call void @stop(), !dbg !53
  br label %30, !dbg !54

30:                                               ; preds = %23, %21
  %31 = phi i32 [ %11, %21 ], [ %24, %23 ]
  %32 = phi i32 [ %12, %21 ], [ %25, %23 ]
  %33 = phi i32 [ %13, %21 ], [ %26, %23 ]
  %34 = phi i32 [ %14, %21 ], [ %27, %23 ]
  %35 = phi i32 [ %19, %21 ], [ %28, %23 ]
  %36 = phi i32 [ 0, %21 ], [ %29, %23 ]
    #dbg_value(i32 %31, !15, !DIExpression(), !35)
    #dbg_value(i32 %32, !16, !DIExpression(), !35)
    #dbg_value(i32 %33, !17, !DIExpression(), !35)
    #dbg_value(i32 %34, !18, !DIExpression(), !35)
    #dbg_value(i32 %35, !19, !DIExpression(), !52)
    #dbg_value(i32 %36, !25, !DIExpression(), !52)
  %37 = add nsw i32 %36, 1, !dbg !55
    #dbg_value(i32 %37, !25, !DIExpression(), !55)
  %38 = icmp slt i32 %37, %35, !dbg !56
  br i1 %38, label %39, label %40, !dbg !56

39:                                               ; preds = %30
  br label %23, !dbg !58

40:                                               ; preds = %30
    #dbg_value(i32 3, !15, !DIExpression(), !59)
  br label %41, !dbg !60

41:                                               ; preds = %40, %16
  %42 = phi i32 [ %11, %16 ], [ 3, %40 ]
  %43 = phi i32 [ %12, %16 ], [ %32, %40 ]
  %44 = phi i32 [ %13, %16 ], [ %33, %40 ]
  %45 = phi i32 [ %14, %16 ], [ %34, %40 ]
    #dbg_value(i32 %42, !15, !DIExpression(), !35)
    #dbg_value(i32 %43, !16, !DIExpression(), !35)
    #dbg_value(i32 %44, !17, !DIExpression(), !35)
    #dbg_value(i32 %45, !18, !DIExpression(), !35)
  call void @sink(i32 noundef %43), !dbg !61
  br label %46, !dbg !62

46:                                               ; preds = %41
  %47 = add nsw i32 %45, 1, !dbg !63
    #dbg_value(i32 %47, !18, !DIExpression(), !63)
  br label %10, !dbg !44, !llvm.loop !64

48:                                               ; preds = %10
  call void @stop(), !dbg !65
  ret i32 %13, !dbg !66
}

declare !dbg !67 void @stop()

declare !dbg !70 void @sink(i32 noundef)

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !73 {
  %1 = call i32 @f0(i32 noundef -10), !dbg !76
  ret i32 0, !dbg !77
}

attributes #0 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" }

!llvm.module.flags = !{!9, !10}
!llvm.dbg.cu = !{!2}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "in1", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!7 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !{i32 7, !"Dwarf Version", i32 5}
!10 = !{i32 2, !"Debug Info Version", i32 3}
!11 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !12, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !14)
!12 = !DISubroutineType(types: !13)
!13 = !{!8, !8}
!14 = !{!15, !16, !17, !18, !19, !25}
!15 = !DILocalVariable(name: "c", arg: 1, scope: !11, file: !3, line: 3, type: !8)
!16 = !DILocalVariable(name: "h", scope: !11, file: !3, line: 4, type: !8)
!17 = !DILocalVariable(name: "i", scope: !11, file: !3, line: 5, type: !8)
!18 = !DILocalVariable(name: "r", scope: !11, file: !3, line: 7, type: !8)
!19 = !DILocalVariable(name: "t", scope: !20, file: !3, line: 10, type: !8)
!20 = distinct !DILexicalBlock(scope: !21, file: !3, line: 9, column: 12)
!21 = distinct !DILexicalBlock(scope: !22, file: !3, line: 9, column: 5)
!22 = distinct !DILexicalBlock(scope: !23, file: !3, line: 8, column: 23)
!23 = distinct !DILexicalBlock(scope: !24, file: !3, line: 8, column: 3)
!24 = distinct !DILexicalBlock(scope: !11, file: !3, line: 8, column: 3)
!25 = !DILocalVariable(name: "u", scope: !20, file: !3, line: 11, type: !8)
!26 = !DILocation(line: 3, column: 1, scope: !11)
!27 = !DILocation(line: 4, column: 3, scope: !11)
!28 = !{!29, !29, i64 0}
!29 = !{!"int", !30, i64 0}
!30 = !{!"omnipotent char", !31, i64 0}
!31 = !{!"Simple C/C++ TBAA"}
!32 = !DILocation(line: 5, column: 3, scope: !11)
!33 = !DILocation(line: 6, column: 3, scope: !34)
!34 = distinct !DILexicalBlock(scope: !11, file: !3, line: 6, column: 3)
!35 = !DILocation(line: 0, scope: !11)
!36 = !DILocation(line: 6, column: 3, scope: !37)
!37 = distinct !DILexicalBlock(scope: !34, file: !3, line: 6, column: 3)
!38 = !DILocation(line: 6, column: 1, scope: !37)
!39 = !DILocation(line: 6, column: 17, scope: !37)
!40 = distinct !{!40, !41}
!41 = !{!"llvm.loop.mustprogress"}
!42 = !DILocation(line: 7, column: 3, scope: !11)
!43 = !DILocation(line: 8, column: 3, scope: !24)
!44 = !DILocation(line: 8, column: 3, scope: !23)
!45 = !DILocation(line: 9, column: 5, scope: !21)
!46 = !DILocation(line: 10, column: 7, scope: !20)
!47 = !DILocation(line: 11, column: 7, scope: !20)
!48 = !DILocation(line: 12, column: 7, scope: !49)
!49 = distinct !DILexicalBlock(scope: !20, file: !3, line: 12, column: 7)
!50 = !DILocation(line: 13, column: 9, scope: !49)
!51 = !DILocation(line: 14, column: 5, scope: !20)
!52 = !DILocation(line: 0, scope: !20)
!53 = !DILocation(line: 15, column: 7, scope: !20)
!54 = !DILocation(line: 16, column: 5, scope: !20)
!55 = !DILocation(line: 17, column: 7, scope: !20)
!56 = !DILocation(line: 18, column: 7, scope: !57)
!57 = distinct !DILexicalBlock(scope: !20, file: !3, line: 18, column: 7)
!58 = !DILocation(line: 19, column: 9, scope: !57)
!59 = !DILocation(line: 20, column: 7, scope: !20)
!60 = !DILocation(line: 21, column: 1, scope: !21)
!61 = !DILocation(line: 22, column: 5, scope: !22)
!62 = !DILocation(line: 23, column: 1, scope: !23)
!63 = !DILocation(line: 8, column: 18, scope: !23)
!64 = distinct !{!64, !41}
!65 = !DILocation(line: 24, column: 3, scope: !11)
!66 = !DILocation(line: 25, column: 3, scope: !11)
!67 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !68, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!68 = !DISubroutineType(types: !69)
!69 = !{null}
!70 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !71, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!71 = !DISubroutineType(types: !72)
!72 = !{null, !8}
!73 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 27, type: !74, scopeLine: 27, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!74 = !DISubroutineType(types: !75)
!75 = !{!8}
!76 = !DILocation(line: 27, column: 18, scope: !73)
!77 = !DILocation(line: 27, column: 1, scope: !73)
