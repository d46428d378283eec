; ModuleID = 'repro.ll'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind
define dso_local i32 @main() local_unnamed_addr #0 !dbg !9 {
b0:
  %v1 = alloca { i64, i32 }, align 8
  %v2 = alloca { i64, i32 }, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %v1), !dbg !20
    #dbg_declare(ptr %v1, !13, !DIExpression(), !20)
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %v1, i8 0, i64 16, i1 false), !dbg !20
  %v3 = load volatile i32, ptr @in0, align 4, !dbg !20, !tbaa !21
  %v4 = sext i32 %v3 to i64, !dbg !20
  store i64 %v4, ptr %v1, align 8, !dbg !20, !tbaa !25
  call void @llvm.lifetime.start.p0(ptr %v2), !dbg !27
    #dbg_declare(ptr %v2, !19, !DIExpression(), !27)
  call void @llvm.memset.p0.i64(ptr align 8 %v2, i8 0, i64 16, i1 false), !dbg !27
  tail call void @stop() #4, !dbg !28
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %v1, ptr noundef nonnull align 8 dereferenceable(16) %v2, i64 16, i1 false), !dbg !29
  call void @sinkp(ptr noundef nonnull %v1) #4, !dbg !30
  call void @llvm.lifetime.end.p0(ptr %v2), !dbg !31
  call void @llvm.lifetime.end.p0(ptr nonnull %v1), !dbg !31
  ret i32 0, !dbg !31
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

declare !dbg !32 void @stop() local_unnamed_addr

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

declare !dbg !35 void @sinkp(ptr noundef) local_unnamed_addr

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nounwind }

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
!9 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 4, type: !10, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !12)
!10 = !DISubroutineType(types: !11)
!11 = !{!6}
!12 = !{!13, !19}
!13 = !DILocalVariable(name: "m", scope: !9, file: !3, line: 5, type: !14)
!14 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !3, line: 1, size: 128, elements: !15)
!15 = !{!16, !18}
!16 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !14, file: !3, line: 1, baseType: !17, size: 64)
!17 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!18 = !DIDerivedType(tag: DW_TAG_member, name: "m1", scope: !14, file: !3, line: 1, baseType: !6, size: 32, offset: 64)
!19 = !DILocalVariable(name: "n", scope: !9, file: !3, line: 6, type: !14)
!20 = !DILocation(line: 5, column: 3, scope: !9)
!21 = !{!22, !22, i64 0}
!22 = !{!"int", !23, i64 0}
!23 = !{!"omnipotent char", !24, i64 0}
!24 = !{!"Simple C/C++ TBAA"}
!25 = !{!26, !26, i64 0}
!26 = !{!"long long", !23, i64 0}
!27 = !DILocation(line: 6, column: 3, scope: !9)
!28 = !DILocation(line: 7, column: 3, scope: !9)
!29 = !DILocation(line: 8, column: 3, scope: !9)
!30 = !DILocation(line: 9, column: 3, scope: !9)
!31 = !DILocation(line: 10, column: 1, scope: !9)
!32 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 2, type: !33, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!33 = !DISubroutineType(types: !34)
!34 = !{null}
!35 = !DISubprogram(name: "sinkp", scope: !3, file: !3, line: 2, type: !36, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!36 = !DISubroutineType(types: !37)
!37 = !{null, !38}
!38 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !39)
!39 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
