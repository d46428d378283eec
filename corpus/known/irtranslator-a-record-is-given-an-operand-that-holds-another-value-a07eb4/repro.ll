; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 -86, align 4, !dbg !0
@in1 = dso_local global i32 6, align 4, !dbg !5
@in2 = dso_local global i32 0, align 4, !dbg !9

; Function Attrs: noinline nounwind
define dso_local i32 @f0(i32 noundef %0, i8 noundef signext %1) #0 !dbg !13 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  %5 = alloca i8, align 1
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !26
    #dbg_declare(ptr %3, !18, !DIExpression(), !30)
  store i8 %1, ptr %4, align 1
    #dbg_declare(ptr %4, !19, !DIExpression(), !30)
  %10 = load i32, ptr %3, align 4, !dbg !31, !tbaa !26
  %11 = icmp ne i32 %10, 0, !dbg !31
  br i1 %11, label %12, label %14, !dbg !31

12:                                               ; preds = %2
  %13 = load i32, ptr %3, align 4, !dbg !33, !tbaa !26
  call void @sink(i32 noundef %13), !dbg !33
  br label %14, !dbg !33

14:                                               ; preds = %12, %2
  %15 = load i8, ptr %4, align 1, !dbg !34
  %16 = sext i8 %15 to i32, !dbg !34
  call void @sink(i32 noundef %16), !dbg !34
  call void @llvm.lifetime.start.p0(ptr %5), !dbg !35
    #dbg_declare(ptr %5, !20, !DIExpression(), !35)
  store i8 -86, ptr %5, align 1, !dbg !35
  call void @llvm.lifetime.start.p0(ptr %6), !dbg !36
    #dbg_declare(ptr %6, !21, !DIExpression(), !36)
  store i32 -86, ptr %6, align 4, !dbg !36, !tbaa !26
  call void @llvm.lifetime.start.p0(ptr %7), !dbg !37
    #dbg_declare(ptr %7, !22, !DIExpression(), !37)
  store i32 -86, ptr %7, align 4, !dbg !37, !tbaa !26
  call void @llvm.lifetime.start.p0(ptr %8), !dbg !38
    #dbg_declare(ptr %8, !23, !DIExpression(), !38)
  %17 = load volatile i32, ptr @in0, align 4, !dbg !38, !tbaa !26
  store i32 %17, ptr %8, align 4, !dbg !38, !tbaa !26
  call void @llvm.lifetime.start.p0(ptr %9), !dbg !39
    #dbg_declare(ptr %9, !24, !DIExpression(), !39)
  store i32 0, ptr %9, align 4, !dbg !39, !tbaa !26
  br label %18, !dbg !39

18:                                               ; preds = %42, %14
  %19 = load i32, ptr %9, align 4, !dbg !40, !tbaa !26
  %20 = load volatile i32, ptr @in1, align 4, !dbg !40, !tbaa !26
  %21 = icmp ne i32 %19, %20, !dbg !40
  br i1 %21, label %22, label %45, !dbg !40

22:                                               ; preds = %18
  %23 = load i32, ptr %8, align 4, !dbg !42, !tbaa !26
  call void @sink(i32 noundef %23), !dbg !42
  %24 = load volatile i32, ptr @in2, align 4, !dbg !44, !tbaa !26
  %25 = icmp ne i32 %24, 0, !dbg !44
  br i1 %25, label %26, label %41, !dbg !44

26:                                               ; preds = %22
  %27 = load volatile i32, ptr @in0, align 4, !dbg !46, !tbaa !26
  %28 = add nsw i32 %27, 2, !dbg !46
  %29 = load i8, ptr %5, align 1, !dbg !46
  %30 = sext i8 %29 to i32, !dbg !46
  %31 = sub nsw i32 %30, %28, !dbg !46
  %32 = trunc i32 %31 to i8, !dbg !46
  store i8 %32, ptr %5, align 1, !dbg !46
  %33 = load i8, ptr %5, align 1, !dbg !48
  %34 = sext i8 %33 to i32, !dbg !48
  %35 = load i32, ptr %6, align 4, !dbg !48, !tbaa !26
  %36 = add nsw i32 %35, %34, !dbg !48
  store i32 %36, ptr %6, align 4, !dbg !48, !tbaa !26
  %37 = load i32, ptr %6, align 4, !dbg !49, !tbaa !26
  %38 = load i32, ptr %7, align 4, !dbg !49, !tbaa !26
  %39 = sub nsw i32 %38, %37, !dbg !49
  store i32 %39, ptr %7, align 4, !dbg !49, !tbaa !26
  %40 = load i32, ptr %7, align 4, !dbg !50, !tbaa !26
  store i32 %40, ptr %8, align 4, !dbg !50, !tbaa !26
  br label %41, !dbg !51

41:                                               ; preds = %26, %22
  br label %42, !dbg !52

42:                                               ; preds = %41
  %43 = load i32, ptr %9, align 4, !dbg !53, !tbaa !26
  %44 = add nsw i32 %43, 1, !dbg !53
  store i32 %44, ptr %9, align 4, !dbg !53, !tbaa !26
  br label %18, !dbg !40, !llvm.loop !54

