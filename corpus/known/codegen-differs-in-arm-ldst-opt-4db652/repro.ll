; ModuleID = 'program'
source_filename = "repro.c"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7-unknown-linux-gnueabihf"

@in0 = dso_local global i64 3, align 8, !dbg !0
@in1 = dso_local global i64 -3, align 8, !dbg !5

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !21 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i64, align 8
  %4 = alloca i32, align 4
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i32, align 4
  %9 = alloca i16, align 2
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !35
    #dbg_declare(ptr %2, !26, !DIExpression(), !36)
  store i32 3, ptr %2, align 4, !dbg !37, !tbaa !17
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !38
    #dbg_declare(ptr %3, !27, !DIExpression(), !39)
  %10 = load volatile i64, ptr @in0, align 8, !dbg !40, !tbaa !41
  %11 = add i64 %10, 2, !dbg !43
  store i64 %11, ptr %3, align 8, !dbg !44, !tbaa !41
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !45
    #dbg_declare(ptr %4, !28, !DIExpression(), !46)
  store i32 3, ptr %4, align 4, !dbg !47, !tbaa !17
  call void @llvm.lifetime.start.p0(ptr %5) #3, !dbg !48
    #dbg_declare(ptr %5, !29, !DIExpression(), !49)
  %12 = load volatile i64, ptr @in0, align 8, !dbg !50, !tbaa !41
  %13 = add i64 %12, 5, !dbg !51
  store i64 %13, ptr %5, align 8, !dbg !52, !tbaa !41
  call void @llvm.lifetime.start.p0(ptr %6) #3, !dbg !53
    #dbg_declare(ptr %6, !30, !DIExpression(), !54)
  %14 = load volatile i64, ptr @in0, align 8, !dbg !55, !tbaa !41
  %15 = add i64 %14, 6, !dbg !56
  store i64 %15, ptr %6, align 8, !dbg !57, !tbaa !41
  call void @llvm.lifetime.start.p0(ptr %7) #3, !dbg !58
    #dbg_declare(ptr %7, !31, !DIExpression(), !59)
  store i64 10, ptr %7, align 8, !dbg !60, !tbaa !41
  call void @llvm.lifetime.start.p0(ptr %8) #3, !dbg !61
    #dbg_declare(ptr %8, !32, !DIExpression(), !62)
  %16 = load volatile i64, ptr @in0, align 8, !dbg !63, !tbaa !41
  %17 = trunc i64 %16 to i32, !dbg !64
  store i32 %17, ptr %8, align 4, !dbg !65, !tbaa !17
  call void @llvm.lifetime.start.p0(ptr %9) #3, !dbg !66
    #dbg_declare(ptr %9, !33, !DIExpression(), !67)
  store i16 0, ptr %9, align 2, !dbg !68, !tbaa !69
  br label %18, !dbg !71

18:                                               ; preds = %48, %0
  %19 = load i16, ptr %9, align 2, !dbg !72, !tbaa !69
  %20 = zext i16 %19 to i32, !dbg !72
  %21 = load i32, ptr %8, align 4, !dbg !75, !tbaa !17
  %22 = icmp ne i32 %20, %21, !dbg !76
  br i1 %22, label %23, label %53, !dbg !77

