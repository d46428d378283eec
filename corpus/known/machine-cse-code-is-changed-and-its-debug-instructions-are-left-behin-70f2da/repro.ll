; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv7-unknown-linux-gnueabihf"

@g0 = dso_local global [8 x i32] [i32 11, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0], align 4, !dbg !0
@g1 = dso_local global [8 x i32] [i32 3, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0], align 4, !dbg !5
@in2 = dso_local global i32 6, align 4, !dbg !11
@in4 = dso_local global i32 3, align 4, !dbg !14
@g3 = dso_local global [8 x i32] zeroinitializer, align 4, !dbg !16

; Function Attrs: noinline nounwind
define dso_local i32 @f0() #0 !dbg !30 {
  call void @stop(), !dbg !33
  ret i32 0, !dbg !34
}

declare !dbg !35 void @stop() #1

; Function Attrs: noinline nounwind
define dso_local i32 @f1() #0 !dbg !38 {
  %1 = alloca ptr, align 4, !DIAssignID !45
    #dbg_assign(i1 poison, !40, !DIExpression(), !45, ptr %1, !DIExpression(), !46)
  %2 = alloca ptr, align 4, !DIAssignID !47
    #dbg_assign(i1 poison, !42, !DIExpression(), !47, ptr %2, !DIExpression(), !46)
  %3 = alloca i32, align 4, !DIAssignID !48
    #dbg_assign(i1 poison, !43, !DIExpression(), !48, ptr %3, !DIExpression(), !46)
  %4 = alloca i32, align 4, !DIAssignID !49
    #dbg_assign(i1 poison, !44, !DIExpression(), !49, ptr %4, !DIExpression(), !46)
  call void @llvm.lifetime.start.p0(ptr %1) #5, !dbg !50
  store ptr @g0, ptr %1, align 4, !dbg !51, !tbaa !52, !DIAssignID !55
    #dbg_assign(ptr @g0, !40, !DIExpression(), !55, ptr %1, !DIExpression(), !46)
  %5 = load ptr, ptr %1, align 4, !dbg !56, !tbaa !52
  %6 = load i32, ptr %5, align 4, !dbg !57, !tbaa !26
  call void @sink(i32 noundef %6), !dbg !58
  call void @llvm.lifetime.start.p0(ptr %2) #5, !dbg !59
  store ptr @g1, ptr %2, align 4, !dbg !60, !tbaa !52, !DIAssignID !61
    #dbg_assign(ptr @g1, !42, !DIExpression(), !61, ptr %2, !DIExpression(), !46)
  call void @llvm.lifetime.start.p0(ptr %3) #5, !dbg !62
  %7 = load volatile i32, ptr @in2, align 4, !dbg !63, !tbaa !26
  store i32 %7, ptr %3, align 4, !dbg !64, !tbaa !26, !DIAssignID !65
    #dbg_assign(i32 %7, !43, !DIExpression(), !65, ptr %3, !DIExpression(), !46)
  call void @llvm.lifetime.start.p0(ptr %4) #5, !dbg !66
  store i32 0, ptr %4, align 4, !dbg !67, !tbaa !26, !DIAssignID !68
    #dbg_assign(i32 0, !44, !DIExpression(), !68, ptr %4, !DIExpression(), !46)
  br label %8, !dbg !69

8:                                                ; preds = %15, %0
  %9 = load i32, ptr %4, align 4, !dbg !70, !tbaa !26
  %10 = load i32, ptr %3, align 4, !dbg !73, !tbaa !26
  %11 = icmp slt i32 %9, %10, !dbg !74
  br i1 %11, label %12, label %18, !dbg !75

12:                                               ; preds = %8
  %13 = load ptr, ptr %2, align 4, !dbg !76, !tbaa !52
  %14 = load i32, ptr %13, align 4, !dbg !77, !tbaa !26
  call void @sink(i32 noundef %14), !dbg !78
  br label %15, !dbg !79

