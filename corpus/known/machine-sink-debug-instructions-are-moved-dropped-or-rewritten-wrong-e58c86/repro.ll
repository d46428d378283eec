; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.s1 = type { i64, i32, i64 }

@in0 = dso_local global i64 38, align 8, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4
  %2 = alloca i64, align 8, !DIAssignID !34
    #dbg_assign(i1 poison, !24, !DIExpression(), !34, ptr %2, !DIExpression(), !35)
  %3 = alloca i32, align 4, !DIAssignID !36
    #dbg_assign(i1 poison, !26, !DIExpression(), !36, ptr %3, !DIExpression(), !35)
  %4 = alloca i32, align 4, !DIAssignID !37
    #dbg_assign(i1 poison, !27, !DIExpression(), !37, ptr %4, !DIExpression(), !35)
  %5 = alloca %struct.s1, align 8, !DIAssignID !38
    #dbg_assign(i1 poison, !28, !DIExpression(), !38, ptr %5, !DIExpression(), !35)
  %6 = alloca %struct.s1, align 8
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #5, !dbg !39
  %7 = load volatile i64, ptr @in0, align 8, !dbg !40, !tbaa !41
  store i64 %7, ptr %2, align 8, !dbg !43, !tbaa !41, !DIAssignID !44
    #dbg_assign(i64 %7, !24, !DIExpression(), !44, ptr %2, !DIExpression(), !35)
  call void @llvm.lifetime.start.p0(ptr %3) #5, !dbg !45
  store i32 0, ptr %3, align 4, !dbg !46, !tbaa !15, !DIAssignID !47
    #dbg_assign(i32 0, !26, !DIExpression(), !47, ptr %3, !DIExpression(), !35)
  %8 = load i64, ptr %2, align 8, !dbg !48, !tbaa !41
  %9 = icmp sgt i64 0, %8, !dbg !50
  br i1 %9, label %10, label %11, !dbg !51

10:                                               ; preds = %0
  store i32 7, ptr %3, align 4, !dbg !52, !tbaa !15, !DIAssignID !53
    #dbg_assign(i32 7, !26, !DIExpression(), !53, ptr %3, !DIExpression(), !35)
  br label %11, !dbg !54

11:                                               ; preds = %10, %0
  call void @llvm.lifetime.start.p0(ptr %4) #5, !dbg !55
  store i32 0, ptr %4, align 4, !dbg !56, !tbaa !15, !DIAssignID !57
    #dbg_assign(i32 0, !27, !DIExpression(), !57, ptr %4, !DIExpression(), !35)
  call void @llvm.lifetime.start.p0(ptr %5) #5, !dbg !58
  %12 = getelementptr inbounds nuw %struct.s1, ptr %5, i32 0, i32 0, !dbg !59
  store i64 0, ptr %12, align 8, !dbg !60, !tbaa !61, !DIAssignID !63
    #dbg_assign(i64 0, !28, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !63, ptr %12, !DIExpression(), !35)
  %13 = getelementptr inbounds nuw %struct.s1, ptr %5, i32 0, i32 1, !dbg !59
  %14 = load i64, ptr %2, align 8, !dbg !64, !tbaa !41
  %15 = trunc i64 %14 to i32, !dbg !65
  store i32 %15, ptr %13, align 8, !dbg !60, !tbaa !66, !DIAssignID !67
    #dbg_assign(i32 %15, !28, !DIExpression(DW_OP_LLVM_fragment, 64, 32), !67, ptr %13, !DIExpression(), !35)
  %16 = getelementptr i8, ptr %5, i64 12, !dbg !59
  call void @llvm.memset.p0.i64(ptr align 4 %16, i8 0, i64 4, i1 false), !dbg !59, !DIAssignID !68
    #dbg_assign(i8 0, !28, !DIExpression(DW_OP_LLVM_fragment, 96, 32), !68, ptr %16, !DIExpression(), !35)
  %17 = getelementptr inbounds nuw %struct.s1, ptr %5, i32 0, i32 2, !dbg !59
  store i64 38, ptr %17, align 8, !dbg !60, !tbaa !69, !DIAssignID !70
    #dbg_assign(i64 38, !28, !DIExpression(DW_OP_LLVM_fragment, 128, 64), !70, ptr %17, !DIExpression(), !35)
  call void @llvm.memset.p0.i64(ptr align 8 %6, i8 0, i64 24, i1 false), !dbg !71
  %18 = getelementptr inbounds nuw %struct.s1, ptr %6, i32 0, i32 0, !dbg !72
  %19 = getelementptr inbounds nuw %struct.s1, ptr %6, i32 0, i32 1, !dbg !72
  %20 = getelementptr inbounds nuw %struct.s1, ptr %6, i32 0, i32 2, !dbg !72
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %5, ptr align 8 %6, i64 24, i1 false), !dbg !73, !tbaa.struct !74, !DIAssignID !75
    #dbg_assign(i1 poison, !28, !DIExpression(), !75, ptr %5, !DIExpression(), !35)
  call void @sinkp(ptr noundef %5), !dbg !76
  %21 = load volatile i64, ptr @in0, align 8, !dbg !77, !tbaa !41
  %22 = icmp ne i64 %21, 0, !dbg !78
  br i1 %22, label %23, label %25, !dbg !79

