; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.s1 = type { i32 }

; Function Attrs: nounwind uwtable
define dso_local void @f0(ptr noundef %0) #0 !dbg !14 {
  %2 = alloca ptr, align 8, !DIAssignID !21
    #dbg_assign(i1 poison, !20, !DIExpression(), !21, ptr %2, !DIExpression(), !22)
  store ptr %0, ptr %2, align 8, !tbaa !23, !DIAssignID !26
    #dbg_assign(ptr %0, !20, !DIExpression(), !26, ptr %2, !DIExpression(), !22)
  ret void, !dbg !27
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !28 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !43
    #dbg_assign(i1 poison, !32, !DIExpression(), !43, ptr %2, !DIExpression(), !44)
  %3 = alloca %struct.s1, align 4, !DIAssignID !45
    #dbg_assign(i1 poison, !33, !DIExpression(), !45, ptr %3, !DIExpression(), !44)
  %4 = alloca <4 x i32>, align 16, !DIAssignID !46
    #dbg_assign(i1 poison, !37, !DIExpression(), !46, ptr %4, !DIExpression(), !44)
  %5 = alloca <4 x i32>, align 16, !DIAssignID !47
    #dbg_assign(i1 poison, !42, !DIExpression(), !47, ptr %5, !DIExpression(), !44)
  %6 = alloca <4 x i32>, align 16
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #4, !dbg !48
  store i32 16, ptr %2, align 4, !dbg !49, !tbaa !10, !DIAssignID !50
    #dbg_assign(i32 16, !32, !DIExpression(), !50, ptr %2, !DIExpression(), !44)
  call void @llvm.lifetime.start.p0(ptr %3) #4, !dbg !51
  call void @llvm.memset.p0.i64(ptr align 4 %3, i8 0, i64 4, i1 false), !dbg !52, !DIAssignID !53
    #dbg_assign(i8 0, !33, !DIExpression(), !53, ptr %3, !DIExpression(), !44)
  call void @sinkp(ptr noundef %3), !dbg !54
  call void @llvm.lifetime.start.p0(ptr %4) #4, !dbg !55
  %7 = getelementptr inbounds nuw %struct.s1, ptr %3, i32 0, i32 0, !dbg !56
  %8 = load i32, ptr %7, align 4, !dbg !56, !tbaa !57
  %9 = insertelement <4 x i32> poison, i32 %8, i32 0, !dbg !59
  %10 = insertelement <4 x i32> %9, i32 0, i32 1, !dbg !59
  %11 = insertelement <4 x i32> %10, i32 0, i32 2, !dbg !59
  %12 = insertelement <4 x i32> %11, i32 0, i32 3, !dbg !60
  store <4 x i32> %12, ptr %4, align 16, !dbg !61, !tbaa !62, !DIAssignID !63
    #dbg_assign(<4 x i32> %12, !37, !DIExpression(), !63, ptr %4, !DIExpression(), !44)
  call void @llvm.lifetime.start.p0(ptr %5) #4, !dbg !64
  %13 = load <4 x i32>, ptr %4, align 16, !dbg !65, !tbaa !62
  store <4 x i32> <i32 19, i32 0, i32 0, i32 0>, ptr %6, align 16, !dbg !66, !tbaa !62
  %14 = load <4 x i32>, ptr %6, align 16, !dbg !67, !tbaa !62
  %15 = sub <4 x i32> %13, %14, !dbg !68
  store <4 x i32> %15, ptr %5, align 16, !dbg !69, !tbaa !62, !DIAssignID !70
    #dbg_assign(<4 x i32> %15, !42, !DIExpression(), !70, ptr %5, !DIExpression(), !44)
  %16 = load <4 x i32>, ptr %5, align 16, !dbg !71, !tbaa !62
  %17 = extractelement <4 x i32> %16, i32 0, !dbg !71
  %18 = load <4 x i32>, ptr %5, align 16, !dbg !72
  %19 = insertelement <4 x i32> %18, i32 %17, i32 3, !dbg !73
  store <4 x i32> %19, ptr %5, align 16, !dbg !74, !DIAssignID !75
    #dbg_assign(<4 x i32> %19, !42, !DIExpression(), !75, ptr %5, !DIExpression(), !44)
  call void @f0(ptr noundef %2), !dbg !76
  %20 = load <4 x i32>, ptr %5, align 16, !dbg !77, !tbaa !62
  %21 = extractelement <4 x i32> %20, i32 3, !dbg !77
  %22 = icmp ne i32 %21, 0, !dbg !79
  br i1 %22, label %23, label %28, !dbg !80

23:                                               ; preds = %0
  %24 = load <4 x i32>, ptr %5, align 16, !dbg !81, !tbaa !62
  %25 = extractelement <4 x i32> %24, i32 0, !dbg !81
  %26 = icmp sle i32 %25, 11, !dbg !83
  %27 = zext i1 %26 to i32, !dbg !84
  store i32 %27, ptr %2, align 4, !dbg !85, !tbaa !10, !DIAssignID !86
    #dbg_assign(i32 %27, !32, !DIExpression(), !86, ptr %2, !DIExpression(), !44)
  br label %29, !dbg !87

