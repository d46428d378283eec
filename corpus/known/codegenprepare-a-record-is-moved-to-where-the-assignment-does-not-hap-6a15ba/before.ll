; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local noundef i32 @f0(i32 noundef returned %0) local_unnamed_addr #0 !dbg !19 {
b0:
    #dbg_value(i32 %0, !23, !DIExpression(), !26)
    #dbg_value(i32 0, !24, !DIExpression(), !26)
  br label %b3, !dbg !27

b3:                                               ; preds = %b3, %b0
  %v2.0 = phi i32 [ 0, %b0 ], [ %v7, %b3 ], !dbg !26
    #dbg_value(i32 %v2.0, !24, !DIExpression(), !26)
    #dbg_value(i32 %0, !23, !DIExpression(), !26)
    #dbg_label(!25, !28)
    #dbg_value(i32 %0, !23, !DIExpression(), !26)
  tail call void @stop() #2, !dbg !29
  %v7 = add nuw nsw i32 %v2.0, 1, !dbg !30
    #dbg_value(i32 %v7, !24, !DIExpression(), !26)
  %v9 = load volatile i32, ptr @in0, align 4, !dbg !31, !tbaa !15
  %v10 = icmp slt i32 %v7, %v9, !dbg !33
  br i1 %v10, label %b3, label %b12, !dbg !34

b12:                                              ; preds = %b3
  ret i32 %0, !dbg !35
}

declare !dbg !36 void @stop() local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define dso_local noundef i32 @main() local_unnamed_addr #0 !dbg !39 {
b14:
    #dbg_value(i32 80, !43, !DIExpression(), !50)
    #dbg_value(i32 3, !44, !DIExpression(), !50)
    #dbg_value(i32 80, !43, !DIExpression(), !50)
    #dbg_value(i32 3, !44, !DIExpression(), !50)
  %v24 = load volatile i32, ptr @in0, align 4, !dbg !51, !tbaa !15
    #dbg_value(i32 %v24, !45, !DIExpression(), !52)
    #dbg_value(i32 0, !47, !DIExpression(), !52)
    #dbg_value(i32 80, !43, !DIExpression(), !50)
    #dbg_label(!49, !53)
  %v37 = icmp sgt i32 %v24, 1, !dbg !54
  br i1 %v37, label %b29.preheader, label %b39, !dbg !56

b29.preheader:                                    ; preds = %b14
  %v47 = mul i32 %v24, 3, !dbg !57
  %v48 = add i32 %v47, 83, !dbg !57
  br label %b29, !dbg !57

b29:                                              ; preds = %b29.preheader, %b29
  %v34 = phi i32 [ %v34, %b29 ], [ 1, %b29.preheader ]
    #dbg_value(i32 %v34, !47, !DIExpression(), !52)
    #dbg_value(i32 %v2.0.i, !43, !DIExpression(DW_OP_consts, 3, DW_OP_mul, DW_OP_consts, 83, DW_OP_plus, DW_OP_stack_value), !50)
    #dbg_label(!48, !58)
  tail call void @stop() #2, !dbg !59
    #dbg_label(!49, !53)
    #dbg_value(i32 %v2.0.i, !43, !DIExpression(DW_OP_consts, 3, DW_OP_mul, DW_OP_consts, 86, DW_OP_plus, DW_OP_stack_value), !50)
  %v34 = add nuw nsw i32 %v34, 1, !dbg !60
    #dbg_value(i32 %v34, !47, !DIExpression(), !52)
  %v37 = icmp slt i32 %v34, %v24, !dbg !61
  br i1 %v37, label %b29, label %b30.b39_crit_edge, !dbg !57

b30.b39_crit_edge:                                ; preds = %b29
  br label %b39, !dbg !57

