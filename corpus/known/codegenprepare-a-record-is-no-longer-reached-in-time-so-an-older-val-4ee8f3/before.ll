; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 -4, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !21 {
b0:
  %v4 = load volatile i32, ptr @in0, align 4, !dbg !28, !tbaa !17
    #dbg_value(i32 %v4, !25, !DIExpression(), !29)
    #dbg_value(i32 %v8, !25, !DIExpression(), !29)
    #dbg_value(i32 0, !26, !DIExpression(), !30)
    #dbg_value(i32 0, !26, !DIExpression(), !30)
  tail call void @stop() #2, !dbg !31
    #dbg_value(i32 1, !26, !DIExpression(), !30)
  tail call void @stop() #2, !dbg !31
    #dbg_value(i32 2, !26, !DIExpression(), !30)
  %v6 = shl i32 %v4, 7, !dbg !33
  %v8 = xor i32 %v6, %v4, !dbg !34
  %v19.not = icmp eq i32 %v8, -71, !dbg !35
  br i1 %v19.not, label %b21, label %b20, !dbg !37

b20:                                              ; preds = %b0
  tail call void @stop() #2, !dbg !38
  br label %b21, !dbg !38

b21:                                              ; preds = %b20, %b0
  ret i32 0, !dbg !39
}

declare !dbg !40 void @stop() local_unnamed_addr #1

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "a236265a0fa35e1454d4271652b1a231")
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
!25 = !DILocalVariable(name: "c", scope: !21, file: !3, line: 4, type: !8)
!26 = !DILocalVariable(name: "d", scope: !27, file: !3, line: 6, type: !8)
!27 = distinct !DILexicalBlock(scope: !21, file: !3, line: 6, column: 3)
!28 = !DILocation(line: 4, column: 11, scope: !21, atomGroup: 1, atomRank: 2)
!29 = !DILocation(line: 0, scope: !21)
!30 = !DILocation(line: 0, scope: !27)
!31 = !DILocation(line: 7, column: 5, scope: !32)
!32 = distinct !DILexicalBlock(scope: !27, file: !3, line: 6, column: 3)
!33 = !DILocation(line: 5, column: 20, scope: !21)
!34 = !DILocation(line: 5, column: 5, scope: !21, atomGroup: 2, atomRank: 2)
!35 = !DILocation(line: 8, column: 9, scope: !36, atomGroup: 8, atomRank: 2)
!36 = distinct !DILexicalBlock(scope: !21, file: !3, line: 8, column: 7)
!37 = !DILocation(line: 8, column: 9, scope: !36, atomGroup: 8, atomRank: 1)
!38 = !DILocation(line: 9, column: 5, scope: !36)
!39 = !DILocation(line: 10, column: 1, scope: !21, atomGroup: 9, atomRank: 1)
!40 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !41, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!41 = !DISubroutineType(types: !42)
!42 = !{null}
