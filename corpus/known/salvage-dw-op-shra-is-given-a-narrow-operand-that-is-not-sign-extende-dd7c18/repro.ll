; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 -2147483641, align 4, !dbg !0
@__const = private unnamed_addr constant [4 x i8] c"\07\00\00\00", align 4

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca [4 x i8], align 4
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !19
    #dbg_declare(ptr %1, !13, !DIExpression(), !19)
  store i32 7, ptr %1, align 4, !dbg !19, !tbaa !20
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !24
    #dbg_declare(ptr %2, !14, !DIExpression(), !24)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 4 @__const, i64 4, i1 false), !dbg !24
  %4 = load volatile i32, ptr @in0, align 4, !dbg !25, !tbaa !20
  %5 = getelementptr inbounds i8, ptr %2, i32 0, !dbg !25
  %6 = load i32, ptr %5, align 4, !dbg !25
  %7 = and i32 %4, 1023, !dbg !25
  %8 = shl i32 %7, 0, !dbg !25
  %9 = and i32 %6, -1024, !dbg !25
  %10 = or i32 %9, %8, !dbg !25
  store i32 %10, ptr %5, align 4, !dbg !25
  call void @llvm.lifetime.start.p0(ptr %3), !dbg !26
    #dbg_declare(ptr %3, !18, !DIExpression(), !26)
  store i32 2, ptr %3, align 4, !dbg !26, !tbaa !20
  %11 = load i32, ptr %3, align 4, !dbg !27, !tbaa !20
  switch i32 %11, label %17 [
    i32 2, label %12
  ], !dbg !27

12:                                               ; preds = %0
  %13 = getelementptr inbounds i8, ptr %2, i32 0, !dbg !28
  %14 = load i32, ptr %13, align 4, !dbg !28
  %15 = shl i32 %14, 22, !dbg !28
  %16 = ashr i32 %15, 22, !dbg !28
  store i32 %16, ptr %1, align 4, !dbg !28, !tbaa !20
  call void @stop(), !dbg !30
  br label %17, !dbg !31

17:                                               ; preds = %12, %0
  %18 = load i32, ptr %1, align 4, !dbg !32, !tbaa !20
  call void @sink(i32 noundef %18), !dbg !32
  call void @llvm.lifetime.end.p0(ptr %3), !dbg !33
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !33
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !33
  ret i32 0, !dbg !33
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

declare !dbg !34 void @stop()

declare !dbg !37 void @sink(i32 noundef)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!7, !8}
!llvm.dbg.cu = !{!2}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 3, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = !{!0}
!5 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{i32 7, !"Dwarf Version", i32 5}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 4, type: !10, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !12)
!10 = !DISubroutineType(types: !11)
!11 = !{!6}
!12 = !{!13, !14, !18}
!13 = !DILocalVariable(name: "d", scope: !9, file: !3, line: 5, type: !6)
!14 = !DILocalVariable(name: "e", scope: !9, file: !3, line: 6, type: !15)
!15 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !3, line: 1, size: 32, elements: !16)
!16 = !{!17}
!17 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !15, file: !3, line: 1, baseType: !6, size: 10, flags: DIFlagBitField, extraData: i64 0)
!18 = !DILocalVariable(name: "i", scope: !9, file: !3, line: 8, type: !6)
!19 = !DILocation(line: 5, column: 3, scope: !9)
!20 = !{!21, !21, i64 0}
!21 = !{!"int", !22, i64 0}
!22 = !{!"omnipotent char", !23, i64 0}
!23 = !{!"Simple C/C++ TBAA"}
!24 = !DILocation(line: 6, column: 3, scope: !9)
!25 = !DILocation(line: 7, column: 3, scope: !9)
!26 = !DILocation(line: 8, column: 3, scope: !9)
!27 = !DILocation(line: 9, column: 3, scope: !9)
!28 = !DILocation(line: 11, column: 5, scope: !29)
!29 = distinct !DILexicalBlock(scope: !9, file: !3, line: 9, column: 14)
!30 = !DILocation(line: 12, column: 5, scope: !29)
!31 = !DILocation(line: 13, column: 1, scope: !9)
!32 = !DILocation(line: 14, column: 3, scope: !9)
!33 = !DILocation(line: 15, column: 1, scope: !9)
!34 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 2, type: !35, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!35 = !DISubroutineType(types: !36)
!36 = !{null}
!37 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 2, type: !38, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!38 = !DISubroutineType(types: !39)
!39 = !{null, !6}
