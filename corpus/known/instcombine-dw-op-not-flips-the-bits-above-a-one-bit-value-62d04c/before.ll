; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define dso_local range(i32 56, 58) i32 @f0() #0 !dbg !14 {
b0:
  %v3 = call i32 @get(), !dbg !22
  %v4 = add nsw i32 %v3, 9, !dbg !23
  %v5 = icmp ne i32 %v4, 0, !dbg !24
  %v6 = zext i1 %v5 to i8, !dbg !25
    #dbg_value(i8 %v6, !19, !DIExpression(), !26)
  %v7 = call i32 @get(), !dbg !27
    #dbg_value(i32 %v7, !21, !DIExpression(), !26)
  %v10 = zext i1 %v5 to i32, !dbg !28
  %v11 = add nuw nsw i32 %v10, 56, !dbg !29
  ret i32 %v11, !dbg !30
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !31 i32 @get() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #3 !dbg !32 {
b12:
  %v13 = call i32 @f0(), !dbg !33
  ret i32 0, !dbg !34
}

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "013a9c57025a6a2aa4247b62141cc60e")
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
!16 = !{!17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !21}
!19 = !DILocalVariable(name: "q", scope: !14, file: !1, line: 3, type: !20)
!20 = !DIBasicType(name: "_Bool", size: 8, encoding: DW_ATE_boolean)
!21 = !DILocalVariable(name: "r", scope: !14, file: !1, line: 4, type: !17)
!22 = !DILocation(line: 3, column: 13, scope: !14)
!23 = !DILocation(line: 3, column: 19, scope: !14)
!24 = !DILocation(line: 3, column: 13, scope: !14, atomGroup: 1, atomRank: 3)
!25 = !DILocation(line: 3, column: 9, scope: !14, atomGroup: 1, atomRank: 2)
!26 = !DILocation(line: 0, scope: !14)
!27 = !DILocation(line: 4, column: 11, scope: !14, atomGroup: 2, atomRank: 2)
!28 = !DILocation(line: 5, column: 10, scope: !14)
!29 = !DILocation(line: 5, column: 12, scope: !14, atomGroup: 4, atomRank: 2)
!30 = !DILocation(line: 5, column: 3, scope: !14, atomGroup: 4, atomRank: 1)
!31 = !DISubprogram(name: "get", scope: !1, file: !1, line: 1, type: !15, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!32 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 7, type: !15, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!33 = !DILocation(line: 7, column: 18, scope: !32)
!34 = !DILocation(line: 7, column: 24, scope: !32, atomGroup: 1, atomRank: 1)
