; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !19 {
b0:
    #dbg_value(i32 0, !23, !DIExpression(), !32)
    #dbg_value(i32 0, !23, !DIExpression(), !32)
    #dbg_value(i32 0, !25, !DIExpression(), !33)
  %v14 = load volatile i32, ptr @in0, align 4, !dbg !34, !tbaa !15
  %v15 = icmp sgt i32 %v14, 0, !dbg !35
  br i1 %v15, label %b18.preheader.preheader, label %b16, !dbg !36

b18.preheader.preheader:                          ; preds = %b0
  br label %b18.preheader, !dbg !37

b18.preheader:                                    ; preds = %b18.preheader.preheader, %b26
  %v4.0 = phi i32 [ %v32, %b26 ], [ 0, %b18.preheader.preheader ]
    #dbg_value(i32 %v4.0, !25, !DIExpression(), !33)
    #dbg_value(i32 0, !28, !DIExpression(), !38)
  %v20 = load volatile i32, ptr @in0, align 4, !dbg !39, !tbaa !15
  %v21 = icmp sgt i32 %v20, 0, !dbg !42
  br i1 %v21, label %b22.preheader, label %b26, !dbg !43

b22.preheader:                                    ; preds = %b18.preheader
  br label %b22, !dbg !44

b16.loopexit:                                     ; preds = %b26
  br label %b16, !dbg !45

b16:                                              ; preds = %b16.loopexit, %b0
    #dbg_value(i32 1, !23, !DIExpression(), !32)
    #dbg_value(i32 0, !25, !DIExpression(), !33)
  %v14.1 = load volatile i32, ptr @in0, align 4, !dbg !34, !tbaa !15
  %v15.1 = icmp sgt i32 %v14.1, 0, !dbg !46
  br i1 %v15.1, label %b18.preheader.preheader.1, label %b16.1, !dbg !47

b18.preheader.preheader.1:                        ; preds = %b16
  br label %b18.preheader.1, !dbg !37

b18.preheader.1:                                  ; preds = %b26.1, %b18.preheader.preheader.1
  %v4.0.1 = phi i32 [ %v32.1, %b26.1 ], [ 0, %b18.preheader.preheader.1 ]
    #dbg_value(i32 %v4.0.1, !25, !DIExpression(), !33)
    #dbg_value(i32 0, !28, !DIExpression(), !38)
  %v20.1 = load volatile i32, ptr @in0, align 4, !dbg !39, !tbaa !15
  %v21.1 = icmp sgt i32 %v20.1, 0, !dbg !48
  br i1 %v21.1, label %b22.preheader.1, label %b26.1, !dbg !49

b22.preheader.1:                                  ; preds = %b18.preheader.1
  br label %b22.1, !dbg !44

b22.1:                                            ; preds = %b22.1, %b22.preheader.1
  %v5.0.1 = phi i32 [ %v25.1, %b22.1 ], [ 0, %b22.preheader.1 ]
    #dbg_value(i32 %v5.0.1, !28, !DIExpression(), !38)
  tail call void @sink(i32 noundef 2) #2, !dbg !50
  %v25.1 = add nuw nsw i32 %v5.0.1, 1, !dbg !51
    #dbg_value(i32 %v25.1, !28, !DIExpression(), !38)
  %v20.1 = load volatile i32, ptr @in0, align 4, !dbg !39, !tbaa !15
  %v21.1 = icmp slt i32 %v25.1, %v20.1, !dbg !52
  br i1 %v21.1, label %b22.1, label %b26.loopexit.1, !dbg !53, !llvm.loop !54

b26.loopexit.1:                                   ; preds = %b22.1
  br label %b26.1, !dbg !57

b26.1:                                            ; preds = %b26.loopexit.1, %b18.preheader.1
  %v5.0.lcssa.1 = phi i32 [ 0, %b18.preheader.1 ], [ %v25.1, %b26.loopexit.1 ], !dbg !38
    #dbg_value(i32 %v5.0.lcssa.1, !31, !DIExpression(), !38)
  %v29.1 = add nuw i32 %v5.0.lcssa.1, 2, !dbg !57
  tail call void @sink(i32 noundef %v29.1) #2, !dbg !58
  %v32.1 = add nuw nsw i32 %v4.0.1, 1, !dbg !59
    #dbg_value(i32 %v32.1, !25, !DIExpression(), !33)
  %v14.1 = load volatile i32, ptr @in0, align 4, !dbg !34, !tbaa !15
  %v15.1 = icmp slt i32 %v32.1, %v14.1, !dbg !60
  br i1 %v15.1, label %b18.preheader.1, label %b16.loopexit.1, !dbg !61, !llvm.loop !62

b16.loopexit.1:                                   ; preds = %b26.1
  br label %b16.1, !dbg !64

b16.1:                                            ; preds = %b16.loopexit.1, %b16
    #dbg_value(i32 2, !23, !DIExpression(), !32)
    #dbg_value(i32 0, !25, !DIExpression(), !33)
  %v14.2 = load volatile i32, ptr @in0, align 4, !dbg !34, !tbaa !15
  %v15.2 = icmp sgt i32 %v14.2, 0, !dbg !65
  br i1 %v15.2, label %b18.preheader.preheader.2, label %b16.2, !dbg !66

b18.preheader.preheader.2:                        ; preds = %b16.1
  br label %b18.preheader.2, !dbg !37

b18.preheader.2:                                  ; preds = %b26.2, %b18.preheader.preheader.2
  %v4.0.2 = phi i32 [ %v32.2, %b26.2 ], [ 0, %b18.preheader.preheader.2 ]
    #dbg_value(i32 %v4.0.2, !25, !DIExpression(), !33)
    #dbg_value(i32 0, !28, !DIExpression(), !38)
  %v20.2 = load volatile i32, ptr @in0, align 4, !dbg !39, !tbaa !15
  %v21.2 = icmp sgt i32 %v20.2, 0, !dbg !67
  br i1 %v21.2, label %b22.preheader.2, label %b26.2, !dbg !68

b22.preheader.2:                                  ; preds = %b18.preheader.2
  br label %b22.2, !dbg !44

b22.2:                                            ; preds = %b22.2, %b22.preheader.2
  %v5.0.2 = phi i32 [ %v25.2, %b22.2 ], [ 0, %b22.preheader.2 ]
    #dbg_value(i32 %v5.0.2, !28, !DIExpression(), !38)
  tail call void @sink(i32 noundef 2) #2, !dbg !50
  %v25.2 = add nuw nsw i32 %v5.0.2, 1, !dbg !69
    #dbg_value(i32 %v25.2, !28, !DIExpression(), !38)
  %v20.2 = load volatile i32, ptr @in0, align 4, !dbg !39, !tbaa !15
  %v21.2 = icmp slt i32 %v25.2, %v20.2, !dbg !70
  br i1 %v21.2, label %b22.2, label %b26.loopexit.2, !dbg !71, !llvm.loop !54

b26.loopexit.2:                                   ; preds = %b22.2
  br label %b26.2, !dbg !57

b26.2:                                            ; preds = %b26.loopexit.2, %b18.preheader.2
  %v5.0.lcssa.2 = phi i32 [ 0, %b18.preheader.2 ], [ %v25.2, %b26.loopexit.2 ], !dbg !38
    #dbg_value(i32 %v5.0.lcssa.2, !31, !DIExpression(), !38)
  %v29.2 = add nuw i32 %v5.0.lcssa.2, 2, !dbg !57
  tail call void @sink(i32 noundef %v29.2) #2, !dbg !58
  %v32.2 = add nuw nsw i32 %v4.0.2, 1, !dbg !72
    #dbg_value(i32 %v32.2, !25, !DIExpression(), !33)
  %v14.2 = load volatile i32, ptr @in0, align 4, !dbg !34, !tbaa !15
  %v15.2 = icmp slt i32 %v32.2, %v14.2, !dbg !73
  br i1 %v15.2, label %b18.preheader.2, label %b16.loopexit.2, !dbg !74, !llvm.loop !62

b16.loopexit.2:                                   ; preds = %b26.2
  br label %b16.2, !dbg !75

b16.2:                                            ; preds = %b16.loopexit.2, %b16.1
    #dbg_value(i32 3, !23, !DIExpression(), !32)
  ret i32 0, !dbg !76

b22:                                              ; preds = %b22.preheader, %b22
  %v5.0 = phi i32 [ %v25, %b22 ], [ 0, %b22.preheader ]
    #dbg_value(i32 %v5.0, !28, !DIExpression(), !38)
  tail call void @sink(i32 noundef 2) #2, !dbg !50
  %v25 = add nuw nsw i32 %v5.0, 1, !dbg !77
    #dbg_value(i32 %v25, !28, !DIExpression(), !38)
  %v20 = load volatile i32, ptr @in0, align 4, !dbg !39, !tbaa !15
  %v21 = icmp slt i32 %v25, %v20, !dbg !78
  br i1 %v21, label %b22, label %b26.loopexit, !dbg !79, !llvm.loop !54

b26.loopexit:                                     ; preds = %b22
  br label %b26, !dbg !57

b26:                                              ; preds = %b26.loopexit, %b18.preheader
  %v5.0.lcssa = phi i32 [ 0, %b18.preheader ], [ %v25, %b26.loopexit ], !dbg !38
    #dbg_value(i32 %v5.0.lcssa, !31, !DIExpression(), !38)
  %v29 = add nuw i32 %v5.0.lcssa, 2, !dbg !57
  tail call void @sink(i32 noundef %v29) #2, !dbg !58
  %v32 = add nuw nsw i32 %v4.0, 1, !dbg !80
    #dbg_value(i32 %v32, !25, !DIExpression(), !33)
  %v14 = load volatile i32, ptr @in0, align 4, !dbg !34, !tbaa !15
  %v15 = icmp slt i32 %v32, %v14, !dbg !81
  br i1 %v15, label %b18.preheader, label %b16.loopexit, !dbg !82, !llvm.loop !62
}

