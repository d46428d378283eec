; ModuleID = 'repro.c'
source_filename = "repro.c"

@g0 = dso_local global i32 -3, align 4, !dbg !0
@in1 = dso_local global i64 6, align 8, !dbg !5

; Function Attrs: nounwind
define dso_local void @f0(i8 noundef zeroext %0, i32 noundef %1, i64 noundef %2, i64 noundef %3, i32 noundef %4, i8 noundef signext %5, i8 noundef signext %6, i32 noundef %7, i64 noundef %8, i8 noundef zeroext %9) #0 !dbg !12 {
    #dbg_value(i8 %0, !19, !DIExpression(), !29)
    #dbg_value(i32 %1, !20, !DIExpression(), !29)
    #dbg_value(i64 %2, !21, !DIExpression(), !29)
    #dbg_value(i64 %3, !22, !DIExpression(), !29)
    #dbg_value(i32 %4, !23, !DIExpression(), !29)
    #dbg_value(i8 %5, !24, !DIExpression(), !29)
    #dbg_value(i8 %6, !25, !DIExpression(), !29)
    #dbg_value(i32 %7, !26, !DIExpression(), !29)
    #dbg_value(i64 %8, !27, !DIExpression(), !29)
    #dbg_value(i8 %9, !28, !DIExpression(), !29)
  call void @stop(), !dbg !30
  ret void, !dbg !29
}

declare !dbg !31 void @stop()

; Function Attrs: nounwind
define dso_local void @f1(i64 noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i64 noundef %4, i32 noundef %5) #0 !dbg !34 {
    #dbg_value(i64 %0, !38, !DIExpression(), !44)
    #dbg_value(i32 %1, !39, !DIExpression(), !44)
    #dbg_value(i32 %2, !40, !DIExpression(), !44)
    #dbg_value(i32 %3, !41, !DIExpression(), !44)
    #dbg_value(i64 %4, !42, !DIExpression(), !44)
    #dbg_value(i32 %5, !43, !DIExpression(), !44)
  %7 = add nsw i32 %5, %3, !dbg !45
  %8 = sext i32 %7 to i64, !dbg !45
  %9 = add i64 3, %8, !dbg !45
    #dbg_value(i64 %9, !42, !DIExpression(), !45)
  %10 = icmp ne i32 %1, 0, !dbg !46
  br i1 %10, label %11, label %12, !dbg !46

11:                                               ; preds = %6
  store i32 %5, ptr @g0, align 4, !dbg !48, !tbaa !49
  br label %12, !dbg !48

12:                                               ; preds = %11, %6
  %13 = sdiv i32 1, %2, !dbg !53
  %14 = trunc i32 %13 to i8, !dbg !53
  %15 = load volatile i64, ptr @in1, align 8, !dbg !53, !tbaa !54
  %16 = icmp ne i32 %5, 0, !dbg !53
  br i1 %16, label %17, label %18, !dbg !53

17:                                               ; preds = %12
  br label %19, !dbg !53

18:                                               ; preds = %12
  br label %19, !dbg !53

19:                                               ; preds = %18, %17
  %20 = phi i32 [ %3, %17 ], [ 0, %18 ], !dbg !53
  %21 = sext i32 %20 to i64, !dbg !53
  %22 = trunc i32 %5 to i8, !dbg !53
  %23 = trunc i32 %3 to i8, !dbg !53
  %24 = icmp ne i64 %9, 0, !dbg !53
  br i1 %24, label %25, label %26, !dbg !53

25:                                               ; preds = %19
  br label %27, !dbg !53

26:                                               ; preds = %19
  br label %27, !dbg !53

27:                                               ; preds = %26, %25
  %28 = phi i64 [ %0, %25 ], [ 0, %26 ], !dbg !53
  %29 = trunc i32 %3 to i8, !dbg !53
  call void @f0(i8 noundef zeroext %14, i32 noundef %5, i64 noundef %15, i64 noundef %21, i32 noundef %3, i8 noundef signext %22, i8 noundef signext %23, i32 noundef 1, i64 noundef %28, i8 noundef zeroext %29), !dbg !53
  ret void, !dbg !56
}

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !57 {
  call void @f1(i64 noundef 11, i32 noundef 1, i32 noundef 1, i32 noundef 1, i64 noundef 3, i32 noundef 1), !dbg !60
  ret i32 0, !dbg !61
}

