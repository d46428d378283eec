; ModuleID = 'repro.ll'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 3, align 4, !dbg !0

; Function Attrs: nounwind
define dso_local i32 @main() local_unnamed_addr #0 !dbg !9 {
b0:
    #dbg_value(i32 2, !13, !DIExpression(), !18)
    #dbg_value(i32 0, !14, !DIExpression(), !19)
  %v31 = load volatile i32, ptr @in0, align 4, !dbg !20, !tbaa !22
  %v42 = icmp sgt i32 %v31, 0, !dbg !20
  br i1 %v42, label %b5.preheader, label %b9.preheader, !dbg !20

b5.preheader:                                     ; preds = %b0
  br label %b5, !dbg !20

b9.preheader:                                     ; preds = %b5, %b0
    #dbg_value(i32 0, !13, !DIExpression(), !26)
    #dbg_value(i32 poison, !16, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !28)
  tail call void @sink(i32 noundef 0) #1, !dbg !29
  ret i32 0, !dbg !30

b5:                                               ; preds = %b5.preheader, %b5
  %v23 = phi i32 [ %v7, %b5 ], [ 0, %b5.preheader ]
    #dbg_value(i32 %v23, !14, !DIExpression(), !31)
  tail call void @sink(i32 noundef 2) #1, !dbg !32
  %v7 = add nuw nsw i32 %v23, 1, !dbg !33
    #dbg_value(i32 %v7, !14, !DIExpression(), !31)
  %v3 = load volatile i32, ptr @in0, align 4, !dbg !20, !tbaa !22
  %v4 = icmp slt i32 %v7, %v3, !dbg !20
  br i1 %v4, label %b5, label %b9.preheader, !dbg !20, !llvm.loop !34
}

declare !dbg !36 void @sink(i32 noundef) local_unnamed_addr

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
!12 = !{!13, !14, !16}
!13 = !DILocalVariable(name: "c", scope: !9, file: !3, line: 4, type: !6)
!14 = !DILocalVariable(name: "r", scope: !15, file: !3, line: 5, type: !6)
!15 = distinct !DILexicalBlock(scope: !9, file: !3, line: 5, column: 3)
!16 = !DILocalVariable(name: "u", scope: !17, file: !3, line: 7, type: !6)
!17 = distinct !DILexicalBlock(scope: !9, file: !3, line: 7, column: 3)
!18 = !DILocation(line: 4, column: 3, scope: !9)
!19 = !DILocation(line: 5, column: 8, scope: !15)
!20 = !DILocation(line: 5, column: 3, scope: !21)
!21 = distinct !DILexicalBlock(scope: !15, file: !3, line: 5, column: 3)
!22 = !{!23, !23, i64 0}
!23 = !{!"int", !24, i64 0}
!24 = !{!"omnipotent char", !25, i64 0}
!25 = !{!"Simple C/C++ TBAA"}
!26 = !DILocation(line: 8, column: 5, scope: !27)
!27 = distinct !DILexicalBlock(scope: !17, file: !3, line: 7, column: 3)
!28 = !DILocation(line: 7, column: 26, scope: !27)
!29 = !DILocation(line: 9, column: 3, scope: !9)
!30 = !DILocation(line: 10, column: 1, scope: !9)
!31 = !DILocation(line: 0, scope: !15)
!32 = !DILocation(line: 6, column: 5, scope: !21)
!33 = !DILocation(line: 5, column: 28, scope: !21)
!34 = distinct !{!34, !35}
!35 = !{!"llvm.loop.mustprogress"}
!36 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !37, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!37 = !DISubroutineType(types: !38)
!38 = !{null, !6}
