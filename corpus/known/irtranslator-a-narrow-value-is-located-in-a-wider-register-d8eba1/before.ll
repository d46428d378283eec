; ModuleID = 'repro.ll'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none)
define dso_local noundef zeroext range(i16 8, 0) i16 @f0(i32 %0, i32 %1, i32 %2, i32 %3, i32 %4, i32 %5, i32 %6, i32 %7, i16 noundef zeroext %8) local_unnamed_addr #0 !dbg !5 {
b0:
    #dbg_value(i32 poison, !11, !DIExpression(), !20)
    #dbg_value(i32 poison, !12, !DIExpression(), !20)
    #dbg_value(i32 poison, !13, !DIExpression(), !20)
    #dbg_value(i32 poison, !14, !DIExpression(), !20)
    #dbg_value(i32 poison, !15, !DIExpression(), !20)
    #dbg_value(i32 poison, !16, !DIExpression(), !20)
    #dbg_value(i32 poison, !17, !DIExpression(), !20)
    #dbg_value(i32 poison, !18, !DIExpression(), !20)
    #dbg_value(i16 %8, !19, !DIExpression(), !20)
  %v29 = or i16 %8, 8, !dbg !21
  ret i16 %v29, !dbg !21
}

; Function Attrs: noinline nounwind
define dso_local noundef zeroext range(i16 8, 0) i16 @f1(i32 %0, i32 %1, i32 noundef %2, i32 %3, i32 %4, i32 %5, i32 %6, i32 %7, i32 %8) local_unnamed_addr #1 !dbg !22 {
b14:
    #dbg_value(i32 poison, !26, !DIExpression(), !35)
    #dbg_value(i32 poison, !27, !DIExpression(), !35)
    #dbg_value(i32 %2, !28, !DIExpression(), !35)
    #dbg_value(i32 poison, !29, !DIExpression(), !35)
    #dbg_value(i32 poison, !30, !DIExpression(), !35)
    #dbg_value(i32 poison, !31, !DIExpression(), !35)
    #dbg_value(i32 poison, !32, !DIExpression(), !35)
    #dbg_value(i32 poison, !33, !DIExpression(), !35)
    #dbg_value(i32 poison, !34, !DIExpression(), !35)
  tail call void @stop() #3, !dbg !36
  %v25 = trunc i32 %2 to i16, !dbg !37
  %v26 = tail call zeroext i16 @f0(i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i16 noundef zeroext %v25), !dbg !37
  ret i16 %v26, !dbg !37
}

declare !dbg !38 void @stop() local_unnamed_addr

; Function Attrs: nounwind
define dso_local noundef i32 @main() local_unnamed_addr #2 !dbg !41 {
b27:
  %v28 = tail call zeroext i16 @f1(i32 poison, i32 poison, i32 noundef 3, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison), !dbg !44
  ret i32 0, !dbg !45
}

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none) "no-trapping-math"="true" }
attributes #1 = { noinline nounwind "no-trapping-math"="true" }
attributes #2 = { nounwind "no-trapping-math"="true" }
attributes #3 = { nounwind }

!llvm.module.flags = !{!0, !1, !2}
!llvm.dbg.cu = !{!3}

!0 = !{i32 7, !"Dwarf Version", i32 5}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!3 = distinct !DICompileUnit(language: DW_LANG_C11, file: !4, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!4 = !DIFile(filename: "repro.c", directory: "")
!5 = distinct !DISubprogram(name: "f0", scope: !4, file: !4, line: 2, type: !6, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3, retainedNodes: !10)
!6 = !DISubroutineType(types: !7)
!7 = !{!8, !9, !9, !9, !9, !9, !9, !9, !9, !8}
!8 = !DIBasicType(name: "unsigned short", size: 16, encoding: DW_ATE_unsigned)
!9 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!10 = !{!11, !12, !13, !14, !15, !16, !17, !18, !19}
!11 = !DILocalVariable(name: "a", arg: 1, scope: !5, file: !4, line: 2, type: !9)
!12 = !DILocalVariable(name: "b", arg: 2, scope: !5, file: !4, line: 2, type: !9)
!13 = !DILocalVariable(name: "c", arg: 3, scope: !5, file: !4, line: 2, type: !9)
!14 = !DILocalVariable(name: "d", arg: 4, scope: !5, file: !4, line: 2, type: !9)
!15 = !DILocalVariable(name: "e", arg: 5, scope: !5, file: !4, line: 2, type: !9)
!16 = !DILocalVariable(name: "h", arg: 6, scope: !5, file: !4, line: 2, type: !9)
!17 = !DILocalVariable(name: "i", arg: 7, scope: !5, file: !4, line: 2, type: !9)
!18 = !DILocalVariable(name: "j", arg: 8, scope: !5, file: !4, line: 2, type: !9)
!19 = !DILocalVariable(name: "k", arg: 9, scope: !5, file: !4, line: 2, type: !8)
!20 = !DILocation(line: 0, scope: !5)
!21 = !DILocation(line: 2, column: 121, scope: !5)
!22 = distinct !DISubprogram(name: "f1", scope: !4, file: !4, line: 3, type: !23, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3, retainedNodes: !25)
!23 = !DISubroutineType(types: !24)
!24 = !{!8, !9, !9, !9, !9, !9, !9, !9, !9, !9}
!25 = !{!26, !27, !28, !29, !30, !31, !32, !33, !34}
!26 = !DILocalVariable(name: "a", arg: 1, scope: !22, file: !4, line: 3, type: !9)
!27 = !DILocalVariable(name: "b", arg: 2, scope: !22, file: !4, line: 3, type: !9)
!28 = !DILocalVariable(name: "c", arg: 3, scope: !22, file: !4, line: 3, type: !9)
!29 = !DILocalVariable(name: "d", arg: 4, scope: !22, file: !4, line: 3, type: !9)
!30 = !DILocalVariable(name: "e", arg: 5, scope: !22, file: !4, line: 3, type: !9)
!31 = !DILocalVariable(name: "h", arg: 6, scope: !22, file: !4, line: 3, type: !9)
!32 = !DILocalVariable(name: "i", arg: 7, scope: !22, file: !4, line: 3, type: !9)
!33 = !DILocalVariable(name: "j", arg: 8, scope: !22, file: !4, line: 3, type: !9)
!34 = !DILocalVariable(name: "k", arg: 9, scope: !22, file: !4, line: 3, type: !9)
!35 = !DILocation(line: 0, scope: !22)
!36 = !DILocation(line: 4, column: 3, scope: !22)
!37 = !DILocation(line: 5, column: 3, scope: !22)
!38 = !DISubprogram(name: "stop", scope: !4, file: !4, line: 1, type: !39, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!39 = !DISubroutineType(types: !40)
!40 = !{null}
!41 = distinct !DISubprogram(name: "main", scope: !4, file: !4, line: 7, type: !42, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3)
!42 = !DISubroutineType(types: !43)
!43 = !{!9}
!44 = !DILocation(line: 7, column: 18, scope: !41)
!45 = !DILocation(line: 7, column: 1, scope: !41)
