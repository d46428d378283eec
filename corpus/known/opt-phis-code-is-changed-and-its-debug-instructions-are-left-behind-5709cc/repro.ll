; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 3, align 4, !dbg !0
@in1 = dso_local global i64 -7, align 8, !dbg !5
@in2 = dso_local global i64 -5, align 8, !dbg !9

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !15 {
  %1 = alloca i64, align 8
  %2 = alloca i64, align 8
  %3 = alloca i32, align 4
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !28
    #dbg_declare(ptr %1, !19, !DIExpression(), !28)
  store i64 -6, ptr %1, align 8, !dbg !28, !tbaa !29
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !33
    #dbg_declare(ptr %2, !20, !DIExpression(), !33)
  %9 = load volatile i64, ptr @in2, align 8, !dbg !33, !tbaa !29
  store i64 %9, ptr %2, align 8, !dbg !33, !tbaa !29
  call void @llvm.lifetime.start.p0(ptr %3), !dbg !34
    #dbg_declare(ptr %3, !21, !DIExpression(), !34)
  store i32 -7, ptr %3, align 4, !dbg !34, !tbaa !35
  call void @llvm.lifetime.start.p0(ptr %4), !dbg !37
    #dbg_declare(ptr %4, !22, !DIExpression(), !37)
  store i64 -3, ptr %4, align 8, !dbg !37, !tbaa !29
  call void @llvm.lifetime.start.p0(ptr %5), !dbg !38
    #dbg_declare(ptr %5, !23, !DIExpression(), !38)
  %10 = load volatile i64, ptr @in1, align 8, !dbg !38, !tbaa !29
  store i64 %10, ptr %5, align 8, !dbg !38, !tbaa !29
  call void @llvm.lifetime.start.p0(ptr %6), !dbg !39
    #dbg_declare(ptr %6, !24, !DIExpression(), !39)
  store i64 9, ptr %6, align 8, !dbg !39, !tbaa !29
  call void @llvm.lifetime.start.p0(ptr %7), !dbg !40
    #dbg_declare(ptr %7, !25, !DIExpression(), !40)
  store i32 3, ptr %7, align 4, !dbg !40, !tbaa !35
  call void @llvm.lifetime.start.p0(ptr %8), !dbg !41
    #dbg_declare(ptr %8, !26, !DIExpression(), !41)
  store i32 0, ptr %8, align 4, !dbg !41, !tbaa !35
  br label %11, !dbg !41

11:                                               ; preds = %43, %0
  %12 = load i32, ptr %8, align 4, !dbg !42, !tbaa !35
  %13 = icmp slt i32 %12, 3, !dbg !42
  br i1 %13, label %14, label %46, !dbg !42

14:                                               ; preds = %11
  %15 = load i32, ptr %7, align 4, !dbg !44, !tbaa !35
  %16 = sext i32 %15 to i64, !dbg !44
  call void @sinkl(i64 noundef %16), !dbg !44
  %17 = load volatile i32, ptr @in0, align 4, !dbg !46, !tbaa !35
  %18 = icmp ne i32 %17, 0, !dbg !46
  br i1 %18, label %19, label %42, !dbg !46

19:                                               ; preds = %14
  %20 = load i64, ptr %1, align 8, !dbg !48, !tbaa !29
  %21 = xor i64 %20, 3, !dbg !48
  store i64 %21, ptr %1, align 8, !dbg !48, !tbaa !29
  %22 = load i64, ptr %1, align 8, !dbg !50, !tbaa !29
  %23 = load i64, ptr %2, align 8, !dbg !50, !tbaa !29
  %24 = xor i64 %23, %22, !dbg !50
  store i64 %24, ptr %2, align 8, !dbg !50, !tbaa !29
  %25 = load i64, ptr %2, align 8, !dbg !51, !tbaa !29
  %26 = load i32, ptr %3, align 4, !dbg !51, !tbaa !35
  %27 = sext i32 %26 to i64, !dbg !51
  %28 = sub nsw i64 %27, %25, !dbg !51
  %29 = trunc i64 %28 to i32, !dbg !51
  store i32 %29, ptr %3, align 4, !dbg !51, !tbaa !35
  %30 = load i32, ptr %3, align 4, !dbg !52, !tbaa !35
  %31 = sext i32 %30 to i64, !dbg !52
  %32 = load i64, ptr %4, align 8, !dbg !52, !tbaa !29
  %33 = add nsw i64 %32, %31, !dbg !52
  store i64 %33, ptr %4, align 8, !dbg !52, !tbaa !29
  %34 = load i64, ptr %4, align 8, !dbg !53, !tbaa !29
  %35 = load i64, ptr %5, align 8, !dbg !53, !tbaa !29
  %36 = sub nsw i64 %35, %34, !dbg !53
  store i64 %36, ptr %5, align 8, !dbg !53, !tbaa !29
  %37 = load i64, ptr %5, align 8, !dbg !54, !tbaa !29
  %38 = load i64, ptr %6, align 8, !dbg !54, !tbaa !29
  %39 = add nsw i64 %38, %37, !dbg !54
  store i64 %39, ptr %6, align 8, !dbg !54, !tbaa !29
  %40 = load i64, ptr %6, align 8, !dbg !55, !tbaa !29
  %41 = trunc i64 %40 to i32, !dbg !55
  store i32 %41, ptr %7, align 4, !dbg !55, !tbaa !35
  br label %42, !dbg !56

42:                                               ; preds = %19, %14
  br label %43, !dbg !57

43:                                               ; preds = %42
  %44 = load i32, ptr %8, align 4, !dbg !58, !tbaa !35
  %45 = add nsw i32 %44, 1, !dbg !58
  store i32 %45, ptr %8, align 4, !dbg !58, !tbaa !35
  br label %11, !dbg !42, !llvm.loop !59

46:                                               ; preds = %11
  call void @llvm.lifetime.end.p0(ptr %8), !dbg !61
  %47 = load i32, ptr %7, align 4, !dbg !62, !tbaa !35
  call void @sink(i32 noundef %47), !dbg !62
  call void @llvm.lifetime.end.p0(ptr %7), !dbg !63
  call void @llvm.lifetime.end.p0(ptr %6), !dbg !63
  call void @llvm.lifetime.end.p0(ptr %5), !dbg !63
  call void @llvm.lifetime.end.p0(ptr %4), !dbg !63
  call void @llvm.lifetime.end.p0(ptr %3), !dbg !63
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !63
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !63
  ret i32 0, !dbg !63
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !64 void @sinkl(i64 noundef)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare !dbg !67 void @sink(i32 noundef)

attributes #0 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!13, !14}
!llvm.dbg.cu = !{!2}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !11, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = !{!0, !5, !9}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "in1", scope: !2, file: !3, line: 3, type: !7, isLocal: false, isDefinition: true)
!7 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !8)
!8 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!9 = !DIGlobalVariableExpression(var: !10, expr: !DIExpression())
!10 = distinct !DIGlobalVariable(name: "in2", scope: !2, file: !3, line: 3, type: !7, isLocal: false, isDefinition: true)
!11 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !12)
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !{i32 7, !"Dwarf Version", i32 5}
!14 = !{i32 2, !"Debug Info Version", i32 3}
!15 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 4, type: !16, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !18)
!16 = !DISubroutineType(types: !17)
!17 = !{!12}
!18 = !{!19, !20, !21, !22, !23, !24, !25, !26}
!19 = !DILocalVariable(name: "t", scope: !15, file: !3, line: 5, type: !8)
!20 = !DILocalVariable(name: "u", scope: !15, file: !3, line: 6, type: !8)
!21 = !DILocalVariable(name: "w", scope: !15, file: !3, line: 7, type: !12)
!22 = !DILocalVariable(name: "x", scope: !15, file: !3, line: 8, type: !8)
!23 = !DILocalVariable(name: "y", scope: !15, file: !3, line: 9, type: !8)
!24 = !DILocalVariable(name: "z", scope: !15, file: !3, line: 10, type: !8)
!25 = !DILocalVariable(name: "a1", scope: !15, file: !3, line: 11, type: !12)
!26 = !DILocalVariable(name: "b1", scope: !27, file: !3, line: 12, type: !12)
!27 = distinct !DILexicalBlock(scope: !15, file: !3, line: 12, column: 3)
!28 = !DILocation(line: 5, column: 3, scope: !15)
!29 = !{!30, !30, i64 0}
!30 = !{!"long long", !31, i64 0}
!31 = !{!"omnipotent char", !32, i64 0}
!32 = !{!"Simple C/C++ TBAA"}
!33 = !DILocation(line: 6, column: 3, scope: !15)
!34 = !DILocation(line: 7, column: 3, scope: !15)
!35 = !{!36, !36, i64 0}
!36 = !{!"int", !31, i64 0}
!37 = !DILocation(line: 8, column: 3, scope: !15)
!38 = !DILocation(line: 9, column: 3, scope: !15)
!39 = !DILocation(line: 10, column: 3, scope: !15)
!40 = !DILocation(line: 11, column: 3, scope: !15)
!41 = !DILocation(line: 12, column: 8, scope: !27)
!42 = !DILocation(line: 12, column: 3, scope: !43)
!43 = distinct !DILexicalBlock(scope: !27, file: !3, line: 12, column: 3)
!44 = !DILocation(line: 13, column: 5, scope: !45)
!45 = distinct !DILexicalBlock(scope: !43, file: !3, line: 12, column: 34)
!46 = !DILocation(line: 14, column: 5, scope: !47)
!47 = distinct !DILexicalBlock(scope: !45, file: !3, line: 14, column: 5)
!48 = !DILocation(line: 15, column: 7, scope: !49)
!49 = distinct !DILexicalBlock(scope: !47, file: !3, line: 14, column: 14)
!50 = !DILocation(line: 16, column: 7, scope: !49)
!51 = !DILocation(line: 17, column: 7, scope: !49)
!52 = !DILocation(line: 18, column: 7, scope: !49)
!53 = !DILocation(line: 19, column: 7, scope: !49)
!54 = !DILocation(line: 20, column: 7, scope: !49)
!55 = !DILocation(line: 21, column: 7, scope: !49)
!56 = !DILocation(line: 22, column: 1, scope: !47)
!57 = !DILocation(line: 23, column: 1, scope: !43)
!58 = !DILocation(line: 12, column: 28, scope: !43)
!59 = distinct !{!59, !60}
!60 = !{!"llvm.loop.mustprogress"}
!61 = !DILocation(line: 23, column: 1, scope: !15)
!62 = !DILocation(line: 24, column: 3, scope: !15)
!63 = !DILocation(line: 25, column: 1, scope: !15)
!64 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 1, type: !65, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!65 = !DISubroutineType(types: !66)
!66 = !{null, !8}
!67 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !68, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!68 = !DISubroutineType(types: !69)
!69 = !{null, !12}
