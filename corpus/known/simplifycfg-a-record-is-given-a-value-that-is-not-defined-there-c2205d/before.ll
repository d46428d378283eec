; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 6, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !19 {
b0:
    #dbg_value(i32 0, !23, !DIExpression(), !25)
  %v4 = load volatile i32, ptr @in0, align 4, !dbg !26, !tbaa !15
  %v5 = icmp sgt i32 %v4, 1, !dbg !28
  br i1 %v5, label %b7, label %b6, !dbg !29

b6:                                               ; preds = %b0
  call void @stop() #2, !dbg !30
    #dbg_value(i32 7, !23, !DIExpression(), !25)
  br label %b7, !dbg !32

b7:                                               ; preds = %b6, %b0
  %v2.0 = phi i32 [ 7, %b6 ], [ 0, %b0 ], !dbg !25
    #dbg_value(i32 %v2.0, !23, !DIExpression(), !25)
  %v10 = shl nuw nsw i32 %v2.0, 1, !dbg !33
    #dbg_value(i32 %v10, !24, !DIExpression(), !25)
  call void @sink(i32 noundef %v10) #2, !dbg !34
  br i1 %v5, label %b21, label %b14, !dbg !35

b14:                                              ; preds = %b7
    #dbg_value(i32 %v2.0, !24, !DIExpression(), !25)
  %v16 = load volatile i32, ptr @in0, align 4, !dbg !37, !tbaa !15
  %v18 = icmp sgt i32 %v16, %v2.0, !dbg !40
  br i1 %v18, label %b19, label %b21, !dbg !41

b19:                                              ; preds = %b14
  call void @stop() #2, !dbg !42
  br label %b21, !dbg !42

b21:                                              ; preds = %b14, %b19, %b7
  ret i32 0, !dbg !43
}

declare !dbg !44 void @stop() local_unnamed_addr #1

declare !dbg !47 void @sink(i32 noundef) local_unnamed_addr #1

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "ad51abd275fa362d16ddca92800044d2")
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
!23 = !DILocalVariable(name: "n", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "p", scope: !19, file: !3, line: 9, type: !6)
!25 = !DILocation(line: 0, scope: !19)
!26 = !DILocation(line: 5, column: 7, scope: !27)
!27 = distinct !DILexicalBlock(scope: !19, file: !3, line: 5, column: 7)
!28 = !DILocation(line: 5, column: 11, scope: !27, atomGroup: 2, atomRank: 2)
!29 = !DILocation(line: 5, column: 11, scope: !27, atomGroup: 2, atomRank: 1)
!30 = !DILocation(line: 6, column: 5, scope: !31)
!31 = distinct !DILexicalBlock(scope: !27, file: !3, line: 5, column: 16)
!32 = !DILocation(line: 8, column: 3, scope: !31)
!33 = !DILocation(line: 9, column: 13, scope: !19, atomGroup: 4, atomRank: 2)
!34 = !DILocation(line: 10, column: 3, scope: !19)
!35 = !DILocation(line: 11, column: 7, scope: !36, atomGroup: 5, atomRank: 1)
!36 = distinct !DILexicalBlock(scope: !19, file: !3, line: 11, column: 7)
!37 = !DILocation(line: 13, column: 9, scope: !38)
!38 = distinct !DILexicalBlock(scope: !39, file: !3, line: 13, column: 9)
!39 = distinct !DILexicalBlock(scope: !36, file: !3, line: 11, column: 10)
!40 = !DILocation(line: 13, column: 13, scope: !38, atomGroup: 7, atomRank: 2)
!41 = !DILocation(line: 13, column: 13, scope: !38, atomGroup: 7, atomRank: 1)
!42 = !DILocation(line: 14, column: 7, scope: !38)
!43 = !DILocation(line: 16, column: 1, scope: !19, atomGroup: 8, atomRank: 1)
!44 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !45, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!45 = !DISubroutineType(types: !46)
!46 = !{null}
!47 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !48, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!48 = !DISubroutineType(types: !49)
!49 = !{null, !6}
