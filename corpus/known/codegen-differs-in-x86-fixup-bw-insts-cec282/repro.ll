; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 53, align 4, !dbg !0
@__const = private unnamed_addr constant [2 x i8] c"\01\00", align 1

; Function Attrs: noinline nounwind
define dso_local zeroext i1 @f0() #0 !dbg !9 {
  %1 = load volatile i32, ptr @in0, align 4, !dbg !13, !tbaa !14
  %2 = icmp ne i32 %1, 0, !dbg !13
  ret i1 %2, !dbg !13
}

; Function Attrs: nounwind
define dso_local i32 @main() #1 !dbg !18 {
  %1 = alloca i32, align 4
  %2 = alloca i8, align 1
  %3 = alloca i32, align 4
  %4 = alloca [2 x i8], align 1
  %5 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !30
    #dbg_declare(ptr %1, !22, !DIExpression(), !30)
  %6 = load volatile i32, ptr @in0, align 4, !dbg !30, !tbaa !14
  store i32 %6, ptr %1, align 4, !dbg !30, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !31
    #dbg_declare(ptr %2, !23, !DIExpression(), !31)
  %7 = call zeroext i1 @f0(), !dbg !31
  %8 = zext i1 %7 to i8, !dbg !31
  store i8 %8, ptr %2, align 1, !dbg !31, !tbaa !32
  %9 = load i32, ptr %1, align 4, !dbg !34, !tbaa !14
  call void @sink(i32 noundef %9), !dbg !34
  call void @llvm.lifetime.start.p0(ptr %3), !dbg !35
    #dbg_declare(ptr %3, !24, !DIExpression(), !35)
  %10 = load i8, ptr %2, align 1, !dbg !35, !tbaa !32, !range !36, !noundef !37
  %11 = trunc i8 %10 to i1, !dbg !35
  %12 = zext i1 %11 to i32, !dbg !35
  %13 = load volatile i32, ptr @in0, align 4, !dbg !35, !tbaa !14
  %14 = icmp eq i32 %12, %13, !dbg !35
  %15 = zext i1 %14 to i32, !dbg !35
  store i32 %15, ptr %3, align 4, !dbg !35, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %4), !dbg !38
    #dbg_declare(ptr %4, !25, !DIExpression(), !38)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %4, ptr align 1 @__const, i64 2, i1 false), !dbg !38
  call void @sinkp(ptr noundef %4), !dbg !39
  call void @llvm.lifetime.start.p0(ptr %5), !dbg !40
    #dbg_declare(ptr %5, !29, !DIExpression(), !40)
  %16 = getelementptr inbounds i8, ptr %4, i64 1, !dbg !40
  %17 = load i8, ptr %16, align 1, !dbg !40, !tbaa !32, !range !36, !noundef !37
  %18 = trunc i8 %17 to i1, !dbg !40
  %19 = zext i1 %18 to i32, !dbg !40
  %20 = load i8, ptr %2, align 1, !dbg !40, !tbaa !32, !range !36, !noundef !37
  %21 = trunc i8 %20 to i1, !dbg !40
  %22 = zext i1 %21 to i32, !dbg !40
  %23 = add nsw i32 %19, %22, !dbg !40
  store i32 %23, ptr %5, align 4, !dbg !40, !tbaa !14
  call void @stop(), !dbg !41
  %24 = load i32, ptr %5, align 4, !dbg !42, !tbaa !14
  call void @sink(i32 noundef %24), !dbg !42
  call void @llvm.lifetime.end.p0(ptr %5), !dbg !43
  call void @llvm.lifetime.end.p0(ptr %4), !dbg !43
  call void @llvm.lifetime.end.p0(ptr %3), !dbg !43
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !43
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !43
  ret i32 0, !dbg !43
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare !dbg !44 void @sink(i32 noundef)

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

declare !dbg !47 void @sinkp(ptr noundef)

declare !dbg !52 void @stop()

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

attributes #0 = { noinline nounwind "no-trapping-math"="true" }
attributes #1 = { nounwind "no-trapping-math"="true" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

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
!9 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !10, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!10 = !DISubroutineType(types: !11)
!11 = !{!12}
!12 = !DIBasicType(name: "_Bool", size: 8, encoding: DW_ATE_boolean)
!13 = !DILocation(line: 3, column: 44, scope: !9)
!14 = !{!15, !15, i64 0}
!15 = !{!"int", !16, i64 0}
!16 = !{!"omnipotent char", !17, i64 0}
!17 = !{!"Simple C/C++ TBAA"}
!18 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 4, type: !19, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !21)
!19 = !DISubroutineType(types: !20)
!20 = !{!6}
!21 = !{!22, !23, !24, !25, !29}
!22 = !DILocalVariable(name: "b", scope: !18, file: !3, line: 5, type: !6)
!23 = !DILocalVariable(name: "d", scope: !18, file: !3, line: 6, type: !12)
!24 = !DILocalVariable(name: "i", scope: !18, file: !3, line: 8, type: !6)
!25 = !DILocalVariable(name: "j", scope: !18, file: !3, line: 9, type: !26)
!26 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, size: 16, elements: !27)
!27 = !{!28}
!28 = !DISubrange(count: 2, lowerBound: 0)
!29 = !DILocalVariable(name: "k", scope: !18, file: !3, line: 11, type: !6)
!30 = !DILocation(line: 5, column: 3, scope: !18)
!31 = !DILocation(line: 6, column: 3, scope: !18)
!32 = !{!33, !33, i64 0}
!33 = !{!"_Bool", !16, i64 0}
!34 = !DILocation(line: 7, column: 3, scope: !18)
!35 = !DILocation(line: 8, column: 3, scope: !18)
!36 = !{i8 0, i8 2}
!37 = !{}
!38 = !DILocation(line: 9, column: 3, scope: !18)
!39 = !DILocation(line: 10, column: 3, scope: !18)
!40 = !DILocation(line: 11, column: 3, scope: !18)
!41 = !DILocation(line: 12, column: 3, scope: !18)
!42 = !DILocation(line: 13, column: 3, scope: !18)
!43 = !DILocation(line: 14, column: 1, scope: !18)
!44 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !45, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!45 = !DISubroutineType(types: !46)
!46 = !{null, !6}
!47 = !DISubprogram(name: "sinkp", scope: !3, file: !3, line: 1, type: !48, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!48 = !DISubroutineType(types: !49)
!49 = !{null, !50}
!50 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !51)
!51 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!52 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !53, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!53 = !DISubroutineType(types: !54)
!54 = !{null}
