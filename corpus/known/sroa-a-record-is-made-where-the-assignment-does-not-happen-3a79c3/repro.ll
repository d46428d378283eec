; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca [8 x i8], align 4
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !20
    #dbg_declare(ptr %1, !13, !DIExpression(), !20)
  call void @llvm.memset.p0.i64(ptr align 4 %1, i8 0, i64 8, i1 false), !dbg !20
  %2 = getelementptr inbounds i8, ptr %1, i32 0, !dbg !20
  store i32 1, ptr %2, align 4, !dbg !20, !tbaa !21
  %3 = load volatile i32, ptr @in0, align 4, !dbg !20, !tbaa !21
  %4 = getelementptr inbounds i8, ptr %1, i32 4, !dbg !20
  %5 = load i32, ptr %4, align 4, !dbg !20
  %6 = and i32 %3, 8191, !dbg !20
  %7 = shl i32 %6, 0, !dbg !20
  %8 = and i32 %5, -8192, !dbg !20
  %9 = or i32 %8, %7, !dbg !20
  store i32 %9, ptr %4, align 4, !dbg !20
  %10 = getelementptr inbounds i8, ptr %1, i32 6, !dbg !20
  store i8 1, ptr %10, align 1, !dbg !20, !tbaa !25
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !27
  ret i32 0, !dbg !27
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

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
!13 = !DILocalVariable(name: "i", scope: !9, file: !3, line: 3, type: !14)
!14 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !3, line: 1, size: 64, elements: !15)
!15 = !{!16, !17, !18}
!16 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !14, file: !3, line: 1, baseType: !6, size: 32)
!17 = !DIDerivedType(tag: DW_TAG_member, name: "m1", scope: !14, file: !3, line: 1, baseType: !6, size: 13, offset: 32, flags: DIFlagBitField, extraData: i64 32)
!18 = !DIDerivedType(tag: DW_TAG_member, name: "m2", scope: !14, file: !3, line: 1, baseType: !19, size: 8, offset: 48)
!19 = !DIBasicType(name: "_Bool", size: 8, encoding: DW_ATE_boolean)
!20 = !DILocation(line: 3, column: 18, scope: !9)
!21 = !{!22, !22, i64 0}
!22 = !{!"int", !23, i64 0}
!23 = !{!"omnipotent char", !24, i64 0}
!24 = !{!"Simple C/C++ TBAA"}
!25 = !{!26, !26, i64 0}
!26 = !{!"_Bool", !23, i64 0}
!27 = !DILocation(line: 3, column: 1, scope: !9)
