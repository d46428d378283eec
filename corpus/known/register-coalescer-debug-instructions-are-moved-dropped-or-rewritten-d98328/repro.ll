; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 -14, align 4, !dbg !0

; Function Attrs: noinline nounwind uwtable
define dso_local i32 @f0(i32 noundef %0) #0 !dbg !19 {
  %2 = alloca i32, align 4, !DIAssignID !28
    #dbg_assign(i1 poison, !23, !DIExpression(), !28, ptr %2, !DIExpression(), !29)
  %3 = alloca i32, align 4, !DIAssignID !30
    #dbg_assign(i1 poison, !24, !DIExpression(), !30, ptr %3, !DIExpression(), !29)
  %4 = alloca i32, align 4, !DIAssignID !31
    #dbg_assign(i1 poison, !25, !DIExpression(), !31, ptr %4, !DIExpression(), !29)
  %5 = alloca i32, align 4, !DIAssignID !32
    #dbg_assign(i1 poison, !26, !DIExpression(), !32, ptr %5, !DIExpression(), !33)
  store i32 %0, ptr %2, align 4, !tbaa !15, !DIAssignID !34
    #dbg_assign(i32 %0, !23, !DIExpression(), !34, ptr %2, !DIExpression(), !29)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !35
  store i32 -14, ptr %3, align 4, !dbg !36, !tbaa !15, !DIAssignID !37
    #dbg_assign(i32 -14, !24, !DIExpression(), !37, ptr %3, !DIExpression(), !29)
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !38
  store i32 -14, ptr %4, align 4, !dbg !39, !tbaa !15, !DIAssignID !40
    #dbg_assign(i32 -14, !25, !DIExpression(), !40, ptr %4, !DIExpression(), !29)
  call void @llvm.lifetime.start.p0(ptr %5) #3, !dbg !41
  store i32 0, ptr %5, align 4, !dbg !42, !tbaa !15, !DIAssignID !43
    #dbg_assign(i32 0, !26, !DIExpression(), !43, ptr %5, !DIExpression(), !33)
  br label %6, !dbg !41

6:                                                ; preds = %19, %1
  %7 = load i32, ptr %5, align 4, !dbg !44, !tbaa !15
  %8 = icmp slt i32 %7, 2, !dbg !46
  br i1 %8, label %10, label %9, !dbg !47

9:                                                ; preds = %6
  call void @llvm.lifetime.end.p0(ptr %5) #3, !dbg !48
  br label %22

10:                                               ; preds = %6
  %11 = load volatile i32, ptr @in0, align 4, !dbg !49, !tbaa !15
  %12 = icmp ne i32 %11, 0, !dbg !51
  br i1 %12, label %13, label %18, !dbg !52

13:                                               ; preds = %10
  %14 = load i32, ptr %4, align 4, !dbg !53, !tbaa !15
  %15 = load i32, ptr %3, align 4, !dbg !55, !tbaa !15
  %16 = add nsw i32 %15, %14, !dbg !56
  store i32 %16, ptr %3, align 4, !dbg !57, !tbaa !15, !DIAssignID !58
    #dbg_assign(i32 %16, !24, !DIExpression(), !58, ptr %3, !DIExpression(), !29)
  %17 = load volatile i32, ptr @in0, align 4, !dbg !59, !tbaa !15
  store i32 %17, ptr %4, align 4, !dbg !60, !tbaa !15, !DIAssignID !61
    #dbg_assign(i32 %17, !25, !DIExpression(), !61, ptr %4, !DIExpression(), !29)
  br label %18, !dbg !62

18:                                               ; preds = %13, %10
  br label %19, !dbg !63

19:                                               ; preds = %18
  %20 = load i32, ptr %5, align 4, !dbg !64, !tbaa !15
  %21 = add nsw i32 %20, 1, !dbg !65
  store i32 %21, ptr %5, align 4, !dbg !66, !tbaa !15, !DIAssignID !67
    #dbg_assign(i32 %21, !26, !DIExpression(), !67, ptr %5, !DIExpression(), !33)
  br label %6, !dbg !48, !llvm.loop !68

