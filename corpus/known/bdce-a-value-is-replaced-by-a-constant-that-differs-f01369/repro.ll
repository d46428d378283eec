; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0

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
  store i32 1, ptr %2, align 4, !dbg !33, !tbaa !15, !DIAssignID !34
    #dbg_assign(i32 1, !23, !DIExpression(), !34, ptr %2, !DIExpression(), !28)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !35
  store i32 3, ptr %3, align 4, !dbg !36, !tbaa !15, !DIAssignID !37
    #dbg_assign(i32 3, !24, !DIExpression(), !37, ptr %3, !DIExpression(), !28)
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !38
  store i32 0, ptr %4, align 4, !dbg !39, !tbaa !15, !DIAssignID !40
    #dbg_assign(i32 0, !25, !DIExpression(), !40, ptr %4, !DIExpression(), !31)
  br label %5, !dbg !38

5:                                                ; preds = %23, %0
  %6 = load i32, ptr %4, align 4, !dbg !41, !tbaa !15
  %7 = load volatile i32, ptr @in0, align 4, !dbg !43, !tbaa !15
  %8 = icmp slt i32 %6, %7, !dbg !44
  br i1 %8, label %10, label %9, !dbg !45

9:                                                ; preds = %5
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !46
  br label %26

10:                                               ; preds = %5
  %11 = load i32, ptr %2, align 4, !dbg !47, !tbaa !15
  %12 = or i32 %11, 49, !dbg !49
  store i32 %12, ptr %3, align 4, !dbg !50, !tbaa !15, !DIAssignID !51
    #dbg_assign(i32 %12, !24, !DIExpression(), !51, ptr %3, !DIExpression(), !28)
  %13 = load i32, ptr %3, align 4, !dbg !52, !tbaa !15
  call void @sink(i32 noundef %13), !dbg !53
  %14 = load i32, ptr %4, align 4, !dbg !54, !tbaa !15
  %15 = icmp ne i32 %14, 0, !dbg !56
  br i1 %15, label %16, label %18, !dbg !57

16:                                               ; preds = %10
  %17 = load i32, ptr %4, align 4, !dbg !58, !tbaa !15
  store i32 %17, ptr %2, align 4, !dbg !59, !tbaa !15, !DIAssignID !60
    #dbg_assign(i32 %17, !23, !DIExpression(), !60, ptr %2, !DIExpression(), !28)
  br label %22, !dbg !61

18:                                               ; preds = %10
  %19 = load volatile i32, ptr @in0, align 4, !dbg !62, !tbaa !15
  %20 = icmp sgt i32 9, %19, !dbg !63
  %21 = zext i1 %20 to i32, !dbg !64
  store i32 %21, ptr %2, align 4, !dbg !65, !tbaa !15, !DIAssignID !66
    #dbg_assign(i32 %21, !23, !DIExpression(), !66, ptr %2, !DIExpression(), !28)
  br label %22

22:                                               ; preds = %18, %16
  call void @sink(i32 noundef 9), !dbg !67
  br label %23, !dbg !68

23:                                               ; preds = %22
  %24 = load i32, ptr %4, align 4, !dbg !69, !tbaa !15
  %25 = add nsw i32 %24, 1, !dbg !70
  store i32 %25, ptr %4, align 4, !dbg !71, !tbaa !15, !DIAssignID !72
    #dbg_assign(i32 %25, !25, !DIExpression(), !72, ptr %4, !DIExpression(), !31)
  br label %5, !dbg !46, !llvm.loop !73

