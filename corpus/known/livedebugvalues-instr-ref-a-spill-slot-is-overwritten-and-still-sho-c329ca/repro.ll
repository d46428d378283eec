; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i64 56, align 8, !dbg !0
@in1 = dso_local global i32 1, align 4, !dbg !5

; Function Attrs: nounwind
define dso_local i32 @f0() #0 !dbg !13 {
  %1 = alloca i64, align 8
  %2 = alloca i64, align 8
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !27
    #dbg_declare(ptr %1, !17, !DIExpression(), !27)
  %10 = load volatile i64, ptr @in0, align 8, !dbg !27, !tbaa !28
  store i64 %10, ptr %1, align 8, !dbg !27, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !32
    #dbg_declare(ptr %2, !18, !DIExpression(), !32)
  %11 = load volatile i64, ptr @in0, align 8, !dbg !32, !tbaa !28
  %12 = add nsw i64 %11, 1, !dbg !32
  store i64 %12, ptr %2, align 8, !dbg !32, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %3), !dbg !33
    #dbg_declare(ptr %3, !19, !DIExpression(), !33)
  %13 = load volatile i64, ptr @in0, align 8, !dbg !33, !tbaa !28
  %14 = add nsw i64 %13, 2, !dbg !33
  store i64 %14, ptr %3, align 8, !dbg !33, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %4), !dbg !34
    #dbg_declare(ptr %4, !20, !DIExpression(), !34)
  %15 = load volatile i64, ptr @in0, align 8, !dbg !34, !tbaa !28
  %16 = add nsw i64 %15, 3, !dbg !34
  store i64 %16, ptr %4, align 8, !dbg !34, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %5), !dbg !35
    #dbg_declare(ptr %5, !21, !DIExpression(), !35)
  %17 = load volatile i64, ptr @in0, align 8, !dbg !35, !tbaa !28
  %18 = add nsw i64 %17, 4, !dbg !35
  store i64 %18, ptr %5, align 8, !dbg !35, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %6), !dbg !36
    #dbg_declare(ptr %6, !22, !DIExpression(), !36)
  %19 = load volatile i64, ptr @in0, align 8, !dbg !36, !tbaa !28
  %20 = add nsw i64 %19, 5, !dbg !36
  store i64 %20, ptr %6, align 8, !dbg !36, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %7), !dbg !37
    #dbg_declare(ptr %7, !23, !DIExpression(), !37)
  %21 = load volatile i64, ptr @in0, align 8, !dbg !37, !tbaa !28
  %22 = add nsw i64 %21, 6, !dbg !37
  store i64 %22, ptr %7, align 8, !dbg !37, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %8), !dbg !38
    #dbg_declare(ptr %8, !24, !DIExpression(), !38)
  %23 = load volatile i64, ptr @in0, align 8, !dbg !38, !tbaa !28
  %24 = add nsw i64 %23, 7, !dbg !38
  store i64 %24, ptr %8, align 8, !dbg !38, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr %9), !dbg !39
    #dbg_declare(ptr %9, !25, !DIExpression(), !39)
  store i32 0, ptr %9, align 4, !dbg !39, !tbaa !40
  br label %25, !dbg !39

25:                                               ; preds = %59, %0
  %26 = load i32, ptr %9, align 4, !dbg !42, !tbaa !40
  %27 = icmp slt i32 %26, 6, !dbg !42
  br i1 %27, label %28, label %62, !dbg !42

28:                                               ; preds = %25
  %29 = load i64, ptr %8, align 8, !dbg !44, !tbaa !28
  call void @sinkl(i64 noundef %29), !dbg !44
  %30 = load i32, ptr %9, align 4, !dbg !46, !tbaa !40
  %31 = load volatile i32, ptr @in1, align 4, !dbg !46, !tbaa !40
  %32 = icmp ne i32 %30, %31, !dbg !46
  br i1 %32, label %33, label %58, !dbg !46

