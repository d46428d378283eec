; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0
@in1 = dso_local global i32 1, align 4, !dbg !5

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !22 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !33
    #dbg_assign(i1 poison, !26, !DIExpression(), !33, ptr %2, !DIExpression(), !34)
  %3 = alloca i32, align 4, !DIAssignID !35
    #dbg_assign(i1 poison, !27, !DIExpression(), !35, ptr %3, !DIExpression(), !34)
  %4 = alloca i32, align 4, !DIAssignID !36
    #dbg_assign(i1 poison, !28, !DIExpression(), !36, ptr %4, !DIExpression(), !34)
  %5 = alloca i32, align 4, !DIAssignID !37
    #dbg_assign(i1 poison, !29, !DIExpression(), !37, ptr %5, !DIExpression(), !34)
  %6 = alloca i32, align 4, !DIAssignID !38
    #dbg_assign(i1 poison, !30, !DIExpression(), !38, ptr %6, !DIExpression(), !34)
  %7 = alloca i32, align 4, !DIAssignID !39
    #dbg_assign(i1 poison, !31, !DIExpression(), !39, ptr %7, !DIExpression(), !34)
  %8 = alloca i32, align 4, !DIAssignID !40
    #dbg_assign(i1 poison, !32, !DIExpression(), !40, ptr %8, !DIExpression(), !34)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !41
  store i32 2, ptr %2, align 4, !dbg !42, !tbaa !18, !DIAssignID !43
    #dbg_assign(i32 2, !26, !DIExpression(), !43, ptr %2, !DIExpression(), !34)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !44
  store i32 2, ptr %3, align 4, !dbg !45, !tbaa !18, !DIAssignID !46
    #dbg_assign(i32 2, !27, !DIExpression(), !46, ptr %3, !DIExpression(), !34)
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !47
  store i32 2, ptr %4, align 4, !dbg !48, !tbaa !18, !DIAssignID !49
    #dbg_assign(i32 2, !28, !DIExpression(), !49, ptr %4, !DIExpression(), !34)
  call void @llvm.lifetime.start.p0(ptr %5) #3, !dbg !50
  store i32 2, ptr %5, align 4, !dbg !51, !tbaa !18, !DIAssignID !52
    #dbg_assign(i32 2, !29, !DIExpression(), !52, ptr %5, !DIExpression(), !34)
  call void @llvm.lifetime.start.p0(ptr %6) #3, !dbg !53
  store i32 6, ptr %6, align 4, !dbg !54, !tbaa !18, !DIAssignID !55
    #dbg_assign(i32 6, !30, !DIExpression(), !55, ptr %6, !DIExpression(), !34)
  call void @llvm.lifetime.start.p0(ptr %7) #3, !dbg !56
  %9 = load volatile i32, ptr @in0, align 4, !dbg !57, !tbaa !18
  store i32 %9, ptr %7, align 4, !dbg !58, !tbaa !18, !DIAssignID !59
    #dbg_assign(i32 %9, !31, !DIExpression(), !59, ptr %7, !DIExpression(), !34)
  call void @llvm.lifetime.start.p0(ptr %8) #3, !dbg !60
  store i32 0, ptr %8, align 4, !dbg !61, !tbaa !18, !DIAssignID !62
    #dbg_assign(i32 0, !32, !DIExpression(), !62, ptr %8, !DIExpression(), !34)
  br label %10, !dbg !63

10:                                               ; preds = %35, %0
  %11 = load i32, ptr %8, align 4, !dbg !64, !tbaa !18
  %12 = icmp slt i32 %11, 2, !dbg !67
  br i1 %12, label %13, label %38, !dbg !68

13:                                               ; preds = %10
  %14 = load i32, ptr %8, align 4, !dbg !69, !tbaa !18
  %15 = load volatile i32, ptr @in1, align 4, !dbg !71, !tbaa !18
  %16 = icmp ne i32 %14, %15, !dbg !72
  br i1 %16, label %17, label %34, !dbg !73