28:                                               ; preds = %0
  call void @sink(i32 noundef 0), !dbg !88
  store i32 0, ptr %2, align 4, !dbg !90, !tbaa !10, !DIAssignID !91
    #dbg_assign(i32 0, !32, !DIExpression(), !91, ptr %2, !DIExpression(), !44)
  br label %29

29:                                               ; preds = %28, %23
  %30 = load i32, ptr %2, align 4, !dbg !92, !tbaa !10
  call void @sink(i32 noundef %30), !dbg !93
  %31 = load <4 x i32>, ptr %4, align 16, !dbg !94, !tbaa !62
  %32 = load i32, ptr %2, align 4, !dbg !96, !tbaa !10
  %33 = extractelement <4 x i32> %31, i32 %32, !dbg !94
  %34 = icmp ne i32 %33, 0, !dbg !97
  br i1 %34, label %35, label %36, !dbg !98

35:                                               ; preds = %29
  call void @stop(), !dbg !99
  call void @stop(), !dbg !101
  br label %37, !dbg !102

36:                                               ; preds = %29
  store i32 3, ptr %2, align 4, !dbg !103, !tbaa !10, !DIAssignID !105
    #dbg_assign(i32 3, !32, !DIExpression(), !105, ptr %2, !DIExpression(), !44)
  call void @stop(), !dbg !106
  call void @stop(), !dbg !107
  br label %37

37:                                               ; preds = %36, %35
  call void @llvm.lifetime.end.p0(ptr %5) #4, !dbg !108
  call void @llvm.lifetime.end.p0(ptr %4) #4, !dbg !108
  call void @llvm.lifetime.end.p0(ptr %3) #4, !dbg !108
  call void @llvm.lifetime.end.p0(ptr %2) #4, !dbg !108
  %38 = load i32, ptr %1, align 4, !dbg !109
  ret i32 %38, !dbg !110
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

declare !dbg !111 void @sinkp(ptr noundef) #3

declare !dbg !116 void @sink(i32 noundef) #3

