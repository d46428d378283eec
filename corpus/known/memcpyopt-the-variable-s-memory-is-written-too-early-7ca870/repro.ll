; ModuleID = 'repro.c'
source_filename = "repro.c"

@__const = private unnamed_addr constant { i64, double } { i64 2, double 0.000000e+00 }, align 8

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !4 {
  %1 = alloca { i64, double }, align 8
  %2 = alloca { i64, double }, align 8
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !17
    #dbg_declare(ptr %1, !9, !DIExpression(), !17)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %1, ptr align 8 @__const, i64 16, i1 false), !dbg !17
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !18
    #dbg_declare(ptr %2, !16, !DIExpression(), !18)
  call void @llvm.memset.p0.i64(ptr align 8 %2, i8 0, i64 16, i1 false), !dbg !18
  call void @stop(), !dbg !19
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %1, ptr align 8 %2, i64 16, i1 false), !dbg !20
  call void @sinkp(ptr noundef %1), !dbg !21
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !22
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !22
  ret i32 0, !dbg !22
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #3

declare !dbg !23 void @stop()

declare !dbg !26 void @sinkp(ptr noundef)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }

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
!8 = !{!9, !16}
!9 = !DILocalVariable(name: "k", scope: !4, file: !3, line: 4, type: !10)
!10 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !3, line: 1, size: 128, elements: !11)
!11 = !{!12, !14}
!12 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !10, file: !3, line: 1, baseType: !13, size: 64)
!13 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!14 = !DIDerivedType(tag: DW_TAG_member, name: "m1", scope: !10, file: !3, line: 1, baseType: !15, size: 64, offset: 64)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DILocalVariable(name: "m", scope: !4, file: !3, line: 5, type: !10)
!17 = !DILocation(line: 4, column: 3, scope: !4)
!18 = !DILocation(line: 5, column: 3, scope: !4)
!19 = !DILocation(line: 6, column: 3, scope: !4)
!20 = !DILocation(line: 7, column: 3, scope: !4)
!21 = !DILocation(line: 8, column: 3, scope: !4)
!22 = !DILocation(line: 9, column: 1, scope: !4)
!23 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 2, type: !24, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!24 = !DISubroutineType(types: !25)
!25 = !{null}
!26 = !DISubprogram(name: "sinkp", scope: !3, file: !3, line: 2, type: !27, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!27 = !DISubroutineType(types: !28)
!28 = !{null, !29}
!29 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !30)
!30 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
