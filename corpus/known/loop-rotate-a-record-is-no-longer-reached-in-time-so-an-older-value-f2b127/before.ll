; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !14 {
b0:
    #dbg_assign(i1 poison, !20, !DIExpression(), !24, ptr poison, !DIExpression(), !25)
    #dbg_value(i32 5, !19, !DIExpression(), !25)
  br label %b4, !dbg !26

b4:                                               ; preds = %b8, %b0
  %v2.0 = phi i32 [ 5, %b0 ], [ %v6, %b8 ], !dbg !25
    #dbg_value(i32 %v2.0, !19, !DIExpression(), !25)
    #dbg_value(i32 %v2.0, !19, !DIExpression(DW_OP_constu, 1, DW_OP_minus, DW_OP_stack_value), !25)
  %v7.not = icmp eq i32 %v2.0, 0, !dbg !27
  br i1 %v7.not, label %b9, label %b8, !dbg !28

b8:                                               ; preds = %b4
  %v6 = add nsw i32 %v2.0, -1, !dbg !29
  call void @stop() #4, !dbg !30
  br label %b4, !dbg !26, !llvm.loop !31

b9:                                               ; preds = %b4
    #dbg_assign(i8 0, !20, !DIExpression(), !34, ptr poison, !DIExpression(), !25)
    #dbg_assign(i32 0, !20, !DIExpression(DW_OP_LLVM_fragment, 480, 32), !35, ptr poison, !DIExpression(), !25)
  ret i32 0, !dbg !36
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !37 void @stop() local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "497194ab6e0f30fedc6afc9ef45ec342")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!9 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
!14 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 2, type: !15, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{!17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !20}
!19 = !DILocalVariable(name: "i", scope: !14, file: !1, line: 3, type: !17)
!20 = !DILocalVariable(name: "k", scope: !14, file: !1, line: 6, type: !21)
!21 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 512, elements: !22)
!22 = !{!23}
!23 = !DISubrange(count: 16)
!24 = distinct !DIAssignID()
!25 = !DILocation(line: 0, scope: !14)
!26 = !DILocation(line: 4, column: 3, scope: !14)
!27 = !DILocation(line: 4, column: 3, scope: !14, atomGroup: 3, atomRank: 1)
!28 = !DILocation(line: 4, column: 3, scope: !14, atomGroup: 4, atomRank: 1)
!29 = !DILocation(line: 4, column: 11, scope: !14, atomGroup: 2, atomRank: 2)
!30 = !DILocation(line: 5, column: 5, scope: !14)
!31 = distinct !{!31, !26, !32, !33}
!32 = !DILocation(line: 5, column: 10, scope: !14)
!33 = !{!"llvm.loop.mustprogress"}
!34 = distinct !DIAssignID()
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 8, column: 1, scope: !14, atomGroup: 7, atomRank: 1)
!37 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !38, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!38 = !DISubroutineType(types: !39)
!39 = !{null}
