; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 42, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @f0(i32 noundef %0, i32 noundef %1) #0 !dbg !19 {
b0:
    #dbg_value(i32 %0, !23, !DIExpression(), !25)
    #dbg_value(i32 %1, !24, !DIExpression(), !25)
  %v5 = icmp ne i32 %0, 0, !dbg !26
  br i1 %v5, label %b8, label %b6, !dbg !28

b6:                                               ; preds = %b0
  br label %b19, !dbg !29

b8:                                               ; preds = %b0
  %v10 = icmp ne i32 %1, -3, !dbg !30
  br i1 %v10, label %b11, label %b12, !dbg !32

b11:                                              ; preds = %b8
    #dbg_value(i32 0, !24, !DIExpression(), !25)
  br label %b13, !dbg !33

b12:                                              ; preds = %b8
  call void @stop(), !dbg !34
  br label %b13

b13:                                              ; preds = %b12, %b11
  %v3.0 = phi i32 [ 0, %b11 ], [ -3, %b12 ]
    #dbg_value(i32 %v3.0, !24, !DIExpression(), !25)
  call void @stop(), !dbg !35
  %v15 = sub nuw nsw i32 %0, 1, !dbg !36
  %v17 = xor i32 %v3.0, -857804993, !dbg !37
  %v18 = call i32 @f0(i32 noundef %v15, i32 noundef %v17), !dbg !38
  br label %b19, !dbg !39

b19:                                              ; preds = %b13, %b6
  %v1.0 = phi i32 [ %v18, %b13 ], [ %1, %b6 ], !dbg !25
  ret i32 %v1.0, !dbg !40
}

declare !dbg !41 void @stop() #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !44 {
b21:
  %v22 = load volatile i32, ptr @in0, align 4, !dbg !47, !tbaa !15
  %v23 = call i32 @f0(i32 noundef 3, i32 noundef %v22), !dbg !48
  call void @sink(i32 noundef %v23), !dbg !49
  ret i32 0, !dbg !50
}

declare !dbg !51 void @sink(i32 noundef) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "c8f266fec3f78a393c61553889174f3e")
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
!21 = !{!6, !6, !6}
!22 = !{!23, !24}
!23 = !DILocalVariable(name: "a", arg: 1, scope: !19, file: !3, line: 3, type: !6)
!24 = !DILocalVariable(name: "b", arg: 2, scope: !19, file: !3, line: 3, type: !6)
!25 = !DILocation(line: 0, scope: !19)
!26 = !DILocation(line: 4, column: 8, scope: !27, atomGroup: 1, atomRank: 2)
!27 = distinct !DILexicalBlock(scope: !19, file: !3, line: 4, column: 7)
!28 = !DILocation(line: 4, column: 7, scope: !27, atomGroup: 1, atomRank: 1)
!29 = !DILocation(line: 5, column: 5, scope: !27, atomGroup: 2, atomRank: 1)
!30 = !DILocation(line: 6, column: 9, scope: !31, atomGroup: 3, atomRank: 2)
!31 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 7)
!32 = !DILocation(line: 6, column: 9, scope: !31, atomGroup: 3, atomRank: 1)
!33 = !DILocation(line: 7, column: 5, scope: !31)
!34 = !DILocation(line: 9, column: 5, scope: !31)
!35 = !DILocation(line: 10, column: 3, scope: !19)
!36 = !DILocation(line: 11, column: 15, scope: !19)
!37 = !DILocation(line: 11, column: 22, scope: !19)
!38 = !DILocation(line: 11, column: 10, scope: !19, atomGroup: 5, atomRank: 2)
!39 = !DILocation(line: 11, column: 3, scope: !19, atomGroup: 5, atomRank: 1)
!40 = !DILocation(line: 12, column: 1, scope: !19, atomGroup: 6, atomRank: 1)
!41 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !42, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!42 = !DISubroutineType(types: !43)
!43 = !{null}
!44 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 13, type: !45, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!45 = !DISubroutineType(types: !46)
!46 = !{!6}
!47 = !DILocation(line: 13, column: 29, scope: !44)
!48 = !DILocation(line: 13, column: 23, scope: !44)
!49 = !DILocation(line: 13, column: 18, scope: !44)
!50 = !DILocation(line: 13, column: 36, scope: !44, atomGroup: 1, atomRank: 1)
!51 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !52, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!52 = !DISubroutineType(types: !53)
!53 = !{null, !6}
