; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !4 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !12
    #dbg_declare(ptr %1, !9, !DIExpression(), !12)
  store i32 3, ptr %1, align 4, !dbg !12, !tbaa !13
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !17
    #dbg_declare(ptr %2, !10, !DIExpression(), !17)
  store i32 3, ptr %2, align 4, !dbg !17, !tbaa !13
  call void @llvm.lifetime.start.p0(ptr %3), !dbg !18
    #dbg_declare(ptr %3, !11, !DIExpression(), !18)
  store i32 0, ptr %3, align 4, !dbg !18, !tbaa !13
  br label %4, !dbg !19

4:                                                ; preds = %9, %0
  %5 = load i32, ptr %3, align 4, !dbg !21, !tbaa !13
  %6 = icmp slt i32 %5, 4, !dbg !21
  br i1 %6, label %7, label %12, !dbg !21

7:                                                ; preds = %4
  %8 = load i32, ptr %2, align 4, !dbg !23, !tbaa !13
  store i32 %8, ptr %1, align 4, !dbg !23, !tbaa !13
  store i32 133, ptr %2, align 4, !dbg !25, !tbaa !13
  call void @stop(), !dbg !26
  br label %9, !dbg !27

9:                                                ; preds = %7
  %10 = load i32, ptr %3, align 4, !dbg !28, !tbaa !13
  %11 = add nsw i32 %10, 1, !dbg !28
  store i32 %11, ptr %3, align 4, !dbg !28, !tbaa !13
  br label %4, !dbg !21, !llvm.loop !29

12:                                               ; preds = %4
  call void @llvm.lifetime.end.p0(ptr %3), !dbg !31
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !31
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !31
  ret i32 0, !dbg !31
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !32 void @stop()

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
!8 = !{!9, !10, !11}
!9 = !DILocalVariable(name: "u", scope: !4, file: !3, line: 3, type: !7)
!10 = !DILocalVariable(name: "w", scope: !4, file: !3, line: 4, type: !7)
!11 = !DILocalVariable(name: "y", scope: !4, file: !3, line: 5, type: !7)
!12 = !DILocation(line: 3, column: 3, scope: !4)
!13 = !{!14, !14, i64 0}
!14 = !{!"int", !15, i64 0}
!15 = !{!"omnipotent char", !16, i64 0}
!16 = !{!"Simple C/C++ TBAA"}
!17 = !DILocation(line: 4, column: 3, scope: !4)
!18 = !DILocation(line: 5, column: 3, scope: !4)
!19 = !DILocation(line: 6, column: 3, scope: !20)
!20 = distinct !DILexicalBlock(scope: !4, file: !3, line: 6, column: 3)
!21 = !DILocation(line: 6, column: 3, scope: !22)
!22 = distinct !DILexicalBlock(scope: !20, file: !3, line: 6, column: 3)
!23 = !DILocation(line: 7, column: 5, scope: !24)
!24 = distinct !DILexicalBlock(scope: !22, file: !3, line: 6, column: 22)
!25 = !DILocation(line: 8, column: 5, scope: !24)
!26 = !DILocation(line: 9, column: 5, scope: !24)
!27 = !DILocation(line: 10, column: 1, scope: !22)
!28 = !DILocation(line: 6, column: 17, scope: !22)
!29 = distinct !{!29, !30}
!30 = !{!"llvm.loop.mustprogress"}
!31 = !DILocation(line: 11, column: 1, scope: !4)
!32 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !33, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!33 = !DISubroutineType(types: !34)
!34 = !{null}
