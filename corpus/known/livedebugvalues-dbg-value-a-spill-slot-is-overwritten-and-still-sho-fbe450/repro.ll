; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 4, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !32
    #dbg_assign(i1 poison, !23, !DIExpression(), !32, ptr %2, !DIExpression(), !33)
  %3 = alloca i32, align 4, !DIAssignID !34
    #dbg_assign(i1 poison, !24, !DIExpression(), !34, ptr %3, !DIExpression(), !33)
  %4 = alloca i32, align 4, !DIAssignID !35
    #dbg_assign(i1 poison, !25, !DIExpression(), !35, ptr %4, !DIExpression(), !33)
  %5 = alloca i32, align 4, !DIAssignID !36
    #dbg_assign(i1 poison, !26, !DIExpression(), !36, ptr %5, !DIExpression(), !33)
  %6 = alloca i32, align 4, !DIAssignID !37
    #dbg_assign(i1 poison, !27, !DIExpression(), !37, ptr %6, !DIExpression(), !33)
  %7 = alloca i32, align 4, !DIAssignID !38
    #dbg_assign(i1 poison, !28, !DIExpression(), !38, ptr %7, !DIExpression(), !33)
  %8 = alloca i32, align 4, !DIAssignID !39
    #dbg_assign(i1 poison, !29, !DIExpression(), !39, ptr %8, !DIExpression(), !33)
  %9 = alloca i32, align 4, !DIAssignID !40
    #dbg_assign(i1 poison, !30, !DIExpression(), !40, ptr %9, !DIExpression(), !41)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !42
  store i32 2, ptr %2, align 4, !dbg !43, !tbaa !15, !DIAssignID !44
    #dbg_assign(i32 2, !23, !DIExpression(), !44, ptr %2, !DIExpression(), !33)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !45
  store i32 2, ptr %3, align 4, !dbg !46, !tbaa !15, !DIAssignID !47
    #dbg_assign(i32 2, !24, !DIExpression(), !47, ptr %3, !DIExpression(), !33)
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !48
  store i32 2, ptr %4, align 4, !dbg !49, !tbaa !15, !DIAssignID !50
    #dbg_assign(i32 2, !25, !DIExpression(), !50, ptr %4, !DIExpression(), !33)
  call void @llvm.lifetime.start.p0(ptr %5) #3, !dbg !51
  store i32 2, ptr %5, align 4, !dbg !52, !tbaa !15, !DIAssignID !53
    #dbg_assign(i32 2, !26, !DIExpression(), !53, ptr %5, !DIExpression(), !33)
  call void @llvm.lifetime.start.p0(ptr %6) #3, !dbg !54
  store i32 2, ptr %6, align 4, !dbg !55, !tbaa !15, !DIAssignID !56
    #dbg_assign(i32 2, !27, !DIExpression(), !56, ptr %6, !DIExpression(), !33)
  call void @llvm.lifetime.start.p0(ptr %7) #3, !dbg !57
  store i32 2, ptr %7, align 4, !dbg !58, !tbaa !15, !DIAssignID !59
    #dbg_assign(i32 2, !28, !DIExpression(), !59, ptr %7, !DIExpression(), !33)
  call void @llvm.lifetime.start.p0(ptr %8) #3, !dbg !60
  %10 = load volatile i32, ptr @in0, align 4, !dbg !61, !tbaa !15
  store i32 %10, ptr %8, align 4, !dbg !62, !tbaa !15, !DIAssignID !63
    #dbg_assign(i32 %10, !29, !DIExpression(), !63, ptr %8, !DIExpression(), !33)
  call void @llvm.lifetime.start.p0(ptr %9) #3, !dbg !64
  store i32 0, ptr %9, align 4, !dbg !65, !tbaa !15, !DIAssignID !66
    #dbg_assign(i32 0, !30, !DIExpression(), !66, ptr %9, !DIExpression(), !41)
  br label %11, !dbg !64

