; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind
define dso_local void @f0(i32 noundef %0, i32 noundef %1) #0 !dbg !9 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !15
    #dbg_declare(ptr %3, !13, !DIExpression(), !19)
  store i32 %1, ptr %4, align 4, !tbaa !15
    #dbg_declare(ptr %4, !14, !DIExpression(), !19)
  ret void, !dbg !19
}

; Function Attrs: nounwind
define dso_local i32 @f1(i32 noundef %0, i32 noundef %1, i32 noundef %2) #0 !dbg !20 {
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  store i32 %0, ptr %4, align 4, !tbaa !15
    #dbg_declare(ptr %4, !24, !DIExpression(), !37)
  store i32 %1, ptr %5, align 4, !tbaa !15
    #dbg_declare(ptr %5, !25, !DIExpression(), !37)
  store i32 %2, ptr %6, align 4, !tbaa !15
    #dbg_declare(ptr %6, !26, !DIExpression(), !37)
  call void @llvm.lifetime.start.p0(ptr %7), !dbg !38
    #dbg_declare(ptr %7, !27, !DIExpression(), !38)
  %13 = load i32, ptr %6, align 4, !dbg !38, !tbaa !15
  store i32 %13, ptr %7, align 4, !dbg !38, !tbaa !15
  %14 = load i32, ptr %6, align 4, !dbg !39, !tbaa !15
  call void @f0(i32 noundef -3, i32 noundef %14), !dbg !39
  %15 = load i32, ptr %4, align 4, !dbg !40, !tbaa !15
  store i32 %15, ptr %6, align 4, !dbg !40, !tbaa !15
  %16 = load i32, ptr %4, align 4, !dbg !41, !tbaa !15
  %17 = icmp ne i32 %16, 0, !dbg !41
  br i1 %17, label %18, label %19, !dbg !41

18:                                               ; preds = %3
  call void @stop(), !dbg !43
  br label %19, !dbg !43

19:                                               ; preds = %18, %3
  call void @llvm.lifetime.start.p0(ptr %8), !dbg !44
    #dbg_declare(ptr %8, !28, !DIExpression(), !44)
  %20 = load volatile i32, ptr @in0, align 4, !dbg !44, !tbaa !15
  store i32 %20, ptr %8, align 4, !dbg !44, !tbaa !15
  %21 = load i32, ptr %5, align 4, !dbg !45, !tbaa !15
  %22 = icmp ne i32 %21, 0, !dbg !45
  br i1 %22, label %23, label %26, !dbg !45

23:                                               ; preds = %19
  %24 = load i32, ptr %7, align 4, !dbg !47, !tbaa !15
  %25 = add nsw i32 %24, 3, !dbg !47
  call void @sink(i32 noundef %25), !dbg !47
  store i32 4, ptr %8, align 4, !dbg !49, !tbaa !15
  br label %26, !dbg !50

26:                                               ; preds = %23, %19
  %27 = load i32, ptr %8, align 4, !dbg !51, !tbaa !15
  %28 = icmp ne i32 %27, 0, !dbg !51
  br i1 %28, label %29, label %36, !dbg !51

29:                                               ; preds = %26
  %30 = load i32, ptr %7, align 4, !dbg !53, !tbaa !15
  %31 = icmp ne i32 %30, 0, !dbg !53
  br i1 %31, label %32, label %33, !dbg !53

32:                                               ; preds = %29
  br label %33, !dbg !53

33:                                               ; preds = %32, %29
  %34 = phi i1 [ false, %29 ], [ true, %32 ], !dbg !53
  %35 = zext i1 %34 to i32, !dbg !53
  call void @sink(i32 noundef %35), !dbg !53
  br label %38, !dbg !53

36:                                               ; preds = %26
  %37 = load i32, ptr %6, align 4, !dbg !54, !tbaa !15
  call void @sink(i32 noundef %37), !dbg !54
  br label %38, !dbg !54

38:                                               ; preds = %36, %33
  call void @llvm.lifetime.start.p0(ptr %9), !dbg !55
    #dbg_declare(ptr %9, !29, !DIExpression(), !55)
  %39 = load volatile i32, ptr @in0, align 4, !dbg !55, !tbaa !15
  store i32 %39, ptr %9, align 4, !dbg !55, !tbaa !15
  call void @llvm.lifetime.start.p0(ptr %10), !dbg !56
    #dbg_declare(ptr %10, !30, !DIExpression(), !56)
  store i32 0, ptr %10, align 4, !dbg !56, !tbaa !15
  br label %40, !dbg !57

