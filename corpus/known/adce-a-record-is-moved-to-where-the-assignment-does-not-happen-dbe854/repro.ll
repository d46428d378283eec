; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !4 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !13
    #dbg_declare(ptr %1, !9, !DIExpression(), !13)
  store i32 3, ptr %1, align 4, !dbg !13, !tbaa !14
  br i1 false, label %3, label %4, !dbg !18

3:                                                ; preds = %0
  store i32 0, ptr %1, align 4, !dbg !19, !tbaa !14
  br label %5, !dbg !21

4:                                                ; preds = %0
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !22
    #dbg_declare(ptr %2, !10, !DIExpression(), !22)
  store i32 3, ptr %2, align 4, !dbg !22, !tbaa !14
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !23
  br label %5, !dbg !23

5:                                                ; preds = %4, %3
  call void @sink(i32 noundef 4), !dbg !24
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !25
  ret i32 0, !dbg !25
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare !dbg !26 void @sink(i32 noundef)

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
!10 = !DILocalVariable(name: "e", scope: !11, file: !3, line: 7, type: !7)
!11 = distinct !DILexicalBlock(scope: !12, file: !3, line: 6, column: 10)
!12 = distinct !DILexicalBlock(scope: !4, file: !3, line: 4, column: 3)
!13 = !DILocation(line: 3, column: 3, scope: !4)
!14 = !{!15, !15, i64 0}
!15 = !{!"int", !16, i64 0}
!16 = !{!"omnipotent char", !17, i64 0}
!17 = !{!"Simple C/C++ TBAA"}
!18 = !DILocation(line: 4, column: 3, scope: !12)
!19 = !DILocation(line: 5, column: 5, scope: !20)
!20 = distinct !DILexicalBlock(scope: !12, file: !3, line: 4, column: 10)
!21 = !DILocation(line: 6, column: 1, scope: !12)
!22 = !DILocation(line: 7, column: 5, scope: !11)
!23 = !DILocation(line: 8, column: 1, scope: !12)
!24 = !DILocation(line: 9, column: 3, scope: !4)
!25 = !DILocation(line: 10, column: 1, scope: !4)
!26 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !27, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!27 = !DISubroutineType(types: !28)
!28 = !{null, !7}
