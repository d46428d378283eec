; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !32
    #dbg_assign(i1 poison, !23, !DIExpression(), !32, ptr %2, !DIExpression(), !33)
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4, !DIAssignID !34
    #dbg_assign(i1 poison, !25, !DIExpression(), !34, ptr %4, !DIExpression(), !35)
  %5 = alloca i32, align 4, !DIAssignID !36
    #dbg_assign(i1 poison, !28, !DIExpression(), !36, ptr %5, !DIExpression(), !37)
  %6 = alloca i32, align 4, !DIAssignID !38
    #dbg_assign(i1 poison, !31, !DIExpression(), !38, ptr %6, !DIExpression(), !37)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !39
  store i32 0, ptr %2, align 4, !dbg !40, !tbaa !15, !DIAssignID !41
    #dbg_assign(i32 0, !23, !DIExpression(), !41, ptr %2, !DIExpression(), !33)
  br label %7, !dbg !39

7:                                                ; preds = %34, %0
  %8 = load i32, ptr %2, align 4, !dbg !42, !tbaa !15
  %9 = icmp ne i32 %8, 3, !dbg !43
  br i1 %9, label %11, label %10, !dbg !44

10:                                               ; preds = %7
  store i32 2, ptr %3, align 4
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !45
  br label %37

11:                                               ; preds = %7
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !46
  store i32 0, ptr %4, align 4, !dbg !47, !tbaa !15, !DIAssignID !48
    #dbg_assign(i32 0, !25, !DIExpression(), !48, ptr %4, !DIExpression(), !35)
  br label %12, !dbg !46

12:                                               ; preds = %30, %11
  %13 = load i32, ptr %4, align 4, !dbg !49, !tbaa !15
  %14 = load volatile i32, ptr @in0, align 4, !dbg !50, !tbaa !15
  %15 = icmp slt i32 %13, %14, !dbg !51
  br i1 %15, label %17, label %16, !dbg !52

16:                                               ; preds = %12
  store i32 5, ptr %3, align 4
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !53
  br label %33

17:                                               ; preds = %12
  call void @llvm.lifetime.start.p0(ptr %5) #3, !dbg !54
  store i32 0, ptr %5, align 4, !dbg !55, !tbaa !15, !DIAssignID !56
    #dbg_assign(i32 0, !28, !DIExpression(), !56, ptr %5, !DIExpression(), !37)
  br label %18, !dbg !57

18:                                               ; preds = %23, %17
  %19 = load i32, ptr %5, align 4, !dbg !58, !tbaa !15
  %20 = load volatile i32, ptr @in0, align 4, !dbg !61, !tbaa !15
  %21 = icmp slt i32 %19, %20, !dbg !62
  br i1 %21, label %22, label %26, !dbg !63

22:                                               ; preds = %18
  call void @sink(i32 noundef 2), !dbg !64
  br label %23, !dbg !65

23:                                               ; preds = %22
  %24 = load i32, ptr %5, align 4, !dbg !66, !tbaa !15
  %25 = add nsw i32 %24, 1, !dbg !67
  store i32 %25, ptr %5, align 4, !dbg !68, !tbaa !15, !DIAssignID !69
    #dbg_assign(i32 %25, !28, !DIExpression(), !69, ptr %5, !DIExpression(), !37)
  br label %18, !dbg !70, !llvm.loop !71

26:                                               ; preds = %18
  call void @llvm.lifetime.start.p0(ptr %6) #3, !dbg !75
  %27 = load i32, ptr %5, align 4, !dbg !76, !tbaa !15
  store i32 %27, ptr %6, align 4, !dbg !77, !tbaa !15, !DIAssignID !78
    #dbg_assign(i32 %27, !31, !DIExpression(), !78, ptr %6, !DIExpression(), !37)
  %28 = load i32, ptr %5, align 4, !dbg !79, !tbaa !15
  %29 = add i32 2, %28, !dbg !80
  call void @sink(i32 noundef %29), !dbg !81
  call void @llvm.lifetime.end.p0(ptr %6) #3, !dbg !82
  call void @llvm.lifetime.end.p0(ptr %5) #3, !dbg !82
  br label %30, !dbg !83

