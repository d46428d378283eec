; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 6, align 4, !dbg !0
@__const = private unnamed_addr constant { i32, i32, i32 } { i32 56, i32 59, i32 2 }, align 4

; Function Attrs: noinline nounwind
define dso_local void @f0(i32 noundef %0, i32 noundef %1) #0 !dbg !9 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca { i32, i32, i32 }, align 4
  %7 = alloca { i32, i32, i32 }, align 4
  %8 = alloca { i32, i32, i32 }, align 4
  %9 = alloca { i32, i32, i32 }, align 4
  store i32 %0, ptr %3, align 4, !tbaa !26
    #dbg_declare(ptr %3, !13, !DIExpression(), !30)
  store i32 %1, ptr %4, align 4, !tbaa !26
    #dbg_declare(ptr %4, !14, !DIExpression(), !30)
  call void @llvm.lifetime.start.p0(ptr %5), !dbg !31
    #dbg_declare(ptr %5, !15, !DIExpression(), !31)
  store i32 0, ptr %5, align 4, !dbg !31, !tbaa !26
  br label %10, !dbg !32

10:                                               ; preds = %15, %2
  %11 = load i32, ptr %5, align 4, !dbg !33, !tbaa !26
  %12 = load volatile i32, ptr @in0, align 4, !dbg !33, !tbaa !26
  %13 = icmp slt i32 %11, %12, !dbg !33
  br i1 %13, label %14, label %18, !dbg !33

14:                                               ; preds = %10
  call void @llvm.lifetime.start.p0(ptr %6), !dbg !34
    #dbg_declare(ptr %6, !16, !DIExpression(), !34)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %6, ptr align 4 @__const, i64 12, i1 false), !dbg !34
  call void @stop(), !dbg !35
  call void @llvm.memset.p0.i64(ptr align 4 %7, i8 0, i64 12, i1 false), !dbg !36
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %6, ptr align 4 %7, i64 12, i1 false), !dbg !36
  call void @sinkp(ptr noundef %6), !dbg !37
  call void @llvm.lifetime.end.p0(ptr %6), !dbg !38
  br label %15, !dbg !38

15:                                               ; preds = %14
  %16 = load i32, ptr %5, align 4, !dbg !39, !tbaa !26
  %17 = add nsw i32 %16, 1, !dbg !39
  store i32 %17, ptr %5, align 4, !dbg !39, !tbaa !26
  br label %10, !dbg !33, !llvm.loop !40

18:                                               ; preds = %10
  call void @llvm.lifetime.start.p0(ptr %8), !dbg !42
    #dbg_declare(ptr %8, !25, !DIExpression(), !42)
  call void @llvm.memset.p0.i64(ptr align 4 %8, i8 0, i64 12, i1 false), !dbg !42
  %19 = load i32, ptr %3, align 4, !dbg !42, !tbaa !26
  %20 = getelementptr inbounds i8, ptr %8, i32 0, !dbg !42
  store i32 %19, ptr %20, align 4, !dbg !42, !tbaa !26
  call void @llvm.memset.p0.i64(ptr align 4 %9, i8 0, i64 12, i1 false), !dbg !43
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %8, ptr align 4 %9, i64 12, i1 false), !dbg !43
  call void @sinkp(ptr noundef %8), !dbg !44
  %21 = load i32, ptr %4, align 4, !dbg !45, !tbaa !26
  call void @sink(i32 noundef %21), !dbg !45
  %22 = load i32, ptr %3, align 4, !dbg !46, !tbaa !26
  %23 = getelementptr inbounds i8, ptr %8, i32 0, !dbg !46
  %24 = load i32, ptr %23, align 4, !dbg !46, !tbaa !26
  %25 = icmp ne i32 %22, %24, !dbg !46
  %26 = zext i1 %25 to i32, !dbg !46
  %27 = getelementptr inbounds i8, ptr %8, i32 0, !dbg !46
  store i32 %26, ptr %27, align 4, !dbg !46, !tbaa !26
  call void @stop(), !dbg !47
  call void @llvm.lifetime.end.p0(ptr %8), !dbg !48
  call void @llvm.lifetime.end.p0(ptr %5), !dbg !48
  ret void, !dbg !48
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