declare !dbg !83 void @sink(i32 noundef) local_unnamed_addr #1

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "942de4be872990b253d4d09f5f4bb05d")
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
!22 = !{!23, !25, !28, !31}
!23 = !DILocalVariable(name: "d", scope: !24, file: !3, line: 4, type: !6)
!24 = distinct !DILexicalBlock(scope: !19, file: !3, line: 4, column: 3)
!25 = !DILocalVariable(name: "h", scope: !26, file: !3, line: 5, type: !6)
!26 = distinct !DILexicalBlock(scope: !27, file: !3, line: 5, column: 5)
!27 = distinct !DILexicalBlock(scope: !24, file: !3, line: 4, column: 3)
!28 = !DILocalVariable(name: "m", scope: !29, file: !3, line: 6, type: !6)
!29 = distinct !DILexicalBlock(scope: !30, file: !3, line: 5, column: 35)
!30 = distinct !DILexicalBlock(scope: !26, file: !3, line: 5, column: 5)
!31 = !DILocalVariable(name: "q", scope: !29, file: !3, line: 9, type: !6)
!32 = !DILocation(line: 0, scope: !24)
!33 = !DILocation(line: 0, scope: !26)
!34 = !DILocation(line: 5, column: 25, scope: !30)
!35 = !DILocation(line: 5, column: 23, scope: !30, atomGroup: 20, atomRank: 1)
!36 = !DILocation(line: 5, column: 5, scope: !26, atomGroup: 21, atomRank: 1)
!37 = !DILocation(line: 5, column: 5, scope: !26)
!38 = !DILocation(line: 0, scope: !29)
!39 = !DILocation(line: 7, column: 18, scope: !40)
!40 = distinct !DILexicalBlock(scope: !41, file: !3, line: 7, column: 7)
!41 = distinct !DILexicalBlock(scope: !29, file: !3, line: 7, column: 7)
!42 = !DILocation(line: 7, column: 16, scope: !40, atomGroup: 18, atomRank: 1)
!43 = !DILocation(line: 7, column: 7, scope: !41, atomGroup: 19, atomRank: 1)
!44 = !DILocation(line: 7, column: 7, scope: !41)
!45 = !DILocation(line: 4, column: 28, scope: !27, atomGroup: 15, atomRank: 2)
!46 = !DILocation(line: 5, column: 23, scope: !30, atomGroup: 24, atomRank: 1)
!47 = !DILocation(line: 5, column: 5, scope: !26, atomGroup: 25, atomRank: 1)
!48 = !DILocation(line: 7, column: 16, scope: !40, atomGroup: 26, atomRank: 1)
!49 = !DILocation(line: 7, column: 7, scope: !41, atomGroup: 27, atomRank: 1)
!50 = !DILocation(line: 8, column: 9, scope: !40)
!51 = !DILocation(line: 7, column: 24, scope: !40, atomGroup: 28, atomRank: 2)
!52 = !DILocation(line: 7, column: 16, scope: !40, atomGroup: 29, atomRank: 1)
!53 = !DILocation(line: 7, column: 7, scope: !41, atomGroup: 30, atomRank: 1)
!54 = distinct !{!54, !44, !55, !56}
!55 = !DILocation(line: 8, column: 15, scope: !41)
!56 = !{!"llvm.loop.mustprogress"}
!57 = !DILocation(line: 10, column: 15, scope: !29)
!58 = !DILocation(line: 10, column: 7, scope: !29)
!59 = !DILocation(line: 5, column: 31, scope: !30, atomGroup: 32, atomRank: 2)
!60 = !DILocation(line: 5, column: 23, scope: !30, atomGroup: 33, atomRank: 1)
!61 = !DILocation(line: 5, column: 5, scope: !26, atomGroup: 34, atomRank: 1)
!62 = distinct !{!62, !37, !63, !56}
!63 = !DILocation(line: 11, column: 5, scope: !26)
!64 = !DILocation(line: 4, column: 28, scope: !27, atomGroup: 35, atomRank: 2)
!65 = !DILocation(line: 5, column: 23, scope: !30, atomGroup: 39, atomRank: 1)
!66 = !DILocation(line: 5, column: 5, scope: !26, atomGroup: 40, atomRank: 1)
!67 = !DILocation(line: 7, column: 16, scope: !40, atomGroup: 41, atomRank: 1)
!68 = !DILocation(line: 7, column: 7, scope: !41, atomGroup: 42, atomRank: 1)
!69 = !DILocation(line: 7, column: 24, scope: !40, atomGroup: 43, atomRank: 2)
!70 = !DILocation(line: 7, column: 16, scope: !40, atomGroup: 44, atomRank: 1)
!71 = !DILocation(line: 7, column: 7, scope: !41, atomGroup: 45, atomRank: 1)
!72 = !DILocation(line: 5, column: 31, scope: !30, atomGroup: 47, atomRank: 2)
!73 = !DILocation(line: 5, column: 23, scope: !30, atomGroup: 48, atomRank: 1)
!74 = !DILocation(line: 5, column: 5, scope: !26, atomGroup: 49, atomRank: 1)
!75 = !DILocation(line: 4, column: 28, scope: !27, atomGroup: 50, atomRank: 2)
!76 = !DILocation(line: 12, column: 1, scope: !19, atomGroup: 17, atomRank: 1)
!77 = !DILocation(line: 7, column: 24, scope: !40, atomGroup: 10, atomRank: 2)
!78 = !DILocation(line: 7, column: 16, scope: !40, atomGroup: 8, atomRank: 1)
!79 = !DILocation(line: 7, column: 7, scope: !41, atomGroup: 9, atomRank: 1)
!80 = !DILocation(line: 5, column: 31, scope: !30, atomGroup: 13, atomRank: 2)
!81 = !DILocation(line: 5, column: 23, scope: !30, atomGroup: 5, atomRank: 1)
!82 = !DILocation(line: 5, column: 5, scope: !26, atomGroup: 6, atomRank: 1)
!83 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !84, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!84 = !DISubroutineType(types: !85)
!85 = !{null, !6}