declare !dbg !119 void @stop() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "5325a59b1e79bdf0e1de578d66812ae4")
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
!14 = distinct !DISubprogram(name: "f0", scope: !1, file: !1, line: 4, type: !15, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{null, !17}
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!19 = !{!20}
!20 = !DILocalVariable(name: "a", arg: 1, scope: !14, file: !1, line: 4, type: !17)
!21 = distinct !DIAssignID()
!22 = !DILocation(line: 0, scope: !14)
!23 = !{!24, !24, i64 0}
!24 = !{!"p1 int", !25, i64 0}
!25 = !{!"any pointer", !12, i64 0}
!26 = distinct !DIAssignID()
!27 = !DILocation(line: 4, column: 18, scope: !14, atomGroup: 1, atomRank: 1)
!28 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 5, type: !29, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !31, keyInstructions: true)
!29 = !DISubroutineType(types: !30)
!30 = !{!18}
!31 = !{!32, !33, !37, !42}
!32 = !DILocalVariable(name: "a", scope: !28, file: !1, line: 6, type: !18)
!33 = !DILocalVariable(name: "b", scope: !28, file: !1, line: 7, type: !34)
!34 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !1, line: 1, size: 32, elements: !35)
!35 = !{!36}
!36 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !34, file: !1, line: 1, baseType: !18, size: 32)
!37 = !DILocalVariable(name: "d", scope: !28, file: !1, line: 9, type: !38)
!38 = !DIDerivedType(tag: DW_TAG_typedef, name: "v4i32", file: !1, line: 2, baseType: !39)
!39 = !DICompositeType(tag: DW_TAG_array_type, baseType: !18, size: 128, flags: DIFlagVector, elements: !40)
!40 = !{!41}
!41 = !DISubrange(count: 4)
!42 = !DILocalVariable(name: "e", scope: !28, file: !1, line: 10, type: !38)
!43 = distinct !DIAssignID()
!44 = !DILocation(line: 0, scope: !28)
!45 = distinct !DIAssignID()
!46 = distinct !DIAssignID()
!47 = distinct !DIAssignID()
!48 = !DILocation(line: 6, column: 3, scope: !28)
!49 = !DILocation(line: 6, column: 7, scope: !28, atomGroup: 1, atomRank: 1)
!50 = distinct !DIAssignID()
!51 = !DILocation(line: 7, column: 3, scope: !28)
!52 = !DILocation(line: 7, column: 13, scope: !28, atomGroup: 2, atomRank: 1)
!53 = distinct !DIAssignID()
!54 = !DILocation(line: 8, column: 3, scope: !28)
!55 = !DILocation(line: 9, column: 3, scope: !28)
!56 = !DILocation(line: 9, column: 16, scope: !28)
!57 = !{!58, !11, i64 0}
!58 = !{!"s1", !11, i64 0}
!59 = !DILocation(line: 9, column: 13, scope: !28)
!60 = !DILocation(line: 9, column: 13, scope: !28, atomGroup: 3, atomRank: 2)
!61 = !DILocation(line: 9, column: 9, scope: !28, atomGroup: 3, atomRank: 1)
!62 = !{!12, !12, i64 0}
!63 = distinct !DIAssignID()
!64 = !DILocation(line: 10, column: 3, scope: !28)
!65 = !DILocation(line: 10, column: 13, scope: !28)
!66 = !DILocation(line: 10, column: 17, scope: !28, atomGroup: 4, atomRank: 1)
!67 = !DILocation(line: 10, column: 17, scope: !28)
!68 = !DILocation(line: 10, column: 15, scope: !28, atomGroup: 4, atomRank: 2)
!69 = !DILocation(line: 10, column: 9, scope: !28, atomGroup: 4, atomRank: 1)
!70 = distinct !DIAssignID()
!71 = !DILocation(line: 11, column: 10, scope: !28)
!72 = !DILocation(line: 11, column: 8, scope: !28)
!73 = !DILocation(line: 11, column: 8, scope: !28, atomGroup: 5, atomRank: 2)
!74 = !DILocation(line: 11, column: 8, scope: !28, atomGroup: 5, atomRank: 1)
!75 = distinct !DIAssignID()
!76 = !DILocation(line: 12, column: 3, scope: !28)
!77 = !DILocation(line: 13, column: 7, scope: !78)
!78 = distinct !DILexicalBlock(scope: !28, file: !1, line: 13, column: 7)
!79 = !DILocation(line: 13, column: 7, scope: !78, atomGroup: 6, atomRank: 2)
!80 = !DILocation(line: 13, column: 7, scope: !78, atomGroup: 6, atomRank: 1)
!81 = !DILocation(line: 14, column: 9, scope: !82)
!82 = distinct !DILexicalBlock(scope: !78, file: !1, line: 13, column: 13)
!83 = !DILocation(line: 14, column: 14, scope: !82, atomGroup: 7, atomRank: 3)
!84 = !DILocation(line: 14, column: 14, scope: !82, atomGroup: 7, atomRank: 2)
!85 = !DILocation(line: 14, column: 7, scope: !82, atomGroup: 7, atomRank: 1)
!86 = distinct !DIAssignID()
!87 = !DILocation(line: 15, column: 3, scope: !82)
!88 = !DILocation(line: 16, column: 5, scope: !89)
!89 = distinct !DILexicalBlock(scope: !78, file: !1, line: 15, column: 10)
!90 = !DILocation(line: 17, column: 7, scope: !89, atomGroup: 8, atomRank: 1)
!91 = distinct !DIAssignID()
!92 = !DILocation(line: 19, column: 8, scope: !28)
!93 = !DILocation(line: 19, column: 3, scope: !28)
!94 = !DILocation(line: 20, column: 7, scope: !95)
!95 = distinct !DILexicalBlock(scope: !28, file: !1, line: 20, column: 7)
!96 = !DILocation(line: 20, column: 9, scope: !95)
!97 = !DILocation(line: 20, column: 7, scope: !95, atomGroup: 9, atomRank: 2)
!98 = !DILocation(line: 20, column: 7, scope: !95, atomGroup: 9, atomRank: 1)
!99 = !DILocation(line: 21, column: 5, scope: !100)
!100 = distinct !DILexicalBlock(scope: !95, file: !1, line: 20, column: 13)
!101 = !DILocation(line: 22, column: 5, scope: !100)
!102 = !DILocation(line: 23, column: 3, scope: !100)
!103 = !DILocation(line: 24, column: 7, scope: !104, atomGroup: 10, atomRank: 1)
!104 = distinct !DILexicalBlock(scope: !95, file: !1, line: 23, column: 10)
!105 = distinct !DIAssignID()
!106 = !DILocation(line: 25, column: 5, scope: !104)
!107 = !DILocation(line: 26, column: 5, scope: !104)
!108 = !DILocation(line: 28, column: 1, scope: !28)
!109 = !DILocation(line: 28, column: 1, scope: !28, atomGroup: 11, atomRank: 2)
!110 = !DILocation(line: 28, column: 1, scope: !28, atomGroup: 11, atomRank: 1)
!111 = !DISubprogram(name: "sinkp", scope: !1, file: !1, line: 3, type: !112, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!112 = !DISubroutineType(types: !113)
!113 = !{null, !114}
!114 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !115, size: 64)
!115 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!116 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 3, type: !117, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!117 = !DISubroutineType(types: !118)
!118 = !{null, !18}
!119 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 3, type: !120, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!120 = !DISubroutineType(types: !121)
!121 = !{null}
