; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 11, align 4, !dbg !0

; Function Attrs: noinline nounwind uwtable
define dso_local void @f0(i32 noundef %0) local_unnamed_addr #0 !dbg !19 {
b0:
    #dbg_value(i32 %0, !23, !DIExpression(), !24)
  %v3 = icmp ne i32 %0, 84, !dbg !25
  %v4 = zext nneg i1 %v3 to i32, !dbg !26
    #dbg_value(i32 %v4, !23, !DIExpression(), !24)
  %v20 = icmp eq i1 %v3, false, !dbg !27
  %.not = xor i1 %v20, true, !dbg !27
  %v3.not = xor i1 %v3, true, !dbg !27
  %brmerge = or i1 %.not, %v3.not, !dbg !27
  %.mux = select i1 %.not, i32 3, i32 %v4, !dbg !27
  br i1 %brmerge, label %b17, label %b10, !dbg !27

b10:                                              ; preds = %b0
  %v11 = load volatile i32, ptr @in0, align 4, !dbg !28, !tbaa !15
  br label %b17, !dbg !30

b17:                                              ; preds = %b0, %b10
  %v1.0 = phi i32 [ %.mux, %b0 ], [ %v11, %b10 ], !dbg !24
    #dbg_value(i32 %v1.0, !23, !DIExpression(), !24)
  call void @sink(i32 noundef %v1.0) #3, !dbg !31
  ret void, !dbg !32
}

declare !dbg !33 void @sink(i32 noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #2 !dbg !34 {
b19:
  call void @f0(i32 noundef 11), !dbg !37
  ret i32 0, !dbg !38
}

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "38919ecf6c4b30fa7eaa5aad883e29b9")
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
!21 = !{null, !6}
!22 = !{!23}
!23 = !DILocalVariable(name: "a", arg: 1, scope: !19, file: !3, line: 3, type: !6)
!24 = !DILocation(line: 0, scope: !19)
!25 = !DILocation(line: 4, column: 9, scope: !19, atomGroup: 1, atomRank: 3)
!26 = !DILocation(line: 4, column: 9, scope: !19, atomGroup: 1, atomRank: 2)
!27 = !DILocation(line: 5, column: 3, scope: !19, atomGroup: 2, atomRank: 1)
!28 = !DILocation(line: 7, column: 13, scope: !29)
!29 = distinct !DILexicalBlock(scope: !19, file: !3, line: 5, column: 18)
!30 = !DILocation(line: 7, column: 9, scope: !29)
!31 = !DILocation(line: 12, column: 3, scope: !19)
!32 = !DILocation(line: 13, column: 1, scope: !19, atomGroup: 7, atomRank: 1)
!33 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !20, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!34 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 14, type: !35, scopeLine: 14, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!35 = !DISubroutineType(types: !36)
!36 = !{!6}
!37 = !DILocation(line: 14, column: 18, scope: !34)
!38 = !DILocation(line: 14, column: 26, scope: !34, atomGroup: 1, atomRank: 1)
