; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @f0(i32 noundef %0) #0 !dbg !19 {
  %2 = alloca i32, align 4, !DIAssignID !26
    #dbg_assign(i1 poison, !23, !DIExpression(), !26, ptr %2, !DIExpression(), !27)
  %3 = alloca i32, align 4, !DIAssignID !28
    #dbg_assign(i1 poison, !24, !DIExpression(), !28, ptr %3, !DIExpression(), !27)
  store i32 %0, ptr %2, align 4, !tbaa !15, !DIAssignID !29
    #dbg_assign(i32 %0, !23, !DIExpression(), !29, ptr %2, !DIExpression(), !27)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !30
  store i32 0, ptr %3, align 4, !dbg !31, !tbaa !15, !DIAssignID !32
    #dbg_assign(i32 0, !24, !DIExpression(), !32, ptr %3, !DIExpression(), !27)
  br label %4, !dbg !30

4:                                                ; preds = %12, %1
    #dbg_label(!25, !33)
  %5 = load i32, ptr %2, align 4, !dbg !34, !tbaa !15
  %6 = add nsw i32 %5, 0, !dbg !35
  store i32 %6, ptr %2, align 4, !dbg !36, !tbaa !15, !DIAssignID !37
    #dbg_assign(i32 %6, !23, !DIExpression(), !37, ptr %2, !DIExpression(), !27)
  call void @stop(), !dbg !38
  %7 = load i32, ptr %3, align 4, !dbg !39, !tbaa !15
  %8 = add nsw i32 %7, 1, !dbg !40
  store i32 %8, ptr %3, align 4, !dbg !41, !tbaa !15, !DIAssignID !42
    #dbg_assign(i32 %8, !24, !DIExpression(), !42, ptr %3, !DIExpression(), !27)
  %9 = load i32, ptr %3, align 4, !dbg !43, !tbaa !15
  %10 = load volatile i32, ptr @in0, align 4, !dbg !45, !tbaa !15
  %11 = icmp slt i32 %9, %10, !dbg !46
  br i1 %11, label %12, label %13, !dbg !47

12:                                               ; preds = %4
  br label %4, !dbg !48

13:                                               ; preds = %4
  %14 = load i32, ptr %2, align 4, !dbg !49, !tbaa !15
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !50
  ret i32 %14, !dbg !51
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !52 void @stop() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !55 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !66
    #dbg_assign(i1 poison, !59, !DIExpression(), !66, ptr %2, !DIExpression(), !67)
  %3 = alloca i32, align 4, !DIAssignID !68
    #dbg_assign(i1 poison, !60, !DIExpression(), !68, ptr %3, !DIExpression(), !67)
  %4 = alloca i32, align 4, !DIAssignID !69
    #dbg_assign(i1 poison, !61, !DIExpression(), !69, ptr %4, !DIExpression(), !70)
  %5 = alloca i32, align 4, !DIAssignID !71
    #dbg_assign(i1 poison, !63, !DIExpression(), !71, ptr %5, !DIExpression(), !70)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !72
  store i32 80, ptr %2, align 4, !dbg !73, !tbaa !15, !DIAssignID !74
    #dbg_assign(i32 80, !59, !DIExpression(), !74, ptr %2, !DIExpression(), !67)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !75
  store i32 3, ptr %3, align 4, !dbg !76, !tbaa !15, !DIAssignID !77
    #dbg_assign(i32 3, !60, !DIExpression(), !77, ptr %3, !DIExpression(), !67)
  br label %6, !dbg !78

6:                                                ; preds = %25, %0
  %7 = load i32, ptr %3, align 4, !dbg !79, !tbaa !15
  %8 = icmp slt i32 %7, 7, !dbg !80
  br i1 %8, label %9, label %28, !dbg !81

9:                                                ; preds = %6
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !82
  %10 = load volatile i32, ptr @in0, align 4, !dbg !83, !tbaa !15
  store i32 %10, ptr %4, align 4, !dbg !84, !tbaa !15, !DIAssignID !85
    #dbg_assign(i32 %10, !61, !DIExpression(), !85, ptr %4, !DIExpression(), !70)
  call void @llvm.lifetime.start.p0(ptr %5) #3, !dbg !86
  store i32 0, ptr %5, align 4, !dbg !87, !tbaa !15, !DIAssignID !88
    #dbg_assign(i32 0, !63, !DIExpression(), !88, ptr %5, !DIExpression(), !70)
  %11 = load i32, ptr %3, align 4, !dbg !89, !tbaa !15
  %12 = icmp sgt i32 %11, 2, !dbg !91
  br i1 %12, label %13, label %14, !dbg !92

13:                                               ; preds = %9
  br label %16, !dbg !93

14:                                               ; preds = %9
  br label %15, !dbg !94

15:                                               ; preds = %24, %14
    #dbg_label(!64, !95)
  call void @stop(), !dbg !96
  br label %16, !dbg !96

