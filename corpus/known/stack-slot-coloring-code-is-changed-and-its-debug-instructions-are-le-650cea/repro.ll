; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @f0() #0 !dbg !19 {
  call void @stop(), !dbg !22
  call void @stop(), !dbg !23
  ret i32 0, !dbg !24
}

declare !dbg !25 void @stop() #1

; Function Attrs: nounwind uwtable
define dso_local i32 @f2(i32 noundef %0) #0 !dbg !28 {
  %2 = alloca i32, align 4, !DIAssignID !48
    #dbg_assign(i1 poison, !32, !DIExpression(), !48, ptr %2, !DIExpression(), !49)
  %3 = alloca <8 x i16>, align 16, !DIAssignID !50
    #dbg_assign(i1 poison, !33, !DIExpression(), !50, ptr %3, !DIExpression(), !49)
  %4 = alloca <8 x i16>, align 16, !DIAssignID !51
    #dbg_assign(i1 poison, !39, !DIExpression(), !51, ptr %4, !DIExpression(), !49)
  %5 = alloca i32, align 4, !DIAssignID !52
    #dbg_assign(i1 poison, !40, !DIExpression(), !52, ptr %5, !DIExpression(), !49)
  %6 = alloca i32, align 4, !DIAssignID !53
    #dbg_assign(i1 poison, !41, !DIExpression(), !53, ptr %6, !DIExpression(), !49)
  %7 = alloca i32, align 4, !DIAssignID !54
    #dbg_assign(i1 poison, !42, !DIExpression(), !54, ptr %7, !DIExpression(), !55)
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4, !DIAssignID !56
    #dbg_assign(i1 poison, !44, !DIExpression(), !56, ptr %9, !DIExpression(), !57)
  store i32 %0, ptr %2, align 4, !tbaa !15, !DIAssignID !58
    #dbg_assign(i32 %0, !32, !DIExpression(), !58, ptr %2, !DIExpression(), !49)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !59
  store <8 x i16> <i16 0, i16 -38, i16 0, i16 -13, i16 -13, i16 -1, i16 0, i16 0>, ptr %3, align 16, !dbg !60, !tbaa !61, !DIAssignID !62
    #dbg_assign(<8 x i16> <i16 0, i16 -38, i16 0, i16 -13, i16 -13, i16 -1, i16 0, i16 0>, !33, !DIExpression(), !62, ptr %3, !DIExpression(), !49)
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !63
  %10 = load <8 x i16>, ptr %3, align 16, !dbg !64, !tbaa !61
  store <8 x i16> %10, ptr %4, align 16, !dbg !65, !tbaa !61, !DIAssignID !66
    #dbg_assign(<8 x i16> %10, !39, !DIExpression(), !66, ptr %4, !DIExpression(), !49)
  %11 = load i32, ptr %2, align 4, !dbg !67, !tbaa !15
  %12 = and i32 %11, 7, !dbg !68
  %13 = load <8 x i16>, ptr %4, align 16, !dbg !69
  %14 = insertelement <8 x i16> %13, i16 0, i32 %12, !dbg !70
  store <8 x i16> %14, ptr %4, align 16, !dbg !71, !DIAssignID !72
    #dbg_assign(<8 x i16> %14, !39, !DIExpression(), !72, ptr %4, !DIExpression(), !49)
  %15 = load i32, ptr %2, align 4, !dbg !73, !tbaa !15
  %16 = and i32 %15, 7, !dbg !74
  %17 = load <8 x i16>, ptr %4, align 16, !dbg !75
  %18 = insertelement <8 x i16> %17, i16 -1, i32 %16, !dbg !76
  store <8 x i16> %18, ptr %4, align 16, !dbg !77, !DIAssignID !78
    #dbg_assign(<8 x i16> %18, !39, !DIExpression(), !78, ptr %4, !DIExpression(), !49)
  call void @llvm.lifetime.start.p0(ptr %5) #3, !dbg !79
  %19 = call i32 @f1(), !dbg !80
  store i32 %19, ptr %5, align 4, !dbg !81, !tbaa !15, !DIAssignID !82
    #dbg_assign(i32 %19, !40, !DIExpression(), !82, ptr %5, !DIExpression(), !49)
  call void @llvm.lifetime.start.p0(ptr %6) #3, !dbg !83
  %20 = load volatile i32, ptr @in0, align 4, !dbg !84, !tbaa !15
  store i32 %20, ptr %6, align 4, !dbg !85, !tbaa !15, !DIAssignID !86
    #dbg_assign(i32 %20, !41, !DIExpression(), !86, ptr %6, !DIExpression(), !49)
  call void @llvm.lifetime.start.p0(ptr %7) #3, !dbg !87
  store i32 0, ptr %7, align 4, !dbg !88, !tbaa !15, !DIAssignID !89
    #dbg_assign(i32 0, !42, !DIExpression(), !89, ptr %7, !DIExpression(), !55)
  br label %21, !dbg !87

