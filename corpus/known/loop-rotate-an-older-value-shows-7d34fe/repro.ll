; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define dso_local void @walk() #0 !dbg !14 {
  %1 = alloca i32, align 4, !DIAssignID !21
    #dbg_assign(i1 poison, !18, !DIExpression(), !21, ptr %1, !DIExpression(), !22)
  call void @llvm.lifetime.start.p0(ptr %1) #4, !dbg !23
  store i32 1, ptr %1, align 4, !dbg !24, !tbaa !10, !DIAssignID !25
    #dbg_assign(i32 1, !18, !DIExpression(), !25, ptr %1, !DIExpression(), !22)
  br label %2, !dbg !23

2:                                                ; preds = %7, %0
  %3 = load i32, ptr %1, align 4, !dbg !26, !tbaa !10
  %4 = icmp slt i32 %3, 200, !dbg !28
  br i1 %4, label %6, label %5, !dbg !29

5:                                                ; preds = %2
  call void @llvm.lifetime.end.p0(ptr %1) #4, !dbg !30
  br label %10

6:                                                ; preds = %2
  call void @sink(), !dbg !31
  br label %7, !dbg !32

7:                                                ; preds = %6
  %8 = load i32, ptr %1, align 4, !dbg !33, !tbaa !10
  %9 = add nsw i32 %8, 1, !dbg !34
  store i32 %9, ptr %1, align 4, !dbg !35, !tbaa !10, !DIAssignID !36
    #dbg_assign(i32 %9, !18, !DIExpression(), !36, ptr %1, !DIExpression(), !22)
  br label %2, !dbg !30, !llvm.loop !37

10:                                               ; preds = %5
  ret void, !dbg !41
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !42 void @sink() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #3 !dbg !43 {
  call void @walk(), !dbg !46
  ret i32 0, !dbg !47
}

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "db9b6202a005bd4d56b41de104371f2e")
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
!14 = distinct !DISubprogram(name: "walk", scope: !1, file: !1, line: 2, type: !15, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !17, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{null}
!17 = !{!18}
!18 = !DILocalVariable(name: "i", scope: !19, file: !1, line: 3, type: !20)
!19 = distinct !DILexicalBlock(scope: !14, file: !1, line: 3, column: 3)
!20 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!21 = distinct !DIAssignID()
!22 = !DILocation(line: 0, scope: !19)
!23 = !DILocation(line: 3, column: 8, scope: !19)
!24 = !DILocation(line: 3, column: 12, scope: !19, atomGroup: 1, atomRank: 1)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 3, column: 19, scope: !27)
!27 = distinct !DILexicalBlock(scope: !19, file: !1, line: 3, column: 3)
!28 = !DILocation(line: 3, column: 21, scope: !27, atomGroup: 2, atomRank: 1)
!29 = !DILocation(line: 3, column: 3, scope: !19, atomGroup: 3, atomRank: 1)
!30 = !DILocation(line: 3, column: 3, scope: !27)
!31 = !DILocation(line: 4, column: 5, scope: !27)
!32 = !DILocation(line: 4, column: 5, scope: !27, atomGroup: 5, atomRank: 1)
!33 = !DILocation(line: 3, column: 29, scope: !27)
!34 = !DILocation(line: 3, column: 29, scope: !27, atomGroup: 4, atomRank: 2)
!35 = !DILocation(line: 3, column: 29, scope: !27, atomGroup: 4, atomRank: 1)
!36 = distinct !DIAssignID()
!37 = distinct !{!37, !38, !39, !40}
!38 = !DILocation(line: 3, column: 3, scope: !19)
!39 = !DILocation(line: 4, column: 10, scope: !19)
!40 = !{!"llvm.loop.mustprogress"}
!41 = !DILocation(line: 5, column: 1, scope: !14, atomGroup: 6, atomRank: 1)
!42 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !15, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!43 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 6, type: !44, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!44 = !DISubroutineType(types: !45)
!45 = !{!20}
!46 = !DILocation(line: 6, column: 18, scope: !43)
!47 = !DILocation(line: 6, column: 26, scope: !43, atomGroup: 1, atomRank: 1)
