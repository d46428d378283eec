; ModuleID = 'repro.ll'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@in0 = dso_local global i32 -86, align 4, !dbg !0
@in1 = dso_local global i32 6, align 4, !dbg !5
@in2 = dso_local global i32 0, align 4, !dbg !9

; Function Attrs: noinline nounwind
define dso_local noundef i32 @f0(i32 noundef returned %0, i8 noundef signext %1) local_unnamed_addr #0 !dbg !14 {
b0:
    #dbg_value(i32 %0, !19, !DIExpression(), !27)
    #dbg_value(i8 %1, !20, !DIExpression(), !27)
  %v9.not = icmp eq i32 %0, 0, !dbg !28
  br i1 %v9.not, label %b12, label %b10, !dbg !28

b10:                                              ; preds = %b0
  tail call void @sink(i32 noundef %0) #2, !dbg !30
  br label %b12, !dbg !30

b12:                                              ; preds = %b10, %b0
  %v14 = sext i8 %1 to i32, !dbg !31
  tail call void @sink(i32 noundef %v14) #2, !dbg !31
    #dbg_value(i8 -86, !21, !DIExpression(), !27)
    #dbg_value(i32 -86, !22, !DIExpression(), !27)
    #dbg_value(i32 -86, !23, !DIExpression(), !27)
  %v15 = load volatile i32, ptr @in0, align 4, !dbg !32, !tbaa !33
    #dbg_value(i32 %v15, !24, !DIExpression(), !27)
    #dbg_value(i32 0, !25, !DIExpression(), !37)
  %v188 = load volatile i32, ptr @in1, align 4, !dbg !38, !tbaa !33
  %v19.not9 = icmp eq i32 %v188, 0, !dbg !38
  br i1 %v19.not9, label %b43, label %b20.preheader, !dbg !38

b20.preheader:                                    ; preds = %b12
  br label %b20, !dbg !40

b20:                                              ; preds = %b20.preheader, %b40
  %v7.014 = phi i32 [ %v42, %b40 ], [ 0, %b20.preheader ]
  %v6.013 = phi i32 [ %v6.1, %b40 ], [ %v15, %b20.preheader ]
  %v5.012 = phi i32 [ %v5.1, %b40 ], [ -86, %b20.preheader ]
  %v4.011 = phi i32 [ %v4.1, %b40 ], [ -86, %b20.preheader ]
  %v3.010 = phi i8 [ %v3.1, %b40 ], [ -86, %b20.preheader ]
    #dbg_value(i32 %v7.014, !25, !DIExpression(), !37)
    #dbg_value(i32 %v6.013, !24, !DIExpression(), !27)
    #dbg_value(i32 %v5.012, !23, !DIExpression(), !27)
    #dbg_value(i32 %v4.011, !22, !DIExpression(), !27)
    #dbg_value(i8 %v3.010, !21, !DIExpression(), !27)
  tail call void @sink(i32 noundef %v6.013) #2, !dbg !43
  %v22 = load volatile i32, ptr @in2, align 4, !dbg !40, !tbaa !33
  %v23.not = icmp eq i32 %v22, 0, !dbg !40
  br i1 %v23.not, label %b40, label %b24, !dbg !40

b24:                                              ; preds = %b20
  %v25 = load volatile i32, ptr @in0, align 4, !dbg !44, !tbaa !33
  %v49 = trunc i32 %v25 to i8, !dbg !44
  %v50.neg = add i8 %v3.010, -2, !dbg !44
  %v30 = sub i8 %v50.neg, %v49, !dbg !44
    #dbg_value(i8 %v30, !21, !DIExpression(), !27)
  %v32 = sext i8 %v30 to i32, !dbg !46
  %v34 = add nsw i32 %v4.011, %v32, !dbg !46
    #dbg_value(i32 %v34, !22, !DIExpression(), !27)
  %v37 = sub nsw i32 %v5.012, %v34, !dbg !47
    #dbg_value(i32 %v37, !23, !DIExpression(), !27)
    #dbg_value(i32 %v37, !24, !DIExpression(), !27)
  br label %b40, !dbg !48

b40:                                              ; preds = %b20, %b24
  %v3.1 = phi i8 [ %v30, %b24 ], [ %v3.010, %b20 ], !dbg !27
  %v4.1 = phi i32 [ %v34, %b24 ], [ %v4.011, %b20 ], !dbg !27
  %v5.1 = phi i32 [ %v37, %b24 ], [ %v5.012, %b20 ], !dbg !27
  %v6.1 = phi i32 [ %v37, %b24 ], [ %v6.013, %b20 ], !dbg !27
    #dbg_value(i32 %v6.1, !24, !DIExpression(), !27)
    #dbg_value(i32 %v5.1, !23, !DIExpression(), !27)
    #dbg_value(i32 %v4.1, !22, !DIExpression(), !27)
    #dbg_value(i8 %v3.1, !21, !DIExpression(), !27)
  %v42 = add nuw i32 %v7.014, 1, !dbg !49
    #dbg_value(i32 %v42, !25, !DIExpression(), !37)
  %v18 = load volatile i32, ptr @in1, align 4, !dbg !38, !tbaa !33
  %v19.not = icmp eq i32 %v42, %v18, !dbg !38
  br i1 %v19.not, label %b43, label %b20, !dbg !38, !llvm.loop !50

