; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local noundef i32 @main() local_unnamed_addr #0 !dbg !14 {
b0:
    #dbg_value(i32 4, !20, !DIExpression(), !25)
    #dbg_value(i32 0, !19, !DIExpression(), !25)
    #dbg_value(i32 0, !21, !DIExpression(), !26)
    #dbg_label(!24, !27)
  tail call void @stop() #2, !dbg !28
  br label %b10, !dbg !29

b10:                                              ; preds = %b0, %b10
  %v4.1 = phi i32 [ 0, %b0 ], [ %v15, %b10 ]
  %v2.2 = phi i32 [ 0, %b0 ], [ %v12, %b10 ]
    #dbg_value(i32 %v4.1, !21, !DIExpression(), !26)
    #dbg_value(i32 %v2.2, !19, !DIExpression(), !25)
  %v15 = add nuw nsw i32 %v4.1, 1, !dbg !31
    #dbg_value(i32 %v15, !21, !DIExpression(), !26)
    #dbg_label(!23, !32)
  %v12 = add nuw nsw i32 %v2.2, 61, !dbg !33
    #dbg_value(i32 %v12, !19, !DIExpression(), !25)
  tail call void @stop() #2, !dbg !34
    #dbg_label(!24, !27)
  tail call void @stop() #2, !dbg !28
    #dbg_value(i32 %v15, !21, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !26)
  %v17 = icmp samesign ult i32 %v15, 2, !dbg !35
  br i1 %v17, label %b10, label %b13.1.preheader, !dbg !36

b13.1.preheader:                                  ; preds = %b10
  %v2.2.lcssa = phi i32 [ %v12, %b10 ], !dbg !25
  br label %b13.1, !dbg !37

b10.1:                                            ; preds = %b13.1
  %v15.1 = add nuw nsw i32 %v4.1.1, 1, !dbg !38
    #dbg_value(i32 %v15.1, !21, !DIExpression(), !26)
    #dbg_value(i32 %v2.2.1, !19, !DIExpression(), !25)
    #dbg_label(!23, !32)
  %v12.1 = add nuw nsw i32 %v2.2.1, 61, !dbg !39
    #dbg_value(i32 %v12.1, !19, !DIExpression(), !25)
  br label %b13.1, !dbg !34

b13.1:                                            ; preds = %b13.1.preheader, %b10.1
  %v2.2.1 = phi i32 [ %v12.1, %b10.1 ], [ %v2.2.lcssa, %b13.1.preheader ], !dbg !25
  %v4.1.1 = phi i32 [ %v15.1, %b10.1 ], [ 0, %b13.1.preheader ], !dbg !26
  tail call void @stop() #2, !dbg !26
    #dbg_value(i32 %v4.1.1, !21, !DIExpression(), !26)
    #dbg_value(i32 %v2.2.1, !19, !DIExpression(), !25)
    #dbg_label(!24, !27)
  tail call void @stop() #2, !dbg !28
    #dbg_value(i32 %v4.1.1, !21, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !26)
  %v17.1 = icmp samesign ult i32 %v4.1.1, 2, !dbg !40
  br i1 %v17.1, label %b10.1, label %b19.1, !dbg !37

b19.1:                                            ; preds = %b13.1
  %v2.2.1.lcssa = phi i32 [ %v2.2.1, %b13.1 ], !dbg !25
  tail call void @stop() #2, !dbg !41
    #dbg_value(i32 0, !20, !DIExpression(), !25)
    #dbg_value(i32 %v2.2.1.lcssa, !19, !DIExpression(), !25)
    #dbg_value(i32 0, !21, !DIExpression(), !26)
  br label %b13.2, !dbg !42

b13.2:                                            ; preds = %b13.2, %b19.1
  %v2.1.2 = phi i32 [ %v12.2, %b13.2 ], [ %v2.2.1.lcssa, %b19.1 ], !dbg !44
  %v4.0.2 = phi i32 [ %v15.2, %b13.2 ], [ 0, %b19.1 ], !dbg !26
    #dbg_value(i32 %v4.0.2, !21, !DIExpression(), !26)
    #dbg_value(i32 %v2.1.2, !19, !DIExpression(), !25)
    #dbg_label(!23, !32)
  %v12.2 = add nuw nsw i32 %v2.1.2, 61, !dbg !45
    #dbg_value(i32 %v12.2, !19, !DIExpression(), !25)
  tail call void @stop() #2, !dbg !34
    #dbg_label(!24, !27)
  tail call void @stop() #2, !dbg !28
  %v15.2 = add nuw nsw i32 %v4.0.2, 1, !dbg !46
    #dbg_value(i32 %v15.2, !21, !DIExpression(), !26)
  %v17.2 = icmp samesign ult i32 %v4.0.2, 2, !dbg !47
  br i1 %v17.2, label %b13.2, label %b13.3.preheader, !dbg !48

b13.3.preheader:                                  ; preds = %b13.2
  %v12.2.lcssa = phi i32 [ %v12.2, %b13.2 ], !dbg !45
  br label %b13.3, !dbg !49

b10.3:                                            ; preds = %b13.3
  %v15.3 = add nuw nsw i32 %v4.1.3, 1, !dbg !50
    #dbg_value(i32 %v15.3, !21, !DIExpression(), !26)
    #dbg_value(i32 %v2.2.3, !19, !DIExpression(), !25)
    #dbg_label(!23, !32)
  %v12.3 = add nuw nsw i32 %v2.2.3, 61, !dbg !51
    #dbg_value(i32 %v12.3, !19, !DIExpression(), !25)
  br label %b13.3, !dbg !34