b39:                                              ; preds = %b30.b39_crit_edge, %b14
  %v32.lcssa = phi i32 [ %v48, %b30.b39_crit_edge ], [ 86, %b14 ], !dbg !62
    #dbg_value(i32 %v32.lcssa, !43, !DIExpression(), !50)
    #dbg_value(i32 4, !44, !DIExpression(), !50)
  %v24.1 = load volatile i32, ptr @in0, align 4, !dbg !63, !tbaa !15
    #dbg_value(i32 %v24.1, !45, !DIExpression(), !52)
    #dbg_value(i32 0, !47, !DIExpression(), !52)
    #dbg_value(i32 %v32.lcssa, !43, !DIExpression(), !50)
    #dbg_label(!49, !53)
  %v37.1 = icmp sgt i32 %v24.1, 1, !dbg !64
  br i1 %v37.1, label %b29.1.preheader, label %b39.1, !dbg !65

b29.1.preheader:                                  ; preds = %b39
  %v49 = mul i32 %v24.1, 3, !dbg !66
  %v50 = add i32 %v32.lcssa, %v49, !dbg !66
  %v51 = add i32 %v50, -3, !dbg !66
  br label %b29.1, !dbg !66

b39.1.loopexit:                                   ; preds = %b29.1
  br label %b39.1, !dbg !67

b39.1:                                            ; preds = %b39.1.loopexit, %b39
  %v32.1.lcssa = phi i32 [ %v32.lcssa, %b39 ], [ %v51, %b39.1.loopexit ], !dbg !68
    #dbg_value(i32 %v32.1.lcssa, !43, !DIExpression(), !50)
    #dbg_value(i32 5, !44, !DIExpression(), !50)
  %v24.2 = load volatile i32, ptr @in0, align 4, !dbg !67, !tbaa !15
    #dbg_value(i32 %v24.2, !45, !DIExpression(), !52)
    #dbg_value(i32 0, !47, !DIExpression(), !52)
    #dbg_value(i32 %v32.1.lcssa, !43, !DIExpression(), !50)
    #dbg_label(!49, !53)
  %v32.2 = add nuw nsw i32 %v32.1.lcssa, 3, !dbg !69
  %v37.2 = icmp sgt i32 %v24.2, 1, !dbg !70
  br i1 %v37.2, label %b29.2.preheader, label %b39.2, !dbg !71

b29.2.preheader:                                  ; preds = %b39.1
  %v52 = mul i32 %v24.2, 3, !dbg !72
  %v53 = add i32 %v32.1.lcssa, %v52, !dbg !72
  br label %b29.2, !dbg !72

b29.1:                                            ; preds = %b29.1.preheader, %b29.1
  %v34.1 = phi i32 [ %v34.1, %b29.1 ], [ 1, %b29.1.preheader ]
    #dbg_value(i32 %v34.1, !47, !DIExpression(), !52)
    #dbg_value(!DIArgList(i32 %v2.0.i, i32 %v32.lcssa), !43, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_consts, 3, DW_OP_mul, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !50)
    #dbg_label(!48, !58)
  tail call void @stop() #2, !dbg !59
    #dbg_label(!49, !53)
    #dbg_value(!DIArgList(i32 %v2.0.i, i32 %v32.lcssa), !43, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_consts, 3, DW_OP_mul, DW_OP_consts, 3, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_plus, DW_OP_stack_value), !50)
  %v34.1 = add nuw nsw i32 %v34.1, 1, !dbg !73
    #dbg_value(i32 %v34.1, !47, !DIExpression(), !52)
  %v37.1 = icmp slt i32 %v34.1, %v24.1, !dbg !74
  br i1 %v37.1, label %b29.1, label %b39.1.loopexit, !dbg !66

b39.2.loopexit:                                   ; preds = %b29.2
  br label %b39.2, !dbg !75

b39.2:                                            ; preds = %b39.2.loopexit, %b39.1
  %v32.2.lcssa = phi i32 [ %v32.2, %b39.1 ], [ %v53, %b39.2.loopexit ], !dbg !76
    #dbg_value(i32 %v32.2.lcssa, !43, !DIExpression(), !50)
    #dbg_value(i32 6, !44, !DIExpression(), !50)
  %v24.3 = load volatile i32, ptr @in0, align 4, !dbg !75, !tbaa !15
    #dbg_value(i32 %v24.3, !45, !DIExpression(), !52)
    #dbg_value(i32 0, !47, !DIExpression(), !52)
    #dbg_value(i32 %v32.2.lcssa, !43, !DIExpression(), !50)
    #dbg_label(!49, !53)
  %v32.3 = add nsw i32 %v32.2.lcssa, 3, !dbg !77
  %v37.3 = icmp sgt i32 %v24.3, 1, !dbg !78
  br i1 %v37.3, label %b29.3.preheader, label %b39.3, !dbg !79

