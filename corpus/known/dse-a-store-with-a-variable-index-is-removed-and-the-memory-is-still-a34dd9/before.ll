; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@__const.f0.h = private unnamed_addr constant [4 x i32] [i32 -3, i32 0, i32 0, i32 0], align 16

; Function Attrs: noinline nounwind uwtable
define dso_local i32 @f0(i32 noundef %0) local_unnamed_addr #0 !dbg !14 {
b0:
  %v2 = alloca [4 x i32], align 16, !DIAssignID !24
    #dbg_assign(i1 poison, !20, !DIExpression(), !24, ptr %v2, !DIExpression(), !25)
    #dbg_value(i32 %0, !19, !DIExpression(), !25)
  call void @llvm.lifetime.start.p0(ptr nonnull %v2) #5, !dbg !26
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 16 dereferenceable(16) %v2, ptr noundef nonnull align 16 dereferenceable(16) @__const.f0.h, i64 16, i1 false), !dbg !27, !DIAssignID !28
    #dbg_assign(i1 poison, !20, !DIExpression(), !28, ptr %v2, !DIExpression(), !25)
  %v4 = sext i32 %0 to i64, !dbg !29
  %v5 = getelementptr inbounds i32, ptr %v2, i64 %v4, !dbg !29
  store i32 0, ptr %v5, align 4, !dbg !30, !tbaa !10
  call void @stop() #5, !dbg !31
  store i32 0, ptr %v5, align 4, !dbg !32, !tbaa !10
  %v10 = load i32, ptr %v2, align 16, !dbg !33, !tbaa !10
  call void @llvm.lifetime.end.p0(ptr nonnull %v2) #5, !dbg !34
  ret i32 %v10, !dbg !35
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

declare !dbg !36 void @stop() local_unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #4 !dbg !39 {
b11:
  %v12 = call i32 @f0(i32 noundef 0), !dbg !42
  ret i32 0, !dbg !43
}

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "fbf604951b3b053022149ba46ccd6990")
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
!14 = distinct !DISubprogram(name: "f0", scope: !1, file: !1, line: 2, type: !15, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{!17, !17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !20}
!19 = !DILocalVariable(name: "b", arg: 1, scope: !14, file: !1, line: 2, type: !17)
!20 = !DILocalVariable(name: "h", scope: !14, file: !1, line: 3, type: !21)
!21 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 128, elements: !22)
!22 = !{!23}
!23 = !DISubrange(count: 4)
!24 = distinct !DIAssignID()
!25 = !DILocation(line: 0, scope: !14)
!26 = !DILocation(line: 3, column: 3, scope: !14)
!27 = !DILocation(line: 3, column: 7, scope: !14, atomGroup: 1, atomRank: 1)
!28 = distinct !DIAssignID()
!29 = !DILocation(line: 4, column: 3, scope: !14)
!30 = !DILocation(line: 4, column: 8, scope: !14, atomGroup: 2, atomRank: 1)
!31 = !DILocation(line: 5, column: 3, scope: !14)
!32 = !DILocation(line: 6, column: 8, scope: !14, atomGroup: 3, atomRank: 1)
!33 = !DILocation(line: 7, column: 10, scope: !14, atomGroup: 5, atomRank: 2)
!34 = !DILocation(line: 8, column: 1, scope: !14)
!35 = !DILocation(line: 7, column: 3, scope: !14, atomGroup: 5, atomRank: 1)
!36 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !37, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!37 = !DISubroutineType(types: !38)
!38 = !{null}
!39 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 9, type: !40, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!40 = !DISubroutineType(types: !41)
!41 = !{!17}
!42 = !DILocation(line: 9, column: 18, scope: !39)
!43 = !DILocation(line: 9, column: 25, scope: !39, atomGroup: 1, atomRank: 1)
