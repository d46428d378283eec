; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local range(i32 3, 8) i32 @f0(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 !dbg !14 {
b0:
    #dbg_value(i32 %0, !19, !DIExpression(), !25)
    #dbg_value(i32 %1, !20, !DIExpression(), !25)
    #dbg_value(i32 7, !21, !DIExpression(), !25)
  %v6.not = icmp eq i32 %1, 0, !dbg !26
  br i1 %v6.not, label %b16, label %b8, !dbg !27

b8:                                               ; preds = %b0, %b12
  %v4.0 = phi i32 [ %v14, %b12 ], [ 0, %b0 ], !dbg !28
    #dbg_value(i32 %v4.0, !22, !DIExpression(), !28)
  %v10 = icmp samesign ult i32 %v4.0, 3, !dbg !29
  br i1 %v10, label %b12, label %b16, !dbg !32

b12:                                              ; preds = %b8
  %v14 = add nuw nsw i32 %v4.0, 1, !dbg !33
    #dbg_value(i32 %v14, !22, !DIExpression(), !28)
  br label %b8, !dbg !34, !llvm.loop !35

b16:                                              ; preds = %b8, %b0
  %v1.0 = phi i32 [ %0, %b0 ], [ 3, %b8 ]
    #dbg_value(i32 %v1.0, !19, !DIExpression(), !25)
  %v18.not = icmp eq i32 %v1.0, 0, !dbg !39
  %spec.select = select i1 %v18.not, i32 7, i32 3, !dbg !41
    #dbg_value(i32 %spec.select, !21, !DIExpression(), !25)
  call void @stop() #2, !dbg !42
  ret i32 %spec.select, !dbg !43
}

declare !dbg !44 void @stop() local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !47 {
b22:
  %v23 = call i32 @f0(i32 noundef -3, i32 noundef 6), !dbg !50
  ret i32 0, !dbg !51
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "dc45a812f3bfad8778cf363294a0aa2c")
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
!14 = distinct !DISubprogram(name: "f0", scope: !1, file: !1, line: 2, type: !15, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{!17, !17, !17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !20, !21, !22}
!19 = !DILocalVariable(name: "a", arg: 1, scope: !14, file: !1, line: 2, type: !17)
!20 = !DILocalVariable(name: "b", arg: 2, scope: !14, file: !1, line: 2, type: !17)
!21 = !DILocalVariable(name: "c", scope: !14, file: !1, line: 3, type: !17)
!22 = !DILocalVariable(name: "d", scope: !23, file: !1, line: 5, type: !17)
!23 = distinct !DILexicalBlock(scope: !24, file: !1, line: 4, column: 10)
!24 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 7)
!25 = !DILocation(line: 0, scope: !14)
!26 = !DILocation(line: 4, column: 7, scope: !24, atomGroup: 2, atomRank: 2)
!27 = !DILocation(line: 4, column: 7, scope: !24, atomGroup: 2, atomRank: 1)
!28 = !DILocation(line: 0, scope: !23)
!29 = !DILocation(line: 6, column: 14, scope: !30, atomGroup: 4, atomRank: 1)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 6, column: 5)
!31 = distinct !DILexicalBlock(scope: !23, file: !1, line: 6, column: 5)
!32 = !DILocation(line: 6, column: 5, scope: !31, atomGroup: 5, atomRank: 1)
!33 = !DILocation(line: 6, column: 20, scope: !30, atomGroup: 6, atomRank: 2)
!34 = !DILocation(line: 6, column: 5, scope: !30)
!35 = distinct !{!35, !36, !37, !38}
!36 = !DILocation(line: 6, column: 5, scope: !31)
!37 = !DILocation(line: 6, column: 25, scope: !31)
!38 = !{!"llvm.loop.mustprogress"}
!39 = !DILocation(line: 9, column: 7, scope: !40, atomGroup: 9, atomRank: 2)
!40 = distinct !DILexicalBlock(scope: !14, file: !1, line: 9, column: 7)
!41 = !DILocation(line: 9, column: 7, scope: !40, atomGroup: 9, atomRank: 1)
!42 = !DILocation(line: 11, column: 3, scope: !14)
!43 = !DILocation(line: 12, column: 3, scope: !14, atomGroup: 12, atomRank: 1)
!44 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !45, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!45 = !DISubroutineType(types: !46)
!46 = !{null}
!47 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 14, type: !48, scopeLine: 14, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!48 = !DISubroutineType(types: !49)
!49 = !{!17}
!50 = !DILocation(line: 14, column: 18, scope: !47)
!51 = !DILocation(line: 14, column: 29, scope: !47, atomGroup: 1, atomRank: 1)
