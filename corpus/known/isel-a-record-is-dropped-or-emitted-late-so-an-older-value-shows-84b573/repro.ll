; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7-unknown-linux-gnueabihf"

@g0 = dso_local global [8 x i32] [i32 12, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0], align 4, !dbg !0

; Function Attrs: noinline nounwind
define dso_local i32 @f0() #0 !dbg !21 {
  %1 = alloca ptr, align 4, !DIAssignID !27
    #dbg_assign(i1 poison, !25, !DIExpression(), !27, ptr %1, !DIExpression(), !28)
  call void @llvm.lifetime.start.p0(ptr %1) #4, !dbg !29
  store ptr @g0, ptr %1, align 4, !dbg !30, !tbaa !31, !DIAssignID !34
    #dbg_assign(ptr @g0, !25, !DIExpression(), !34, ptr %1, !DIExpression(), !28)
  %2 = load ptr, ptr %1, align 4, !dbg !35, !tbaa !31
  %3 = load i32, ptr %2, align 4, !dbg !36, !tbaa !17
  %4 = sitofp i32 %3 to double, !dbg !36
  call void @sinkd(double noundef %4), !dbg !37
  %5 = load ptr, ptr %1, align 4, !dbg !38, !tbaa !31
  %6 = getelementptr inbounds nuw i32, ptr %5, i32 1, !dbg !39
  store ptr %6, ptr %1, align 4, !dbg !40, !tbaa !31, !DIAssignID !41
    #dbg_assign(ptr %6, !25, !DIExpression(), !41, ptr %1, !DIExpression(), !28)
  call void @sinkd(double noundef 3.000000e+00), !dbg !42
  %7 = load ptr, ptr %1, align 4, !dbg !43, !tbaa !31
  %8 = load i32, ptr %7, align 4, !dbg !44, !tbaa !17
  call void @llvm.lifetime.end.p0(ptr %1) #4, !dbg !45
  ret i32 %8, !dbg !46
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !47 void @sinkd(double noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind
define dso_local i32 @main() #3 !dbg !51 {
  %1 = call i32 @f0(), !dbg !52
  ret i32 0, !dbg !53
}

attributes #0 = { noinline nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #3 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!9, !10, !11, !12, !13, !14, !15}
!llvm.ident = !{!16}
!llvm.errno.tbaa = !{!17}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "g0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "5f8460839508e1fad56a5e5cbbf1ff79")
!4 = !{!0}
!5 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 256, elements: !7)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{!8}
!8 = !DISubrange(count: 8)
!9 = !{i32 7, !"Dwarf Version", i32 5}
!10 = !{i32 2, !"Debug Info Version", i32 3}
!11 = !{i32 1, !"wchar_size", i32 4}
!12 = !{i32 1, !"min_enum_size", i32 4}
!13 = !{i32 8, !"PIC Level", i32 2}
!14 = !{i32 7, !"PIE Level", i32 2}
!15 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!16 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!17 = !{!18, !18, i64 0}
!18 = !{!"int", !19, i64 0}
!19 = !{!"omnipotent char", !20, i64 0}
!20 = !{!"Simple C/C++ TBAA"}
!21 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !22, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !24, keyInstructions: true)
!22 = !DISubroutineType(types: !23)
!23 = !{!6}
!24 = !{!25}
!25 = !DILocalVariable(name: "d", scope: !21, file: !3, line: 4, type: !26)
!26 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !6, size: 32)
!27 = distinct !DIAssignID()
!28 = !DILocation(line: 0, scope: !21)
!29 = !DILocation(line: 4, column: 3, scope: !21)
!30 = !DILocation(line: 4, column: 8, scope: !21, atomGroup: 1, atomRank: 1)
!31 = !{!32, !32, i64 0}
!32 = !{!"p1 int", !33, i64 0}
!33 = !{!"any pointer", !19, i64 0}
!34 = distinct !DIAssignID()
!35 = !DILocation(line: 5, column: 10, scope: !21)
!36 = !DILocation(line: 5, column: 9, scope: !21)
!37 = !DILocation(line: 5, column: 3, scope: !21)
!38 = !DILocation(line: 6, column: 4, scope: !21)
!39 = !DILocation(line: 6, column: 4, scope: !21, atomGroup: 2, atomRank: 2)
!40 = !DILocation(line: 6, column: 4, scope: !21, atomGroup: 2, atomRank: 1)
!41 = distinct !DIAssignID()
!42 = !DILocation(line: 7, column: 3, scope: !21)
!43 = !DILocation(line: 8, column: 11, scope: !21)
!44 = !DILocation(line: 8, column: 10, scope: !21, atomGroup: 4, atomRank: 2)
!45 = !DILocation(line: 9, column: 1, scope: !21)
!46 = !DILocation(line: 8, column: 3, scope: !21, atomGroup: 4, atomRank: 1)
!47 = !DISubprogram(name: "sinkd", scope: !3, file: !3, line: 1, type: !48, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!48 = !DISubroutineType(types: !49)
!49 = !{null, !50}
!50 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!51 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 10, type: !22, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!52 = !DILocation(line: 10, column: 18, scope: !51)
!53 = !DILocation(line: 10, column: 24, scope: !51, atomGroup: 1, atomRank: 1)
