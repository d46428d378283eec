; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !14 {
  %1 = alloca i32, align 4, !DIAssignID !21
    #dbg_assign(i1 poison, !19, !DIExpression(), !21, ptr %1, !DIExpression(), !22)
  %2 = alloca i32, align 4, !DIAssignID !23
    #dbg_assign(i1 poison, !20, !DIExpression(), !23, ptr %2, !DIExpression(), !22)
  call void @llvm.lifetime.start.p0(ptr %1) #3, !dbg !24
  store i32 3, ptr %1, align 4, !dbg !25, !tbaa !10, !DIAssignID !26
    #dbg_assign(i32 3, !19, !DIExpression(), !26, ptr %1, !DIExpression(), !22)
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !27
  %3 = load i32, ptr %1, align 4, !dbg !28, !tbaa !10
  %4 = srem i32 %3, -3, !dbg !29
  store i32 %4, ptr %2, align 4, !dbg !30, !tbaa !10, !DIAssignID !31
    #dbg_assign(i32 %4, !20, !DIExpression(), !31, ptr %2, !DIExpression(), !22)
  call void @stop(), !dbg !32
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !33
  call void @llvm.lifetime.end.p0(ptr %1) #3, !dbg !33
  ret i32 0, !dbg !34
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !35 void @stop() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "e2dd082f0284fe55b43f979191bfc76c")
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
!19 = !DILocalVariable(name: "a", scope: !14, file: !1, line: 3, type: !17)
!20 = !DILocalVariable(name: "c", scope: !14, file: !1, line: 4, type: !17)
!21 = distinct !DIAssignID()
!22 = !DILocation(line: 0, scope: !14)
!23 = distinct !DIAssignID()
!24 = !DILocation(line: 3, column: 3, scope: !14)
!25 = !DILocation(line: 3, column: 7, scope: !14, atomGroup: 1, atomRank: 1)
!26 = distinct !DIAssignID()
!27 = !DILocation(line: 4, column: 3, scope: !14)
!28 = !DILocation(line: 4, column: 11, scope: !14)
!29 = !DILocation(line: 4, column: 13, scope: !14, atomGroup: 2, atomRank: 2)
!30 = !DILocation(line: 4, column: 7, scope: !14, atomGroup: 2, atomRank: 1)
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 5, column: 3, scope: !14)
!33 = !DILocation(line: 6, column: 1, scope: !14)
!34 = !DILocation(line: 6, column: 1, scope: !14, atomGroup: 3, atomRank: 1)
!35 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !36, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!36 = !DISubroutineType(types: !37)
!37 = !{null}
