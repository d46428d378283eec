; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @f0(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 !dbg !14 {
b0:
    #dbg_value(i32 %0, !19, !DIExpression(), !21)
    #dbg_value(i32 %1, !20, !DIExpression(), !21)
  %v4.not = icmp eq i32 %0, 0, !dbg !22
  br i1 %v4.not, label %b10, label %b5, !dbg !24

b5:                                               ; preds = %b0
    #dbg_value(i32 6, !19, !DIExpression(), !21)
  %v7.not = icmp eq i32 %1, 0, !dbg !25
  br i1 %v7.not, label %b10, label %b8, !dbg !28

b8:                                               ; preds = %b5
  call void @stop() #2, !dbg !29
  br label %b10, !dbg !29

b10:                                              ; preds = %b5, %b8, %b0
  call void @stop() #2, !dbg !30
  ret void, !dbg !31
}

declare !dbg !32 void @stop() local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !35 {
b11:
  call void @f0(i32 noundef 0, i32 noundef 0), !dbg !38
  ret i32 0, !dbg !39
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "35553e863ee06350bb061c67f4d44e75")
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
!16 = !{null, !17, !17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !20}
!19 = !DILocalVariable(name: "a", arg: 1, scope: !14, file: !1, line: 2, type: !17)
!20 = !DILocalVariable(name: "b", arg: 2, scope: !14, file: !1, line: 2, type: !17)
!21 = !DILocation(line: 0, scope: !14)
!22 = !DILocation(line: 3, column: 7, scope: !23, atomGroup: 1, atomRank: 2)
!23 = distinct !DILexicalBlock(scope: !14, file: !1, line: 3, column: 7)
!24 = !DILocation(line: 3, column: 7, scope: !23, atomGroup: 1, atomRank: 1)
!25 = !DILocation(line: 5, column: 9, scope: !26, atomGroup: 3, atomRank: 2)
!26 = distinct !DILexicalBlock(scope: !27, file: !1, line: 5, column: 9)
!27 = distinct !DILexicalBlock(scope: !23, file: !1, line: 3, column: 10)
!28 = !DILocation(line: 5, column: 9, scope: !26, atomGroup: 3, atomRank: 1)
!29 = !DILocation(line: 6, column: 7, scope: !26)
!30 = !DILocation(line: 8, column: 3, scope: !14)
!31 = !DILocation(line: 9, column: 1, scope: !14, atomGroup: 4, atomRank: 1)
!32 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !33, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!33 = !DISubroutineType(types: !34)
!34 = !{null}
!35 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 10, type: !36, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!36 = !DISubroutineType(types: !37)
!37 = !{!17}
!38 = !DILocation(line: 10, column: 18, scope: !35)
!39 = !DILocation(line: 10, column: 28, scope: !35, atomGroup: 1, atomRank: 1)
