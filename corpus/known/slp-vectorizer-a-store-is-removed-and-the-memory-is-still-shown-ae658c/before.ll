; ModuleID = 'repro.ll'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind
define dso_local i32 @main() local_unnamed_addr #0 !dbg !9 {
b0:
  %v1 = alloca [8 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %v1), !dbg !17
    #dbg_declare(ptr %v1, !13, !DIExpression(), !17)
  %v10 = getelementptr inbounds nuw i8, ptr %v1, i64 24, !dbg !17
  store i32 0, ptr %v10, align 4, !dbg !17
  store i32 -3, ptr %v1, align 4, !dbg !17, !tbaa !18
  %v3 = getelementptr inbounds nuw i8, ptr %v1, i64 4, !dbg !17
  store i32 3, ptr %v3, align 4, !dbg !17, !tbaa !18
  %v4 = getelementptr inbounds nuw i8, ptr %v1, i64 8, !dbg !17
  store i32 36, ptr %v4, align 4, !dbg !17, !tbaa !18
  %v5 = getelementptr inbounds nuw i8, ptr %v1, i64 12, !dbg !17
  store i32 -3, ptr %v5, align 4, !dbg !17, !tbaa !18
  %v6 = getelementptr inbounds nuw i8, ptr %v1, i64 16, !dbg !17
  store i32 15, ptr %v6, align 4, !dbg !17, !tbaa !18
  %v7 = load volatile i32, ptr @in0, align 4, !dbg !17, !tbaa !18
  %v8 = getelementptr inbounds nuw i8, ptr %v1, i64 20, !dbg !17
  store i32 %v7, ptr %v8, align 4, !dbg !17, !tbaa !18
  tail call void @stop() #3, !dbg !22
  %v9 = getelementptr inbounds nuw i8, ptr %v1, i64 28, !dbg !23
  store i32 -3, ptr %v9, align 4, !dbg !23, !tbaa !18
  call void @sinkp(ptr noundef nonnull %v1) #3, !dbg !24
  call void @llvm.lifetime.end.p0(ptr nonnull %v1), !dbg !25
  ret i32 0, !dbg !25
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

declare !dbg !26 void @stop() local_unnamed_addr

declare !dbg !29 void @sinkp(ptr noundef) local_unnamed_addr

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { nounwind }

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
!13 = !DILocalVariable(name: "c", scope: !9, file: !3, line: 4, type: !14)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 256, elements: !15)
!15 = !{!16}
!16 = !DISubrange(count: 8, lowerBound: 0)
!17 = !DILocation(line: 4, column: 3, scope: !9)
!18 = !{!19, !19, i64 0}
!19 = !{!"int", !20, i64 0}
!20 = !{!"omnipotent char", !21, i64 0}
!21 = !{!"Simple C/C++ TBAA"}
!22 = !DILocation(line: 5, column: 3, scope: !9)
!23 = !DILocation(line: 6, column: 3, scope: !9)
!24 = !DILocation(line: 7, column: 3, scope: !9)
!25 = !DILocation(line: 8, column: 1, scope: !9)
!26 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !27, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!27 = !DISubroutineType(types: !28)
!28 = !{null}
!29 = !DISubprogram(name: "sinkp", scope: !3, file: !3, line: 1, type: !30, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!30 = !DISubroutineType(types: !31)
!31 = !{null, !32}
!32 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !33)
!33 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
