; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 0, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !19 {
b0:
    #dbg_value(i32 18, !23, !DIExpression(), !25)
  br label %b4, !dbg !26

b4:                                               ; preds = %b4, %b0
  %v2.0 = phi i32 [ 18, %b0 ], [ %v6, %b4 ], !dbg !25
    #dbg_value(i32 %v2.0, !23, !DIExpression(), !25)
  store volatile i32 18, ptr @in0, align 4, !dbg !27, !tbaa !15
  %v6 = add nsw i32 %v2.0, -3, !dbg !29
    #dbg_value(i32 %v6, !23, !DIExpression(), !25)
  %v9.not = icmp eq i32 %v6, 0, !dbg !30
  br i1 %v9.not, label %b10, label %b4, !dbg !31, !llvm.loop !32

b10:                                              ; preds = %b4
    #dbg_value(i32 %v6, !24, !DIExpression(), !25)
  call void @stop() #2, !dbg !35
  ret i32 0, !dbg !36
}

declare !dbg !37 void @stop() local_unnamed_addr #1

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "f052e9732b117462d1029dd432688f00")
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
!23 = !DILocalVariable(name: "e", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 9, type: !6)
!25 = !DILocation(line: 0, scope: !19)
!26 = !DILocation(line: 5, column: 3, scope: !19)
!27 = !DILocation(line: 6, column: 9, scope: !28, atomGroup: 2, atomRank: 1)
!28 = distinct !DILexicalBlock(scope: !19, file: !3, line: 5, column: 6)
!29 = !DILocation(line: 7, column: 7, scope: !28, atomGroup: 3, atomRank: 2)
!30 = !DILocation(line: 8, column: 3, scope: !28, atomGroup: 4, atomRank: 1)
!31 = !DILocation(line: 8, column: 3, scope: !28, atomGroup: 5, atomRank: 1)
!32 = distinct !{!32, !26, !33, !34}
!33 = !DILocation(line: 8, column: 13, scope: !19)
!34 = !{!"llvm.loop.mustprogress"}
!35 = !DILocation(line: 10, column: 3, scope: !19)
!36 = !DILocation(line: 11, column: 1, scope: !19, atomGroup: 7, atomRank: 1)
!37 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !38, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!38 = !DISubroutineType(types: !39)
!39 = !{null}