15:                                               ; preds = %12
  %16 = load i32, ptr %4, align 4, !dbg !80, !tbaa !26
  %17 = add nsw i32 %16, 1, !dbg !81
  store i32 %17, ptr %4, align 4, !dbg !82, !tbaa !26, !DIAssignID !83
    #dbg_assign(i32 %17, !44, !DIExpression(), !83, ptr %4, !DIExpression(), !46)
  br label %8, !dbg !84, !llvm.loop !85

18:                                               ; preds = %8
  %19 = call i32 @f0(), !dbg !89
  call void @sink(i32 noundef %19), !dbg !90
  %20 = load i32, ptr %4, align 4, !dbg !91, !tbaa !26
  call void @sink(i32 noundef %20), !dbg !92
  %21 = load ptr, ptr %1, align 4, !dbg !93, !tbaa !52
  %22 = load i32, ptr %21, align 4, !dbg !94, !tbaa !26
  call void @llvm.lifetime.end.p0(ptr %4) #5, !dbg !95
  call void @llvm.lifetime.end.p0(ptr %3) #5, !dbg !95
  call void @llvm.lifetime.end.p0(ptr %2) #5, !dbg !95
  call void @llvm.lifetime.end.p0(ptr %1) #5, !dbg !95
  ret i32 %22, !dbg !96
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare !dbg !97 void @sink(i32 noundef) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

; Function Attrs: noinline nounwind
define dso_local i32 @f2(i32 noundef %0) #0 !dbg !100 {
  %2 = alloca i32, align 4, !DIAssignID !110
    #dbg_assign(i1 poison, !104, !DIExpression(), !110, ptr %2, !DIExpression(), !111)
  %3 = alloca ptr, align 4, !DIAssignID !112
    #dbg_assign(i1 poison, !105, !DIExpression(), !112, ptr %3, !DIExpression(), !111)
  %4 = alloca [4 x i32], align 4, !DIAssignID !113
    #dbg_assign(i1 poison, !106, !DIExpression(), !113, ptr %4, !DIExpression(), !111)
  store i32 %0, ptr %2, align 4, !tbaa !26, !DIAssignID !114
    #dbg_assign(i32 %0, !104, !DIExpression(), !114, ptr %2, !DIExpression(), !111)
  call void @llvm.lifetime.start.p0(ptr %3) #5, !dbg !115
  store ptr @g3, ptr %3, align 4, !dbg !116, !tbaa !52, !DIAssignID !117
    #dbg_assign(ptr @g3, !105, !DIExpression(), !117, ptr %3, !DIExpression(), !111)
  call void @llvm.lifetime.start.p0(ptr %4) #5, !dbg !118
  call void @llvm.memset.p0.i32(ptr align 4 %4, i8 0, i32 16, i1 false), !dbg !119, !DIAssignID !120
    #dbg_assign(i8 0, !106, !DIExpression(), !120, ptr %4, !DIExpression(), !111)
  call void @stop(), !dbg !121
  %5 = getelementptr inbounds [4 x i32], ptr %4, i32 0, i32 1, !dbg !122
  call void @llvm.memset.p0.i32(ptr align 4 %5, i8 0, i32 12, i1 false), !dbg !123, !DIAssignID !124
    #dbg_assign(i8 0, !106, !DIExpression(DW_OP_LLVM_fragment, 32, 96), !124, ptr %5, !DIExpression(), !111)
  %6 = load ptr, ptr %3, align 4, !dbg !125, !tbaa !52
  %7 = load i32, ptr %6, align 4, !dbg !126, !tbaa !26
  call void @sink(i32 noundef %7), !dbg !127
  %8 = load volatile i32, ptr @in4, align 4, !dbg !128, !tbaa !26
  %9 = icmp ne i32 %8, 0, !dbg !129
  br i1 %9, label %10, label %15, !dbg !130

