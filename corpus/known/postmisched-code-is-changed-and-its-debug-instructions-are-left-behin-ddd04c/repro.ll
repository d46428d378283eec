; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: noinline nounwind
define dso_local i32 @f0(i32 noundef %0, i32 noundef %1) #0 !dbg !4 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !11
    #dbg_declare(ptr %3, !9, !DIExpression(), !15)
  store i32 %1, ptr %4, align 4, !tbaa !11
    #dbg_declare(ptr %4, !10, !DIExpression(), !15)
  call void @sink(i32 noundef 60), !dbg !16
  %5 = load i32, ptr %3, align 4, !dbg !17, !tbaa !11
  %6 = load i32, ptr %4, align 4, !dbg !17, !tbaa !11
  %7 = srem i32 %5, %6, !dbg !17
  ret i32 %7, !dbg !17
}

declare !dbg !18 void @sink(i32 noundef)

; Function Attrs: nounwind
define dso_local i32 @main() #1 !dbg !21 {
  %1 = call i32 @f0(i32 noundef 87, i32 noundef 60), !dbg !24
  ret i32 0, !dbg !25
}

attributes #0 = { noinline nounwind "no-trapping-math"="true" }
attributes #1 = { nounwind "no-trapping-math"="true" }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 7, !"Dwarf Version", i32 5}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 2, type: !5, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !8)
!5 = !DISubroutineType(types: !6)
!6 = !{!7, !7, !7}
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !{!9, !10}
!9 = !DILocalVariable(name: "a", arg: 1, scope: !4, file: !3, line: 2, type: !7)
!10 = !DILocalVariable(name: "b", arg: 2, scope: !4, file: !3, line: 2, type: !7)
!11 = !{!12, !12, i64 0}
!12 = !{!"int", !13, i64 0}
!13 = !{!"omnipotent char", !14, i64 0}
!14 = !{!"Simple C/C++ TBAA"}
!15 = !DILocation(line: 2, column: 1, scope: !4)
!16 = !DILocation(line: 3, column: 3, scope: !4)
!17 = !DILocation(line: 4, column: 3, scope: !4)
!18 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !19, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!19 = !DISubroutineType(types: !20)
!20 = !{null, !7}
!21 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 6, type: !22, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!22 = !DISubroutineType(types: !23)
!23 = !{!7}
!24 = !DILocation(line: 6, column: 18, scope: !21)
!25 = !DILocation(line: 6, column: 1, scope: !21)
