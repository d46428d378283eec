; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define dso_local void @f0(i32 noundef %0) #0 !dbg !14 {
  %2 = alloca i32, align 4, !DIAssignID !25
    #dbg_assign(i1 poison, !19, !DIExpression(), !25, ptr %2, !DIExpression(), !26)
  %3 = alloca i32, align 4, !DIAssignID !27
    #dbg_assign(i1 poison, !20, !DIExpression(), !27, ptr %3, !DIExpression(), !26)
  %4 = alloca i32, align 4, !DIAssignID !28
    #dbg_assign(i1 poison, !21, !DIExpression(), !28, ptr %4, !DIExpression(), !26)
  %5 = alloca i32, align 4, !DIAssignID !29
    #dbg_assign(i1 poison, !22, !DIExpression(), !29, ptr %5, !DIExpression(), !26)
  %6 = alloca i32, align 4, !DIAssignID !30
    #dbg_assign(i1 poison, !23, !DIExpression(), !30, ptr %6, !DIExpression(), !31)
  store i32 %0, ptr %2, align 4, !tbaa !10, !DIAssignID !32
    #dbg_assign(i32 %0, !19, !DIExpression(), !32, ptr %2, !DIExpression(), !26)
  call void @llvm.lifetime.start.p0(ptr %3) #4, !dbg !33
  store i32 7, ptr %3, align 4, !dbg !34, !tbaa !10, !DIAssignID !35
    #dbg_assign(i32 7, !20, !DIExpression(), !35, ptr %3, !DIExpression(), !26)
  br label %7, !dbg !36

7:                                                ; preds = %10, %1
  call void @stop(), !dbg !37
  %8 = load i32, ptr %3, align 4, !dbg !39, !tbaa !10
  %9 = sub nsw i32 %8, 3, !dbg !40
  store i32 %9, ptr %3, align 4, !dbg !41, !tbaa !10, !DIAssignID !42
    #dbg_assign(i32 %9, !20, !DIExpression(), !42, ptr %3, !DIExpression(), !26)
  br label %10, !dbg !43

10:                                               ; preds = %7
  %11 = load i32, ptr %3, align 4, !dbg !44, !tbaa !10
  %12 = icmp sgt i32 %11, -5, !dbg !45
  br i1 %12, label %7, label %13, !dbg !46, !llvm.loop !47

13:                                               ; preds = %10
  call void @llvm.lifetime.start.p0(ptr %4) #4, !dbg !50
  %14 = load i32, ptr %3, align 4, !dbg !51, !tbaa !10
  store i32 %14, ptr %4, align 4, !dbg !52, !tbaa !10, !DIAssignID !53
    #dbg_assign(i32 %14, !21, !DIExpression(), !53, ptr %4, !DIExpression(), !26)
  %15 = load i32, ptr %2, align 4, !dbg !54, !tbaa !10
  %16 = sub nsw i32 0, %15, !dbg !55
  store i32 %16, ptr %4, align 4, !dbg !56, !tbaa !10, !DIAssignID !57
    #dbg_assign(i32 %16, !21, !DIExpression(), !57, ptr %4, !DIExpression(), !26)
  call void @llvm.lifetime.start.p0(ptr %5) #4, !dbg !58
  store i32 -9, ptr %5, align 4, !dbg !59, !tbaa !10, !DIAssignID !60
    #dbg_assign(i32 -9, !22, !DIExpression(), !60, ptr %5, !DIExpression(), !26)
  br label %17, !dbg !61

17:                                               ; preds = %20, %13
  %18 = load i32, ptr %5, align 4, !dbg !62, !tbaa !10
  %19 = add nsw i32 %18, 2, !dbg !64
  store i32 %19, ptr %5, align 4, !dbg !65, !tbaa !10, !DIAssignID !66
    #dbg_assign(i32 %19, !22, !DIExpression(), !66, ptr %5, !DIExpression(), !26)
  br label %20, !dbg !67

20:                                               ; preds = %17
  %21 = load i32, ptr %5, align 4, !dbg !68, !tbaa !10
  %22 = icmp slt i32 %21, 47, !dbg !69
  br i1 %22, label %17, label %23, !dbg !70, !llvm.loop !71

