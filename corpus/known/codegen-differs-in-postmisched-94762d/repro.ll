; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: nounwind
define dso_local i32 @f0(i32 noundef %0, i32 noundef %1, i32 noundef %2) #0 !dbg !4 {
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, ptr %4, align 4, !tbaa !12
    #dbg_declare(ptr %4, !9, !DIExpression(), !16)
  store i32 %1, ptr %5, align 4, !tbaa !12
    #dbg_declare(ptr %5, !10, !DIExpression(), !16)
  store i32 %2, ptr %6, align 4, !tbaa !12
    #dbg_declare(ptr %6, !11, !DIExpression(), !16)
  call void @sink(i32 noundef 5), !dbg !17
  %7 = load i32, ptr %6, align 4, !dbg !18, !tbaa !12
  call void @sink(i32 noundef %7), !dbg !18
  %8 = load i32, ptr %5, align 4, !dbg !19, !tbaa !12
  ret i32 %8, !dbg !19
}

declare !dbg !20 void @sink(i32 noundef)

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !23 {
  %1 = call i32 @f0(i32 noundef -2, i32 noundef 75, i32 noundef 0), !dbg !26
  ret i32 0, !dbg !27
}

attributes #0 = { nounwind "no-trapping-math"="true" }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 7, !"Dwarf Version", i32 5}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 2, type: !5, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !8)
!5 = !DISubroutineType(types: !6)
!6 = !{!7, !7, !7, !7}
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !{!9, !10, !11}
!9 = !DILocalVariable(name: "a", arg: 1, scope: !4, file: !3, line: 2, type: !7)
!10 = !DILocalVariable(name: "b", arg: 2, scope: !4, file: !3, line: 2, type: !7)
!11 = !DILocalVariable(name: "c", arg: 3, scope: !4, file: !3, line: 2, type: !7)
!12 = !{!13, !13, i64 0}
!13 = !{!"int", !14, i64 0}
!14 = !{!"omnipotent char", !15, i64 0}
!15 = !{!"Simple C/C++ TBAA"}
!16 = !DILocation(line: 2, column: 1, scope: !4)
!17 = !DILocation(line: 3, column: 3, scope: !4)
!18 = !DILocation(line: 4, column: 3, scope: !4)
!19 = !DILocation(line: 5, column: 3, scope: !4)
!20 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !21, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!21 = !DISubroutineType(types: !22)
!22 = !{null, !7}
!23 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 7, type: !24, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!24 = !DISubroutineType(types: !25)
!25 = !{!7}
!26 = !DILocation(line: 7, column: 18, scope: !23)
!27 = !DILocation(line: 7, column: 1, scope: !23)