17:                                               ; preds = %13
  %18 = load i32, ptr %7, align 4, !dbg !74, !tbaa !18
  %19 = sext i32 %18 to i64, !dbg !74
  %20 = add i64 2, %19, !dbg !76
  %21 = trunc i64 %20 to i32, !dbg !77
  store i32 %21, ptr %2, align 4, !dbg !78, !tbaa !18, !DIAssignID !79
    #dbg_assign(i32 %21, !26, !DIExpression(), !79, ptr %2, !DIExpression(), !34)
  %22 = load i32, ptr %2, align 4, !dbg !80, !tbaa !18
  %23 = load i32, ptr %3, align 4, !dbg !81, !tbaa !18
  %24 = sub nsw i32 %23, %22, !dbg !82
  store i32 %24, ptr %3, align 4, !dbg !83, !tbaa !18, !DIAssignID !84
    #dbg_assign(i32 %24, !27, !DIExpression(), !84, ptr %3, !DIExpression(), !34)
  %25 = load i32, ptr %3, align 4, !dbg !85, !tbaa !18
  %26 = xor i32 2, %25, !dbg !86
  store i32 %26, ptr %4, align 4, !dbg !87, !tbaa !18, !DIAssignID !88
    #dbg_assign(i32 %26, !28, !DIExpression(), !88, ptr %4, !DIExpression(), !34)
  %27 = load i32, ptr %4, align 4, !dbg !89, !tbaa !18
  %28 = sext i32 %27 to i64, !dbg !89
  %29 = add i64 2, %28, !dbg !90
  %30 = trunc i64 %29 to i32, !dbg !91
  store i32 %30, ptr %5, align 4, !dbg !92, !tbaa !18, !DIAssignID !93
    #dbg_assign(i32 %30, !29, !DIExpression(), !93, ptr %5, !DIExpression(), !34)
  %31 = load i32, ptr %5, align 4, !dbg !94, !tbaa !18
  %32 = load i32, ptr %6, align 4, !dbg !95, !tbaa !18
  %33 = sub nsw i32 %32, %31, !dbg !96
  store i32 %33, ptr %6, align 4, !dbg !97, !tbaa !18, !DIAssignID !98
    #dbg_assign(i32 %33, !30, !DIExpression(), !98, ptr %6, !DIExpression(), !34)
  br label %34, !dbg !99

34:                                               ; preds = %17, %13
  br label %35, !dbg !100

35:                                               ; preds = %34
  %36 = load i32, ptr %8, align 4, !dbg !101, !tbaa !18
  %37 = add nsw i32 %36, 1, !dbg !102
  store i32 %37, ptr %8, align 4, !dbg !103, !tbaa !18, !DIAssignID !104
    #dbg_assign(i32 %37, !32, !DIExpression(), !104, ptr %8, !DIExpression(), !34)
  br label %10, !dbg !105, !llvm.loop !106

