; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7-unknown-linux-gnueabihf"

; Function Attrs: noinline nounwind
define dso_local i32 @f0(i64 noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3) #0 !dbg !14 {
  %5 = alloca i64, align 8, !DIAssignID !24
    #dbg_assign(i1 poison, !20, !DIExpression(), !24, ptr %5, !DIExpression(), !25)
  %6 = alloca i32, align 4, !DIAssignID !26
    #dbg_assign(i1 poison, !21, !DIExpression(), !26, ptr %6, !DIExpression(), !25)
  %7 = alloca i32, align 4, !DIAssignID !27
    #dbg_assign(i1 poison, !22, !DIExpression(), !27, ptr %7, !DIExpression(), !25)
  %8 = alloca i32, align 4, !DIAssignID !28
    #dbg_assign(i1 poison, !23, !DIExpression(), !28, ptr %8, !DIExpression(), !25)
  store i64 %0, ptr %5, align 8, !tbaa !29, !DIAssignID !31
    #dbg_assign(i64 %0, !20, !DIExpression(), !31, ptr %5, !DIExpression(), !25)
  store i32 %1, ptr %6, align 4, !tbaa !10, !DIAssignID !32
    #dbg_assign(i32 %1, !21, !DIExpression(), !32, ptr %6, !DIExpression(), !25)
  store i32 %2, ptr %7, align 4, !tbaa !10, !DIAssignID !33
    #dbg_assign(i32 %2, !22, !DIExpression(), !33, ptr %7, !DIExpression(), !25)
  store i32 %3, ptr %8, align 4, !tbaa !10, !DIAssignID !34
    #dbg_assign(i32 %3, !23, !DIExpression(), !34, ptr %8, !DIExpression(), !25)
  %9 = load i32, ptr %8, align 4, !dbg !35, !tbaa !10
  %10 = add nsw i32 2, %9, !dbg !36
  store i32 %10, ptr %8, align 4, !dbg !37, !tbaa !10, !DIAssignID !38
    #dbg_assign(i32 %10, !23, !DIExpression(), !38, ptr %8, !DIExpression(), !25)
  %11 = load i32, ptr %8, align 4, !dbg !39, !tbaa !10
  call void @sink(i32 noundef %11), !dbg !40
  ret i32 0, !dbg !41
}

declare !dbg !42 void @sink(i32 noundef) #1

; Function Attrs: nounwind
define dso_local i32 @main() #2 !dbg !45 {
  %1 = call i32 @f0(i64 noundef 81, i32 noundef 3, i32 noundef 92, i32 noundef 2), !dbg !48
  ret i32 0, !dbg !49
}

attributes #0 = { noinline nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #2 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "c214345a3fe2724a037908033fb31f75")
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
!14 = distinct !DISubprogram(name: "f0", scope: !1, file: !1, line: 2, type: !15, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{!17, !18, !17, !17, !17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!19 = !{!20, !21, !22, !23}
!20 = !DILocalVariable(name: "a", arg: 1, scope: !14, file: !1, line: 2, type: !18)
!21 = !DILocalVariable(name: "b", arg: 2, scope: !14, file: !1, line: 2, type: !17)
!22 = !DILocalVariable(name: "c", arg: 3, scope: !14, file: !1, line: 2, type: !17)
!23 = !DILocalVariable(name: "d", arg: 4, scope: !14, file: !1, line: 2, type: !17)
!24 = distinct !DIAssignID()
!25 = !DILocation(line: 0, scope: !14)
!26 = distinct !DIAssignID()
!27 = distinct !DIAssignID()
!28 = distinct !DIAssignID()
!29 = !{!30, !30, i64 0}
!30 = !{!"long long", !12, i64 0}
!31 = distinct !DIAssignID()
!32 = distinct !DIAssignID()
!33 = distinct !DIAssignID()
!34 = distinct !DIAssignID()
!35 = !DILocation(line: 3, column: 11, scope: !14)
!36 = !DILocation(line: 3, column: 9, scope: !14, atomGroup: 1, atomRank: 2)
!37 = !DILocation(line: 3, column: 5, scope: !14, atomGroup: 1, atomRank: 1)
!38 = distinct !DIAssignID()
!39 = !DILocation(line: 4, column: 8, scope: !14)
!40 = !DILocation(line: 4, column: 3, scope: !14)
!41 = !DILocation(line: 5, column: 3, scope: !14, atomGroup: 2, atomRank: 1)
!42 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !43, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!43 = !DISubroutineType(types: !44)
!44 = !{null, !17}
!45 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 7, type: !46, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!46 = !DISubroutineType(types: !47)
!47 = !{!17}
!48 = !DILocation(line: 7, column: 18, scope: !45)
!49 = !DILocation(line: 7, column: 36, scope: !45, atomGroup: 1, atomRank: 1)