33:                                               ; preds = %28
  %34 = load i64, ptr %8, align 8, !dbg !48, !tbaa !28
  %35 = load i64, ptr %1, align 8, !dbg !48, !tbaa !28
  %36 = sub nsw i64 %35, %34, !dbg !48
  store i64 %36, ptr %1, align 8, !dbg !48, !tbaa !28
  %37 = load i64, ptr %1, align 8, !dbg !50, !tbaa !28
  %38 = load i64, ptr %2, align 8, !dbg !50, !tbaa !28
  %39 = add nsw i64 %38, %37, !dbg !50
  store i64 %39, ptr %2, align 8, !dbg !50, !tbaa !28
  %40 = load i64, ptr %2, align 8, !dbg !51, !tbaa !28
  %41 = load i64, ptr %3, align 8, !dbg !51, !tbaa !28
  %42 = sub nsw i64 %41, %40, !dbg !51
  store i64 %42, ptr %3, align 8, !dbg !51, !tbaa !28
  %43 = load i64, ptr %3, align 8, !dbg !52, !tbaa !28
  %44 = load i64, ptr %4, align 8, !dbg !52, !tbaa !28
  %45 = sub nsw i64 %44, %43, !dbg !52
  store i64 %45, ptr %4, align 8, !dbg !52, !tbaa !28
  %46 = load i64, ptr %4, align 8, !dbg !53, !tbaa !28
  %47 = load i64, ptr %5, align 8, !dbg !53, !tbaa !28
  %48 = xor i64 %47, %46, !dbg !53
  store i64 %48, ptr %5, align 8, !dbg !53, !tbaa !28
  %49 = load i64, ptr %5, align 8, !dbg !54, !tbaa !28
  %50 = load i64, ptr %6, align 8, !dbg !54, !tbaa !28
  %51 = add nsw i64 %50, %49, !dbg !54
  store i64 %51, ptr %6, align 8, !dbg !54, !tbaa !28
  %52 = load i64, ptr %6, align 8, !dbg !55, !tbaa !28
  %53 = load i64, ptr %7, align 8, !dbg !55, !tbaa !28
  %54 = sub nsw i64 %53, %52, !dbg !55
  store i64 %54, ptr %7, align 8, !dbg !55, !tbaa !28
  %55 = load i64, ptr %7, align 8, !dbg !56, !tbaa !28
  %56 = load i64, ptr %8, align 8, !dbg !56, !tbaa !28
  %57 = add nsw i64 %56, %55, !dbg !56
  store i64 %57, ptr %8, align 8, !dbg !56, !tbaa !28
  br label %58, !dbg !57

58:                                               ; preds = %33, %28
  br label %59, !dbg !58

59:                                               ; preds = %58
  %60 = load i32, ptr %9, align 4, !dbg !59, !tbaa !40
  %61 = add nsw i32 %60, 1, !dbg !59
  store i32 %61, ptr %9, align 4, !dbg !59, !tbaa !40
  br label %25, !dbg !42, !llvm.loop !60

