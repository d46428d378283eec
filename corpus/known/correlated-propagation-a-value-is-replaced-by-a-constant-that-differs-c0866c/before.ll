; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @f0(i16 noundef zeroext %0) local_unnamed_addr #0 !dbg !14 {
b0:
    #dbg_value(i16 %0, !19, !DIExpression(), !22)
  %v15 = udiv i16 %0, 3, !dbg !23
    #dbg_value(i16 %v15, !20, !DIExpression(DW_OP_LLVM_convert, 16, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !22)
  %v8 = icmp ult i16 %0, 3, !dbg !24
  %narrow = select i1 %v8, i16 %v15, i16 0, !dbg !25
  %v13 = zext nneg i16 %narrow to i32, !dbg !25
  call void @sink(i32 noundef %v13) #2, !dbg !26
  ret void, !dbg !27
}

declare !dbg !28 void @sink(i32 noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !31 {
b14:
  call void @f0(i16 noundef zeroext 82), !dbg !34
  ret i32 0, !dbg !35
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "5045422269eb7c1c1292fc2ec09d272c")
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
!17 = !DIBasicType(name: "unsigned short", size: 16, encoding: DW_ATE_unsigned)
!18 = !{!19, !20}
!19 = !DILocalVariable(name: "a", arg: 1, scope: !14, file: !1, line: 2, type: !17)
!20 = !DILocalVariable(name: "b", scope: !14, file: !1, line: 3, type: !21)
!21 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!22 = !DILocation(line: 0, scope: !14)
!23 = !DILocation(line: 3, column: 13, scope: !14, atomGroup: 1, atomRank: 2)
!24 = !DILocation(line: 4, column: 10, scope: !14, atomGroup: 2, atomRank: 2)
!25 = !DILocation(line: 4, column: 8, scope: !14, atomGroup: 2, atomRank: 1)
!26 = !DILocation(line: 4, column: 3, scope: !14)
!27 = !DILocation(line: 5, column: 1, scope: !14, atomGroup: 3, atomRank: 1)
!28 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !29, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!29 = !DISubroutineType(types: !30)
!30 = !{null, !21}
!31 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 6, type: !32, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!32 = !DISubroutineType(types: !33)
!33 = !{!21}
!34 = !DILocation(line: 6, column: 18, scope: !31)
!35 = !DILocation(line: 6, column: 26, scope: !31, atomGroup: 1, atomRank: 1)