23:                                               ; preds = %11
  %24 = load volatile i64, ptr @in0, align 8, !dbg !80, !tbaa !41
  br label %26, !dbg !77

25:                                               ; preds = %11
  br label %26, !dbg !77

26:                                               ; preds = %25, %23
  %27 = phi i64 [ %24, %23 ], [ 0, %25 ], !dbg !77
  call void @sinkl(i64 noundef %27), !dbg !81
  %28 = load i32, ptr %3, align 4, !dbg !82, !tbaa !15
  switch i32 %28, label %34 [
    i32 0, label %29
  ], !dbg !83

29:                                               ; preds = %26
  %30 = load i64, ptr %2, align 8, !dbg !84, !tbaa !41
  %31 = xor i64 %30, 23, !dbg !86
  %32 = trunc i64 %31 to i32, !dbg !87
  store i32 %32, ptr %4, align 4, !dbg !88, !tbaa !15, !DIAssignID !89
    #dbg_assign(i32 %32, !27, !DIExpression(), !89, ptr %4, !DIExpression(), !35)
  %33 = load i32, ptr %4, align 4, !dbg !90, !tbaa !15
  call void @sink(i32 noundef %33), !dbg !91
  br label %34, !dbg !92

34:                                               ; preds = %29, %26
  call void @llvm.lifetime.end.p0(ptr %5) #5, !dbg !93
  call void @llvm.lifetime.end.p0(ptr %4) #5, !dbg !93
  call void @llvm.lifetime.end.p0(ptr %3) #5, !dbg !93
  call void @llvm.lifetime.end.p0(ptr %2) #5, !dbg !93
  %35 = load i32, ptr %1, align 4, !dbg !94
  ret i32 %35, !dbg !95
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

declare !dbg !96 void @sinkp(ptr noundef) #4

declare !dbg !101 void @sinkl(i64 noundef) #4