22:                                               ; preds = %9
  %23 = load i32, ptr %3, align 4, !dbg !72, !tbaa !15
  store i32 %23, ptr %2, align 4, !dbg !73, !tbaa !15, !DIAssignID !74
    #dbg_assign(i32 %23, !23, !DIExpression(), !74, ptr %2, !DIExpression(), !29)
  %24 = load i32, ptr %2, align 4, !dbg !75, !tbaa !15
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !76
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !76
  ret i32 %24, !dbg !77
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #2 !dbg !78 {
  %1 = call i32 @f0(i32 noundef 86), !dbg !81
  ret i32 0, !dbg !82
}

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 1, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "80b694d3f09cf5747ffa76eea305454d")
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
!19 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 2, type: !20, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!6, !6}
!22 = !{!23, !24, !25, !26}
!23 = !DILocalVariable(name: "d", arg: 1, scope: !19, file: !3, line: 2, type: !6)
!24 = !DILocalVariable(name: "i", scope: !19, file: !3, line: 3, type: !6)
!25 = !DILocalVariable(name: "r", scope: !19, file: !3, line: 4, type: !6)
!26 = !DILocalVariable(name: "t", scope: !27, file: !3, line: 5, type: !6)
!27 = distinct !DILexicalBlock(scope: !19, file: !3, line: 5, column: 3)
!28 = distinct !DIAssignID()
!29 = !DILocation(line: 0, scope: !19)
!30 = distinct !DIAssignID()
!31 = distinct !DIAssignID()
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 0, scope: !27)
!34 = distinct !DIAssignID()
!35 = !DILocation(line: 3, column: 3, scope: !19)
!36 = !DILocation(line: 3, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!37 = distinct !DIAssignID()
!38 = !DILocation(line: 4, column: 3, scope: !19)
!39 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 2, atomRank: 1)
!40 = distinct !DIAssignID()
!41 = !DILocation(line: 5, column: 8, scope: !27)
!42 = !DILocation(line: 5, column: 12, scope: !27, atomGroup: 3, atomRank: 1)
!43 = distinct !DIAssignID()
!44 = !DILocation(line: 5, column: 19, scope: !45)
!45 = distinct !DILexicalBlock(scope: !27, file: !3, line: 5, column: 3)
!46 = !DILocation(line: 5, column: 21, scope: !45, atomGroup: 4, atomRank: 1)
!47 = !DILocation(line: 5, column: 3, scope: !27, atomGroup: 5, atomRank: 1)
!48 = !DILocation(line: 5, column: 3, scope: !45)
!49 = !DILocation(line: 6, column: 9, scope: !50)
!50 = distinct !DILexicalBlock(scope: !45, file: !3, line: 6, column: 9)
!51 = !DILocation(line: 6, column: 9, scope: !50, atomGroup: 6, atomRank: 2)
!52 = !DILocation(line: 6, column: 9, scope: !50, atomGroup: 6, atomRank: 1)
!53 = !DILocation(line: 7, column: 12, scope: !54)
!54 = distinct !DILexicalBlock(scope: !50, file: !3, line: 6, column: 14)
!55 = !DILocation(line: 7, column: 9, scope: !54)
!56 = !DILocation(line: 7, column: 9, scope: !54, atomGroup: 7, atomRank: 2)
!57 = !DILocation(line: 7, column: 9, scope: !54, atomGroup: 7, atomRank: 1)
!58 = distinct !DIAssignID()
!59 = !DILocation(line: 8, column: 11, scope: !54, atomGroup: 8, atomRank: 2)
!60 = !DILocation(line: 8, column: 9, scope: !54, atomGroup: 8, atomRank: 1)
!61 = distinct !DIAssignID()
!62 = !DILocation(line: 9, column: 5, scope: !54)
!63 = !DILocation(line: 6, column: 9, scope: !50, atomGroup: 10, atomRank: 1)
!64 = !DILocation(line: 5, column: 27, scope: !45)
!65 = !DILocation(line: 5, column: 27, scope: !45, atomGroup: 9, atomRank: 2)
!66 = !DILocation(line: 5, column: 27, scope: !45, atomGroup: 9, atomRank: 1)
!67 = distinct !DIAssignID()
!68 = distinct !{!68, !69, !70, !71}
!69 = !DILocation(line: 5, column: 3, scope: !27)
!70 = !DILocation(line: 9, column: 5, scope: !27)
!71 = !{!"llvm.loop.mustprogress"}
!72 = !DILocation(line: 10, column: 7, scope: !19, atomGroup: 11, atomRank: 2)
!73 = !DILocation(line: 10, column: 5, scope: !19, atomGroup: 11, atomRank: 1)
!74 = distinct !DIAssignID()
!75 = !DILocation(line: 11, column: 10, scope: !19, atomGroup: 13, atomRank: 2)
!76 = !DILocation(line: 12, column: 1, scope: !19)
!77 = !DILocation(line: 11, column: 3, scope: !19, atomGroup: 13, atomRank: 1)
!78 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 13, type: !79, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!79 = !DISubroutineType(types: !80)
!80 = !{!6}
!81 = !DILocation(line: 13, column: 18, scope: !78)
!82 = !DILocation(line: 13, column: 26, scope: !78, atomGroup: 1, atomRank: 1)
