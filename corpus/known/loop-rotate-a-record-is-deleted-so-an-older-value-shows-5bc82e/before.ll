; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !19 {
b0:
    #dbg_value(double 3.000000e+00, !23, !DIExpression(), !28)
    #dbg_value(i32 0, !25, !DIExpression(), !28)
  br label %b10, !dbg !29

b8:                                               ; preds = %b10
  %v12 = fadd double %v2.1, 2.000000e+00, !dbg !31
    #dbg_value(double %v12, !23, !DIExpression(), !28)
    #dbg_value(i32 %v14, !25, !DIExpression(), !28)
    #dbg_value(double %v12, !23, !DIExpression(), !28)
    #dbg_label(!26, !32)
  call void @sinkd(double noundef %v12) #2, !dbg !33
  br label %b10, !dbg !33

b10:                                              ; preds = %b0, %b8
  %v2.1 = phi double [ 3.000000e+00, %b0 ], [ %v12, %b8 ], !dbg !28
  %v3.1 = phi i32 [ 0, %b0 ], [ %v14, %b8 ], !dbg !28
    #dbg_value(i32 %v3.1, !25, !DIExpression(), !28)
    #dbg_value(double %v2.1, !23, !DIExpression(), !28)
    #dbg_label(!27, !34)
    #dbg_value(double poison, !23, !DIExpression(), !28)
  call void @stop() #2, !dbg !35
  %v14 = add nuw nsw i32 %v3.1, 1, !dbg !36
    #dbg_value(i32 %v14, !25, !DIExpression(), !28)
  %v16 = load volatile i32, ptr @in0, align 4, !dbg !37, !tbaa !15
  %v17 = icmp slt i32 %v14, %v16, !dbg !39
  br i1 %v17, label %b8, label %b19, !dbg !40

b19:                                              ; preds = %b10
  ret i32 0, !dbg !41
}

declare !dbg !42 void @sinkd(double noundef) local_unnamed_addr #1

declare !dbg !45 void @stop() local_unnamed_addr #1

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "3e65e01c36b2e5d3447be6203799d99f")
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
!22 = !{!23, !25, !26, !27}
!23 = !DILocalVariable(name: "b", scope: !19, file: !3, line: 4, type: !24)
!24 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!25 = !DILocalVariable(name: "d", scope: !19, file: !3, line: 5, type: !6)
!26 = !DILabel(scope: !19, name: "L4", file: !3, line: 8, column: 1)
!27 = !DILabel(scope: !19, name: "L5", file: !3, line: 10, column: 1)
!28 = !DILocation(line: 0, scope: !19)
!29 = !DILocation(line: 6, column: 7, scope: !30, atomGroup: 3, atomRank: 1)
!30 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 7)
!31 = !DILocation(line: 11, column: 5, scope: !19, atomGroup: 5, atomRank: 2)
!32 = !DILocation(line: 8, column: 1, scope: !19)
!33 = !DILocation(line: 9, column: 3, scope: !19)
!34 = !DILocation(line: 10, column: 1, scope: !19)
!35 = !DILocation(line: 12, column: 3, scope: !19)
!36 = !DILocation(line: 13, column: 4, scope: !19, atomGroup: 6, atomRank: 2)
!37 = !DILocation(line: 14, column: 11, scope: !38)
!38 = distinct !DILexicalBlock(scope: !19, file: !3, line: 14, column: 7)
!39 = !DILocation(line: 14, column: 9, scope: !38, atomGroup: 7, atomRank: 2)
!40 = !DILocation(line: 14, column: 9, scope: !38, atomGroup: 7, atomRank: 1)
!41 = !DILocation(line: 16, column: 1, scope: !19, atomGroup: 9, atomRank: 1)
!42 = !DISubprogram(name: "sinkd", scope: !3, file: !3, line: 1, type: !43, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!43 = !DISubroutineType(types: !44)
!44 = !{null, !24}
!45 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !46, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!46 = !DISubroutineType(types: !47)
!47 = !{null}
