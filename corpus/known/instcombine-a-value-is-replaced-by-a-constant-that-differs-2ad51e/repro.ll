; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv7-unknown-linux-gnueabihf"

@in0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !29
    #dbg_assign(i1 poison, !23, !DIExpression(), !29, ptr %2, !DIExpression(), !30)
  %3 = alloca i32, align 4, !DIAssignID !31
    #dbg_assign(i1 poison, !24, !DIExpression(), !31, ptr %3, !DIExpression(), !32)
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4, !DIAssignID !33
    #dbg_assign(i1 poison, !26, !DIExpression(), !33, ptr %5, !DIExpression(), !34)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !35
  store i32 1, ptr %2, align 4, !dbg !36, !tbaa !15, !DIAssignID !37
    #dbg_assign(i32 1, !23, !DIExpression(), !37, ptr %2, !DIExpression(), !30)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !38
  store i32 0, ptr %3, align 4, !dbg !39, !tbaa !15, !DIAssignID !40
    #dbg_assign(i32 0, !24, !DIExpression(), !40, ptr %3, !DIExpression(), !32)
  br label %6, !dbg !38

6:                                                ; preds = %21, %0
  %7 = load i32, ptr %3, align 4, !dbg !41, !tbaa !15
  %8 = icmp slt i32 %7, 120, !dbg !43
  br i1 %8, label %10, label %9, !dbg !44

9:                                                ; preds = %6
  store i32 2, ptr %4, align 4
  br label %24, !dbg !45

10:                                               ; preds = %6
  %11 = load i32, ptr %2, align 4, !dbg !46, !tbaa !15
  %12 = add nsw i32 %11, 2, !dbg !48
  store i32 %12, ptr %2, align 4, !dbg !49, !tbaa !15, !DIAssignID !50
    #dbg_assign(i32 %12, !23, !DIExpression(), !50, ptr %2, !DIExpression(), !30)
  %13 = call i32 @get(), !dbg !51
  %14 = icmp ne i32 %13, 0, !dbg !53
  br i1 %14, label %19, label %15, !dbg !54

15:                                               ; preds = %10
  %16 = load i32, ptr %3, align 4, !dbg !55, !tbaa !15
  %17 = mul nsw i32 %16, 12, !dbg !56
  %18 = icmp eq i32 %17, 48, !dbg !57
  br i1 %18, label %19, label %20, !dbg !58

19:                                               ; preds = %15, %10
  store i32 2, ptr %4, align 4
  br label %24, !dbg !59

20:                                               ; preds = %15
  br label %21, !dbg !60

21:                                               ; preds = %20
  %22 = load i32, ptr %3, align 4, !dbg !61, !tbaa !15
  %23 = add nsw i32 %22, 1, !dbg !62
  store i32 %23, ptr %3, align 4, !dbg !63, !tbaa !15, !DIAssignID !64
    #dbg_assign(i32 %23, !24, !DIExpression(), !64, ptr %3, !DIExpression(), !32)
  br label %6, !dbg !65, !llvm.loop !66

24:                                               ; preds = %19, %9
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !65
  br label %25

25:                                               ; preds = %24
  call void @stop(), !dbg !69
  %26 = load i32, ptr %2, align 4, !dbg !70, !tbaa !15
  %27 = and i32 %26, 3, !dbg !71
  %28 = icmp ne i32 %27, 0, !dbg !72
  br i1 %28, label %29, label %31, !dbg !73

29:                                               ; preds = %25
  call void @llvm.lifetime.start.p0(ptr %5) #3, !dbg !74
  %30 = load volatile i32, ptr @in0, align 4, !dbg !75, !tbaa !15
  store i32 %30, ptr %5, align 4, !dbg !76, !tbaa !15, !DIAssignID !77
    #dbg_assign(i32 %30, !26, !DIExpression(), !77, ptr %5, !DIExpression(), !34)
  call void @llvm.lifetime.end.p0(ptr %5) #3, !dbg !78
  br label %31, !dbg !79

31:                                               ; preds = %29, %25
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !80
  %32 = load i32, ptr %1, align 4, !dbg !81
  ret i32 %32, !dbg !82
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !83 i32 @get() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare !dbg !84 void @stop() #2