23:                                               ; preds = %18
  %24 = load i64, ptr %7, align 8, !dbg !78, !tbaa !41
  call void @sinkl(i64 noundef %24), !dbg !80
  %25 = load volatile i64, ptr @in1, align 8, !dbg !81, !tbaa !41
  %26 = trunc i64 %25 to i32, !dbg !82
  store i32 %26, ptr %2, align 4, !dbg !83, !tbaa !17
  %27 = load i32, ptr %2, align 4, !dbg !84, !tbaa !17
  %28 = sext i32 %27 to i64, !dbg !84
  %29 = load i64, ptr %3, align 8, !dbg !85, !tbaa !41
  %30 = sub i64 %29, %28, !dbg !86
  store i64 %30, ptr %3, align 8, !dbg !87, !tbaa !41
  %31 = load i64, ptr %3, align 8, !dbg !88, !tbaa !41
  %32 = load volatile i64, ptr @in0, align 8, !dbg !89, !tbaa !41
  %33 = xor i64 %32, %31, !dbg !90
  store volatile i64 %33, ptr @in0, align 8, !dbg !91, !tbaa !41
  %34 = load i32, ptr %4, align 4, !dbg !92, !tbaa !17
  %35 = sext i32 %34 to i64, !dbg !92
  %36 = add i64 %35, 11, !dbg !93
  %37 = trunc i64 %36 to i32, !dbg !94
  store i32 %37, ptr %4, align 4, !dbg !95, !tbaa !17
  %38 = load i32, ptr %4, align 4, !dbg !96, !tbaa !17
  %39 = sext i32 %38 to i64, !dbg !96
  %40 = load i64, ptr %5, align 8, !dbg !97, !tbaa !41
  %41 = sub i64 %40, %39, !dbg !98
  store i64 %41, ptr %5, align 8, !dbg !99, !tbaa !41
  %42 = load i64, ptr %5, align 8, !dbg !100, !tbaa !41
  %43 = load i64, ptr %6, align 8, !dbg !101, !tbaa !41
  %44 = xor i64 %43, %42, !dbg !102
  store i64 %44, ptr %6, align 8, !dbg !103, !tbaa !41
  %45 = load i64, ptr %6, align 8, !dbg !104, !tbaa !41
  %46 = load i64, ptr %7, align 8, !dbg !105, !tbaa !41
  %47 = xor i64 %46, %45, !dbg !106
  store i64 %47, ptr %7, align 8, !dbg !107, !tbaa !41
  br label %48, !dbg !108

48:                                               ; preds = %23
  %49 = load i16, ptr %9, align 2, !dbg !109, !tbaa !69
  %50 = zext i16 %49 to i32, !dbg !109
  %51 = add nsw i32 %50, 1, !dbg !110
  %52 = trunc i32 %51 to i16, !dbg !111
  store i16 %52, ptr %9, align 2, !dbg !112, !tbaa !69
  br label %18, !dbg !113, !llvm.loop !114

53:                                               ; preds = %18
  %54 = load i16, ptr %9, align 2, !dbg !118, !tbaa !69
  %55 = zext i16 %54 to i32, !dbg !118
  %56 = and i32 %55, 1, !dbg !120
  %57 = icmp ne i32 %56, 0, !dbg !121
  br i1 %57, label %58, label %59, !dbg !122

58:                                               ; preds = %53
  call void @sink(i32 noundef 0), !dbg !123
  br label %59, !dbg !123

59:                                               ; preds = %58, %53
  call void @llvm.lifetime.end.p0(ptr %9) #3, !dbg !124
  call void @llvm.lifetime.end.p0(ptr %8) #3, !dbg !124
  call void @llvm.lifetime.end.p0(ptr %7) #3, !dbg !124
  call void @llvm.lifetime.end.p0(ptr %6) #3, !dbg !124
  call void @llvm.lifetime.end.p0(ptr %5) #3, !dbg !124
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !124
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !124
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !124
  %60 = load i32, ptr %1, align 4, !dbg !125
  ret i32 %60, !dbg !126
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !127 void @sinkl(i64 noundef) #2

