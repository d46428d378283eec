; ModuleID = 'repro.ll'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@in0 = dso_local global i32 -1, align 4, !dbg !0

; Function Attrs: nounwind
define dso_local noundef i32 @main() local_unnamed_addr #0 !dbg !10 {
b0:
  %v1 = alloca [8 x i32], align 4, !DIAssignID !18
    #dbg_assign(i1 poison, !14, !DIExpression(), !18, ptr %v1, !DIExpression(), !19)
  call void @llvm.lifetime.start.p0(ptr nonnull %v1), !dbg !20
  %v20 = getelementptr inbounds nuw i8, ptr %v1, i64 24, !dbg !20
  store i64 0, ptr %v20, align 4, !dbg !20, !DIAssignID !21
    #dbg_assign(i64 0, !14, !DIExpression(), !21, ptr %v1, !DIExpression(), !19)
    #dbg_assign(i8 0, !14, !DIExpression(DW_OP_LLVM_fragment, 0, 192), !22, ptr poison, !DIExpression(), !19)
  %v2 = load volatile i32, ptr @in0, align 4, !dbg !20, !tbaa !23
  store i32 %v2, ptr %v1, align 4, !dbg !20, !tbaa !23, !DIAssignID !27
    #dbg_assign(i32 %v2, !14, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !27, ptr %v1, !DIExpression(), !19)
  %v4 = getelementptr inbounds nuw i8, ptr %v1, i64 4, !dbg !20
    #dbg_assign(i32 3, !14, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !28, ptr %v4, !DIExpression(), !19)
    #dbg_assign(i32 6, !14, !DIExpression(DW_OP_LLVM_fragment, 64, 32), !28, ptr %v1, !DIExpression(DW_OP_plus_uconst, 8), !19)
    #dbg_assign(i32 3, !14, !DIExpression(DW_OP_LLVM_fragment, 96, 32), !28, ptr %v1, !DIExpression(DW_OP_plus_uconst, 12), !19)
  store <4 x i32> <i32 3, i32 6, i32 3, i32 6>, ptr %v4, align 4, !dbg !20, !tbaa !23, !DIAssignID !28
    #dbg_assign(i32 6, !14, !DIExpression(DW_OP_LLVM_fragment, 128, 32), !28, ptr %v1, !DIExpression(DW_OP_plus_uconst, 16), !19)
  %v8 = getelementptr inbounds nuw i8, ptr %v1, i64 20, !dbg !20
  store i32 57, ptr %v8, align 4, !dbg !20, !tbaa !23, !DIAssignID !29
    #dbg_assign(i32 57, !14, !DIExpression(DW_OP_LLVM_fragment, 160, 32), !29, ptr %v8, !DIExpression(), !19)
  %v9 = load volatile i32, ptr @in0, align 4, !dbg !30, !tbaa !23
  %v18 = sext i32 %v9 to i64, !dbg !30
  %v19 = getelementptr i32, ptr %v1, i64 %v18, !dbg !30
  %v12 = getelementptr i8, ptr %v19, i64 24, !dbg !30
  store i32 0, ptr %v12, align 4, !dbg !30, !tbaa !23
  %v13 = load volatile i32, ptr @in0, align 4, !dbg !31, !tbaa !23
  %promoted = zext i32 %v13 to i64
  %v14 = and i64 %promoted, 7, !dbg !31
  %v16 = getelementptr inbounds nuw i32, ptr %v1, i64 %v14, !dbg !31
  %v17 = load i32, ptr %v16, align 4, !dbg !31, !tbaa !23
  tail call void @sink(i32 noundef %v17) #2, !dbg !31
  call void @llvm.lifetime.end.p0(ptr nonnull %v1), !dbg !32
  ret i32 0, !dbg !32
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !33 void @sink(i32 noundef) local_unnamed_addr

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind }

!llvm.module.flags = !{!7, !8, !9}
!llvm.dbg.cu = !{!2}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = !{!0}
!5 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{i32 7, !"Dwarf Version", i32 5}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!10 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !11, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !13)
!11 = !DISubroutineType(types: !12)
!12 = !{!6}
!13 = !{!14}
!14 = !DILocalVariable(name: "x", scope: !10, file: !3, line: 4, type: !15)
!15 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 256, elements: !16)
!16 = !{!17}
!17 = !DISubrange(count: 8, lowerBound: 0)
!18 = distinct !DIAssignID()
!19 = !DILocation(line: 0, scope: !10)
!20 = !DILocation(line: 4, column: 3, scope: !10)
!21 = distinct !DIAssignID()
!22 = distinct !DIAssignID()
!23 = !{!24, !24, i64 0}
!24 = !{!"int", !25, i64 0}
!25 = !{!"omnipotent char", !26, i64 0}
!26 = !{!"Simple C/C++ TBAA"}
!27 = distinct !DIAssignID()
!28 = distinct !DIAssignID()
!29 = distinct !DIAssignID()
!30 = !DILocation(line: 5, column: 3, scope: !10)
!31 = !DILocation(line: 6, column: 3, scope: !10)
!32 = !DILocation(line: 7, column: 1, scope: !10)
!33 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !34, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!34 = !DISubroutineType(types: !35)
!35 = !{null, !6}
