; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 -86, align 4, !dbg !0
@in1 = dso_local global i32 6, align 4, !dbg !5
@in2 = dso_local global i32 0, align 4, !dbg !9

; Function Attrs: noinline nounwind
define dso_local i32 @f0(i32 noundef %0, i8 noundef signext %1) #0 !dbg !13 {
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !28
    #dbg_declare(ptr %3, !18, !DIExpression(), !32)
  store i8 %1, ptr %4, align 1
    #dbg_declare(ptr %4, !19, !DIExpression(), !32)
  %12 = load i32, ptr %3, align 4, !dbg !33, !tbaa !28
  %13 = icmp ne i32 %12, 0, !dbg !33
  br i1 %13, label %14, label %16, !dbg !33

14:                                               ; preds = %2
  %15 = load i32, ptr %3, align 4, !dbg !35, !tbaa !28
  call void @sink(i32 noundef %15), !dbg !35
  br label %16, !dbg !35

16:                                               ; preds = %14, %2
  %17 = load i8, ptr %4, align 1, !dbg !36
  %18 = sext i8 %17 to i32, !dbg !36
  call void @sink(i32 noundef %18), !dbg !36
  call void @llvm.lifetime.start.p0(ptr %5), !dbg !37
    #dbg_declare(ptr %5, !20, !DIExpression(), !37)
  store i32 -86, ptr %5, align 4, !dbg !37, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %6), !dbg !38
    #dbg_declare(ptr %6, !21, !DIExpression(), !38)
  store i32 -86, ptr %6, align 4, !dbg !38, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %7), !dbg !39
    #dbg_declare(ptr %7, !22, !DIExpression(), !39)
  store i32 -86, ptr %7, align 4, !dbg !39, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %8), !dbg !40
    #dbg_declare(ptr %8, !23, !DIExpression(), !40)
  store i32 -86, ptr %8, align 4, !dbg !40, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %9), !dbg !41
    #dbg_declare(ptr %9, !24, !DIExpression(), !41)
  store i32 -86, ptr %9, align 4, !dbg !41, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %10), !dbg !42
    #dbg_declare(ptr %10, !25, !DIExpression(), !42)
  %19 = load volatile i32, ptr @in0, align 4, !dbg !42, !tbaa !28
  store i32 %19, ptr %10, align 4, !dbg !42, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %11), !dbg !43
    #dbg_declare(ptr %11, !26, !DIExpression(), !43)
  store i32 0, ptr %11, align 4, !dbg !43, !tbaa !28
  br label %20, !dbg !43

20:                                               ; preds = %46, %16
  %21 = load i32, ptr %11, align 4, !dbg !44, !tbaa !28
  %22 = load volatile i32, ptr @in1, align 4, !dbg !44, !tbaa !28
  %23 = icmp ne i32 %21, %22, !dbg !44
  br i1 %23, label %24, label %49, !dbg !44

24:                                               ; preds = %20
  %25 = load i32, ptr %10, align 4, !dbg !46, !tbaa !28
  call void @sink(i32 noundef %25), !dbg !46
  %26 = load volatile i32, ptr @in2, align 4, !dbg !48, !tbaa !28
  %27 = icmp ne i32 %26, 0, !dbg !48
  br i1 %27, label %28, label %45, !dbg !48

28:                                               ; preds = %24
  %29 = load volatile i32, ptr @in0, align 4, !dbg !50, !tbaa !28
  %30 = load i32, ptr %5, align 4, !dbg !50, !tbaa !28
  %31 = sub nsw i32 %30, %29, !dbg !50
  store i32 %31, ptr %5, align 4, !dbg !50, !tbaa !28
  %32 = load i32, ptr %5, align 4, !dbg !52, !tbaa !28
  %33 = load i32, ptr %6, align 4, !dbg !52, !tbaa !28
  %34 = sub nsw i32 %33, %32, !dbg !52
  store i32 %34, ptr %6, align 4, !dbg !52, !tbaa !28
  %35 = load i32, ptr %6, align 4, !dbg !53, !tbaa !28
  %36 = load i32, ptr %7, align 4, !dbg !53, !tbaa !28
  %37 = sub nsw i32 %36, %35, !dbg !53
  store i32 %37, ptr %7, align 4, !dbg !53, !tbaa !28
  %38 = load i32, ptr %7, align 4, !dbg !54, !tbaa !28
  %39 = load i32, ptr %8, align 4, !dbg !54, !tbaa !28
  %40 = add nsw i32 %39, %38, !dbg !54
  store i32 %40, ptr %8, align 4, !dbg !54, !tbaa !28
  %41 = load i32, ptr %8, align 4, !dbg !55, !tbaa !28
  %42 = load i32, ptr %9, align 4, !dbg !55, !tbaa !28
  %43 = sub nsw i32 %42, %41, !dbg !55
  store i32 %43, ptr %9, align 4, !dbg !55, !tbaa !28
  %44 = load i32, ptr %9, align 4, !dbg !56, !tbaa !28
  store i32 %44, ptr %10, align 4, !dbg !56, !tbaa !28
  br label %45, !dbg !57

45:                                               ; preds = %28, %24
  br label %46, !dbg !58

46:                                               ; preds = %45
  %47 = load i32, ptr %11, align 4, !dbg !59, !tbaa !28
  %48 = add nsw i32 %47, 1, !dbg !59
  store i32 %48, ptr %11, align 4, !dbg !59, !tbaa !28
  br label %20, !dbg !44, !llvm.loop !60