b29.3.preheader:                                  ; preds = %b39.2
  %v54 = mul i32 %v24.3, 3, !dbg !80
  %v55 = add i32 %v32.2.lcssa, %v54, !dbg !80
  br label %b29.3, !dbg !80

b29.2:                                            ; preds = %b29.2.preheader, %b29.2
  %v34.2 = phi i32 [ %v34.2, %b29.2 ], [ 1, %b29.2.preheader ]
    #dbg_value(i32 %v34.2, !47, !DIExpression(), !52)
    #dbg_value(!DIArgList(i32 %v2.0.i, i32 %v32.1.lcssa), !43, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_consts, 3, DW_OP_mul, DW_OP_consts, 3, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_plus, DW_OP_stack_value), !50)
    #dbg_label(!48, !58)
  tail call void @stop() #2, !dbg !59
    #dbg_label(!49, !53)
    #dbg_value(!DIArgList(i32 %v2.0.i, i32 %v32.1.lcssa), !43, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_consts, 3, DW_OP_mul, DW_OP_consts, 6, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_plus, DW_OP_stack_value), !50)
  %v34.2 = add nuw nsw i32 %v34.2, 1, !dbg !81
    #dbg_value(i32 %v34.2, !47, !DIExpression(), !52)
  %v37.2 = icmp slt i32 %v34.2, %v24.2, !dbg !82
  br i1 %v37.2, label %b29.2, label %b39.2.loopexit, !dbg !72

b39.3.loopexit:                                   ; preds = %b29.3
  br label %b39.3, !dbg !83

b39.3:                                            ; preds = %b39.3.loopexit, %b39.2
  %v32.3.lcssa = phi i32 [ %v32.3, %b39.2 ], [ %v55, %b39.3.loopexit ], !dbg !85
    #dbg_value(i32 %v32.3.lcssa, !43, !DIExpression(), !50)
    #dbg_value(i32 7, !44, !DIExpression(), !50)
  br label %b3.i, !dbg !83

b29.3:                                            ; preds = %b29.3.preheader, %b29.3
  %v34.3 = phi i32 [ %v34.3, %b29.3 ], [ 1, %b29.3.preheader ]
    #dbg_value(i32 %v34.3, !47, !DIExpression(), !52)
    #dbg_value(!DIArgList(i32 %v2.0.i, i32 %v32.2.lcssa), !43, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_consts, 3, DW_OP_mul, DW_OP_consts, 3, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_plus, DW_OP_stack_value), !50)
    #dbg_label(!48, !58)
  tail call void @stop() #2, !dbg !59
    #dbg_label(!49, !53)
    #dbg_value(!DIArgList(i32 %v2.0.i, i32 %v32.2.lcssa), !43, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_consts, 3, DW_OP_mul, DW_OP_consts, 6, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_plus, DW_OP_stack_value), !50)
  %v34.3 = add nuw nsw i32 %v34.3, 1, !dbg !86
    #dbg_value(i32 %v34.3, !47, !DIExpression(), !52)
  %v37.3 = icmp slt i32 %v34.3, %v24.3, !dbg !87
  br i1 %v37.3, label %b29.3, label %b39.3.loopexit, !dbg !80