11:                                               ; preds = %36, %0
  %12 = load i32, ptr %9, align 4, !dbg !67, !tbaa !15
  %13 = load i32, ptr %8, align 4, !dbg !69, !tbaa !15
  %14 = icmp slt i32 %12, %13, !dbg !70
  br i1 %14, label %16, label %15, !dbg !71

15:                                               ; preds = %11
  call void @llvm.lifetime.end.p0(ptr %9) #3, !dbg !72
  br label %39

16:                                               ; preds = %11
  %17 = load i32, ptr %7, align 4, !dbg !73, !tbaa !15
  %18 = sext i32 %17 to i64, !dbg !73
  call void @sinkl(i64 noundef %18), !dbg !75
  %19 = load i32, ptr %2, align 4, !dbg !76, !tbaa !15
  %20 = add nsw i32 %19, 10, !dbg !77
  store i32 %20, ptr %2, align 4, !dbg !78, !tbaa !15, !DIAssignID !79
    #dbg_assign(i32 %20, !23, !DIExpression(), !79, ptr %2, !DIExpression(), !33)
  %21 = load i32, ptr %2, align 4, !dbg !80, !tbaa !15
  %22 = load i32, ptr %3, align 4, !dbg !81, !tbaa !15
  %23 = add nsw i32 %22, %21, !dbg !82
  store i32 %23, ptr %3, align 4, !dbg !83, !tbaa !15, !DIAssignID !84
    #dbg_assign(i32 %23, !24, !DIExpression(), !84, ptr %3, !DIExpression(), !33)
  %24 = load i32, ptr %3, align 4, !dbg !85, !tbaa !15
  %25 = load i32, ptr %4, align 4, !dbg !86, !tbaa !15
  %26 = xor i32 %25, %24, !dbg !87
  store i32 %26, ptr %4, align 4, !dbg !88, !tbaa !15, !DIAssignID !89
    #dbg_assign(i32 %26, !25, !DIExpression(), !89, ptr %4, !DIExpression(), !33)
  %27 = load i32, ptr %4, align 4, !dbg !90, !tbaa !15
  %28 = load i32, ptr %5, align 4, !dbg !91, !tbaa !15
  %29 = xor i32 %28, %27, !dbg !92
  store i32 %29, ptr %5, align 4, !dbg !93, !tbaa !15, !DIAssignID !94
    #dbg_assign(i32 %29, !26, !DIExpression(), !94, ptr %5, !DIExpression(), !33)
  %30 = load i32, ptr %5, align 4, !dbg !95, !tbaa !15
  %31 = load i32, ptr %6, align 4, !dbg !96, !tbaa !15
  %32 = add nsw i32 %31, %30, !dbg !97
  store i32 %32, ptr %6, align 4, !dbg !98, !tbaa !15, !DIAssignID !99
    #dbg_assign(i32 %32, !27, !DIExpression(), !99, ptr %6, !DIExpression(), !33)
  %33 = load i32, ptr %6, align 4, !dbg !100, !tbaa !15
  %34 = load i32, ptr %7, align 4, !dbg !101, !tbaa !15
  %35 = sub nsw i32 %34, %33, !dbg !102
  store i32 %35, ptr %7, align 4, !dbg !103, !tbaa !15, !DIAssignID !104
    #dbg_assign(i32 %35, !28, !DIExpression(), !104, ptr %7, !DIExpression(), !33)
  br label %36, !dbg !105

36:                                               ; preds = %16
  %37 = load i32, ptr %9, align 4, !dbg !106, !tbaa !15
  %38 = add nsw i32 %37, 1, !dbg !107
  store i32 %38, ptr %9, align 4, !dbg !108, !tbaa !15, !DIAssignID !109
    #dbg_assign(i32 %38, !30, !DIExpression(), !109, ptr %9, !DIExpression(), !41)
  br label %11, !dbg !72, !llvm.loop !110