40:                                               ; preds = %55, %38
  %41 = load i32, ptr %10, align 4, !dbg !58, !tbaa !15
  %42 = load i32, ptr %9, align 4, !dbg !58, !tbaa !15
  %43 = icmp slt i32 %41, %42, !dbg !58
  br i1 %43, label %44, label %58, !dbg !58

44:                                               ; preds = %40
  call void @llvm.lifetime.start.p0(ptr %11), !dbg !59
    #dbg_declare(ptr %11, !31, !DIExpression(), !59)
  %45 = load volatile i32, ptr @in0, align 4, !dbg !59, !tbaa !15
  store i32 %45, ptr %11, align 4, !dbg !59, !tbaa !15
  call void @llvm.lifetime.start.p0(ptr %12), !dbg !60
    #dbg_declare(ptr %12, !35, !DIExpression(), !60)
  store i32 0, ptr %12, align 4, !dbg !60, !tbaa !15
  br label %46, !dbg !60

46:                                               ; preds = %51, %44
  %47 = load i32, ptr %12, align 4, !dbg !61, !tbaa !15
  %48 = load i32, ptr %11, align 4, !dbg !61, !tbaa !15
  %49 = icmp slt i32 %47, %48, !dbg !61
  br i1 %49, label %50, label %54, !dbg !61

50:                                               ; preds = %46
  call void @stop(), !dbg !63
  br label %51, !dbg !63

51:                                               ; preds = %50
  %52 = load i32, ptr %12, align 4, !dbg !64, !tbaa !15
  %53 = add nsw i32 %52, 1, !dbg !64
  store i32 %53, ptr %12, align 4, !dbg !64, !tbaa !15
  br label %46, !dbg !61, !llvm.loop !65

54:                                               ; preds = %46
  call void @llvm.lifetime.end.p0(ptr %12), !dbg !67
  call void @llvm.lifetime.end.p0(ptr %11), !dbg !68
  br label %55, !dbg !68

55:                                               ; preds = %54
  %56 = load i32, ptr %10, align 4, !dbg !69, !tbaa !15
  %57 = add nsw i32 %56, 1, !dbg !69
  store i32 %57, ptr %10, align 4, !dbg !69, !tbaa !15
  br label %40, !dbg !58, !llvm.loop !70

58:                                               ; preds = %40
  %59 = load i32, ptr %8, align 4, !dbg !71, !tbaa !15
  call void @sink(i32 noundef %59), !dbg !71
  %60 = load i32, ptr %7, align 4, !dbg !72, !tbaa !15
  call void @llvm.lifetime.end.p0(ptr %10), !dbg !72
  call void @llvm.lifetime.end.p0(ptr %9), !dbg !72
  call void @llvm.lifetime.end.p0(ptr %8), !dbg !72
  call void @llvm.lifetime.end.p0(ptr %7), !dbg !72
  ret i32 %60, !dbg !72
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !73 void @stop()

declare !dbg !76 void @sink(i32 noundef)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !79 {
  %1 = call i32 @f1(i32 noundef 36, i32 noundef 81, i32 noundef 3), !dbg !82
  ret i32 0, !dbg !83
}

