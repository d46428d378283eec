; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !4 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !12
    #dbg_declare(ptr %1, !9, !DIExpression(), !12)
  store i32 2, ptr %1, align 4, !dbg !12, !tbaa !13
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !17
    #dbg_declare(ptr %2, !10, !DIExpression(), !17)
  store i32 0, ptr %2, align 4, !dbg !17, !tbaa !13
  br label %3, !dbg !17

3:                                                ; preds = %7, %0
  %4 = load i32, ptr %2, align 4, !dbg !18, !tbaa !13
  %5 = icmp slt i32 %4, 12, !dbg !18
  br i1 %5, label %6, label %10, !dbg !18

6:                                                ; preds = %3
  store i32 63, ptr %1, align 4, !dbg !20, !tbaa !13
  br label %7, !dbg !20

7:                                                ; preds = %6
  %8 = load i32, ptr %2, align 4, !dbg !21, !tbaa !13
  %9 = add nsw i32 %8, 1, !dbg !21
  store i32 %9, ptr %2, align 4, !dbg !21, !tbaa !13
  br label %3, !dbg !18, !llvm.loop !22

10:                                               ; preds = %3
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !24
  call void @stop(), !dbg !25
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !26
  ret i32 0, !dbg !26
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare !dbg !27 void @stop()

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
!8 = !{!9, !10}
!9 = !DILocalVariable(name: "c", scope: !4, file: !3, line: 3, type: !7)
!10 = !DILocalVariable(name: "e", scope: !11, file: !3, line: 4, type: !7)
!11 = distinct !DILexicalBlock(scope: !4, file: !3, line: 4, column: 3)
!12 = !DILocation(line: 3, column: 3, scope: !4)
!13 = !{!14, !14, i64 0}
!14 = !{!"int", !15, i64 0}
!15 = !{!"omnipotent char", !16, i64 0}
!16 = !{!"Simple C/C++ TBAA"}
!17 = !DILocation(line: 4, column: 8, scope: !11)
!18 = !DILocation(line: 4, column: 3, scope: !19)
!19 = distinct !DILexicalBlock(scope: !11, file: !3, line: 4, column: 3)
!20 = !DILocation(line: 5, column: 5, scope: !19)
!21 = !DILocation(line: 4, column: 27, scope: !19)
!22 = distinct !{!22, !23}
!23 = !{!"llvm.loop.mustprogress"}
!24 = !DILocation(line: 5, column: 1, scope: !4)
!25 = !DILocation(line: 6, column: 3, scope: !4)
!26 = !DILocation(line: 7, column: 1, scope: !4)
!27 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !28, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!28 = !DISubroutineType(types: !29)
!29 = !{null}