21:                                               ; preds = %54, %1
  %22 = load i32, ptr %7, align 4, !dbg !90, !tbaa !15
  %23 = load i32, ptr %6, align 4, !dbg !91, !tbaa !15
  %24 = icmp slt i32 %22, %23, !dbg !92
  br i1 %24, label %26, label %25, !dbg !93

25:                                               ; preds = %21
  store i32 2, ptr %8, align 4
  call void @llvm.lifetime.end.p0(ptr %7) #3, !dbg !94
  br label %57

26:                                               ; preds = %21
  %27 = load <8 x i16>, ptr %4, align 16, !dbg !95, !tbaa !61
  %28 = extractelement <8 x i16> %27, i32 0, !dbg !95
  %29 = sext i16 %28 to i32, !dbg !95
  %30 = load i32, ptr %2, align 4, !dbg !96, !tbaa !15
  %31 = mul nsw i32 %30, %29, !dbg !97
  store i32 %31, ptr %2, align 4, !dbg !98, !tbaa !15, !DIAssignID !99
    #dbg_assign(i32 %31, !32, !DIExpression(), !99, ptr %2, !DIExpression(), !49)
  %32 = load <8 x i16>, ptr %4, align 16, !dbg !100, !tbaa !61
  %33 = extractelement <8 x i16> %32, i32 5, !dbg !100
  %34 = sext i16 %33 to i32, !dbg !100
  %35 = load <8 x i16>, ptr %3, align 16, !dbg !101
  %36 = extractelement <8 x i16> %35, i32 0, !dbg !101
  %37 = sext i16 %36 to i32, !dbg !101
  %38 = sub nsw i32 %37, %34, !dbg !101
  %39 = trunc i32 %38 to i16, !dbg !101
  %40 = load <8 x i16>, ptr %3, align 16, !dbg !101
  %41 = insertelement <8 x i16> %40, i16 %39, i32 0, !dbg !102
  store <8 x i16> %41, ptr %3, align 16, !dbg !103, !DIAssignID !104
    #dbg_assign(<8 x i16> %41, !33, !DIExpression(), !104, ptr %3, !DIExpression(), !49)
  call void @llvm.lifetime.start.p0(ptr %9) #3, !dbg !105
  store i32 0, ptr %9, align 4, !dbg !106, !tbaa !15, !DIAssignID !107
    #dbg_assign(i32 0, !44, !DIExpression(), !107, ptr %9, !DIExpression(), !57)
  br label %42, !dbg !105

42:                                               ; preds = %50, %26
  %43 = load i32, ptr %9, align 4, !dbg !108, !tbaa !15
  %44 = load volatile i32, ptr @in0, align 4, !dbg !110, !tbaa !15
  %45 = icmp slt i32 %43, %44, !dbg !111
  br i1 %45, label %47, label %46, !dbg !112

46:                                               ; preds = %42
  store i32 5, ptr %8, align 4
  call void @llvm.lifetime.end.p0(ptr %9) #3, !dbg !113
  br label %53

