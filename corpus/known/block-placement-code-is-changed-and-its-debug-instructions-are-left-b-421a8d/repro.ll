; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 -14, align 4, !dbg !0

; Function Attrs: noinline nounwind uwtable
define dso_local i32 @f0(i32 noundef %0) #0 !dbg !20 {
  %2 = alloca i32, align 4, !DIAssignID !37
    #dbg_assign(i1 poison, !24, !DIExpression(), !37, ptr %2, !DIExpression(), !38)
  %3 = alloca i32, align 4, !DIAssignID !39
    #dbg_assign(i1 poison, !25, !DIExpression(), !39, ptr %3, !DIExpression(), !40)
  %4 = alloca i32, align 4, !DIAssignID !41
    #dbg_assign(i1 poison, !29, !DIExpression(), !41, ptr %4, !DIExpression(), !40)
  %5 = alloca i32, align 4, !DIAssignID !42
    #dbg_assign(i1 poison, !30, !DIExpression(), !42, ptr %5, !DIExpression(), !40)
  %6 = alloca i32, align 4, !DIAssignID !43
    #dbg_assign(i1 poison, !31, !DIExpression(), !43, ptr %6, !DIExpression(), !40)
  %7 = alloca i32, align 4, !DIAssignID !44
    #dbg_assign(i1 poison, !32, !DIExpression(), !44, ptr %7, !DIExpression(), !40)
  %8 = alloca i32, align 4, !DIAssignID !45
    #dbg_assign(i1 poison, !33, !DIExpression(), !45, ptr %8, !DIExpression(), !40)
  %9 = alloca i32, align 4, !DIAssignID !46
    #dbg_assign(i1 poison, !34, !DIExpression(), !46, ptr %9, !DIExpression(), !40)
  %10 = alloca i32, align 4, !DIAssignID !47
    #dbg_assign(i1 poison, !35, !DIExpression(), !47, ptr %10, !DIExpression(), !48)
  store i32 %0, ptr %2, align 4, !tbaa !16, !DIAssignID !49
    #dbg_assign(i32 %0, !24, !DIExpression(), !49, ptr %2, !DIExpression(), !38)
  br label %11, !dbg !50

11:                                               ; preds = %50, %1
  %12 = load volatile i32, ptr @in0, align 4, !dbg !51, !tbaa !16
  %13 = icmp ne i32 %12, 0, !dbg !52
  br i1 %13, label %14, label %53, !dbg !53

14:                                               ; preds = %11
  call void @llvm.lifetime.start.p0(ptr %3) #4, !dbg !54
  store i32 -14, ptr %3, align 4, !dbg !55, !tbaa !16, !DIAssignID !56
    #dbg_assign(i32 -14, !25, !DIExpression(), !56, ptr %3, !DIExpression(), !40)
  call void @llvm.lifetime.start.p0(ptr %4) #4, !dbg !57
  store i32 -13, ptr %4, align 4, !dbg !58, !tbaa !16, !DIAssignID !59
    #dbg_assign(i32 -13, !29, !DIExpression(), !59, ptr %4, !DIExpression(), !40)
  call void @llvm.lifetime.start.p0(ptr %5) #4, !dbg !60
  %15 = load volatile i32, ptr @in0, align 4, !dbg !61, !tbaa !16
  store i32 %15, ptr %5, align 4, !dbg !62, !tbaa !16, !DIAssignID !63
    #dbg_assign(i32 %15, !30, !DIExpression(), !63, ptr %5, !DIExpression(), !40)
  call void @llvm.lifetime.start.p0(ptr %6) #4, !dbg !64
  store i32 -14, ptr %6, align 4, !dbg !65, !tbaa !16, !DIAssignID !66
    #dbg_assign(i32 -14, !31, !DIExpression(), !66, ptr %6, !DIExpression(), !40)
  call void @llvm.lifetime.start.p0(ptr %7) #4, !dbg !67
  store i32 -10, ptr %7, align 4, !dbg !68, !tbaa !16, !DIAssignID !69
    #dbg_assign(i32 -10, !32, !DIExpression(), !69, ptr %7, !DIExpression(), !40)
  call void @llvm.lifetime.start.p0(ptr %8) #4, !dbg !70
  %16 = load volatile i32, ptr @in0, align 4, !dbg !71, !tbaa !16
  store i32 %16, ptr %8, align 4, !dbg !72, !tbaa !16, !DIAssignID !73
    #dbg_assign(i32 %16, !33, !DIExpression(), !73, ptr %8, !DIExpression(), !40)
  call void @llvm.lifetime.start.p0(ptr %9) #4, !dbg !74
  %17 = load volatile i32, ptr @in0, align 4, !dbg !75, !tbaa !16
  %18 = add nsw i32 %17, 7, !dbg !76
  store i32 %18, ptr %9, align 4, !dbg !77, !tbaa !16, !DIAssignID !78
    #dbg_assign(i32 %18, !34, !DIExpression(), !78, ptr %9, !DIExpression(), !40)
  call void @llvm.lifetime.start.p0(ptr %10) #4, !dbg !79
  store i32 0, ptr %10, align 4, !dbg !80, !tbaa !16, !DIAssignID !81
    #dbg_assign(i32 0, !35, !DIExpression(), !81, ptr %10, !DIExpression(), !48)
  br label %19, !dbg !79

