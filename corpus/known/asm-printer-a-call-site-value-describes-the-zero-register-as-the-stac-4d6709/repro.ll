; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define dso_local i32 @f0(i32 noundef %0) #0 !dbg !15 {
  %2 = alloca i32, align 4, !DIAssignID !21
    #dbg_assign(i1 poison, !20, !DIExpression(), !21, ptr %2, !DIExpression(), !22)
  store i32 %0, ptr %2, align 4, !tbaa !11, !DIAssignID !23
    #dbg_assign(i32 %0, !20, !DIExpression(), !23, ptr %2, !DIExpression(), !22)
  %3 = load i32, ptr %2, align 4, !dbg !24, !tbaa !11
  %4 = icmp sle i32 %3, 3, !dbg !25
  %5 = zext i1 %4 to i32, !dbg !25
  call void @sink(i32 noundef %5), !dbg !26
  ret i32 0, !dbg !27
}

declare !dbg !28 void @sink(i32 noundef) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #2 !dbg !31 {
  %1 = call i32 @f0(i32 noundef 0), !dbg !34
  ret i32 0, !dbg !35
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #2 = { nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8, !9}
!llvm.ident = !{!10}
!llvm.errno.tbaa = !{!11}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "89a5d2208792f67e1ed9497f663d4d0b")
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
!17 = !{!18, !18}
!18 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!19 = !{!20}
!20 = !DILocalVariable(name: "a", arg: 1, scope: !15, file: !1, line: 2, type: !18)
!21 = distinct !DIAssignID()
!22 = !DILocation(line: 0, scope: !15)
!23 = distinct !DIAssignID()
!24 = !DILocation(line: 3, column: 8, scope: !15)
!25 = !DILocation(line: 3, column: 10, scope: !15)
!26 = !DILocation(line: 3, column: 3, scope: !15)
!27 = !DILocation(line: 4, column: 3, scope: !15, atomGroup: 1, atomRank: 1)
!28 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !29, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!29 = !DISubroutineType(types: !30)
!30 = !{null, !18}
!31 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 6, type: !32, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!32 = !DISubroutineType(types: !33)
!33 = !{!18}
!34 = !DILocation(line: 6, column: 18, scope: !31)
!35 = !DILocation(line: 6, column: 25, scope: !31, atomGroup: 1, atomRank: 1)
