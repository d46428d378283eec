; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in_a = dso_local global i32 -1, align 4, !dbg !0

; Function Attrs: noinline nounwind uwtable
define dso_local void @spread(i32 noundef %0, i64 noundef %1) #0 !dbg !18 {
  %3 = alloca i32, align 4, !DIAssignID !28
    #dbg_assign(i1 poison, !23, !DIExpression(), !28, ptr %3, !DIExpression(), !29)
  %4 = alloca i64, align 8, !DIAssignID !30
    #dbg_assign(i1 poison, !24, !DIExpression(), !30, ptr %4, !DIExpression(), !29)
  %5 = alloca i64, align 8, !DIAssignID !31
    #dbg_assign(i1 poison, !25, !DIExpression(), !31, ptr %5, !DIExpression(), !29)
  %6 = alloca i64, align 8, !DIAssignID !32
    #dbg_assign(i1 poison, !26, !DIExpression(), !32, ptr %6, !DIExpression(), !33)
  store i32 %0, ptr %3, align 4, !tbaa !14, !DIAssignID !34
    #dbg_assign(i32 %0, !23, !DIExpression(), !34, ptr %3, !DIExpression(), !29)
  store i64 %1, ptr %4, align 8, !tbaa !35, !DIAssignID !37
    #dbg_assign(i64 %1, !24, !DIExpression(), !37, ptr %4, !DIExpression(), !29)
  call void @llvm.lifetime.start.p0(ptr %5) #4, !dbg !38
  %7 = load i32, ptr %3, align 4, !dbg !39, !tbaa !14
  %8 = sext i32 %7 to i64, !dbg !40
  store i64 %8, ptr %5, align 8, !dbg !41, !tbaa !35, !DIAssignID !42
    #dbg_assign(i64 %8, !25, !DIExpression(), !42, ptr %5, !DIExpression(), !29)
  call void @llvm.lifetime.start.p0(ptr %6) #4, !dbg !43
  store i64 0, ptr %6, align 8, !dbg !44, !tbaa !35, !DIAssignID !45
    #dbg_assign(i64 0, !26, !DIExpression(), !45, ptr %6, !DIExpression(), !33)
  br label %9, !dbg !43

9:                                                ; preds = %19, %2
  %10 = load i64, ptr %6, align 8, !dbg !46, !tbaa !35
  %11 = load i64, ptr %4, align 8, !dbg !48, !tbaa !35
  %12 = icmp ne i64 %10, %11, !dbg !49
  br i1 %12, label %14, label %13, !dbg !50

13:                                               ; preds = %9
  call void @llvm.lifetime.end.p0(ptr %6) #4, !dbg !51
  br label %22

14:                                               ; preds = %9
  %15 = load i64, ptr %5, align 8, !dbg !52, !tbaa !35
  %16 = load i64, ptr %6, align 8, !dbg !53, !tbaa !35
  %17 = mul nsw i64 %15, %16, !dbg !54
  %18 = and i64 %17, 1, !dbg !55
  call void @sinkl(i64 noundef %18), !dbg !56
  br label %19, !dbg !57

19:                                               ; preds = %14
  %20 = load i64, ptr %6, align 8, !dbg !58, !tbaa !35
  %21 = add nsw i64 %20, 1, !dbg !59
  store i64 %21, ptr %6, align 8, !dbg !60, !tbaa !35, !DIAssignID !61
    #dbg_assign(i64 %21, !26, !DIExpression(), !61, ptr %6, !DIExpression(), !33)
  br label %9, !dbg !51, !llvm.loop !62