19:                                               ; preds = %44, %14
  %20 = load i32, ptr %10, align 4, !dbg !82, !tbaa !16
  %21 = icmp slt i32 %20, 2, !dbg !84
  br i1 %21, label %23, label %22, !dbg !85

22:                                               ; preds = %19
  call void @llvm.lifetime.end.p0(ptr %10) #4, !dbg !86
  br label %47

23:                                               ; preds = %19
  call void @stop(), !dbg !87
  %24 = load volatile i32, ptr @in0, align 4, !dbg !89, !tbaa !16
  %25 = icmp ne i32 %24, 0, !dbg !91
  br i1 %25, label %26, label %43, !dbg !92

26:                                               ; preds = %23
  %27 = load i32, ptr %9, align 4, !dbg !93, !tbaa !16
  %28 = load i32, ptr %3, align 4, !dbg !95, !tbaa !16
  %29 = add nsw i32 %28, %27, !dbg !96
  store i32 %29, ptr %3, align 4, !dbg !97, !tbaa !16, !DIAssignID !98
    #dbg_assign(i32 %29, !25, !DIExpression(), !98, ptr %3, !DIExpression(), !40)
  %30 = load i32, ptr %3, align 4, !dbg !99, !tbaa !16
  %31 = load i32, ptr %4, align 4, !dbg !100, !tbaa !16
  %32 = xor i32 %31, %30, !dbg !101
  store i32 %32, ptr %4, align 4, !dbg !102, !tbaa !16, !DIAssignID !103
    #dbg_assign(i32 %32, !29, !DIExpression(), !103, ptr %4, !DIExpression(), !40)
  %33 = load i32, ptr %4, align 4, !dbg !104, !tbaa !16
  %34 = load i32, ptr %5, align 4, !dbg !105, !tbaa !16
  %35 = xor i32 %34, %33, !dbg !106
  store i32 %35, ptr %5, align 4, !dbg !107, !tbaa !16, !DIAssignID !108
    #dbg_assign(i32 %35, !30, !DIExpression(), !108, ptr %5, !DIExpression(), !40)
  %36 = load i32, ptr %5, align 4, !dbg !109, !tbaa !16
  %37 = load i32, ptr %6, align 4, !dbg !110, !tbaa !16
  %38 = xor i32 %37, %36, !dbg !111
  store i32 %38, ptr %6, align 4, !dbg !112, !tbaa !16, !DIAssignID !113
    #dbg_assign(i32 %38, !31, !DIExpression(), !113, ptr %6, !DIExpression(), !40)
  %39 = load i32, ptr %6, align 4, !dbg !114, !tbaa !16
  %40 = load i32, ptr %7, align 4, !dbg !115, !tbaa !16
  %41 = xor i32 %40, %39, !dbg !116
  store i32 %41, ptr %7, align 4, !dbg !117, !tbaa !16, !DIAssignID !118
    #dbg_assign(i32 %41, !32, !DIExpression(), !118, ptr %7, !DIExpression(), !40)
  %42 = load i32, ptr %8, align 4, !dbg !119, !tbaa !16
  store i32 %42, ptr %9, align 4, !dbg !120, !tbaa !16, !DIAssignID !121
    #dbg_assign(i32 %42, !34, !DIExpression(), !121, ptr %9, !DIExpression(), !40)
  br label %43, !dbg !122

43:                                               ; preds = %26, %23
  br label %44, !dbg !123

