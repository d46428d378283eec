; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !14 {
b0:
    #dbg_value(i32 -3, !19, !DIExpression(), !25)
    #dbg_value(i32 -1, !20, !DIExpression(), !25)
  br label %b5, !dbg !26

b5:                                               ; preds = %b11, %b0
  %v3.0 = phi i32 [ -1, %b0 ], [ %v15, %b11 ], !dbg !25
  %v2.0 = phi i32 [ -3, %b0 ], [ %v2.1, %b11 ], !dbg !27
    #dbg_value(i32 %v2.0, !19, !DIExpression(), !25)
    #dbg_value(i32 %v3.0, !20, !DIExpression(), !25)
  %v7 = and i32 %v3.0, 15, !dbg !28
  %cond = icmp eq i32 %v7, 5, !dbg !30
  br i1 %cond, label %b8, label %b11, !dbg !30

b8:                                               ; preds = %b5
  call void @stop() #2, !dbg !31
  br label %b11, !dbg !33

b11:                                              ; preds = %b5, %b8
  %v2.1 = phi i32 [ %v2.0, %b8 ], [ %v3.0, %b5 ], !dbg !25
    #dbg_value(i32 %v2.1, !19, !DIExpression(), !25)
  %v13 = sext i32 %v2.1 to i64, !dbg !34
  call void @sinkl(i64 noundef %v13) #2, !dbg !35
  %v15 = add nsw i32 %v3.0, 2, !dbg !36
    #dbg_value(i32 %v15, !20, !DIExpression(), !25)
  %v18 = icmp slt i32 %v3.0, 3, !dbg !37
  br i1 %v18, label %b5, label %b19, !dbg !38, !llvm.loop !39

b19:                                              ; preds = %b11
    #dbg_value(i32 %v2.1, !21, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !25)
    #dbg_value(i32 5, !21, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !25)
    #dbg_value(i32 6, !21, !DIExpression(DW_OP_LLVM_fragment, 64, 32), !25)
    #dbg_value(i32 4, !21, !DIExpression(DW_OP_LLVM_fragment, 96, 32), !25)
  call void @stop() #2, !dbg !42
  ret i32 0, !dbg !43
}

declare !dbg !44 void @stop() local_unnamed_addr #1

declare !dbg !47 void @sinkl(i64 noundef) local_unnamed_addr #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "a3ad8ce5d4021ce640360ee732e24536")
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
!18 = !{!19, !20, !21}
!19 = !DILocalVariable(name: "b", scope: !14, file: !1, line: 3, type: !17)
!20 = !DILocalVariable(name: "e", scope: !14, file: !1, line: 4, type: !17)
!21 = !DILocalVariable(name: "t", scope: !14, file: !1, line: 16, type: !22)
!22 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 128, elements: !23)
!23 = !{!24}
!24 = !DISubrange(count: 4)
!25 = !DILocation(line: 0, scope: !14)
!26 = !DILocation(line: 5, column: 3, scope: !14)
!27 = !DILocation(line: 3, column: 7, scope: !14, atomGroup: 1, atomRank: 1)
!28 = !DILocation(line: 6, column: 15, scope: !29, atomGroup: 3, atomRank: 2)
!29 = distinct !DILexicalBlock(scope: !14, file: !1, line: 5, column: 6)
!30 = !DILocation(line: 6, column: 5, scope: !29, atomGroup: 3, atomRank: 1)
!31 = !DILocation(line: 8, column: 7, scope: !32)
!32 = distinct !DILexicalBlock(scope: !29, file: !1, line: 6, column: 21)
!33 = !DILocation(line: 9, column: 7, scope: !32, atomGroup: 4, atomRank: 1)
!34 = !DILocation(line: 13, column: 11, scope: !29)
!35 = !DILocation(line: 13, column: 5, scope: !29)
!36 = !DILocation(line: 14, column: 7, scope: !29, atomGroup: 6, atomRank: 2)
!37 = !DILocation(line: 15, column: 14, scope: !14, atomGroup: 7, atomRank: 1)
!38 = !DILocation(line: 15, column: 3, scope: !29, atomGroup: 8, atomRank: 1)
!39 = distinct !{!39, !26, !40, !41}
!40 = !DILocation(line: 15, column: 17, scope: !14)
!41 = !{!"llvm.loop.mustprogress"}
!42 = !DILocation(line: 17, column: 3, scope: !14)
!43 = !DILocation(line: 18, column: 1, scope: !14, atomGroup: 10, atomRank: 1)
!44 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !45, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!45 = !DISubroutineType(types: !46)
!46 = !{null}
!47 = !DISubprogram(name: "sinkl", scope: !1, file: !1, line: 1, type: !48, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!48 = !DISubroutineType(types: !49)
!49 = !{null, !50}
!50 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
