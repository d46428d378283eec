; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 -12, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !19 {
b0:
  %v5 = load volatile i32, ptr @in0, align 4, !dbg !27, !tbaa !15
    #dbg_value(i32 %v5, !23, !DIExpression(), !28)
    #dbg_value(i32 2, !24, !DIExpression(), !28)
  br label %b6, !dbg !29

b6:                                               ; preds = %b6, %b0
  %v3.0 = phi i32 [ 2, %b0 ], [ %v18, %b6 ], !dbg !28
    #dbg_value(i32 %v3.0, !24, !DIExpression(), !28)
  %v8 = icmp slt i32 %v5, 47, !dbg !30
  %v9.neg = sext i1 %v8 to i32, !dbg !30
  %v12 = add nsw i32 %v5, %v9.neg, !dbg !31
    #dbg_value(i32 %v12, !25, !DIExpression(), !32)
  %v15 = sub nsw i32 %v3.0, %v12, !dbg !33
  %v16 = sext i32 %v15 to i64, !dbg !34
  call void @sinkl(i64 noundef %v16) #2, !dbg !35
  %v18 = add nuw nsw i32 %v3.0, 2, !dbg !36
    #dbg_value(i32 %v18, !24, !DIExpression(), !28)
  %v21 = icmp samesign ult i32 %v3.0, 4, !dbg !37
  br i1 %v21, label %b6, label %b22, !dbg !38, !llvm.loop !39

b22:                                              ; preds = %b6
  ret i32 0, !dbg !42
}

declare !dbg !43 void @sinkl(i64 noundef) local_unnamed_addr #1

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "c3a91171ed1c2ae32157ac2ad2850360")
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
!23 = !DILocalVariable(name: "b", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 5, type: !6)
!25 = !DILocalVariable(name: "i", scope: !26, file: !3, line: 7, type: !6)
!26 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 6)
!27 = !DILocation(line: 4, column: 11, scope: !19, atomGroup: 1, atomRank: 2)
!28 = !DILocation(line: 0, scope: !19)
!29 = !DILocation(line: 6, column: 3, scope: !19)
!30 = !DILocation(line: 7, column: 16, scope: !26)
!31 = !DILocation(line: 7, column: 28, scope: !26, atomGroup: 3, atomRank: 2)
!32 = !DILocation(line: 0, scope: !26)
!33 = !DILocation(line: 8, column: 13, scope: !26)
!34 = !DILocation(line: 8, column: 11, scope: !26)
!35 = !DILocation(line: 8, column: 5, scope: !26)
!36 = !DILocation(line: 9, column: 7, scope: !26, atomGroup: 4, atomRank: 2)
!37 = !DILocation(line: 10, column: 14, scope: !19, atomGroup: 5, atomRank: 1)
!38 = !DILocation(line: 10, column: 3, scope: !26, atomGroup: 6, atomRank: 1)
!39 = distinct !{!39, !29, !40, !41}
!40 = !DILocation(line: 10, column: 17, scope: !19)
!41 = !{!"llvm.loop.mustprogress"}
!42 = !DILocation(line: 11, column: 1, scope: !19, atomGroup: 7, atomRank: 1)
!43 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 1, type: !44, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!44 = !DISubroutineType(types: !45)
!45 = !{null, !46}
!46 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
