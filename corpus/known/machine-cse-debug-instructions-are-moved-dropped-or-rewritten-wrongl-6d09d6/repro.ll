; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 7, align 4, !dbg !0

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca [2 x i16], align 2
  %2 = load volatile i32, ptr @in0, align 4, !dbg !19, !tbaa !20
  %3 = trunc i32 %2 to i16, !dbg !19
    #dbg_value(i16 %3, !13, !DIExpression(), !19)
  %4 = icmp ne i16 %3, 0, !dbg !24
  br i1 %4, label %5, label %6, !dbg !24

5:                                                ; preds = %0
  call void @sink(i32 noundef 1), !dbg !26
  br label %6, !dbg !26

6:                                                ; preds = %5, %0
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !27
    #dbg_declare(ptr %1, !15, !DIExpression(), !27)
  %7 = getelementptr inbounds i8, ptr %1, i32 0, !dbg !27
  store i16 6, ptr %7, align 2, !dbg !27, !tbaa !28
  %8 = getelementptr inbounds i8, ptr %1, i32 2, !dbg !27
  store i16 %3, ptr %8, align 2, !dbg !27, !tbaa !28
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !30
  ret i32 0, !dbg !30
}

declare !dbg !31 void @sink(i32 noundef)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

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
!12 = !{!13, !15}
!13 = !DILocalVariable(name: "c", scope: !9, file: !3, line: 4, type: !14)
!14 = !DIBasicType(name: "unsigned short", size: 16, encoding: DW_ATE_unsigned)
!15 = !DILocalVariable(name: "e", scope: !9, file: !3, line: 7, type: !16)
!16 = !DICompositeType(tag: DW_TAG_array_type, baseType: !14, size: 32, elements: !17)
!17 = !{!18}
!18 = !DISubrange(count: 2, lowerBound: 0)
!19 = !DILocation(line: 4, column: 3, scope: !9)
!20 = !{!21, !21, i64 0}
!21 = !{!"int", !22, i64 0}
!22 = !{!"omnipotent char", !23, i64 0}
!23 = !{!"Simple C/C++ TBAA"}
!24 = !DILocation(line: 5, column: 3, scope: !25)
!25 = distinct !DILexicalBlock(scope: !9, file: !3, line: 5, column: 3)
!26 = !DILocation(line: 6, column: 5, scope: !25)
!27 = !DILocation(line: 7, column: 3, scope: !9)
!28 = !{!29, !29, i64 0}
!29 = !{!"short", !22, i64 0}
!30 = !DILocation(line: 8, column: 1, scope: !9)
!31 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !32, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!32 = !DISubroutineType(types: !33)
!33 = !{null, !6}
