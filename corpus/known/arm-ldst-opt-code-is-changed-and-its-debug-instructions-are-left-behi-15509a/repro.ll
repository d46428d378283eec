; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 4, align 4, !dbg !0
@in1 = dso_local global i32 7, align 4, !dbg !5

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !11 {
  %1 = alloca i64, align 8
  %2 = alloca i64, align 8
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !23
    #dbg_declare(ptr %1, !15, !DIExpression(), !23)
  store i64 5, ptr %1, align 8, !dbg !23, !tbaa !24
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !28
    #dbg_declare(ptr %2, !17, !DIExpression(), !28)
  store i64 6, ptr %2, align 8, !dbg !28, !tbaa !24
  call void @llvm.lifetime.start.p0(ptr %3), !dbg !29
    #dbg_declare(ptr %3, !18, !DIExpression(), !29)
  %7 = load volatile i32, ptr @in1, align 4, !dbg !29, !tbaa !30
  %8 = sext i32 %7 to i64, !dbg !29
  store i64 %8, ptr %3, align 8, !dbg !29, !tbaa !24
  call void @llvm.lifetime.start.p0(ptr %4), !dbg !32
    #dbg_declare(ptr %4, !19, !DIExpression(), !32)
  %9 = load volatile i32, ptr @in0, align 4, !dbg !32, !tbaa !30
  %10 = sext i32 %9 to i64, !dbg !32
  store i64 %10, ptr %4, align 8, !dbg !32, !tbaa !24
  call void @llvm.lifetime.start.p0(ptr %5), !dbg !33
    #dbg_declare(ptr %5, !20, !DIExpression(), !33)
  store i64 9, ptr %5, align 8, !dbg !33, !tbaa !24
  call void @llvm.lifetime.start.p0(ptr %6), !dbg !34
    #dbg_declare(ptr %6, !21, !DIExpression(), !34)
  store i32 0, ptr %6, align 4, !dbg !34, !tbaa !30
  br label %11, !dbg !34

11:                                               ; preds = %31, %0
  %12 = load i32, ptr %6, align 4, !dbg !35, !tbaa !30
  %13 = load volatile i32, ptr @in0, align 4, !dbg !35, !tbaa !30
  %14 = icmp slt i32 %12, %13, !dbg !35
  br i1 %14, label %15, label %34, !dbg !35

15:                                               ; preds = %11
  %16 = load i64, ptr %5, align 8, !dbg !37, !tbaa !24
  call void @sinkl(i64 noundef %16), !dbg !37
  %17 = load i64, ptr %1, align 8, !dbg !39, !tbaa !24
  %18 = add i64 %17, 4, !dbg !39
  store i64 %18, ptr %1, align 8, !dbg !39, !tbaa !24
  %19 = load i64, ptr %1, align 8, !dbg !40, !tbaa !24
  %20 = load i64, ptr %2, align 8, !dbg !40, !tbaa !24
  %21 = xor i64 %20, %19, !dbg !40
  store i64 %21, ptr %2, align 8, !dbg !40, !tbaa !24
  %22 = load i64, ptr %2, align 8, !dbg !41, !tbaa !24
  %23 = load i64, ptr %3, align 8, !dbg !41, !tbaa !24
  %24 = xor i64 %23, %22, !dbg !41
  store i64 %24, ptr %3, align 8, !dbg !41, !tbaa !24
  %25 = load i64, ptr %3, align 8, !dbg !42, !tbaa !24
  %26 = load i64, ptr %4, align 8, !dbg !42, !tbaa !24
  %27 = add i64 %26, %25, !dbg !42
  store i64 %27, ptr %4, align 8, !dbg !42, !tbaa !24
  %28 = load i64, ptr %4, align 8, !dbg !43, !tbaa !24
  %29 = load i64, ptr %5, align 8, !dbg !43, !tbaa !24
  %30 = sub i64 %29, %28, !dbg !43
  store i64 %30, ptr %5, align 8, !dbg !43, !tbaa !24
  br label %31, !dbg !44

31:                                               ; preds = %15
  %32 = load i32, ptr %6, align 4, !dbg !45, !tbaa !30
  %33 = add nsw i32 %32, 1, !dbg !45
  store i32 %33, ptr %6, align 4, !dbg !45, !tbaa !30
  br label %11, !dbg !35, !llvm.loop !46

34:                                               ; preds = %11
  call void @llvm.lifetime.end.p0(ptr %6), !dbg !48
  call void @llvm.lifetime.end.p0(ptr %5), !dbg !49
  call void @llvm.lifetime.end.p0(ptr %4), !dbg !49
  call void @llvm.lifetime.end.p0(ptr %3), !dbg !49
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !49
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !49
  ret i32 0, !dbg !49
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !50 void @sinkl(i64 noundef)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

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
!11 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !12, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !14)
!12 = !DISubroutineType(types: !13)
!13 = !{!8}
!14 = !{!15, !17, !18, !19, !20, !21}
!15 = !DILocalVariable(name: "e", scope: !11, file: !3, line: 4, type: !16)
!16 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!17 = !DILocalVariable(name: "h", scope: !11, file: !3, line: 5, type: !16)
!18 = !DILocalVariable(name: "i", scope: !11, file: !3, line: 6, type: !16)
!19 = !DILocalVariable(name: "j", scope: !11, file: !3, line: 7, type: !16)
!20 = !DILocalVariable(name: "k", scope: !11, file: !3, line: 8, type: !16)
!21 = !DILocalVariable(name: "n", scope: !22, file: !3, line: 9, type: !8)
!22 = distinct !DILexicalBlock(scope: !11, file: !3, line: 9, column: 3)
!23 = !DILocation(line: 4, column: 3, scope: !11)
!24 = !{!25, !25, i64 0}
!25 = !{!"long long", !26, i64 0}
!26 = !{!"omnipotent char", !27, i64 0}
!27 = !{!"Simple C/C++ TBAA"}
!28 = !DILocation(line: 5, column: 3, scope: !11)
!29 = !DILocation(line: 6, column: 3, scope: !11)
!30 = !{!31, !31, i64 0}
!31 = !{!"int", !26, i64 0}
!32 = !DILocation(line: 7, column: 3, scope: !11)
!33 = !DILocation(line: 8, column: 3, scope: !11)
!34 = !DILocation(line: 9, column: 8, scope: !22)
!35 = !DILocation(line: 9, column: 3, scope: !36)
!36 = distinct !DILexicalBlock(scope: !22, file: !3, line: 9, column: 3)
!37 = !DILocation(line: 10, column: 5, scope: !38)
!38 = distinct !DILexicalBlock(scope: !36, file: !3, line: 9, column: 33)
!39 = !DILocation(line: 11, column: 5, scope: !38)
!40 = !DILocation(line: 12, column: 5, scope: !38)
!41 = !DILocation(line: 13, column: 5, scope: !38)
!42 = !DILocation(line: 14, column: 5, scope: !38)
!43 = !DILocation(line: 15, column: 5, scope: !38)
!44 = !DILocation(line: 16, column: 1, scope: !36)
!45 = !DILocation(line: 9, column: 28, scope: !36)
!46 = distinct !{!46, !47}
!47 = !{!"llvm.loop.mustprogress"}
!48 = !DILocation(line: 16, column: 1, scope: !11)
!49 = !DILocation(line: 17, column: 1, scope: !11)
!50 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 1, type: !51, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!51 = !DISubroutineType(types: !52)
!52 = !{null, !53}
!53 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
