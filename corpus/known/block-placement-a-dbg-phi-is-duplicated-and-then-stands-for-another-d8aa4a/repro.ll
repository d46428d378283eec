; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !4 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !13
    #dbg_declare(ptr %1, !9, !DIExpression(), !13)
  store i32 -1, ptr %1, align 4, !dbg !13, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !18
    #dbg_declare(ptr %2, !10, !DIExpression(), !18)
  store i32 0, ptr %2, align 4, !dbg !18, !tbaa !14
  br label %5, !dbg !19

5:                                                ; preds = %11, %0
  %6 = load i32, ptr %2, align 4, !dbg !21, !tbaa !14
  %7 = icmp slt i32 %6, 6, !dbg !21
  br i1 %7, label %8, label %14, !dbg !21

8:                                                ; preds = %5
  %9 = load i32, ptr %1, align 4, !dbg !23, !tbaa !14
  call void @sink(i32 noundef %9), !dbg !23
  %10 = load i32, ptr %2, align 4, !dbg !25, !tbaa !14
  store i32 %10, ptr %1, align 4, !dbg !25, !tbaa !14
  br label %11, !dbg !26

11:                                               ; preds = %8
  %12 = load i32, ptr %2, align 4, !dbg !27, !tbaa !14
  %13 = add nsw i32 %12, 1, !dbg !27
  store i32 %13, ptr %2, align 4, !dbg !27, !tbaa !14
  br label %5, !dbg !21, !llvm.loop !28

14:                                               ; preds = %5
  call void @llvm.lifetime.start.p0(ptr %3), !dbg !30
    #dbg_declare(ptr %3, !11, !DIExpression(), !30)
  store i32 3, ptr %3, align 4, !dbg !30, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %4), !dbg !31
    #dbg_declare(ptr %4, !12, !DIExpression(), !31)
  store i32 0, ptr %4, align 4, !dbg !31, !tbaa !14
  br label %15, !dbg !32

15:                                               ; preds = %19, %14
  %16 = load i32, ptr %4, align 4, !dbg !34, !tbaa !14
  %17 = icmp ne i32 %16, 0, !dbg !34
  br i1 %17, label %18, label %22, !dbg !34

18:                                               ; preds = %15
  br label %19, !dbg !36

19:                                               ; preds = %18
  %20 = load i32, ptr %4, align 4, !dbg !37, !tbaa !14
  %21 = add nsw i32 %20, 1, !dbg !37
  store i32 %21, ptr %4, align 4, !dbg !37, !tbaa !14
  br label %15, !dbg !34, !llvm.loop !38

22:                                               ; preds = %15
  call void @llvm.lifetime.end.p0(ptr %4), !dbg !39
  call void @llvm.lifetime.end.p0(ptr %3), !dbg !39
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !39
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !39
  ret i32 0, !dbg !39
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !40 void @sink(i32 noundef)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 7, !"Dwarf Version", i32 5}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 2, type: !5, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !8)
!5 = !DISubroutineType(types: !6)
!6 = !{!7}
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !{!9, !10, !11, !12}
!9 = !DILocalVariable(name: "i", scope: !4, file: !3, line: 3, type: !7)
!10 = !DILocalVariable(name: "k", scope: !4, file: !3, line: 4, type: !7)
!11 = !DILocalVariable(name: "m", scope: !4, file: !3, line: 9, type: !7)
!12 = !DILocalVariable(name: "t", scope: !4, file: !3, line: 10, type: !7)
!13 = !DILocation(line: 3, column: 3, scope: !4)
!14 = !{!15, !15, i64 0}
!15 = !{!"int", !16, i64 0}
!16 = !{!"omnipotent char", !17, i64 0}
!17 = !{!"Simple C/C++ TBAA"}
!18 = !DILocation(line: 4, column: 3, scope: !4)
!19 = !DILocation(line: 5, column: 3, scope: !20)
!20 = distinct !DILexicalBlock(scope: !4, file: !3, line: 5, column: 3)
!21 = !DILocation(line: 5, column: 3, scope: !22)
!22 = distinct !DILexicalBlock(scope: !20, file: !3, line: 5, column: 3)
!23 = !DILocation(line: 6, column: 5, scope: !24)
!24 = distinct !DILexicalBlock(scope: !22, file: !3, line: 5, column: 22)
!25 = !DILocation(line: 7, column: 5, scope: !24)
!26 = !DILocation(line: 8, column: 1, scope: !22)
!27 = !DILocation(line: 5, column: 17, scope: !22)
!28 = distinct !{!28, !29}
!29 = !{!"llvm.loop.mustprogress"}
!30 = !DILocation(line: 9, column: 3, scope: !4)
!31 = !DILocation(line: 10, column: 3, scope: !4)
!32 = !DILocation(line: 11, column: 3, scope: !33)
!33 = distinct !DILexicalBlock(scope: !4, file: !3, line: 11, column: 3)
!34 = !DILocation(line: 11, column: 3, scope: !35)
!35 = distinct !DILexicalBlock(scope: !33, file: !3, line: 11, column: 3)
!36 = !DILocation(line: 11, column: 1, scope: !35)
!37 = !DILocation(line: 11, column: 13, scope: !35)
!38 = distinct !{!38, !29}
!39 = !DILocation(line: 12, column: 1, scope: !4)
!40 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !41, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!41 = !DISubroutineType(types: !42)
!42 = !{null, !7}