38:                                               ; preds = %10
  %39 = load i32, ptr %6, align 4, !dbg !110, !tbaa !18
  %40 = sext i32 %39 to i64, !dbg !110
  call void @sinkl(i64 noundef %40), !dbg !111
  call void @llvm.lifetime.end.p0(ptr %8) #3, !dbg !112
  call void @llvm.lifetime.end.p0(ptr %7) #3, !dbg !112
  call void @llvm.lifetime.end.p0(ptr %6) #3, !dbg !112
  call void @llvm.lifetime.end.p0(ptr %5) #3, !dbg !112
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !112
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !112
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !112
  %41 = load i32, ptr %1, align 4, !dbg !113
  ret i32 %41, !dbg !114
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !115 void @sinkl(i64 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!9, !10, !11, !12, !13, !14, !15, !16}
!llvm.ident = !{!17}
!llvm.errno.tbaa = !{!18}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "02124e6c07e3728e6dc1260cd0c495bc")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "in1", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!7 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !{i32 7, !"Dwarf Version", i32 5}
!10 = !{i32 2, !"Debug Info Version", i32 3}
!11 = !{i32 1, !"wchar_size", i32 4}
!12 = !{i32 8, !"PIC Level", i32 2}
!13 = !{i32 7, !"PIE Level", i32 2}
!14 = !{i32 7, !"uwtable", i32 2}
!15 = !{i32 7, !"frame-pointer", i32 4}
!16 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!17 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!18 = !{!19, !19, i64 0}
!19 = !{!"int", !20, i64 0}
!20 = !{!"omnipotent char", !21, i64 0}
!21 = !{!"Simple C/C++ TBAA"}
!22 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !23, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !25, keyInstructions: true)
!23 = !DISubroutineType(types: !24)
!24 = !{!8}
!25 = !{!26, !27, !28, !29, !30, !31, !32}
!26 = !DILocalVariable(name: "c", scope: !22, file: !3, line: 4, type: !8)
!27 = !DILocalVariable(name: "d", scope: !22, file: !3, line: 5, type: !8)
!28 = !DILocalVariable(name: "e", scope: !22, file: !3, line: 6, type: !8)
!29 = !DILocalVariable(name: "h", scope: !22, file: !3, line: 7, type: !8)
!30 = !DILocalVariable(name: "i", scope: !22, file: !3, line: 8, type: !8)
!31 = !DILocalVariable(name: "k", scope: !22, file: !3, line: 9, type: !8)
!32 = !DILocalVariable(name: "m", scope: !22, file: !3, line: 10, type: !8)
!33 = distinct !DIAssignID()
!34 = !DILocation(line: 0, scope: !22)
!35 = distinct !DIAssignID()
!36 = distinct !DIAssignID()
!37 = distinct !DIAssignID()
!38 = distinct !DIAssignID()
!39 = distinct !DIAssignID()
!40 = distinct !DIAssignID()
!41 = !DILocation(line: 4, column: 3, scope: !22)
!42 = !DILocation(line: 4, column: 7, scope: !22, atomGroup: 1, atomRank: 1)
!43 = distinct !DIAssignID()
!44 = !DILocation(line: 5, column: 3, scope: !22)
!45 = !DILocation(line: 5, column: 7, scope: !22, atomGroup: 2, atomRank: 1)
!46 = distinct !DIAssignID()
!47 = !DILocation(line: 6, column: 3, scope: !22)
!48 = !DILocation(line: 6, column: 7, scope: !22, atomGroup: 3, atomRank: 1)
!49 = distinct !DIAssignID()
!50 = !DILocation(line: 7, column: 3, scope: !22)
!51 = !DILocation(line: 7, column: 7, scope: !22, atomGroup: 4, atomRank: 1)
!52 = distinct !DIAssignID()
!53 = !DILocation(line: 8, column: 3, scope: !22)
!54 = !DILocation(line: 8, column: 7, scope: !22, atomGroup: 5, atomRank: 1)
!55 = distinct !DIAssignID()
!56 = !DILocation(line: 9, column: 3, scope: !22)
!57 = !DILocation(line: 9, column: 11, scope: !22, atomGroup: 6, atomRank: 2)
!58 = !DILocation(line: 9, column: 7, scope: !22, atomGroup: 6, atomRank: 1)
!59 = distinct !DIAssignID()
!60 = !DILocation(line: 10, column: 3, scope: !22)
!61 = !DILocation(line: 10, column: 7, scope: !22, atomGroup: 7, atomRank: 1)
!62 = distinct !DIAssignID()
!63 = !DILocation(line: 11, column: 3, scope: !22)
!64 = !DILocation(line: 11, column: 10, scope: !65)
!65 = distinct !DILexicalBlock(scope: !66, file: !3, line: 11, column: 3)
!66 = distinct !DILexicalBlock(scope: !22, file: !3, line: 11, column: 3)
!67 = !DILocation(line: 11, column: 12, scope: !65, atomGroup: 8, atomRank: 1)
!68 = !DILocation(line: 11, column: 3, scope: !66, atomGroup: 9, atomRank: 1)
!69 = !DILocation(line: 12, column: 9, scope: !70)
!70 = distinct !DILexicalBlock(scope: !65, file: !3, line: 12, column: 9)
!71 = !DILocation(line: 12, column: 14, scope: !70)
!72 = !DILocation(line: 12, column: 11, scope: !70, atomGroup: 10, atomRank: 2)
!73 = !DILocation(line: 12, column: 11, scope: !70, atomGroup: 10, atomRank: 1)
!74 = !DILocation(line: 13, column: 18, scope: !75)
!75 = distinct !DILexicalBlock(scope: !70, file: !3, line: 12, column: 19)
!76 = !DILocation(line: 13, column: 16, scope: !75, atomGroup: 11, atomRank: 3)
!77 = !DILocation(line: 13, column: 11, scope: !75, atomGroup: 11, atomRank: 2)
!78 = !DILocation(line: 13, column: 9, scope: !75, atomGroup: 11, atomRank: 1)
!79 = distinct !DIAssignID()
!80 = !DILocation(line: 14, column: 12, scope: !75)
!81 = !DILocation(line: 14, column: 9, scope: !75)
!82 = !DILocation(line: 14, column: 9, scope: !75, atomGroup: 12, atomRank: 2)
!83 = !DILocation(line: 14, column: 9, scope: !75, atomGroup: 12, atomRank: 1)
!84 = distinct !DIAssignID()
!85 = !DILocation(line: 15, column: 15, scope: !75)
!86 = !DILocation(line: 15, column: 13, scope: !75, atomGroup: 13, atomRank: 2)
!87 = !DILocation(line: 15, column: 9, scope: !75, atomGroup: 13, atomRank: 1)
!88 = distinct !DIAssignID()
!89 = !DILocation(line: 16, column: 18, scope: !75)
!90 = !DILocation(line: 16, column: 16, scope: !75, atomGroup: 14, atomRank: 3)
!91 = !DILocation(line: 16, column: 11, scope: !75, atomGroup: 14, atomRank: 2)
!92 = !DILocation(line: 16, column: 9, scope: !75, atomGroup: 14, atomRank: 1)
!93 = distinct !DIAssignID()
!94 = !DILocation(line: 17, column: 12, scope: !75)
!95 = !DILocation(line: 17, column: 9, scope: !75)
!96 = !DILocation(line: 17, column: 9, scope: !75, atomGroup: 15, atomRank: 2)
!97 = !DILocation(line: 17, column: 9, scope: !75, atomGroup: 15, atomRank: 1)
!98 = distinct !DIAssignID()
!99 = !DILocation(line: 18, column: 5, scope: !75)
!100 = !DILocation(line: 12, column: 14, scope: !70, atomGroup: 17, atomRank: 1)
!101 = !DILocation(line: 11, column: 18, scope: !65)
!102 = !DILocation(line: 11, column: 18, scope: !65, atomGroup: 16, atomRank: 2)
!103 = !DILocation(line: 11, column: 18, scope: !65, atomGroup: 16, atomRank: 1)
!104 = distinct !DIAssignID()
!105 = !DILocation(line: 11, column: 3, scope: !65)
!106 = distinct !{!106, !107, !108, !109}
!107 = !DILocation(line: 11, column: 3, scope: !66)
!108 = !DILocation(line: 18, column: 5, scope: !66)
!109 = !{!"llvm.loop.mustprogress"}
!110 = !DILocation(line: 19, column: 9, scope: !22)
!111 = !DILocation(line: 19, column: 3, scope: !22)
!112 = !DILocation(line: 20, column: 1, scope: !22)
!113 = !DILocation(line: 20, column: 1, scope: !22, atomGroup: 18, atomRank: 2)
!114 = !DILocation(line: 20, column: 1, scope: !22, atomGroup: 18, atomRank: 1)
!115 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 1, type: !116, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!116 = !DISubroutineType(types: !117)
!117 = !{null, !118}
!118 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
