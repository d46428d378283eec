; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@g0 = dso_local local_unnamed_addr global <{ i32, [63 x i32] }> <{ i32 10, [63 x i32] zeroinitializer }>, align 16, !dbg !0

; Function Attrs: noinline nounwind uwtable
define dso_local i32 @f0() local_unnamed_addr #0 !dbg !21 {
b0:
    #dbg_value(i32 0, !25, !DIExpression(), !28)
    #dbg_value(i32 0, !26, !DIExpression(), !29)
  br label %b7, !dbg !30

b6:                                               ; preds = %b7
  %v15.lcssa = phi i32 [ %v15, %b7 ], !dbg !31
  tail call void @stop() #3, !dbg !33
  ret i32 %v15.lcssa, !dbg !34

b7:                                               ; preds = %b0, %b7
  %indvars.iv = phi i64 [ 0, %b0 ], [ %indvars.iv.next, %b7 ]
  %v1.0 = phi i32 [ 0, %b0 ], [ %v15, %b7 ]
    #dbg_value(i64 %indvars.iv, !26, !DIExpression(), !29)
    #dbg_value(i32 %v1.0, !25, !DIExpression(), !28)
  %v10 = getelementptr inbounds nuw i32, ptr @g0, i64 %indvars.iv, !dbg !35
  %v11 = load i32, ptr %v10, align 4, !dbg !35, !tbaa !17
  %v23 = xor i32 %v1.0, %v11, !dbg !31
  %v24 = trunc nuw nsw i64 %indvars.iv to i32, !dbg !31
  %v15 = xor i32 %v23, %v24, !dbg !31
    #dbg_value(i32 %v15, !25, !DIExpression(), !28)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !36
    #dbg_value(i64 %indvars.iv.next, !26, !DIExpression(), !29)
  %exitcond.not = icmp eq i64 %indvars.iv.next, 32, !dbg !37
  br i1 %exitcond.not, label %b6, label %b7, !dbg !38, !llvm.loop !39
}

declare !dbg !43 void @stop() local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define dso_local noundef i32 @main() local_unnamed_addr #2 !dbg !46 {
b21:
  %v22 = tail call i32 @f0(), !dbg !47
  ret i32 0, !dbg !48
}

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!9, !10, !11, !12, !13, !14, !15}
!llvm.ident = !{!16}
!llvm.errno.tbaa = !{!17}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "g0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "3ebbddce7341cc6fc387a57f5a5db644")
!4 = !{!0}
!5 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 2048, elements: !7)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{!8}
!8 = !DISubrange(count: 64)
!9 = !{i32 7, !"Dwarf Version", i32 5}
!10 = !{i32 2, !"Debug Info Version", i32 3}
!11 = !{i32 1, !"wchar_size", i32 4}
!12 = !{i32 8, !"PIC Level", i32 2}
!13 = !{i32 7, !"PIE Level", i32 2}
!14 = !{i32 7, !"uwtable", i32 2}
!15 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!16 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!17 = !{!18, !18, i64 0}
!18 = !{!"int", !19, i64 0}
!19 = !{!"omnipotent char", !20, i64 0}
!20 = !{!"Simple C/C++ TBAA"}
!21 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !22, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !24, keyInstructions: true)
!22 = !DISubroutineType(types: !23)
!23 = !{!6}
!24 = !{!25, !26}
!25 = !DILocalVariable(name: "n", scope: !21, file: !3, line: 4, type: !6)
!26 = !DILocalVariable(name: "p", scope: !27, file: !3, line: 5, type: !6)
!27 = distinct !DILexicalBlock(scope: !21, file: !3, line: 5, column: 3)
!28 = !DILocation(line: 0, scope: !21)
!29 = !DILocation(line: 0, scope: !27)
!30 = !DILocation(line: 5, column: 3, scope: !27, atomGroup: 11, atomRank: 1)
!31 = !DILocation(line: 6, column: 7, scope: !32, atomGroup: 5, atomRank: 2)
!32 = distinct !DILexicalBlock(scope: !27, file: !3, line: 5, column: 3)
!33 = !DILocation(line: 7, column: 3, scope: !21)
!34 = !DILocation(line: 8, column: 3, scope: !21, atomGroup: 9, atomRank: 1)
!35 = !DILocation(line: 6, column: 10, scope: !32)
!36 = !DILocation(line: 5, column: 28, scope: !32, atomGroup: 6, atomRank: 2)
!37 = !DILocation(line: 5, column: 21, scope: !32, atomGroup: 3, atomRank: 1)
!38 = !DILocation(line: 5, column: 3, scope: !27, atomGroup: 4, atomRank: 1)
!39 = distinct !{!39, !40, !41, !42}
!40 = !DILocation(line: 5, column: 3, scope: !27)
!41 = !DILocation(line: 6, column: 18, scope: !27)
!42 = !{!"llvm.loop.mustprogress"}
!43 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !44, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!44 = !DISubroutineType(types: !45)
!45 = !{null}
!46 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 10, type: !22, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!47 = !DILocation(line: 10, column: 18, scope: !46)
!48 = !DILocation(line: 10, column: 24, scope: !46, atomGroup: 1, atomRank: 1)
