; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 1, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !19 {
b0:
    #dbg_value(i16 -15, !23, !DIExpression(), !27)
  %v5 = load volatile i32, ptr @in0, align 4, !dbg !28, !tbaa !15
    #dbg_value(i32 %v5, !25, !DIExpression(), !27)
    #dbg_value(i32 0, !26, !DIExpression(), !27)
    #dbg_value(i16 poison, !23, !DIExpression(), !27)
  %v9.not = icmp eq i32 %v5, 0, !dbg !29
  br i1 %v9.not, label %b19, label %b10.preheader, !dbg !32

b10.preheader:                                    ; preds = %b0
    #dbg_value(i32 poison, !26, !DIExpression(), !27)
    #dbg_value(!DIArgList(i32 poison, i32 poison), !23, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_constu, 16, DW_OP_shl, DW_OP_constu, 16, DW_OP_shra, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_LLVM_convert, 16, DW_ATE_unsigned, DW_OP_stack_value), !27)
  br label %b19, !dbg !33

b19:                                              ; preds = %b10.preheader, %b0
  tail call void @sink(i32 noundef %v5) #2, !dbg !33
  ret i32 0, !dbg !34
}

declare !dbg !35 void @sink(i32 noundef) local_unnamed_addr #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "03d3edbbd132186f051ee38d4598768d")
!4 = !{!0}
!5 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{i32 7, !"Dwarf Version", i32 5}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = !{i32 1, !"wchar_size", i32 4}
!10 = !{i32 8, !"PIC Level", i32 2}
!11 = !{i32 7, !"PIE Level", i32 2}
!12 = !{i32 7, !"uwtable", i32 2}
!13 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!14 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!15 = !{!16, !16, i64 0}
!16 = !{!"int", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C/C++ TBAA"}
!19 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !20, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!6}
!22 = !{!23, !25, !26}
!23 = !DILocalVariable(name: "b", scope: !19, file: !3, line: 4, type: !24)
!24 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!25 = !DILocalVariable(name: "d", scope: !19, file: !3, line: 5, type: !6)
!26 = !DILocalVariable(name: "e", scope: !19, file: !3, line: 6, type: !6)
!27 = !DILocation(line: 0, scope: !19)
!28 = !DILocation(line: 5, column: 11, scope: !19, atomGroup: 2, atomRank: 2)
!29 = !DILocation(line: 7, column: 12, scope: !30, atomGroup: 10, atomRank: 1)
!30 = distinct !DILexicalBlock(scope: !31, file: !3, line: 7, column: 3)
!31 = distinct !DILexicalBlock(scope: !19, file: !3, line: 7, column: 3)
!32 = !DILocation(line: 7, column: 3, scope: !31, atomGroup: 11, atomRank: 1)
!33 = !DILocation(line: 9, column: 3, scope: !19)
!34 = !DILocation(line: 10, column: 1, scope: !19, atomGroup: 9, atomRank: 1)
!35 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !36, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!36 = !DISubroutineType(types: !37)
!37 = !{null, !6}
