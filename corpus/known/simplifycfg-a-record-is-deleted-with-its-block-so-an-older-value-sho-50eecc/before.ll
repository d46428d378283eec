; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 16, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !19 {
b0:
  %v3 = load volatile i32, ptr @in0, align 4, !dbg !24, !tbaa !15
    #dbg_value(i32 %v3, !23, !DIExpression(), !25)
  call void @stop() #2, !dbg !26
  %v5.not = icmp eq i32 %v3, 3, !dbg !27
  br i1 %v5.not, label %b11, label %b6, !dbg !29

b6:                                               ; preds = %b0
  %v8.not = icmp eq i32 %v3, 0, !dbg !30
  br i1 %v8.not, label %b10, label %b9, !dbg !33

b9:                                               ; preds = %b6
  call void @stop() #2, !dbg !34
  br label %b10, !dbg !34

b10:                                              ; preds = %b9, %b6
    #dbg_value(i32 -2, !23, !DIExpression(), !25)
  br label %b11, !dbg !35

b11:                                              ; preds = %b10, %b0
  call void @stop() #2, !dbg !36
  ret i32 0, !dbg !37
}

declare !dbg !38 void @stop() local_unnamed_addr #1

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "6f9165d959b7e76cde63b473af71bf0c")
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
!22 = !{!23}
!23 = !DILocalVariable(name: "a", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocation(line: 4, column: 11, scope: !19, atomGroup: 1, atomRank: 2)
!25 = !DILocation(line: 0, scope: !19)
!26 = !DILocation(line: 5, column: 3, scope: !19)
!27 = !DILocation(line: 6, column: 9, scope: !28, atomGroup: 2, atomRank: 2)
!28 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 7)
!29 = !DILocation(line: 6, column: 9, scope: !28, atomGroup: 2, atomRank: 1)
!30 = !DILocation(line: 7, column: 9, scope: !31, atomGroup: 3, atomRank: 2)
!31 = distinct !DILexicalBlock(scope: !32, file: !3, line: 7, column: 9)
!32 = distinct !DILexicalBlock(scope: !28, file: !3, line: 6, column: 15)
!33 = !DILocation(line: 7, column: 9, scope: !31, atomGroup: 3, atomRank: 1)
!34 = !DILocation(line: 8, column: 7, scope: !31)
!35 = !DILocation(line: 10, column: 3, scope: !32)
!36 = !DILocation(line: 11, column: 3, scope: !19)
!37 = !DILocation(line: 12, column: 1, scope: !19, atomGroup: 5, atomRank: 1)
!38 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !39, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!39 = !DISubroutineType(types: !40)
!40 = !{null}
