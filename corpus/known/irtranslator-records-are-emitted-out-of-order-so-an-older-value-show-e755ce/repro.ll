; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 -1, align 4, !dbg !0

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca [8 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !17
    #dbg_declare(ptr %1, !13, !DIExpression(), !17)
  call void @llvm.memset.p0.i64(ptr align 4 %1, i8 0, i64 32, i1 false), !dbg !17
  %2 = load volatile i32, ptr @in0, align 4, !dbg !17, !tbaa !18
  %3 = getelementptr inbounds i8, ptr %1, i32 0, !dbg !17
  store i32 %2, ptr %3, align 4, !dbg !17, !tbaa !18
  %4 = getelementptr inbounds i8, ptr %1, i32 4, !dbg !17
  store i32 3, ptr %4, align 4, !dbg !17, !tbaa !18
  %5 = getelementptr inbounds i8, ptr %1, i32 8, !dbg !17
  store i32 6, ptr %5, align 4, !dbg !17, !tbaa !18
  %6 = getelementptr inbounds i8, ptr %1, i32 12, !dbg !17
  store i32 3, ptr %6, align 4, !dbg !17, !tbaa !18
  %7 = getelementptr inbounds i8, ptr %1, i32 16, !dbg !17
  store i32 6, ptr %7, align 4, !dbg !17, !tbaa !18
  %8 = getelementptr inbounds i8, ptr %1, i32 20, !dbg !17
  store i32 57, ptr %8, align 4, !dbg !17, !tbaa !18
  %9 = load volatile i32, ptr @in0, align 4, !dbg !22, !tbaa !18
  %10 = add nsw i32 %9, 6, !dbg !22
  %11 = sext i32 %10 to i64, !dbg !22
  %12 = getelementptr inbounds i32, ptr %1, i64 %11, !dbg !22
  store i32 0, ptr %12, align 4, !dbg !22, !tbaa !18
  %13 = load volatile i32, ptr @in0, align 4, !dbg !23, !tbaa !18
  %14 = and i32 %13, 7, !dbg !23
  %15 = sext i32 %14 to i64, !dbg !23
  %16 = getelementptr inbounds i32, ptr %1, i64 %15, !dbg !23
  %17 = load i32, ptr %16, align 4, !dbg !23, !tbaa !18
  call void @sink(i32 noundef %17), !dbg !23
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !24
  ret i32 0, !dbg !24
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

declare !dbg !25 void @sink(i32 noundef)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }

!llvm.module.flags = !{!7, !8}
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
!9 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !10, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !12)
!10 = !DISubroutineType(types: !11)
!11 = !{!6}
!12 = !{!13}
!13 = !DILocalVariable(name: "x", scope: !9, file: !3, line: 4, type: !14)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 256, elements: !15)
!15 = !{!16}
!16 = !DISubrange(count: 8, lowerBound: 0)
!17 = !DILocation(line: 4, column: 3, scope: !9)
!18 = !{!19, !19, i64 0}
!19 = !{!"int", !20, i64 0}
!20 = !{!"omnipotent char", !21, i64 0}
!21 = !{!"Simple C/C++ TBAA"}
!22 = !DILocation(line: 5, column: 3, scope: !9)
!23 = !DILocation(line: 6, column: 3, scope: !9)
!24 = !DILocation(line: 7, column: 1, scope: !9)
!25 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !26, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!26 = !DISubroutineType(types: !27)
!27 = !{null, !6}
