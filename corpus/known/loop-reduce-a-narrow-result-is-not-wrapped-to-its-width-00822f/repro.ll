; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 5, align 4, !dbg !0
@__const = private unnamed_addr constant [8 x i32] [i32 53, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0], align 4

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i16, align 2
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca [8 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !26
    #dbg_declare(ptr %1, !13, !DIExpression(), !26)
  store i16 0, ptr %1, align 2, !dbg !26, !tbaa !27
  br label %6, !dbg !26

6:                                                ; preds = %28, %0
  %7 = load i16, ptr %1, align 2, !dbg !31, !tbaa !27
  %8 = sext i16 %7 to i32, !dbg !31
  %9 = load volatile i32, ptr @in0, align 4, !dbg !31, !tbaa !32
  %10 = icmp ne i32 %8, %9, !dbg !31
  br i1 %10, label %11, label %33, !dbg !31

11:                                               ; preds = %6
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !34
    #dbg_declare(ptr %2, !16, !DIExpression(), !34)
  store i32 -1, ptr %2, align 4, !dbg !34, !tbaa !32
  call void @llvm.lifetime.start.p0(ptr %3), !dbg !35
    #dbg_declare(ptr %3, !19, !DIExpression(), !35)
  %12 = load volatile i32, ptr @in0, align 4, !dbg !35, !tbaa !32
  store i32 %12, ptr %3, align 4, !dbg !35, !tbaa !32
  call void @llvm.lifetime.start.p0(ptr %4), !dbg !36
    #dbg_declare(ptr %4, !20, !DIExpression(), !36)
  store i32 0, ptr %4, align 4, !dbg !36, !tbaa !32
  br label %13, !dbg !36

13:                                               ; preds = %20, %11
  %14 = load i32, ptr %4, align 4, !dbg !37, !tbaa !32
  %15 = load i32, ptr %3, align 4, !dbg !37, !tbaa !32
  %16 = icmp ne i32 %14, %15, !dbg !37
  br i1 %16, label %17, label %23, !dbg !37

17:                                               ; preds = %13
  %18 = load i32, ptr %2, align 4, !dbg !39, !tbaa !32
  call void @sink(i32 noundef %18), !dbg !39
  %19 = load i32, ptr %4, align 4, !dbg !41, !tbaa !32
  store i32 %19, ptr %2, align 4, !dbg !41, !tbaa !32
  br label %20, !dbg !42

20:                                               ; preds = %17
  %21 = load i32, ptr %4, align 4, !dbg !43, !tbaa !32
  %22 = add nsw i32 %21, 1, !dbg !43
  store i32 %22, ptr %4, align 4, !dbg !43, !tbaa !32
  br label %13, !dbg !37, !llvm.loop !44

23:                                               ; preds = %13
  call void @llvm.lifetime.end.p0(ptr %4), !dbg !46
  call void @llvm.lifetime.start.p0(ptr %5), !dbg !47
    #dbg_declare(ptr %5, !22, !DIExpression(), !47)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %5, ptr align 4 @__const, i64 32, i1 false), !dbg !47
  %24 = load i16, ptr %1, align 2, !dbg !48, !tbaa !27
  %25 = sext i16 %24 to i64, !dbg !48
  %26 = getelementptr inbounds i32, ptr %5, i64 %25, !dbg !48
  %27 = load i32, ptr %26, align 4, !dbg !48, !tbaa !32
  call void @sink(i32 noundef %27), !dbg !48
  call void @llvm.lifetime.end.p0(ptr %5), !dbg !49
  call void @llvm.lifetime.end.p0(ptr %3), !dbg !49
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !49
  br label %28, !dbg !49

28:                                               ; preds = %23
  %29 = load i16, ptr %1, align 2, !dbg !50, !tbaa !27
  %30 = sext i16 %29 to i32, !dbg !50
  %31 = add nsw i32 %30, 1, !dbg !50
  %32 = trunc i32 %31 to i16, !dbg !50
  store i16 %32, ptr %1, align 2, !dbg !50, !tbaa !27
  br label %6, !dbg !31, !llvm.loop !51

33:                                               ; preds = %6
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !52
  ret i32 0, !dbg !53
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !54 void @sink(i32 noundef)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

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
!12 = !{!13, !16, !19, !20, !22}
!13 = !DILocalVariable(name: "d", scope: !14, file: !3, line: 4, type: !15)
!14 = distinct !DILexicalBlock(scope: !9, file: !3, line: 4, column: 3)
!15 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!16 = !DILocalVariable(name: "e", scope: !17, file: !3, line: 5, type: !6)
!17 = distinct !DILexicalBlock(scope: !18, file: !3, line: 4, column: 39)
!18 = distinct !DILexicalBlock(scope: !14, file: !3, line: 4, column: 3)
!19 = !DILocalVariable(name: "h", scope: !17, file: !3, line: 6, type: !6)
!20 = !DILocalVariable(name: "i", scope: !21, file: !3, line: 7, type: !6)
!21 = distinct !DILexicalBlock(scope: !17, file: !3, line: 7, column: 5)
!22 = !DILocalVariable(name: "j", scope: !17, file: !3, line: 11, type: !23)
!23 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 256, elements: !24)
!24 = !{!25}
!25 = !DISubrange(count: 8, lowerBound: 0)
!26 = !DILocation(line: 4, column: 8, scope: !14)
!27 = !{!28, !28, i64 0}
!28 = !{!"short", !29, i64 0}
!29 = !{!"omnipotent char", !30, i64 0}
!30 = !{!"Simple C/C++ TBAA"}
!31 = !DILocation(line: 4, column: 3, scope: !18)
!32 = !{!33, !33, i64 0}
!33 = !{!"int", !29, i64 0}
!34 = !DILocation(line: 5, column: 5, scope: !17)
!35 = !DILocation(line: 6, column: 5, scope: !17)
!36 = !DILocation(line: 7, column: 10, scope: !21)
!37 = !DILocation(line: 7, column: 5, scope: !38)
!38 = distinct !DILexicalBlock(scope: !21, file: !3, line: 7, column: 5)
!39 = !DILocation(line: 8, column: 7, scope: !40)
!40 = distinct !DILexicalBlock(scope: !38, file: !3, line: 7, column: 34)
!41 = !DILocation(line: 9, column: 7, scope: !40)
!42 = !DILocation(line: 10, column: 1, scope: !38)
!43 = !DILocation(line: 7, column: 29, scope: !38)
!44 = distinct !{!44, !45}
!45 = !{!"llvm.loop.mustprogress"}
!46 = !DILocation(line: 10, column: 1, scope: !17)
!47 = !DILocation(line: 11, column: 5, scope: !17)
!48 = !DILocation(line: 12, column: 5, scope: !17)
!49 = !DILocation(line: 13, column: 1, scope: !18)
!50 = !DILocation(line: 4, column: 31, scope: !18)
!51 = distinct !{!51, !45}
!52 = !DILocation(line: 13, column: 1, scope: !9)
!53 = !DILocation(line: 14, column: 1, scope: !9)
!54 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !55, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!55 = !DISubroutineType(types: !56)
!56 = !{null, !6}
