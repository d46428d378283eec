; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv7-unknown-linux-gnueabihf"

; Function Attrs: noinline nounwind
define dso_local i32 @f0(i32 noundef %0) #0 !dbg !14 {
  %2 = alloca i32, align 4, !DIAssignID !21
    #dbg_assign(i1 poison, !19, !DIExpression(), !21, ptr %2, !DIExpression(), !22)
  %3 = alloca i32, align 4, !DIAssignID !23
    #dbg_assign(i1 poison, !20, !DIExpression(), !23, ptr %3, !DIExpression(), !22)
  store i32 %0, ptr %2, align 4, !tbaa !10, !DIAssignID !24
    #dbg_assign(i32 %0, !19, !DIExpression(), !24, ptr %2, !DIExpression(), !22)
  call void @llvm.lifetime.start.p0(ptr %3) #4, !dbg !25
  %4 = load i32, ptr %2, align 4, !dbg !26, !tbaa !10
  %5 = add nsw i32 14, %4, !dbg !27
  store i32 %5, ptr %3, align 4, !dbg !28, !tbaa !10, !DIAssignID !29
    #dbg_assign(i32 %5, !20, !DIExpression(), !29, ptr %3, !DIExpression(), !22)
  %6 = load i32, ptr %2, align 4, !dbg !30, !tbaa !10
  %7 = sdiv i32 %6, 3, !dbg !31
  %8 = load i32, ptr %3, align 4, !dbg !32, !tbaa !10
  %9 = sub nsw i32 %7, %8, !dbg !33
  store i32 %9, ptr %3, align 4, !dbg !34, !tbaa !10, !DIAssignID !35
    #dbg_assign(i32 %9, !20, !DIExpression(), !35, ptr %3, !DIExpression(), !22)
  call void @sinkl(i64 noundef 3), !dbg !36
  %10 = load i32, ptr %3, align 4, !dbg !37, !tbaa !10
  call void @llvm.lifetime.end.p0(ptr %3) #4, !dbg !38
  ret i32 %10, !dbg !39
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !40 void @sinkl(i64 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind
define dso_local i32 @main() #3 !dbg !44 {
  %1 = call i32 @f0(i32 noundef 53), !dbg !47
  ret i32 0, !dbg !48
}

attributes #0 = { noinline nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #3 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "b79fa93256fd1509ebbfc4a69e231314")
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
!16 = !{!17, !17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !20}
!19 = !DILocalVariable(name: "b", arg: 1, scope: !14, file: !1, line: 2, type: !17)
!20 = !DILocalVariable(name: "d", scope: !14, file: !1, line: 3, type: !17)
!21 = distinct !DIAssignID()
!22 = !DILocation(line: 0, scope: !14)
!23 = distinct !DIAssignID()
!24 = distinct !DIAssignID()
!25 = !DILocation(line: 3, column: 3, scope: !14)
!26 = !DILocation(line: 3, column: 16, scope: !14)
!27 = !DILocation(line: 3, column: 14, scope: !14, atomGroup: 1, atomRank: 2)
!28 = !DILocation(line: 3, column: 7, scope: !14, atomGroup: 1, atomRank: 1)
!29 = distinct !DIAssignID()
!30 = !DILocation(line: 4, column: 7, scope: !14)
!31 = !DILocation(line: 4, column: 9, scope: !14)
!32 = !DILocation(line: 4, column: 15, scope: !14)
!33 = !DILocation(line: 4, column: 13, scope: !14, atomGroup: 2, atomRank: 2)
!34 = !DILocation(line: 4, column: 5, scope: !14, atomGroup: 2, atomRank: 1)
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 5, column: 3, scope: !14)
!37 = !DILocation(line: 6, column: 10, scope: !14, atomGroup: 4, atomRank: 2)
!38 = !DILocation(line: 7, column: 1, scope: !14)
!39 = !DILocation(line: 6, column: 3, scope: !14, atomGroup: 4, atomRank: 1)
!40 = !DISubprogram(name: "sinkl", scope: !1, file: !1, line: 1, type: !41, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!41 = !DISubroutineType(types: !42)
!42 = !{null, !43}
!43 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!44 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 8, type: !45, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!45 = !DISubroutineType(types: !46)
!46 = !{!17}
!47 = !DILocation(line: 8, column: 18, scope: !44)
!48 = !DILocation(line: 8, column: 26, scope: !44, atomGroup: 1, atomRank: 1)