b3.i:                                             ; preds = %b39.3, %b3.i
  %v2.0.i = phi i32 [ %v7.i, %b3.i ], [ 0, %b39.3 ], !dbg !88
    #dbg_value(i32 %v2.0.i, !24, !DIExpression(), !88)
    #dbg_value(i32 %v32.3.lcssa, !23, !DIExpression(), !88)
    #dbg_label(!25, !89)
    #dbg_value(i32 %v32.3.lcssa, !23, !DIExpression(), !88)
  tail call void @stop() #2, !dbg !90
  %v7.i = add nuw nsw i32 %v2.0.i, 1, !dbg !91
    #dbg_value(i32 %v7.i, !24, !DIExpression(), !88)
  %v9.i = load volatile i32, ptr @in0, align 4, !dbg !92, !tbaa !15
  %v10.i = icmp slt i32 %v7.i, %v9.i, !dbg !93
  br i1 %v10.i, label %b3.i, label %f0.exit, !dbg !83

f0.exit:                                          ; preds = %b3.i
  tail call void @sink(i32 noundef %v32.3.lcssa) #2, !dbg !94
  ret i32 0, !dbg !95
}

declare !dbg !96 void @sink(i32 noundef) local_unnamed_addr #1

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "a702f35f06464115b6c58f56e41a22dc")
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
!21 = !{!6, !6}
!22 = !{!23, !24, !25}
!23 = !DILocalVariable(name: "b", arg: 1, scope: !19, file: !3, line: 3, type: !6)
!24 = !DILocalVariable(name: "e", scope: !19, file: !3, line: 4, type: !6)
!25 = !DILabel(scope: !19, name: "L5", file: !3, line: 5, column: 1)
!26 = !DILocation(line: 0, scope: !19)
!27 = !DILocation(line: 4, column: 3, scope: !19)
!28 = !DILocation(line: 5, column: 1, scope: !19)
!29 = !DILocation(line: 7, column: 3, scope: !19)
!30 = !DILocation(line: 8, column: 4, scope: !19, atomGroup: 3, atomRank: 2)
!31 = !DILocation(line: 9, column: 11, scope: !32)
!32 = distinct !DILexicalBlock(scope: !19, file: !3, line: 9, column: 7)
!33 = !DILocation(line: 9, column: 9, scope: !32, atomGroup: 4, atomRank: 2)
!34 = !DILocation(line: 9, column: 9, scope: !32, atomGroup: 4, atomRank: 1)
!35 = !DILocation(line: 11, column: 3, scope: !19, atomGroup: 7, atomRank: 1)
!36 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !37, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!37 = !DISubroutineType(types: !38)
!38 = !{null}
!39 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 13, type: !40, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !42, keyInstructions: true)
!40 = !DISubroutineType(types: !41)
!41 = !{!6}
!42 = !{!43, !44, !45, !47, !48, !49}
!43 = !DILocalVariable(name: "c", scope: !39, file: !3, line: 14, type: !6)
!44 = !DILocalVariable(name: "e", scope: !39, file: !3, line: 15, type: !6)
!45 = !DILocalVariable(name: "h", scope: !46, file: !3, line: 17, type: !6)
!46 = distinct !DILexicalBlock(scope: !39, file: !3, line: 16, column: 17)
!47 = !DILocalVariable(name: "i", scope: !46, file: !3, line: 18, type: !6)
!48 = !DILabel(scope: !46, name: "L7", file: !3, line: 21, column: 3)
!49 = !DILabel(scope: !46, name: "L8", file: !3, line: 23, column: 3)
!50 = !DILocation(line: 0, scope: !39)
!51 = !DILocation(line: 17, column: 13, scope: !46, atomGroup: 5, atomRank: 2)
!52 = !DILocation(line: 0, scope: !46)
!53 = !DILocation(line: 23, column: 3, scope: !46)
!54 = !DILocation(line: 26, column: 11, scope: !55, atomGroup: 43, atomRank: 2)
!55 = distinct !DILexicalBlock(scope: !46, file: !3, line: 26, column: 9)
!56 = !DILocation(line: 26, column: 11, scope: !55, atomGroup: 43, atomRank: 1)
!57 = !DILocation(line: 26, column: 11, scope: !55, atomGroup: 11, atomRank: 1)
!58 = !DILocation(line: 21, column: 3, scope: !46)
!59 = !DILocation(line: 22, column: 5, scope: !46)
!60 = !DILocation(line: 25, column: 6, scope: !46, atomGroup: 10, atomRank: 2)
!61 = !DILocation(line: 26, column: 11, scope: !55, atomGroup: 11, atomRank: 2)
!62 = !DILocation(line: 24, column: 7, scope: !46, atomGroup: 9, atomRank: 2)
!63 = !DILocation(line: 17, column: 13, scope: !46, atomGroup: 17, atomRank: 2)
!64 = !DILocation(line: 26, column: 11, scope: !55, atomGroup: 46, atomRank: 2)
!65 = !DILocation(line: 26, column: 11, scope: !55, atomGroup: 46, atomRank: 1)
!66 = !DILocation(line: 26, column: 11, scope: !55, atomGroup: 21, atomRank: 1)
!67 = !DILocation(line: 17, column: 13, scope: !46, atomGroup: 25, atomRank: 2)
!68 = !DILocation(line: 24, column: 7, scope: !46, atomGroup: 19, atomRank: 2)
!69 = !DILocation(line: 24, column: 7, scope: !46, atomGroup: 47, atomRank: 2)
!70 = !DILocation(line: 26, column: 11, scope: !55, atomGroup: 49, atomRank: 2)
!71 = !DILocation(line: 26, column: 11, scope: !55, atomGroup: 49, atomRank: 1)
!72 = !DILocation(line: 26, column: 11, scope: !55, atomGroup: 29, atomRank: 1)
!73 = !DILocation(line: 25, column: 6, scope: !46, atomGroup: 20, atomRank: 2)
!74 = !DILocation(line: 26, column: 11, scope: !55, atomGroup: 21, atomRank: 2)
!75 = !DILocation(line: 17, column: 13, scope: !46, atomGroup: 33, atomRank: 2)
!76 = !DILocation(line: 24, column: 7, scope: !46, atomGroup: 27, atomRank: 2)
!77 = !DILocation(line: 24, column: 7, scope: !46, atomGroup: 50, atomRank: 2)
!78 = !DILocation(line: 26, column: 11, scope: !55, atomGroup: 52, atomRank: 2)
!79 = !DILocation(line: 26, column: 11, scope: !55, atomGroup: 52, atomRank: 1)
!80 = !DILocation(line: 26, column: 11, scope: !55, atomGroup: 37, atomRank: 1)
!81 = !DILocation(line: 25, column: 6, scope: !46, atomGroup: 28, atomRank: 2)
!82 = !DILocation(line: 26, column: 11, scope: !55, atomGroup: 29, atomRank: 2)
!83 = !DILocation(line: 9, column: 9, scope: !32, inlinedAt: !84, atomGroup: 4, atomRank: 1)
!84 = distinct !DILocation(line: 30, column: 8, scope: !39)
!85 = !DILocation(line: 24, column: 7, scope: !46, atomGroup: 35, atomRank: 2)
!86 = !DILocation(line: 25, column: 6, scope: !46, atomGroup: 36, atomRank: 2)
!87 = !DILocation(line: 26, column: 11, scope: !55, atomGroup: 37, atomRank: 2)
!88 = !DILocation(line: 0, scope: !19, inlinedAt: !84)
!89 = !DILocation(line: 5, column: 1, scope: !19, inlinedAt: !84)
!90 = !DILocation(line: 7, column: 3, scope: !19, inlinedAt: !84)
!91 = !DILocation(line: 8, column: 4, scope: !19, inlinedAt: !84, atomGroup: 3, atomRank: 2)
!92 = !DILocation(line: 9, column: 11, scope: !32, inlinedAt: !84)
!93 = !DILocation(line: 9, column: 9, scope: !32, inlinedAt: !84, atomGroup: 4, atomRank: 2)
!94 = !DILocation(line: 30, column: 3, scope: !39)
!95 = !DILocation(line: 31, column: 1, scope: !39, atomGroup: 14, atomRank: 1)
!96 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !97, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!97 = !DISubroutineType(types: !98)
!98 = !{null, !6}
