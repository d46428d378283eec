; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 -3, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !19 {
b0:
  %v2 = load volatile i32, ptr @in0, align 4, !dbg !24, !tbaa !15
  %v3 = call fastcc i32 @f0(i32 noundef %v2), !dbg !25
  call void @sink(i32 noundef 0) #2, !dbg !26
  %v4 = call fastcc i32 @f0(i32 noundef 3), !dbg !27
    #dbg_value(i32 0, !23, !DIExpression(), !28)
  ret i32 0, !dbg !29
}

declare !dbg !30 void @sink(i32 noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define internal fastcc i32 @f0(i32 noundef %0) unnamed_addr #0 !dbg !33 {
b5:
    #dbg_value(i32 %0, !37, !DIExpression(), !39)
    #dbg_value(i32 -3, !38, !DIExpression(), !39)
  %v9 = icmp slt i32 %0, 2, !dbg !40
    #dbg_value(i32 1, !38, !DIExpression(), !39)
  %v12 = and i32 %0, 7
  %v13.not = icmp eq i32 %v12, 0
  %or.cond = or i1 %v9, %v13.not, !dbg !42
  br i1 %or.cond, label %b16, label %b14, !dbg !42

b14:                                              ; preds = %b5
  call void @stop() #2, !dbg !43
  br label %b16, !dbg !43

b16:                                              ; preds = %b14, %b5
  ret i32 poison, !dbg !46
}

declare !dbg !47 void @stop() local_unnamed_addr #1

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "2037bf1e4ea840cefb02a3683a480219")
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
!19 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 12, type: !20, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!6}
!22 = !{!23}
!23 = !DILocalVariable(name: "b", scope: !19, file: !3, line: 14, type: !6)
!24 = !DILocation(line: 13, column: 11, scope: !19)
!25 = !DILocation(line: 13, column: 8, scope: !19)
!26 = !DILocation(line: 13, column: 3, scope: !19)
!27 = !DILocation(line: 14, column: 11, scope: !19, atomGroup: 1, atomRank: 2)
!28 = !DILocation(line: 0, scope: !19)
!29 = !DILocation(line: 15, column: 1, scope: !19, atomGroup: 2, atomRank: 1)
!30 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !31, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!31 = !DISubroutineType(types: !32)
!32 = !{null, !6}
!33 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !34, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !36, keyInstructions: true)
!34 = !DISubroutineType(types: !35)
!35 = !{!6, !6}
!36 = !{!37, !38}
!37 = !DILocalVariable(name: "b", arg: 1, scope: !33, file: !3, line: 3, type: !6)
!38 = !DILocalVariable(name: "c", scope: !33, file: !3, line: 4, type: !6)
!39 = !DILocation(line: 0, scope: !33)
!40 = !DILocation(line: 5, column: 9, scope: !41, atomGroup: 2, atomRank: 2)
!41 = distinct !DILexicalBlock(scope: !33, file: !3, line: 5, column: 7)
!42 = !DILocation(line: 5, column: 9, scope: !41, atomGroup: 2, atomRank: 1)
!43 = !DILocation(line: 8, column: 7, scope: !44)
!44 = distinct !DILexicalBlock(scope: !45, file: !3, line: 7, column: 9)
!45 = distinct !DILexicalBlock(scope: !41, file: !3, line: 5, column: 14)
!46 = !DILocation(line: 10, column: 3, scope: !33, atomGroup: 6, atomRank: 1)
!47 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !48, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!48 = !DISubroutineType(types: !49)
!49 = !{null}
