; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define dso_local void @f0(ptr noundef %0) #0 !dbg !14 {
b0:
    #dbg_value(ptr %0, !20, !DIExpression(), !21)
  store i32 8, ptr %0, align 4, !dbg !22, !tbaa !10
  ret void, !dbg !23
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #1 !dbg !24 {
b3:
  %v4 = alloca i32, align 4, !DIAssignID !29
    #dbg_assign(i1 poison, !28, !DIExpression(), !29, ptr %v4, !DIExpression(), !30)
  call void @llvm.lifetime.start.p0(ptr %v4) #4, !dbg !31
  store i32 0, ptr %v4, align 4, !dbg !32, !tbaa !10, !DIAssignID !33
    #dbg_assign(i32 0, !28, !DIExpression(), !33, ptr %v4, !DIExpression(), !30)
  call void @f0(ptr noundef %v4), !dbg !34
  call void @stop(), !dbg !35
  call void @llvm.lifetime.end.p0(ptr %v4) #4, !dbg !36
  ret i32 0, !dbg !37
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare !dbg !38 void @stop() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "f64d3541c626756a7fe2757d50968751")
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
!14 = distinct !DISubprogram(name: "f0", scope: !1, file: !1, line: 2, type: !15, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{null, !17}
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!19 = !{!20}
!20 = !DILocalVariable(name: "a", arg: 1, scope: !14, file: !1, line: 2, type: !17)
!21 = !DILocation(line: 0, scope: !14)
!22 = !DILocation(line: 2, column: 48, scope: !14, atomGroup: 1, atomRank: 1)
!23 = !DILocation(line: 2, column: 53, scope: !14, atomGroup: 2, atomRank: 1)
!24 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 3, type: !25, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !27, keyInstructions: true)
!25 = !DISubroutineType(types: !26)
!26 = !{!18}
!27 = !{!28}
!28 = !DILocalVariable(name: "p", scope: !24, file: !1, line: 4, type: !18)
!29 = distinct !DIAssignID()
!30 = !DILocation(line: 0, scope: !24)
!31 = !DILocation(line: 4, column: 3, scope: !24)
!32 = !DILocation(line: 4, column: 7, scope: !24, atomGroup: 1, atomRank: 1)
!33 = distinct !DIAssignID()
!34 = !DILocation(line: 5, column: 3, scope: !24)
!35 = !DILocation(line: 6, column: 3, scope: !24)
!36 = !DILocation(line: 7, column: 1, scope: !24)
!37 = !DILocation(line: 7, column: 1, scope: !24, atomGroup: 2, atomRank: 1)
!38 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !39, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!39 = !DISubroutineType(types: !40)
!40 = !{null}
