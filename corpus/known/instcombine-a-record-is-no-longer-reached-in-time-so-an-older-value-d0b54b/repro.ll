; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 42, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @f0(i32 noundef %0, i32 noundef %1) #0 !dbg !19 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4, !DIAssignID !25
    #dbg_assign(i1 poison, !23, !DIExpression(), !25, ptr %4, !DIExpression(), !26)
  %5 = alloca i32, align 4, !DIAssignID !27
    #dbg_assign(i1 poison, !24, !DIExpression(), !27, ptr %5, !DIExpression(), !26)
  store i32 %0, ptr %4, align 4, !tbaa !15, !DIAssignID !28
    #dbg_assign(i32 %0, !23, !DIExpression(), !28, ptr %4, !DIExpression(), !26)
  store i32 %1, ptr %5, align 4, !tbaa !15, !DIAssignID !29
    #dbg_assign(i32 %1, !24, !DIExpression(), !29, ptr %5, !DIExpression(), !26)
  %6 = load i32, ptr %4, align 4, !dbg !30, !tbaa !15
  %7 = icmp ne i32 %6, 0, !dbg !32
  br i1 %7, label %10, label %8, !dbg !33

8:                                                ; preds = %2
  %9 = load i32, ptr %5, align 4, !dbg !34, !tbaa !15
  store i32 %9, ptr %3, align 4, !dbg !35
  br label %21, !dbg !35

10:                                               ; preds = %2
  %11 = load i32, ptr %5, align 4, !dbg !36, !tbaa !15
  %12 = icmp ne i32 %11, -3, !dbg !38
  br i1 %12, label %13, label %14, !dbg !39

13:                                               ; preds = %10
  store i32 0, ptr %5, align 4, !dbg !40, !tbaa !15, !DIAssignID !41
    #dbg_assign(i32 0, !24, !DIExpression(), !41, ptr %5, !DIExpression(), !26)
  br label %15, !dbg !42

14:                                               ; preds = %10
  call void @stop(), !dbg !43
  br label %15

15:                                               ; preds = %14, %13
  call void @stop(), !dbg !44
  %16 = load i32, ptr %4, align 4, !dbg !45, !tbaa !15
  %17 = sub nsw i32 %16, 1, !dbg !46
  %18 = load i32, ptr %5, align 4, !dbg !47, !tbaa !15
  %19 = xor i32 %18, -857804993, !dbg !48
  %20 = call i32 @f0(i32 noundef %17, i32 noundef %19), !dbg !49
  store i32 %20, ptr %3, align 4, !dbg !50
  br label %21, !dbg !50

21:                                               ; preds = %15, %8
  %22 = load i32, ptr %3, align 4, !dbg !51
  ret i32 %22, !dbg !52
}

declare !dbg !53 void @stop() #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !56 {
  %1 = load volatile i32, ptr @in0, align 4, !dbg !59, !tbaa !15
  %2 = call i32 @f0(i32 noundef 3, i32 noundef %1), !dbg !60
  call void @sink(i32 noundef %2), !dbg !61
  ret i32 0, !dbg !62
}

declare !dbg !63 void @sink(i32 noundef) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "c8f266fec3f78a393c61553889174f3e")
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
!21 = !{!6, !6, !6}
!22 = !{!23, !24}
!23 = !DILocalVariable(name: "a", arg: 1, scope: !19, file: !3, line: 3, type: !6)
!24 = !DILocalVariable(name: "b", arg: 2, scope: !19, file: !3, line: 3, type: !6)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 0, scope: !19)
!27 = distinct !DIAssignID()
!28 = distinct !DIAssignID()
!29 = distinct !DIAssignID()
!30 = !DILocation(line: 4, column: 8, scope: !31)
!31 = distinct !DILexicalBlock(scope: !19, file: !3, line: 4, column: 7)
!32 = !DILocation(line: 4, column: 8, scope: !31, atomGroup: 1, atomRank: 2)
!33 = !DILocation(line: 4, column: 7, scope: !31, atomGroup: 1, atomRank: 1)
!34 = !DILocation(line: 5, column: 12, scope: !31, atomGroup: 2, atomRank: 2)
!35 = !DILocation(line: 5, column: 5, scope: !31, atomGroup: 2, atomRank: 1)
!36 = !DILocation(line: 6, column: 7, scope: !37)
!37 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 7)
!38 = !DILocation(line: 6, column: 9, scope: !37, atomGroup: 3, atomRank: 2)
!39 = !DILocation(line: 6, column: 9, scope: !37, atomGroup: 3, atomRank: 1)
!40 = !DILocation(line: 7, column: 7, scope: !37, atomGroup: 4, atomRank: 1)
!41 = distinct !DIAssignID()
!42 = !DILocation(line: 7, column: 5, scope: !37)
!43 = !DILocation(line: 9, column: 5, scope: !37)
!44 = !DILocation(line: 10, column: 3, scope: !19)
!45 = !DILocation(line: 11, column: 13, scope: !19)
!46 = !DILocation(line: 11, column: 15, scope: !19)
!47 = !DILocation(line: 11, column: 20, scope: !19)
!48 = !DILocation(line: 11, column: 22, scope: !19)
!49 = !DILocation(line: 11, column: 10, scope: !19, atomGroup: 5, atomRank: 2)
!50 = !DILocation(line: 11, column: 3, scope: !19, atomGroup: 5, atomRank: 1)
!51 = !DILocation(line: 12, column: 1, scope: !19, atomGroup: 6, atomRank: 2)
!52 = !DILocation(line: 12, column: 1, scope: !19, atomGroup: 6, atomRank: 1)
!53 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !54, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!54 = !DISubroutineType(types: !55)
!55 = !{null}
!56 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 13, type: !57, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!57 = !DISubroutineType(types: !58)
!58 = !{!6}
!59 = !DILocation(line: 13, column: 29, scope: !56)
!60 = !DILocation(line: 13, column: 23, scope: !56)
!61 = !DILocation(line: 13, column: 18, scope: !56)
!62 = !DILocation(line: 13, column: 36, scope: !56, atomGroup: 1, atomRank: 1)
!63 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !64, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!64 = !DISubroutineType(types: !65)
!65 = !{null, !6}
