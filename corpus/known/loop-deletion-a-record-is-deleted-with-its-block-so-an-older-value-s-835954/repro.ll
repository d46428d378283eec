; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 -3, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !27
    #dbg_assign(i1 poison, !23, !DIExpression(), !27, ptr %2, !DIExpression(), !28)
  %3 = alloca i32, align 4, !DIAssignID !29
    #dbg_assign(i1 poison, !24, !DIExpression(), !29, ptr %3, !DIExpression(), !28)
  %4 = alloca i32, align 4, !DIAssignID !30
    #dbg_assign(i1 poison, !25, !DIExpression(), !30, ptr %4, !DIExpression(), !31)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !32
  %5 = load volatile i32, ptr @in0, align 4, !dbg !33, !tbaa !15
  %6 = or i32 %5, 10, !dbg !34
  store i32 %6, ptr %2, align 4, !dbg !35, !tbaa !15, !DIAssignID !36
    #dbg_assign(i32 %6, !23, !DIExpression(), !36, ptr %2, !DIExpression(), !28)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !37
  store i32 2, ptr %3, align 4, !dbg !38, !tbaa !15, !DIAssignID !39
    #dbg_assign(i32 2, !24, !DIExpression(), !39, ptr %3, !DIExpression(), !28)
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !40
  store i32 0, ptr %4, align 4, !dbg !41, !tbaa !15, !DIAssignID !42
    #dbg_assign(i32 0, !25, !DIExpression(), !42, ptr %4, !DIExpression(), !31)
  br label %7, !dbg !40

7:                                                ; preds = %12, %0
  %8 = load i32, ptr %4, align 4, !dbg !43, !tbaa !15
  %9 = icmp ne i32 %8, 2, !dbg !45
  br i1 %9, label %11, label %10, !dbg !46

10:                                               ; preds = %7
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !47
  br label %15

11:                                               ; preds = %7
  store i32 1803742581, ptr %2, align 4, !dbg !48, !tbaa !15, !DIAssignID !49
    #dbg_assign(i32 1803742581, !23, !DIExpression(), !49, ptr %2, !DIExpression(), !28)
  br label %12, !dbg !50

12:                                               ; preds = %11
  %13 = load i32, ptr %4, align 4, !dbg !51, !tbaa !15
  %14 = add nsw i32 %13, 1, !dbg !52
  store i32 %14, ptr %4, align 4, !dbg !53, !tbaa !15, !DIAssignID !54
    #dbg_assign(i32 %14, !25, !DIExpression(), !54, ptr %4, !DIExpression(), !31)
  br label %7, !dbg !47, !llvm.loop !55

15:                                               ; preds = %10
  call void @stop(), !dbg !59
  %16 = load i32, ptr %2, align 4, !dbg !60, !tbaa !15
  %17 = and i32 %16, 3, !dbg !62
  %18 = icmp ne i32 %17, 0, !dbg !63
  br i1 %18, label %19, label %24, !dbg !64

19:                                               ; preds = %15
  %20 = load i32, ptr %3, align 4, !dbg !65, !tbaa !15
  %21 = icmp ne i32 %20, 0, !dbg !67
  br i1 %21, label %22, label %23, !dbg !68

22:                                               ; preds = %19
  br label %23, !dbg !69

23:                                               ; preds = %22, %19
  br label %24, !dbg !65

24:                                               ; preds = %23, %15
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !71
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !71
  %25 = load i32, ptr %1, align 4, !dbg !72
  ret i32 %25, !dbg !73
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare !dbg !74 void @stop() #2

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "ea99176e20ae450b77be8f93dbbe1fd6")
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
!19 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !20, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!6}
!22 = !{!23, !24, !25}
!23 = !DILocalVariable(name: "a", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "b", scope: !19, file: !3, line: 5, type: !6)
!25 = !DILocalVariable(name: "c", scope: !26, file: !3, line: 6, type: !6)
!26 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 3)
!27 = distinct !DIAssignID()
!28 = !DILocation(line: 0, scope: !19)
!29 = distinct !DIAssignID()
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 0, scope: !26)
!32 = !DILocation(line: 4, column: 3, scope: !19)
!33 = !DILocation(line: 4, column: 11, scope: !19)
!34 = !DILocation(line: 4, column: 15, scope: !19, atomGroup: 1, atomRank: 2)
!35 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!36 = distinct !DIAssignID()
!37 = !DILocation(line: 5, column: 3, scope: !19)
!38 = !DILocation(line: 5, column: 7, scope: !19, atomGroup: 2, atomRank: 1)
!39 = distinct !DIAssignID()
!40 = !DILocation(line: 6, column: 8, scope: !26)
!41 = !DILocation(line: 6, column: 12, scope: !26, atomGroup: 3, atomRank: 1)
!42 = distinct !DIAssignID()
!43 = !DILocation(line: 6, column: 19, scope: !44)
!44 = distinct !DILexicalBlock(scope: !26, file: !3, line: 6, column: 3)
!45 = !DILocation(line: 6, column: 21, scope: !44, atomGroup: 4, atomRank: 1)
!46 = !DILocation(line: 6, column: 3, scope: !26, atomGroup: 5, atomRank: 1)
!47 = !DILocation(line: 6, column: 3, scope: !44)
!48 = !DILocation(line: 7, column: 7, scope: !44, atomGroup: 6, atomRank: 1)
!49 = distinct !DIAssignID()
!50 = !DILocation(line: 7, column: 5, scope: !44, atomGroup: 8, atomRank: 1)
!51 = !DILocation(line: 6, column: 28, scope: !44)
!52 = !DILocation(line: 6, column: 28, scope: !44, atomGroup: 7, atomRank: 2)
!53 = !DILocation(line: 6, column: 28, scope: !44, atomGroup: 7, atomRank: 1)
!54 = distinct !DIAssignID()
!55 = distinct !{!55, !56, !57, !58}
!56 = !DILocation(line: 6, column: 3, scope: !26)
!57 = !DILocation(line: 7, column: 9, scope: !26)
!58 = !{!"llvm.loop.mustprogress"}
!59 = !DILocation(line: 8, column: 3, scope: !19)
!60 = !DILocation(line: 9, column: 7, scope: !61)
!61 = distinct !DILexicalBlock(scope: !19, file: !3, line: 9, column: 7)
!62 = !DILocation(line: 9, column: 9, scope: !61)
!63 = !DILocation(line: 9, column: 9, scope: !61, atomGroup: 9, atomRank: 2)
!64 = !DILocation(line: 9, column: 9, scope: !61, atomGroup: 9, atomRank: 1)
!65 = !DILocation(line: 10, column: 9, scope: !66)
!66 = distinct !DILexicalBlock(scope: !61, file: !3, line: 10, column: 9)
!67 = !DILocation(line: 10, column: 9, scope: !66, atomGroup: 10, atomRank: 2)
!68 = !DILocation(line: 10, column: 9, scope: !66, atomGroup: 10, atomRank: 1)
!69 = !DILocation(line: 10, column: 13, scope: !70)
!70 = distinct !DILexicalBlock(scope: !66, file: !3, line: 10, column: 12)
!71 = !DILocation(line: 11, column: 1, scope: !19)
!72 = !DILocation(line: 11, column: 1, scope: !19, atomGroup: 11, atomRank: 2)
!73 = !DILocation(line: 11, column: 1, scope: !19, atomGroup: 11, atomRank: 1)
!74 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !75, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!75 = !DISubroutineType(types: !76)
!76 = !{null}
