; ModuleID = 'program'
source_filename = "repro.c"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7-unknown-linux-gnueabihf"

; Function Attrs: noinline nounwind
define dso_local i32 @quotient(i32 noundef %0, i32 noundef %1) #0 !dbg !13 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !9
    #dbg_declare(ptr %3, !18, !DIExpression(), !21)
  store i32 %1, ptr %4, align 4, !tbaa !9
    #dbg_declare(ptr %4, !19, !DIExpression(), !22)
  call void @llvm.lifetime.start.p0(ptr %5) #3, !dbg !23
    #dbg_declare(ptr %5, !20, !DIExpression(), !24)
  %6 = load i32, ptr %3, align 4, !dbg !25, !tbaa !9
  %7 = load i32, ptr %4, align 4, !dbg !26, !tbaa !9
  %8 = sdiv i32 %6, %7, !dbg !27
  store i32 %8, ptr %5, align 4, !dbg !28, !tbaa !9
  %9 = load i32, ptr %5, align 4, !dbg !29, !tbaa !9
  call void @llvm.lifetime.end.p0(ptr %5) #3, !dbg !30
  ret i32 %9, !dbg !31
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind
define dso_local i32 @main() #2 !dbg !32 {
  ret i32 0, !dbg !35
}

attributes #0 = { noinline nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.ident = !{!8}
!llvm.errno.tbaa = !{!9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "f98b5623a1d4589e281874b43130d545")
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
!13 = distinct !DISubprogram(name: "quotient", scope: !1, file: !1, line: 1, type: !14, scopeLine: 1, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !17, keyInstructions: true)
!14 = !DISubroutineType(types: !15)
!15 = !{!16, !16, !16}
!16 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!17 = !{!18, !19, !20}
!18 = !DILocalVariable(name: "a", arg: 1, scope: !13, file: !1, line: 1, type: !16)
!19 = !DILocalVariable(name: "b", arg: 2, scope: !13, file: !1, line: 1, type: !16)
!20 = !DILocalVariable(name: "q", scope: !13, file: !1, line: 2, type: !16)
!21 = !DILocation(line: 1, column: 44, scope: !13)
!22 = !DILocation(line: 1, column: 51, scope: !13)
!23 = !DILocation(line: 2, column: 3, scope: !13)
!24 = !DILocation(line: 2, column: 7, scope: !13)
!25 = !DILocation(line: 2, column: 11, scope: !13)
!26 = !DILocation(line: 2, column: 15, scope: !13)
!27 = !DILocation(line: 2, column: 13, scope: !13, atomGroup: 1, atomRank: 2)
!28 = !DILocation(line: 2, column: 7, scope: !13, atomGroup: 1, atomRank: 1)
!29 = !DILocation(line: 3, column: 10, scope: !13, atomGroup: 3, atomRank: 2)
!30 = !DILocation(line: 4, column: 1, scope: !13)
!31 = !DILocation(line: 3, column: 3, scope: !13, atomGroup: 3, atomRank: 1)
!32 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 5, type: !33, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!33 = !DISubroutineType(types: !34)
!34 = !{!16}
!35 = !DILocation(line: 5, column: 17, scope: !32, atomGroup: 1, atomRank: 1)
