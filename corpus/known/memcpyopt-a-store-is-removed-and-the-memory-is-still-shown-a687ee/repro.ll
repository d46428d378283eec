; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !4 {
  %1 = alloca { i8, i8, i8, i8, i32, i32 }, align 4
  %2 = alloca { i8, i8, i8, i8, i32, i32 }, align 4
    #dbg_value(i32 87, !9, !DIExpression(), !22)
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !23
    #dbg_declare(ptr %1, !10, !DIExpression(), !23)
  call void @llvm.memset.p0.i64(ptr align 4 %1, i8 0, i64 12, i1 false), !dbg !23
  %3 = getelementptr inbounds i8, ptr %1, i32 0, !dbg !23
  store i8 87, ptr %3, align 1, !dbg !23
  %4 = getelementptr inbounds i8, ptr %1, i32 1, !dbg !23
  store i8 87, ptr %4, align 1, !dbg !23
  %5 = getelementptr inbounds i8, ptr %1, i32 2, !dbg !23
  store i8 87, ptr %5, align 1, !dbg !23
  %6 = getelementptr inbounds i8, ptr %1, i32 3, !dbg !23
  store i8 87, ptr %6, align 1, !dbg !23
  %7 = getelementptr inbounds i8, ptr %1, i32 4, !dbg !23
  store i32 87, ptr %7, align 4, !dbg !23, !tbaa !24
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !28
    #dbg_declare(ptr %2, !21, !DIExpression(), !28)
  call void @llvm.memset.p0.i64(ptr align 4 %2, i8 0, i64 12, i1 false), !dbg !28
  call void @stop(), !dbg !29
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %1, ptr align 4 %2, i64 12, i1 false), !dbg !30
  call void @sinkp(ptr noundef %1), !dbg !31
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !32
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !32
  ret i32 0, !dbg !32
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

declare !dbg !33 void @stop()

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

declare !dbg !36 void @sinkp(ptr noundef)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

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
!8 = !{!9, !10, !21}
!9 = !DILocalVariable(name: "e", scope: !4, file: !3, line: 4, type: !7)
!10 = !DILocalVariable(name: "h", scope: !4, file: !3, line: 5, type: !11)
!11 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !3, line: 1, size: 96, elements: !12)
!12 = !{!13, !15, !17, !18, !19, !20}
!13 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !11, file: !3, line: 1, baseType: !14, size: 8)
!14 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!15 = !DIDerivedType(tag: DW_TAG_member, name: "m1", scope: !11, file: !3, line: 1, baseType: !16, size: 8, offset: 8)
!16 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!17 = !DIDerivedType(tag: DW_TAG_member, name: "m2", scope: !11, file: !3, line: 1, baseType: !14, size: 8, offset: 16)
!18 = !DIDerivedType(tag: DW_TAG_member, name: "m3", scope: !11, file: !3, line: 1, baseType: !14, size: 8, offset: 24)
!19 = !DIDerivedType(tag: DW_TAG_member, name: "m4", scope: !11, file: !3, line: 1, baseType: !7, size: 32, offset: 32)
!20 = !DIDerivedType(tag: DW_TAG_member, name: "m5", scope: !11, file: !3, line: 1, baseType: !7, size: 32, offset: 64)
!21 = !DILocalVariable(name: "i", scope: !4, file: !3, line: 6, type: !11)
!22 = !DILocation(line: 4, column: 3, scope: !4)
!23 = !DILocation(line: 5, column: 3, scope: !4)
!24 = !{!25, !25, i64 0}
!25 = !{!"int", !26, i64 0}
!26 = !{!"omnipotent char", !27, i64 0}
!27 = !{!"Simple C/C++ TBAA"}
!28 = !DILocation(line: 6, column: 3, scope: !4)
!29 = !DILocation(line: 7, column: 3, scope: !4)
!30 = !DILocation(line: 8, column: 3, scope: !4)
!31 = !DILocation(line: 9, column: 3, scope: !4)
!32 = !DILocation(line: 10, column: 1, scope: !4)
!33 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 2, type: !34, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!34 = !DISubroutineType(types: !35)
!35 = !{null}
!36 = !DISubprogram(name: "sinkp", scope: !3, file: !3, line: 2, type: !37, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!37 = !DISubroutineType(types: !38)
!38 = !{null, !39}
!39 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !40)
!40 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
