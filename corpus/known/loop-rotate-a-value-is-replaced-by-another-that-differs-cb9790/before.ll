; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !14 {
b0:
    #dbg_value(i32 0, !19, !DIExpression(), !25)
  br label %b4, !dbg !26

b4:                                               ; preds = %b19, %b0
  %v2.0 = phi i32 [ 0, %b0 ], [ %v22, %b19 ], !dbg !27
    #dbg_value(i32 %v2.0, !19, !DIExpression(), !25)
  %v6 = icmp samesign ult i32 %v2.0, 2, !dbg !28
  br i1 %v6, label %b9.preheader, label %b7, !dbg !29

b9.preheader:                                     ; preds = %b4
  br label %b9, !dbg !30

b7:                                               ; preds = %b4
  ret i32 0, !dbg !32

b9:                                               ; preds = %b9.preheader, %b13
  %v3.0 = phi i32 [ %v17, %b13 ], [ 0, %b9.preheader ], !dbg !33
  %v11 = and i32 %v3.0, 65535, !dbg !34
    #dbg_value(i32 %v3.0, !21, !DIExpression(), !33)
  %v12 = icmp samesign ult i32 %v11, 2, !dbg !36
  br i1 %v12, label %b13, label %b19, !dbg !37

b13:                                              ; preds = %b9
  tail call void @stop() #2, !dbg !38
  %v17 = add nuw nsw i32 %v11, 1, !dbg !39
    #dbg_value(i32 %v17, !21, !DIExpression(DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_LLVM_convert, 16, DW_ATE_unsigned, DW_OP_stack_value), !33)
  br label %b9, !dbg !40, !llvm.loop !41

b19:                                              ; preds = %b9
  %v22 = add nuw nsw i32 %v2.0, 1, !dbg !44
    #dbg_value(i32 %v22, !19, !DIExpression(), !25)
  br label %b4, !dbg !45, !llvm.loop !46
}

declare !dbg !49 void @stop() local_unnamed_addr #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "9777473b7be9d52f38fbda37fd58f523")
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
!18 = !{!19, !21}
!19 = !DILocalVariable(name: "p", scope: !20, file: !1, line: 3, type: !17)
!20 = distinct !DILexicalBlock(scope: !14, file: !1, line: 3, column: 3)
!21 = !DILocalVariable(name: "q", scope: !22, file: !1, line: 4, type: !24)
!22 = distinct !DILexicalBlock(scope: !23, file: !1, line: 3, column: 31)
!23 = distinct !DILexicalBlock(scope: !20, file: !1, line: 3, column: 3)
!24 = !DIBasicType(name: "unsigned short", size: 16, encoding: DW_ATE_unsigned)
!25 = !DILocation(line: 0, scope: !20)
!26 = !DILocation(line: 3, column: 8, scope: !20)
!27 = !DILocation(line: 3, scope: !20, atomGroup: 1, atomRank: 1)
!28 = !DILocation(line: 3, column: 21, scope: !23, atomGroup: 2, atomRank: 1)
!29 = !DILocation(line: 3, column: 3, scope: !20, atomGroup: 3, atomRank: 1)
!30 = !DILocation(line: 5, column: 5, scope: !31)
!31 = distinct !DILexicalBlock(scope: !22, file: !1, line: 5, column: 5)
!32 = !DILocation(line: 8, column: 1, scope: !14, atomGroup: 11, atomRank: 1)
!33 = !DILocation(line: 0, scope: !22)
!34 = !DILocation(line: 5, column: 12, scope: !35)
!35 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 5)
!36 = !DILocation(line: 5, column: 14, scope: !35, atomGroup: 5, atomRank: 1)
!37 = !DILocation(line: 5, column: 5, scope: !31, atomGroup: 6, atomRank: 1)
!38 = !DILocation(line: 6, column: 7, scope: !35)
!39 = !DILocation(line: 5, column: 21, scope: !35, atomGroup: 7, atomRank: 3)
!40 = !DILocation(line: 5, column: 5, scope: !35)
!41 = distinct !{!41, !30, !42, !43}
!42 = !DILocation(line: 6, column: 12, scope: !31)
!43 = !{!"llvm.loop.mustprogress"}
!44 = !DILocation(line: 3, column: 27, scope: !23, atomGroup: 9, atomRank: 2)
!45 = !DILocation(line: 3, column: 3, scope: !23)
!46 = distinct !{!46, !47, !48, !43}
!47 = !DILocation(line: 3, column: 3, scope: !20)
!48 = !DILocation(line: 7, column: 3, scope: !20)
!49 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !50, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!50 = !DISubroutineType(types: !51)
!51 = !{null}