26:                                               ; preds = %9
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !77
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !77
  %27 = load i32, ptr %1, align 4, !dbg !78
  ret i32 %27, !dbg !79
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !80 void @sink(i32 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "f43a0e7fc8167b07d358b2920710c813")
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
!24 = !DILocalVariable(name: "j", scope: !19, file: !3, line: 5, type: !6)
!25 = !DILocalVariable(name: "m", scope: !26, file: !3, line: 6, type: !6)
!26 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 3)
!27 = distinct !DIAssignID()
!28 = !DILocation(line: 0, scope: !19)
!29 = distinct !DIAssignID()
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 0, scope: !26)
!32 = !DILocation(line: 4, column: 3, scope: !19)
!33 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!34 = distinct !DIAssignID()
!35 = !DILocation(line: 5, column: 3, scope: !19)
!36 = !DILocation(line: 5, column: 7, scope: !19, atomGroup: 2, atomRank: 1)
!37 = distinct !DIAssignID()
!38 = !DILocation(line: 6, column: 8, scope: !26)
!39 = !DILocation(line: 6, column: 12, scope: !26, atomGroup: 3, atomRank: 1)
!40 = distinct !DIAssignID()
!41 = !DILocation(line: 6, column: 19, scope: !42)
!42 = distinct !DILexicalBlock(scope: !26, file: !3, line: 6, column: 3)
!43 = !DILocation(line: 6, column: 23, scope: !42)
!44 = !DILocation(line: 6, column: 21, scope: !42, atomGroup: 4, atomRank: 1)
!45 = !DILocation(line: 6, column: 3, scope: !26, atomGroup: 5, atomRank: 1)
!46 = !DILocation(line: 6, column: 3, scope: !42)
!47 = !DILocation(line: 7, column: 9, scope: !48)
!48 = distinct !DILexicalBlock(scope: !42, file: !3, line: 6, column: 33)
!49 = !DILocation(line: 7, column: 11, scope: !48, atomGroup: 6, atomRank: 2)
!50 = !DILocation(line: 7, column: 7, scope: !48, atomGroup: 6, atomRank: 1)
!51 = distinct !DIAssignID()
!52 = !DILocation(line: 8, column: 10, scope: !48)
!53 = !DILocation(line: 8, column: 5, scope: !48)
!54 = !DILocation(line: 9, column: 9, scope: !55)
!55 = distinct !DILexicalBlock(scope: !48, file: !3, line: 9, column: 9)
!56 = !DILocation(line: 9, column: 9, scope: !55, atomGroup: 7, atomRank: 2)
!57 = !DILocation(line: 9, column: 9, scope: !55, atomGroup: 7, atomRank: 1)
!58 = !DILocation(line: 10, column: 11, scope: !55, atomGroup: 8, atomRank: 2)
!59 = !DILocation(line: 10, column: 9, scope: !55, atomGroup: 8, atomRank: 1)
!60 = distinct !DIAssignID()
!61 = !DILocation(line: 10, column: 7, scope: !55)
!62 = !DILocation(line: 12, column: 15, scope: !55)
!63 = !DILocation(line: 12, column: 13, scope: !55, atomGroup: 9, atomRank: 3)
!64 = !DILocation(line: 12, column: 13, scope: !55, atomGroup: 9, atomRank: 2)
!65 = !DILocation(line: 12, column: 9, scope: !55, atomGroup: 9, atomRank: 1)
!66 = distinct !DIAssignID()
!67 = !DILocation(line: 13, column: 5, scope: !48)
!68 = !DILocation(line: 14, column: 3, scope: !48, atomGroup: 11, atomRank: 1)
!69 = !DILocation(line: 6, column: 29, scope: !42)
!70 = !DILocation(line: 6, column: 29, scope: !42, atomGroup: 10, atomRank: 2)
!71 = !DILocation(line: 6, column: 29, scope: !42, atomGroup: 10, atomRank: 1)
!72 = distinct !DIAssignID()
!73 = distinct !{!73, !74, !75, !76}
!74 = !DILocation(line: 6, column: 3, scope: !26)
!75 = !DILocation(line: 14, column: 3, scope: !26)
!76 = !{!"llvm.loop.mustprogress"}
!77 = !DILocation(line: 15, column: 1, scope: !19)
!78 = !DILocation(line: 15, column: 1, scope: !19, atomGroup: 12, atomRank: 2)
!79 = !DILocation(line: 15, column: 1, scope: !19, atomGroup: 12, atomRank: 1)
!80 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !81, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!81 = !DISubroutineType(types: !82)
!82 = !{null, !6}
