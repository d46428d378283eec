; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 7, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local void @f0(i32 noundef %0) local_unnamed_addr #0 !dbg !19 {
b0:
    #dbg_value(i32 %0, !23, !DIExpression(), !29)
    #dbg_value(i32 %0, !24, !DIExpression(DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_LLVM_convert, 8, DW_ATE_unsigned, DW_OP_stack_value), !29)
  %v7 = load volatile i32, ptr @in0, align 4, !dbg !30, !tbaa !15
    #dbg_value(i32 %v7, !26, !DIExpression(), !29)
    #dbg_value(i32 0, !27, !DIExpression(), !31)
    #dbg_value(i32 %0, !24, !DIExpression(DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_LLVM_convert, 8, DW_ATE_unsigned, DW_OP_stack_value), !29)
  %v11 = icmp sgt i32 %v7, 0, !dbg !32
  br i1 %v11, label %b13.preheader, label %b12, !dbg !34

b13.preheader:                                    ; preds = %b0
    #dbg_value(i32 poison, !27, !DIExpression(), !31)
    #dbg_value(i32 poison, !24, !DIExpression(DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_LLVM_convert, 8, DW_ATE_unsigned, DW_OP_stack_value), !29)
  br label %b12, !dbg !35

b12:                                              ; preds = %b13.preheader, %b0
  tail call void @stop() #2, !dbg !35
  ret void, !dbg !36
}

declare !dbg !37 void @stop() local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !40 {
b23:
  call void @f0(i32 noundef 9), !dbg !43
  ret i32 0, !dbg !44
}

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "3bf4bce2d75c8a881f388b1c2ced556d")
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
!19 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !20, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{null, !6}
!22 = !{!23, !24, !26, !27}
!23 = !DILocalVariable(name: "c", arg: 1, scope: !19, file: !3, line: 3, type: !6)
!24 = !DILocalVariable(name: "d", scope: !19, file: !3, line: 4, type: !25)
!25 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!26 = !DILocalVariable(name: "e", scope: !19, file: !3, line: 5, type: !6)
!27 = !DILocalVariable(name: "h", scope: !28, file: !3, line: 6, type: !6)
!28 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 3)
!29 = !DILocation(line: 0, scope: !19)
!30 = !DILocation(line: 5, column: 11, scope: !19, atomGroup: 2, atomRank: 2)
!31 = !DILocation(line: 0, scope: !28)
!32 = !DILocation(line: 6, column: 21, scope: !33, atomGroup: 10, atomRank: 1)
!33 = distinct !DILexicalBlock(scope: !28, file: !3, line: 6, column: 3)
!34 = !DILocation(line: 6, column: 3, scope: !28, atomGroup: 11, atomRank: 1)
!35 = !DILocation(line: 8, column: 3, scope: !19)
!36 = !DILocation(line: 9, column: 1, scope: !19, atomGroup: 9, atomRank: 1)
!37 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !38, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!38 = !DISubroutineType(types: !39)
!39 = !{null}
!40 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 10, type: !41, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!41 = !DISubroutineType(types: !42)
!42 = !{!6}
!43 = !DILocation(line: 10, column: 18, scope: !40)
!44 = !DILocation(line: 10, column: 25, scope: !40, atomGroup: 1, atomRank: 1)
