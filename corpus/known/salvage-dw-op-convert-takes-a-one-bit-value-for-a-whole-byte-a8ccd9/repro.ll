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
  store i32 0, ptr %2, align 4, !dbg !25, !tbaa !10, !DIAssignID !26
    #dbg_assign(i32 0, !19, !DIExpression(), !26, ptr %2, !DIExpression(), !22)
  br label %4, !dbg !27

4:                                                ; preds = %8, %0
  %5 = load i32, ptr %2, align 4, !dbg !28, !tbaa !10
  %6 = icmp slt i32 %5, 4, !dbg !31
  br i1 %6, label %7, label %11, !dbg !32

7:                                                ; preds = %4
  br label %8, !dbg !33

8:                                                ; preds = %7
  %9 = load i32, ptr %2, align 4, !dbg !35, !tbaa !10
  %10 = add nsw i32 %9, 1, !dbg !36
  store i32 %10, ptr %2, align 4, !dbg !37, !tbaa !10, !DIAssignID !38
    #dbg_assign(i32 %10, !19, !DIExpression(), !38, ptr %2, !DIExpression(), !22)
  br label %4, !dbg !39, !llvm.loop !40

11:                                               ; preds = %4
  %12 = load i32, ptr %2, align 4, !dbg !44, !tbaa !10
  call void @sink(i32 noundef %12), !dbg !45
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !46
  %13 = load i32, ptr %2, align 4, !dbg !47, !tbaa !10
  %14 = icmp eq i32 4, %13, !dbg !48
  %15 = xor i1 %14, true, !dbg !49
  %16 = zext i1 %15 to i32, !dbg !50
  store i32 %16, ptr %3, align 4, !dbg !51, !tbaa !10, !DIAssignID !52
    #dbg_assign(i32 %16, !20, !DIExpression(), !52, ptr %3, !DIExpression(), !22)
  call void @sink(i32 noundef 4), !dbg !53
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !54
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !54
  %17 = load i32, ptr %1, align 4, !dbg !55
  ret i32 %17, !dbg !56
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !57 void @sink(i32 noundef) #2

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
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "bb15a2379b47419239760e21c566b365")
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
!19 = !DILocalVariable(name: "e", scope: !14, file: !1, line: 3, type: !17)
!20 = !DILocalVariable(name: "m", scope: !14, file: !1, line: 6, type: !17)
!21 = distinct !DIAssignID()
!22 = !DILocation(line: 0, scope: !14)
!23 = distinct !DIAssignID()
!24 = !DILocation(line: 3, column: 3, scope: !14)
!25 = !DILocation(line: 3, column: 7, scope: !14, atomGroup: 1, atomRank: 1)
!26 = distinct !DIAssignID()
!27 = !DILocation(line: 4, column: 3, scope: !14)
!28 = !DILocation(line: 4, column: 10, scope: !29)
!29 = distinct !DILexicalBlock(scope: !30, file: !1, line: 4, column: 3)
!30 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 3)
!31 = !DILocation(line: 4, column: 12, scope: !29, atomGroup: 2, atomRank: 1)
!32 = !DILocation(line: 4, column: 3, scope: !30, atomGroup: 3, atomRank: 1)
!33 = !DILocation(line: 4, column: 23, scope: !34, atomGroup: 5, atomRank: 1)
!34 = distinct !DILexicalBlock(scope: !29, file: !1, line: 4, column: 22)
!35 = !DILocation(line: 4, column: 18, scope: !29)
!36 = !DILocation(line: 4, column: 18, scope: !29, atomGroup: 4, atomRank: 2)
!37 = !DILocation(line: 4, column: 18, scope: !29, atomGroup: 4, atomRank: 1)
!38 = distinct !DIAssignID()
!39 = !DILocation(line: 4, column: 3, scope: !29)
!40 = distinct !{!40, !41, !42, !43}
!41 = !DILocation(line: 4, column: 3, scope: !30)
!42 = !DILocation(line: 4, column: 23, scope: !30)
!43 = !{!"llvm.loop.mustprogress"}
!44 = !DILocation(line: 5, column: 8, scope: !14)
!45 = !DILocation(line: 5, column: 3, scope: !14)
!46 = !DILocation(line: 6, column: 3, scope: !14)
!47 = !DILocation(line: 6, column: 18, scope: !14)
!48 = !DILocation(line: 6, column: 15, scope: !14)
!49 = !DILocation(line: 6, column: 11, scope: !14, atomGroup: 6, atomRank: 3)
!50 = !DILocation(line: 6, column: 11, scope: !14, atomGroup: 6, atomRank: 2)
!51 = !DILocation(line: 6, column: 7, scope: !14, atomGroup: 6, atomRank: 1)
!52 = distinct !DIAssignID()
!53 = !DILocation(line: 7, column: 3, scope: !14)
!54 = !DILocation(line: 8, column: 1, scope: !14)
!55 = !DILocation(line: 8, column: 1, scope: !14, atomGroup: 7, atomRank: 2)
!56 = !DILocation(line: 8, column: 1, scope: !14, atomGroup: 7, atomRank: 1)
!57 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !58, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!58 = !DISubroutineType(types: !59)
!59 = !{null, !17}