16:                                               ; preds = %15, %13
    #dbg_label(!65, !97)
  %17 = load i32, ptr %2, align 4, !dbg !98, !tbaa !15
  %18 = add nsw i32 %17, 3, !dbg !99
  store i32 %18, ptr %2, align 4, !dbg !100, !tbaa !15, !DIAssignID !101
    #dbg_assign(i32 %18, !59, !DIExpression(), !101, ptr %2, !DIExpression(), !67)
  %19 = load i32, ptr %5, align 4, !dbg !102, !tbaa !15
  %20 = add nsw i32 %19, 1, !dbg !103
  store i32 %20, ptr %5, align 4, !dbg !104, !tbaa !15, !DIAssignID !105
    #dbg_assign(i32 %20, !63, !DIExpression(), !105, ptr %5, !DIExpression(), !70)
  %21 = load i32, ptr %5, align 4, !dbg !106, !tbaa !15
  %22 = load i32, ptr %4, align 4, !dbg !108, !tbaa !15
  %23 = icmp slt i32 %21, %22, !dbg !109
  br i1 %23, label %24, label %25, !dbg !110

24:                                               ; preds = %16
  br label %15, !dbg !111

25:                                               ; preds = %16
  %26 = load i32, ptr %3, align 4, !dbg !112, !tbaa !15
  %27 = add nsw i32 %26, 1, !dbg !113
  store i32 %27, ptr %3, align 4, !dbg !114, !tbaa !15, !DIAssignID !115
    #dbg_assign(i32 %27, !60, !DIExpression(), !115, ptr %3, !DIExpression(), !67)
  call void @llvm.lifetime.end.p0(ptr %5) #3, !dbg !116
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !116
  br label %6, !dbg !78, !llvm.loop !117

28:                                               ; preds = %6
  %29 = load i32, ptr %2, align 4, !dbg !119, !tbaa !15
  %30 = call i32 @f0(i32 noundef %29), !dbg !120
  call void @sink(i32 noundef %30), !dbg !121
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !122
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !122
  %31 = load i32, ptr %1, align 4, !dbg !123
  ret i32 %31, !dbg !124
}

