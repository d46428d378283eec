; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !14 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !21
    #dbg_assign(i1 poison, !19, !DIExpression(), !21, ptr %2, !DIExpression(), !22)
  %3 = alloca i32, align 4, !DIAssignID !23
    #dbg_assign(i1 poison, !20, !DIExpression(), !23, ptr %3, !DIExpression(), !22)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !24
  store i32 -9, ptr %2, align 4, !dbg !25, !tbaa !10, !DIAssignID !26
    #dbg_assign(i32 -9, !19, !DIExpression(), !26, ptr %2, !DIExpression(), !22)
  br label %4, !dbg !27

4:                                                ; preds = %7, %0
  call void @stop(), !dbg !28
  %5 = load i32, ptr %2, align 4, !dbg !30, !tbaa !10
  %6 = add nsw i32 %5, 3, !dbg !31
  store i32 %6, ptr %2, align 4, !dbg !32, !tbaa !10, !DIAssignID !33
    #dbg_assign(i32 %6, !19, !DIExpression(), !33, ptr %2, !DIExpression(), !22)
  br label %7, !dbg !34

7:                                                ; preds = %4
  %8 = load i32, ptr %2, align 4, !dbg !35, !tbaa !10
  %9 = icmp slt i32 %8, 0, !dbg !36
  br i1 %9, label %4, label %10, !dbg !37, !llvm.loop !38

10:                                               ; preds = %7
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !41
  %11 = load i32, ptr %2, align 4, !dbg !42, !tbaa !10
  store i32 %11, ptr %3, align 4, !dbg !43, !tbaa !10, !DIAssignID !44
    #dbg_assign(i32 %11, !20, !DIExpression(), !44, ptr %3, !DIExpression(), !22)
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !45
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !45
  %12 = load i32, ptr %1, align 4, !dbg !46
  ret i32 %12, !dbg !47
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !48 void @stop() #2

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
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "fe82acccf7f06c80f4bfcbd1f4e0bf4e")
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
!20 = !DILocalVariable(name: "c", scope: !14, file: !1, line: 8, type: !17)
!21 = distinct !DIAssignID()
!22 = !DILocation(line: 0, scope: !14)
!23 = distinct !DIAssignID()
!24 = !DILocation(line: 3, column: 3, scope: !14)
!25 = !DILocation(line: 3, column: 7, scope: !14, atomGroup: 1, atomRank: 1)
!26 = distinct !DIAssignID()
!27 = !DILocation(line: 4, column: 3, scope: !14)
!28 = !DILocation(line: 5, column: 5, scope: !29)
!29 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 6)
!30 = !DILocation(line: 6, column: 7, scope: !29)
!31 = !DILocation(line: 6, column: 7, scope: !29, atomGroup: 2, atomRank: 2)
!32 = !DILocation(line: 6, column: 7, scope: !29, atomGroup: 2, atomRank: 1)
!33 = distinct !DIAssignID()
!34 = !DILocation(line: 7, column: 3, scope: !29)
!35 = !DILocation(line: 7, column: 12, scope: !14)
!36 = !DILocation(line: 7, column: 14, scope: !14, atomGroup: 3, atomRank: 1)
!37 = !DILocation(line: 7, column: 3, scope: !29, atomGroup: 4, atomRank: 1)
!38 = distinct !{!38, !27, !39, !40}
!39 = !DILocation(line: 7, column: 17, scope: !14)
!40 = !{!"llvm.loop.mustprogress"}
!41 = !DILocation(line: 8, column: 3, scope: !14)
!42 = !DILocation(line: 8, column: 11, scope: !14, atomGroup: 5, atomRank: 2)
!43 = !DILocation(line: 8, column: 7, scope: !14, atomGroup: 5, atomRank: 1)
!44 = distinct !DIAssignID()
!45 = !DILocation(line: 9, column: 1, scope: !14)
!46 = !DILocation(line: 9, column: 1, scope: !14, atomGroup: 6, atomRank: 2)
!47 = !DILocation(line: 9, column: 1, scope: !14, atomGroup: 6, atomRank: 1)
!48 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !49, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!49 = !DISubroutineType(types: !50)
!50 = !{null}
