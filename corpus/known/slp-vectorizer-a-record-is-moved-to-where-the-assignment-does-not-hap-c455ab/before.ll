; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 -3, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !21 {
b0:
  %v4 = load volatile i32, ptr @in0, align 4, !dbg !28, !tbaa !17
    #dbg_value(i32 %v4, !25, !DIExpression(), !29)
    #dbg_value(i32 0, !26, !DIExpression(), !30)
    #dbg_value(i32 0, !26, !DIExpression(), !30)
    #dbg_value(i32 %v4, !25, !DIExpression(), !29)
  %v11 = add i32 %v4, -4, !dbg !31
    #dbg_value(i32 %v11, !25, !DIExpression(), !29)
  %v13 = icmp slt i32 %v11, 29, !dbg !34
  %v14 = zext i1 %v13 to i32, !dbg !34
  tail call void @sink(i32 noundef %v14) #2, !dbg !35
    #dbg_value(i32 1, !26, !DIExpression(), !30)
  %v11.1 = add i32 %v4, -8, !dbg !36
    #dbg_value(i32 %v11.1, !25, !DIExpression(), !29)
  %v13.1 = icmp slt i32 %v11.1, 29, !dbg !34
  %v14.1 = zext i1 %v13.1 to i32, !dbg !34
  tail call void @sink(i32 noundef %v14.1) #2, !dbg !35
    #dbg_value(i32 2, !26, !DIExpression(), !30)
  %v11.2 = add i32 %v4, -12, !dbg !37
    #dbg_value(i32 %v11.2, !25, !DIExpression(), !29)
  %v13.2 = icmp slt i32 %v11.2, 29, !dbg !34
  %v14.2 = zext i1 %v13.2 to i32, !dbg !34
  tail call void @sink(i32 noundef %v14.2) #2, !dbg !35
    #dbg_value(i32 3, !26, !DIExpression(), !30)
  %v11.3 = add i32 %v4, -16, !dbg !38
    #dbg_value(i32 %v11.3, !25, !DIExpression(), !29)
  %v13.3 = icmp slt i32 %v11.3, 29, !dbg !34
  %v14.3 = zext i1 %v13.3 to i32, !dbg !34
  tail call void @sink(i32 noundef %v14.3) #2, !dbg !35
    #dbg_value(i32 4, !26, !DIExpression(), !30)
  %v11.4 = add i32 %v4, -20, !dbg !39
    #dbg_value(i32 %v11.4, !25, !DIExpression(), !29)
  %v13.4 = icmp slt i32 %v11.4, 29, !dbg !34
  %v14.4 = zext i1 %v13.4 to i32, !dbg !34
  tail call void @sink(i32 noundef %v14.4) #2, !dbg !35
    #dbg_value(i32 5, !26, !DIExpression(), !30)
  ret i32 0, !dbg !40
}

declare !dbg !41 void @sink(i32 noundef) local_unnamed_addr #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!9, !10, !11, !12, !13, !14, !15}
!llvm.ident = !{!16}
!llvm.errno.tbaa = !{!17}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !4, globals: !6, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "ace5738be69d7613589e324462ed883f")
!4 = !{!5}
!5 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!6 = !{!0}
!7 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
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
!21 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !22, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !24, keyInstructions: true)
!22 = !DISubroutineType(types: !23)
!23 = !{!8}
!24 = !{!25, !26}
!25 = !DILocalVariable(name: "b", scope: !21, file: !3, line: 4, type: !8)
!26 = !DILocalVariable(name: "d", scope: !27, file: !3, line: 5, type: !8)
!27 = distinct !DILexicalBlock(scope: !21, file: !3, line: 5, column: 3)
!28 = !DILocation(line: 4, column: 11, scope: !21, atomGroup: 1, atomRank: 2)
!29 = !DILocation(line: 0, scope: !21)
!30 = !DILocation(line: 0, scope: !27)
!31 = !DILocation(line: 6, column: 21, scope: !32, atomGroup: 5, atomRank: 2)
!32 = distinct !DILexicalBlock(scope: !33, file: !3, line: 5, column: 31)
!33 = distinct !DILexicalBlock(scope: !27, file: !3, line: 5, column: 3)
!34 = !DILocation(line: 7, column: 12, scope: !32)
!35 = !DILocation(line: 7, column: 5, scope: !32)
!36 = !DILocation(line: 6, column: 21, scope: !32, atomGroup: 11, atomRank: 2)
!37 = !DILocation(line: 6, column: 21, scope: !32, atomGroup: 15, atomRank: 2)
!38 = !DILocation(line: 6, column: 21, scope: !32, atomGroup: 19, atomRank: 2)
!39 = !DILocation(line: 6, column: 21, scope: !32, atomGroup: 23, atomRank: 2)
!40 = !DILocation(line: 9, column: 1, scope: !21, atomGroup: 8, atomRank: 1)
!41 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !42, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!42 = !DISubroutineType(types: !43)
!43 = !{null, !8}
