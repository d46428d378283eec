; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !14 {
b0:
    #dbg_value(i32 0, !19, !DIExpression(), !21)
  br label %b4, !dbg !22

b4:                                               ; preds = %b8, %b0
  %v2.0 = phi i32 [ 0, %b0 ], [ %v10, %b8 ], !dbg !21
    #dbg_value(i32 %v2.0, !19, !DIExpression(), !21)
  %v6 = icmp slt i32 %v2.0, 4, !dbg !23
  br i1 %v6, label %b8, label %b11, !dbg !26

b8:                                               ; preds = %b4
  %v10 = add nsw i32 %v2.0, 1, !dbg !27
    #dbg_value(i32 %v10, !19, !DIExpression(), !21)
  br label %b4, !dbg !28, !llvm.loop !29

b11:                                              ; preds = %b4
  call void @sink(i32 noundef %v2.0), !dbg !33
  %v14 = icmp eq i32 4, %v2.0, !dbg !34
  %v15 = xor i1 %v14, true, !dbg !35
    #dbg_value(i1 %v15, !20, !DIExpression(DW_OP_LLVM_convert, 1, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !21)
  call void @sink(i32 noundef 4), !dbg !36
  ret i32 0, !dbg !37
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !38 void @sink(i32 noundef) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "bb15a2379b47419239760e21c566b365")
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
!19 = !DILocalVariable(name: "e", scope: !14, file: !1, line: 3, type: !17)
!20 = !DILocalVariable(name: "m", scope: !14, file: !1, line: 6, type: !17)
!21 = !DILocation(line: 0, scope: !14)
!22 = !DILocation(line: 4, column: 3, scope: !14)
!23 = !DILocation(line: 4, column: 12, scope: !24, atomGroup: 2, atomRank: 1)
!24 = distinct !DILexicalBlock(scope: !25, file: !1, line: 4, column: 3)
!25 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 3)
!26 = !DILocation(line: 4, column: 3, scope: !25, atomGroup: 3, atomRank: 1)
!27 = !DILocation(line: 4, column: 18, scope: !24, atomGroup: 4, atomRank: 2)
!28 = !DILocation(line: 4, column: 3, scope: !24)
!29 = distinct !{!29, !30, !31, !32}
!30 = !DILocation(line: 4, column: 3, scope: !25)
!31 = !DILocation(line: 4, column: 23, scope: !25)
!32 = !{!"llvm.loop.mustprogress"}
!33 = !DILocation(line: 5, column: 3, scope: !14)
!34 = !DILocation(line: 6, column: 15, scope: !14)
!35 = !DILocation(line: 6, column: 11, scope: !14, atomGroup: 6, atomRank: 3)
!36 = !DILocation(line: 7, column: 3, scope: !14)
!37 = !DILocation(line: 8, column: 1, scope: !14, atomGroup: 7, atomRank: 1)
!38 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !39, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!39 = !DISubroutineType(types: !40)
!40 = !{null, !17}
