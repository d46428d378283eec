; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i64 56, align 8, !dbg !0
@in1 = dso_local global i32 1, align 4, !dbg !5

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !13 {
  %1 = alloca i64, align 8
  %2 = alloca i64, align 8
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !24
    #dbg_declare(ptr %1, !17, !DIExpression(), !24)
  %7 = load volatile i64, ptr @in0, align 8, !dbg !24, !tbaa !25
  %8 = add nsw i64 %7, 1, !dbg !24
  store i64 %8, ptr %1, align 8, !dbg !24, !tbaa !25
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !29
    #dbg_declare(ptr %2, !18, !DIExpression(), !29)
  %9 = load volatile i64, ptr @in0, align 8, !dbg !29, !tbaa !25
  %10 = add nsw i64 %9, 2, !dbg !29
  store i64 %10, ptr %2, align 8, !dbg !29, !tbaa !25
  call void @llvm.lifetime.start.p0(ptr %3), !dbg !30
    #dbg_declare(ptr %3, !19, !DIExpression(), !30)
  %11 = load volatile i64, ptr @in0, align 8, !dbg !30, !tbaa !25
  %12 = add nsw i64 %11, 3, !dbg !30
  store i64 %12, ptr %3, align 8, !dbg !30, !tbaa !25
  call void @llvm.lifetime.start.p0(ptr %4), !dbg !31
    #dbg_declare(ptr %4, !20, !DIExpression(), !31)
  %13 = load volatile i64, ptr @in0, align 8, !dbg !31, !tbaa !25
  %14 = add nsw i64 %13, 6, !dbg !31
  store i64 %14, ptr %4, align 8, !dbg !31, !tbaa !25
  call void @llvm.lifetime.start.p0(ptr %5), !dbg !32
    #dbg_declare(ptr %5, !21, !DIExpression(), !32)
  %15 = load volatile i64, ptr @in0, align 8, !dbg !32, !tbaa !25
  %16 = add nsw i64 %15, 7, !dbg !32
  store i64 %16, ptr %5, align 8, !dbg !32, !tbaa !25
  call void @llvm.lifetime.start.p0(ptr %6), !dbg !33
    #dbg_declare(ptr %6, !22, !DIExpression(), !33)
  store i32 0, ptr %6, align 4, !dbg !33, !tbaa !34
  br label %17, !dbg !33

17:                                               ; preds = %37, %0
  %18 = load i32, ptr %6, align 4, !dbg !36, !tbaa !34
  %19 = icmp slt i32 %18, 6, !dbg !36
  br i1 %19, label %20, label %40, !dbg !36

20:                                               ; preds = %17
  %21 = load i64, ptr %5, align 8, !dbg !38, !tbaa !25
  call void @sinkl(i64 noundef %21), !dbg !38
  %22 = load volatile i32, ptr @in1, align 4, !dbg !40, !tbaa !34
  %23 = icmp ne i32 %22, 0, !dbg !40
  br i1 %23, label %24, label %36, !dbg !40

24:                                               ; preds = %20
  %25 = load i64, ptr %1, align 8, !dbg !42, !tbaa !25
  %26 = load i64, ptr %2, align 8, !dbg !42, !tbaa !25
  %27 = sub nsw i64 %26, %25, !dbg !42
  store i64 %27, ptr %2, align 8, !dbg !42, !tbaa !25
  %28 = load i64, ptr %2, align 8, !dbg !44, !tbaa !25
  %29 = load i64, ptr %3, align 8, !dbg !44, !tbaa !25
  %30 = sub nsw i64 %29, %28, !dbg !44
  store i64 %30, ptr %3, align 8, !dbg !44, !tbaa !25
  %31 = load i64, ptr %4, align 8, !dbg !45, !tbaa !25
  %32 = sub nsw i64 %31, 71, !dbg !45
  store i64 %32, ptr %4, align 8, !dbg !45, !tbaa !25
  %33 = load i64, ptr %4, align 8, !dbg !46, !tbaa !25
  %34 = load i64, ptr %5, align 8, !dbg !46, !tbaa !25
  %35 = add nsw i64 %34, %33, !dbg !46
  store i64 %35, ptr %5, align 8, !dbg !46, !tbaa !25
  br label %36, !dbg !47

36:                                               ; preds = %24, %20
  br label %37, !dbg !48

37:                                               ; preds = %36
  %38 = load i32, ptr %6, align 4, !dbg !49, !tbaa !34
  %39 = add nsw i32 %38, 1, !dbg !49
  store i32 %39, ptr %6, align 4, !dbg !49, !tbaa !34
  br label %17, !dbg !36, !llvm.loop !50

40:                                               ; preds = %17
  call void @llvm.lifetime.end.p0(ptr %6), !dbg !52
  %41 = load i64, ptr %3, align 8, !dbg !53, !tbaa !25
  %42 = icmp sle i64 %41, -2, !dbg !53
  %43 = zext i1 %42 to i32, !dbg !53
  call void @sink(i32 noundef %43), !dbg !53
  call void @llvm.lifetime.end.p0(ptr %5), !dbg !54
  call void @llvm.lifetime.end.p0(ptr %4), !dbg !54
  call void @llvm.lifetime.end.p0(ptr %3), !dbg !54
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !54
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !54
  ret i32 0, !dbg !54
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !55 void @sinkl(i64 noundef)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare !dbg !58 void @sink(i32 noundef)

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
!13 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 4, type: !14, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !16)
!14 = !DISubroutineType(types: !15)
!15 = !{!8}
!16 = !{!17, !18, !19, !20, !21, !22}
!17 = !DILocalVariable(name: "h", scope: !13, file: !3, line: 5, type: !10)
!18 = !DILocalVariable(name: "i", scope: !13, file: !3, line: 6, type: !10)
!19 = !DILocalVariable(name: "j", scope: !13, file: !3, line: 7, type: !10)
!20 = !DILocalVariable(name: "n", scope: !13, file: !3, line: 8, type: !10)
!21 = !DILocalVariable(name: "p", scope: !13, file: !3, line: 9, type: !10)
!22 = !DILocalVariable(name: "q", scope: !23, file: !3, line: 10, type: !8)
!23 = distinct !DILexicalBlock(scope: !13, file: !3, line: 10, column: 3)
!24 = !DILocation(line: 5, column: 3, scope: !13)
!25 = !{!26, !26, i64 0}
!26 = !{!"long long", !27, i64 0}
!27 = !{!"omnipotent char", !28, i64 0}
!28 = !{!"Simple C/C++ TBAA"}
!29 = !DILocation(line: 6, column: 3, scope: !13)
!30 = !DILocation(line: 7, column: 3, scope: !13)
!31 = !DILocation(line: 8, column: 3, scope: !13)
!32 = !DILocation(line: 9, column: 3, scope: !13)
!33 = !DILocation(line: 10, column: 8, scope: !23)
!34 = !{!35, !35, i64 0}
!35 = !{!"int", !27, i64 0}
!36 = !DILocation(line: 10, column: 3, scope: !37)
!37 = distinct !DILexicalBlock(scope: !23, file: !3, line: 10, column: 3)
!38 = !DILocation(line: 11, column: 5, scope: !39)
!39 = distinct !DILexicalBlock(scope: !37, file: !3, line: 10, column: 31)
!40 = !DILocation(line: 12, column: 5, scope: !41)
!41 = distinct !DILexicalBlock(scope: !39, file: !3, line: 12, column: 5)
!42 = !DILocation(line: 13, column: 7, scope: !43)
!43 = distinct !DILexicalBlock(scope: !41, file: !3, line: 12, column: 14)
!44 = !DILocation(line: 14, column: 7, scope: !43)
!45 = !DILocation(line: 15, column: 7, scope: !43)
!46 = !DILocation(line: 16, column: 7, scope: !43)
!47 = !DILocation(line: 17, column: 1, scope: !41)
!48 = !DILocation(line: 18, column: 1, scope: !37)
!49 = !DILocation(line: 10, column: 26, scope: !37)
!50 = distinct !{!50, !51}
!51 = !{!"llvm.loop.mustprogress"}
!52 = !DILocation(line: 18, column: 1, scope: !13)
!53 = !DILocation(line: 19, column: 3, scope: !13)
!54 = !DILocation(line: 20, column: 1, scope: !13)
!55 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 1, type: !56, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!56 = !DISubroutineType(types: !57)
!57 = !{null, !10}
!58 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !59, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!59 = !DISubroutineType(types: !60)
!60 = !{null, !8}
