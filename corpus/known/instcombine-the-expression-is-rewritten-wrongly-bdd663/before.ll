; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @f0(i32 noundef %0) #0 !dbg !14 {
b0:
  %v2 = alloca [32 x i32], align 16, !DIAssignID !24
    #dbg_assign(i1 poison, !20, !DIExpression(), !24, ptr %v2, !DIExpression(), !25)
    #dbg_value(i32 %0, !19, !DIExpression(), !25)
  %v4 = sub nsw i32 %0, 19, !dbg !26
    #dbg_value(i32 %v4, !19, !DIExpression(), !25)
  call void @llvm.lifetime.start.p0(ptr %v2) #4, !dbg !27
  call void @llvm.memset.p0.i64(ptr align 16 %v2, i8 0, i64 128, i1 false), !dbg !28, !DIAssignID !29
    #dbg_assign(i8 0, !20, !DIExpression(), !29, ptr %v2, !DIExpression(), !25)
  %v6 = and i32 %v4, 31, !dbg !30
  %v7 = zext nneg i32 %v6 to i64, !dbg !31
  %v8 = getelementptr inbounds [32 x i32], ptr %v2, i64 0, i64 %v7, !dbg !31
  %v9 = load i32, ptr %v8, align 4, !dbg !31, !tbaa !10
  call void @sink(i32 noundef %v9), !dbg !32
  call void @llvm.lifetime.end.p0(ptr %v2) #4, !dbg !33
  ret void, !dbg !34
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

declare !dbg !35 void @sink(i32 noundef) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !36 {
b10:
  call void @f0(i32 noundef 3), !dbg !39
  ret i32 0, !dbg !40
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "41c3d566542d4938848700459c821df3")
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
!16 = !{null, !17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !20}
!19 = !DILocalVariable(name: "a", arg: 1, scope: !14, file: !1, line: 2, type: !17)
!20 = !DILocalVariable(name: "m", scope: !14, file: !1, line: 4, type: !21)
!21 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 1024, elements: !22)
!22 = !{!23}
!23 = !DISubrange(count: 32)
!24 = distinct !DIAssignID()
!25 = !DILocation(line: 0, scope: !14)
!26 = !DILocation(line: 3, column: 5, scope: !14, atomGroup: 1, atomRank: 2)
!27 = !DILocation(line: 4, column: 3, scope: !14)
!28 = !DILocation(line: 4, column: 7, scope: !14, atomGroup: 2, atomRank: 1)
!29 = distinct !DIAssignID()
!30 = !DILocation(line: 5, column: 12, scope: !14)
!31 = !DILocation(line: 5, column: 8, scope: !14)
!32 = !DILocation(line: 5, column: 3, scope: !14)
!33 = !DILocation(line: 6, column: 1, scope: !14)
!34 = !DILocation(line: 6, column: 1, scope: !14, atomGroup: 3, atomRank: 1)
!35 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !15, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!36 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 7, type: !37, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!37 = !DISubroutineType(types: !38)
!38 = !{!17}
!39 = !DILocation(line: 7, column: 18, scope: !36)
!40 = !DILocation(line: 7, column: 25, scope: !36, atomGroup: 1, atomRank: 1)