23:                                               ; preds = %20
  %24 = load i32, ptr %4, align 4, !dbg !73, !tbaa !10
  call void @sink(i32 noundef %24), !dbg !74
  call void @llvm.lifetime.start.p0(ptr %6) #4, !dbg !75
  store i32 0, ptr %6, align 4, !dbg !76, !tbaa !10, !DIAssignID !77
    #dbg_assign(i32 0, !23, !DIExpression(), !77, ptr %6, !DIExpression(), !31)
  br label %25, !dbg !75

25:                                               ; preds = %30, %23
  %26 = load i32, ptr %6, align 4, !dbg !78, !tbaa !10
  %27 = icmp ne i32 %26, 12, !dbg !80
  br i1 %27, label %29, label %28, !dbg !81

28:                                               ; preds = %25
  call void @llvm.lifetime.end.p0(ptr %6) #4, !dbg !82
  br label %33

29:                                               ; preds = %25
  br label %30, !dbg !83

30:                                               ; preds = %29
  %31 = load i32, ptr %6, align 4, !dbg !85, !tbaa !10
  %32 = add nsw i32 %31, 1, !dbg !86
  store i32 %32, ptr %6, align 4, !dbg !87, !tbaa !10, !DIAssignID !88
    #dbg_assign(i32 %32, !23, !DIExpression(), !88, ptr %6, !DIExpression(), !31)
  br label %25, !dbg !82, !llvm.loop !89

33:                                               ; preds = %28
  call void @llvm.lifetime.end.p0(ptr %5) #4, !dbg !92
  call void @llvm.lifetime.end.p0(ptr %4) #4, !dbg !92
  call void @llvm.lifetime.end.p0(ptr %3) #4, !dbg !92
  ret void, !dbg !93
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !94 void @stop() #2

