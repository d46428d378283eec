; ModuleID = 'repro.c'
source_filename = "repro.c"

@__const = private unnamed_addr constant { i16 } { i16 4 }, align 2

; Function Attrs: nounwind
define dso_local void @f0(i32 noundef %0, i32 noundef %1) #0 !dbg !4 {
  %3 = alloca { i16 }, align 2
    #dbg_value(i32 %0, !9, !DIExpression(), !18)
    #dbg_value(i32 %1, !10, !DIExpression(), !18)
    #dbg_value(i32 3, !11, !DIExpression(), !19)
  %4 = add nsw i32 %0, %1, !dbg !20
    #dbg_value(i32 %4, !12, !DIExpression(), !20)
  %5 = sub nsw i32 3, %4, !dbg !21
  %6 = or i32 %5, 5, !dbg !21
  %7 = sub nsw i32 3, %4, !dbg !21
  %8 = icmp ne i32 %6, %7, !dbg !21
  %9 = zext i1 %8 to i32, !dbg !21
    #dbg_value(i32 %9, !11, !DIExpression(), !21)
  %10 = sub nsw i32 3, %4, !dbg !22
  call void @sink(i32 noundef %10), !dbg !22
  call void @llvm.lifetime.start.p0(ptr %3), !dbg !23
    #dbg_declare(ptr %3, !13, !DIExpression(), !23)
  call void @llvm.memcpy.p0.p0.i64(ptr align 2 %3, ptr align 2 @__const, i64 2, i1 false), !dbg !23
  %11 = trunc i32 %9 to i16, !dbg !24
  %12 = getelementptr inbounds i8, ptr %3, i32 0, !dbg !24
  store i16 %11, ptr %12, align 2, !dbg !24, !tbaa !25
  call void @sink(i32 noundef 4), !dbg !29
  call void @llvm.lifetime.end.p0(ptr %3), !dbg !30
  ret void, !dbg !30
}

declare !dbg !31 void @sink(i32 noundef)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !34 {
  call void @f0(i32 noundef 2, i32 noundef 5), !dbg !37
  ret i32 0, !dbg !38
}

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 7, !"Dwarf Version", i32 5}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !5, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !8)
!5 = !DISubroutineType(types: !6)
!6 = !{null, !7, !7}
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !{!9, !10, !11, !12, !13}
!9 = !DILocalVariable(name: "b", arg: 1, scope: !4, file: !3, line: 3, type: !7)
!10 = !DILocalVariable(name: "d", arg: 2, scope: !4, file: !3, line: 3, type: !7)
!11 = !DILocalVariable(name: "h", scope: !4, file: !3, line: 4, type: !7)
!12 = !DILocalVariable(name: "y", scope: !4, file: !3, line: 5, type: !7)
!13 = !DILocalVariable(name: "p", scope: !4, file: !3, line: 8, type: !14)
!14 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !3, line: 1, size: 16, elements: !15)
!15 = !{!16}
!16 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !14, file: !3, line: 1, baseType: !17, size: 16)
!17 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!18 = !DILocation(line: 3, column: 1, scope: !4)
!19 = !DILocation(line: 4, column: 3, scope: !4)
!20 = !DILocation(line: 5, column: 3, scope: !4)
!21 = !DILocation(line: 6, column: 3, scope: !4)
!22 = !DILocation(line: 7, column: 3, scope: !4)
!23 = !DILocation(line: 8, column: 3, scope: !4)
!24 = !DILocation(line: 9, column: 3, scope: !4)
!25 = !{!26, !26, i64 0}
!26 = !{!"short", !27, i64 0}
!27 = !{!"omnipotent char", !28, i64 0}
!28 = !{!"Simple C/C++ TBAA"}
!29 = !DILocation(line: 10, column: 3, scope: !4)
!30 = !DILocation(line: 11, column: 1, scope: !4)
!31 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 2, type: !32, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!32 = !DISubroutineType(types: !33)
!33 = !{null, !7}
!34 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 12, type: !35, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!35 = !DISubroutineType(types: !36)
!36 = !{!7}
!37 = !DILocation(line: 12, column: 18, scope: !34)
!38 = !DILocation(line: 12, column: 1, scope: !34)