44:                                               ; preds = %43
  %45 = load i32, ptr %10, align 4, !dbg !124, !tbaa !16
  %46 = add nsw i32 %45, 1, !dbg !125
  store i32 %46, ptr %10, align 4, !dbg !126, !tbaa !16, !DIAssignID !127
    #dbg_assign(i32 %46, !35, !DIExpression(), !127, ptr %10, !DIExpression(), !48)
  br label %19, !dbg !86, !llvm.loop !128

47:                                               ; preds = %22
  %48 = load i32, ptr %7, align 4, !dbg !132, !tbaa !16
  call void @sink(i32 noundef %48), !dbg !133
  %49 = load i32, ptr %3, align 4, !dbg !134, !tbaa !16
  store i32 %49, ptr %2, align 4, !dbg !135, !tbaa !16, !DIAssignID !136
    #dbg_assign(i32 %49, !24, !DIExpression(), !136, ptr %2, !DIExpression(), !38)
  call void @llvm.lifetime.end.p0(ptr %9) #4, !dbg !137
  call void @llvm.lifetime.end.p0(ptr %8) #4, !dbg !137
  call void @llvm.lifetime.end.p0(ptr %7) #4, !dbg !137
  call void @llvm.lifetime.end.p0(ptr %6) #4, !dbg !137
  call void @llvm.lifetime.end.p0(ptr %5) #4, !dbg !137
  call void @llvm.lifetime.end.p0(ptr %4) #4, !dbg !137
  call void @llvm.lifetime.end.p0(ptr %3) #4, !dbg !137
  br label %50, !dbg !138

50:                                               ; preds = %47
  %51 = load volatile i32, ptr @in0, align 4, !dbg !139, !tbaa !16
  %52 = add nsw i32 %51, 1, !dbg !140
  store volatile i32 %52, ptr @in0, align 4, !dbg !141, !tbaa !16
  br label %11, !dbg !142, !llvm.loop !143

