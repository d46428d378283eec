; ModuleID = 'repro.ll'
source_filename = "repro.c"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv7-unknown-linux-gnueabihf"

@in0 = dso_local global i32 5, align 4, !dbg !0
@__const = private unnamed_addr constant [8 x i32] [i32 53, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0], align 4

; Function Attrs: nounwind
define dso_local noundef i32 @main() local_unnamed_addr #0 !dbg !10 {
b0:
    #dbg_value(i16 0, !14, !DIExpression(), !27)
  %v98 = load volatile i32, ptr @in0, align 4, !dbg !28, !tbaa !29
  %v10.not9 = icmp eq i32 %v98, 0, !dbg !28
  br i1 %v10.not9, label %b33, label %b11, !dbg !28

b11:                                              ; preds = %b0, %b23
  %v811 = phi i32 [ %v8, %b23 ], [ 0, %b0 ]
  %v1.010 = phi i16 [ %v31, %b23 ], [ 0, %b0 ]
    #dbg_value(i16 %v1.010, !14, !DIExpression(), !27)
    #dbg_value(i32 -1, !17, !DIExpression(), !33)
  %v12 = load volatile i32, ptr @in0, align 4, !dbg !34, !tbaa !29
    #dbg_value(i32 %v12, !20, !DIExpression(), !33)
    #dbg_value(i32 0, !21, !DIExpression(), !35)
  %v16.not5 = icmp eq i32 %v12, 0, !dbg !36
  br i1 %v16.not5, label %b23, label %b17, !dbg !36

b17:                                              ; preds = %b11, %b17
  %v4.07 = phi i32 [ %v22, %b17 ], [ 0, %b11 ]
  %v2.06 = phi i32 [ %v4.07, %b17 ], [ -1, %b11 ]
    #dbg_value(i32 %v4.07, !21, !DIExpression(), !35)
    #dbg_value(i32 %v2.06, !17, !DIExpression(), !33)
  tail call void @sink(i32 noundef %v2.06) #1, !dbg !38
    #dbg_value(i32 %v4.07, !17, !DIExpression(), !33)
  %v22 = add nuw nsw i32 %v4.07, 1, !dbg !40
    #dbg_value(i32 %v22, !21, !DIExpression(), !35)
  %v16.not = icmp eq i32 %v22, %v12, !dbg !36
  br i1 %v16.not, label %b23, label %b17, !dbg !36, !llvm.loop !41

b23:                                              ; preds = %b17, %b11
    #dbg_assign(i1 poison, !23, !DIExpression(), !43, ptr @__const, !DIExpression(), !33)
  %v26 = getelementptr inbounds i32, ptr @__const, i32 %v811, !dbg !44
  %v27 = load i32, ptr %v26, align 4, !dbg !44, !tbaa !29
  tail call void @sink(i32 noundef %v27) #1, !dbg !44
  %v31 = add i16 %v1.010, 1, !dbg !45
    #dbg_value(i16 %v31, !14, !DIExpression(), !27)
  %v8 = sext i16 %v31 to i32, !dbg !28
  %v9 = load volatile i32, ptr @in0, align 4, !dbg !28, !tbaa !29
  %v10.not = icmp eq i32 %v9, %v8, !dbg !28
  br i1 %v10.not, label %b33, label %b11, !dbg !28, !llvm.loop !46

b33:                                              ; preds = %b23, %b0
  ret i32 0, !dbg !47
}

declare !dbg !48 void @sink(i32 noundef) local_unnamed_addr

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { nounwind }

!llvm.module.flags = !{!7, !8, !9}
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
!9 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!10 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !11, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !13)
!11 = !DISubroutineType(types: !12)
!12 = !{!6}
!13 = !{!14, !17, !20, !21, !23}
!14 = !DILocalVariable(name: "d", scope: !15, file: !3, line: 4, type: !16)
!15 = distinct !DILexicalBlock(scope: !10, file: !3, line: 4, column: 3)
!16 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!17 = !DILocalVariable(name: "e", scope: !18, file: !3, line: 5, type: !6)
!18 = distinct !DILexicalBlock(scope: !19, file: !3, line: 4, column: 39)
!19 = distinct !DILexicalBlock(scope: !15, file: !3, line: 4, column: 3)
!20 = !DILocalVariable(name: "h", scope: !18, file: !3, line: 6, type: !6)
!21 = !DILocalVariable(name: "i", scope: !22, file: !3, line: 7, type: !6)
!22 = distinct !DILexicalBlock(scope: !18, file: !3, line: 7, column: 5)
!23 = !DILocalVariable(name: "j", scope: !18, file: !3, line: 11, type: !24)
!24 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 256, elements: !25)
!25 = !{!26}
!26 = !DISubrange(count: 8, lowerBound: 0)
!27 = !DILocation(line: 0, scope: !15)
!28 = !DILocation(line: 4, column: 3, scope: !19)
!29 = !{!30, !30, i64 0}
!30 = !{!"int", !31, i64 0}
!31 = !{!"omnipotent char", !32, i64 0}
!32 = !{!"Simple C/C++ TBAA"}
!33 = !DILocation(line: 0, scope: !18)
!34 = !DILocation(line: 6, column: 5, scope: !18)
!35 = !DILocation(line: 0, scope: !22)
!36 = !DILocation(line: 7, column: 5, scope: !37)
!37 = distinct !DILexicalBlock(scope: !22, file: !3, line: 7, column: 5)
!38 = !DILocation(line: 8, column: 7, scope: !39)
!39 = distinct !DILexicalBlock(scope: !37, file: !3, line: 7, column: 34)
!40 = !DILocation(line: 7, column: 29, scope: !37)
!41 = distinct !{!41, !42}
!42 = !{!"llvm.loop.mustprogress"}
!43 = distinct !DIAssignID()
!44 = !DILocation(line: 12, column: 5, scope: !18)
!45 = !DILocation(line: 4, column: 31, scope: !19)
!46 = distinct !{!46, !42}
!47 = !DILocation(line: 14, column: 1, scope: !10)
!48 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !49, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!49 = !DISubroutineType(types: !50)
!50 = !{null, !6}
