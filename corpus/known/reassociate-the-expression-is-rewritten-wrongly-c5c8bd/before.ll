; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 15, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !19 {
b0:
    #dbg_value(i32 15, !23, !DIExpression(), !27)
  %v5 = load volatile i32, ptr @in0, align 4, !dbg !28, !tbaa !15
  %v6 = add nsw i32 %v5, 2, !dbg !29
    #dbg_value(i32 %v6, !24, !DIExpression(), !27)
    #dbg_value(i32 18, !25, !DIExpression(), !27)
    #dbg_value(i32 15, !26, !DIExpression(), !27)
  %v7 = load volatile i32, ptr @in0, align 4, !dbg !30, !tbaa !15
    #dbg_value(i32 %v7, !23, !DIExpression(), !27)
  %v10.neg = sub i32 %v7, %v6, !dbg !31
    #dbg_value(!DIArgList(i32 %v6, i32 %v7), !24, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus, DW_OP_stack_value), !27)
  %v12 = add i32 %v10.neg, 18, !dbg !32
    #dbg_value(i32 %v12, !25, !DIExpression(), !27)
    #dbg_value(i32 %v12, !26, !DIExpression(), !27)
  call void @sink(i32 noundef %v12) #2, !dbg !33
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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "b759a486bd6ef3be320d000512e969f5")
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
!22 = !{!23, !24, !25, !26}
!23 = !DILocalVariable(name: "d", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "e", scope: !19, file: !3, line: 5, type: !6)
!25 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 6, type: !6)
!26 = !DILocalVariable(name: "i", scope: !19, file: !3, line: 7, type: !6)
!27 = !DILocation(line: 0, scope: !19)
!28 = !DILocation(line: 5, column: 11, scope: !19)
!29 = !DILocation(line: 5, column: 15, scope: !19, atomGroup: 2, atomRank: 2)
!30 = !DILocation(line: 8, column: 7, scope: !19, atomGroup: 5, atomRank: 2)
!31 = !DILocation(line: 9, column: 5, scope: !19, atomGroup: 6, atomRank: 2)
!32 = !DILocation(line: 10, column: 11, scope: !19, atomGroup: 7, atomRank: 2)
!33 = !DILocation(line: 12, column: 3, scope: !19)
!34 = !DILocation(line: 13, column: 1, scope: !19, atomGroup: 9, atomRank: 1)
!35 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !36, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!36 = !DISubroutineType(types: !37)
!37 = !{null, !6}
