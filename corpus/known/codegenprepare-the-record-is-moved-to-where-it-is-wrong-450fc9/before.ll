; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define dso_local void @f0(i32 noundef %0) local_unnamed_addr #0 !dbg !14 {
b0:
    #dbg_value(i32 %0, !19, !DIExpression(), !25)
    #dbg_value(i32 7, !20, !DIExpression(), !25)
    #dbg_value(i32 7, !20, !DIExpression(), !25)
  tail call void @stop() #3, !dbg !26
    #dbg_value(i32 4, !20, !DIExpression(), !25)
  tail call void @stop() #3, !dbg !26
    #dbg_value(i32 1, !20, !DIExpression(), !25)
  tail call void @stop() #3, !dbg !26
    #dbg_value(i32 -2, !20, !DIExpression(), !25)
  tail call void @stop() #3, !dbg !26
    #dbg_value(i32 -5, !20, !DIExpression(), !25)
    #dbg_value(i32 4, !21, !DIExpression(), !25)
    #dbg_value(i32 %v15, !21, !DIExpression(), !25)
    #dbg_value(i32 -9, !22, !DIExpression(), !25)
    #dbg_value(i32 poison, !22, !DIExpression(), !25)
  %v15 = sub nsw i32 0, %0, !dbg !28
  tail call void @sink(i32 noundef %v15) #3, !dbg !29
  ret void, !dbg !30
}

declare !dbg !31 void @stop() local_unnamed_addr #1

declare !dbg !34 void @sink(i32 noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #2 !dbg !35 {
b33:
  call void @f0(i32 noundef 2), !dbg !38
  ret i32 0, !dbg !39
}

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "768bf1943ab42711e4b8c24f34c61d45")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!9 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
!14 = distinct !DISubprogram(name: "f0", scope: !1, file: !1, line: 2, type: !15, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{null, !17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !20, !21, !22, !23}
!19 = !DILocalVariable(name: "a", arg: 1, scope: !14, file: !1, line: 2, type: !17)
!20 = !DILocalVariable(name: "c", scope: !14, file: !1, line: 3, type: !17)
!21 = !DILocalVariable(name: "h", scope: !14, file: !1, line: 8, type: !17)
!22 = !DILocalVariable(name: "j", scope: !14, file: !1, line: 10, type: !17)
!23 = !DILocalVariable(name: "u", scope: !24, file: !1, line: 15, type: !17)
!24 = distinct !DILexicalBlock(scope: !14, file: !1, line: 15, column: 3)
!25 = !DILocation(line: 0, scope: !14)
!26 = !DILocation(line: 5, column: 5, scope: !27)
!27 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 6)
!28 = !DILocation(line: 9, column: 7, scope: !14, atomGroup: 6, atomRank: 2)
!29 = !DILocation(line: 14, column: 3, scope: !14)
!30 = !DILocation(line: 16, column: 1, scope: !14, atomGroup: 16, atomRank: 1)
!31 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !32, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!32 = !DISubroutineType(types: !33)
!33 = !{null}
!34 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !15, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!35 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 17, type: !36, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!36 = !DISubroutineType(types: !37)
!37 = !{!17}
!38 = !DILocation(line: 17, column: 18, scope: !35)
!39 = !DILocation(line: 17, column: 25, scope: !35, atomGroup: 1, atomRank: 1)
