; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv7-unknown-linux-gnueabihf"

; Function Attrs: nounwind
define dso_local i32 @f0() #0 !dbg !14 {
  %1 = alloca i8, align 1, !DIAssignID !29
    #dbg_assign(i1 poison, !19, !DIExpression(), !29, ptr %1, !DIExpression(), !30)
  %2 = alloca i8, align 1, !DIAssignID !31
    #dbg_assign(i1 poison, !21, !DIExpression(), !31, ptr %2, !DIExpression(), !32)
  %3 = alloca i32, align 4, !DIAssignID !33
    #dbg_assign(i1 poison, !24, !DIExpression(), !33, ptr %3, !DIExpression(), !34)
  %4 = alloca i32, align 4, !DIAssignID !35
    #dbg_assign(i1 poison, !26, !DIExpression(), !35, ptr %4, !DIExpression(), !36)
  call void @llvm.lifetime.start.p0(ptr %1) #3, !dbg !37
  store i8 26, ptr %1, align 1, !dbg !38, !tbaa !39, !DIAssignID !40
    #dbg_assign(i8 26, !19, !DIExpression(), !40, ptr %1, !DIExpression(), !30)
  br label %5, !dbg !41

5:                                                ; preds = %24, %0
  %6 = load i8, ptr %1, align 1, !dbg !42, !tbaa !39
  %7 = sext i8 %6 to i32, !dbg !42
  %8 = icmp sgt i32 %7, 8, !dbg !43
  br i1 %8, label %9, label %29, !dbg !44

9:                                                ; preds = %5
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !45
  %10 = load i8, ptr %1, align 1, !dbg !46, !tbaa !39
  store i8 %10, ptr %2, align 1, !dbg !47, !tbaa !39, !DIAssignID !48
    #dbg_assign(i8 %10, !21, !DIExpression(), !48, ptr %2, !DIExpression(), !32)
  %11 = load i8, ptr %2, align 1, !dbg !49, !tbaa !39
  %12 = zext i8 %11 to i32, !dbg !49
  call void @sink(i32 noundef %12), !dbg !50
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !51
  store i32 0, ptr %3, align 4, !dbg !52, !tbaa !10, !DIAssignID !53
    #dbg_assign(i32 0, !24, !DIExpression(), !53, ptr %3, !DIExpression(), !34)
  br label %13, !dbg !51

13:                                               ; preds = %21, %9
  %14 = load i32, ptr %3, align 4, !dbg !54, !tbaa !10
  %15 = icmp slt i32 %14, 2, !dbg !55
  br i1 %15, label %17, label %16, !dbg !56

16:                                               ; preds = %13
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !57
  br label %24

17:                                               ; preds = %13
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !58
  %18 = load i8, ptr %1, align 1, !dbg !59, !tbaa !39
  %19 = sext i8 %18 to i32, !dbg !59
  %20 = sub nsw i32 %19, 13, !dbg !60
  store i32 %20, ptr %4, align 4, !dbg !61, !tbaa !10, !DIAssignID !62
    #dbg_assign(i32 %20, !26, !DIExpression(), !62, ptr %4, !DIExpression(), !36)
  call void @stop(), !dbg !63
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !64
  br label %21, !dbg !65

21:                                               ; preds = %17
  %22 = load i32, ptr %3, align 4, !dbg !66, !tbaa !10
  %23 = add nsw i32 %22, 1, !dbg !67
  store i32 %23, ptr %3, align 4, !dbg !68, !tbaa !10, !DIAssignID !69
    #dbg_assign(i32 %23, !24, !DIExpression(), !69, ptr %3, !DIExpression(), !34)
  br label %13, !dbg !57, !llvm.loop !70

24:                                               ; preds = %16
  %25 = load i8, ptr %1, align 1, !dbg !74, !tbaa !39
  %26 = sext i8 %25 to i32, !dbg !74
  %27 = sub nsw i32 %26, 3, !dbg !75
  %28 = trunc i32 %27 to i8, !dbg !76
  store i8 %28, ptr %1, align 1, !dbg !77, !tbaa !39, !DIAssignID !78
    #dbg_assign(i8 %28, !19, !DIExpression(), !78, ptr %1, !DIExpression(), !30)
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !79
  br label %5, !dbg !41, !llvm.loop !80

29:                                               ; preds = %5
  %30 = load i8, ptr %1, align 1, !dbg !81, !tbaa !39
  %31 = sext i8 %30 to i32, !dbg !81
  %32 = sub nsw i32 %31, 1, !dbg !82
  call void @llvm.lifetime.end.p0(ptr %1) #3, !dbg !83
  ret i32 %32, !dbg !84
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !85 void @sink(i32 noundef) #2

declare !dbg !88 void @stop() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !91 {
  %1 = call i32 @f0(), !dbg !92
  ret i32 0, !dbg !93
}

