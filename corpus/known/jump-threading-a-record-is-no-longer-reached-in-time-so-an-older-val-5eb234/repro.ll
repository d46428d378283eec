; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @f0(i32 noundef %0, i32 noundef %1) #0 !dbg !14 {
  %3 = alloca i32, align 4, !DIAssignID !25
    #dbg_assign(i1 poison, !19, !DIExpression(), !25, ptr %3, !DIExpression(), !26)
  %4 = alloca i32, align 4, !DIAssignID !27
    #dbg_assign(i1 poison, !20, !DIExpression(), !27, ptr %4, !DIExpression(), !26)
  %5 = alloca i32, align 4, !DIAssignID !28
    #dbg_assign(i1 poison, !21, !DIExpression(), !28, ptr %5, !DIExpression(), !26)
  %6 = alloca i32, align 4, !DIAssignID !29
    #dbg_assign(i1 poison, !22, !DIExpression(), !29, ptr %6, !DIExpression(), !30)
  store i32 %0, ptr %3, align 4, !tbaa !10, !DIAssignID !31
    #dbg_assign(i32 %0, !19, !DIExpression(), !31, ptr %3, !DIExpression(), !26)
  store i32 %1, ptr %4, align 4, !tbaa !10, !DIAssignID !32
    #dbg_assign(i32 %1, !20, !DIExpression(), !32, ptr %4, !DIExpression(), !26)
  call void @llvm.lifetime.start.p0(ptr %5) #3, !dbg !33
  store i32 7, ptr %5, align 4, !dbg !34, !tbaa !10, !DIAssignID !35
    #dbg_assign(i32 7, !21, !DIExpression(), !35, ptr %5, !DIExpression(), !26)
  %7 = load i32, ptr %4, align 4, !dbg !36, !tbaa !10
  %8 = icmp ne i32 %7, 0, !dbg !37
  br i1 %8, label %9, label %18, !dbg !38

9:                                                ; preds = %2
  call void @llvm.lifetime.start.p0(ptr %6) #3, !dbg !39
  store i32 0, ptr %6, align 4, !dbg !40, !tbaa !10, !DIAssignID !41
    #dbg_assign(i32 0, !22, !DIExpression(), !41, ptr %6, !DIExpression(), !30)
  br label %10, !dbg !42

10:                                               ; preds = %14, %9
  %11 = load i32, ptr %6, align 4, !dbg !43, !tbaa !10
  %12 = icmp slt i32 %11, 3, !dbg !46
  br i1 %12, label %13, label %17, !dbg !47

13:                                               ; preds = %10
  br label %14, !dbg !48

14:                                               ; preds = %13
  %15 = load i32, ptr %6, align 4, !dbg !50, !tbaa !10
  %16 = add nsw i32 %15, 1, !dbg !51
  store i32 %16, ptr %6, align 4, !dbg !52, !tbaa !10, !DIAssignID !53
    #dbg_assign(i32 %16, !22, !DIExpression(), !53, ptr %6, !DIExpression(), !30)
  br label %10, !dbg !54, !llvm.loop !55

17:                                               ; preds = %10
  store i32 3, ptr %3, align 4, !dbg !59, !tbaa !10, !DIAssignID !60
    #dbg_assign(i32 3, !19, !DIExpression(), !60, ptr %3, !DIExpression(), !26)
  call void @llvm.lifetime.end.p0(ptr %6) #3, !dbg !61
  br label %18, !dbg !62

18:                                               ; preds = %17, %2
  %19 = load i32, ptr %3, align 4, !dbg !63, !tbaa !10
  %20 = icmp ne i32 %19, 0, !dbg !65
  br i1 %20, label %21, label %22, !dbg !66

21:                                               ; preds = %18
  store i32 3, ptr %5, align 4, !dbg !67, !tbaa !10, !DIAssignID !68
    #dbg_assign(i32 3, !21, !DIExpression(), !68, ptr %5, !DIExpression(), !26)
  br label %22, !dbg !69