47:                                               ; preds = %42
  %48 = load i32, ptr %7, align 4, !dbg !114, !tbaa !15
  %49 = shl i32 %48, 8, !dbg !115
  call void @sink(i32 noundef %49), !dbg !116
  br label %50, !dbg !117

50:                                               ; preds = %47
  %51 = load i32, ptr %9, align 4, !dbg !118, !tbaa !15
  %52 = add nsw i32 %51, 1, !dbg !119
  store i32 %52, ptr %9, align 4, !dbg !120, !tbaa !15, !DIAssignID !121
    #dbg_assign(i32 %52, !44, !DIExpression(), !121, ptr %9, !DIExpression(), !57)
  br label %42, !dbg !113, !llvm.loop !122

53:                                               ; preds = %46
  br label %54, !dbg !126

54:                                               ; preds = %53
  %55 = load i32, ptr %7, align 4, !dbg !127, !tbaa !15
  %56 = add nsw i32 %55, 1, !dbg !128
  store i32 %56, ptr %7, align 4, !dbg !129, !tbaa !15, !DIAssignID !130
    #dbg_assign(i32 %56, !42, !DIExpression(), !130, ptr %7, !DIExpression(), !55)
  br label %21, !dbg !94, !llvm.loop !131

57:                                               ; preds = %25
  %58 = load i32, ptr %2, align 4, !dbg !134, !tbaa !15
  %59 = sext i32 %58 to i64, !dbg !134
  call void @sinkl(i64 noundef %59), !dbg !135
  %60 = load <8 x i16>, ptr %4, align 16, !dbg !136, !tbaa !61
  %61 = extractelement <8 x i16> %60, i32 5, !dbg !137
  %62 = sext i16 %61 to i32, !dbg !138
  store i32 1, ptr %8, align 4
  call void @llvm.lifetime.end.p0(ptr %6) #3, !dbg !139
  call void @llvm.lifetime.end.p0(ptr %5) #3, !dbg !139
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !139
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !139
  ret i32 %62, !dbg !140
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: nounwind uwtable
define internal i32 @f1() #0 !dbg !141 {
  %1 = alloca i32, align 4, !DIAssignID !145
    #dbg_assign(i1 poison, !143, !DIExpression(), !145, ptr %1, !DIExpression(), !146)
  call void @llvm.lifetime.start.p0(ptr %1) #3, !dbg !147
  store i32 0, ptr %1, align 4, !dbg !148, !tbaa !15, !DIAssignID !149
    #dbg_assign(i32 0, !143, !DIExpression(), !149, ptr %1, !DIExpression(), !146)
  br label %2, !dbg !147

2:                                                ; preds = %9, %0
  %3 = load i32, ptr %1, align 4, !dbg !150, !tbaa !15
  %4 = icmp ne i32 %3, 6, !dbg !152
  br i1 %4, label %6, label %5, !dbg !153

5:                                                ; preds = %2
  call void @llvm.lifetime.end.p0(ptr %1) #3, !dbg !154
  br label %12

6:                                                ; preds = %2
  %7 = call i32 @f0(), !dbg !155
  %8 = sext i32 %7 to i64, !dbg !155
  call void @sinkl(i64 noundef %8), !dbg !156
  br label %9, !dbg !157

9:                                                ; preds = %6
  %10 = load i32, ptr %1, align 4, !dbg !158, !tbaa !15
  %11 = add nsw i32 %10, 1, !dbg !159
  store i32 %11, ptr %1, align 4, !dbg !160, !tbaa !15, !DIAssignID !161
    #dbg_assign(i32 %11, !143, !DIExpression(), !161, ptr %1, !DIExpression(), !146)
  br label %2, !dbg !154, !llvm.loop !162

12:                                               ; preds = %5
  ret i32 0, !dbg !165
}

declare !dbg !166 void @sink(i32 noundef) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

