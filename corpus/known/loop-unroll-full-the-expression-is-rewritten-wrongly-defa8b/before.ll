; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 3, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !19 {
b0:
  %v4 = load volatile i32, ptr @in0, align 4, !dbg !26, !tbaa !15
    #dbg_value(i32 %v4, !23, !DIExpression(), !27)
  tail call void @stop() #2, !dbg !28
  tail call void @sink(i32 noundef %v4) #2, !dbg !29
    #dbg_value(i32 0, !24, !DIExpression(), !30)
    #dbg_value(i32 %v4, !23, !DIExpression(), !27)
  br label %b10, !dbg !31

b9:                                               ; preds = %b10
  %v13.lcssa = phi i1 [ %v13, %b10 ], !dbg !32
    #dbg_value(i32 %v14, !23, !DIExpression(), !27)
  %v22 = uitofp i1 %v13.lcssa to double, !dbg !34
  tail call void @sinkd(double noundef %v22) #2, !dbg !35
  ret i32 0, !dbg !36

b10:                                              ; preds = %b0, %b10
  %v3.0 = phi i32 [ 0, %b0 ], [ %v17, %b10 ]
  %v2.0 = phi i32 [ %v4, %b0 ], [ %v14, %b10 ]
    #dbg_value(i32 %v3.0, !24, !DIExpression(), !30)
    #dbg_value(i32 %v2.0, !23, !DIExpression(), !27)
  %v13 = icmp sge i32 %v3.0, %v2.0, !dbg !32
  %v14 = zext i1 %v13 to i32, !dbg !37
    #dbg_value(i32 %v14, !23, !DIExpression(), !27)
  %v17 = add nuw nsw i32 %v3.0, 1, !dbg !38
    #dbg_value(i32 %v17, !24, !DIExpression(), !30)
  %exitcond = icmp ne i32 %v17, 5, !dbg !39
  br i1 %exitcond, label %b10, label %b9, !dbg !40, !llvm.loop !41
}

declare !dbg !45 void @stop() local_unnamed_addr #1

declare !dbg !48 void @sink(i32 noundef) local_unnamed_addr #1

declare !dbg !51 void @sinkd(double noundef) local_unnamed_addr #1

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "9ae1995dd281ba7945f9445c921dd07b")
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
!22 = !{!23, !24}
!23 = !DILocalVariable(name: "a", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "c", scope: !25, file: !3, line: 7, type: !6)
!25 = distinct !DILexicalBlock(scope: !19, file: !3, line: 7, column: 3)
!26 = !DILocation(line: 4, column: 11, scope: !19, atomGroup: 1, atomRank: 2)
!27 = !DILocation(line: 0, scope: !19)
!28 = !DILocation(line: 5, column: 3, scope: !19)
!29 = !DILocation(line: 6, column: 3, scope: !19)
!30 = !DILocation(line: 0, scope: !25)
!31 = !DILocation(line: 7, column: 3, scope: !25, atomGroup: 11, atomRank: 1)
!32 = !DILocation(line: 8, column: 11, scope: !33, atomGroup: 5, atomRank: 3)
!33 = distinct !DILexicalBlock(scope: !25, file: !3, line: 7, column: 3)
!34 = !DILocation(line: 10, column: 9, scope: !19)
!35 = !DILocation(line: 10, column: 3, scope: !19)
!36 = !DILocation(line: 11, column: 1, scope: !19, atomGroup: 9, atomRank: 1)
!37 = !DILocation(line: 8, column: 11, scope: !33, atomGroup: 5, atomRank: 2)
!38 = !DILocation(line: 7, column: 27, scope: !33, atomGroup: 6, atomRank: 2)
!39 = !DILocation(line: 7, column: 21, scope: !33, atomGroup: 3, atomRank: 1)
!40 = !DILocation(line: 7, column: 3, scope: !25, atomGroup: 4, atomRank: 1)
!41 = distinct !{!41, !42, !43, !44}
!42 = !DILocation(line: 7, column: 3, scope: !25)
!43 = !DILocation(line: 8, column: 14, scope: !25)
!44 = !{!"llvm.loop.mustprogress"}
!45 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !46, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!46 = !DISubroutineType(types: !47)
!47 = !{null}
!48 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !49, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!49 = !DISubroutineType(types: !50)
!50 = !{null, !6}
!51 = !DISubprogram(name: "sinkd", scope: !3, file: !3, line: 1, type: !52, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!52 = !DISubroutineType(types: !53)
!53 = !{null, !54}
!54 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