30:                                               ; preds = %26
  %31 = load i32, ptr %4, align 4, !dbg !84, !tbaa !15
  %32 = add nsw i32 %31, 1, !dbg !85
  store i32 %32, ptr %4, align 4, !dbg !86, !tbaa !15, !DIAssignID !87
    #dbg_assign(i32 %32, !25, !DIExpression(), !87, ptr %4, !DIExpression(), !35)
  br label %12, !dbg !53, !llvm.loop !88

33:                                               ; preds = %16
  br label %34, !dbg !91

34:                                               ; preds = %33
  %35 = load i32, ptr %2, align 4, !dbg !92, !tbaa !15
  %36 = add nsw i32 %35, 1, !dbg !93
  store i32 %36, ptr %2, align 4, !dbg !94, !tbaa !15, !DIAssignID !95
    #dbg_assign(i32 %36, !23, !DIExpression(), !95, ptr %2, !DIExpression(), !33)
  br label %7, !dbg !45, !llvm.loop !96

37:                                               ; preds = %10
  %38 = load i32, ptr %1, align 4, !dbg !99
  ret i32 %38, !dbg !100
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !101 void @sink(i32 noundef) #2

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "942de4be872990b253d4d09f5f4bb05d")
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
!22 = !{!23, !25, !28, !31}
!23 = !DILocalVariable(name: "d", scope: !24, file: !3, line: 4, type: !6)
!24 = distinct !DILexicalBlock(scope: !19, file: !3, line: 4, column: 3)
!25 = !DILocalVariable(name: "h", scope: !26, file: !3, line: 5, type: !6)
!26 = distinct !DILexicalBlock(scope: !27, file: !3, line: 5, column: 5)
!27 = distinct !DILexicalBlock(scope: !24, file: !3, line: 4, column: 3)
!28 = !DILocalVariable(name: "m", scope: !29, file: !3, line: 6, type: !6)
!29 = distinct !DILexicalBlock(scope: !30, file: !3, line: 5, column: 35)
!30 = distinct !DILexicalBlock(scope: !26, file: !3, line: 5, column: 5)
!31 = !DILocalVariable(name: "q", scope: !29, file: !3, line: 9, type: !6)
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 0, scope: !24)
!34 = distinct !DIAssignID()
!35 = !DILocation(line: 0, scope: !26)
!36 = distinct !DIAssignID()
!37 = !DILocation(line: 0, scope: !29)
!38 = distinct !DIAssignID()
!39 = !DILocation(line: 4, column: 8, scope: !24)
!40 = !DILocation(line: 4, column: 12, scope: !24, atomGroup: 1, atomRank: 1)
!41 = distinct !DIAssignID()
!42 = !DILocation(line: 4, column: 19, scope: !27)
!43 = !DILocation(line: 4, column: 21, scope: !27, atomGroup: 2, atomRank: 1)
!44 = !DILocation(line: 4, column: 3, scope: !24, atomGroup: 3, atomRank: 1)
!45 = !DILocation(line: 4, column: 3, scope: !27)
!46 = !DILocation(line: 5, column: 10, scope: !26)
!47 = !DILocation(line: 5, column: 14, scope: !26, atomGroup: 4, atomRank: 1)
!48 = distinct !DIAssignID()
!49 = !DILocation(line: 5, column: 21, scope: !30)
!50 = !DILocation(line: 5, column: 25, scope: !30)
!51 = !DILocation(line: 5, column: 23, scope: !30, atomGroup: 5, atomRank: 1)
!52 = !DILocation(line: 5, column: 5, scope: !26, atomGroup: 6, atomRank: 1)
!53 = !DILocation(line: 5, column: 5, scope: !30)
!54 = !DILocation(line: 6, column: 7, scope: !29)
!55 = !DILocation(line: 6, column: 11, scope: !29, atomGroup: 7, atomRank: 1)
!56 = distinct !DIAssignID()
!57 = !DILocation(line: 7, column: 7, scope: !29)
!58 = !DILocation(line: 7, column: 14, scope: !59)
!59 = distinct !DILexicalBlock(scope: !60, file: !3, line: 7, column: 7)
!60 = distinct !DILexicalBlock(scope: !29, file: !3, line: 7, column: 7)
!61 = !DILocation(line: 7, column: 18, scope: !59)
!62 = !DILocation(line: 7, column: 16, scope: !59, atomGroup: 8, atomRank: 1)
!63 = !DILocation(line: 7, column: 7, scope: !60, atomGroup: 9, atomRank: 1)
!64 = !DILocation(line: 8, column: 9, scope: !59)
!65 = !DILocation(line: 8, column: 9, scope: !59, atomGroup: 11, atomRank: 1)
!66 = !DILocation(line: 7, column: 24, scope: !59)
!67 = !DILocation(line: 7, column: 24, scope: !59, atomGroup: 10, atomRank: 2)
!68 = !DILocation(line: 7, column: 24, scope: !59, atomGroup: 10, atomRank: 1)
!69 = distinct !DIAssignID()
!70 = !DILocation(line: 7, column: 7, scope: !59)
!71 = distinct !{!71, !72, !73, !74}
!72 = !DILocation(line: 7, column: 7, scope: !60)
!73 = !DILocation(line: 8, column: 15, scope: !60)
!74 = !{!"llvm.loop.mustprogress"}
!75 = !DILocation(line: 9, column: 7, scope: !29)
!76 = !DILocation(line: 9, column: 15, scope: !29, atomGroup: 12, atomRank: 2)
!77 = !DILocation(line: 9, column: 11, scope: !29, atomGroup: 12, atomRank: 1)
!78 = distinct !DIAssignID()
!79 = !DILocation(line: 10, column: 17, scope: !29)
!80 = !DILocation(line: 10, column: 15, scope: !29)
!81 = !DILocation(line: 10, column: 7, scope: !29)
!82 = !DILocation(line: 11, column: 5, scope: !30)
!83 = !DILocation(line: 11, column: 5, scope: !29, atomGroup: 14, atomRank: 1)
!84 = !DILocation(line: 5, column: 31, scope: !30)
!85 = !DILocation(line: 5, column: 31, scope: !30, atomGroup: 13, atomRank: 2)
!86 = !DILocation(line: 5, column: 31, scope: !30, atomGroup: 13, atomRank: 1)
!87 = distinct !DIAssignID()
!88 = distinct !{!88, !89, !90, !74}
!89 = !DILocation(line: 5, column: 5, scope: !26)
!90 = !DILocation(line: 11, column: 5, scope: !26)
!91 = !DILocation(line: 11, column: 5, scope: !26, atomGroup: 16, atomRank: 1)
!92 = !DILocation(line: 4, column: 28, scope: !27)
!93 = !DILocation(line: 4, column: 28, scope: !27, atomGroup: 15, atomRank: 2)
!94 = !DILocation(line: 4, column: 28, scope: !27, atomGroup: 15, atomRank: 1)
!95 = distinct !DIAssignID()
!96 = distinct !{!96, !97, !98, !74}
!97 = !DILocation(line: 4, column: 3, scope: !24)
!98 = !DILocation(line: 11, column: 5, scope: !24)
!99 = !DILocation(line: 12, column: 1, scope: !19, atomGroup: 17, atomRank: 2)
!100 = !DILocation(line: 12, column: 1, scope: !19, atomGroup: 17, atomRank: 1)
!101 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !102, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!102 = !DISubroutineType(types: !103)
!103 = !{null, !6}
