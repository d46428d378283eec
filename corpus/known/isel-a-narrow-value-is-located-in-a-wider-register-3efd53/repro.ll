; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7-unknown-linux-gnueabihf"

; Function Attrs: noinline nounwind
define dso_local i32 @f0(i32 noundef %0, i64 noundef %1) #0 !dbg !14 {
  %3 = alloca i32, align 4, !DIAssignID !23
    #dbg_assign(i1 poison, !20, !DIExpression(), !23, ptr %3, !DIExpression(), !24)
  %4 = alloca i64, align 8, !DIAssignID !25
    #dbg_assign(i1 poison, !21, !DIExpression(), !25, ptr %4, !DIExpression(), !24)
  %5 = alloca i64, align 8, !DIAssignID !26
    #dbg_assign(i1 poison, !22, !DIExpression(), !26, ptr %5, !DIExpression(), !24)
  store i32 %0, ptr %3, align 4, !tbaa !10, !DIAssignID !27
    #dbg_assign(i32 %0, !20, !DIExpression(), !27, ptr %3, !DIExpression(), !24)
  store i64 %1, ptr %4, align 8, !tbaa !28, !DIAssignID !30
    #dbg_assign(i64 %1, !21, !DIExpression(), !30, ptr %4, !DIExpression(), !24)
  %6 = load i64, ptr %4, align 8, !dbg !31, !tbaa !28
  %7 = srem i64 14, %6, !dbg !32
  %8 = trunc i64 %7 to i32, !dbg !33
  store i32 %8, ptr %3, align 4, !dbg !34, !tbaa !10, !DIAssignID !35
    #dbg_assign(i32 %8, !20, !DIExpression(), !35, ptr %3, !DIExpression(), !24)
  call void @llvm.lifetime.start.p0(ptr %5) #4, !dbg !36
  %9 = load i64, ptr %4, align 8, !dbg !37, !tbaa !28
  %10 = or i64 %9, 25, !dbg !38
  store i64 %10, ptr %5, align 8, !dbg !39, !tbaa !28, !DIAssignID !40
    #dbg_assign(i64 %10, !22, !DIExpression(), !40, ptr %5, !DIExpression(), !24)
  %11 = load i32, ptr %3, align 4, !dbg !41, !tbaa !10
  %12 = sext i32 %11 to i64, !dbg !41
  %13 = load i64, ptr %4, align 8, !dbg !42, !tbaa !28
  %14 = mul nsw i64 %12, %13, !dbg !43
  call void @sinkl(i64 noundef %14), !dbg !44
  call void @llvm.lifetime.end.p0(ptr %5) #4, !dbg !45
  ret i32 0, !dbg !46
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !47 void @sinkl(i64 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind
define dso_local i32 @main() #3 !dbg !50 {
  %1 = call i32 @f0(i32 noundef 14, i64 noundef 14), !dbg !53
  ret i32 0, !dbg !54
}

attributes #0 = { noinline nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #3 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "f14a753d9e4c92732ae4528fc0f82309")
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
!16 = !{!17, !17, !18}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!19 = !{!20, !21, !22}
!20 = !DILocalVariable(name: "b", arg: 1, scope: !14, file: !1, line: 2, type: !17)
!21 = !DILocalVariable(name: "c", arg: 2, scope: !14, file: !1, line: 2, type: !18)
!22 = !DILocalVariable(name: "d", scope: !14, file: !1, line: 4, type: !18)
!23 = distinct !DIAssignID()
!24 = !DILocation(line: 0, scope: !14)
!25 = distinct !DIAssignID()
!26 = distinct !DIAssignID()
!27 = distinct !DIAssignID()
!28 = !{!29, !29, i64 0}
!29 = !{!"long long", !12, i64 0}
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 3, column: 12, scope: !14)
!32 = !DILocation(line: 3, column: 10, scope: !14, atomGroup: 1, atomRank: 3)
!33 = !DILocation(line: 3, column: 7, scope: !14, atomGroup: 1, atomRank: 2)
!34 = !DILocation(line: 3, column: 5, scope: !14, atomGroup: 1, atomRank: 1)
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 4, column: 3, scope: !14)
!37 = !DILocation(line: 4, column: 17, scope: !14)
!38 = !DILocation(line: 4, column: 19, scope: !14, atomGroup: 2, atomRank: 2)
!39 = !DILocation(line: 4, column: 13, scope: !14, atomGroup: 2, atomRank: 1)
!40 = distinct !DIAssignID()
!41 = !DILocation(line: 5, column: 9, scope: !14)
!42 = !DILocation(line: 5, column: 13, scope: !14)
!43 = !DILocation(line: 5, column: 11, scope: !14)
!44 = !DILocation(line: 5, column: 3, scope: !14)
!45 = !DILocation(line: 7, column: 1, scope: !14)
!46 = !DILocation(line: 6, column: 3, scope: !14, atomGroup: 4, atomRank: 1)
!47 = !DISubprogram(name: "sinkl", scope: !1, file: !1, line: 1, type: !48, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!48 = !DISubroutineType(types: !49)
!49 = !{null, !18}
!50 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 8, type: !51, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!51 = !DISubroutineType(types: !52)
!52 = !{!17}
!53 = !DILocation(line: 8, column: 18, scope: !50)
!54 = !DILocation(line: 8, column: 30, scope: !50, atomGroup: 1, atomRank: 1)