b43:                                              ; preds = %b40, %b12
  tail call void @sink(i32 noundef %v14) #2, !dbg !52
  ret i32 %0, !dbg !53
}

declare !dbg !54 void @sink(i32 noundef) local_unnamed_addr

; Function Attrs: nounwind
define dso_local noundef i32 @main() local_unnamed_addr #1 !dbg !57 {
b47:
  %v48 = tail call i32 @f0(i32 noundef -84, i8 noundef signext 37), !dbg !60
  ret i32 0, !dbg !61
}

attributes #0 = { noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" }
attributes #1 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" }
attributes #2 = { nounwind }

!llvm.module.flags = !{!11, !12, !13}
!llvm.dbg.cu = !{!2}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = !{!0, !5, !9}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "in1", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!7 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !DIGlobalVariableExpression(var: !10, expr: !DIExpression())
!10 = distinct !DIGlobalVariable(name: "in2", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!11 = !{i32 7, !"Dwarf Version", i32 5}
!12 = !{i32 2, !"Debug Info Version", i32 3}
!13 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!14 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !15, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !18)
!15 = !DISubroutineType(types: !16)
!16 = !{!8, !8, !17}
!17 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!18 = !{!19, !20, !21, !22, !23, !24, !25}
!19 = !DILocalVariable(name: "b", arg: 1, scope: !14, file: !3, line: 3, type: !8)
!20 = !DILocalVariable(name: "c", arg: 2, scope: !14, file: !3, line: 3, type: !17)
!21 = !DILocalVariable(name: "p", scope: !14, file: !3, line: 7, type: !17)
!22 = !DILocalVariable(name: "q", scope: !14, file: !3, line: 8, type: !8)
!23 = !DILocalVariable(name: "r", scope: !14, file: !3, line: 9, type: !8)
!24 = !DILocalVariable(name: "t", scope: !14, file: !3, line: 10, type: !8)
!25 = !DILocalVariable(name: "w", scope: !26, file: !3, line: 11, type: !8)
!26 = distinct !DILexicalBlock(scope: !14, file: !3, line: 11, column: 3)
!27 = !DILocation(line: 0, scope: !14)
!28 = !DILocation(line: 4, column: 3, scope: !29)
!29 = distinct !DILexicalBlock(scope: !14, file: !3, line: 4, column: 3)
!30 = !DILocation(line: 5, column: 5, scope: !29)
!31 = !DILocation(line: 6, column: 3, scope: !14)
!32 = !DILocation(line: 10, column: 3, scope: !14)
!33 = !{!34, !34, i64 0}
!34 = !{!"int", !35, i64 0}
!35 = !{!"omnipotent char", !36, i64 0}
!36 = !{!"Simple C/C++ TBAA"}
!37 = !DILocation(line: 0, scope: !26)
!38 = !DILocation(line: 11, column: 3, scope: !39)
!39 = distinct !DILexicalBlock(scope: !26, file: !3, line: 11, column: 3)
!40 = !DILocation(line: 13, column: 5, scope: !41)
!41 = distinct !DILexicalBlock(scope: !42, file: !3, line: 13, column: 5)
!42 = distinct !DILexicalBlock(scope: !39, file: !3, line: 11, column: 34)
!43 = !DILocation(line: 12, column: 5, scope: !42)
!44 = !DILocation(line: 14, column: 7, scope: !45)
!45 = distinct !DILexicalBlock(scope: !41, file: !3, line: 13, column: 14)
!46 = !DILocation(line: 15, column: 7, scope: !45)
!47 = !DILocation(line: 16, column: 7, scope: !45)
!48 = !DILocation(line: 18, column: 1, scope: !41)
!49 = !DILocation(line: 11, column: 29, scope: !39)
!50 = distinct !{!50, !51}
!51 = !{!"llvm.loop.mustprogress"}
!52 = !DILocation(line: 20, column: 3, scope: !14)
!53 = !DILocation(line: 21, column: 3, scope: !14)
!54 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !55, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!55 = !DISubroutineType(types: !56)
!56 = !{null, !8}
!57 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 23, type: !58, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!58 = !DISubroutineType(types: !59)
!59 = !{!8}
!60 = !DILocation(line: 23, column: 18, scope: !57)
!61 = !DILocation(line: 23, column: 1, scope: !57)