49:                                               ; preds = %20
  call void @llvm.lifetime.end.p0(ptr %11), !dbg !62
  %50 = load i8, ptr %4, align 1, !dbg !63
  %51 = sext i8 %50 to i32, !dbg !63
  call void @sink(i32 noundef %51), !dbg !63
  %52 = load i32, ptr %3, align 4, !dbg !64, !tbaa !28
  call void @llvm.lifetime.end.p0(ptr %10), !dbg !64
  call void @llvm.lifetime.end.p0(ptr %9), !dbg !64
  call void @llvm.lifetime.end.p0(ptr %8), !dbg !64
  call void @llvm.lifetime.end.p0(ptr %7), !dbg !64
  call void @llvm.lifetime.end.p0(ptr %6), !dbg !64
  call void @llvm.lifetime.end.p0(ptr %5), !dbg !64
  ret i32 %52, !dbg !64
}

declare !dbg !65 void @sink(i32 noundef)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind
define dso_local i32 @main() #2 !dbg !68 {
  %1 = call i32 @f0(i32 noundef -84, i8 noundef signext 37), !dbg !71
  ret i32 0, !dbg !72
}

attributes #0 = { noinline nounwind "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind "no-trapping-math"="true" }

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
!17 = !{!18, !19, !20, !21, !22, !23, !24, !25, !26}
!18 = !DILocalVariable(name: "b", arg: 1, scope: !13, file: !3, line: 3, type: !8)
!19 = !DILocalVariable(name: "c", arg: 2, scope: !13, file: !3, line: 3, type: !16)
!20 = !DILocalVariable(name: "m", scope: !13, file: !3, line: 7, type: !8)
!21 = !DILocalVariable(name: "n", scope: !13, file: !3, line: 8, type: !8)
!22 = !DILocalVariable(name: "p", scope: !13, file: !3, line: 9, type: !8)
!23 = !DILocalVariable(name: "q", scope: !13, file: !3, line: 10, type: !8)
!24 = !DILocalVariable(name: "r", scope: !13, file: !3, line: 11, type: !8)
!25 = !DILocalVariable(name: "t", scope: !13, file: !3, line: 12, type: !8)
!26 = !DILocalVariable(name: "w", scope: !27, file: !3, line: 13, type: !8)
!27 = distinct !DILexicalBlock(scope: !13, file: !3, line: 13, column: 3)
!28 = !{!29, !29, i64 0}
!29 = !{!"int", !30, i64 0}
!30 = !{!"omnipotent char", !31, i64 0}
!31 = !{!"Simple C/C++ TBAA"}
!32 = !DILocation(line: 3, column: 1, scope: !13)
!33 = !DILocation(line: 4, column: 3, scope: !34)
!34 = distinct !DILexicalBlock(scope: !13, file: !3, line: 4, column: 3)
!35 = !DILocation(line: 5, column: 5, scope: !34)
!36 = !DILocation(line: 6, column: 3, scope: !13)
!37 = !DILocation(line: 7, column: 3, scope: !13)
!38 = !DILocation(line: 8, column: 3, scope: !13)
!39 = !DILocation(line: 9, column: 3, scope: !13)
!40 = !DILocation(line: 10, column: 3, scope: !13)
!41 = !DILocation(line: 11, column: 3, scope: !13)
!42 = !DILocation(line: 12, column: 3, scope: !13)
!43 = !DILocation(line: 13, column: 8, scope: !27)
!44 = !DILocation(line: 13, column: 3, scope: !45)
!45 = distinct !DILexicalBlock(scope: !27, file: !3, line: 13, column: 3)
!46 = !DILocation(line: 14, column: 5, scope: !47)
!47 = distinct !DILexicalBlock(scope: !45, file: !3, line: 13, column: 34)
!48 = !DILocation(line: 15, column: 5, scope: !49)
!49 = distinct !DILexicalBlock(scope: !47, file: !3, line: 15, column: 5)
!50 = !DILocation(line: 16, column: 7, scope: !51)
!51 = distinct !DILexicalBlock(scope: !49, file: !3, line: 15, column: 14)
!52 = !DILocation(line: 17, column: 7, scope: !51)
!53 = !DILocation(line: 18, column: 7, scope: !51)
!54 = !DILocation(line: 19, column: 7, scope: !51)
!55 = !DILocation(line: 20, column: 7, scope: !51)
!56 = !DILocation(line: 21, column: 7, scope: !51)
!57 = !DILocation(line: 22, column: 1, scope: !49)
!58 = !DILocation(line: 23, column: 1, scope: !45)
!59 = !DILocation(line: 13, column: 29, scope: !45)
!60 = distinct !{!60, !61}
!61 = !{!"llvm.loop.mustprogress"}
!62 = !DILocation(line: 23, column: 1, scope: !13)
!63 = !DILocation(line: 24, column: 3, scope: !13)
!64 = !DILocation(line: 25, column: 3, scope: !13)
!65 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !66, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!66 = !DISubroutineType(types: !67)
!67 = !{null, !8}
!68 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 27, type: !69, scopeLine: 27, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!69 = !DISubroutineType(types: !70)
!70 = !{!8}
!71 = !DILocation(line: 27, column: 18, scope: !68)
!72 = !DILocation(line: 27, column: 1, scope: !68)
