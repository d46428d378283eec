; ModuleID = 'repro.ll'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 -755363808, align 4, !dbg !0

; Function Attrs: nounwind
define dso_local i32 @main() local_unnamed_addr #0 !dbg !9 {
b0:
    #dbg_value(i32 0, !13, !DIExpression(), !14)
  %v1 = load volatile i32, ptr @in0, align 4, !dbg !15, !tbaa !17
  %v2 = and i32 %v1, 6, !dbg !15
  %v3.not = icmp eq i32 %v2, 0, !dbg !15
  br i1 %v3.not, label %b6.preheader, label %b6.critedge, !dbg !15

b6.critedge:                                      ; preds = %b0
    #dbg_value(i1 false, !13, !DIExpression(DW_OP_LLVM_convert, 1, DW_ATE_signed, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_stack_value), !21)
  tail call void @sink(i32 noundef 1) #1, !dbg !22
    #dbg_value(i1 false, !13, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_LLVM_convert, 1, DW_ATE_signed, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_stack_value), !23)
  br label %b6.preheader, !dbg !24

b6.preheader:                                     ; preds = %b0, %b6.critedge
  %v7.ph = phi i32 [ 1, %b6.critedge ], [ 0, %b0 ]
    #dbg_value(i32 %v7.ph, !13, !DIExpression(), !21)
  tail call void @sink(i32 noundef %v7.ph) #1, !dbg !26
    #dbg_value(i1 %v3.not, !13, !DIExpression(DW_OP_LLVM_convert, 1, DW_ATE_signed, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_stack_value), !21)
  tail call void @sink(i32 noundef 1) #1, !dbg !22
    #dbg_value(i1 %v3.not, !13, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_LLVM_convert, 1, DW_ATE_signed, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_stack_value), !23)
  br i1 %v3.not, label %b13.loopexit, label %b13, !dbg !24

b13.loopexit:                                     ; preds = %b6.preheader
    #dbg_value(i32 1, !13, !DIExpression(), !21)
  tail call void @sink(i32 noundef 1) #1, !dbg !26
    #dbg_value(i1 false, !13, !DIExpression(DW_OP_LLVM_convert, 1, DW_ATE_signed, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_stack_value), !21)
  tail call void @sink(i32 noundef 1) #1, !dbg !22
    #dbg_value(i1 false, !13, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_LLVM_convert, 1, DW_ATE_signed, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_stack_value), !23)
  br label %b13, !dbg !27

b13:                                              ; preds = %b13.loopexit, %b6.preheader
  ret i32 0, !dbg !27
}

declare !dbg !28 void @sink(i32 noundef) local_unnamed_addr

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { nounwind }

!llvm.module.flags = !{!7, !8}
!llvm.dbg.cu = !{!2}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = !{!0}
!5 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{i32 7, !"Dwarf Version", i32 5}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !10, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !12)
!10 = !DISubroutineType(types: !11)
!11 = !{!6}
!12 = !{!13}
!13 = !DILocalVariable(name: "e", scope: !9, file: !3, line: 4, type: !6)
!14 = !DILocation(line: 4, column: 3, scope: !9)
!15 = !DILocation(line: 5, column: 3, scope: !16)
!16 = distinct !DILexicalBlock(scope: !9, file: !3, line: 5, column: 3)
!17 = !{!18, !18, i64 0}
!18 = !{!"int", !19, i64 0}
!19 = !{!"omnipotent char", !20, i64 0}
!20 = !{!"Simple C/C++ TBAA"}
!21 = !DILocation(line: 0, scope: !9)
!22 = !DILocation(line: 10, column: 3, scope: !9)
!23 = !DILocation(line: 11, column: 3, scope: !9)
!24 = !DILocation(line: 12, column: 3, scope: !25)
!25 = distinct !DILexicalBlock(scope: !9, file: !3, line: 12, column: 3)
!26 = !DILocation(line: 8, column: 3, scope: !9)
!27 = !DILocation(line: 14, column: 1, scope: !9)
!28 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !29, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!29 = !DISubroutineType(types: !30)
!30 = !{null, !6}
