; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv7-unknown-linux-gnueabihf"

@g0 = dso_local global i8 14, align 1, !dbg !0

; Function Attrs: noinline nounwind
define dso_local void @f0(i64 noundef %0, i64 noundef %1, i32 noundef %2) #0 !dbg !18 {
  %4 = alloca i64, align 8, !DIAssignID !36
    #dbg_assign(i1 poison, !25, !DIExpression(), !36, ptr %4, !DIExpression(), !37)
  %5 = alloca i64, align 8, !DIAssignID !38
    #dbg_assign(i1 poison, !26, !DIExpression(), !38, ptr %5, !DIExpression(), !37)
  %6 = alloca i32, align 4, !DIAssignID !39
    #dbg_assign(i1 poison, !27, !DIExpression(), !39, ptr %6, !DIExpression(), !37)
  %7 = alloca i16, align 2, !DIAssignID !40
    #dbg_assign(i1 poison, !28, !DIExpression(), !40, ptr %7, !DIExpression(), !37)
  %8 = alloca <4 x i32>, align 8, !DIAssignID !41
    #dbg_assign(i1 poison, !30, !DIExpression(), !41, ptr %8, !DIExpression(), !37)
  %9 = alloca <4 x i32>, align 8, !DIAssignID !42
    #dbg_assign(i1 poison, !35, !DIExpression(), !42, ptr %9, !DIExpression(), !37)
  %10 = alloca <4 x i32>, align 8
  store i64 %0, ptr %4, align 8, !tbaa !43, !DIAssignID !45
    #dbg_assign(i64 %0, !25, !DIExpression(), !45, ptr %4, !DIExpression(), !37)
  store i64 %1, ptr %5, align 8, !tbaa !43, !DIAssignID !46
    #dbg_assign(i64 %1, !26, !DIExpression(), !46, ptr %5, !DIExpression(), !37)
  store i32 %2, ptr %6, align 4, !tbaa !14, !DIAssignID !47
    #dbg_assign(i32 %2, !27, !DIExpression(), !47, ptr %6, !DIExpression(), !37)
  %11 = load i32, ptr %6, align 4, !dbg !48, !tbaa !14
  %12 = icmp ne i32 %11, 0, !dbg !50
  br i1 %12, label %13, label %14, !dbg !51

13:                                               ; preds = %3
  store i64 71, ptr %5, align 8, !dbg !52, !tbaa !43, !DIAssignID !53
    #dbg_assign(i64 71, !26, !DIExpression(), !53, ptr %5, !DIExpression(), !37)
  br label %14, !dbg !54

14:                                               ; preds = %13, %3
  call void @llvm.lifetime.start.p0(ptr %7) #4, !dbg !55
  %15 = load i64, ptr %5, align 8, !dbg !56, !tbaa !43
  %16 = trunc i64 %15 to i16, !dbg !57
  store i16 %16, ptr %7, align 2, !dbg !58, !tbaa !59, !DIAssignID !61
    #dbg_assign(i16 %16, !28, !DIExpression(), !61, ptr %7, !DIExpression(), !37)
  %17 = load i16, ptr %7, align 2, !dbg !62, !tbaa !59
  %18 = zext i16 %17 to i32, !dbg !62
  call void @sink(i32 noundef %18), !dbg !63
  call void @llvm.lifetime.start.p0(ptr %8) #4, !dbg !64
  %19 = load i16, ptr %7, align 2, !dbg !65, !tbaa !59
  %20 = zext i16 %19 to i32, !dbg !65
  %21 = insertelement <4 x i32> <i32 71, i32 51, i32 4, i32 poison>, i32 %20, i32 3, !dbg !66
  store <4 x i32> %21, ptr %8, align 8, !dbg !67, !tbaa !68, !DIAssignID !69
    #dbg_assign(<4 x i32> %21, !30, !DIExpression(), !69, ptr %8, !DIExpression(), !37)
  call void @llvm.lifetime.start.p0(ptr %9) #4, !dbg !70
  %22 = load <4 x i32>, ptr %8, align 8, !dbg !71, !tbaa !68
  store <4 x i32> <i32 3, i32 -1, i32 3, i32 7>, ptr %10, align 8, !dbg !72, !tbaa !68
  %23 = load <4 x i32>, ptr %10, align 8, !dbg !73, !tbaa !68
  %24 = add <4 x i32> %22, %23, !dbg !74
  store <4 x i32> %24, ptr %9, align 8, !dbg !75, !tbaa !68, !DIAssignID !76
    #dbg_assign(<4 x i32> %24, !35, !DIExpression(), !76, ptr %9, !DIExpression(), !37)
  call void @stop(), !dbg !77
  %25 = load <4 x i32>, ptr %9, align 8, !dbg !78, !tbaa !68
  %26 = extractelement <4 x i32> %25, i32 3, !dbg !78
  call void @sink(i32 noundef %26), !dbg !79
  call void @stop(), !dbg !80
  call void @sink(i32 noundef 50), !dbg !81
  %27 = load <4 x i32>, ptr %9, align 8, !dbg !82, !tbaa !68
  %28 = load i16, ptr %7, align 2, !dbg !84, !tbaa !59
  %29 = zext i16 %28 to i32, !dbg !84
  %30 = and i32 %29, 3, !dbg !85
  %31 = extractelement <4 x i32> %27, i32 %30, !dbg !82
  %32 = load <4 x i32>, ptr %8, align 8, !dbg !86, !tbaa !68
  %33 = load i64, ptr %4, align 8, !dbg !87, !tbaa !43
  %34 = and i64 %33, 3, !dbg !88
  %35 = extractelement <4 x i32> %32, i64 %34, !dbg !86
  %36 = icmp ne i32 %31, %35, !dbg !89
  br i1 %36, label %37, label %40, !dbg !90

