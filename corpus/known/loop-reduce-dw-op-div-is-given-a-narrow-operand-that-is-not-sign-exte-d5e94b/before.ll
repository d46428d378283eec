; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !14 {
b0:
    #dbg_value(i32 0, !19, !DIExpression(), !21)
  br label %b7, !dbg !22

b6:                                               ; preds = %b7
  ret i32 0, !dbg !23

b7:                                               ; preds = %b0, %b7
  %v2.0 = phi i32 [ 0, %b0 ], [ %v13, %b7 ]
    #dbg_value(i32 %v2.0, !19, !DIExpression(), !21)
  %v9 = shl nuw nsw i32 %v2.0, 2, !dbg !24
  %v10 = add nsw i32 %v9, -8, !dbg !26
  tail call void @sink(i32 noundef %v10) #2, !dbg !27
  %v13 = add nuw nsw i32 %v2.0, 1, !dbg !28
    #dbg_value(i32 %v13, !19, !DIExpression(), !21)
  %exitcond.not = icmp eq i32 %v13, 120, !dbg !29
  br i1 %exitcond.not, label %b6, label %b7, !dbg !30, !llvm.loop !31
}

declare !dbg !35 void @sink(i32 noundef) local_unnamed_addr #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "b2332129f2be5ea18097788a5b4f6022")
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
!14 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 2, type: !15, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{!17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19}
!19 = !DILocalVariable(name: "k", scope: !20, file: !1, line: 3, type: !17)
!20 = distinct !DILexicalBlock(scope: !14, file: !1, line: 3, column: 3)
!21 = !DILocation(line: 0, scope: !20)
!22 = !DILocation(line: 3, column: 3, scope: !20, atomGroup: 8, atomRank: 1)
!23 = !DILocation(line: 5, column: 1, scope: !14, atomGroup: 6, atomRank: 1)
!24 = !DILocation(line: 4, column: 12, scope: !25)
!25 = distinct !DILexicalBlock(scope: !20, file: !1, line: 3, column: 3)
!26 = !DILocation(line: 4, column: 16, scope: !25)
!27 = !DILocation(line: 4, column: 5, scope: !25)
!28 = !DILocation(line: 3, column: 29, scope: !25, atomGroup: 4, atomRank: 2)
!29 = !DILocation(line: 3, column: 21, scope: !25, atomGroup: 2, atomRank: 1)
!30 = !DILocation(line: 3, column: 3, scope: !20, atomGroup: 3, atomRank: 1)
!31 = distinct !{!31, !32, !33, !34}
!32 = !DILocation(line: 3, column: 3, scope: !20)
!33 = !DILocation(line: 4, column: 20, scope: !20)
!34 = !{!"llvm.loop.mustprogress"}
!35 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !36, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!36 = !DISubroutineType(types: !37)
!37 = !{null, !17}
