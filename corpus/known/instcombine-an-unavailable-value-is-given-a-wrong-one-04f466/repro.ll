; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 11, align 4, !dbg !0

; Function Attrs: noinline nounwind uwtable
define dso_local void @f0(i32 noundef %0) #0 !dbg !19 {
  %2 = alloca i32, align 4, !DIAssignID !24
    #dbg_assign(i1 poison, !23, !DIExpression(), !24, ptr %2, !DIExpression(), !25)
  store i32 %0, ptr %2, align 4, !tbaa !15, !DIAssignID !26
    #dbg_assign(i32 %0, !23, !DIExpression(), !26, ptr %2, !DIExpression(), !25)
  %3 = load i32, ptr %2, align 4, !dbg !27, !tbaa !15
  %4 = icmp ne i32 %3, 84, !dbg !28
  %5 = zext i1 %4 to i32, !dbg !29
  store i32 %5, ptr %2, align 4, !dbg !30, !tbaa !15, !DIAssignID !31
    #dbg_assign(i32 %5, !23, !DIExpression(), !31, ptr %2, !DIExpression(), !25)
  %6 = load i32, ptr %2, align 4, !dbg !32, !tbaa !15
  %7 = and i32 %6, 3, !dbg !33
  switch i32 %7, label %18 [
    i32 0, label %8
    i32 1, label %17
  ], !dbg !34

8:                                                ; preds = %1
  %9 = load i32, ptr %2, align 4, !dbg !35, !tbaa !15
  %10 = icmp ne i32 %9, 0, !dbg !37
  br i1 %10, label %11, label %13, !dbg !38

11:                                               ; preds = %8
  %12 = load volatile i32, ptr @in0, align 4, !dbg !39, !tbaa !15
  br label %15, !dbg !35

13:                                               ; preds = %8
  %14 = load i32, ptr %2, align 4, !dbg !40, !tbaa !15
  br label %15, !dbg !35

15:                                               ; preds = %13, %11
  %16 = phi i32 [ %12, %11 ], [ %14, %13 ], !dbg !41
  store i32 %16, ptr %2, align 4, !dbg !42, !tbaa !15, !DIAssignID !43
    #dbg_assign(i32 %16, !23, !DIExpression(), !43, ptr %2, !DIExpression(), !25)
  br label %18, !dbg !44

17:                                               ; preds = %1
  store i32 3, ptr %2, align 4, !dbg !45, !tbaa !15, !DIAssignID !46
    #dbg_assign(i32 3, !23, !DIExpression(), !46, ptr %2, !DIExpression(), !25)
  br label %18, !dbg !47

18:                                               ; preds = %17, %1, %15
  %19 = load i32, ptr %2, align 4, !dbg !48, !tbaa !15
  call void @sink(i32 noundef %19), !dbg !49
  ret void, !dbg !50
}

declare !dbg !51 void @sink(i32 noundef) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #2 !dbg !52 {
  call void @f0(i32 noundef 11), !dbg !55
  ret i32 0, !dbg !56
}

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "38919ecf6c4b30fa7eaa5aad883e29b9")
!4 = !{!0}
!5 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{i32 7, !"Dwarf Version", i32 5}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = !{i32 1, !"wchar_size", i32 4}
!10 = !{i32 8, !"PIC Level", i32 2}
!11 = !{i32 7, !"PIE Level", i32 2}
!12 = !{i32 7, !"uwtable", i32 2}
!13 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!14 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!15 = !{!16, !16, i64 0}
!16 = !{!"int", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C/C++ TBAA"}
!19 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !20, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{null, !6}
!22 = !{!23}
!23 = !DILocalVariable(name: "a", arg: 1, scope: !19, file: !3, line: 3, type: !6)
!24 = distinct !DIAssignID()
!25 = !DILocation(line: 0, scope: !19)
!26 = distinct !DIAssignID()
!27 = !DILocation(line: 4, column: 7, scope: !19)
!28 = !DILocation(line: 4, column: 9, scope: !19, atomGroup: 1, atomRank: 3)
!29 = !DILocation(line: 4, column: 9, scope: !19, atomGroup: 1, atomRank: 2)
!30 = !DILocation(line: 4, column: 5, scope: !19, atomGroup: 1, atomRank: 1)
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 5, column: 11, scope: !19)
!33 = !DILocation(line: 5, column: 13, scope: !19, atomGroup: 2, atomRank: 2)
!34 = !DILocation(line: 5, column: 3, scope: !19, atomGroup: 2, atomRank: 1)
!35 = !DILocation(line: 7, column: 9, scope: !36)
!36 = distinct !DILexicalBlock(scope: !19, file: !3, line: 5, column: 18)
!37 = !DILocation(line: 7, column: 9, scope: !36, atomGroup: 4, atomRank: 2)
!38 = !DILocation(line: 7, column: 9, scope: !36, atomGroup: 4, atomRank: 1)
!39 = !DILocation(line: 7, column: 13, scope: !36)
!40 = !DILocation(line: 7, column: 19, scope: !36)
!41 = !DILocation(line: 7, column: 9, scope: !36, atomGroup: 3, atomRank: 2)
!42 = !DILocation(line: 7, column: 7, scope: !36, atomGroup: 3, atomRank: 1)
!43 = distinct !DIAssignID()
!44 = !DILocation(line: 8, column: 5, scope: !36, atomGroup: 5, atomRank: 1)
!45 = !DILocation(line: 10, column: 7, scope: !36, atomGroup: 6, atomRank: 1)
!46 = distinct !DIAssignID()
!47 = !DILocation(line: 11, column: 3, scope: !36)
!48 = !DILocation(line: 12, column: 8, scope: !19)
!49 = !DILocation(line: 12, column: 3, scope: !19)
!50 = !DILocation(line: 13, column: 1, scope: !19, atomGroup: 7, atomRank: 1)
!51 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !20, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!52 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 14, type: !53, scopeLine: 14, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!53 = !DISubroutineType(types: !54)
!54 = !{!6}
!55 = !DILocation(line: 14, column: 18, scope: !52)
!56 = !DILocation(line: 14, column: 26, scope: !52, atomGroup: 1, atomRank: 1)
