; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !14 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !25
    #dbg_assign(i1 poison, !19, !DIExpression(), !25, ptr %2, !DIExpression(), !26)
  %3 = alloca i32, align 4, !DIAssignID !27
    #dbg_assign(i1 poison, !20, !DIExpression(), !27, ptr %3, !DIExpression(), !26)
  %4 = alloca i32, align 4, !DIAssignID !28
    #dbg_assign(i1 poison, !21, !DIExpression(), !28, ptr %4, !DIExpression(), !29)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !30
  store i32 0, ptr %2, align 4, !dbg !31, !tbaa !10, !DIAssignID !32
    #dbg_assign(i32 0, !19, !DIExpression(), !32, ptr %2, !DIExpression(), !26)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !33
  store i32 4, ptr %3, align 4, !dbg !34, !tbaa !10, !DIAssignID !35
    #dbg_assign(i32 4, !20, !DIExpression(), !35, ptr %3, !DIExpression(), !26)
  br label %5, !dbg !36

5:                                                ; preds = %22, %0
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !37
  store i32 0, ptr %4, align 4, !dbg !38, !tbaa !10, !DIAssignID !39
    #dbg_assign(i32 0, !21, !DIExpression(), !39, ptr %4, !DIExpression(), !29)
  %6 = load i32, ptr %3, align 4, !dbg !40, !tbaa !10
  %7 = icmp ne i32 %6, 0, !dbg !42
  br i1 %7, label %8, label %9, !dbg !43

8:                                                ; preds = %5
  br label %13, !dbg !44

9:                                                ; preds = %5
  br label %10, !dbg !40

10:                                               ; preds = %18, %9
    #dbg_label(!23, !45)
  %11 = load i32, ptr %2, align 4, !dbg !46, !tbaa !10
  %12 = add nsw i32 %11, 61, !dbg !47
  store i32 %12, ptr %2, align 4, !dbg !48, !tbaa !10, !DIAssignID !49
    #dbg_assign(i32 %12, !19, !DIExpression(), !49, ptr %2, !DIExpression(), !26)
  call void @stop(), !dbg !50
  br label %13, !dbg !50

13:                                               ; preds = %10, %8
    #dbg_label(!24, !51)
  call void @stop(), !dbg !52
  %14 = load i32, ptr %4, align 4, !dbg !53, !tbaa !10
  %15 = add nsw i32 %14, 1, !dbg !54
  store i32 %15, ptr %4, align 4, !dbg !55, !tbaa !10, !DIAssignID !56
    #dbg_assign(i32 %15, !21, !DIExpression(), !56, ptr %4, !DIExpression(), !29)
  %16 = load i32, ptr %4, align 4, !dbg !57, !tbaa !10
  %17 = icmp slt i32 %16, 3, !dbg !59
  br i1 %17, label %18, label %19, !dbg !60

18:                                               ; preds = %13
  br label %10, !dbg !61

19:                                               ; preds = %13
  call void @stop(), !dbg !62
  %20 = load i32, ptr %3, align 4, !dbg !63, !tbaa !10
  %21 = sub nsw i32 %20, 2, !dbg !64
  store i32 %21, ptr %3, align 4, !dbg !65, !tbaa !10, !DIAssignID !66
    #dbg_assign(i32 %21, !20, !DIExpression(), !66, ptr %3, !DIExpression(), !26)
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !67
  br label %22, !dbg !68

22:                                               ; preds = %19
  %23 = load i32, ptr %3, align 4, !dbg !69, !tbaa !10
  %24 = icmp sgt i32 %23, -4, !dbg !70
  br i1 %24, label %5, label %25, !dbg !71, !llvm.loop !72