attributes #0 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "846ff9714675dd6ec4459acc681e2639")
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
!16 = !{!17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !21, !24, !26}
!19 = !DILocalVariable(name: "i", scope: !14, file: !1, line: 3, type: !20)
!20 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!21 = !DILocalVariable(name: "r", scope: !22, file: !1, line: 5, type: !23)
!22 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 17)
!23 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!24 = !DILocalVariable(name: "j", scope: !25, file: !1, line: 7, type: !17)
!25 = distinct !DILexicalBlock(scope: !22, file: !1, line: 7, column: 5)
!26 = !DILocalVariable(name: "k", scope: !27, file: !1, line: 8, type: !17)
!27 = distinct !DILexicalBlock(scope: !28, file: !1, line: 7, column: 33)
!28 = distinct !DILexicalBlock(scope: !25, file: !1, line: 7, column: 5)
!29 = distinct !DIAssignID()
!30 = !DILocation(line: 0, scope: !14)
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 0, scope: !22)
!33 = distinct !DIAssignID()
!34 = !DILocation(line: 0, scope: !25)
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 0, scope: !27)
!37 = !DILocation(line: 3, column: 3, scope: !14)
!38 = !DILocation(line: 3, column: 15, scope: !14, atomGroup: 1, atomRank: 1)
!39 = !{!12, !12, i64 0}
!40 = distinct !DIAssignID()
!41 = !DILocation(line: 4, column: 3, scope: !14)
!42 = !DILocation(line: 4, column: 10, scope: !14)
!43 = !DILocation(line: 4, column: 12, scope: !14, atomGroup: 2, atomRank: 1)
!44 = !DILocation(line: 4, column: 3, scope: !14, atomGroup: 3, atomRank: 1)
!45 = !DILocation(line: 5, column: 5, scope: !22)
!46 = !DILocation(line: 5, column: 23, scope: !22, atomGroup: 4, atomRank: 2)
!47 = !DILocation(line: 5, column: 19, scope: !22, atomGroup: 4, atomRank: 1)
!48 = distinct !DIAssignID()
!49 = !DILocation(line: 6, column: 10, scope: !22)
!50 = !DILocation(line: 6, column: 5, scope: !22)
!51 = !DILocation(line: 7, column: 10, scope: !25)
!52 = !DILocation(line: 7, column: 14, scope: !25, atomGroup: 5, atomRank: 1)
!53 = distinct !DIAssignID()
!54 = !DILocation(line: 7, column: 21, scope: !28)
!55 = !DILocation(line: 7, column: 23, scope: !28, atomGroup: 6, atomRank: 1)
!56 = !DILocation(line: 7, column: 5, scope: !25, atomGroup: 7, atomRank: 1)
!57 = !DILocation(line: 7, column: 5, scope: !28)
!58 = !DILocation(line: 8, column: 7, scope: !27)
!59 = !DILocation(line: 8, column: 15, scope: !27)
!60 = !DILocation(line: 8, column: 17, scope: !27, atomGroup: 8, atomRank: 2)
!61 = !DILocation(line: 8, column: 11, scope: !27, atomGroup: 8, atomRank: 1)
!62 = distinct !DIAssignID()
!63 = !DILocation(line: 9, column: 7, scope: !27)
!64 = !DILocation(line: 10, column: 5, scope: !28)
!65 = !DILocation(line: 10, column: 5, scope: !27, atomGroup: 10, atomRank: 1)
!66 = !DILocation(line: 7, column: 29, scope: !28)
!67 = !DILocation(line: 7, column: 29, scope: !28, atomGroup: 9, atomRank: 2)
!68 = !DILocation(line: 7, column: 29, scope: !28, atomGroup: 9, atomRank: 1)
!69 = distinct !DIAssignID()
!70 = distinct !{!70, !71, !72, !73}
!71 = !DILocation(line: 7, column: 5, scope: !25)
!72 = !DILocation(line: 10, column: 5, scope: !25)
!73 = !{!"llvm.loop.mustprogress"}
!74 = !DILocation(line: 11, column: 7, scope: !22)
!75 = !DILocation(line: 11, column: 7, scope: !22, atomGroup: 11, atomRank: 3)
!76 = !DILocation(line: 11, column: 7, scope: !22, atomGroup: 11, atomRank: 2)
!77 = !DILocation(line: 11, column: 7, scope: !22, atomGroup: 11, atomRank: 1)
!78 = distinct !DIAssignID()
!79 = !DILocation(line: 12, column: 3, scope: !14)
!80 = distinct !{!80, !41, !79, !73}
!81 = !DILocation(line: 13, column: 10, scope: !14)
!82 = !DILocation(line: 13, column: 12, scope: !14, atomGroup: 13, atomRank: 2)
!83 = !DILocation(line: 14, column: 1, scope: !14)
!84 = !DILocation(line: 13, column: 3, scope: !14, atomGroup: 13, atomRank: 1)
!85 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !86, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!86 = !DISubroutineType(types: !87)
!87 = !{null, !17}
!88 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !89, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!89 = !DISubroutineType(types: !90)
!90 = !{null}
!91 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 15, type: !15, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!92 = !DILocation(line: 15, column: 18, scope: !91)
!93 = !DILocation(line: 15, column: 24, scope: !91, atomGroup: 1, atomRank: 1)
