; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 64, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @f0() local_unnamed_addr #0 !dbg !19 {
b0:
    #dbg_value(i32 0, !23, !DIExpression(), !29)
    #dbg_value(i32 0, !23, !DIExpression(), !29)
  tail call void @stop() #2, !dbg !30
    #dbg_value(i32 1, !24, !DIExpression(), !32)
  tail call void @stop() #2, !dbg !30
    #dbg_value(i32 2, !24, !DIExpression(), !32)
  tail call void @stop() #2, !dbg !30
    #dbg_value(i32 3, !24, !DIExpression(), !32)
    #dbg_value(i32 1, !23, !DIExpression(), !29)
  tail call void @stop() #2, !dbg !30
    #dbg_value(i32 1, !24, !DIExpression(), !32)
  tail call void @stop() #2, !dbg !30
    #dbg_value(i32 2, !24, !DIExpression(), !32)
  tail call void @stop() #2, !dbg !30
    #dbg_value(i32 3, !24, !DIExpression(), !32)
    #dbg_value(i32 2, !23, !DIExpression(), !29)
  ret i32 0, !dbg !33
}

declare !dbg !34 void @stop() local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !37 {
b23:
    #dbg_value(i32 0, !39, !DIExpression(), !41)
  br label %b26, !dbg !42

b26:                                              ; preds = %b30, %b23
  %v25.0 = phi i32 [ 0, %b23 ], [ %v34, %b30 ], !dbg !43
    #dbg_value(i32 %v25.0, !39, !DIExpression(), !41)
  %v28.not = icmp eq i32 %v25.0, 2, !dbg !44
  br i1 %v28.not, label %b29, label %b30, !dbg !46

b29:                                              ; preds = %b26
  ret i32 0, !dbg !47

b30:                                              ; preds = %b26
  %v31 = call i32 @f0(), !dbg !48
  store volatile i32 0, ptr @in0, align 4, !dbg !49, !tbaa !15
  %v34 = add nuw nsw i32 %v25.0, 1, !dbg !50
    #dbg_value(i32 %v34, !39, !DIExpression(), !41)
  br label %b26, !dbg !51, !llvm.loop !52
}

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "4c6400d132953a45e1240e50b1ece939")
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
!21 = !{!6}
!22 = !{!23, !24}
!23 = !DILocalVariable(name: "c", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "d", scope: !25, file: !3, line: 6, type: !28)
!25 = distinct !DILexicalBlock(scope: !26, file: !3, line: 6, column: 5)
!26 = distinct !DILexicalBlock(scope: !27, file: !3, line: 5, column: 3)
!27 = distinct !DILexicalBlock(scope: !19, file: !3, line: 5, column: 3)
!28 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!29 = !DILocation(line: 0, scope: !19)
!30 = !DILocation(line: 7, column: 7, scope: !31)
!31 = distinct !DILexicalBlock(scope: !25, file: !3, line: 6, column: 5)
!32 = !DILocation(line: 0, scope: !25)
!33 = !DILocation(line: 8, column: 3, scope: !19, atomGroup: 12, atomRank: 1)
!34 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !35, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!35 = !DISubroutineType(types: !36)
!36 = !{null}
!37 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 10, type: !20, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !38, keyInstructions: true)
!38 = !{!39}
!39 = !DILocalVariable(name: "d", scope: !40, file: !3, line: 11, type: !6)
!40 = distinct !DILexicalBlock(scope: !37, file: !3, line: 11, column: 3)
!41 = !DILocation(line: 0, scope: !40)
!42 = !DILocation(line: 11, column: 8, scope: !40)
!43 = !DILocation(line: 11, scope: !40, atomGroup: 1, atomRank: 1)
!44 = !DILocation(line: 11, column: 21, scope: !45, atomGroup: 2, atomRank: 1)
!45 = distinct !DILexicalBlock(scope: !40, file: !3, line: 11, column: 3)
!46 = !DILocation(line: 11, column: 3, scope: !40, atomGroup: 3, atomRank: 1)
!47 = !DILocation(line: 13, column: 1, scope: !37, atomGroup: 7, atomRank: 1)
!48 = !DILocation(line: 12, column: 11, scope: !45, atomGroup: 4, atomRank: 2)
!49 = !DILocation(line: 12, column: 9, scope: !45, atomGroup: 4, atomRank: 1)
!50 = !DILocation(line: 11, column: 28, scope: !45, atomGroup: 5, atomRank: 2)
!51 = !DILocation(line: 11, column: 3, scope: !45)
!52 = distinct !{!52, !53, !54, !55}
!53 = !DILocation(line: 11, column: 3, scope: !40)
!54 = !DILocation(line: 12, column: 14, scope: !40)
!55 = !{!"llvm.loop.mustprogress"}