39:                                               ; preds = %15
  call void @llvm.lifetime.end.p0(ptr %8) #3, !dbg !114
  call void @llvm.lifetime.end.p0(ptr %7) #3, !dbg !114
  call void @llvm.lifetime.end.p0(ptr %6) #3, !dbg !114
  call void @llvm.lifetime.end.p0(ptr %5) #3, !dbg !114
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !114
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !114
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !114
  %40 = load i32, ptr %1, align 4, !dbg !115
  ret i32 %40, !dbg !116
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !117 void @sinkl(i64 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "a482174d814723c52d251718c15f4103")
!4 = !{!0}
!5 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{i32 7, !"Dwarf Version", i32 5}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = !{i32 1, !"wchar_size", i32 4}
!10 = !{i32 8, !"PIC Level", i32 2}
!11 = !{i32 7, !"PIE Level", i32 2}
!12 = !{i32 7, !"uwtable", i32 2}
!13 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!14 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!15 = !{!16, !16, i64 0}
!16 = !{!"int", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C/C++ TBAA"}
!19 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !20, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!6}
!22 = !{!23, !24, !25, !26, !27, !28, !29, !30}
!23 = !DILocalVariable(name: "d", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "e", scope: !19, file: !3, line: 5, type: !6)
!25 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 6, type: !6)
!26 = !DILocalVariable(name: "i", scope: !19, file: !3, line: 7, type: !6)
!27 = !DILocalVariable(name: "j", scope: !19, file: !3, line: 8, type: !6)
!28 = !DILocalVariable(name: "k", scope: !19, file: !3, line: 9, type: !6)
!29 = !DILocalVariable(name: "m", scope: !19, file: !3, line: 10, type: !6)
!30 = !DILocalVariable(name: "n", scope: !31, file: !3, line: 11, type: !6)
!31 = distinct !DILexicalBlock(scope: !19, file: !3, line: 11, column: 3)
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 0, scope: !19)
!34 = distinct !DIAssignID()
!35 = distinct !DIAssignID()
!36 = distinct !DIAssignID()
!37 = distinct !DIAssignID()
!38 = distinct !DIAssignID()
!39 = distinct !DIAssignID()
!40 = distinct !DIAssignID()
!41 = !DILocation(line: 0, scope: !31)
!42 = !DILocation(line: 4, column: 3, scope: !19)
!43 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!44 = distinct !DIAssignID()
!45 = !DILocation(line: 5, column: 3, scope: !19)
!46 = !DILocation(line: 5, column: 7, scope: !19, atomGroup: 2, atomRank: 1)
!47 = distinct !DIAssignID()
!48 = !DILocation(line: 6, column: 3, scope: !19)
!49 = !DILocation(line: 6, column: 7, scope: !19, atomGroup: 3, atomRank: 1)
!50 = distinct !DIAssignID()
!51 = !DILocation(line: 7, column: 3, scope: !19)
!52 = !DILocation(line: 7, column: 7, scope: !19, atomGroup: 4, atomRank: 1)
!53 = distinct !DIAssignID()
!54 = !DILocation(line: 8, column: 3, scope: !19)
!55 = !DILocation(line: 8, column: 7, scope: !19, atomGroup: 5, atomRank: 1)
!56 = distinct !DIAssignID()
!57 = !DILocation(line: 9, column: 3, scope: !19)
!58 = !DILocation(line: 9, column: 7, scope: !19, atomGroup: 6, atomRank: 1)
!59 = distinct !DIAssignID()
!60 = !DILocation(line: 10, column: 3, scope: !19)
!61 = !DILocation(line: 10, column: 11, scope: !19, atomGroup: 7, atomRank: 2)
!62 = !DILocation(line: 10, column: 7, scope: !19, atomGroup: 7, atomRank: 1)
!63 = distinct !DIAssignID()
!64 = !DILocation(line: 11, column: 8, scope: !31)
!65 = !DILocation(line: 11, column: 12, scope: !31, atomGroup: 8, atomRank: 1)
!66 = distinct !DIAssignID()
!67 = !DILocation(line: 11, column: 19, scope: !68)
!68 = distinct !DILexicalBlock(scope: !31, file: !3, line: 11, column: 3)
!69 = !DILocation(line: 11, column: 23, scope: !68)
!70 = !DILocation(line: 11, column: 21, scope: !68, atomGroup: 9, atomRank: 1)
!71 = !DILocation(line: 11, column: 3, scope: !31, atomGroup: 10, atomRank: 1)
!72 = !DILocation(line: 11, column: 3, scope: !68)
!73 = !DILocation(line: 12, column: 11, scope: !74)
!74 = distinct !DILexicalBlock(scope: !68, file: !3, line: 11, column: 31)
!75 = !DILocation(line: 12, column: 5, scope: !74)
!76 = !DILocation(line: 13, column: 7, scope: !74)
!77 = !DILocation(line: 13, column: 7, scope: !74, atomGroup: 11, atomRank: 2)
!78 = !DILocation(line: 13, column: 7, scope: !74, atomGroup: 11, atomRank: 1)
!79 = distinct !DIAssignID()
!80 = !DILocation(line: 14, column: 10, scope: !74)
!81 = !DILocation(line: 14, column: 7, scope: !74)
!82 = !DILocation(line: 14, column: 7, scope: !74, atomGroup: 12, atomRank: 2)
!83 = !DILocation(line: 14, column: 7, scope: !74, atomGroup: 12, atomRank: 1)
!84 = distinct !DIAssignID()
!85 = !DILocation(line: 15, column: 10, scope: !74)
!86 = !DILocation(line: 15, column: 7, scope: !74)
!87 = !DILocation(line: 15, column: 7, scope: !74, atomGroup: 13, atomRank: 2)
!88 = !DILocation(line: 15, column: 7, scope: !74, atomGroup: 13, atomRank: 1)
!89 = distinct !DIAssignID()
!90 = !DILocation(line: 16, column: 10, scope: !74)
!91 = !DILocation(line: 16, column: 7, scope: !74)
!92 = !DILocation(line: 16, column: 7, scope: !74, atomGroup: 14, atomRank: 2)
!93 = !DILocation(line: 16, column: 7, scope: !74, atomGroup: 14, atomRank: 1)
!94 = distinct !DIAssignID()
!95 = !DILocation(line: 17, column: 10, scope: !74)
!96 = !DILocation(line: 17, column: 7, scope: !74)
!97 = !DILocation(line: 17, column: 7, scope: !74, atomGroup: 15, atomRank: 2)
!98 = !DILocation(line: 17, column: 7, scope: !74, atomGroup: 15, atomRank: 1)
!99 = distinct !DIAssignID()
!100 = !DILocation(line: 18, column: 10, scope: !74)
!101 = !DILocation(line: 18, column: 7, scope: !74)
!102 = !DILocation(line: 18, column: 7, scope: !74, atomGroup: 16, atomRank: 2)
!103 = !DILocation(line: 18, column: 7, scope: !74, atomGroup: 16, atomRank: 1)
!104 = distinct !DIAssignID()
!105 = !DILocation(line: 19, column: 3, scope: !74, atomGroup: 18, atomRank: 1)
!106 = !DILocation(line: 11, column: 27, scope: !68)
!107 = !DILocation(line: 11, column: 27, scope: !68, atomGroup: 17, atomRank: 2)
!108 = !DILocation(line: 11, column: 27, scope: !68, atomGroup: 17, atomRank: 1)
!109 = distinct !DIAssignID()
!110 = distinct !{!110, !111, !112, !113}
!111 = !DILocation(line: 11, column: 3, scope: !31)
!112 = !DILocation(line: 19, column: 3, scope: !31)
!113 = !{!"llvm.loop.mustprogress"}
!114 = !DILocation(line: 20, column: 1, scope: !19)
!115 = !DILocation(line: 20, column: 1, scope: !19, atomGroup: 19, atomRank: 2)
!116 = !DILocation(line: 20, column: 1, scope: !19, atomGroup: 19, atomRank: 1)
!117 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 1, type: !118, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!118 = !DISubroutineType(types: !119)
!119 = !{null, !120}
!120 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
