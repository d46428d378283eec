; ModuleID = 'program'
source_filename = "repro.c"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv7-unknown-linux-gnueabihf"

; Function Attrs: nounwind
define dso_local void @f0(i32 noundef %0, i32 noundef %1, i32 noundef %2) #0 !dbg !13 {
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, ptr %4, align 4, !tbaa !9
    #dbg_declare(ptr %4, !18, !DIExpression(), !21)
  store i32 %1, ptr %5, align 4, !tbaa !9
    #dbg_declare(ptr %5, !19, !DIExpression(), !22)
  store i32 %2, ptr %6, align 4, !tbaa !9
    #dbg_declare(ptr %6, !20, !DIExpression(), !23)
  %7 = load i32, ptr %6, align 4, !dbg !24, !tbaa !9
  %8 = and i32 %7, 3, !dbg !25
  switch i32 %8, label %15 [
    i32 0, label %9
    i32 1, label %10
    i32 2, label %13
  ], !dbg !26

9:                                                ; preds = %3
  store i32 -66, ptr %6, align 4, !dbg !27, !tbaa !9
  br label %10, !dbg !29

10:                                               ; preds = %3, %9
  %11 = load i32, ptr %6, align 4, !dbg !30, !tbaa !9
  %12 = xor i32 %11, -3, !dbg !31
  store i32 %12, ptr %6, align 4, !dbg !32, !tbaa !9
  br label %13, !dbg !33

13:                                               ; preds = %3, %10
  %14 = load i32, ptr %6, align 4, !dbg !34, !tbaa !9
  call void @sink(i32 noundef %14), !dbg !35
  br label %15, !dbg !36

15:                                               ; preds = %13, %3
  ret void, !dbg !37
}

declare !dbg !38 void @sink(i32 noundef) #1

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !41 {
  call void @f0(i32 noundef 12, i32 noundef 3, i32 noundef -13), !dbg !44
  ret i32 0, !dbg !45
}

attributes #0 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.ident = !{!8}
!llvm.errno.tbaa = !{!9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "334a1526171f3f1fb7ac911cdf161077")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 1, !"min_enum_size", i32 4}
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = !{i32 7, !"PIE Level", i32 2}
!8 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!9 = !{!10, !10, i64 0}
!10 = !{!"int", !11, i64 0}
!11 = !{!"omnipotent char", !12, i64 0}
!12 = !{!"Simple C/C++ TBAA"}
!13 = distinct !DISubprogram(name: "f0", scope: !1, file: !1, line: 2, type: !14, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !17, keyInstructions: true)
!14 = !DISubroutineType(types: !15)
!15 = !{null, !16, !16, !16}
!16 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!17 = !{!18, !19, !20}
!18 = !DILocalVariable(name: "a", arg: 1, scope: !13, file: !1, line: 2, type: !16)
!19 = !DILocalVariable(name: "b", arg: 2, scope: !13, file: !1, line: 2, type: !16)
!20 = !DILocalVariable(name: "c", arg: 3, scope: !13, file: !1, line: 2, type: !16)
!21 = !DILocation(line: 2, column: 13, scope: !13)
!22 = !DILocation(line: 2, column: 20, scope: !13)
!23 = !DILocation(line: 2, column: 27, scope: !13)
!24 = !DILocation(line: 3, column: 11, scope: !13)
!25 = !DILocation(line: 3, column: 13, scope: !13, atomGroup: 1, atomRank: 2)
!26 = !DILocation(line: 3, column: 3, scope: !13, atomGroup: 1, atomRank: 1)
!27 = !DILocation(line: 5, column: 7, scope: !28, atomGroup: 2, atomRank: 1)
!28 = distinct !DILexicalBlock(scope: !13, file: !1, line: 3, column: 18)
!29 = !DILocation(line: 5, column: 5, scope: !28)
!30 = !DILocation(line: 7, column: 7, scope: !28)
!31 = !DILocation(line: 7, column: 7, scope: !28, atomGroup: 3, atomRank: 2)
!32 = !DILocation(line: 7, column: 7, scope: !28, atomGroup: 3, atomRank: 1)
!33 = !DILocation(line: 7, column: 5, scope: !28)
!34 = !DILocation(line: 9, column: 10, scope: !28)
!35 = !DILocation(line: 9, column: 5, scope: !28)
!36 = !DILocation(line: 10, column: 3, scope: !28)
!37 = !DILocation(line: 11, column: 1, scope: !13, atomGroup: 4, atomRank: 1)
!38 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !39, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!39 = !DISubroutineType(types: !40)
!40 = !{null, !16}
!41 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 12, type: !42, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!42 = !DISubroutineType(types: !43)
!43 = !{!16}
!44 = !DILocation(line: 12, column: 18, scope: !41)
!45 = !DILocation(line: 12, column: 34, scope: !41, atomGroup: 1, atomRank: 1)
