; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !14 {
b0:
    #dbg_value(i32 0, !19, !DIExpression(), !20)
  br label %b3, !dbg !21

b3:                                               ; preds = %b11, %b0
  %v2.0 = phi i32 [ 0, %b0 ], [ %v13, %b11 ], !dbg !20
    #dbg_value(i32 %v2.0, !19, !DIExpression(), !20)
  call void @sink(i32 noundef 6) #2, !dbg !22
  %v8 = icmp eq i32 %v2.0, 6, !dbg !26
  br i1 %v8, label %b14, label %b11, !dbg !28

b11:                                              ; preds = %b3
  %v13 = add nuw nsw i32 %v2.0, 1, !dbg !29
    #dbg_value(i32 %v13, !19, !DIExpression(), !20)
  br label %b3, !dbg !30, !llvm.loop !31

b14:                                              ; preds = %b3
  ret i32 0, !dbg !34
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
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "c1afd4a565133c46af848aa19d248c3e")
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
!19 = !DILocalVariable(name: "k", scope: !14, file: !1, line: 3, type: !17)
!20 = !DILocation(line: 0, scope: !14)
!21 = !DILocation(line: 4, column: 3, scope: !14)
!22 = !DILocation(line: 5, column: 5, scope: !23)
!23 = distinct !DILexicalBlock(scope: !24, file: !1, line: 4, column: 18)
!24 = distinct !DILexicalBlock(scope: !25, file: !1, line: 4, column: 3)
!25 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 3)
!26 = !DILocation(line: 6, column: 20, scope: !27, atomGroup: 3, atomRank: 2)
!27 = distinct !DILexicalBlock(scope: !23, file: !1, line: 6, column: 9)
!28 = !DILocation(line: 6, column: 20, scope: !27, atomGroup: 3, atomRank: 1)
!29 = !DILocation(line: 4, column: 14, scope: !24, atomGroup: 5, atomRank: 2)
!30 = !DILocation(line: 4, column: 3, scope: !24)
!31 = distinct !{!31, !32, !33}
!32 = !DILocation(line: 4, column: 3, scope: !25)
!33 = !DILocation(line: 8, column: 3, scope: !25)
!34 = !DILocation(line: 9, column: 1, scope: !14, atomGroup: 7, atomRank: 1)
!35 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !36, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!36 = !DISubroutineType(types: !37)
!37 = !{null, !17}
