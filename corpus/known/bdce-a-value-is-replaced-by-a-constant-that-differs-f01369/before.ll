; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !19 {
b0:
    #dbg_value(i32 1, !23, !DIExpression(), !27)
    #dbg_value(i32 3, !24, !DIExpression(), !27)
    #dbg_value(i32 0, !25, !DIExpression(), !28)
  %v7 = load volatile i32, ptr @in0, align 4, !dbg !29, !tbaa !15
  %v8 = icmp sgt i32 %v7, 0, !dbg !31
  br i1 %v8, label %b10.preheader, label %b9, !dbg !32

b10.preheader:                                    ; preds = %b0
    #dbg_value(i32 0, !25, !DIExpression(), !28)
    #dbg_value(i32 1, !23, !DIExpression(), !27)
    #dbg_value(i32 49, !24, !DIExpression(), !27)
  tail call void @sink(i32 noundef 49) #2, !dbg !33
  br label %b18.peel, !dbg !35

b18.peel:                                         ; preds = %b10.preheader
  %v19.peel = load volatile i32, ptr @in0, align 4, !dbg !37, !tbaa !15
  %v20.peel = icmp slt i32 %v19.peel, 9, !dbg !38
  %v21.peel = zext i1 %v20.peel to i32, !dbg !39
    #dbg_value(i32 %v21.peel, !23, !DIExpression(), !27)
  br label %b22.peel

b22.peel:                                         ; preds = %b18.peel
    #dbg_value(i32 %v21.peel, !23, !DIExpression(), !27)
  tail call void @sink(i32 noundef 9) #2, !dbg !40
    #dbg_value(i32 1, !25, !DIExpression(), !28)
  %v7.peel = load volatile i32, ptr @in0, align 4, !dbg !29, !tbaa !15
  %v8.peel = icmp slt i32 1, %v7.peel, !dbg !41
  br i1 %v8.peel, label %b10.peel.next, label %b9.loopexit, !dbg !42

b10.peel.next:                                    ; preds = %b22.peel
  br label %b10, !dbg !43

b9.loopexit.loopexit:                             ; preds = %b22
  br label %b9.loopexit, !dbg !44

b9.loopexit:                                      ; preds = %b9.loopexit.loopexit, %b22.peel
  br label %b9, !dbg !44

b9:                                               ; preds = %b9.loopexit, %b0
  ret i32 0, !dbg !44

b10:                                              ; preds = %b10.peel.next, %b22
  %v4.0 = phi i32 [ %v25, %b22 ], [ 1, %b10.peel.next ]
  %v2.0 = phi i32 [ %v4.0, %b22 ], [ %v21.peel, %b10.peel.next ]
    #dbg_value(i32 %v4.0, !25, !DIExpression(), !28)
    #dbg_value(i32 %v2.0, !23, !DIExpression(), !27)
  %v12 = or i32 %v2.0, 49, !dbg !45
    #dbg_value(i32 %v12, !24, !DIExpression(), !27)
  tail call void @sink(i32 noundef %v12) #2, !dbg !33
  br label %b22, !dbg !46

b22:                                              ; preds = %b10
    #dbg_value(i32 %v4.0, !23, !DIExpression(), !27)
  tail call void @sink(i32 noundef 9) #2, !dbg !40
  %v25 = add nuw nsw i32 %v4.0, 1, !dbg !47
    #dbg_value(i32 %v25, !25, !DIExpression(), !28)
  %v7 = load volatile i32, ptr @in0, align 4, !dbg !29, !tbaa !15
  %v8 = icmp slt i32 %v25, %v7, !dbg !48
  br i1 %v8, label %b10, label %b9.loopexit.loopexit, !dbg !49, !llvm.loop !50
}

declare !dbg !54 void @sink(i32 noundef) local_unnamed_addr #1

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "f43a0e7fc8167b07d358b2920710c813")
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
!22 = !{!23, !24, !25}
!23 = !DILocalVariable(name: "a", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "j", scope: !19, file: !3, line: 5, type: !6)
!25 = !DILocalVariable(name: "m", scope: !26, file: !3, line: 6, type: !6)
!26 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 3)
!27 = !DILocation(line: 0, scope: !19)
!28 = !DILocation(line: 0, scope: !26)
!29 = !DILocation(line: 6, column: 23, scope: !30)
!30 = distinct !DILexicalBlock(scope: !26, file: !3, line: 6, column: 3)
!31 = !DILocation(line: 6, column: 21, scope: !30, atomGroup: 13, atomRank: 1)
!32 = !DILocation(line: 6, column: 3, scope: !26, atomGroup: 14, atomRank: 1)
!33 = !DILocation(line: 8, column: 5, scope: !34)
!34 = distinct !DILexicalBlock(scope: !30, file: !3, line: 6, column: 33)
!35 = !DILocation(line: 9, column: 9, scope: !36, atomGroup: 16, atomRank: 1)
!36 = distinct !DILexicalBlock(scope: !34, file: !3, line: 9, column: 9)
!37 = !DILocation(line: 12, column: 15, scope: !36)
!38 = !DILocation(line: 12, column: 13, scope: !36, atomGroup: 17, atomRank: 3)
!39 = !DILocation(line: 12, column: 13, scope: !36, atomGroup: 17, atomRank: 2)
!40 = !DILocation(line: 13, column: 5, scope: !34)
!41 = !DILocation(line: 6, column: 21, scope: !30, atomGroup: 19, atomRank: 1)
!42 = !DILocation(line: 6, column: 3, scope: !26, atomGroup: 20, atomRank: 1)
!43 = !DILocation(line: 6, column: 3, scope: !26)
!44 = !DILocation(line: 15, column: 1, scope: !19, atomGroup: 12, atomRank: 1)
!45 = !DILocation(line: 7, column: 11, scope: !34, atomGroup: 6, atomRank: 2)
!46 = !DILocation(line: 9, column: 9, scope: !36, atomGroup: 7, atomRank: 1)
!47 = !DILocation(line: 6, column: 29, scope: !30, atomGroup: 10, atomRank: 2)
!48 = !DILocation(line: 6, column: 21, scope: !30, atomGroup: 4, atomRank: 1)
!49 = !DILocation(line: 6, column: 3, scope: !26, atomGroup: 5, atomRank: 1)
!50 = distinct !{!50, !43, !51, !52, !53}
!51 = !DILocation(line: 14, column: 3, scope: !26)
!52 = !{!"llvm.loop.mustprogress"}
!53 = !{!"llvm.loop.peeled.count", i32 1}
!54 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !55, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!55 = !DISubroutineType(types: !56)
!56 = !{null, !6}