attributes #0 = { nounwind "no-trapping-math"="true" }

!llvm.module.flags = !{!10, !11}
!llvm.dbg.cu = !{!2}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "g0", scope: !2, file: !3, line: 2, type: !9, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "in1", scope: !2, file: !3, line: 3, type: !7, isLocal: false, isDefinition: true)
!7 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !8)
!8 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!9 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!10 = !{i32 7, !"Dwarf Version", i32 5}
!11 = !{i32 2, !"Debug Info Version", i32 3}
!12 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !18)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !9, !8, !8, !9, !16, !16, !9, !17, !15}
!15 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!16 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!17 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!18 = !{!19, !20, !21, !22, !23, !24, !25, !26, !27, !28}
!19 = !DILocalVariable(name: "a", arg: 1, scope: !12, file: !3, line: 4, type: !15)
!20 = !DILocalVariable(name: "b", arg: 2, scope: !12, file: !3, line: 4, type: !9)
!21 = !DILocalVariable(name: "c", arg: 3, scope: !12, file: !3, line: 4, type: !8)
!22 = !DILocalVariable(name: "d", arg: 4, scope: !12, file: !3, line: 4, type: !8)
!23 = !DILocalVariable(name: "e", arg: 5, scope: !12, file: !3, line: 4, type: !9)
!24 = !DILocalVariable(name: "h", arg: 6, scope: !12, file: !3, line: 4, type: !16)
!25 = !DILocalVariable(name: "i", arg: 7, scope: !12, file: !3, line: 4, type: !16)
!26 = !DILocalVariable(name: "j", arg: 8, scope: !12, file: !3, line: 4, type: !9)
!27 = !DILocalVariable(name: "k", arg: 9, scope: !12, file: !3, line: 4, type: !17)
!28 = !DILocalVariable(name: "m", arg: 10, scope: !12, file: !3, line: 4, type: !15)
!29 = !DILocation(line: 4, column: 1, scope: !12)
!30 = !DILocation(line: 4, column: 144, scope: !12)
!31 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !32, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!32 = !DISubroutineType(types: !33)
!33 = !{null}
!34 = distinct !DISubprogram(name: "f1", scope: !3, file: !3, line: 5, type: !35, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !37)
!35 = !DISubroutineType(types: !36)
!36 = !{null, !8, !9, !9, !9, !17, !9}
!37 = !{!38, !39, !40, !41, !42, !43}
!38 = !DILocalVariable(name: "d", arg: 1, scope: !34, file: !3, line: 5, type: !8)
!39 = !DILocalVariable(name: "e", arg: 2, scope: !34, file: !3, line: 5, type: !9)
!40 = !DILocalVariable(name: "h", arg: 3, scope: !34, file: !3, line: 5, type: !9)
!41 = !DILocalVariable(name: "j", arg: 4, scope: !34, file: !3, line: 5, type: !9)
!42 = !DILocalVariable(name: "k", arg: 5, scope: !34, file: !3, line: 5, type: !17)
!43 = !DILocalVariable(name: "m", arg: 6, scope: !34, file: !3, line: 5, type: !9)
!44 = !DILocation(line: 5, column: 1, scope: !34)
!45 = !DILocation(line: 6, column: 3, scope: !34)
!46 = !DILocation(line: 7, column: 3, scope: !47)
!47 = distinct !DILexicalBlock(scope: !34, file: !3, line: 7, column: 3)
!48 = !DILocation(line: 8, column: 5, scope: !47)
!49 = !{!50, !50, i64 0}
!50 = !{!"int", !51, i64 0}
!51 = !{!"omnipotent char", !52, i64 0}
!52 = !{!"Simple C/C++ TBAA"}
!53 = !DILocation(line: 9, column: 3, scope: !34)
!54 = !{!55, !55, i64 0}
!55 = !{!"long long", !51, i64 0}
!56 = !DILocation(line: 10, column: 1, scope: !34)
!57 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 11, type: !58, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!58 = !DISubroutineType(types: !59)
!59 = !{!9}
!60 = !DILocation(line: 11, column: 18, scope: !57)
!61 = !DILocation(line: 11, column: 1, scope: !57)
