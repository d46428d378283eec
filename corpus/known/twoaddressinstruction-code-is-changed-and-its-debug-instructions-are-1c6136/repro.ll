; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7-unknown-linux-gnueabihf"

@in0 = dso_local global i32 6, align 4, !dbg !0

; Function Attrs: noinline nounwind
define dso_local void @f0(i32 noundef %0) #0 !dbg !19 {
  %2 = alloca i32, align 4, !DIAssignID !29
    #dbg_assign(i1 poison, !23, !DIExpression(), !29, ptr %2, !DIExpression(), !30)
  %3 = alloca i64, align 8, !DIAssignID !31
    #dbg_assign(i1 poison, !24, !DIExpression(), !31, ptr %3, !DIExpression(), !30)
  %4 = alloca i32, align 4, !DIAssignID !32
    #dbg_assign(i1 poison, !26, !DIExpression(), !32, ptr %4, !DIExpression(), !30)
  %5 = alloca i32, align 4, !DIAssignID !33
    #dbg_assign(i1 poison, !27, !DIExpression(), !33, ptr %5, !DIExpression(), !34)
  store i32 %0, ptr %2, align 4, !tbaa !15, !DIAssignID !35
    #dbg_assign(i32 %0, !23, !DIExpression(), !35, ptr %2, !DIExpression(), !30)
  call void @llvm.lifetime.start.p0(ptr %3) #4, !dbg !36
  %6 = load i32, ptr %2, align 4, !dbg !37, !tbaa !15
  %7 = sext i32 %6 to i64, !dbg !38
  store i64 %7, ptr %3, align 8, !dbg !39, !tbaa !40, !DIAssignID !42
    #dbg_assign(i64 %7, !24, !DIExpression(), !42, ptr %3, !DIExpression(), !30)
  call void @llvm.lifetime.start.p0(ptr %4) #4, !dbg !43
  %8 = load volatile i32, ptr @in0, align 4, !dbg !44, !tbaa !15
  store i32 %8, ptr %4, align 4, !dbg !45, !tbaa !15, !DIAssignID !46
    #dbg_assign(i32 %8, !26, !DIExpression(), !46, ptr %4, !DIExpression(), !30)
  call void @llvm.lifetime.start.p0(ptr %5) #4, !dbg !47
  store i32 0, ptr %5, align 4, !dbg !48, !tbaa !15, !DIAssignID !49
    #dbg_assign(i32 0, !27, !DIExpression(), !49, ptr %5, !DIExpression(), !34)
  br label %9, !dbg !47

9:                                                ; preds = %19, %1
  %10 = load i32, ptr %5, align 4, !dbg !50, !tbaa !15
  %11 = load i32, ptr %4, align 4, !dbg !52, !tbaa !15
  %12 = icmp slt i32 %10, %11, !dbg !53
  br i1 %12, label %14, label %13, !dbg !54

13:                                               ; preds = %9
  call void @llvm.lifetime.end.p0(ptr %5) #4, !dbg !55
  br label %22

14:                                               ; preds = %9
  %15 = load i32, ptr %5, align 4, !dbg !56, !tbaa !15
  %16 = icmp ne i32 %15, 0, !dbg !56
  %17 = zext i1 %16 to i64, !dbg !56
  %18 = select i1 %16, i32 1, i32 3, !dbg !57
  store i32 %18, ptr %2, align 4, !dbg !58, !tbaa !15, !DIAssignID !59
    #dbg_assign(i32 %18, !23, !DIExpression(), !59, ptr %2, !DIExpression(), !30)
  br label %19, !dbg !60

19:                                               ; preds = %14
  %20 = load i32, ptr %5, align 4, !dbg !61, !tbaa !15
  %21 = add nsw i32 %20, 1, !dbg !62
  store i32 %21, ptr %5, align 4, !dbg !63, !tbaa !15, !DIAssignID !64
    #dbg_assign(i32 %21, !27, !DIExpression(), !64, ptr %5, !DIExpression(), !34)
  br label %9, !dbg !55, !llvm.loop !65

22:                                               ; preds = %13
  call void @stop(), !dbg !69
  %23 = load i32, ptr %2, align 4, !dbg !70, !tbaa !15
  %24 = shl i32 %23, 24, !dbg !71
  %25 = sext i32 %24 to i64, !dbg !72
  store i64 %25, ptr %3, align 8, !dbg !73, !tbaa !40, !DIAssignID !74
    #dbg_assign(i64 %25, !24, !DIExpression(), !74, ptr %3, !DIExpression(), !30)
  call void @sinkp(ptr noundef %3), !dbg !75
  call void @llvm.lifetime.end.p0(ptr %4) #4, !dbg !76
  call void @llvm.lifetime.end.p0(ptr %3) #4, !dbg !76
  ret void, !dbg !77
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare !dbg !78 void @stop() #2

declare !dbg !81 void @sinkp(ptr noundef) #2

; Function Attrs: nounwind
define dso_local i32 @main() #3 !dbg !86 {
  call void @f0(i32 noundef 76), !dbg !89
  ret i32 0, !dbg !90
}

