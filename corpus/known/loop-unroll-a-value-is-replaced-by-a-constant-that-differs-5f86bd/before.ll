; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define dso_local range(i32 0, 2) i32 @f0() local_unnamed_addr #0 !dbg !15 {
b0:
    #dbg_value(i32 1, !20, !DIExpression(), !22)
    #dbg_value(i32 0, !21, !DIExpression(), !22)
  br label %b6, !dbg !23

b6:                                               ; preds = %b0, %b6
  %v1.0 = phi i32 [ 1, %b0 ], [ %v8, %b6 ], !dbg !22
  %v2.0 = phi i32 [ 0, %b0 ], [ %v13, %b6 ], !dbg !22
    #dbg_value(i32 %v2.0, !21, !DIExpression(), !22)
    #dbg_value(i32 %v1.0, !20, !DIExpression(), !22)
  %v8 = add nuw nsw i32 %v1.0, 3, !dbg !24
    #dbg_value(i32 %v8, !20, !DIExpression(), !22)
  %v9 = tail call i32 @get() #3, !dbg !28
  %v10.not = icmp ne i32 %v9, 0, !dbg !30
  %v13 = add nuw nsw i32 %v2.0, 1
  %v14 = icmp eq i32 %v13, 7
  %or.cond = select i1 %v10.not, i1 true, i1 %v14, !dbg !31
  br i1 %or.cond, label %b20, label %b6, !dbg !31, !llvm.loop !32

b20:                                              ; preds = %b6
    #dbg_value(i32 %v8, !20, !DIExpression(), !22)
  tail call void @stop() #3, !dbg !36
  %v22 = icmp samesign ult i32 %v1.0, 9, !dbg !37
  %v23 = zext i1 %v22 to i32, !dbg !38
  ret i32 %v23, !dbg !39
}

declare !dbg !40 i32 @get() local_unnamed_addr #1

declare !dbg !41 void @stop() local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define dso_local noundef i32 @main() local_unnamed_addr #2 !dbg !44 {
b24:
  %v25 = tail call i32 @f0(), !dbg !45
  ret i32 0, !dbg !46
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #2 = { nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8, !9}
!llvm.ident = !{!10}
!llvm.errno.tbaa = !{!11}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "f3f0f3ff98f82e53c53215b1d8faf151")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 4}
!9 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!10 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!11 = !{!12, !12, i64 0}
!12 = !{!"int", !13, i64 0}
!13 = !{!"omnipotent char", !14, i64 0}
!14 = !{!"Simple C/C++ TBAA"}
!15 = distinct !DISubprogram(name: "f0", scope: !1, file: !1, line: 2, type: !16, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!16 = !DISubroutineType(types: !17)
!17 = !{!18}
!18 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!19 = !{!20, !21}
!20 = !DILocalVariable(name: "d", scope: !15, file: !1, line: 3, type: !18)
!21 = !DILocalVariable(name: "e", scope: !15, file: !1, line: 4, type: !18)
!22 = !DILocation(line: 0, scope: !15)
!23 = !DILocation(line: 5, column: 3, scope: !15)
!24 = !DILocation(line: 6, column: 7, scope: !25, atomGroup: 5, atomRank: 2)
!25 = distinct !DILexicalBlock(scope: !26, file: !1, line: 5, column: 24)
!26 = distinct !DILexicalBlock(scope: !27, file: !1, line: 5, column: 3)
!27 = distinct !DILexicalBlock(scope: !15, file: !1, line: 5, column: 3)
!28 = !DILocation(line: 7, column: 9, scope: !29)
!29 = distinct !DILexicalBlock(scope: !25, file: !1, line: 7, column: 9)
!30 = !DILocation(line: 7, column: 9, scope: !29, atomGroup: 6, atomRank: 2)
!31 = !DILocation(line: 7, column: 15, scope: !29, atomGroup: 6, atomRank: 1)
!32 = distinct !{!32, !33, !34, !35}
!33 = !DILocation(line: 5, column: 3, scope: !27)
!34 = !DILocation(line: 9, column: 3, scope: !27)
!35 = !{!"llvm.loop.mustprogress"}
!36 = !DILocation(line: 10, column: 3, scope: !15)
!37 = !DILocation(line: 11, column: 12, scope: !15, atomGroup: 12, atomRank: 3)
!38 = !DILocation(line: 11, column: 12, scope: !15, atomGroup: 12, atomRank: 2)
!39 = !DILocation(line: 11, column: 3, scope: !15, atomGroup: 12, atomRank: 1)
!40 = !DISubprogram(name: "get", scope: !1, file: !1, line: 1, type: !16, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!41 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !42, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!42 = !DISubroutineType(types: !43)
!43 = !{null}
!44 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 13, type: !16, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!45 = !DILocation(line: 13, column: 18, scope: !44)
!46 = !DILocation(line: 13, column: 24, scope: !44, atomGroup: 1, atomRank: 1)