declare !dbg !125 void @sink(i32 noundef) #2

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "a702f35f06464115b6c58f56e41a22dc")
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
!19 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !20, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!6, !6}
!22 = !{!23, !24, !25}
!23 = !DILocalVariable(name: "b", arg: 1, scope: !19, file: !3, line: 3, type: !6)
!24 = !DILocalVariable(name: "e", scope: !19, file: !3, line: 4, type: !6)
!25 = !DILabel(scope: !19, name: "L5", file: !3, line: 5, column: 1)
!26 = distinct !DIAssignID()
!27 = !DILocation(line: 0, scope: !19)
!28 = distinct !DIAssignID()
!29 = distinct !DIAssignID()
!30 = !DILocation(line: 4, column: 3, scope: !19)
!31 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 5, column: 1, scope: !19)
!34 = !DILocation(line: 6, column: 5, scope: !19)
!35 = !DILocation(line: 6, column: 5, scope: !19, atomGroup: 2, atomRank: 2)
!36 = !DILocation(line: 6, column: 5, scope: !19, atomGroup: 2, atomRank: 1)
!37 = distinct !DIAssignID()
!38 = !DILocation(line: 7, column: 3, scope: !19)
!39 = !DILocation(line: 8, column: 4, scope: !19)
!40 = !DILocation(line: 8, column: 4, scope: !19, atomGroup: 3, atomRank: 2)
!41 = !DILocation(line: 8, column: 4, scope: !19, atomGroup: 3, atomRank: 1)
!42 = distinct !DIAssignID()
!43 = !DILocation(line: 9, column: 7, scope: !44)
!44 = distinct !DILexicalBlock(scope: !19, file: !3, line: 9, column: 7)
!45 = !DILocation(line: 9, column: 11, scope: !44)
!46 = !DILocation(line: 9, column: 9, scope: !44, atomGroup: 4, atomRank: 2)
!47 = !DILocation(line: 9, column: 9, scope: !44, atomGroup: 4, atomRank: 1)
!48 = !DILocation(line: 10, column: 5, scope: !44, atomGroup: 5, atomRank: 1)
!49 = !DILocation(line: 11, column: 10, scope: !19, atomGroup: 7, atomRank: 2)
!50 = !DILocation(line: 12, column: 1, scope: !19)
!51 = !DILocation(line: 11, column: 3, scope: !19, atomGroup: 7, atomRank: 1)
!52 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !53, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!53 = !DISubroutineType(types: !54)
!54 = !{null}
!55 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 13, type: !56, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !58, keyInstructions: true)
!56 = !DISubroutineType(types: !57)
!57 = !{!6}
!58 = !{!59, !60, !61, !63, !64, !65}
!59 = !DILocalVariable(name: "c", scope: !55, file: !3, line: 14, type: !6)
!60 = !DILocalVariable(name: "e", scope: !55, file: !3, line: 15, type: !6)
!61 = !DILocalVariable(name: "h", scope: !62, file: !3, line: 17, type: !6)
!62 = distinct !DILexicalBlock(scope: !55, file: !3, line: 16, column: 17)
!63 = !DILocalVariable(name: "i", scope: !62, file: !3, line: 18, type: !6)
!64 = !DILabel(scope: !62, name: "L7", file: !3, line: 21, column: 3)
!65 = !DILabel(scope: !62, name: "L8", file: !3, line: 23, column: 3)
!66 = distinct !DIAssignID()
!67 = !DILocation(line: 0, scope: !55)
!68 = distinct !DIAssignID()
!69 = distinct !DIAssignID()
!70 = !DILocation(line: 0, scope: !62)
!71 = distinct !DIAssignID()
!72 = !DILocation(line: 14, column: 3, scope: !55)
!73 = !DILocation(line: 14, column: 7, scope: !55, atomGroup: 1, atomRank: 1)
!74 = distinct !DIAssignID()
!75 = !DILocation(line: 15, column: 3, scope: !55)
!76 = !DILocation(line: 15, column: 7, scope: !55, atomGroup: 2, atomRank: 1)
!77 = distinct !DIAssignID()
!78 = !DILocation(line: 16, column: 3, scope: !55)
!79 = !DILocation(line: 16, column: 10, scope: !55)
!80 = !DILocation(line: 16, column: 12, scope: !55, atomGroup: 3, atomRank: 1)
!81 = !DILocation(line: 16, column: 3, scope: !55, atomGroup: 4, atomRank: 1)
!82 = !DILocation(line: 17, column: 5, scope: !62)
!83 = !DILocation(line: 17, column: 13, scope: !62, atomGroup: 5, atomRank: 2)
!84 = !DILocation(line: 17, column: 9, scope: !62, atomGroup: 5, atomRank: 1)
!85 = distinct !DIAssignID()
!86 = !DILocation(line: 18, column: 5, scope: !62)
!87 = !DILocation(line: 18, column: 9, scope: !62, atomGroup: 6, atomRank: 1)
!88 = distinct !DIAssignID()
!89 = !DILocation(line: 19, column: 9, scope: !90)
!90 = distinct !DILexicalBlock(scope: !62, file: !3, line: 19, column: 9)
!91 = !DILocation(line: 19, column: 11, scope: !90, atomGroup: 7, atomRank: 2)
!92 = !DILocation(line: 19, column: 11, scope: !90, atomGroup: 7, atomRank: 1)
!93 = !DILocation(line: 20, column: 7, scope: !90, atomGroup: 8, atomRank: 1)
!94 = !DILocation(line: 19, column: 13, scope: !90)
!95 = !DILocation(line: 21, column: 3, scope: !62)
!96 = !DILocation(line: 22, column: 5, scope: !62)
!97 = !DILocation(line: 23, column: 3, scope: !62)
!98 = !DILocation(line: 24, column: 7, scope: !62)
!99 = !DILocation(line: 24, column: 7, scope: !62, atomGroup: 9, atomRank: 2)
!100 = !DILocation(line: 24, column: 7, scope: !62, atomGroup: 9, atomRank: 1)
!101 = distinct !DIAssignID()
!102 = !DILocation(line: 25, column: 6, scope: !62)
!103 = !DILocation(line: 25, column: 6, scope: !62, atomGroup: 10, atomRank: 2)
!104 = !DILocation(line: 25, column: 6, scope: !62, atomGroup: 10, atomRank: 1)
!105 = distinct !DIAssignID()
!106 = !DILocation(line: 26, column: 9, scope: !107)
!107 = distinct !DILexicalBlock(scope: !62, file: !3, line: 26, column: 9)
!108 = !DILocation(line: 26, column: 13, scope: !107)
!109 = !DILocation(line: 26, column: 11, scope: !107, atomGroup: 11, atomRank: 2)
!110 = !DILocation(line: 26, column: 11, scope: !107, atomGroup: 11, atomRank: 1)
!111 = !DILocation(line: 27, column: 7, scope: !107, atomGroup: 12, atomRank: 1)
!112 = !DILocation(line: 28, column: 6, scope: !62)
!113 = !DILocation(line: 28, column: 6, scope: !62, atomGroup: 13, atomRank: 2)
!114 = !DILocation(line: 28, column: 6, scope: !62, atomGroup: 13, atomRank: 1)
!115 = distinct !DIAssignID()
!116 = !DILocation(line: 29, column: 3, scope: !55)
!117 = distinct !{!117, !78, !116, !118}
!118 = !{!"llvm.loop.mustprogress"}
!119 = !DILocation(line: 30, column: 11, scope: !55)
!120 = !DILocation(line: 30, column: 8, scope: !55)
!121 = !DILocation(line: 30, column: 3, scope: !55)
!122 = !DILocation(line: 31, column: 1, scope: !55)
!123 = !DILocation(line: 31, column: 1, scope: !55, atomGroup: 14, atomRank: 2)
!124 = !DILocation(line: 31, column: 1, scope: !55, atomGroup: 14, atomRank: 1)
!125 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !126, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!126 = !DISubroutineType(types: !127)
!127 = !{null, !6}