37:                                               ; preds = %14
  %38 = load i64, ptr %5, align 8, !dbg !91, !tbaa !43
  %39 = trunc i64 %38 to i8, !dbg !92
  store i8 %39, ptr @g0, align 1, !dbg !93, !tbaa !68
  br label %40, !dbg !94

40:                                               ; preds = %37, %14
  call void @sink(i32 noundef 0), !dbg !95
  %41 = load i64, ptr %4, align 8, !dbg !96, !tbaa !43
  %42 = icmp slt i64 %41, 4, !dbg !97
  %43 = zext i1 %42 to i32, !dbg !97
  call void @sink(i32 noundef %43), !dbg !98
  %44 = load i16, ptr %7, align 2, !dbg !99, !tbaa !59
  %45 = zext i16 %44 to i32, !dbg !99
  call void @sink(i32 noundef %45), !dbg !100
  call void @llvm.lifetime.end.p0(ptr %9) #4, !dbg !101
  call void @llvm.lifetime.end.p0(ptr %8) #4, !dbg !101
  call void @llvm.lifetime.end.p0(ptr %7) #4, !dbg !101
  ret void, !dbg !102
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !103 void @sink(i32 noundef) #2

declare !dbg !106 void @stop() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind
define dso_local i32 @main() #3 !dbg !109 {
  call void @f0(i64 noundef 49, i64 noundef 0, i32 noundef 2), !dbg !112
  ret i32 0, !dbg !113
}

