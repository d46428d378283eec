; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !14 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !21
    #dbg_assign(i1 poison, !19, !DIExpression(), !21, ptr %2, !DIExpression(), !22)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !23
  store i32 0, ptr %2, align 4, !dbg !24, !tbaa !10, !DIAssignID !25
    #dbg_assign(i32 0, !19, !DIExpression(), !25, ptr %2, !DIExpression(), !22)
  br label %3, !dbg !23

3:                                                ; preds = %11, %0
  %4 = load i32, ptr %2, align 4, !dbg !26, !tbaa !10
  %5 = icmp slt i32 %4, 120, !dbg !28
  br i1 %5, label %7, label %6, !dbg !29

6:                                                ; preds = %3
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !30
  br label %14

7:                                                ; preds = %3
  %8 = load i32, ptr %2, align 4, !dbg !31, !tbaa !10
  %9 = mul nsw i32 %8, 4, !dbg !32
  %10 = add nsw i32 %9, -8, !dbg !33
  call void @sink(i32 noundef %10), !dbg !34
  br label %11, !dbg !35

11:                                               ; preds = %7
  %12 = load i32, ptr %2, align 4, !dbg !36, !tbaa !10
  %13 = add nsw i32 %12, 1, !dbg !37
  store i32 %13, ptr %2, align 4, !dbg !38, !tbaa !10, !DIAssignID !39
    #dbg_assign(i32 %13, !19, !DIExpression(), !39, ptr %2, !DIExpression(), !22)
  br label %3, !dbg !30, !llvm.loop !40

14:                                               ; preds = %6
  %15 = load i32, ptr %1, align 4, !dbg !44
  ret i32 %15, !dbg !45
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !46 void @sink(i32 noundef) #2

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
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "b2332129f2be5ea18097788a5b4f6022")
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
!19 = !DILocalVariable(name: "k", scope: !20, file: !1, line: 3, type: !17)
!20 = distinct !DILexicalBlock(scope: !14, file: !1, line: 3, column: 3)
!21 = distinct !DIAssignID()
!22 = !DILocation(line: 0, scope: !20)
!23 = !DILocation(line: 3, column: 8, scope: !20)
!24 = !DILocation(line: 3, column: 12, scope: !20, atomGroup: 1, atomRank: 1)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 3, column: 19, scope: !27)
!27 = distinct !DILexicalBlock(scope: !20, file: !1, line: 3, column: 3)
!28 = !DILocation(line: 3, column: 21, scope: !27, atomGroup: 2, atomRank: 1)
!29 = !DILocation(line: 3, column: 3, scope: !20, atomGroup: 3, atomRank: 1)
!30 = !DILocation(line: 3, column: 3, scope: !27)
!31 = !DILocation(line: 4, column: 10, scope: !27)
!32 = !DILocation(line: 4, column: 12, scope: !27)
!33 = !DILocation(line: 4, column: 16, scope: !27)
!34 = !DILocation(line: 4, column: 5, scope: !27)
!35 = !DILocation(line: 4, column: 5, scope: !27, atomGroup: 5, atomRank: 1)
!36 = !DILocation(line: 3, column: 29, scope: !27)
!37 = !DILocation(line: 3, column: 29, scope: !27, atomGroup: 4, atomRank: 2)
!38 = !DILocation(line: 3, column: 29, scope: !27, atomGroup: 4, atomRank: 1)
!39 = distinct !DIAssignID()
!40 = distinct !{!40, !41, !42, !43}
!41 = !DILocation(line: 3, column: 3, scope: !20)
!42 = !DILocation(line: 4, column: 20, scope: !20)
!43 = !{!"llvm.loop.mustprogress"}
!44 = !DILocation(line: 5, column: 1, scope: !14, atomGroup: 6, atomRank: 2)
!45 = !DILocation(line: 5, column: 1, scope: !14, atomGroup: 6, atomRank: 1)
!46 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !47, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!47 = !DISubroutineType(types: !48)
!48 = !{null, !17}