attributes #0 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "2e47f75a8965f8bca8772e419a322192")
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
!19 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !20, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!6}
!22 = !{!23, !24, !26}
!23 = !DILocalVariable(name: "b", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "c", scope: !25, file: !3, line: 5, type: !6)
!25 = distinct !DILexicalBlock(scope: !19, file: !3, line: 5, column: 3)
!26 = !DILocalVariable(name: "h", scope: !27, file: !3, line: 12, type: !6)
!27 = distinct !DILexicalBlock(scope: !28, file: !3, line: 11, column: 14)
!28 = distinct !DILexicalBlock(scope: !19, file: !3, line: 11, column: 7)
!29 = distinct !DIAssignID()
!30 = !DILocation(line: 0, scope: !19)
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 0, scope: !25)
!33 = distinct !DIAssignID()
!34 = !DILocation(line: 0, scope: !27)
!35 = !DILocation(line: 4, column: 3, scope: !19)
!36 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!37 = distinct !DIAssignID()
!38 = !DILocation(line: 5, column: 8, scope: !25)
!39 = !DILocation(line: 5, column: 12, scope: !25, atomGroup: 2, atomRank: 1)
!40 = distinct !DIAssignID()
!41 = !DILocation(line: 5, column: 19, scope: !42)
!42 = distinct !DILexicalBlock(scope: !25, file: !3, line: 5, column: 3)
!43 = !DILocation(line: 5, column: 21, scope: !42, atomGroup: 3, atomRank: 1)
!44 = !DILocation(line: 5, column: 3, scope: !25, atomGroup: 4, atomRank: 1)
!45 = !DILocation(line: 5, column: 3, scope: !25)
!46 = !DILocation(line: 6, column: 7, scope: !47)
!47 = distinct !DILexicalBlock(scope: !42, file: !3, line: 5, column: 33)
!48 = !DILocation(line: 6, column: 7, scope: !47, atomGroup: 5, atomRank: 2)
!49 = !DILocation(line: 6, column: 7, scope: !47, atomGroup: 5, atomRank: 1)
!50 = distinct !DIAssignID()
!51 = !DILocation(line: 7, column: 9, scope: !52)
!52 = distinct !DILexicalBlock(scope: !47, file: !3, line: 7, column: 9)
!53 = !DILocation(line: 7, column: 9, scope: !52, atomGroup: 6, atomRank: 2)
!54 = !DILocation(line: 7, column: 15, scope: !52, atomGroup: 6, atomRank: 1)
!55 = !DILocation(line: 7, column: 18, scope: !52)
!56 = !DILocation(line: 7, column: 20, scope: !52)
!57 = !DILocation(line: 7, column: 25, scope: !52, atomGroup: 7, atomRank: 2)
!58 = !DILocation(line: 7, column: 15, scope: !52, atomGroup: 7, atomRank: 1)
!59 = !DILocation(line: 8, column: 7, scope: !52, atomGroup: 8, atomRank: 1)
!60 = !DILocation(line: 9, column: 3, scope: !47, atomGroup: 10, atomRank: 1)
!61 = !DILocation(line: 5, column: 29, scope: !42)
!62 = !DILocation(line: 5, column: 29, scope: !42, atomGroup: 9, atomRank: 2)
!63 = !DILocation(line: 5, column: 29, scope: !42, atomGroup: 9, atomRank: 1)
!64 = distinct !DIAssignID()
!65 = !DILocation(line: 5, column: 3, scope: !42)
!66 = distinct !{!66, !45, !67, !68}
!67 = !DILocation(line: 9, column: 3, scope: !25)
!68 = !{!"llvm.loop.mustprogress"}
!69 = !DILocation(line: 10, column: 3, scope: !19)
!70 = !DILocation(line: 11, column: 7, scope: !28)
!71 = !DILocation(line: 11, column: 9, scope: !28)
!72 = !DILocation(line: 11, column: 9, scope: !28, atomGroup: 11, atomRank: 2)
!73 = !DILocation(line: 11, column: 9, scope: !28, atomGroup: 11, atomRank: 1)
!74 = !DILocation(line: 12, column: 5, scope: !27)
!75 = !DILocation(line: 12, column: 13, scope: !27, atomGroup: 12, atomRank: 2)
!76 = !DILocation(line: 12, column: 9, scope: !27, atomGroup: 12, atomRank: 1)
!77 = distinct !DIAssignID()
!78 = !DILocation(line: 13, column: 3, scope: !28)
!79 = !DILocation(line: 13, column: 3, scope: !27)
!80 = !DILocation(line: 14, column: 1, scope: !19)
!81 = !DILocation(line: 14, column: 1, scope: !19, atomGroup: 13, atomRank: 2)
!82 = !DILocation(line: 14, column: 1, scope: !19, atomGroup: 13, atomRank: 1)
!83 = !DISubprogram(name: "get", scope: !3, file: !3, line: 1, type: !20, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!84 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !85, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!85 = !DISubroutineType(types: !86)
!86 = !{null}
