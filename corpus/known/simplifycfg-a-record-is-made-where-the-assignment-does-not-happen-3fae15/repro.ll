; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @f0(i32 noundef %0, i32 noundef %1) #0 !dbg !14 {
  %3 = alloca i32, align 4, !DIAssignID !21
    #dbg_assign(i1 poison, !19, !DIExpression(), !21, ptr %3, !DIExpression(), !22)
  %4 = alloca i32, align 4, !DIAssignID !23
    #dbg_assign(i1 poison, !20, !DIExpression(), !23, ptr %4, !DIExpression(), !22)
  store i32 %0, ptr %3, align 4, !tbaa !10, !DIAssignID !24
    #dbg_assign(i32 %0, !19, !DIExpression(), !24, ptr %3, !DIExpression(), !22)
  store i32 %1, ptr %4, align 4, !tbaa !10, !DIAssignID !25
    #dbg_assign(i32 %1, !20, !DIExpression(), !25, ptr %4, !DIExpression(), !22)
  %5 = load i32, ptr %3, align 4, !dbg !26, !tbaa !10
  %6 = icmp ne i32 %5, 0, !dbg !28
  br i1 %6, label %7, label %12, !dbg !29

7:                                                ; preds = %2
  store i32 6, ptr %3, align 4, !dbg !30, !tbaa !10, !DIAssignID !32
    #dbg_assign(i32 6, !19, !DIExpression(), !32, ptr %3, !DIExpression(), !22)
  %8 = load i32, ptr %4, align 4, !dbg !33, !tbaa !10
  %9 = icmp ne i32 %8, 0, !dbg !35
  br i1 %9, label %10, label %11, !dbg !36

10:                                               ; preds = %7
  call void @stop(), !dbg !37
  br label %11, !dbg !37

11:                                               ; preds = %10, %7
  br label %12, !dbg !38

12:                                               ; preds = %11, %2
  call void @stop(), !dbg !39
  ret void, !dbg !40
}

declare !dbg !41 void @stop() #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !44 {
  call void @f0(i32 noundef 0, i32 noundef 0), !dbg !47
  ret i32 0, !dbg !48
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "35553e863ee06350bb061c67f4d44e75")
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
!16 = !{null, !17, !17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !20}
!19 = !DILocalVariable(name: "a", arg: 1, scope: !14, file: !1, line: 2, type: !17)
!20 = !DILocalVariable(name: "b", arg: 2, scope: !14, file: !1, line: 2, type: !17)
!21 = distinct !DIAssignID()
!22 = !DILocation(line: 0, scope: !14)
!23 = distinct !DIAssignID()
!24 = distinct !DIAssignID()
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 3, column: 7, scope: !27)
!27 = distinct !DILexicalBlock(scope: !14, file: !1, line: 3, column: 7)
!28 = !DILocation(line: 3, column: 7, scope: !27, atomGroup: 1, atomRank: 2)
!29 = !DILocation(line: 3, column: 7, scope: !27, atomGroup: 1, atomRank: 1)
!30 = !DILocation(line: 4, column: 7, scope: !31, atomGroup: 2, atomRank: 1)
!31 = distinct !DILexicalBlock(scope: !27, file: !1, line: 3, column: 10)
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 5, column: 9, scope: !34)
!34 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 9)
!35 = !DILocation(line: 5, column: 9, scope: !34, atomGroup: 3, atomRank: 2)
!36 = !DILocation(line: 5, column: 9, scope: !34, atomGroup: 3, atomRank: 1)
!37 = !DILocation(line: 6, column: 7, scope: !34)
!38 = !DILocation(line: 7, column: 3, scope: !31)
!39 = !DILocation(line: 8, column: 3, scope: !14)
!40 = !DILocation(line: 9, column: 1, scope: !14, atomGroup: 4, atomRank: 1)
!41 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !42, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!42 = !DISubroutineType(types: !43)
!43 = !{null}
!44 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 10, type: !45, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!45 = !DISubroutineType(types: !46)
!46 = !{!17}
!47 = !DILocation(line: 10, column: 18, scope: !44)
!48 = !DILocation(line: 10, column: 28, scope: !44, atomGroup: 1, atomRank: 1)