22:                                               ; preds = %21, %18
  call void @stop(), !dbg !70
  %23 = load i32, ptr %5, align 4, !dbg !71, !tbaa !10
  call void @llvm.lifetime.end.p0(ptr %5) #3, !dbg !72
  ret i32 %23, !dbg !73
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare !dbg !74 void @stop() #2

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !77 {
  %1 = call i32 @f0(i32 noundef -3, i32 noundef 6), !dbg !80
  ret i32 0, !dbg !81
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "dc45a812f3bfad8778cf363294a0aa2c")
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
!16 = !{!17, !17, !17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !20, !21, !22}
!19 = !DILocalVariable(name: "a", arg: 1, scope: !14, file: !1, line: 2, type: !17)
!20 = !DILocalVariable(name: "b", arg: 2, scope: !14, file: !1, line: 2, type: !17)
!21 = !DILocalVariable(name: "c", scope: !14, file: !1, line: 3, type: !17)
!22 = !DILocalVariable(name: "d", scope: !23, file: !1, line: 5, type: !17)
!23 = distinct !DILexicalBlock(scope: !24, file: !1, line: 4, column: 10)
!24 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 7)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 0, scope: !14)
!27 = distinct !DIAssignID()
!28 = distinct !DIAssignID()
!29 = distinct !DIAssignID()
!30 = !DILocation(line: 0, scope: !23)
!31 = distinct !DIAssignID()
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 3, column: 3, scope: !14)
!34 = !DILocation(line: 3, column: 7, scope: !14, atomGroup: 1, atomRank: 1)
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 4, column: 7, scope: !24)
!37 = !DILocation(line: 4, column: 7, scope: !24, atomGroup: 2, atomRank: 2)
!38 = !DILocation(line: 4, column: 7, scope: !24, atomGroup: 2, atomRank: 1)
!39 = !DILocation(line: 5, column: 5, scope: !23)
!40 = !DILocation(line: 5, column: 9, scope: !23, atomGroup: 3, atomRank: 1)
!41 = distinct !DIAssignID()
!42 = !DILocation(line: 6, column: 5, scope: !23)
!43 = !DILocation(line: 6, column: 12, scope: !44)
!44 = distinct !DILexicalBlock(scope: !45, file: !1, line: 6, column: 5)
!45 = distinct !DILexicalBlock(scope: !23, file: !1, line: 6, column: 5)
!46 = !DILocation(line: 6, column: 14, scope: !44, atomGroup: 4, atomRank: 1)
!47 = !DILocation(line: 6, column: 5, scope: !45, atomGroup: 5, atomRank: 1)
!48 = !DILocation(line: 6, column: 25, scope: !49, atomGroup: 7, atomRank: 1)
!49 = distinct !DILexicalBlock(scope: !44, file: !1, line: 6, column: 24)
!50 = !DILocation(line: 6, column: 20, scope: !44)
!51 = !DILocation(line: 6, column: 20, scope: !44, atomGroup: 6, atomRank: 2)
!52 = !DILocation(line: 6, column: 20, scope: !44, atomGroup: 6, atomRank: 1)
!53 = distinct !DIAssignID()
!54 = !DILocation(line: 6, column: 5, scope: !44)
!55 = distinct !{!55, !56, !57, !58}
!56 = !DILocation(line: 6, column: 5, scope: !45)
!57 = !DILocation(line: 6, column: 25, scope: !45)
!58 = !{!"llvm.loop.mustprogress"}
!59 = !DILocation(line: 7, column: 7, scope: !23, atomGroup: 8, atomRank: 1)
!60 = distinct !DIAssignID()
!61 = !DILocation(line: 8, column: 3, scope: !24)
!62 = !DILocation(line: 8, column: 3, scope: !23)
!63 = !DILocation(line: 9, column: 7, scope: !64)
!64 = distinct !DILexicalBlock(scope: !14, file: !1, line: 9, column: 7)
!65 = !DILocation(line: 9, column: 7, scope: !64, atomGroup: 9, atomRank: 2)
!66 = !DILocation(line: 9, column: 7, scope: !64, atomGroup: 9, atomRank: 1)
!67 = !DILocation(line: 10, column: 7, scope: !64, atomGroup: 10, atomRank: 1)
!68 = distinct !DIAssignID()
!69 = !DILocation(line: 10, column: 5, scope: !64)
!70 = !DILocation(line: 11, column: 3, scope: !14)
!71 = !DILocation(line: 12, column: 10, scope: !14, atomGroup: 12, atomRank: 2)
!72 = !DILocation(line: 13, column: 1, scope: !14)
!73 = !DILocation(line: 12, column: 3, scope: !14, atomGroup: 12, atomRank: 1)
!74 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !75, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!75 = !DISubroutineType(types: !76)
!76 = !{null}
!77 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 14, type: !78, scopeLine: 14, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!78 = !DISubroutineType(types: !79)
!79 = !{!17}
!80 = !DILocation(line: 14, column: 18, scope: !77)
!81 = !DILocation(line: 14, column: 29, scope: !77, atomGroup: 1, atomRank: 1)