attributes #0 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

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
!11 = !{null, !6, !6}
!12 = !{!13, !14}
!13 = !DILocalVariable(name: "a", arg: 1, scope: !9, file: !3, line: 3, type: !6)
!14 = !DILocalVariable(name: "b", arg: 2, scope: !9, file: !3, line: 3, type: !6)
!15 = !{!16, !16, i64 0}
!16 = !{!"int", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C/C++ TBAA"}
!19 = !DILocation(line: 3, column: 1, scope: !9)
!20 = distinct !DISubprogram(name: "f1", scope: !3, file: !3, line: 4, type: !21, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !23)
!21 = !DISubroutineType(types: !22)
!22 = !{!6, !6, !6, !6}
!23 = !{!24, !25, !26, !27, !28, !29, !30, !31, !35}
!24 = !DILocalVariable(name: "a", arg: 1, scope: !20, file: !3, line: 4, type: !6)
!25 = !DILocalVariable(name: "c", arg: 2, scope: !20, file: !3, line: 4, type: !6)
!26 = !DILocalVariable(name: "d", arg: 3, scope: !20, file: !3, line: 4, type: !6)
!27 = !DILocalVariable(name: "e", scope: !20, file: !3, line: 5, type: !6)
!28 = !DILocalVariable(name: "j", scope: !20, file: !3, line: 10, type: !6)
!29 = !DILocalVariable(name: "q", scope: !20, file: !3, line: 19, type: !6)
!30 = !DILocalVariable(name: "r", scope: !20, file: !3, line: 20, type: !6)
!31 = !DILocalVariable(name: "t", scope: !32, file: !3, line: 22, type: !6)
!32 = distinct !DILexicalBlock(scope: !33, file: !3, line: 21, column: 22)
!33 = distinct !DILexicalBlock(scope: !34, file: !3, line: 21, column: 3)
!34 = distinct !DILexicalBlock(scope: !20, file: !3, line: 21, column: 3)
!35 = !DILocalVariable(name: "u", scope: !36, file: !3, line: 23, type: !6)
!36 = distinct !DILexicalBlock(scope: !32, file: !3, line: 23, column: 5)
!37 = !DILocation(line: 4, column: 1, scope: !20)
!38 = !DILocation(line: 5, column: 3, scope: !20)
!39 = !DILocation(line: 6, column: 3, scope: !20)
!40 = !DILocation(line: 7, column: 3, scope: !20)
!41 = !DILocation(line: 8, column: 3, scope: !42)
!42 = distinct !DILexicalBlock(scope: !20, file: !3, line: 8, column: 3)
!43 = !DILocation(line: 9, column: 5, scope: !42)
!44 = !DILocation(line: 10, column: 3, scope: !20)
!45 = !DILocation(line: 11, column: 3, scope: !46)
!46 = distinct !DILexicalBlock(scope: !20, file: !3, line: 11, column: 3)
!47 = !DILocation(line: 12, column: 5, scope: !48)
!48 = distinct !DILexicalBlock(scope: !46, file: !3, line: 11, column: 10)
!49 = !DILocation(line: 13, column: 5, scope: !48)
!50 = !DILocation(line: 14, column: 1, scope: !46)
!51 = !DILocation(line: 15, column: 3, scope: !52)
!52 = distinct !DILexicalBlock(scope: !20, file: !3, line: 15, column: 3)
!53 = !DILocation(line: 16, column: 5, scope: !52)
!54 = !DILocation(line: 18, column: 5, scope: !52)
!55 = !DILocation(line: 19, column: 3, scope: !20)
!56 = !DILocation(line: 20, column: 3, scope: !20)
!57 = !DILocation(line: 21, column: 3, scope: !34)
!58 = !DILocation(line: 21, column: 3, scope: !33)
!59 = !DILocation(line: 22, column: 5, scope: !32)
!60 = !DILocation(line: 23, column: 10, scope: !36)
!61 = !DILocation(line: 23, column: 5, scope: !62)
!62 = distinct !DILexicalBlock(scope: !36, file: !3, line: 23, column: 5)
!63 = !DILocation(line: 24, column: 7, scope: !62)
!64 = !DILocation(line: 23, column: 28, scope: !62)
!65 = distinct !{!65, !66}
!66 = !{!"llvm.loop.mustprogress"}
!67 = !DILocation(line: 24, column: 1, scope: !32)
!68 = !DILocation(line: 25, column: 1, scope: !33)
!69 = !DILocation(line: 21, column: 17, scope: !33)
!70 = distinct !{!70, !66}
!71 = !DILocation(line: 26, column: 3, scope: !20)
!72 = !DILocation(line: 27, column: 3, scope: !20)
!73 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !74, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!74 = !DISubroutineType(types: !75)
!75 = !{null}
!76 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !77, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!77 = !DISubroutineType(types: !78)
!78 = !{null, !6}
!79 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 29, type: !80, scopeLine: 29, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!80 = !DISubroutineType(types: !81)
!81 = !{!6}
!82 = !DILocation(line: 29, column: 18, scope: !79)
!83 = !DILocation(line: 29, column: 1, scope: !79)
