; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7-unknown-linux-gnueabihf"

%struct.s1 = type { double, i8 }

; Function Attrs: nounwind
define dso_local void @f0(ptr dead_on_unwind noalias writable sret(%struct.s1) align 8 %0) #0 !dbg !14 {
  %2 = getelementptr inbounds nuw %struct.s1, ptr %0, i32 0, i32 0, !dbg !23
  store double 3.000000e+00, ptr %2, align 8, !dbg !24, !tbaa !25
  %3 = getelementptr inbounds nuw %struct.s1, ptr %0, i32 0, i32 1, !dbg !23
  store i8 0, ptr %3, align 8, !dbg !24, !tbaa !28
  %4 = getelementptr i8, ptr %0, i32 9, !dbg !23
  call void @llvm.memset.p0.i64(ptr align 1 %4, i8 0, i64 7, i1 false), !dbg !23
  ret void, !dbg !29
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !30 {
  %1 = alloca %struct.s1, align 8, !DIAssignID !36
    #dbg_assign(i1 poison, !35, !DIExpression(), !36, ptr %1, !DIExpression(), !37)
  call void @llvm.lifetime.start.p0(ptr %1) #4, !dbg !38
  call void @f0(ptr dead_on_unwind writable sret(%struct.s1) align 8 %1), !dbg !39
  call void @stop(), !dbg !40
  call void @llvm.lifetime.end.p0(ptr %1) #4, !dbg !41
  ret i32 0, !dbg !42
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare !dbg !43 void @stop() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

attributes #0 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "089b0757800baf1d29708f654ebfed74")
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
!14 = distinct !DISubprogram(name: "f0", scope: !1, file: !1, line: 3, type: !15, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{!17}
!17 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !1, line: 1, size: 128, elements: !18)
!18 = !{!19, !21}
!19 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !17, file: !1, line: 1, baseType: !20, size: 64)
!20 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!21 = !DIDerivedType(tag: DW_TAG_member, name: "m1", scope: !17, file: !1, line: 1, baseType: !22, size: 8, offset: 64)
!22 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!23 = !DILocation(line: 3, column: 40, scope: !14)
!24 = !DILocation(line: 3, column: 40, scope: !14, atomGroup: 1, atomRank: 1)
!25 = !{!26, !27, i64 0}
!26 = !{!"s1", !27, i64 0, !12, i64 8}
!27 = !{!"double", !12, i64 0}
!28 = !{!26, !12, i64 8}
!29 = !DILocation(line: 3, column: 22, scope: !14, atomGroup: 1, atomRank: 1)
!30 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 4, type: !31, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !34, keyInstructions: true)
!31 = !DISubroutineType(types: !32)
!32 = !{!33}
!33 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!34 = !{!35}
!35 = !DILocalVariable(name: "h", scope: !30, file: !1, line: 5, type: !17)
!36 = distinct !DIAssignID()
!37 = !DILocation(line: 0, scope: !30)
!38 = !DILocation(line: 5, column: 3, scope: !30)
!39 = !DILocation(line: 5, column: 17, scope: !30)
!40 = !DILocation(line: 6, column: 3, scope: !30)
!41 = !DILocation(line: 7, column: 1, scope: !30)
!42 = !DILocation(line: 7, column: 1, scope: !30, atomGroup: 1, atomRank: 1)
!43 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 2, type: !44, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!44 = !DISubroutineType(types: !45)
!45 = !{null}
