; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @f0(i32 noundef %0) local_unnamed_addr #0 !dbg !14 {
b0:
  %v1 = alloca i32, align 4, !DIAssignID !20
    #dbg_assign(i1 poison, !19, !DIExpression(), !20, ptr %v1, !DIExpression(), !21)
    #dbg_assign(i32 %0, !19, !DIExpression(), !22, ptr %v1, !DIExpression(), !21)
  %v3 = icmp ne i32 %0, 84, !dbg !23
  %v4 = zext i1 %v3 to i32, !dbg !24
  store i32 %v4, ptr %v1, align 4, !dbg !25, !tbaa !10, !DIAssignID !26
    #dbg_assign(i32 %v4, !19, !DIExpression(), !26, ptr %v1, !DIExpression(), !21)
  %v10 = icmp eq i1 %v3, false, !dbg !27
  %. = select i1 %v10, i32 0, i32 3, !dbg !28
  store i32 %., ptr %v1, align 4, !dbg !28, !tbaa !10, !DIAssignID !30
  call void @sinkp(ptr noundef nonnull %v1) #2, !dbg !31
  ret void, !dbg !32
}

declare !dbg !33 void @sinkp(ptr noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !38 {
b9:
  call void @f0(i32 noundef 11), !dbg !41
  ret i32 0, !dbg !42
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "aedfb763ff11e0cd18b3b7bdd0b02c19")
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
!16 = !{null, !17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19}
!19 = !DILocalVariable(name: "a", arg: 1, scope: !14, file: !1, line: 2, type: !17)
!20 = distinct !DIAssignID()
!21 = !DILocation(line: 0, scope: !14)
!22 = distinct !DIAssignID()
!23 = !DILocation(line: 3, column: 9, scope: !14, atomGroup: 1, atomRank: 3)
!24 = !DILocation(line: 3, column: 9, scope: !14, atomGroup: 1, atomRank: 2)
!25 = !DILocation(line: 3, column: 5, scope: !14, atomGroup: 1, atomRank: 1)
!26 = distinct !DIAssignID()
!27 = !DILocation(line: 4, column: 3, scope: !14, atomGroup: 2, atomRank: 1)
!28 = !DILocation(line: 0, scope: !29)
!29 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 14)
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 11, column: 3, scope: !14)
!32 = !DILocation(line: 12, column: 1, scope: !14, atomGroup: 6, atomRank: 1)
!33 = !DISubprogram(name: "sinkp", scope: !1, file: !1, line: 1, type: !34, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!34 = !DISubroutineType(types: !35)
!35 = !{null, !36}
!36 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !37, size: 64)
!37 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!38 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 13, type: !39, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!39 = !DISubroutineType(types: !40)
!40 = !{!17}
!41 = !DILocation(line: 13, column: 18, scope: !38)
!42 = !DILocation(line: 13, column: 26, scope: !38, atomGroup: 1, atomRank: 1)
