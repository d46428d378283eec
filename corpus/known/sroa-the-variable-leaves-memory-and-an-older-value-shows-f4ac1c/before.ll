; ModuleID = 'repro.ll'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define dso_local void @f0(ptr noundef writeonly captures(none) initializes((0, 4)) %0) local_unnamed_addr #0 !dbg !4 {
b0:
    #dbg_value(ptr %0, !10, !DIExpression(), !11)
  store i32 1, ptr %0, align 4, !dbg !12, !tbaa !13
  ret void, !dbg !11
}

; Function Attrs: nounwind
define dso_local i32 @main() local_unnamed_addr #1 !dbg !17 {
b2:
  %v3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %v3), !dbg !22
    #dbg_value(i32 0, !21, !DIExpression(), !23)
  store i32 0, ptr %v3, align 4, !dbg !22, !tbaa !13
    #dbg_value(ptr %v3, !21, !DIExpression(DW_OP_deref), !23)
    #dbg_value(ptr %v3, !10, !DIExpression(), !24)
  store i32 1, ptr %v3, align 4, !dbg !26, !tbaa !13
  call void @stop() #3, !dbg !27
  call void @llvm.lifetime.end.p0(ptr nonnull %v3), !dbg !28
  ret i32 0, !dbg !28
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare !dbg !29 void @stop() local_unnamed_addr

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "no-trapping-math"="true" }
attributes #1 = { nounwind "no-trapping-math"="true" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 7, !"Dwarf Version", i32 5}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 2, type: !5, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !9)
!5 = !DISubroutineType(types: !6)
!6 = !{null, !7}
!7 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !{!10}
!10 = !DILocalVariable(name: "a", arg: 1, scope: !4, file: !3, line: 2, type: !7)
!11 = !DILocation(line: 2, column: 1, scope: !4)
!12 = !DILocation(line: 2, column: 19, scope: !4)
!13 = !{!14, !14, i64 0}
!14 = !{!"int", !15, i64 0}
!15 = !{!"omnipotent char", !16, i64 0}
!16 = !{!"Simple C/C++ TBAA"}
!17 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !18, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !20)
!18 = !DISubroutineType(types: !19)
!19 = !{!8}
!20 = !{!21}
!21 = !DILocalVariable(name: "h", scope: !17, file: !3, line: 4, type: !8)
!22 = !DILocation(line: 4, column: 3, scope: !17)
!23 = !DILocation(line: 0, scope: !17)
!24 = !DILocation(line: 2, column: 1, scope: !4, inlinedAt: !25)
!25 = distinct !DILocation(line: 5, column: 3, scope: !17)
!26 = !DILocation(line: 2, column: 19, scope: !4, inlinedAt: !25)
!27 = !DILocation(line: 6, column: 3, scope: !17)
!28 = !DILocation(line: 7, column: 1, scope: !17)
!29 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !30, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!30 = !DISubroutineType(types: !31)
!31 = !{null}