22:                                               ; preds = %13
  %23 = load i64, ptr %5, align 8, !dbg !66, !tbaa !35
  %24 = and i64 %23, 1, !dbg !67
  call void @sinkl(i64 noundef %24), !dbg !68
  call void @llvm.lifetime.end.p0(ptr %5) #4, !dbg !69
  ret void, !dbg !70
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !71 void @sinkl(i64 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #3 !dbg !74 {
  %1 = load i32, ptr @in_a, align 4, !dbg !77, !tbaa !14
  call void @spread(i32 noundef %1, i64 noundef 1), !dbg !78
  ret i32 0, !dbg !79
}

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!6, !7, !8, !9, !10, !11, !12}
!llvm.ident = !{!13}
!llvm.errno.tbaa = !{!14}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in_a", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "ad551065d107126922d3bae58f6e256e")
!4 = !{!0}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !{i32 7, !"Dwarf Version", i32 5}
!7 = !{i32 2, !"Debug Info Version", i32 3}
!8 = !{i32 1, !"wchar_size", i32 4}
!9 = !{i32 8, !"PIC Level", i32 2}
!10 = !{i32 7, !"PIE Level", i32 2}
!11 = !{i32 7, !"uwtable", i32 2}
!12 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!13 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!14 = !{!15, !15, i64 0}
!15 = !{!"int", !16, i64 0}
!16 = !{!"omnipotent char", !17, i64 0}
!17 = !{!"Simple C/C++ TBAA"}
!18 = distinct !DISubprogram(name: "spread", scope: !3, file: !3, line: 3, type: !19, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!19 = !DISubroutineType(types: !20)
!20 = !{null, !5, !21}
!21 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!22 = !{!23, !24, !25, !26}
!23 = !DILocalVariable(name: "delta", arg: 1, scope: !18, file: !3, line: 3, type: !5)
!24 = !DILocalVariable(name: "n", arg: 2, scope: !18, file: !3, line: 3, type: !21)
!25 = !DILocalVariable(name: "wide", scope: !18, file: !3, line: 4, type: !21)
!26 = !DILocalVariable(name: "k", scope: !27, file: !3, line: 5, type: !21)
!27 = distinct !DILexicalBlock(scope: !18, file: !3, line: 5, column: 3)
!28 = distinct !DIAssignID()
!29 = !DILocation(line: 0, scope: !18)
!30 = distinct !DIAssignID()
!31 = distinct !DIAssignID()
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 0, scope: !27)
!34 = distinct !DIAssignID()
!35 = !{!36, !36, i64 0}
!36 = !{!"long", !16, i64 0}
!37 = distinct !DIAssignID()
!38 = !DILocation(line: 4, column: 3, scope: !18)
!39 = !DILocation(line: 4, column: 15, scope: !18, atomGroup: 1, atomRank: 3)
!40 = !DILocation(line: 4, column: 15, scope: !18, atomGroup: 1, atomRank: 2)
!41 = !DILocation(line: 4, column: 8, scope: !18, atomGroup: 1, atomRank: 1)
!42 = distinct !DIAssignID()
!43 = !DILocation(line: 5, column: 8, scope: !27)
!44 = !DILocation(line: 5, column: 13, scope: !27, atomGroup: 2, atomRank: 1)
!45 = distinct !DIAssignID()
!46 = !DILocation(line: 5, column: 20, scope: !47)
!47 = distinct !DILexicalBlock(scope: !27, file: !3, line: 5, column: 3)
!48 = !DILocation(line: 5, column: 25, scope: !47)
!49 = !DILocation(line: 5, column: 22, scope: !47, atomGroup: 3, atomRank: 1)
!50 = !DILocation(line: 5, column: 3, scope: !27, atomGroup: 4, atomRank: 1)
!51 = !DILocation(line: 5, column: 3, scope: !47)
!52 = !DILocation(line: 6, column: 11, scope: !47)
!53 = !DILocation(line: 6, column: 18, scope: !47)
!54 = !DILocation(line: 6, column: 16, scope: !47)
!55 = !DILocation(line: 6, column: 20, scope: !47)
!56 = !DILocation(line: 6, column: 5, scope: !47)
!57 = !DILocation(line: 6, column: 5, scope: !47, atomGroup: 6, atomRank: 1)
!58 = !DILocation(line: 5, column: 29, scope: !47)
!59 = !DILocation(line: 5, column: 29, scope: !47, atomGroup: 5, atomRank: 2)
!60 = !DILocation(line: 5, column: 29, scope: !47, atomGroup: 5, atomRank: 1)
!61 = distinct !DIAssignID()
!62 = distinct !{!62, !63, !64, !65}
!63 = !DILocation(line: 5, column: 3, scope: !27)
!64 = !DILocation(line: 6, column: 23, scope: !27)
!65 = !{!"llvm.loop.mustprogress"}
!66 = !DILocation(line: 7, column: 9, scope: !18)
!67 = !DILocation(line: 7, column: 14, scope: !18)
!68 = !DILocation(line: 7, column: 3, scope: !18)
!69 = !DILocation(line: 8, column: 1, scope: !18)
!70 = !DILocation(line: 8, column: 1, scope: !18, atomGroup: 7, atomRank: 1)
!71 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 1, type: !72, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!72 = !DISubroutineType(types: !73)
!73 = !{null, !21}
!74 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 9, type: !75, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!75 = !DISubroutineType(types: !76)
!76 = !{!5}
!77 = !DILocation(line: 9, column: 25, scope: !74)
!78 = !DILocation(line: 9, column: 18, scope: !74)
!79 = !DILocation(line: 9, column: 35, scope: !74, atomGroup: 1, atomRank: 1)
