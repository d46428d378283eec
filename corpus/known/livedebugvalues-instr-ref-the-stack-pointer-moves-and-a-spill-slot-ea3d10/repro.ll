; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 0, align 4, !dbg !0

; Function Attrs: nounwind
define dso_local void @f0(ptr noundef byval({ i32, i32, i32 }) align 4 %0) #0 !dbg !9 {
    #dbg_declare(ptr %0, !19, !DIExpression(), !20)
  call void @stop(), !dbg !21
  ret void, !dbg !20
}

declare !dbg !22 void @stop()

; Function Attrs: nounwind
define dso_local void @f1(i32 noundef %0, i32 noundef %1) #0 !dbg !25 {
  %3 = alloca { i32, i32, i32 }, align 4
    #dbg_value(i32 %0, !29, !DIExpression(), !37)
    #dbg_value(i32 %1, !30, !DIExpression(), !37)
    #dbg_value(<4 x i32> <i32 2, i32 3, i32 65, i32 4>, !31, !DIExpression(), !38)
  %4 = insertelement <4 x i32> <i32 53, i32 8, i32 2, i32 0>, i32 %1, i32 3, !dbg !39
  %5 = and <4 x i32> <i32 2, i32 3, i32 65, i32 4>, %4, !dbg !39
    #dbg_value(<4 x i32> %5, !36, !DIExpression(), !39)
  call void @stop(), !dbg !40
  %6 = and i32 %0, 3, !dbg !41
  %7 = extractelement <4 x i32> %5, i32 %6, !dbg !41
  %8 = icmp ne i32 %7, 0, !dbg !41
  br i1 %8, label %9, label %11, !dbg !41

9:                                                ; preds = %2
  %10 = load volatile i32, ptr @in0, align 4, !dbg !41, !tbaa !42
  br label %12, !dbg !41

11:                                               ; preds = %2
  br label %12, !dbg !41

12:                                               ; preds = %11, %9
  %13 = phi i32 [ %10, %9 ], [ 0, %11 ], !dbg !41
  %14 = insertelement <4 x i32> <i32 2, i32 3, i32 65, i32 4>, i32 %13, i32 2, !dbg !41
    #dbg_value(<4 x i32> %14, !31, !DIExpression(), !41)
  %15 = extractelement <4 x i32> %14, i32 3, !dbg !46
  %16 = icmp ne i32 %15, 0, !dbg !46
  br i1 %16, label %17, label %18, !dbg !46

17:                                               ; preds = %12
  call void @llvm.memset.p0.i64(ptr align 4 %3, i8 0, i64 12, i1 false), !dbg !48
  call void @f0(ptr noundef byval({ i32, i32, i32 }) align 4 %3), !dbg !48
  br label %18, !dbg !48

18:                                               ; preds = %17, %12
  %19 = extractelement <4 x i32> %14, i32 3, !dbg !49
  call void @sink(i32 noundef %19), !dbg !49
  ret void, !dbg !50
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

declare !dbg !51 void @sink(i32 noundef)

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !54 {
  call void @f1(i32 noundef 38, i32 noundef 53), !dbg !57
  ret i32 0, !dbg !58
}

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }

!llvm.module.flags = !{!7, !8}
!llvm.dbg.cu = !{!2}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 4, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = !{!0}
!5 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{i32 7, !"Dwarf Version", i32 5}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 5, type: !10, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !18)
!10 = !DISubroutineType(types: !11)
!11 = !{null, !12}
!12 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !3, line: 1, size: 96, elements: !13)
!13 = !{!14, !15, !16}
!14 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !12, file: !3, line: 1, baseType: !6, size: 32)
!15 = !DIDerivedType(tag: DW_TAG_member, name: "m1", scope: !12, file: !3, line: 1, baseType: !6, size: 32, offset: 32)
!16 = !DIDerivedType(tag: DW_TAG_member, name: "m2", scope: !12, file: !3, line: 1, baseType: !17, size: 32, offset: 64)
!17 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!18 = !{!19}
!19 = !DILocalVariable(name: "a", arg: 1, scope: !9, file: !3, line: 5, type: !12)
!20 = !DILocation(line: 5, column: 1, scope: !9)
!21 = !DILocation(line: 5, column: 24, scope: !9)
!22 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 3, type: !23, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!23 = !DISubroutineType(types: !24)
!24 = !{null}
!25 = distinct !DISubprogram(name: "f1", scope: !3, file: !3, line: 6, type: !26, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !28)
!26 = !DISubroutineType(types: !27)
!27 = !{null, !6, !6}
!28 = !{!29, !30, !31, !36}
!29 = !DILocalVariable(name: "a", arg: 1, scope: !25, file: !3, line: 6, type: !6)
!30 = !DILocalVariable(name: "c", arg: 2, scope: !25, file: !3, line: 6, type: !6)
!31 = !DILocalVariable(name: "d", scope: !25, file: !3, line: 7, type: !32)
!32 = !DIDerivedType(tag: DW_TAG_typedef, name: "v4u32", file: !3, line: 2, baseType: !33)
!33 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 128, flags: DIFlagVector, elements: !34)
!34 = !{!35}
!35 = !DISubrange(count: 4, lowerBound: 0)
!36 = !DILocalVariable(name: "e", scope: !25, file: !3, line: 8, type: !32)
!37 = !DILocation(line: 6, column: 1, scope: !25)
!38 = !DILocation(line: 7, column: 3, scope: !25)
!39 = !DILocation(line: 8, column: 3, scope: !25)
!40 = !DILocation(line: 9, column: 3, scope: !25)
!41 = !DILocation(line: 10, column: 3, scope: !25)
!42 = !{!43, !43, i64 0}
!43 = !{!"int", !44, i64 0}
!44 = !{!"omnipotent char", !45, i64 0}
!45 = !{!"Simple C/C++ TBAA"}
!46 = !DILocation(line: 11, column: 3, scope: !47)
!47 = distinct !DILexicalBlock(scope: !25, file: !3, line: 11, column: 3)
!48 = !DILocation(line: 12, column: 5, scope: !47)
!49 = !DILocation(line: 13, column: 3, scope: !25)
!50 = !DILocation(line: 14, column: 1, scope: !25)
!51 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 3, type: !52, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!52 = !DISubroutineType(types: !53)
!53 = !{null, !6}
!54 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 15, type: !55, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!55 = !DISubroutineType(types: !56)
!56 = !{!6}
!57 = !DILocation(line: 15, column: 18, scope: !54)
!58 = !DILocation(line: 15, column: 1, scope: !54)
