; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @f0(i32 noundef %0) local_unnamed_addr #0 !dbg !14 {
b0:
    #dbg_value(i32 %0, !19, !DIExpression(), !20)
  %v3 = icmp sgt i32 %0, 3, !dbg !21
  br i1 %v3, label %b4, label %b5, !dbg !23

b4:                                               ; preds = %b0
  call void @stop() #2, !dbg !24
  br label %b6, !dbg !26

b5:                                               ; preds = %b0
    #dbg_value(i32 16, !19, !DIExpression(), !20)
  call void @stop() #2, !dbg !27
  call void @stop() #2, !dbg !29
  br label %b6

b6:                                               ; preds = %b5, %b4
  ret void, !dbg !30
}

declare !dbg !31 void @stop() local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !34 {
b7:
  call void @f0(i32 noundef 3), !dbg !37
  ret i32 0, !dbg !38
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "e49f4fcaa3d99d4cf817ea9f050081e8")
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
!18 = !{!19}
!19 = !DILocalVariable(name: "c", arg: 1, scope: !14, file: !1, line: 2, type: !17)
!20 = !DILocation(line: 0, scope: !14)
!21 = !DILocation(line: 3, column: 9, scope: !22, atomGroup: 1, atomRank: 2)
!22 = distinct !DILexicalBlock(scope: !14, file: !1, line: 3, column: 7)
!23 = !DILocation(line: 3, column: 9, scope: !22, atomGroup: 1, atomRank: 1)
!24 = !DILocation(line: 4, column: 5, scope: !25)
!25 = distinct !DILexicalBlock(scope: !22, file: !1, line: 3, column: 14)
!26 = !DILocation(line: 5, column: 3, scope: !25)
!27 = !DILocation(line: 7, column: 5, scope: !28)
!28 = distinct !DILexicalBlock(scope: !22, file: !1, line: 5, column: 10)
!29 = !DILocation(line: 8, column: 5, scope: !28)
!30 = !DILocation(line: 10, column: 1, scope: !14, atomGroup: 3, atomRank: 1)
!31 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !32, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!32 = !DISubroutineType(types: !33)
!33 = !{null}
!34 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 11, type: !35, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!35 = !DISubroutineType(types: !36)
!36 = !{!17}
!37 = !DILocation(line: 11, column: 18, scope: !34)
!38 = !DILocation(line: 11, column: 25, scope: !34, atomGroup: 1, atomRank: 1)
