; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: noinline nounwind
define dso_local void @f0(ptr noundef byval({ i16, i16, i8 }) align 2 %0) #0 !dbg !4 {
    #dbg_declare(ptr %0, !16, !DIExpression(), !17)
  %2 = getelementptr inbounds i8, ptr %0, i32 4, !dbg !18
  %3 = load i8, ptr %2, align 1, !dbg !18
  %4 = sext i8 %3 to i32, !dbg !18
  call void @sink(i32 noundef %4), !dbg !18
  ret void, !dbg !17
}

declare !dbg !19 void @sink(i32 noundef)

; Function Attrs: nounwind
define dso_local i32 @main() #1 !dbg !23 {
  %1 = alloca { i16, i16, i8 }, align 2
  call void @llvm.memset.p0.i64(ptr align 2 %1, i8 0, i64 6, i1 false), !dbg !26
  call void @f0(ptr noundef byval({ i16, i16, i8 }) align 2 %1), !dbg !26
  ret i32 0, !dbg !27
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

attributes #0 = { noinline nounwind "no-trapping-math"="true" }
attributes #1 = { nounwind "no-trapping-math"="true" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 7, !"Dwarf Version", i32 5}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !5, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !15)
!5 = !DISubroutineType(types: !6)
!6 = !{null, !7}
!7 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !3, line: 1, size: 48, elements: !8)
!8 = !{!9, !11, !13}
!9 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !7, file: !3, line: 1, baseType: !10, size: 16)
!10 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!11 = !DIDerivedType(tag: DW_TAG_member, name: "m1", scope: !7, file: !3, line: 1, baseType: !12, size: 16, offset: 16)
!12 = !DIBasicType(name: "unsigned short", size: 16, encoding: DW_ATE_unsigned)
!13 = !DIDerivedType(tag: DW_TAG_member, name: "m2", scope: !7, file: !3, line: 1, baseType: !14, size: 8, offset: 32)
!14 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!15 = !{!16}
!16 = !DILocalVariable(name: "a", arg: 1, scope: !4, file: !3, line: 3, type: !7)
!17 = !DILocation(line: 3, column: 1, scope: !4)
!18 = !DILocation(line: 3, column: 50, scope: !4)
!19 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 2, type: !20, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!20 = !DISubroutineType(types: !21)
!21 = !{null, !22}
!22 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!23 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 4, type: !24, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!24 = !DISubroutineType(types: !25)
!25 = !{!22}
!26 = !DILocation(line: 4, column: 18, scope: !23)
!27 = !DILocation(line: 4, column: 1, scope: !23)
