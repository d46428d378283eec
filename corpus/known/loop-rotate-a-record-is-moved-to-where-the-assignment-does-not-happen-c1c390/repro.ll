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
  store i32 0, ptr %2, align 4, !dbg !23, !tbaa !10, !DIAssignID !24
    #dbg_assign(i32 0, !19, !DIExpression(), !24, ptr %2, !DIExpression(), !21)
  br label %3, !dbg !25

3:                                                ; preds = %11, %0
  br i1 true, label %4, label %14, !dbg !26

4:                                                ; preds = %3
  call void @sink(i32 noundef 6), !dbg !28
  %5 = load i32, ptr %2, align 4, !dbg !31, !tbaa !10
  %6 = mul nsw i32 %5, -7, !dbg !33
  %7 = add nsw i32 %6, 6, !dbg !34
  %8 = icmp eq i32 %7, -36, !dbg !35
  br i1 %8, label %9, label %10, !dbg !36

9:                                                ; preds = %4
  br label %14, !dbg !37

10:                                               ; preds = %4
  br label %11, !dbg !38

11:                                               ; preds = %10
  %12 = load i32, ptr %2, align 4, !dbg !39, !tbaa !10
  %13 = add nsw i32 %12, 1, !dbg !40
  store i32 %13, ptr %2, align 4, !dbg !41, !tbaa !10, !DIAssignID !42
    #dbg_assign(i32 %13, !19, !DIExpression(), !42, ptr %2, !DIExpression(), !21)
  br label %3, !dbg !43, !llvm.loop !44

14:                                               ; preds = %9, %3
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !47
  %15 = load i32, ptr %1, align 4, !dbg !48
  ret i32 %15, !dbg !49
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !50 void @sink(i32 noundef) #2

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
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "c1afd4a565133c46af848aa19d248c3e")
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
!19 = !DILocalVariable(name: "k", scope: !14, file: !1, line: 3, type: !17)
!20 = distinct !DIAssignID()
!21 = !DILocation(line: 0, scope: !14)
!22 = !DILocation(line: 3, column: 3, scope: !14)
!23 = !DILocation(line: 3, column: 7, scope: !14, atomGroup: 1, atomRank: 1)
!24 = distinct !DIAssignID()
!25 = !DILocation(line: 4, column: 3, scope: !14)
!26 = !DILocation(line: 4, column: 3, scope: !27, atomGroup: 2, atomRank: 1)
!27 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 3)
!28 = !DILocation(line: 5, column: 5, scope: !29)
!29 = distinct !DILexicalBlock(scope: !30, file: !1, line: 4, column: 18)
!30 = distinct !DILexicalBlock(scope: !27, file: !1, line: 4, column: 3)
!31 = !DILocation(line: 6, column: 9, scope: !32)
!32 = distinct !DILexicalBlock(scope: !29, file: !1, line: 6, column: 9)
!33 = !DILocation(line: 6, column: 11, scope: !32)
!34 = !DILocation(line: 6, column: 16, scope: !32)
!35 = !DILocation(line: 6, column: 20, scope: !32, atomGroup: 3, atomRank: 2)
!36 = !DILocation(line: 6, column: 20, scope: !32, atomGroup: 3, atomRank: 1)
!37 = !DILocation(line: 7, column: 7, scope: !32, atomGroup: 4, atomRank: 1)
!38 = !DILocation(line: 8, column: 3, scope: !29, atomGroup: 6, atomRank: 1)
!39 = !DILocation(line: 4, column: 14, scope: !30)
!40 = !DILocation(line: 4, column: 14, scope: !30, atomGroup: 5, atomRank: 2)
!41 = !DILocation(line: 4, column: 14, scope: !30, atomGroup: 5, atomRank: 1)
!42 = distinct !DIAssignID()
!43 = !DILocation(line: 4, column: 3, scope: !30)
!44 = distinct !{!44, !45, !46}
!45 = !DILocation(line: 4, column: 3, scope: !27)
!46 = !DILocation(line: 8, column: 3, scope: !27)
!47 = !DILocation(line: 9, column: 1, scope: !14)
!48 = !DILocation(line: 9, column: 1, scope: !14, atomGroup: 7, atomRank: 2)
!49 = !DILocation(line: 9, column: 1, scope: !14, atomGroup: 7, atomRank: 1)
!50 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !51, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!51 = !DISubroutineType(types: !52)
!52 = !{null, !17}
