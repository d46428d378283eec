; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local noundef i32 @main() local_unnamed_addr #0 !dbg !19 {
b0:
    #dbg_value(i32 -1, !23, !DIExpression(), !29)
  %v6 = load volatile i32, ptr @in0, align 4, !dbg !30, !tbaa !15
    #dbg_value(i32 %v6, !24, !DIExpression(), !29)
    #dbg_value(i64 0, !25, !DIExpression(), !31)
  %v10 = sext i32 %v6 to i64
  %v11.not = icmp eq i32 %v6, 0, !dbg !32
  br i1 %v11.not, label %b12, label %b13, !dbg !34

b12:                                              ; preds = %b13, %b0
    #dbg_value(i32 6, !28, !DIExpression(), !29)
  ret i32 0, !dbg !35

b13:                                              ; preds = %b0, %b13
  %v2.0 = phi i32 [ %v16, %b13 ], [ -1, %b0 ]
  %v4.0 = phi i64 [ %v19, %b13 ], [ 0, %b0 ]
    #dbg_value(i32 %v2.0, !23, !DIExpression(), !29)
    #dbg_value(i64 %v4.0, !25, !DIExpression(), !31)
  tail call void @sink(i32 noundef %v2.0) #2, !dbg !36
  %v16 = trunc i64 %v4.0 to i32, !dbg !38
    #dbg_value(i32 %v16, !23, !DIExpression(), !29)
  %v19 = add nuw nsw i64 %v4.0, 1, !dbg !39
    #dbg_value(i64 %v19, !25, !DIExpression(), !31)
  %v11.not = icmp eq i64 %v19, %v10, !dbg !40
  br i1 %v11.not, label %b12, label %b13, !dbg !41, !llvm.loop !42
}

declare !dbg !46 void @sink(i32 noundef) local_unnamed_addr #1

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "33cf456f4268cfd2f0d4404d895d9ca7")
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
!22 = !{!23, !24, !25, !28}
!23 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "i", scope: !19, file: !3, line: 5, type: !6)
!25 = !DILocalVariable(name: "j", scope: !26, file: !3, line: 6, type: !27)
!26 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 3)
!27 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!28 = !DILocalVariable(name: "x", scope: !19, file: !3, line: 10, type: !6)
!29 = !DILocation(line: 0, scope: !19)
!30 = !DILocation(line: 5, column: 11, scope: !19, atomGroup: 2, atomRank: 2)
!31 = !DILocation(line: 0, scope: !26)
!32 = !DILocation(line: 6, column: 27, scope: !33, atomGroup: 11, atomRank: 1)
!33 = distinct !DILexicalBlock(scope: !26, file: !3, line: 6, column: 3)
!34 = !DILocation(line: 6, column: 3, scope: !26, atomGroup: 12, atomRank: 1)
!35 = !DILocation(line: 11, column: 1, scope: !19, atomGroup: 10, atomRank: 1)
!36 = !DILocation(line: 7, column: 5, scope: !37)
!37 = distinct !DILexicalBlock(scope: !33, file: !3, line: 6, column: 38)
!38 = !DILocation(line: 8, column: 9, scope: !37, atomGroup: 6, atomRank: 2)
!39 = !DILocation(line: 6, column: 34, scope: !33, atomGroup: 7, atomRank: 2)
!40 = !DILocation(line: 6, column: 27, scope: !33, atomGroup: 4, atomRank: 1)
!41 = !DILocation(line: 6, column: 3, scope: !26, atomGroup: 5, atomRank: 1)
!42 = distinct !{!42, !43, !44, !45}
!43 = !DILocation(line: 6, column: 3, scope: !26)
!44 = !DILocation(line: 9, column: 3, scope: !26)
!45 = !{!"llvm.loop.mustprogress"}
!46 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !47, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!47 = !DISubroutineType(types: !48)
!48 = !{null, !6}
