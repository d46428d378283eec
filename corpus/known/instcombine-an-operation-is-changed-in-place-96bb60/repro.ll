; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @f0(i32 noundef %0) #0 !dbg !14 {
  %2 = alloca i32, align 4, !DIAssignID !20
    #dbg_assign(i1 poison, !19, !DIExpression(), !20, ptr %2, !DIExpression(), !21)
  store i32 %0, ptr %2, align 4, !tbaa !10, !DIAssignID !22
    #dbg_assign(i32 %0, !19, !DIExpression(), !22, ptr %2, !DIExpression(), !21)
  %3 = load i32, ptr %2, align 4, !dbg !23, !tbaa !10
  %4 = icmp ne i32 %3, 0, !dbg !25
  br i1 %4, label %5, label %6, !dbg !26

5:                                                ; preds = %1
  store i32 64, ptr %2, align 4, !dbg !27, !tbaa !10, !DIAssignID !28
    #dbg_assign(i32 64, !19, !DIExpression(), !28, ptr %2, !DIExpression(), !21)
  br label %6, !dbg !29

6:                                                ; preds = %5, %1
  call void @stop(), !dbg !30
  %7 = load i32, ptr %2, align 4, !dbg !31, !tbaa !10
  %8 = shl i32 %7, 16, !dbg !32
  ret i32 %8, !dbg !33
}

declare !dbg !34 void @stop() #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !37 {
  %1 = call i32 @f0(i32 noundef 14), !dbg !40
  ret i32 0, !dbg !41
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "212533f7f13b5602ccb2d307cedf265d")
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
!16 = !{!17, !17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19}
!19 = !DILocalVariable(name: "b", arg: 1, scope: !14, file: !1, line: 2, type: !17)
!20 = distinct !DIAssignID()
!21 = !DILocation(line: 0, scope: !14)
!22 = distinct !DIAssignID()
!23 = !DILocation(line: 3, column: 7, scope: !24)
!24 = distinct !DILexicalBlock(scope: !14, file: !1, line: 3, column: 7)
!25 = !DILocation(line: 3, column: 7, scope: !24, atomGroup: 1, atomRank: 2)
!26 = !DILocation(line: 3, column: 7, scope: !24, atomGroup: 1, atomRank: 1)
!27 = !DILocation(line: 4, column: 7, scope: !24, atomGroup: 2, atomRank: 1)
!28 = distinct !DIAssignID()
!29 = !DILocation(line: 4, column: 5, scope: !24)
!30 = !DILocation(line: 5, column: 3, scope: !14)
!31 = !DILocation(line: 6, column: 10, scope: !14)
!32 = !DILocation(line: 6, column: 12, scope: !14, atomGroup: 3, atomRank: 2)
!33 = !DILocation(line: 6, column: 3, scope: !14, atomGroup: 3, atomRank: 1)
!34 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !35, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!35 = !DISubroutineType(types: !36)
!36 = !{null}
!37 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 8, type: !38, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!38 = !DISubroutineType(types: !39)
!39 = !{!17}
!40 = !DILocation(line: 8, column: 18, scope: !37)
!41 = !DILocation(line: 8, column: 26, scope: !37, atomGroup: 1, atomRank: 1)