attributes #0 = { noinline nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #3 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!6, !7, !8, !9, !10, !11, !12}
!llvm.ident = !{!13}
!llvm.errno.tbaa = !{!14}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "g0", scope: !2, file: !3, line: 3, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "57ab47360b270b3394f1848f56369d38")
!4 = !{!0}
!5 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!6 = !{i32 7, !"Dwarf Version", i32 5}
!7 = !{i32 2, !"Debug Info Version", i32 3}
!8 = !{i32 1, !"wchar_size", i32 4}
!9 = !{i32 1, !"min_enum_size", i32 4}
!10 = !{i32 8, !"PIC Level", i32 2}
!11 = !{i32 7, !"PIE Level", i32 2}
!12 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!13 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!14 = !{!15, !15, i64 0}
!15 = !{!"int", !16, i64 0}
!16 = !{!"omnipotent char", !17, i64 0}
!17 = !{!"Simple C/C++ TBAA"}
!18 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 4, type: !19, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !24, keyInstructions: true)
!19 = !DISubroutineType(types: !20)
!20 = !{null, !21, !22, !23}
!21 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!22 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!23 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!24 = !{!25, !26, !27, !28, !30, !35}
!25 = !DILocalVariable(name: "a", arg: 1, scope: !18, file: !3, line: 4, type: !21)
!26 = !DILocalVariable(name: "b", arg: 2, scope: !18, file: !3, line: 4, type: !22)
!27 = !DILocalVariable(name: "c", arg: 3, scope: !18, file: !3, line: 4, type: !23)
!28 = !DILocalVariable(name: "h", scope: !18, file: !3, line: 7, type: !29)
!29 = !DIBasicType(name: "unsigned short", size: 16, encoding: DW_ATE_unsigned)
!30 = !DILocalVariable(name: "j", scope: !18, file: !3, line: 9, type: !31)
!31 = !DIDerivedType(tag: DW_TAG_typedef, name: "v4i32", file: !3, line: 1, baseType: !32)
!32 = !DICompositeType(tag: DW_TAG_array_type, baseType: !23, size: 128, flags: DIFlagVector, elements: !33)
!33 = !{!34}
!34 = !DISubrange(count: 4)
!35 = !DILocalVariable(name: "k", scope: !18, file: !3, line: 10, type: !31)
!36 = distinct !DIAssignID()
!37 = !DILocation(line: 0, scope: !18)
!38 = distinct !DIAssignID()
!39 = distinct !DIAssignID()
!40 = distinct !DIAssignID()
!41 = distinct !DIAssignID()
!42 = distinct !DIAssignID()
!43 = !{!44, !44, i64 0}
!44 = !{!"long long", !16, i64 0}
!45 = distinct !DIAssignID()
!46 = distinct !DIAssignID()
!47 = distinct !DIAssignID()
!48 = !DILocation(line: 5, column: 7, scope: !49)
!49 = distinct !DILexicalBlock(scope: !18, file: !3, line: 5, column: 7)
!50 = !DILocation(line: 5, column: 7, scope: !49, atomGroup: 1, atomRank: 2)
!51 = !DILocation(line: 5, column: 7, scope: !49, atomGroup: 1, atomRank: 1)
!52 = !DILocation(line: 6, column: 7, scope: !49, atomGroup: 2, atomRank: 1)
!53 = distinct !DIAssignID()
!54 = !DILocation(line: 6, column: 5, scope: !49)
!55 = !DILocation(line: 7, column: 3, scope: !18)
!56 = !DILocation(line: 7, column: 22, scope: !18, atomGroup: 3, atomRank: 3)
!57 = !DILocation(line: 7, column: 22, scope: !18, atomGroup: 3, atomRank: 2)
!58 = !DILocation(line: 7, column: 18, scope: !18, atomGroup: 3, atomRank: 1)
!59 = !{!60, !60, i64 0}
!60 = !{!"short", !16, i64 0}
!61 = distinct !DIAssignID()
!62 = !DILocation(line: 8, column: 8, scope: !18)
!63 = !DILocation(line: 8, column: 3, scope: !18)
!64 = !DILocation(line: 9, column: 3, scope: !18)
!65 = !DILocation(line: 9, column: 25, scope: !18)
!66 = !DILocation(line: 9, column: 13, scope: !18, atomGroup: 4, atomRank: 2)
!67 = !DILocation(line: 9, column: 9, scope: !18, atomGroup: 4, atomRank: 1)
!68 = !{!16, !16, i64 0}
!69 = distinct !DIAssignID()
!70 = !DILocation(line: 10, column: 3, scope: !18)
!71 = !DILocation(line: 10, column: 13, scope: !18)
!72 = !DILocation(line: 10, column: 17, scope: !18, atomGroup: 5, atomRank: 1)
!73 = !DILocation(line: 10, column: 17, scope: !18)
!74 = !DILocation(line: 10, column: 15, scope: !18, atomGroup: 5, atomRank: 2)
!75 = !DILocation(line: 10, column: 9, scope: !18, atomGroup: 5, atomRank: 1)
!76 = distinct !DIAssignID()
!77 = !DILocation(line: 11, column: 3, scope: !18)
!78 = !DILocation(line: 12, column: 8, scope: !18)
!79 = !DILocation(line: 12, column: 3, scope: !18)
!80 = !DILocation(line: 13, column: 3, scope: !18)
!81 = !DILocation(line: 14, column: 3, scope: !18)
!82 = !DILocation(line: 15, column: 7, scope: !83)
!83 = distinct !DILexicalBlock(scope: !18, file: !3, line: 15, column: 7)
!84 = !DILocation(line: 15, column: 9, scope: !83)
!85 = !DILocation(line: 15, column: 11, scope: !83)
!86 = !DILocation(line: 15, column: 19, scope: !83)
!87 = !DILocation(line: 15, column: 21, scope: !83)
!88 = !DILocation(line: 15, column: 23, scope: !83)
!89 = !DILocation(line: 15, column: 16, scope: !83, atomGroup: 6, atomRank: 2)
!90 = !DILocation(line: 15, column: 16, scope: !83, atomGroup: 6, atomRank: 1)
!91 = !DILocation(line: 16, column: 10, scope: !83, atomGroup: 7, atomRank: 3)
!92 = !DILocation(line: 16, column: 10, scope: !83, atomGroup: 7, atomRank: 2)
!93 = !DILocation(line: 16, column: 8, scope: !83, atomGroup: 7, atomRank: 1)
!94 = !DILocation(line: 16, column: 5, scope: !83)
!95 = !DILocation(line: 17, column: 3, scope: !18)
!96 = !DILocation(line: 18, column: 8, scope: !18)
!97 = !DILocation(line: 18, column: 10, scope: !18)
!98 = !DILocation(line: 18, column: 3, scope: !18)
!99 = !DILocation(line: 19, column: 8, scope: !18)
!100 = !DILocation(line: 19, column: 3, scope: !18)
!101 = !DILocation(line: 20, column: 1, scope: !18)
!102 = !DILocation(line: 20, column: 1, scope: !18, atomGroup: 8, atomRank: 1)
!103 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 2, type: !104, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!104 = !DISubroutineType(types: !105)
!105 = !{null, !23}
!106 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 2, type: !107, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!107 = !DISubroutineType(types: !108)
!108 = !{null}
!109 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 21, type: !110, scopeLine: 21, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!110 = !DISubroutineType(types: !111)
!111 = !{!23}
!112 = !DILocation(line: 21, column: 18, scope: !109)
!113 = !DILocation(line: 21, column: 32, scope: !109, atomGroup: 1, atomRank: 1)