10:                                               ; preds = %1
  %11 = load i32, ptr %2, align 4, !dbg !131, !tbaa !26
  %12 = and i32 %11, 3, !dbg !132
  %13 = getelementptr inbounds [4 x i32], ptr %4, i32 0, i32 %12, !dbg !133
  %14 = load i32, ptr %13, align 4, !dbg !133, !tbaa !26
  br label %16, !dbg !128

15:                                               ; preds = %1
  br label %16, !dbg !128

16:                                               ; preds = %15, %10
  %17 = phi i32 [ %14, %10 ], [ -61, %15 ], !dbg !134
  %18 = load volatile i32, ptr @in4, align 4, !dbg !135, !tbaa !26
  %19 = getelementptr inbounds [4 x i32], ptr %4, i32 0, i32 %18, !dbg !136
  store i32 %17, ptr %19, align 4, !dbg !137, !tbaa !26
  %20 = getelementptr inbounds [4 x i32], ptr %4, i32 0, i32 1, !dbg !138
  %21 = load i32, ptr %20, align 4, !dbg !139, !tbaa !26
  call void @llvm.lifetime.end.p0(ptr %4) #5, !dbg !140
  call void @llvm.lifetime.end.p0(ptr %3) #5, !dbg !140
  ret i32 %21, !dbg !141
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i32(ptr writeonly captures(none), i8, i32, i1 immarg) #3

; Function Attrs: nounwind
define dso_local i32 @main() #4 !dbg !142 {
  %1 = call i32 @f1(), !dbg !143
  %2 = call i32 @f2(i32 noundef 5), !dbg !144
  ret i32 0, !dbg !145
}