45:                                               ; preds = %18
  call void @llvm.lifetime.end.p0(ptr %9), !dbg !56
  %46 = load i8, ptr %4, align 1, !dbg !57
  %47 = sext i8 %46 to i32, !dbg !57
  call void @sink(i32 noundef %47), !dbg !57
  %48 = load i32, ptr %3, align 4, !dbg !58, !tbaa !26
  call void @llvm.lifetime.end.p0(ptr %8), !dbg !58
  call void @llvm.lifetime.end.p0(ptr %7), !dbg !58
  call void @llvm.lifetime.end.p0(ptr %6), !dbg !58
  call void @llvm.lifetime.end.p0(ptr %5), !dbg !58
  ret i32 %48, !dbg !58
}

declare !dbg !59 void @sink(i32 noundef)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind
define dso_local i32 @main() #2 !dbg !62 {
  %1 = call i32 @f0(i32 noundef -84, i8 noundef signext 37), !dbg !65
  ret i32 0, !dbg !66
}

attributes #0 = { noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" }

!llvm.module.flags = !{!11, !12}
!llvm.dbg.cu = !{!2}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = !{!0, !5, !9}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "in1", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!7 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !DIGlobalVariableExpression(var: !10, expr: !DIExpression())
!10 = distinct !DIGlobalVariable(name: "in2", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!11 = !{i32 7, !"Dwarf Version", i32 5}
!12 = !{i32 2, !"Debug Info Version", i32 3}
!13 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !14, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !17)
!14 = !DISubroutineType(types: !15)
!15 = !{!8, !8, !16}
!16 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!17 = !{!18, !19, !20, !21, !22, !23, !24}
!18 = !DILocalVariable(name: "b", arg: 1, scope: !13, file: !3, line: 3, type: !8)
!19 = !DILocalVariable(name: "c", arg: 2, scope: !13, file: !3, line: 3, type: !16)
!20 = !DILocalVariable(name: "p", scope: !13, file: !3, line: 7, type: !16)
!21 = !DILocalVariable(name: "q", scope: !13, file: !3, line: 8, type: !8)
!22 = !DILocalVariable(name: "r", scope: !13, file: !3, line: 9, type: !8)
!23 = !DILocalVariable(name: "t", scope: !13, file: !3, line: 10, type: !8)
!24 = !DILocalVariable(name: "w", scope: !25, file: !3, line: 11, type: !8)
!25 = distinct !DILexicalBlock(scope: !13, file: !3, line: 11, column: 3)
!26 = !{!27, !27, i64 0}
!27 = !{!"int", !28, i64 0}
!28 = !{!"omnipotent char", !29, i64 0}
!29 = !{!"Simple C/C++ TBAA"}
!30 = !DILocation(line: 3, column: 1, scope: !13)
!31 = !DILocation(line: 4, column: 3, scope: !32)
!32 = distinct !DILexicalBlock(scope: !13, file: !3, line: 4, column: 3)
!33 = !DILocation(line: 5, column: 5, scope: !32)
!34 = !DILocation(line: 6, column: 3, scope: !13)
!35 = !DILocation(line: 7, column: 3, scope: !13)
!36 = !DILocation(line: 8, column: 3, scope: !13)
!37 = !DILocation(line: 9, column: 3, scope: !13)
!38 = !DILocation(line: 10, column: 3, scope: !13)
!39 = !DILocation(line: 11, column: 8, scope: !25)
!40 = !DILocation(line: 11, column: 3, scope: !41)
!41 = distinct !DILexicalBlock(scope: !25, file: !3, line: 11, column: 3)
!42 = !DILocation(line: 12, column: 5, scope: !43)
!43 = distinct !DILexicalBlock(scope: !41, file: !3, line: 11, column: 34)
!44 = !DILocation(line: 13, column: 5, scope: !45)
!45 = distinct !DILexicalBlock(scope: !43, file: !3, line: 13, column: 5)
!46 = !DILocation(line: 14, column: 7, scope: !47)
!47 = distinct !DILexicalBlock(scope: !45, file: !3, line: 13, column: 14)
!48 = !DILocation(line: 15, column: 7, scope: !47)
!49 = !DILocation(line: 16, column: 7, scope: !47)
!50 = !DILocation(line: 17, column: 7, scope: !47)
!51 = !DILocation(line: 18, column: 1, scope: !45)
!52 = !DILocation(line: 19, column: 1, scope: !41)
!53 = !DILocation(line: 11, column: 29, scope: !41)
!54 = distinct !{!54, !55}
!55 = !{!"llvm.loop.mustprogress"}
!56 = !DILocation(line: 19, column: 1, scope: !13)
!57 = !DILocation(line: 20, column: 3, scope: !13)
!58 = !DILocation(line: 21, column: 3, scope: !13)
!59 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !60, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!60 = !DISubroutineType(types: !61)
!61 = !{null, !8}
!62 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 23, type: !63, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!63 = !DISubroutineType(types: !64)
!64 = !{!8}
!65 = !DILocation(line: 23, column: 18, scope: !62)
!66 = !DILocation(line: 23, column: 1, scope: !62)
