; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@g0 = dso_local global <{ i32, [63 x i32] }> <{ i32 4, [63 x i32] zeroinitializer }>, align 16, !dbg !0
@in1 = dso_local global i32 2, align 4, !dbg !5

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !24 {
  %1 = alloca i32, align 4
  %2 = alloca [8 x i32], align 16, !DIAssignID !33
    #dbg_assign(i1 poison, !28, !DIExpression(), !33, ptr %2, !DIExpression(), !34)
  %3 = alloca i32, align 4, !DIAssignID !35
    #dbg_assign(i1 poison, !32, !DIExpression(), !35, ptr %3, !DIExpression(), !34)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !36
  store i32 3, ptr %2, align 4, !dbg !37, !tbaa !20, !DIAssignID !38
    #dbg_assign(i32 3, !28, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !38, ptr %2, !DIExpression(), !34)
  %4 = getelementptr inbounds i32, ptr %2, i64 1, !dbg !39
  store i32 24, ptr %4, align 4, !dbg !37, !tbaa !20, !DIAssignID !40
    #dbg_assign(i32 24, !28, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !40, ptr %4, !DIExpression(), !34)
  %5 = getelementptr inbounds i32, ptr %2, i64 2, !dbg !39
  store i32 17, ptr %5, align 4, !dbg !37, !tbaa !20, !DIAssignID !41
    #dbg_assign(i32 17, !28, !DIExpression(DW_OP_LLVM_fragment, 64, 32), !41, ptr %5, !DIExpression(), !34)
  %6 = getelementptr inbounds i32, ptr %2, i64 3, !dbg !39
  store i32 17, ptr %6, align 4, !dbg !37, !tbaa !20, !DIAssignID !42
    #dbg_assign(i32 17, !28, !DIExpression(DW_OP_LLVM_fragment, 96, 32), !42, ptr %6, !DIExpression(), !34)
  %7 = getelementptr inbounds i32, ptr %2, i64 4, !dbg !39
  %8 = load volatile i32, ptr @in1, align 4, !dbg !43, !tbaa !20
  store i32 %8, ptr %7, align 4, !dbg !37, !tbaa !20, !DIAssignID !44
    #dbg_assign(i32 %8, !28, !DIExpression(DW_OP_LLVM_fragment, 128, 32), !44, ptr %7, !DIExpression(), !34)
  %9 = getelementptr inbounds i32, ptr %2, i64 5, !dbg !39
  store i32 17, ptr %9, align 4, !dbg !37, !tbaa !20, !DIAssignID !45
    #dbg_assign(i32 17, !28, !DIExpression(DW_OP_LLVM_fragment, 160, 32), !45, ptr %9, !DIExpression(), !34)
  %10 = getelementptr inbounds i32, ptr %2, i64 6, !dbg !39
  %11 = getelementptr inbounds i32, ptr %2, i64 8, !dbg !39
  br label %12, !dbg !39

12:                                               ; preds = %12, %0
  %13 = phi ptr [ %10, %0 ], [ %14, %12 ], !dbg !39
  store i32 0, ptr %13, align 4, !dbg !37, !tbaa !20
  %14 = getelementptr inbounds i32, ptr %13, i64 1, !dbg !39
  %15 = icmp eq ptr %14, %11, !dbg !39
  br i1 %15, label %16, label %12, !dbg !39

16:                                               ; preds = %12
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !46
  store i32 0, ptr %3, align 4, !dbg !47, !tbaa !20, !DIAssignID !48
    #dbg_assign(i32 0, !32, !DIExpression(), !48, ptr %3, !DIExpression(), !34)
  br label %17, !dbg !49

17:                                               ; preds = %23, %16
  %18 = load i32, ptr %3, align 4, !dbg !50, !tbaa !20
  %19 = getelementptr inbounds [8 x i32], ptr %2, i64 0, i64 7, !dbg !53
  %20 = load i32, ptr %19, align 4, !dbg !53, !tbaa !20
  %21 = icmp sle i32 %18, %20, !dbg !54
  br i1 %21, label %22, label %24, !dbg !55

22:                                               ; preds = %17
  store i32 0, ptr @g0, align 16, !dbg !56, !tbaa !20
  br label %23, !dbg !57

23:                                               ; preds = %22
  store i32 1, ptr %3, align 4, !dbg !58, !tbaa !20, !DIAssignID !59
    #dbg_assign(i32 1, !32, !DIExpression(), !59, ptr %3, !DIExpression(), !34)
  br label %17, !dbg !60, !llvm.loop !61

24:                                               ; preds = %17
  call void @stop(), !dbg !65
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !66
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !66
  %25 = load i32, ptr %1, align 4, !dbg !67
  ret i32 %25, !dbg !68
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !69 void @stop() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!12, !13, !14, !15, !16, !17, !18}
!llvm.ident = !{!19}
!llvm.errno.tbaa = !{!20}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "g0", scope: !2, file: !3, line: 2, type: !9, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "26725538ac6a85adee75eb4b455e0ec3")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "in1", scope: !2, file: !3, line: 3, type: !7, isLocal: false, isDefinition: true)
!7 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 2048, elements: !10)
!10 = !{!11}
!11 = !DISubrange(count: 64)
!12 = !{i32 7, !"Dwarf Version", i32 5}
!13 = !{i32 2, !"Debug Info Version", i32 3}
!14 = !{i32 1, !"wchar_size", i32 4}
!15 = !{i32 8, !"PIC Level", i32 2}
!16 = !{i32 7, !"PIE Level", i32 2}
!17 = !{i32 7, !"uwtable", i32 2}
!18 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!19 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!20 = !{!21, !21, i64 0}
!21 = !{!"int", !22, i64 0}
!22 = !{!"omnipotent char", !23, i64 0}
!23 = !{!"Simple C/C++ TBAA"}
!24 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 4, type: !25, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !27, keyInstructions: true)
!25 = !DISubroutineType(types: !26)
!26 = !{!8}
!27 = !{!28, !32}
!28 = !DILocalVariable(name: "q", scope: !24, file: !3, line: 5, type: !29)
!29 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 256, elements: !30)
!30 = !{!31}
!31 = !DISubrange(count: 8)
!32 = !DILocalVariable(name: "r", scope: !24, file: !3, line: 6, type: !8)
!33 = distinct !DIAssignID()
!34 = !DILocation(line: 0, scope: !24)
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 5, column: 3, scope: !24)
!37 = !DILocation(line: 5, column: 14, scope: !24, atomGroup: 1, atomRank: 1)
!38 = distinct !DIAssignID()
!39 = !DILocation(line: 5, column: 14, scope: !24)
!40 = distinct !DIAssignID()
!41 = distinct !DIAssignID()
!42 = distinct !DIAssignID()
!43 = !DILocation(line: 5, column: 30, scope: !24, atomGroup: 1, atomRank: 2)
!44 = distinct !DIAssignID()
!45 = distinct !DIAssignID()
!46 = !DILocation(line: 6, column: 3, scope: !24)
!47 = !DILocation(line: 6, column: 7, scope: !24, atomGroup: 2, atomRank: 1)
!48 = distinct !DIAssignID()
!49 = !DILocation(line: 7, column: 3, scope: !24)
!50 = !DILocation(line: 7, column: 10, scope: !51)
!51 = distinct !DILexicalBlock(scope: !52, file: !3, line: 7, column: 3)
!52 = distinct !DILexicalBlock(scope: !24, file: !3, line: 7, column: 3)
!53 = !DILocation(line: 7, column: 15, scope: !51)
!54 = !DILocation(line: 7, column: 12, scope: !51, atomGroup: 3, atomRank: 1)
!55 = !DILocation(line: 7, column: 3, scope: !52, atomGroup: 4, atomRank: 1)
!56 = !DILocation(line: 8, column: 11, scope: !51, atomGroup: 5, atomRank: 1)
!57 = !DILocation(line: 8, column: 5, scope: !51, atomGroup: 7, atomRank: 1)
!58 = !DILocation(line: 7, column: 23, scope: !51, atomGroup: 6, atomRank: 1)
!59 = distinct !DIAssignID()
!60 = !DILocation(line: 7, column: 3, scope: !51)
!61 = distinct !{!61, !62, !63, !64}
!62 = !DILocation(line: 7, column: 3, scope: !52)
!63 = !DILocation(line: 8, column: 13, scope: !52)
!64 = !{!"llvm.loop.mustprogress"}
!65 = !DILocation(line: 9, column: 3, scope: !24)
!66 = !DILocation(line: 10, column: 1, scope: !24)
!67 = !DILocation(line: 10, column: 1, scope: !24, atomGroup: 8, atomRank: 2)
!68 = !DILocation(line: 10, column: 1, scope: !24, atomGroup: 8, atomRank: 1)
!69 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !70, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!70 = !DISubroutineType(types: !71)
!71 = !{null}