declare !dbg !97 void @sink(i32 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #3 !dbg !98 {
  call void @f0(i32 noundef 2), !dbg !101
  ret i32 0, !dbg !102
}

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "768bf1943ab42711e4b8c24f34c61d45")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!9 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
!14 = distinct !DISubprogram(name: "f0", scope: !1, file: !1, line: 2, type: !15, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{null, !17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !20, !21, !22, !23}
!19 = !DILocalVariable(name: "a", arg: 1, scope: !14, file: !1, line: 2, type: !17)
!20 = !DILocalVariable(name: "c", scope: !14, file: !1, line: 3, type: !17)
!21 = !DILocalVariable(name: "h", scope: !14, file: !1, line: 8, type: !17)
!22 = !DILocalVariable(name: "j", scope: !14, file: !1, line: 10, type: !17)
!23 = !DILocalVariable(name: "u", scope: !24, file: !1, line: 15, type: !17)
!24 = distinct !DILexicalBlock(scope: !14, file: !1, line: 15, column: 3)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 0, scope: !14)
!27 = distinct !DIAssignID()
!28 = distinct !DIAssignID()
!29 = distinct !DIAssignID()
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 0, scope: !24)
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 3, column: 3, scope: !14)
!34 = !DILocation(line: 3, column: 7, scope: !14, atomGroup: 1, atomRank: 1)
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 4, column: 3, scope: !14)
!37 = !DILocation(line: 5, column: 5, scope: !38)
!38 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 6)
!39 = !DILocation(line: 6, column: 7, scope: !38)
!40 = !DILocation(line: 6, column: 7, scope: !38, atomGroup: 2, atomRank: 2)
!41 = !DILocation(line: 6, column: 7, scope: !38, atomGroup: 2, atomRank: 1)
!42 = distinct !DIAssignID()
!43 = !DILocation(line: 7, column: 3, scope: !38)
!44 = !DILocation(line: 7, column: 12, scope: !14)
!45 = !DILocation(line: 7, column: 14, scope: !14, atomGroup: 3, atomRank: 1)
!46 = !DILocation(line: 7, column: 3, scope: !38, atomGroup: 4, atomRank: 1)
!47 = distinct !{!47, !36, !48, !49}
!48 = !DILocation(line: 7, column: 18, scope: !14)
!49 = !{!"llvm.loop.mustprogress"}
!50 = !DILocation(line: 8, column: 3, scope: !14)
!51 = !DILocation(line: 8, column: 11, scope: !14, atomGroup: 5, atomRank: 2)
!52 = !DILocation(line: 8, column: 7, scope: !14, atomGroup: 5, atomRank: 1)
!53 = distinct !DIAssignID()
!54 = !DILocation(line: 9, column: 8, scope: !14)
!55 = !DILocation(line: 9, column: 7, scope: !14, atomGroup: 6, atomRank: 2)
!56 = !DILocation(line: 9, column: 5, scope: !14, atomGroup: 6, atomRank: 1)
!57 = distinct !DIAssignID()
!58 = !DILocation(line: 10, column: 3, scope: !14)
!59 = !DILocation(line: 10, column: 7, scope: !14, atomGroup: 7, atomRank: 1)
!60 = distinct !DIAssignID()
!61 = !DILocation(line: 11, column: 3, scope: !14)
!62 = !DILocation(line: 12, column: 7, scope: !63)
!63 = distinct !DILexicalBlock(scope: !14, file: !1, line: 11, column: 6)
!64 = !DILocation(line: 12, column: 7, scope: !63, atomGroup: 8, atomRank: 2)
!65 = !DILocation(line: 12, column: 7, scope: !63, atomGroup: 8, atomRank: 1)
!66 = distinct !DIAssignID()
!67 = !DILocation(line: 13, column: 3, scope: !63)
!68 = !DILocation(line: 13, column: 12, scope: !14)
!69 = !DILocation(line: 13, column: 14, scope: !14, atomGroup: 9, atomRank: 1)
!70 = !DILocation(line: 13, column: 3, scope: !63, atomGroup: 10, atomRank: 1)
!71 = distinct !{!71, !61, !72, !49}
!72 = !DILocation(line: 13, column: 18, scope: !14)
!73 = !DILocation(line: 14, column: 8, scope: !14)
!74 = !DILocation(line: 14, column: 3, scope: !14)
!75 = !DILocation(line: 15, column: 8, scope: !24)
!76 = !DILocation(line: 15, column: 12, scope: !24, atomGroup: 11, atomRank: 1)
!77 = distinct !DIAssignID()
!78 = !DILocation(line: 15, column: 19, scope: !79)
!79 = distinct !DILexicalBlock(scope: !24, file: !1, line: 15, column: 3)
!80 = !DILocation(line: 15, column: 21, scope: !79, atomGroup: 12, atomRank: 1)
!81 = !DILocation(line: 15, column: 3, scope: !24, atomGroup: 13, atomRank: 1)
!82 = !DILocation(line: 15, column: 3, scope: !79)
!83 = !DILocation(line: 15, column: 34, scope: !84, atomGroup: 15, atomRank: 1)
!84 = distinct !DILexicalBlock(scope: !79, file: !1, line: 15, column: 33)
!85 = !DILocation(line: 15, column: 29, scope: !79)
!86 = !DILocation(line: 15, column: 29, scope: !79, atomGroup: 14, atomRank: 2)
!87 = !DILocation(line: 15, column: 29, scope: !79, atomGroup: 14, atomRank: 1)
!88 = distinct !DIAssignID()
!89 = distinct !{!89, !90, !91, !49}
!90 = !DILocation(line: 15, column: 3, scope: !24)
!91 = !DILocation(line: 15, column: 34, scope: !24)
!92 = !DILocation(line: 16, column: 1, scope: !14)
!93 = !DILocation(line: 16, column: 1, scope: !14, atomGroup: 16, atomRank: 1)
!94 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !95, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!95 = !DISubroutineType(types: !96)
!96 = !{null}
!97 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !15, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!98 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 17, type: !99, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!99 = !DISubroutineType(types: !100)
!100 = !{!17}
!101 = !DILocation(line: 17, column: 18, scope: !98)
!102 = !DILocation(line: 17, column: 25, scope: !98, atomGroup: 1, atomRank: 1)