53:                                               ; preds = %11
  %54 = load i32, ptr %2, align 4, !dbg !146, !tbaa !16
  ret i32 %54, !dbg !147
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !148 void @stop() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare !dbg !151 void @sink(i32 noundef) #2

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #3 !dbg !154 {
  %1 = call i32 @f0(i32 noundef 86), !dbg !157
  ret i32 0, !dbg !158
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13, !14}
!llvm.ident = !{!15}
!llvm.errno.tbaa = !{!16}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "811f9725489c1e84489f80be93c3f3d5")
!4 = !{!0}
!5 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{i32 7, !"Dwarf Version", i32 5}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = !{i32 1, !"wchar_size", i32 4}
!10 = !{i32 8, !"PIC Level", i32 2}
!11 = !{i32 7, !"PIE Level", i32 2}
!12 = !{i32 7, !"uwtable", i32 2}
!13 = !{i32 7, !"frame-pointer", i32 2}
!14 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!15 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!16 = !{!17, !17, i64 0}
!17 = !{!"int", !18, i64 0}
!18 = !{!"omnipotent char", !19, i64 0}
!19 = !{!"Simple C/C++ TBAA"}
!20 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !21, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !23, keyInstructions: true)
!21 = !DISubroutineType(types: !22)
!22 = !{!6, !6}
!23 = !{!24, !25, !29, !30, !31, !32, !33, !34, !35}
!24 = !DILocalVariable(name: "d", arg: 1, scope: !20, file: !3, line: 3, type: !6)
!25 = !DILocalVariable(name: "i", scope: !26, file: !3, line: 5, type: !6)
!26 = distinct !DILexicalBlock(scope: !27, file: !3, line: 4, column: 25)
!27 = distinct !DILexicalBlock(scope: !28, file: !3, line: 4, column: 3)
!28 = distinct !DILexicalBlock(scope: !20, file: !3, line: 4, column: 3)
!29 = !DILocalVariable(name: "j", scope: !26, file: !3, line: 6, type: !6)
!30 = !DILocalVariable(name: "k", scope: !26, file: !3, line: 7, type: !6)
!31 = !DILocalVariable(name: "m", scope: !26, file: !3, line: 8, type: !6)
!32 = !DILocalVariable(name: "n", scope: !26, file: !3, line: 9, type: !6)
!33 = !DILocalVariable(name: "q", scope: !26, file: !3, line: 10, type: !6)
!34 = !DILocalVariable(name: "r", scope: !26, file: !3, line: 11, type: !6)
!35 = !DILocalVariable(name: "t", scope: !36, file: !3, line: 12, type: !6)
!36 = distinct !DILexicalBlock(scope: !26, file: !3, line: 12, column: 5)
!37 = distinct !DIAssignID()
!38 = !DILocation(line: 0, scope: !20)
!39 = distinct !DIAssignID()
!40 = !DILocation(line: 0, scope: !26)
!41 = distinct !DIAssignID()
!42 = distinct !DIAssignID()
!43 = distinct !DIAssignID()
!44 = distinct !DIAssignID()
!45 = distinct !DIAssignID()
!46 = distinct !DIAssignID()
!47 = distinct !DIAssignID()
!48 = !DILocation(line: 0, scope: !36)
!49 = distinct !DIAssignID()
!50 = !DILocation(line: 4, column: 3, scope: !20)
!51 = !DILocation(line: 4, column: 10, scope: !27)
!52 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 1, atomRank: 1)
!53 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 2, atomRank: 1)
!54 = !DILocation(line: 5, column: 5, scope: !26)
!55 = !DILocation(line: 5, column: 9, scope: !26, atomGroup: 3, atomRank: 1)
!56 = distinct !DIAssignID()
!57 = !DILocation(line: 6, column: 5, scope: !26)
!58 = !DILocation(line: 6, column: 9, scope: !26, atomGroup: 4, atomRank: 1)
!59 = distinct !DIAssignID()
!60 = !DILocation(line: 7, column: 5, scope: !26)
!61 = !DILocation(line: 7, column: 13, scope: !26, atomGroup: 5, atomRank: 2)
!62 = !DILocation(line: 7, column: 9, scope: !26, atomGroup: 5, atomRank: 1)
!63 = distinct !DIAssignID()
!64 = !DILocation(line: 8, column: 5, scope: !26)
!65 = !DILocation(line: 8, column: 9, scope: !26, atomGroup: 6, atomRank: 1)
!66 = distinct !DIAssignID()
!67 = !DILocation(line: 9, column: 5, scope: !26)
!68 = !DILocation(line: 9, column: 9, scope: !26, atomGroup: 7, atomRank: 1)
!69 = distinct !DIAssignID()
!70 = !DILocation(line: 10, column: 5, scope: !26)
!71 = !DILocation(line: 10, column: 13, scope: !26, atomGroup: 8, atomRank: 2)
!72 = !DILocation(line: 10, column: 9, scope: !26, atomGroup: 8, atomRank: 1)
!73 = distinct !DIAssignID()
!74 = !DILocation(line: 11, column: 5, scope: !26)
!75 = !DILocation(line: 11, column: 13, scope: !26)
!76 = !DILocation(line: 11, column: 17, scope: !26, atomGroup: 9, atomRank: 2)
!77 = !DILocation(line: 11, column: 9, scope: !26, atomGroup: 9, atomRank: 1)
!78 = distinct !DIAssignID()
!79 = !DILocation(line: 12, column: 10, scope: !36)
!80 = !DILocation(line: 12, column: 14, scope: !36, atomGroup: 10, atomRank: 1)
!81 = distinct !DIAssignID()
!82 = !DILocation(line: 12, column: 21, scope: !83)
!83 = distinct !DILexicalBlock(scope: !36, file: !3, line: 12, column: 5)
!84 = !DILocation(line: 12, column: 23, scope: !83, atomGroup: 11, atomRank: 1)
!85 = !DILocation(line: 12, column: 5, scope: !36, atomGroup: 12, atomRank: 1)
!86 = !DILocation(line: 12, column: 5, scope: !83)
!87 = !DILocation(line: 13, column: 7, scope: !88)
!88 = distinct !DILexicalBlock(scope: !83, file: !3, line: 12, column: 33)
!89 = !DILocation(line: 14, column: 11, scope: !90)
!90 = distinct !DILexicalBlock(scope: !88, file: !3, line: 14, column: 11)
!91 = !DILocation(line: 14, column: 11, scope: !90, atomGroup: 13, atomRank: 2)
!92 = !DILocation(line: 14, column: 11, scope: !90, atomGroup: 13, atomRank: 1)
!93 = !DILocation(line: 15, column: 14, scope: !94)
!94 = distinct !DILexicalBlock(scope: !90, file: !3, line: 14, column: 16)
!95 = !DILocation(line: 15, column: 11, scope: !94)
!96 = !DILocation(line: 15, column: 11, scope: !94, atomGroup: 14, atomRank: 2)
!97 = !DILocation(line: 15, column: 11, scope: !94, atomGroup: 14, atomRank: 1)
!98 = distinct !DIAssignID()
!99 = !DILocation(line: 16, column: 14, scope: !94)
!100 = !DILocation(line: 16, column: 11, scope: !94)
!101 = !DILocation(line: 16, column: 11, scope: !94, atomGroup: 15, atomRank: 2)
!102 = !DILocation(line: 16, column: 11, scope: !94, atomGroup: 15, atomRank: 1)
!103 = distinct !DIAssignID()
!104 = !DILocation(line: 17, column: 14, scope: !94)
!105 = !DILocation(line: 17, column: 11, scope: !94)
!106 = !DILocation(line: 17, column: 11, scope: !94, atomGroup: 16, atomRank: 2)
!107 = !DILocation(line: 17, column: 11, scope: !94, atomGroup: 16, atomRank: 1)
!108 = distinct !DIAssignID()
!109 = !DILocation(line: 18, column: 14, scope: !94)
!110 = !DILocation(line: 18, column: 11, scope: !94)
!111 = !DILocation(line: 18, column: 11, scope: !94, atomGroup: 17, atomRank: 2)
!112 = !DILocation(line: 18, column: 11, scope: !94, atomGroup: 17, atomRank: 1)
!113 = distinct !DIAssignID()
!114 = !DILocation(line: 19, column: 14, scope: !94)
!115 = !DILocation(line: 19, column: 11, scope: !94)
!116 = !DILocation(line: 19, column: 11, scope: !94, atomGroup: 18, atomRank: 2)
!117 = !DILocation(line: 19, column: 11, scope: !94, atomGroup: 18, atomRank: 1)
!118 = distinct !DIAssignID()
!119 = !DILocation(line: 20, column: 13, scope: !94, atomGroup: 19, atomRank: 2)
!120 = !DILocation(line: 20, column: 11, scope: !94, atomGroup: 19, atomRank: 1)
!121 = distinct !DIAssignID()
!122 = !DILocation(line: 21, column: 7, scope: !94)
!123 = !DILocation(line: 22, column: 5, scope: !88, atomGroup: 21, atomRank: 1)
!124 = !DILocation(line: 12, column: 29, scope: !83)
!125 = !DILocation(line: 12, column: 29, scope: !83, atomGroup: 20, atomRank: 2)
!126 = !DILocation(line: 12, column: 29, scope: !83, atomGroup: 20, atomRank: 1)
!127 = distinct !DIAssignID()
!128 = distinct !{!128, !129, !130, !131}
!129 = !DILocation(line: 12, column: 5, scope: !36)
!130 = !DILocation(line: 22, column: 5, scope: !36)
!131 = !{!"llvm.loop.mustprogress"}
!132 = !DILocation(line: 23, column: 10, scope: !26)
!133 = !DILocation(line: 23, column: 5, scope: !26)
!134 = !DILocation(line: 24, column: 9, scope: !26, atomGroup: 22, atomRank: 2)
!135 = !DILocation(line: 24, column: 7, scope: !26, atomGroup: 22, atomRank: 1)
!136 = distinct !DIAssignID()
!137 = !DILocation(line: 25, column: 3, scope: !27)
!138 = !DILocation(line: 25, column: 3, scope: !26, atomGroup: 24, atomRank: 1)
!139 = !DILocation(line: 4, column: 19, scope: !27)
!140 = !DILocation(line: 4, column: 19, scope: !27, atomGroup: 23, atomRank: 2)
!141 = !DILocation(line: 4, column: 19, scope: !27, atomGroup: 23, atomRank: 1)
!142 = !DILocation(line: 4, column: 3, scope: !27)
!143 = distinct !{!143, !144, !145, !131}
!144 = !DILocation(line: 4, column: 3, scope: !28)
!145 = !DILocation(line: 25, column: 3, scope: !28)
!146 = !DILocation(line: 26, column: 10, scope: !20, atomGroup: 25, atomRank: 2)
!147 = !DILocation(line: 26, column: 3, scope: !20, atomGroup: 25, atomRank: 1)
!148 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !149, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!149 = !DISubroutineType(types: !150)
!150 = !{null}
!151 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !152, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!152 = !DISubroutineType(types: !153)
!153 = !{null, !6}
!154 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 28, type: !155, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!155 = !DISubroutineType(types: !156)
!156 = !{!6}
!157 = !DILocation(line: 28, column: 18, scope: !154)
!158 = !DILocation(line: 28, column: 26, scope: !154, atomGroup: 1, atomRank: 1)