declare !dbg !169 void @sinkl(i64 noundef) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !173 {
  %1 = call i32 @f2(i32 noundef 53), !dbg !174
  ret i32 0, !dbg !175
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 3, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "bce9cc18b0fcfc38554175740f0a6831")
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
!19 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 4, type: !20, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!6}
!22 = !DILocation(line: 5, column: 3, scope: !19)
!23 = !DILocation(line: 6, column: 3, scope: !19)
!24 = !DILocation(line: 7, column: 3, scope: !19, atomGroup: 1, atomRank: 1)
!25 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 2, type: !26, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!26 = !DISubroutineType(types: !27)
!27 = !{null}
!28 = distinct !DISubprogram(name: "f2", scope: !3, file: !3, line: 14, type: !29, scopeLine: 14, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !31, keyInstructions: true)
!29 = !DISubroutineType(types: !30)
!30 = !{!6, !6}
!31 = !{!32, !33, !39, !40, !41, !42, !44}
!32 = !DILocalVariable(name: "c", arg: 1, scope: !28, file: !3, line: 14, type: !6)
!33 = !DILocalVariable(name: "e", scope: !28, file: !3, line: 15, type: !34)
!34 = !DIDerivedType(tag: DW_TAG_typedef, name: "v8i16", file: !3, line: 1, baseType: !35)
!35 = !DICompositeType(tag: DW_TAG_array_type, baseType: !36, size: 128, flags: DIFlagVector, elements: !37)
!36 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!37 = !{!38}
!38 = !DISubrange(count: 8)
!39 = !DILocalVariable(name: "h", scope: !28, file: !3, line: 16, type: !34)
!40 = !DILocalVariable(name: "i", scope: !28, file: !3, line: 19, type: !6)
!41 = !DILocalVariable(name: "j", scope: !28, file: !3, line: 20, type: !6)
!42 = !DILocalVariable(name: "k", scope: !43, file: !3, line: 21, type: !6)
!43 = distinct !DILexicalBlock(scope: !28, file: !3, line: 21, column: 3)
!44 = !DILocalVariable(name: "p", scope: !45, file: !3, line: 24, type: !6)
!45 = distinct !DILexicalBlock(scope: !46, file: !3, line: 24, column: 5)
!46 = distinct !DILexicalBlock(scope: !47, file: !3, line: 21, column: 31)
!47 = distinct !DILexicalBlock(scope: !43, file: !3, line: 21, column: 3)
!48 = distinct !DIAssignID()
!49 = !DILocation(line: 0, scope: !28)
!50 = distinct !DIAssignID()
!51 = distinct !DIAssignID()
!52 = distinct !DIAssignID()
!53 = distinct !DIAssignID()
!54 = distinct !DIAssignID()
!55 = !DILocation(line: 0, scope: !43)
!56 = distinct !DIAssignID()
!57 = !DILocation(line: 0, scope: !45)
!58 = distinct !DIAssignID()
!59 = !DILocation(line: 15, column: 3, scope: !28)
!60 = !DILocation(line: 15, column: 9, scope: !28, atomGroup: 1, atomRank: 1)
!61 = !{!17, !17, i64 0}
!62 = distinct !DIAssignID()
!63 = !DILocation(line: 16, column: 3, scope: !28)
!64 = !DILocation(line: 16, column: 13, scope: !28, atomGroup: 2, atomRank: 2)
!65 = !DILocation(line: 16, column: 9, scope: !28, atomGroup: 2, atomRank: 1)
!66 = distinct !DIAssignID()
!67 = !DILocation(line: 17, column: 5, scope: !28)
!68 = !DILocation(line: 17, column: 7, scope: !28)
!69 = !DILocation(line: 17, column: 12, scope: !28)
!70 = !DILocation(line: 17, column: 12, scope: !28, atomGroup: 3, atomRank: 2)
!71 = !DILocation(line: 17, column: 12, scope: !28, atomGroup: 3, atomRank: 1)
!72 = distinct !DIAssignID()
!73 = !DILocation(line: 18, column: 5, scope: !28)
!74 = !DILocation(line: 18, column: 7, scope: !28)
!75 = !DILocation(line: 18, column: 12, scope: !28)
!76 = !DILocation(line: 18, column: 12, scope: !28, atomGroup: 4, atomRank: 2)
!77 = !DILocation(line: 18, column: 12, scope: !28, atomGroup: 4, atomRank: 1)
!78 = distinct !DIAssignID()
!79 = !DILocation(line: 19, column: 3, scope: !28)
!80 = !DILocation(line: 19, column: 11, scope: !28, atomGroup: 5, atomRank: 2)
!81 = !DILocation(line: 19, column: 7, scope: !28, atomGroup: 5, atomRank: 1)
!82 = distinct !DIAssignID()
!83 = !DILocation(line: 20, column: 3, scope: !28)
!84 = !DILocation(line: 20, column: 11, scope: !28, atomGroup: 6, atomRank: 2)
!85 = !DILocation(line: 20, column: 7, scope: !28, atomGroup: 6, atomRank: 1)
!86 = distinct !DIAssignID()
!87 = !DILocation(line: 21, column: 8, scope: !43)
!88 = !DILocation(line: 21, column: 12, scope: !43, atomGroup: 7, atomRank: 1)
!89 = distinct !DIAssignID()
!90 = !DILocation(line: 21, column: 19, scope: !47)
!91 = !DILocation(line: 21, column: 23, scope: !47)
!92 = !DILocation(line: 21, column: 21, scope: !47, atomGroup: 8, atomRank: 1)
!93 = !DILocation(line: 21, column: 3, scope: !43, atomGroup: 9, atomRank: 1)
!94 = !DILocation(line: 21, column: 3, scope: !47)
!95 = !DILocation(line: 22, column: 10, scope: !46)
!96 = !DILocation(line: 22, column: 7, scope: !46)
!97 = !DILocation(line: 22, column: 7, scope: !46, atomGroup: 10, atomRank: 2)
!98 = !DILocation(line: 22, column: 7, scope: !46, atomGroup: 10, atomRank: 1)
!99 = distinct !DIAssignID()
!100 = !DILocation(line: 23, column: 13, scope: !46)
!101 = !DILocation(line: 23, column: 10, scope: !46)
!102 = !DILocation(line: 23, column: 10, scope: !46, atomGroup: 11, atomRank: 2)
!103 = !DILocation(line: 23, column: 10, scope: !46, atomGroup: 11, atomRank: 1)
!104 = distinct !DIAssignID()
!105 = !DILocation(line: 24, column: 10, scope: !45)
!106 = !DILocation(line: 24, column: 14, scope: !45, atomGroup: 12, atomRank: 1)
!107 = distinct !DIAssignID()
!108 = !DILocation(line: 24, column: 21, scope: !109)
!109 = distinct !DILexicalBlock(scope: !45, file: !3, line: 24, column: 5)
!110 = !DILocation(line: 24, column: 25, scope: !109)
!111 = !DILocation(line: 24, column: 23, scope: !109, atomGroup: 13, atomRank: 1)
!112 = !DILocation(line: 24, column: 5, scope: !45, atomGroup: 14, atomRank: 1)
!113 = !DILocation(line: 24, column: 5, scope: !109)
!114 = !DILocation(line: 25, column: 12, scope: !109)
!115 = !DILocation(line: 25, column: 14, scope: !109)
!116 = !DILocation(line: 25, column: 7, scope: !109)
!117 = !DILocation(line: 25, column: 7, scope: !109, atomGroup: 16, atomRank: 1)
!118 = !DILocation(line: 24, column: 31, scope: !109)
!119 = !DILocation(line: 24, column: 31, scope: !109, atomGroup: 15, atomRank: 2)
!120 = !DILocation(line: 24, column: 31, scope: !109, atomGroup: 15, atomRank: 1)
!121 = distinct !DIAssignID()
!122 = distinct !{!122, !123, !124, !125}
!123 = !DILocation(line: 24, column: 5, scope: !45)
!124 = !DILocation(line: 25, column: 18, scope: !45)
!125 = !{!"llvm.loop.mustprogress"}
!126 = !DILocation(line: 26, column: 3, scope: !46, atomGroup: 18, atomRank: 1)
!127 = !DILocation(line: 21, column: 27, scope: !47)
!128 = !DILocation(line: 21, column: 27, scope: !47, atomGroup: 17, atomRank: 2)
!129 = !DILocation(line: 21, column: 27, scope: !47, atomGroup: 17, atomRank: 1)
!130 = distinct !DIAssignID()
!131 = distinct !{!131, !132, !133, !125}
!132 = !DILocation(line: 21, column: 3, scope: !43)
!133 = !DILocation(line: 26, column: 3, scope: !43)
!134 = !DILocation(line: 27, column: 9, scope: !28)
!135 = !DILocation(line: 27, column: 3, scope: !28)
!136 = !DILocation(line: 28, column: 10, scope: !28)
!137 = !DILocation(line: 28, column: 10, scope: !28, atomGroup: 20, atomRank: 3)
!138 = !DILocation(line: 28, column: 10, scope: !28, atomGroup: 20, atomRank: 2)
!139 = !DILocation(line: 29, column: 1, scope: !28)
!140 = !DILocation(line: 28, column: 3, scope: !28, atomGroup: 20, atomRank: 1)
!141 = distinct !DISubprogram(name: "f1", scope: !3, file: !3, line: 9, type: !20, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !142, keyInstructions: true)
!142 = !{!143}
!143 = !DILocalVariable(name: "e", scope: !144, file: !3, line: 10, type: !6)
!144 = distinct !DILexicalBlock(scope: !141, file: !3, line: 10, column: 3)
!145 = distinct !DIAssignID()
!146 = !DILocation(line: 0, scope: !144)
!147 = !DILocation(line: 10, column: 8, scope: !144)
!148 = !DILocation(line: 10, column: 12, scope: !144, atomGroup: 1, atomRank: 1)
!149 = distinct !DIAssignID()
!150 = !DILocation(line: 10, column: 19, scope: !151)
!151 = distinct !DILexicalBlock(scope: !144, file: !3, line: 10, column: 3)
!152 = !DILocation(line: 10, column: 21, scope: !151, atomGroup: 2, atomRank: 1)
!153 = !DILocation(line: 10, column: 3, scope: !144, atomGroup: 3, atomRank: 1)
!154 = !DILocation(line: 10, column: 3, scope: !151)
!155 = !DILocation(line: 11, column: 11, scope: !151)
!156 = !DILocation(line: 11, column: 5, scope: !151)
!157 = !DILocation(line: 11, column: 5, scope: !151, atomGroup: 5, atomRank: 1)
!158 = !DILocation(line: 10, column: 28, scope: !151)
!159 = !DILocation(line: 10, column: 28, scope: !151, atomGroup: 4, atomRank: 2)
!160 = !DILocation(line: 10, column: 28, scope: !151, atomGroup: 4, atomRank: 1)
!161 = distinct !DIAssignID()
!162 = distinct !{!162, !163, !164, !125}
!163 = !DILocation(line: 10, column: 3, scope: !144)
!164 = !DILocation(line: 11, column: 15, scope: !144)
!165 = !DILocation(line: 12, column: 3, scope: !141, atomGroup: 6, atomRank: 1)
!166 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 2, type: !167, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!167 = !DISubroutineType(types: !168)
!168 = !{null, !6}
!169 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 2, type: !170, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!170 = !DISubroutineType(types: !171)
!171 = !{null, !172}
!172 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!173 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 30, type: !20, scopeLine: 30, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!174 = !DILocation(line: 30, column: 18, scope: !173)
!175 = !DILocation(line: 30, column: 26, scope: !173, atomGroup: 1, atomRank: 1)
