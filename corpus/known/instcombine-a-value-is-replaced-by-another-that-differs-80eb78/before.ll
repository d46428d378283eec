; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @f0(i32 noundef %0) #0 !dbg !14 {
b0:
    #dbg_value(i32 %0, !19, !DIExpression(), !21)
    #dbg_value(i32 70, !20, !DIExpression(), !21)
  %v4 = icmp ne i32 %0, 0, !dbg !22
  br i1 %v4, label %b5, label %b6, !dbg !24

b5:                                               ; preds = %b0
    #dbg_value(i32 4, !20, !DIExpression(), !21)
  br label %b7, !dbg !25

b6:                                               ; preds = %b0
  call void @stop(), !dbg !26
  br label %b7

b7:                                               ; preds = %b6, %b5
  %v2.0 = phi i32 [ 4, %b5 ], [ 70, %b6 ], !dbg !21
    #dbg_value(i32 %v2.0, !20, !DIExpression(), !21)
  %v9 = mul nuw nsw i32 %v2.0, 3, !dbg !27
  call void @sink(i32 noundef %v9), !dbg !28
  ret void, !dbg !29
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !30 void @stop() #2

declare !dbg !33 void @sink(i32 noundef) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !34 {
b10:
  call void @f0(i32 noundef -3), !dbg !37
  ret i32 0, !dbg !38
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "c1e6894a59df370d8d13848d71f2daba")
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
!20 = !DILocalVariable(name: "d", scope: !14, file: !1, line: 3, type: !17)
!21 = !DILocation(line: 0, scope: !14)
!22 = !DILocation(line: 4, column: 7, scope: !23, atomGroup: 2, atomRank: 2)
!23 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 7)
!24 = !DILocation(line: 4, column: 7, scope: !23, atomGroup: 2, atomRank: 1)
!25 = !DILocation(line: 5, column: 5, scope: !23)
!26 = !DILocation(line: 7, column: 5, scope: !23)
!27 = !DILocation(line: 8, column: 10, scope: !14)
!28 = !DILocation(line: 8, column: 3, scope: !14)
!29 = !DILocation(line: 9, column: 1, scope: !14, atomGroup: 4, atomRank: 1)
!30 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !31, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!31 = !DISubroutineType(types: !32)
!32 = !{null}
!33 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !15, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!34 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 10, type: !35, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!35 = !DISubroutineType(types: !36)
!36 = !{!17}
!37 = !DILocation(line: 10, column: 18, scope: !34)
!38 = !DILocation(line: 10, column: 26, scope: !34, atomGroup: 1, atomRank: 1)