declare !dbg !104 void @sink(i32 noundef) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 3, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "08c1946d8cd25404ebbd0e06d46b78f7")
!4 = !{!0}
!5 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6)
!6 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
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
!19 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 4, type: !20, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !23, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!22}
!22 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!23 = !{!24, !26, !27, !28}
!24 = !DILocalVariable(name: "b", scope: !19, file: !3, line: 5, type: !25)
!25 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!26 = !DILocalVariable(name: "c", scope: !19, file: !3, line: 6, type: !22)
!27 = !DILocalVariable(name: "d", scope: !19, file: !3, line: 9, type: !22)
!28 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 10, type: !29)
!29 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !3, line: 1, size: 192, elements: !30)
!30 = !{!31, !32, !33}
!31 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !29, file: !3, line: 1, baseType: !6, size: 64)
!32 = !DIDerivedType(tag: DW_TAG_member, name: "m1", scope: !29, file: !3, line: 1, baseType: !22, size: 32, offset: 64)
!33 = !DIDerivedType(tag: DW_TAG_member, name: "m2", scope: !29, file: !3, line: 1, baseType: !25, size: 64, offset: 128)
!34 = distinct !DIAssignID()
!35 = !DILocation(line: 0, scope: !19)
!36 = distinct !DIAssignID()
!37 = distinct !DIAssignID()
!38 = distinct !DIAssignID()
!39 = !DILocation(line: 5, column: 3, scope: !19)
!40 = !DILocation(line: 5, column: 17, scope: !19, atomGroup: 1, atomRank: 2)
!41 = !{!42, !42, i64 0}
!42 = !{!"long long", !17, i64 0}
!43 = !DILocation(line: 5, column: 13, scope: !19, atomGroup: 1, atomRank: 1)
!44 = distinct !DIAssignID()
!45 = !DILocation(line: 6, column: 3, scope: !19)
!46 = !DILocation(line: 6, column: 7, scope: !19, atomGroup: 2, atomRank: 1)
!47 = distinct !DIAssignID()
!48 = !DILocation(line: 7, column: 11, scope: !49)
!49 = distinct !DILexicalBlock(scope: !19, file: !3, line: 7, column: 7)
!50 = !DILocation(line: 7, column: 9, scope: !49, atomGroup: 3, atomRank: 2)
!51 = !DILocation(line: 7, column: 9, scope: !49, atomGroup: 3, atomRank: 1)
!52 = !DILocation(line: 8, column: 7, scope: !49, atomGroup: 4, atomRank: 1)
!53 = distinct !DIAssignID()
!54 = !DILocation(line: 8, column: 5, scope: !49)
!55 = !DILocation(line: 9, column: 3, scope: !19)
!56 = !DILocation(line: 9, column: 7, scope: !19, atomGroup: 5, atomRank: 1)
!57 = distinct !DIAssignID()
!58 = !DILocation(line: 10, column: 3, scope: !19)
!59 = !DILocation(line: 10, column: 17, scope: !19)
!60 = !DILocation(line: 10, column: 17, scope: !19, atomGroup: 6, atomRank: 1)
!61 = !{!62, !42, i64 0}
!62 = !{!"s1", !42, i64 0, !16, i64 8, !42, i64 16}
!63 = distinct !DIAssignID()
!64 = !DILocation(line: 10, column: 21, scope: !19, atomGroup: 6, atomRank: 3)
!65 = !DILocation(line: 10, column: 21, scope: !19, atomGroup: 6, atomRank: 2)
!66 = !{!62, !16, i64 8}
!67 = distinct !DIAssignID()
!68 = distinct !DIAssignID()
!69 = !{!62, !42, i64 16}
!70 = distinct !DIAssignID()
!71 = !DILocation(line: 11, column: 7, scope: !19)
!72 = !DILocation(line: 11, column: 18, scope: !19)
!73 = !DILocation(line: 11, column: 7, scope: !19, atomGroup: 7, atomRank: 1)
!74 = !{i64 0, i64 8, !41, i64 8, i64 4, !15, i64 16, i64 8, !41}
!75 = distinct !DIAssignID()
!76 = !DILocation(line: 12, column: 3, scope: !19)
!77 = !DILocation(line: 13, column: 9, scope: !19)
!78 = !DILocation(line: 13, column: 9, scope: !19, atomGroup: 8, atomRank: 2)
!79 = !DILocation(line: 13, column: 9, scope: !19, atomGroup: 8, atomRank: 1)
!80 = !DILocation(line: 13, column: 15, scope: !19)
!81 = !DILocation(line: 13, column: 3, scope: !19)
!82 = !DILocation(line: 14, column: 11, scope: !19, atomGroup: 9, atomRank: 2)
!83 = !DILocation(line: 14, column: 3, scope: !19, atomGroup: 9, atomRank: 1)
!84 = !DILocation(line: 16, column: 9, scope: !85)
!85 = distinct !DILexicalBlock(scope: !19, file: !3, line: 14, column: 14)
!86 = !DILocation(line: 16, column: 11, scope: !85, atomGroup: 10, atomRank: 3)
!87 = !DILocation(line: 16, column: 9, scope: !85, atomGroup: 10, atomRank: 2)
!88 = !DILocation(line: 16, column: 7, scope: !85, atomGroup: 10, atomRank: 1)
!89 = distinct !DIAssignID()
!90 = !DILocation(line: 17, column: 10, scope: !85)
!91 = !DILocation(line: 17, column: 5, scope: !85)
!92 = !DILocation(line: 18, column: 3, scope: !85)
!93 = !DILocation(line: 19, column: 1, scope: !19)
!94 = !DILocation(line: 19, column: 1, scope: !19, atomGroup: 11, atomRank: 2)
!95 = !DILocation(line: 19, column: 1, scope: !19, atomGroup: 11, atomRank: 1)
!96 = !DISubprogram(name: "sinkp", scope: !3, file: !3, line: 2, type: !97, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!97 = !DISubroutineType(types: !98)
!98 = !{null, !99}
!99 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !100, size: 64)
!100 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!101 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 2, type: !102, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!102 = !DISubroutineType(types: !103)
!103 = !{null, !25}
!104 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 2, type: !105, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!105 = !DISubroutineType(types: !106)
!106 = !{null, !22}