attributes #0 = { noinline nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #5 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!18, !19, !20, !21, !22, !23, !24}
!llvm.ident = !{!25}
!llvm.errno.tbaa = !{!26}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "g0", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "fbf623f0110d2a66f7147293c59d0041")
!4 = !{!0, !5, !11, !14, !16}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "g1", scope: !2, file: !3, line: 3, type: !7, isLocal: false, isDefinition: true)
!7 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 256, elements: !9)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !{!10}
!10 = !DISubrange(count: 8)
!11 = !DIGlobalVariableExpression(var: !12, expr: !DIExpression())
!12 = distinct !DIGlobalVariable(name: "in2", scope: !2, file: !3, line: 4, type: !13, isLocal: false, isDefinition: true)
!13 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !8)
!14 = !DIGlobalVariableExpression(var: !15, expr: !DIExpression())
!15 = distinct !DIGlobalVariable(name: "in4", scope: !2, file: !3, line: 4, type: !13, isLocal: false, isDefinition: true)
!16 = !DIGlobalVariableExpression(var: !17, expr: !DIExpression())
!17 = distinct !DIGlobalVariable(name: "g3", scope: !2, file: !3, line: 5, type: !7, isLocal: false, isDefinition: true)
!18 = !{i32 7, !"Dwarf Version", i32 5}
!19 = !{i32 2, !"Debug Info Version", i32 3}
!20 = !{i32 1, !"wchar_size", i32 4}
!21 = !{i32 1, !"min_enum_size", i32 4}
!22 = !{i32 8, !"PIC Level", i32 2}
!23 = !{i32 7, !"PIE Level", i32 2}
!24 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!25 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!26 = !{!27, !27, i64 0}
!27 = !{!"int", !28, i64 0}
!28 = !{!"omnipotent char", !29, i64 0}
!29 = !{!"Simple C/C++ TBAA"}
!30 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 6, type: !31, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!31 = !DISubroutineType(types: !32)
!32 = !{!8}
!33 = !DILocation(line: 7, column: 3, scope: !30)
!34 = !DILocation(line: 8, column: 3, scope: !30, atomGroup: 1, atomRank: 1)
!35 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !36, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!36 = !DISubroutineType(types: !37)
!37 = !{null}
!38 = distinct !DISubprogram(name: "f1", scope: !3, file: !3, line: 10, type: !31, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !39, keyInstructions: true)
!39 = !{!40, !42, !43, !44}
!40 = !DILocalVariable(name: "b", scope: !38, file: !3, line: 11, type: !41)
!41 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !8, size: 32)
!42 = !DILocalVariable(name: "d", scope: !38, file: !3, line: 13, type: !41)
!43 = !DILocalVariable(name: "e", scope: !38, file: !3, line: 14, type: !8)
!44 = !DILocalVariable(name: "h", scope: !38, file: !3, line: 15, type: !8)
!45 = distinct !DIAssignID()
!46 = !DILocation(line: 0, scope: !38)
!47 = distinct !DIAssignID()
!48 = distinct !DIAssignID()
!49 = distinct !DIAssignID()
!50 = !DILocation(line: 11, column: 3, scope: !38)
!51 = !DILocation(line: 11, column: 8, scope: !38, atomGroup: 1, atomRank: 1)
!52 = !{!53, !53, i64 0}
!53 = !{!"p1 int", !54, i64 0}
!54 = !{!"any pointer", !28, i64 0}
!55 = distinct !DIAssignID()
!56 = !DILocation(line: 12, column: 9, scope: !38)
!57 = !DILocation(line: 12, column: 8, scope: !38)
!58 = !DILocation(line: 12, column: 3, scope: !38)
!59 = !DILocation(line: 13, column: 3, scope: !38)
!60 = !DILocation(line: 13, column: 8, scope: !38, atomGroup: 2, atomRank: 1)
!61 = distinct !DIAssignID()
!62 = !DILocation(line: 14, column: 3, scope: !38)
!63 = !DILocation(line: 14, column: 11, scope: !38, atomGroup: 3, atomRank: 2)
!64 = !DILocation(line: 14, column: 7, scope: !38, atomGroup: 3, atomRank: 1)
!65 = distinct !DIAssignID()
!66 = !DILocation(line: 15, column: 3, scope: !38)
!67 = !DILocation(line: 15, column: 7, scope: !38, atomGroup: 4, atomRank: 1)
!68 = distinct !DIAssignID()
!69 = !DILocation(line: 16, column: 3, scope: !38)
!70 = !DILocation(line: 16, column: 10, scope: !71)
!71 = distinct !DILexicalBlock(scope: !72, file: !3, line: 16, column: 3)
!72 = distinct !DILexicalBlock(scope: !38, file: !3, line: 16, column: 3)
!73 = !DILocation(line: 16, column: 14, scope: !71)
!74 = !DILocation(line: 16, column: 12, scope: !71, atomGroup: 5, atomRank: 1)
!75 = !DILocation(line: 16, column: 3, scope: !72, atomGroup: 6, atomRank: 1)
!76 = !DILocation(line: 17, column: 11, scope: !71)
!77 = !DILocation(line: 17, column: 10, scope: !71)
!78 = !DILocation(line: 17, column: 5, scope: !71)
!79 = !DILocation(line: 17, column: 5, scope: !71, atomGroup: 8, atomRank: 1)
!80 = !DILocation(line: 16, column: 18, scope: !71)
!81 = !DILocation(line: 16, column: 18, scope: !71, atomGroup: 7, atomRank: 2)
!82 = !DILocation(line: 16, column: 18, scope: !71, atomGroup: 7, atomRank: 1)
!83 = distinct !DIAssignID()
!84 = !DILocation(line: 16, column: 3, scope: !71)
!85 = distinct !{!85, !86, !87, !88}
!86 = !DILocation(line: 16, column: 3, scope: !72)
!87 = !DILocation(line: 17, column: 12, scope: !72)
!88 = !{!"llvm.loop.mustprogress"}
!89 = !DILocation(line: 18, column: 8, scope: !38)
!90 = !DILocation(line: 18, column: 3, scope: !38)
!91 = !DILocation(line: 19, column: 8, scope: !38)
!92 = !DILocation(line: 19, column: 3, scope: !38)
!93 = !DILocation(line: 20, column: 11, scope: !38)
!94 = !DILocation(line: 20, column: 10, scope: !38, atomGroup: 10, atomRank: 2)
!95 = !DILocation(line: 21, column: 1, scope: !38)
!96 = !DILocation(line: 20, column: 3, scope: !38, atomGroup: 10, atomRank: 1)
!97 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !98, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!98 = !DISubroutineType(types: !99)
!99 = !{null, !8}
!100 = distinct !DISubprogram(name: "f2", scope: !3, file: !3, line: 22, type: !101, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !103, keyInstructions: true)
!101 = !DISubroutineType(types: !102)
!102 = !{!8, !8}
!103 = !{!104, !105, !106}
!104 = !DILocalVariable(name: "a", arg: 1, scope: !100, file: !3, line: 22, type: !8)
!105 = !DILocalVariable(name: "b", scope: !100, file: !3, line: 23, type: !41)
!106 = !DILocalVariable(name: "e", scope: !100, file: !3, line: 24, type: !107)
!107 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 128, elements: !108)
!108 = !{!109}
!109 = !DISubrange(count: 4)
!110 = distinct !DIAssignID()
!111 = !DILocation(line: 0, scope: !100)
!112 = distinct !DIAssignID()
!113 = distinct !DIAssignID()
!114 = distinct !DIAssignID()
!115 = !DILocation(line: 23, column: 3, scope: !100)
!116 = !DILocation(line: 23, column: 8, scope: !100, atomGroup: 1, atomRank: 1)
!117 = distinct !DIAssignID()
!118 = !DILocation(line: 24, column: 3, scope: !100)
!119 = !DILocation(line: 24, column: 7, scope: !100, atomGroup: 2, atomRank: 1)
!120 = distinct !DIAssignID()
!121 = !DILocation(line: 25, column: 3, scope: !100)
!122 = !DILocation(line: 26, column: 21, scope: !100)
!123 = !DILocation(line: 26, column: 3, scope: !100, atomGroup: 3, atomRank: 1)
!124 = distinct !DIAssignID()
!125 = !DILocation(line: 27, column: 9, scope: !100)
!126 = !DILocation(line: 27, column: 8, scope: !100)
!127 = !DILocation(line: 27, column: 3, scope: !100)
!128 = !DILocation(line: 28, column: 12, scope: !100)
!129 = !DILocation(line: 28, column: 12, scope: !100, atomGroup: 5, atomRank: 2)
!130 = !DILocation(line: 28, column: 12, scope: !100, atomGroup: 5, atomRank: 1)
!131 = !DILocation(line: 28, column: 20, scope: !100)
!132 = !DILocation(line: 28, column: 22, scope: !100)
!133 = !DILocation(line: 28, column: 18, scope: !100)
!134 = !DILocation(line: 28, column: 12, scope: !100, atomGroup: 4, atomRank: 2)
!135 = !DILocation(line: 28, column: 5, scope: !100)
!136 = !DILocation(line: 28, column: 3, scope: !100)
!137 = !DILocation(line: 28, column: 10, scope: !100, atomGroup: 4, atomRank: 1)
!138 = !DILocation(line: 29, column: 10, scope: !100)
!139 = !DILocation(line: 29, column: 10, scope: !100, atomGroup: 7, atomRank: 2)
!140 = !DILocation(line: 30, column: 1, scope: !100)
!141 = !DILocation(line: 29, column: 3, scope: !100, atomGroup: 7, atomRank: 1)
!142 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 31, type: !31, scopeLine: 31, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!143 = !DILocation(line: 32, column: 3, scope: !142)
!144 = !DILocation(line: 33, column: 3, scope: !142)
!145 = !DILocation(line: 34, column: 1, scope: !142, atomGroup: 1, atomRank: 1)
