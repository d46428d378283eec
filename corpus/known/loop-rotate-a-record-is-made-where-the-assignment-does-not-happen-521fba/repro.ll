; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !14 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !20
    #dbg_assign(i1 poison, !19, !DIExpression(), !20, ptr %2, !DIExpression(), !21)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !22
  store i32 5, ptr %2, align 4, !dbg !23, !tbaa !10, !DIAssignID !24
    #dbg_assign(i32 5, !19, !DIExpression(), !24, ptr %2, !DIExpression(), !21)
  br label %3, !dbg !25

3:                                                ; preds = %11, %0
  %4 = load i32, ptr %2, align 4, !dbg !26, !tbaa !10
  %5 = add nsw i32 %4, -1, !dbg !27
  store i32 %5, ptr %2, align 4, !dbg !28, !tbaa !10, !DIAssignID !29
    #dbg_assign(i32 %5, !19, !DIExpression(), !29, ptr %2, !DIExpression(), !21)
  %6 = icmp ne i32 %4, 0, !dbg !30
  br i1 %6, label %7, label %12, !dbg !31

7:                                                ; preds = %3
  %8 = load i32, ptr %2, align 4, !dbg !32, !tbaa !10
  %9 = icmp sgt i32 1, %8, !dbg !34
  br i1 %9, label %10, label %11, !dbg !35

10:                                               ; preds = %7
  call void @stop(), !dbg !36
  br label %11, !dbg !36

11:                                               ; preds = %10, %7
  br label %3, !dbg !25, !llvm.loop !37

12:                                               ; preds = %3
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !40
  %13 = load i32, ptr %1, align 4, !dbg !41
  ret i32 %13, !dbg !42
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !43 void @stop() #2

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
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "628b821c1330d6f627aa6170089c24e8")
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
!18 = !{!19}
!19 = !DILocalVariable(name: "c", scope: !14, file: !1, line: 3, type: !17)
!20 = distinct !DIAssignID()
!21 = !DILocation(line: 0, scope: !14)
!22 = !DILocation(line: 3, column: 3, scope: !14)
!23 = !DILocation(line: 3, column: 7, scope: !14, atomGroup: 1, atomRank: 1)
!24 = distinct !DIAssignID()
!25 = !DILocation(line: 4, column: 3, scope: !14)
!26 = !DILocation(line: 4, column: 11, scope: !14)
!27 = !DILocation(line: 4, column: 11, scope: !14, atomGroup: 2, atomRank: 2)
!28 = !DILocation(line: 4, column: 11, scope: !14, atomGroup: 2, atomRank: 1)
!29 = distinct !DIAssignID()
!30 = !DILocation(line: 4, column: 3, scope: !14, atomGroup: 3, atomRank: 1)
!31 = !DILocation(line: 4, column: 3, scope: !14, atomGroup: 4, atomRank: 1)
!32 = !DILocation(line: 5, column: 13, scope: !33)
!33 = distinct !DILexicalBlock(scope: !14, file: !1, line: 5, column: 9)
!34 = !DILocation(line: 5, column: 11, scope: !33, atomGroup: 5, atomRank: 2)
!35 = !DILocation(line: 5, column: 11, scope: !33, atomGroup: 5, atomRank: 1)
!36 = !DILocation(line: 6, column: 7, scope: !33)
!37 = distinct !{!37, !25, !38, !39}
!38 = !DILocation(line: 6, column: 12, scope: !14)
!39 = !{!"llvm.loop.mustprogress"}
!40 = !DILocation(line: 7, column: 1, scope: !14)
!41 = !DILocation(line: 7, column: 1, scope: !14, atomGroup: 6, atomRank: 2)
!42 = !DILocation(line: 7, column: 1, scope: !14, atomGroup: 6, atomRank: 1)
!43 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !44, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!44 = !DISubroutineType(types: !45)
!45 = !{null}
