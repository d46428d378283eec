; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @f0(i32 noundef %0) #0 !dbg !14 {
  %2 = alloca i32, align 4, !DIAssignID !20
    #dbg_assign(i1 poison, !19, !DIExpression(), !20, ptr %2, !DIExpression(), !21)
  store i32 %0, ptr %2, align 4, !tbaa !10, !DIAssignID !22
    #dbg_assign(i32 %0, !19, !DIExpression(), !22, ptr %2, !DIExpression(), !21)
  %3 = load i32, ptr %2, align 4, !dbg !23, !tbaa !10
  %4 = icmp slt i32 3, %3, !dbg !25
  br i1 %4, label %5, label %6, !dbg !26

5:                                                ; preds = %1
  call void @stop(), !dbg !27
  br label %7, !dbg !29

6:                                                ; preds = %1
  store i32 16, ptr %2, align 4, !dbg !30, !tbaa !10, !DIAssignID !32
    #dbg_assign(i32 16, !19, !DIExpression(), !32, ptr %2, !DIExpression(), !21)
  call void @stop(), !dbg !33
  call void @stop(), !dbg !34
  br label %7

7:                                                ; preds = %6, %5
  ret void, !dbg !35
}

declare !dbg !36 void @stop() #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !39 {
  call void @f0(i32 noundef 3), !dbg !42
  ret i32 0, !dbg !43
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "e49f4fcaa3d99d4cf817ea9f050081e8")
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
!19 = !DILocalVariable(name: "c", arg: 1, scope: !14, file: !1, line: 2, type: !17)
!20 = distinct !DIAssignID()
!21 = !DILocation(line: 0, scope: !14)
!22 = distinct !DIAssignID()
!23 = !DILocation(line: 3, column: 11, scope: !24)
!24 = distinct !DILexicalBlock(scope: !14, file: !1, line: 3, column: 7)
!25 = !DILocation(line: 3, column: 9, scope: !24, atomGroup: 1, atomRank: 2)
!26 = !DILocation(line: 3, column: 9, scope: !24, atomGroup: 1, atomRank: 1)
!27 = !DILocation(line: 4, column: 5, scope: !28)
!28 = distinct !DILexicalBlock(scope: !24, file: !1, line: 3, column: 14)
!29 = !DILocation(line: 5, column: 3, scope: !28)
!30 = !DILocation(line: 6, column: 7, scope: !31, atomGroup: 2, atomRank: 1)
!31 = distinct !DILexicalBlock(scope: !24, file: !1, line: 5, column: 10)
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 7, column: 5, scope: !31)
!34 = !DILocation(line: 8, column: 5, scope: !31)
!35 = !DILocation(line: 10, column: 1, scope: !14, atomGroup: 3, atomRank: 1)
!36 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !37, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!37 = !DISubroutineType(types: !38)
!38 = !{null}
!39 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 11, type: !40, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!40 = !DISubroutineType(types: !41)
!41 = !{!17}
!42 = !DILocation(line: 11, column: 18, scope: !39)
!43 = !DILocation(line: 11, column: 25, scope: !39, atomGroup: 1, atomRank: 1)