attributes #0 = { noinline nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #3 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "c92e70e6290151e505d1cf5efa940a96")
!4 = !{!0}
!5 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{i32 7, !"Dwarf Version", i32 5}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = !{i32 1, !"wchar_size", i32 4}
!10 = !{i32 1, !"min_enum_size", i32 4}
!11 = !{i32 8, !"PIC Level", i32 2}
!12 = !{i32 7, !"PIE Level", i32 2}
!13 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!14 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!15 = !{!16, !16, i64 0}
!16 = !{!"int", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C/C++ TBAA"}
!19 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !20, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{null, !6}
!22 = !{!23, !24, !26, !27}
!23 = !DILocalVariable(name: "c", arg: 1, scope: !19, file: !3, line: 3, type: !6)
!24 = !DILocalVariable(name: "d", scope: !19, file: !3, line: 4, type: !25)
!25 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!26 = !DILocalVariable(name: "e", scope: !19, file: !3, line: 5, type: !6)
!27 = !DILocalVariable(name: "h", scope: !28, file: !3, line: 6, type: !6)
!28 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 3)
!29 = distinct !DIAssignID()
!30 = !DILocation(line: 0, scope: !19)
!31 = distinct !DIAssignID()
!32 = distinct !DIAssignID()
!33 = distinct !DIAssignID()
!34 = !DILocation(line: 0, scope: !28)
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 4, column: 3, scope: !19)
!37 = !DILocation(line: 4, column: 26, scope: !19, atomGroup: 1, atomRank: 3)
!38 = !DILocation(line: 4, column: 26, scope: !19, atomGroup: 1, atomRank: 2)
!39 = !DILocation(line: 4, column: 22, scope: !19, atomGroup: 1, atomRank: 1)
!40 = !{!41, !41, i64 0}
!41 = !{!"long long", !17, i64 0}
!42 = distinct !DIAssignID()
!43 = !DILocation(line: 5, column: 3, scope: !19)
!44 = !DILocation(line: 5, column: 11, scope: !19, atomGroup: 2, atomRank: 2)
!45 = !DILocation(line: 5, column: 7, scope: !19, atomGroup: 2, atomRank: 1)
!46 = distinct !DIAssignID()
!47 = !DILocation(line: 6, column: 8, scope: !28)
!48 = !DILocation(line: 6, column: 12, scope: !28, atomGroup: 3, atomRank: 1)
!49 = distinct !DIAssignID()
!50 = !DILocation(line: 6, column: 19, scope: !51)
!51 = distinct !DILexicalBlock(scope: !28, file: !3, line: 6, column: 3)
!52 = !DILocation(line: 6, column: 23, scope: !51)
!53 = !DILocation(line: 6, column: 21, scope: !51, atomGroup: 4, atomRank: 1)
!54 = !DILocation(line: 6, column: 3, scope: !28, atomGroup: 5, atomRank: 1)
!55 = !DILocation(line: 6, column: 3, scope: !51)
!56 = !DILocation(line: 7, column: 9, scope: !51)
!57 = !DILocation(line: 7, column: 9, scope: !51, atomGroup: 6, atomRank: 2)
!58 = !DILocation(line: 7, column: 7, scope: !51, atomGroup: 6, atomRank: 1)
!59 = distinct !DIAssignID()
!60 = !DILocation(line: 7, column: 5, scope: !51, atomGroup: 8, atomRank: 1)
!61 = !DILocation(line: 6, column: 27, scope: !51)
!62 = !DILocation(line: 6, column: 27, scope: !51, atomGroup: 7, atomRank: 2)
!63 = !DILocation(line: 6, column: 27, scope: !51, atomGroup: 7, atomRank: 1)
!64 = distinct !DIAssignID()
!65 = distinct !{!65, !66, !67, !68}
!66 = !DILocation(line: 6, column: 3, scope: !28)
!67 = !DILocation(line: 7, column: 17, scope: !28)
!68 = !{!"llvm.loop.mustprogress"}
!69 = !DILocation(line: 8, column: 3, scope: !19)
!70 = !DILocation(line: 9, column: 7, scope: !19)
!71 = !DILocation(line: 9, column: 9, scope: !19, atomGroup: 9, atomRank: 3)
!72 = !DILocation(line: 9, column: 7, scope: !19, atomGroup: 9, atomRank: 2)
!73 = !DILocation(line: 9, column: 5, scope: !19, atomGroup: 9, atomRank: 1)
!74 = distinct !DIAssignID()
!75 = !DILocation(line: 10, column: 3, scope: !19)
!76 = !DILocation(line: 11, column: 1, scope: !19)
!77 = !DILocation(line: 11, column: 1, scope: !19, atomGroup: 10, atomRank: 1)
!78 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !79, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!79 = !DISubroutineType(types: !80)
!80 = !{null}
!81 = !DISubprogram(name: "sinkp", scope: !3, file: !3, line: 1, type: !82, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!82 = !DISubroutineType(types: !83)
!83 = !{null, !84}
!84 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !85, size: 32)
!85 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!86 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 12, type: !87, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!87 = !DISubroutineType(types: !88)
!88 = !{!6}
!89 = !DILocation(line: 12, column: 18, scope: !86)
!90 = !DILocation(line: 12, column: 26, scope: !86, atomGroup: 1, atomRank: 1)
