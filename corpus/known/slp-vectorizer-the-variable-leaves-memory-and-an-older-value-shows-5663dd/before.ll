; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 3, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local void @f0(i32 noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #0 !dbg !19 {
b0:
  %v4 = alloca [4 x i32], align 16, !DIAssignID !30
    #dbg_assign(i1 poison, !26, !DIExpression(), !30, ptr %v4, !DIExpression(), !31)
    #dbg_value(i32 %0, !23, !DIExpression(), !31)
    #dbg_value(i32 %1, !24, !DIExpression(), !31)
    #dbg_value(i32 %2, !25, !DIExpression(), !31)
  call void @llvm.lifetime.start.p0(ptr nonnull %v4) #3, !dbg !32
  store i32 12, ptr %v4, align 4, !dbg !33, !tbaa !15, !DIAssignID !34
    #dbg_assign(i32 12, !26, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !34, ptr %v4, !DIExpression(), !31)
  %v5 = getelementptr inbounds nuw i8, ptr %v4, i64 4, !dbg !35
  store i32 3, ptr %v5, align 4, !dbg !33, !tbaa !15, !DIAssignID !36
    #dbg_assign(i32 3, !26, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !36, ptr %v5, !DIExpression(), !31)
  %v6 = getelementptr inbounds nuw i8, ptr %v4, i64 8, !dbg !35
  store i32 68, ptr %v6, align 4, !dbg !33, !tbaa !15, !DIAssignID !37
    #dbg_assign(i32 68, !26, !DIExpression(DW_OP_LLVM_fragment, 64, 32), !37, ptr %v6, !DIExpression(), !31)
  %v7 = getelementptr inbounds nuw i8, ptr %v4, i64 12, !dbg !35
  store i32 %2, ptr %v7, align 4, !dbg !33, !tbaa !15, !DIAssignID !38
    #dbg_assign(i32 %2, !26, !DIExpression(DW_OP_LLVM_fragment, 96, 32), !38, ptr %v7, !DIExpression(), !31)
  %v10 = sext i32 %0 to i64, !dbg !39
  %v11 = getelementptr inbounds i32, ptr %v4, i64 %v10, !dbg !39
  store i32 0, ptr %v11, align 4, !dbg !40, !tbaa !15
  %v13 = sext i32 %1 to i64, !dbg !41
  %v14 = getelementptr inbounds i32, ptr %v4, i64 %v13, !dbg !41
  %v15 = load i32, ptr %v14, align 4, !dbg !41, !tbaa !15
  tail call void @sink(i32 noundef %v15) #3, !dbg !42
  call void @llvm.lifetime.end.p0(ptr nonnull %v4) #3, !dbg !43
  ret void, !dbg !44
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !45 void @sink(i32 noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !48 {
b16:
  %v4.i = alloca [4 x i32], align 16, !DIAssignID !51
  %v17 = load volatile i32, ptr @in0, align 4, !dbg !52, !tbaa !15
    #dbg_assign(i1 poison, !26, !DIExpression(), !51, ptr %v4.i, !DIExpression(), !53)
    #dbg_value(i32 0, !23, !DIExpression(), !53)
    #dbg_value(i32 %v17, !24, !DIExpression(), !53)
    #dbg_value(i32 12, !25, !DIExpression(), !53)
  call void @llvm.lifetime.start.p0(ptr nonnull %v4.i) #3, !dbg !55
    #dbg_assign(i32 12, !26, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !56, ptr %v4.i, !DIExpression(), !53)
  %v5.i = getelementptr inbounds nuw i8, ptr %v4.i, i64 4, !dbg !57
  store i32 3, ptr %v5.i, align 4, !dbg !58, !tbaa !15, !DIAssignID !59
    #dbg_assign(i32 3, !26, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !59, ptr %v5.i, !DIExpression(), !53)
  %v6.i = getelementptr inbounds nuw i8, ptr %v4.i, i64 8, !dbg !57
  store i32 68, ptr %v6.i, align 4, !dbg !58, !tbaa !15, !DIAssignID !60
    #dbg_assign(i32 68, !26, !DIExpression(DW_OP_LLVM_fragment, 64, 32), !60, ptr %v6.i, !DIExpression(), !53)
  %v7.i = getelementptr inbounds nuw i8, ptr %v4.i, i64 12, !dbg !57
  store i32 12, ptr %v7.i, align 4, !dbg !58, !tbaa !15, !DIAssignID !61
    #dbg_assign(i32 12, !26, !DIExpression(DW_OP_LLVM_fragment, 96, 32), !61, ptr %v7.i, !DIExpression(), !53)
  store i32 0, ptr %v4.i, align 4, !dbg !62, !tbaa !15
  %v13.i = sext i32 %v17 to i64, !dbg !63
  %v14.i = getelementptr inbounds i32, ptr %v4.i, i64 %v13.i, !dbg !63
  %v15.i = load i32, ptr %v14.i, align 4, !dbg !63, !tbaa !15
  tail call void @sink(i32 noundef %v15.i) #3, !dbg !64
  call void @llvm.lifetime.end.p0(ptr nonnull %v4.i) #3, !dbg !65
  ret i32 0, !dbg !66
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "b2d3581e2a9234447e51dc116bf5e00d")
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
!21 = !{null, !6, !6, !6}
!22 = !{!23, !24, !25, !26}
!23 = !DILocalVariable(name: "a", arg: 1, scope: !19, file: !3, line: 3, type: !6)
!24 = !DILocalVariable(name: "b", arg: 2, scope: !19, file: !3, line: 3, type: !6)
!25 = !DILocalVariable(name: "c", arg: 3, scope: !19, file: !3, line: 3, type: !6)
!26 = !DILocalVariable(name: "d", scope: !19, file: !3, line: 4, type: !27)
!27 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 128, elements: !28)
!28 = !{!29}
!29 = !DISubrange(count: 4)
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 0, scope: !19)
!32 = !DILocation(line: 4, column: 3, scope: !19)
!33 = !DILocation(line: 4, column: 14, scope: !19, atomGroup: 1, atomRank: 1)
!34 = distinct !DIAssignID()
!35 = !DILocation(line: 4, column: 14, scope: !19)
!36 = distinct !DIAssignID()
!37 = distinct !DIAssignID()
!38 = distinct !DIAssignID()
!39 = !DILocation(line: 5, column: 3, scope: !19)
!40 = !DILocation(line: 5, column: 8, scope: !19, atomGroup: 2, atomRank: 1)
!41 = !DILocation(line: 6, column: 8, scope: !19)
!42 = !DILocation(line: 6, column: 3, scope: !19)
!43 = !DILocation(line: 7, column: 1, scope: !19)
!44 = !DILocation(line: 7, column: 1, scope: !19, atomGroup: 3, atomRank: 1)
!45 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !46, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!46 = !DISubroutineType(types: !47)
!47 = !{null, !6}
!48 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 8, type: !49, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!49 = !DISubroutineType(types: !50)
!50 = !{!6}
!51 = distinct !DIAssignID()
!52 = !DILocation(line: 8, column: 24, scope: !48)
!53 = !DILocation(line: 0, scope: !19, inlinedAt: !54)
!54 = distinct !DILocation(line: 8, column: 18, scope: !48)
!55 = !DILocation(line: 4, column: 3, scope: !19, inlinedAt: !54)
!56 = distinct !DIAssignID()
!57 = !DILocation(line: 4, column: 14, scope: !19, inlinedAt: !54)
!58 = !DILocation(line: 4, column: 14, scope: !19, inlinedAt: !54, atomGroup: 1, atomRank: 1)
!59 = distinct !DIAssignID()
!60 = distinct !DIAssignID()
!61 = distinct !DIAssignID()
!62 = !DILocation(line: 5, column: 8, scope: !19, inlinedAt: !54, atomGroup: 2, atomRank: 1)
!63 = !DILocation(line: 6, column: 8, scope: !19, inlinedAt: !54)
!64 = !DILocation(line: 6, column: 3, scope: !19, inlinedAt: !54)
!65 = !DILocation(line: 7, column: 1, scope: !19, inlinedAt: !54)
!66 = !DILocation(line: 8, column: 34, scope: !48, atomGroup: 1, atomRank: 1)