62:                                               ; preds = %25
  call void @llvm.lifetime.end.p0(ptr %9), !dbg !62
  %63 = load i64, ptr %4, align 8, !dbg !63, !tbaa !28
  %64 = icmp sle i64 %63, -2, !dbg !63
  %65 = zext i1 %64 to i32, !dbg !63
  call void @sink(i32 noundef %65), !dbg !63
  %66 = load i64, ptr %8, align 8, !dbg !64, !tbaa !28
  %67 = ashr i64 %66, 5, !dbg !64
  %68 = trunc i64 %67 to i32, !dbg !64
  call void @llvm.lifetime.end.p0(ptr %8), !dbg !64
  call void @llvm.lifetime.end.p0(ptr %7), !dbg !64
  call void @llvm.lifetime.end.p0(ptr %6), !dbg !64
  call void @llvm.lifetime.end.p0(ptr %5), !dbg !64
  call void @llvm.lifetime.end.p0(ptr %4), !dbg !64
  call void @llvm.lifetime.end.p0(ptr %3), !dbg !64
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !64
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !64
  ret i32 %68, !dbg !64
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !65 void @sinkl(i64 noundef)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare !dbg !68 void @sink(i32 noundef)

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !71 {
  %1 = call i32 @f0(), !dbg !72
  ret i32 0, !dbg !73
}

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!11, !12}
!llvm.dbg.cu = !{!2}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !9, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "in1", scope: !2, file: !3, line: 3, type: !7, isLocal: false, isDefinition: true)
!7 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !10)
!10 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!11 = !{i32 7, !"Dwarf Version", i32 5}
!12 = !{i32 2, !"Debug Info Version", i32 3}
!13 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 4, type: !14, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !16)
!14 = !DISubroutineType(types: !15)
!15 = !{!8}
!16 = !{!17, !18, !19, !20, !21, !22, !23, !24, !25}
!17 = !DILocalVariable(name: "e", scope: !13, file: !3, line: 5, type: !10)
!18 = !DILocalVariable(name: "h", scope: !13, file: !3, line: 6, type: !10)
!19 = !DILocalVariable(name: "i", scope: !13, file: !3, line: 7, type: !10)
!20 = !DILocalVariable(name: "j", scope: !13, file: !3, line: 8, type: !10)
!21 = !DILocalVariable(name: "k", scope: !13, file: !3, line: 9, type: !10)
!22 = !DILocalVariable(name: "m", scope: !13, file: !3, line: 10, type: !10)
!23 = !DILocalVariable(name: "n", scope: !13, file: !3, line: 11, type: !10)
!24 = !DILocalVariable(name: "p", scope: !13, file: !3, line: 12, type: !10)
!25 = !DILocalVariable(name: "q", scope: !26, file: !3, line: 13, type: !8)
!26 = distinct !DILexicalBlock(scope: !13, file: !3, line: 13, column: 3)
!27 = !DILocation(line: 5, column: 3, scope: !13)
!28 = !{!29, !29, i64 0}
!29 = !{!"long long", !30, i64 0}
!30 = !{!"omnipotent char", !31, i64 0}
!31 = !{!"Simple C/C++ TBAA"}
!32 = !DILocation(line: 6, column: 3, scope: !13)
!33 = !DILocation(line: 7, column: 3, scope: !13)
!34 = !DILocation(line: 8, column: 3, scope: !13)
!35 = !DILocation(line: 9, column: 3, scope: !13)
!36 = !DILocation(line: 10, column: 3, scope: !13)
!37 = !DILocation(line: 11, column: 3, scope: !13)
!38 = !DILocation(line: 12, column: 3, scope: !13)
!39 = !DILocation(line: 13, column: 8, scope: !26)
!40 = !{!41, !41, i64 0}
!41 = !{!"int", !30, i64 0}
!42 = !DILocation(line: 13, column: 3, scope: !43)
!43 = distinct !DILexicalBlock(scope: !26, file: !3, line: 13, column: 3)
!44 = !DILocation(line: 14, column: 5, scope: !45)
!45 = distinct !DILexicalBlock(scope: !43, file: !3, line: 13, column: 31)
!46 = !DILocation(line: 15, column: 5, scope: !47)
!47 = distinct !DILexicalBlock(scope: !45, file: !3, line: 15, column: 5)
!48 = !DILocation(line: 16, column: 7, scope: !49)
!49 = distinct !DILexicalBlock(scope: !47, file: !3, line: 15, column: 19)
!50 = !DILocation(line: 17, column: 7, scope: !49)
!51 = !DILocation(line: 18, column: 7, scope: !49)
!52 = !DILocation(line: 19, column: 7, scope: !49)
!53 = !DILocation(line: 20, column: 7, scope: !49)
!54 = !DILocation(line: 21, column: 7, scope: !49)
!55 = !DILocation(line: 22, column: 7, scope: !49)
!56 = !DILocation(line: 23, column: 7, scope: !49)
!57 = !DILocation(line: 24, column: 1, scope: !47)
!58 = !DILocation(line: 25, column: 1, scope: !43)
!59 = !DILocation(line: 13, column: 26, scope: !43)
!60 = distinct !{!60, !61}
!61 = !{!"llvm.loop.mustprogress"}
!62 = !DILocation(line: 25, column: 1, scope: !13)
!63 = !DILocation(line: 26, column: 3, scope: !13)
!64 = !DILocation(line: 27, column: 3, scope: !13)
!65 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 1, type: !66, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!66 = !DISubroutineType(types: !67)
!67 = !{null, !10}
!68 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !69, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!69 = !DISubroutineType(types: !70)
!70 = !{null, !8}
!71 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 29, type: !14, scopeLine: 29, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!72 = !DILocation(line: 29, column: 18, scope: !71)
!73 = !DILocation(line: 29, column: 1, scope: !71)