b13.3:                                            ; preds = %b13.3.preheader, %b10.3
  %v2.2.3 = phi i32 [ %v12.3, %b10.3 ], [ %v12.2.lcssa, %b13.3.preheader ], !dbg !25
  %v4.1.3 = phi i32 [ %v15.3, %b10.3 ], [ 0, %b13.3.preheader ], !dbg !26
  tail call void @stop() #2, !dbg !26
    #dbg_value(i32 %v4.1.3, !21, !DIExpression(), !26)
    #dbg_value(i32 %v2.2.3, !19, !DIExpression(), !25)
    #dbg_label(!24, !27)
  tail call void @stop() #2, !dbg !28
    #dbg_value(i32 %v4.1.3, !21, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !26)
  %v17.3 = icmp samesign ult i32 %v4.1.3, 2, !dbg !52
  br i1 %v17.3, label %b10.3, label %b19.3, !dbg !49

b19.3:                                            ; preds = %b13.3
  %v2.2.3.lcssa = phi i32 [ %v2.2.3, %b13.3 ], !dbg !25
  tail call void @stop() #2, !dbg !41
    #dbg_value(i32 -4, !20, !DIExpression(), !25)
  tail call void @sink(i32 noundef %v2.2.3.lcssa) #2, !dbg !53
  ret i32 0, !dbg !54
}

declare !dbg !55 void @stop() local_unnamed_addr #1

declare !dbg !58 void @sink(i32 noundef) local_unnamed_addr #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "4df4ede3354bd894ae92e08f9fc52b41")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!9 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
!14 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 2, type: !15, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{!17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !20, !21, !23, !24}
!19 = !DILocalVariable(name: "a", scope: !14, file: !1, line: 3, type: !17)
!20 = !DILocalVariable(name: "i", scope: !14, file: !1, line: 4, type: !17)
!21 = !DILocalVariable(name: "j", scope: !22, file: !1, line: 6, type: !17)
!22 = distinct !DILexicalBlock(scope: !14, file: !1, line: 5, column: 6)
!23 = !DILabel(scope: !22, name: "L8", file: !1, line: 9, column: 3)
!24 = !DILabel(scope: !22, name: "L9", file: !1, line: 12, column: 3)
!25 = !DILocation(line: 0, scope: !14)
!26 = !DILocation(line: 0, scope: !22)
!27 = !DILocation(line: 12, column: 3, scope: !22)
!28 = !DILocation(line: 13, column: 5, scope: !22)
!29 = !DILocation(line: 15, column: 11, scope: !30, atomGroup: 41, atomRank: 1)
!30 = distinct !DILexicalBlock(scope: !22, file: !1, line: 15, column: 9)
!31 = !DILocation(line: 14, column: 6, scope: !22, atomGroup: 7, atomRank: 2)
!32 = !DILocation(line: 9, column: 3, scope: !22)
!33 = !DILocation(line: 10, column: 7, scope: !22, atomGroup: 6, atomRank: 2)
!34 = !DILocation(line: 11, column: 5, scope: !22)
!35 = !DILocation(line: 15, column: 11, scope: !30, atomGroup: 8, atomRank: 2)
!36 = !DILocation(line: 15, column: 11, scope: !30, atomGroup: 8, atomRank: 1)
!37 = !DILocation(line: 15, column: 11, scope: !30, atomGroup: 19, atomRank: 1)
!38 = !DILocation(line: 14, column: 6, scope: !22, atomGroup: 18, atomRank: 2)
!39 = !DILocation(line: 10, column: 7, scope: !22, atomGroup: 17, atomRank: 2)
!40 = !DILocation(line: 15, column: 11, scope: !30, atomGroup: 19, atomRank: 2)
!41 = !DILocation(line: 17, column: 5, scope: !22)
!42 = !DILocation(line: 7, column: 9, scope: !43, atomGroup: 24, atomRank: 1)
!43 = distinct !DILexicalBlock(scope: !22, file: !1, line: 7, column: 9)
!44 = !DILocation(line: 3, column: 7, scope: !14, atomGroup: 25, atomRank: 1)
!45 = !DILocation(line: 10, column: 7, scope: !22, atomGroup: 26, atomRank: 2)
!46 = !DILocation(line: 14, column: 6, scope: !22, atomGroup: 27, atomRank: 2)
!47 = !DILocation(line: 15, column: 11, scope: !30, atomGroup: 28, atomRank: 2)
!48 = !DILocation(line: 15, column: 11, scope: !30, atomGroup: 28, atomRank: 1)
!49 = !DILocation(line: 15, column: 11, scope: !30, atomGroup: 37, atomRank: 1)
!50 = !DILocation(line: 14, column: 6, scope: !22, atomGroup: 36, atomRank: 2)
!51 = !DILocation(line: 10, column: 7, scope: !22, atomGroup: 35, atomRank: 2)
!52 = !DILocation(line: 15, column: 11, scope: !30, atomGroup: 37, atomRank: 2)
!53 = !DILocation(line: 20, column: 3, scope: !14)
!54 = !DILocation(line: 21, column: 1, scope: !14, atomGroup: 13, atomRank: 1)
!55 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !56, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!56 = !DISubroutineType(types: !57)
!57 = !{null}
!58 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !59, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!59 = !DISubroutineType(types: !60)
!60 = !{null, !17}