25:                                               ; preds = %22
  %26 = load i32, ptr %2, align 4, !dbg !75, !tbaa !10
  call void @sink(i32 noundef %26), !dbg !76
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !77
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !77
  %27 = load i32, ptr %1, align 4, !dbg !78
  ret i32 %27, !dbg !79
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !80 void @stop() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare !dbg !83 void @sink(i32 noundef) #2

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "4df4ede3354bd894ae92e08f9fc52b41")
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
!18 = !{!19, !20, !21, !23, !24}
!19 = !DILocalVariable(name: "a", scope: !14, file: !1, line: 3, type: !17)
!20 = !DILocalVariable(name: "i", scope: !14, file: !1, line: 4, type: !17)
!21 = !DILocalVariable(name: "j", scope: !22, file: !1, line: 6, type: !17)
!22 = distinct !DILexicalBlock(scope: !14, file: !1, line: 5, column: 6)
!23 = !DILabel(scope: !22, name: "L8", file: !1, line: 9, column: 3)
!24 = !DILabel(scope: !22, name: "L9", file: !1, line: 12, column: 3)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 0, scope: !14)
!27 = distinct !DIAssignID()
!28 = distinct !DIAssignID()
!29 = !DILocation(line: 0, scope: !22)
!30 = !DILocation(line: 3, column: 3, scope: !14)
!31 = !DILocation(line: 3, column: 7, scope: !14, atomGroup: 1, atomRank: 1)
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 4, column: 3, scope: !14)
!34 = !DILocation(line: 4, column: 7, scope: !14, atomGroup: 2, atomRank: 1)
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 5, column: 3, scope: !14)
!37 = !DILocation(line: 6, column: 5, scope: !22)
!38 = !DILocation(line: 6, column: 9, scope: !22, atomGroup: 3, atomRank: 1)
!39 = distinct !DIAssignID()
!40 = !DILocation(line: 7, column: 9, scope: !41)
!41 = distinct !DILexicalBlock(scope: !22, file: !1, line: 7, column: 9)
!42 = !DILocation(line: 7, column: 9, scope: !41, atomGroup: 4, atomRank: 2)
!43 = !DILocation(line: 7, column: 9, scope: !41, atomGroup: 4, atomRank: 1)
!44 = !DILocation(line: 8, column: 7, scope: !41, atomGroup: 5, atomRank: 1)
!45 = !DILocation(line: 9, column: 3, scope: !22)
!46 = !DILocation(line: 10, column: 7, scope: !22)
!47 = !DILocation(line: 10, column: 7, scope: !22, atomGroup: 6, atomRank: 2)
!48 = !DILocation(line: 10, column: 7, scope: !22, atomGroup: 6, atomRank: 1)
!49 = distinct !DIAssignID()
!50 = !DILocation(line: 11, column: 5, scope: !22)
!51 = !DILocation(line: 12, column: 3, scope: !22)
!52 = !DILocation(line: 13, column: 5, scope: !22)
!53 = !DILocation(line: 14, column: 6, scope: !22)
!54 = !DILocation(line: 14, column: 6, scope: !22, atomGroup: 7, atomRank: 2)
!55 = !DILocation(line: 14, column: 6, scope: !22, atomGroup: 7, atomRank: 1)
!56 = distinct !DIAssignID()
!57 = !DILocation(line: 15, column: 9, scope: !58)
!58 = distinct !DILexicalBlock(scope: !22, file: !1, line: 15, column: 9)
!59 = !DILocation(line: 15, column: 11, scope: !58, atomGroup: 8, atomRank: 2)
!60 = !DILocation(line: 15, column: 11, scope: !58, atomGroup: 8, atomRank: 1)
!61 = !DILocation(line: 16, column: 7, scope: !58, atomGroup: 9, atomRank: 1)
!62 = !DILocation(line: 17, column: 5, scope: !22)
!63 = !DILocation(line: 18, column: 7, scope: !22)
!64 = !DILocation(line: 18, column: 7, scope: !22, atomGroup: 10, atomRank: 2)
!65 = !DILocation(line: 18, column: 7, scope: !22, atomGroup: 10, atomRank: 1)
!66 = distinct !DIAssignID()
!67 = !DILocation(line: 19, column: 3, scope: !14)
!68 = !DILocation(line: 19, column: 3, scope: !22)
!69 = !DILocation(line: 19, column: 12, scope: !14)
!70 = !DILocation(line: 19, column: 14, scope: !14, atomGroup: 11, atomRank: 1)
!71 = !DILocation(line: 19, column: 3, scope: !22, atomGroup: 12, atomRank: 1)
!72 = distinct !{!72, !36, !73, !74}
!73 = !DILocation(line: 19, column: 18, scope: !14)
!74 = !{!"llvm.loop.mustprogress"}
!75 = !DILocation(line: 20, column: 8, scope: !14)
!76 = !DILocation(line: 20, column: 3, scope: !14)
!77 = !DILocation(line: 21, column: 1, scope: !14)
!78 = !DILocation(line: 21, column: 1, scope: !14, atomGroup: 13, atomRank: 2)
!79 = !DILocation(line: 21, column: 1, scope: !14, atomGroup: 13, atomRank: 1)
!80 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !81, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!81 = !DISubroutineType(types: !82)
!82 = !{null}
!83 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !84, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!84 = !DISubroutineType(types: !85)
!85 = !{null, !17}
