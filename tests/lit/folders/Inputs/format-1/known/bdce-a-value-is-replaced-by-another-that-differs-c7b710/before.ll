; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in_a = dso_local local_unnamed_addr global i32 -1, align 4, !dbg !0

; Function Attrs: noinline nounwind uwtable
define dso_local void @spread(i32 noundef %0, i64 noundef %1) local_unnamed_addr #0 !dbg !18 {
b0:
    #dbg_value(i32 %0, !23, !DIExpression(), !28)
    #dbg_value(i64 %1, !24, !DIExpression(), !28)
  %v6 = sext i32 %0 to i64, !dbg !29
    #dbg_value(i64 %v6, !25, !DIExpression(), !28)
    #dbg_value(i64 0, !26, !DIExpression(), !30)
  %v10.not = icmp eq i64 %1, 0, !dbg !31
  br i1 %v10.not, label %b11, label %b12.preheader, !dbg !33

b12.preheader:                                    ; preds = %b0
  br label %b12, !dbg !34

b11.loopexit:                                     ; preds = %b12
  br label %b11, !dbg !35

b11:                                              ; preds = %b11.loopexit, %b0
  %v22 = and i64 %v6, 1, !dbg !35
  tail call void @sinkl(i64 noundef %v22) #3, !dbg !36
  ret void, !dbg !37

b12:                                              ; preds = %b12.preheader, %b12
  %v4.0 = phi i64 [ %v19, %b12 ], [ 0, %b12.preheader ]
    #dbg_value(i64 %v4.0, !26, !DIExpression(), !30)
  %v15 = mul nsw i64 %v4.0, %v6, !dbg !38
  %v16 = and i64 %v15, 1, !dbg !39
  tail call void @sinkl(i64 noundef %v16) #3, !dbg !40
  %v19 = add nuw nsw i64 %v4.0, 1, !dbg !41
    #dbg_value(i64 %v19, !26, !DIExpression(), !30)
  %v10.not = icmp eq i64 %v19, %1, !dbg !42
  br i1 %v10.not, label %b11.loopexit, label %b12, !dbg !43, !llvm.loop !44
}

declare !dbg !47 void @sinkl(i64 noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #2 !dbg !50 {
b23:
  %v24 = load i32, ptr @in_a, align 4, !dbg !53, !tbaa !14
  call void @spread(i32 noundef %v24, i64 noundef 1), !dbg !54
  ret i32 0, !dbg !55
}

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!6, !7, !8, !9, !10, !11, !12}
!llvm.ident = !{!13}
!llvm.errno.tbaa = !{!14}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in_a", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "ad551065d107126922d3bae58f6e256e")
!4 = !{!0}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !{i32 7, !"Dwarf Version", i32 5}
!7 = !{i32 2, !"Debug Info Version", i32 3}
!8 = !{i32 1, !"wchar_size", i32 4}
!9 = !{i32 8, !"PIC Level", i32 2}
!10 = !{i32 7, !"PIE Level", i32 2}
!11 = !{i32 7, !"uwtable", i32 2}
!12 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!13 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!14 = !{!15, !15, i64 0}
!15 = !{!"int", !16, i64 0}
!16 = !{!"omnipotent char", !17, i64 0}
!17 = !{!"Simple C/C++ TBAA"}
!18 = distinct !DISubprogram(name: "spread", scope: !3, file: !3, line: 3, type: !19, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!19 = !DISubroutineType(types: !20)
!20 = !{null, !5, !21}
!21 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!22 = !{!23, !24, !25, !26}
!23 = !DILocalVariable(name: "delta", arg: 1, scope: !18, file: !3, line: 3, type: !5)
!24 = !DILocalVariable(name: "n", arg: 2, scope: !18, file: !3, line: 3, type: !21)
!25 = !DILocalVariable(name: "wide", scope: !18, file: !3, line: 4, type: !21)
!26 = !DILocalVariable(name: "k", scope: !27, file: !3, line: 5, type: !21)
!27 = distinct !DILexicalBlock(scope: !18, file: !3, line: 5, column: 3)
!28 = !DILocation(line: 0, scope: !18)
!29 = !DILocation(line: 4, column: 15, scope: !18, atomGroup: 1, atomRank: 2)
!30 = !DILocation(line: 0, scope: !27)
!31 = !DILocation(line: 5, column: 22, scope: !32, atomGroup: 8, atomRank: 1)
!32 = distinct !DILexicalBlock(scope: !27, file: !3, line: 5, column: 3)
!33 = !DILocation(line: 5, column: 3, scope: !27, atomGroup: 9, atomRank: 1)
!34 = !DILocation(line: 5, column: 3, scope: !27)
!35 = !DILocation(line: 7, column: 14, scope: !18)
!36 = !DILocation(line: 7, column: 3, scope: !18)
!37 = !DILocation(line: 8, column: 1, scope: !18, atomGroup: 7, atomRank: 1)
!38 = !DILocation(line: 6, column: 16, scope: !32)
!39 = !DILocation(line: 6, column: 20, scope: !32)
!40 = !DILocation(line: 6, column: 5, scope: !32)
!41 = !DILocation(line: 5, column: 29, scope: !32, atomGroup: 5, atomRank: 2)
!42 = !DILocation(line: 5, column: 22, scope: !32, atomGroup: 3, atomRank: 1)
!43 = !DILocation(line: 5, column: 3, scope: !27, atomGroup: 4, atomRank: 1)
!44 = distinct !{!44, !34, !45, !46}
!45 = !DILocation(line: 6, column: 23, scope: !27)
!46 = !{!"llvm.loop.mustprogress"}
!47 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 1, type: !48, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!48 = !DISubroutineType(types: !49)
!49 = !{null, !21}
!50 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 9, type: !51, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!51 = !DISubroutineType(types: !52)
!52 = !{!5}
!53 = !DILocation(line: 9, column: 25, scope: !50)
!54 = !DILocation(line: 9, column: 18, scope: !50)
!55 = !DILocation(line: 9, column: 35, scope: !50, atomGroup: 1, atomRank: 1)
