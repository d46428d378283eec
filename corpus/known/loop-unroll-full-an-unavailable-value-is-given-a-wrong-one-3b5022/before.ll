; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !14 {
b0:
    #dbg_value(i32 -9, !19, !DIExpression(), !21)
  br label %b4, !dbg !22

b4:                                               ; preds = %b4, %b0
  %v2.0 = phi i32 [ -9, %b0 ], [ %v6, %b4 ], !dbg !21
    #dbg_value(i32 %v2.0, !19, !DIExpression(), !21)
  call void @stop() #2, !dbg !23
  %v6 = add nuw nsw i32 %v2.0, 3, !dbg !25
    #dbg_value(i32 %v6, !19, !DIExpression(), !21)
  %v9 = icmp samesign ult i32 %v2.0, -3, !dbg !26
  br i1 %v9, label %b4, label %b10, !dbg !27, !llvm.loop !28

b10:                                              ; preds = %b4
    #dbg_value(i32 %v6, !20, !DIExpression(), !21)
  ret i32 0, !dbg !31
}

declare !dbg !32 void @stop() local_unnamed_addr #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "fe82acccf7f06c80f4bfcbd1f4e0bf4e")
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
!18 = !{!19, !20}
!19 = !DILocalVariable(name: "a", scope: !14, file: !1, line: 3, type: !17)
!20 = !DILocalVariable(name: "c", scope: !14, file: !1, line: 8, type: !17)
!21 = !DILocation(line: 0, scope: !14)
!22 = !DILocation(line: 4, column: 3, scope: !14)
!23 = !DILocation(line: 5, column: 5, scope: !24)
!24 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 6)
!25 = !DILocation(line: 6, column: 7, scope: !24, atomGroup: 2, atomRank: 2)
!26 = !DILocation(line: 7, column: 14, scope: !14, atomGroup: 3, atomRank: 1)
!27 = !DILocation(line: 7, column: 3, scope: !24, atomGroup: 4, atomRank: 1)
!28 = distinct !{!28, !22, !29, !30}
!29 = !DILocation(line: 7, column: 17, scope: !14)
!30 = !{!"llvm.loop.mustprogress"}
!31 = !DILocation(line: 9, column: 1, scope: !14, atomGroup: 6, atomRank: 1)
!32 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !33, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!33 = !DISubroutineType(types: !34)
!34 = !{null}
