; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv7-unknown-linux-gnueabihf"

; Function Attrs: noinline nounwind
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
  switch i32 %5, label %7 [
    i32 0, label %6
  ], !dbg !27

6:                                                ; preds = %2
  store i32 69, ptr %4, align 4, !dbg !28, !tbaa !10, !DIAssignID !30
    #dbg_assign(i32 69, !20, !DIExpression(), !30, ptr %4, !DIExpression(), !22)
  br label %7, !dbg !31

7:                                                ; preds = %6, %2
  call void @stop(), !dbg !32
  %8 = load i32, ptr %4, align 4, !dbg !33, !tbaa !10
  store i32 %8, ptr %3, align 4, !dbg !34, !tbaa !10, !DIAssignID !35
    #dbg_assign(i32 %8, !19, !DIExpression(), !35, ptr %3, !DIExpression(), !22)
  %9 = load i32, ptr %4, align 4, !dbg !36, !tbaa !10
  call void @sink(i32 noundef %9), !dbg !37
  ret void, !dbg !38
}

declare !dbg !39 void @stop() #1

declare !dbg !42 void @sink(i32 noundef) #1

; Function Attrs: nounwind
define dso_local i32 @main() #2 !dbg !45 {
  call void @f0(i32 noundef 3, i32 noundef 0), !dbg !48
  ret i32 0, !dbg !49
}

attributes #0 = { noinline nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #2 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "4c216f8170ec7a087e94ba63465519ac")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 1, !"min_enum_size", i32 4}
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = !{i32 7, !"PIE Level", i32 2}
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
!26 = !DILocation(line: 3, column: 11, scope: !14, atomGroup: 1, atomRank: 2)
!27 = !DILocation(line: 3, column: 3, scope: !14, atomGroup: 1, atomRank: 1)
!28 = !DILocation(line: 5, column: 7, scope: !29, atomGroup: 2, atomRank: 1)
!29 = distinct !DILexicalBlock(scope: !14, file: !1, line: 3, column: 14)
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 6, column: 3, scope: !29)
!32 = !DILocation(line: 7, column: 3, scope: !14)
!33 = !DILocation(line: 8, column: 7, scope: !14, atomGroup: 3, atomRank: 2)
!34 = !DILocation(line: 8, column: 5, scope: !14, atomGroup: 3, atomRank: 1)
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 9, column: 8, scope: !14)
!37 = !DILocation(line: 9, column: 3, scope: !14)
!38 = !DILocation(line: 10, column: 1, scope: !14, atomGroup: 4, atomRank: 1)
!39 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !40, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!40 = !DISubroutineType(types: !41)
!41 = !{null}
!42 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !43, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!43 = !DISubroutineType(types: !44)
!44 = !{null, !17}
!45 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 11, type: !46, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!46 = !DISubroutineType(types: !47)
!47 = !{!17}
!48 = !DILocation(line: 11, column: 18, scope: !45)
!49 = !DILocation(line: 11, column: 28, scope: !45, atomGroup: 1, atomRank: 1)
