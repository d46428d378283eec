; ModuleID = 'repro.c'
source_filename = "repro.c"

@__const = private unnamed_addr constant [4 x i8] c"\097\00\00", align 4

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !4 {
  %1 = alloca [4 x i8], align 4
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !15
    #dbg_declare(ptr %1, !9, !DIExpression(), !15)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %1, ptr align 4 @__const, i64 4, i1 false), !dbg !15
  %2 = getelementptr inbounds i8, ptr %1, i32 0, !dbg !16
  %3 = load i32, ptr %2, align 4, !dbg !16
  %4 = and i32 %3, -256, !dbg !16
  %5 = or i32 %4, 6, !dbg !16
  store i32 %5, ptr %2, align 4, !dbg !16
  %6 = getelementptr inbounds i8, ptr %1, i32 0, !dbg !17
  %7 = load i32, ptr %6, align 4, !dbg !17
  %8 = lshr i32 %7, 0, !dbg !17
  %9 = and i32 %8, 255, !dbg !17
  call void @sink(i32 noundef %9), !dbg !17
  %10 = getelementptr inbounds i8, ptr %1, i32 0, !dbg !18
  %11 = load i32, ptr %10, align 4, !dbg !18
  %12 = and i32 %11, -256, !dbg !18
  %13 = or i32 %12, 1, !dbg !18
  store i32 %13, ptr %10, align 4, !dbg !18
  call void @stop(), !dbg !19
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !20
  ret i32 0, !dbg !20
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

declare !dbg !21 void @sink(i32 noundef)

declare !dbg !24 void @stop()

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 7, !"Dwarf Version", i32 5}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !5, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !8)
!5 = !DISubroutineType(types: !6)
!6 = !{!7}
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !{!9}
!9 = !DILocalVariable(name: "c", scope: !4, file: !3, line: 4, type: !10)
!10 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !3, line: 1, size: 32, elements: !11)
!11 = !{!12, !14}
!12 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !10, file: !3, line: 1, baseType: !13, size: 8, flags: DIFlagBitField, extraData: i64 0)
!13 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!14 = !DIDerivedType(tag: DW_TAG_member, name: "m1", scope: !10, file: !3, line: 1, baseType: !7, size: 19, offset: 8, flags: DIFlagBitField, extraData: i64 0)
!15 = !DILocation(line: 4, column: 3, scope: !4)
!16 = !DILocation(line: 5, column: 3, scope: !4)
!17 = !DILocation(line: 6, column: 3, scope: !4)
!18 = !DILocation(line: 7, column: 3, scope: !4)
!19 = !DILocation(line: 8, column: 3, scope: !4)
!20 = !DILocation(line: 9, column: 1, scope: !4)
!21 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 2, type: !22, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!22 = !DISubroutineType(types: !23)
!23 = !{null, !7}
!24 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 2, type: !25, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!25 = !DISubroutineType(types: !26)
!26 = !{null}
