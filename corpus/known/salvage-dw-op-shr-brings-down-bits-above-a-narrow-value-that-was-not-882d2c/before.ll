; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@g0 = dso_local local_unnamed_addr global i32 2, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !18 {
b0:
    #dbg_value(i32 5, !22, !DIExpression(), !25)
  br label %b4, !dbg !26

b4:                                               ; preds = %b4, %b0
  %v2.0 = phi i32 [ 5, %b0 ], [ %v6, %b4 ], !dbg !25
    #dbg_value(i32 %v2.0, !22, !DIExpression(), !25)
  %v6 = add i32 %v2.0, -1, !dbg !27
    #dbg_value(i32 %v6, !22, !DIExpression(), !25)
  %v7.not = icmp eq i32 %v2.0, 0, !dbg !28
  br i1 %v7.not, label %b9, label %b4, !dbg !29, !llvm.loop !30

b9:                                               ; preds = %b4
  %v6.lcssa = phi i32 [ %v6, %b4 ], !dbg !27
    #dbg_value(i32 %v6.lcssa, !24, !DIExpression(DW_OP_constu, 1, DW_OP_shr, DW_OP_stack_value), !25)
  store i32 %v6.lcssa, ptr @g0, align 4, !dbg !33, !tbaa !14
  ret i32 0, !dbg !34
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!6, !7, !8, !9, !10, !11, !12}
!llvm.ident = !{!13}
!llvm.errno.tbaa = !{!14}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "g0", scope: !2, file: !3, line: 1, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "b31627a35420bcfc928d6df073b726ae")
!4 = !{!0}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !{i32 7, !"Dwarf Version", i32 5}
!7 = !{i32 2, !"Debug Info Version", i32 3}
!8 = !{i32 1, !"wchar_size", i32 4}
!9 = !{i32 8, !"PIC Level", i32 2}
!10 = !{i32 7, !"PIE Level", i32 2}
!11 = !{i32 7, !"uwtable", i32 2}
!12 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!13 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!14 = !{!15, !15, i64 0}
!15 = !{!"int", !16, i64 0}
!16 = !{!"omnipotent char", !17, i64 0}
!17 = !{!"Simple C/C++ TBAA"}
!18 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 2, type: !19, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !21, keyInstructions: true)
!19 = !DISubroutineType(types: !20)
!20 = !{!5}
!21 = !{!22, !24}
!22 = !DILocalVariable(name: "b", scope: !18, file: !3, line: 3, type: !23)
!23 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!24 = !DILocalVariable(name: "j", scope: !18, file: !3, line: 5, type: !5)
!25 = !DILocation(line: 0, scope: !18)
!26 = !DILocation(line: 4, column: 3, scope: !18)
!27 = !DILocation(line: 4, column: 11, scope: !18, atomGroup: 2, atomRank: 2)
!28 = !DILocation(line: 4, column: 3, scope: !18, atomGroup: 3, atomRank: 1)
!29 = !DILocation(line: 4, column: 3, scope: !18, atomGroup: 4, atomRank: 1)
!30 = distinct !{!30, !26, !31, !32}
!31 = !DILocation(line: 4, column: 16, scope: !18)
!32 = !{!"llvm.loop.mustprogress"}
!33 = !DILocation(line: 6, column: 6, scope: !18, atomGroup: 6, atomRank: 1)
!34 = !DILocation(line: 7, column: 1, scope: !18, atomGroup: 7, atomRank: 1)