declare !dbg !131 void @sink(i32 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!9, !10, !11, !12, !13, !14, !15}
!llvm.ident = !{!16}
!llvm.errno.tbaa = !{!17}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "9ab21d326b65a491b10a42d62d9a5c2e")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "in1", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!7 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !8)
!8 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!9 = !{i32 7, !"Dwarf Version", i32 5}
!10 = !{i32 2, !"Debug Info Version", i32 3}
!11 = !{i32 1, !"wchar_size", i32 4}
!12 = !{i32 1, !"min_enum_size", i32 4}
!13 = !{i32 8, !"PIC Level", i32 2}
!14 = !{i32 7, !"PIE Level", i32 2}
!15 = !{i32 7, !"frame-pointer", i32 2}
!16 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!17 = !{!18, !18, i64 0}
!18 = !{!"int", !19, i64 0}
!19 = !{!"omnipotent char", !20, i64 0}
!20 = !{!"Simple C/C++ TBAA"}
!21 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !22, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !25, keyInstructions: true)
!22 = !DISubroutineType(types: !23)
!23 = !{!24}
!24 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!25 = !{!26, !27, !28, !29, !30, !31, !32, !33}
!26 = !DILocalVariable(name: "e", scope: !21, file: !3, line: 4, type: !24)
!27 = !DILocalVariable(name: "h", scope: !21, file: !3, line: 5, type: !8)
!28 = !DILocalVariable(name: "j", scope: !21, file: !3, line: 6, type: !24)
!29 = !DILocalVariable(name: "k", scope: !21, file: !3, line: 7, type: !8)
!30 = !DILocalVariable(name: "m", scope: !21, file: !3, line: 8, type: !8)
!31 = !DILocalVariable(name: "n", scope: !21, file: !3, line: 9, type: !8)
!32 = !DILocalVariable(name: "p", scope: !21, file: !3, line: 10, type: !24)
!33 = !DILocalVariable(name: "q", scope: !21, file: !3, line: 11, type: !34)
!34 = !DIBasicType(name: "unsigned short", size: 16, encoding: DW_ATE_unsigned)
!35 = !DILocation(line: 4, column: 3, scope: !21)
!36 = !DILocation(line: 4, column: 7, scope: !21)
!37 = !DILocation(line: 4, column: 7, scope: !21, atomGroup: 1, atomRank: 1)
!38 = !DILocation(line: 5, column: 3, scope: !21)
!39 = !DILocation(line: 5, column: 22, scope: !21)
!40 = !DILocation(line: 5, column: 26, scope: !21)
!41 = !{!42, !42, i64 0}
!42 = !{!"long long", !19, i64 0}
!43 = !DILocation(line: 5, column: 30, scope: !21, atomGroup: 2, atomRank: 2)
!44 = !DILocation(line: 5, column: 22, scope: !21, atomGroup: 2, atomRank: 1)
!45 = !DILocation(line: 6, column: 3, scope: !21)
!46 = !DILocation(line: 6, column: 7, scope: !21)
!47 = !DILocation(line: 6, column: 7, scope: !21, atomGroup: 3, atomRank: 1)
!48 = !DILocation(line: 7, column: 3, scope: !21)
!49 = !DILocation(line: 7, column: 22, scope: !21)
!50 = !DILocation(line: 7, column: 26, scope: !21)
!51 = !DILocation(line: 7, column: 30, scope: !21, atomGroup: 4, atomRank: 2)
!52 = !DILocation(line: 7, column: 22, scope: !21, atomGroup: 4, atomRank: 1)
!53 = !DILocation(line: 8, column: 3, scope: !21)
!54 = !DILocation(line: 8, column: 22, scope: !21)
!55 = !DILocation(line: 8, column: 26, scope: !21)
!56 = !DILocation(line: 8, column: 30, scope: !21, atomGroup: 5, atomRank: 2)
!57 = !DILocation(line: 8, column: 22, scope: !21, atomGroup: 5, atomRank: 1)
!58 = !DILocation(line: 9, column: 3, scope: !21)
!59 = !DILocation(line: 9, column: 22, scope: !21)
!60 = !DILocation(line: 9, column: 22, scope: !21, atomGroup: 6, atomRank: 1)
!61 = !DILocation(line: 10, column: 3, scope: !21)
!62 = !DILocation(line: 10, column: 7, scope: !21)
!63 = !DILocation(line: 10, column: 11, scope: !21, atomGroup: 7, atomRank: 3)
!64 = !DILocation(line: 10, column: 11, scope: !21, atomGroup: 7, atomRank: 2)
!65 = !DILocation(line: 10, column: 7, scope: !21, atomGroup: 7, atomRank: 1)
!66 = !DILocation(line: 11, column: 3, scope: !21)
!67 = !DILocation(line: 11, column: 18, scope: !21)
!68 = !DILocation(line: 11, column: 18, scope: !21, atomGroup: 8, atomRank: 1)
!69 = !{!70, !70, i64 0}
!70 = !{!"short", !19, i64 0}
!71 = !DILocation(line: 12, column: 3, scope: !21)
!72 = !DILocation(line: 12, column: 10, scope: !73)
!73 = distinct !DILexicalBlock(scope: !74, file: !3, line: 12, column: 3)
!74 = distinct !DILexicalBlock(scope: !21, file: !3, line: 12, column: 3)
!75 = !DILocation(line: 12, column: 15, scope: !73)
!76 = !DILocation(line: 12, column: 12, scope: !73, atomGroup: 9, atomRank: 1)
!77 = !DILocation(line: 12, column: 3, scope: !74, atomGroup: 10, atomRank: 1)
!78 = !DILocation(line: 13, column: 11, scope: !79)
!79 = distinct !DILexicalBlock(scope: !73, file: !3, line: 12, column: 26)
!80 = !DILocation(line: 13, column: 5, scope: !79)
!81 = !DILocation(line: 14, column: 9, scope: !79, atomGroup: 11, atomRank: 3)
!82 = !DILocation(line: 14, column: 9, scope: !79, atomGroup: 11, atomRank: 2)
!83 = !DILocation(line: 14, column: 7, scope: !79, atomGroup: 11, atomRank: 1)
!84 = !DILocation(line: 15, column: 10, scope: !79)
!85 = !DILocation(line: 15, column: 7, scope: !79)
!86 = !DILocation(line: 15, column: 7, scope: !79, atomGroup: 12, atomRank: 2)
!87 = !DILocation(line: 15, column: 7, scope: !79, atomGroup: 12, atomRank: 1)
!88 = !DILocation(line: 16, column: 12, scope: !79)
!89 = !DILocation(line: 16, column: 9, scope: !79)
!90 = !DILocation(line: 16, column: 9, scope: !79, atomGroup: 13, atomRank: 2)
!91 = !DILocation(line: 16, column: 9, scope: !79, atomGroup: 13, atomRank: 1)
!92 = !DILocation(line: 17, column: 7, scope: !79)
!93 = !DILocation(line: 17, column: 7, scope: !79, atomGroup: 14, atomRank: 3)
!94 = !DILocation(line: 17, column: 7, scope: !79, atomGroup: 14, atomRank: 2)
!95 = !DILocation(line: 17, column: 7, scope: !79, atomGroup: 14, atomRank: 1)
!96 = !DILocation(line: 18, column: 10, scope: !79)
!97 = !DILocation(line: 18, column: 7, scope: !79)
!98 = !DILocation(line: 18, column: 7, scope: !79, atomGroup: 15, atomRank: 2)
!99 = !DILocation(line: 18, column: 7, scope: !79, atomGroup: 15, atomRank: 1)
!100 = !DILocation(line: 19, column: 10, scope: !79)
!101 = !DILocation(line: 19, column: 7, scope: !79)
!102 = !DILocation(line: 19, column: 7, scope: !79, atomGroup: 16, atomRank: 2)
!103 = !DILocation(line: 19, column: 7, scope: !79, atomGroup: 16, atomRank: 1)
!104 = !DILocation(line: 20, column: 10, scope: !79)
!105 = !DILocation(line: 20, column: 7, scope: !79)
!106 = !DILocation(line: 20, column: 7, scope: !79, atomGroup: 17, atomRank: 2)
!107 = !DILocation(line: 20, column: 7, scope: !79, atomGroup: 17, atomRank: 1)
!108 = !DILocation(line: 21, column: 3, scope: !79, atomGroup: 19, atomRank: 1)
!109 = !DILocation(line: 12, column: 20, scope: !73)
!110 = !DILocation(line: 12, column: 20, scope: !73, atomGroup: 18, atomRank: 3)
!111 = !DILocation(line: 12, column: 20, scope: !73, atomGroup: 18, atomRank: 2)
!112 = !DILocation(line: 12, column: 20, scope: !73, atomGroup: 18, atomRank: 1)
!113 = !DILocation(line: 12, column: 3, scope: !73)
!114 = distinct !{!114, !115, !116, !117}
!115 = !DILocation(line: 12, column: 3, scope: !74)
!116 = !DILocation(line: 21, column: 3, scope: !74)
!117 = !{!"llvm.loop.mustprogress"}
!118 = !DILocation(line: 22, column: 7, scope: !119)
!119 = distinct !DILexicalBlock(scope: !21, file: !3, line: 22, column: 7)
!120 = !DILocation(line: 22, column: 9, scope: !119)
!121 = !DILocation(line: 22, column: 9, scope: !119, atomGroup: 20, atomRank: 2)
!122 = !DILocation(line: 22, column: 9, scope: !119, atomGroup: 20, atomRank: 1)
!123 = !DILocation(line: 23, column: 5, scope: !119)
!124 = !DILocation(line: 24, column: 1, scope: !21)
!125 = !DILocation(line: 24, column: 1, scope: !21, atomGroup: 21, atomRank: 2)
!126 = !DILocation(line: 24, column: 1, scope: !21, atomGroup: 21, atomRank: 1)
!127 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 1, type: !128, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!128 = !DISubroutineType(types: !129)
!129 = !{null, !130}
!130 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!131 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !132, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!132 = !DISubroutineType(types: !133)
!133 = !{null, !24}
