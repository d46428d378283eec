; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 0, align 4, !dbg !0

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !19
    #dbg_declare(ptr %1, !13, !DIExpression(), !19)
  store i32 0, ptr %1, align 4, !dbg !19, !tbaa !20
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !24
    #dbg_declare(ptr %2, !14, !DIExpression(), !24)
  store i32 0, ptr %2, align 4, !dbg !24, !tbaa !20
  call void @llvm.lifetime.start.p0(ptr %3), !dbg !25
    #dbg_declare(ptr %3, !15, !DIExpression(), !25)
  %6 = load volatile i32, ptr @in0, align 4, !dbg !25, !tbaa !20
  store i32 %6, ptr %3, align 4, !dbg !25, !tbaa !20
  call void @llvm.lifetime.start.p0(ptr %4), !dbg !26
    #dbg_declare(ptr %4, !16, !DIExpression(), !26)
  %7 = load volatile i32, ptr @in0, align 4, !dbg !26, !tbaa !20
  %8 = add nsw i32 %7, 3, !dbg !26
  store i32 %8, ptr %4, align 4, !dbg !26, !tbaa !20
  call void @llvm.lifetime.start.p0(ptr %5), !dbg !27
    #dbg_declare(ptr %5, !17, !DIExpression(), !27)
  store i32 0, ptr %5, align 4, !dbg !27, !tbaa !20
  br label %9, !dbg !27

9:                                                ; preds = %18, %0
  %10 = load i32, ptr %5, align 4, !dbg !28, !tbaa !20
  %11 = icmp ne i32 %10, 5, !dbg !28
  br i1 %11, label %12, label %21, !dbg !28

12:                                               ; preds = %9
  %13 = load i32, ptr %2, align 4, !dbg !30, !tbaa !20
  store i32 %13, ptr %1, align 4, !dbg !30, !tbaa !20
  %14 = load i32, ptr %3, align 4, !dbg !32, !tbaa !20
  store i32 %14, ptr %2, align 4, !dbg !32, !tbaa !20
  %15 = load i32, ptr %4, align 4, !dbg !33, !tbaa !20
  store i32 %15, ptr %3, align 4, !dbg !33, !tbaa !20
  %16 = load i32, ptr %1, align 4, !dbg !34, !tbaa !20
  store i32 %16, ptr %4, align 4, !dbg !34, !tbaa !20
  %17 = load i32, ptr %2, align 4, !dbg !35, !tbaa !20
  call void @sink(i32 noundef %17), !dbg !35
  br label %18, !dbg !36

18:                                               ; preds = %12
  %19 = load i32, ptr %5, align 4, !dbg !37, !tbaa !20
  %20 = add nsw i32 %19, 1, !dbg !37
  store i32 %20, ptr %5, align 4, !dbg !37, !tbaa !20
  br label %9, !dbg !28, !llvm.loop !38

21:                                               ; preds = %9
  call void @llvm.lifetime.end.p0(ptr %5), !dbg !40
  call void @llvm.lifetime.end.p0(ptr %4), !dbg !41
  call void @llvm.lifetime.end.p0(ptr %3), !dbg !41
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !41
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !41
  ret i32 0, !dbg !41
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !42 void @sink(i32 noundef)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind "no-trapping-math"="true" }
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
!9 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !10, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !12)
!10 = !DISubroutineType(types: !11)
!11 = !{!6}
!12 = !{!13, !14, !15, !16, !17}
!13 = !DILocalVariable(name: "t", scope: !9, file: !3, line: 4, type: !6)
!14 = !DILocalVariable(name: "u", scope: !9, file: !3, line: 5, type: !6)
!15 = !DILocalVariable(name: "w", scope: !9, file: !3, line: 6, type: !6)
!16 = !DILocalVariable(name: "x", scope: !9, file: !3, line: 7, type: !6)
!17 = !DILocalVariable(name: "y", scope: !18, file: !3, line: 8, type: !6)
!18 = distinct !DILexicalBlock(scope: !9, file: !3, line: 8, column: 3)
!19 = !DILocation(line: 4, column: 3, scope: !9)
!20 = !{!21, !21, i64 0}
!21 = !{!"int", !22, i64 0}
!22 = !{!"omnipotent char", !23, i64 0}
!23 = !{!"Simple C/C++ TBAA"}
!24 = !DILocation(line: 5, column: 3, scope: !9)
!25 = !DILocation(line: 6, column: 3, scope: !9)
!26 = !DILocation(line: 7, column: 3, scope: !9)
!27 = !DILocation(line: 8, column: 8, scope: !18)
!28 = !DILocation(line: 8, column: 3, scope: !29)
!29 = distinct !DILexicalBlock(scope: !18, file: !3, line: 8, column: 3)
!30 = !DILocation(line: 9, column: 5, scope: !31)
!31 = distinct !DILexicalBlock(scope: !29, file: !3, line: 8, column: 32)
!32 = !DILocation(line: 10, column: 5, scope: !31)
!33 = !DILocation(line: 11, column: 5, scope: !31)
!34 = !DILocation(line: 12, column: 5, scope: !31)
!35 = !DILocation(line: 13, column: 5, scope: !31)
!36 = !DILocation(line: 14, column: 1, scope: !29)
!37 = !DILocation(line: 8, column: 27, scope: !29)
!38 = distinct !{!38, !39}
!39 = !{!"llvm.loop.mustprogress"}
!40 = !DILocation(line: 14, column: 1, scope: !9)
!41 = !DILocation(line: 15, column: 1, scope: !9)
!42 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !43, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!43 = !DISubroutineType(types: !44)
!44 = !{null, !6}