declare !dbg !49 void @stop()

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #3

declare !dbg !52 void @sinkp(ptr noundef)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare !dbg !57 void @sink(i32 noundef)

; Function Attrs: nounwind
define dso_local i32 @main() #4 !dbg !60 {
  call void @f0(i32 noundef 3, i32 noundef 95), !dbg !63
  ret i32 0, !dbg !64
}

attributes #0 = { noinline nounwind "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { nounwind "no-trapping-math"="true" }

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
!9 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 4, type: !10, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !12)
!10 = !DISubroutineType(types: !11)
!11 = !{null, !6, !6}
!12 = !{!13, !14, !15, !16, !25}
!13 = !DILocalVariable(name: "a", arg: 1, scope: !9, file: !3, line: 4, type: !6)
!14 = !DILocalVariable(name: "d", arg: 2, scope: !9, file: !3, line: 4, type: !6)
!15 = !DILocalVariable(name: "n", scope: !9, file: !3, line: 5, type: !6)
!16 = !DILocalVariable(name: "q", scope: !17, file: !3, line: 7, type: !20)
!17 = distinct !DILexicalBlock(scope: !18, file: !3, line: 6, column: 24)
!18 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 3)
!19 = distinct !DILexicalBlock(scope: !9, file: !3, line: 6, column: 3)
!20 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !3, line: 1, size: 96, elements: !21)
!21 = !{!22, !23, !24}
!22 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !20, file: !3, line: 1, baseType: !6, size: 32)
!23 = !DIDerivedType(tag: DW_TAG_member, name: "m1", scope: !20, file: !3, line: 1, baseType: !6, size: 32, offset: 32)
!24 = !DIDerivedType(tag: DW_TAG_member, name: "m2", scope: !20, file: !3, line: 1, baseType: !6, size: 32, offset: 64)
!25 = !DILocalVariable(name: "h", scope: !9, file: !3, line: 12, type: !20)
!26 = !{!27, !27, i64 0}
!27 = !{!"int", !28, i64 0}
!28 = !{!"omnipotent char", !29, i64 0}
!29 = !{!"Simple C/C++ TBAA"}
!30 = !DILocation(line: 4, column: 1, scope: !9)
!31 = !DILocation(line: 5, column: 3, scope: !9)
!32 = !DILocation(line: 6, column: 3, scope: !19)
!33 = !DILocation(line: 6, column: 3, scope: !18)
!34 = !DILocation(line: 7, column: 5, scope: !17)
!35 = !DILocation(line: 8, column: 5, scope: !17)
!36 = !DILocation(line: 9, column: 5, scope: !17)
!37 = !DILocation(line: 10, column: 5, scope: !17)
!38 = !DILocation(line: 11, column: 1, scope: !18)
!39 = !DILocation(line: 6, column: 19, scope: !18)
!40 = distinct !{!40, !41}
!41 = !{!"llvm.loop.mustprogress"}
!42 = !DILocation(line: 12, column: 3, scope: !9)
!43 = !DILocation(line: 13, column: 3, scope: !9)
!44 = !DILocation(line: 14, column: 3, scope: !9)
!45 = !DILocation(line: 15, column: 3, scope: !9)
!46 = !DILocation(line: 16, column: 3, scope: !9)
!47 = !DILocation(line: 17, column: 3, scope: !9)
!48 = !DILocation(line: 18, column: 1, scope: !9)
!49 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 2, type: !50, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!50 = !DISubroutineType(types: !51)
!51 = !{null}
!52 = !DISubprogram(name: "sinkp", scope: !3, file: !3, line: 2, type: !53, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!53 = !DISubroutineType(types: !54)
!54 = !{null, !55}
!55 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !56)
!56 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!57 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 2, type: !58, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!58 = !DISubroutineType(types: !59)
!59 = !{null, !6}
!60 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 19, type: !61, scopeLine: 19, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!61 = !DISubroutineType(types: !62)
!62 = !{!6}
!63 = !DILocation(line: 19, column: 18, scope: !60)
!64 = !DILocation(line: 19, column: 1, scope: !60)
