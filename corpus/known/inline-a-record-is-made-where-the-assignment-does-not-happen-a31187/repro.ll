; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 64, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @f0() #0 !dbg !19 {
  %1 = alloca i32, align 4, !DIAssignID !29
    #dbg_assign(i1 poison, !23, !DIExpression(), !29, ptr %1, !DIExpression(), !30)
  %2 = alloca i8, align 1, !DIAssignID !31
    #dbg_assign(i1 poison, !24, !DIExpression(), !31, ptr %2, !DIExpression(), !32)
  call void @llvm.lifetime.start.p0(ptr %1) #3, !dbg !33
  store i32 0, ptr %1, align 4, !dbg !34, !tbaa !15, !DIAssignID !35
    #dbg_assign(i32 0, !23, !DIExpression(), !35, ptr %1, !DIExpression(), !30)
  br label %3, !dbg !36

3:                                                ; preds = %19, %0
  %4 = load i32, ptr %1, align 4, !dbg !37, !tbaa !15
  %5 = icmp slt i32 %4, 2, !dbg !38
  br i1 %5, label %6, label %22, !dbg !39

6:                                                ; preds = %3
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !40
  store i8 0, ptr %2, align 1, !dbg !41, !tbaa !42, !DIAssignID !43
    #dbg_assign(i8 0, !24, !DIExpression(), !43, ptr %2, !DIExpression(), !32)
  br label %7, !dbg !40

7:                                                ; preds = %13, %6
  %8 = load i8, ptr %2, align 1, !dbg !44, !tbaa !42
  %9 = zext i8 %8 to i32, !dbg !44
  %10 = icmp slt i32 %9, 3, !dbg !46
  br i1 %10, label %12, label %11, !dbg !47

11:                                               ; preds = %7
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !48
  br label %18

12:                                               ; preds = %7
  call void @stop(), !dbg !49
  br label %13, !dbg !50

13:                                               ; preds = %12
  %14 = load i8, ptr %2, align 1, !dbg !51, !tbaa !42
  %15 = zext i8 %14 to i32, !dbg !51
  %16 = add nsw i32 %15, 1, !dbg !52
  %17 = trunc i32 %16 to i8, !dbg !53
  store i8 %17, ptr %2, align 1, !dbg !54, !tbaa !42, !DIAssignID !55
    #dbg_assign(i8 %17, !24, !DIExpression(), !55, ptr %2, !DIExpression(), !32)
  br label %7, !dbg !48, !llvm.loop !56

18:                                               ; preds = %11
  br label %19, !dbg !60

19:                                               ; preds = %18
  %20 = load i32, ptr %1, align 4, !dbg !61, !tbaa !15
  %21 = add nsw i32 %20, 1, !dbg !62
  store i32 %21, ptr %1, align 4, !dbg !63, !tbaa !15, !DIAssignID !64
    #dbg_assign(i32 %21, !23, !DIExpression(), !64, ptr %1, !DIExpression(), !30)
  br label %3, !dbg !65, !llvm.loop !66

22:                                               ; preds = %3
  call void @llvm.lifetime.end.p0(ptr %1) #3, !dbg !69
  ret i32 0, !dbg !70
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !71 void @stop() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !74 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !78
    #dbg_assign(i1 poison, !76, !DIExpression(), !78, ptr %2, !DIExpression(), !79)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !80
  store i32 0, ptr %2, align 4, !dbg !81, !tbaa !15, !DIAssignID !82
    #dbg_assign(i32 0, !76, !DIExpression(), !82, ptr %2, !DIExpression(), !79)
  br label %3, !dbg !80

3:                                                ; preds = %9, %0
  %4 = load i32, ptr %2, align 4, !dbg !83, !tbaa !15
  %5 = icmp ne i32 %4, 2, !dbg !85
  br i1 %5, label %7, label %6, !dbg !86

6:                                                ; preds = %3
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !87
  br label %12

7:                                                ; preds = %3
  %8 = call i32 @f0(), !dbg !88
  store volatile i32 %8, ptr @in0, align 4, !dbg !89, !tbaa !15
  br label %9, !dbg !90

9:                                                ; preds = %7
  %10 = load i32, ptr %2, align 4, !dbg !91, !tbaa !15
  %11 = add nsw i32 %10, 1, !dbg !92
  store i32 %11, ptr %2, align 4, !dbg !93, !tbaa !15, !DIAssignID !94
    #dbg_assign(i32 %11, !76, !DIExpression(), !94, ptr %2, !DIExpression(), !79)
  br label %3, !dbg !87, !llvm.loop !95

12:                                               ; preds = %6
  %13 = load i32, ptr %1, align 4, !dbg !98
  ret i32 %13, !dbg !99
}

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "4c6400d132953a45e1240e50b1ece939")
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
!21 = !{!6}
!22 = !{!23, !24}
!23 = !DILocalVariable(name: "c", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "d", scope: !25, file: !3, line: 6, type: !28)
!25 = distinct !DILexicalBlock(scope: !26, file: !3, line: 6, column: 5)
!26 = distinct !DILexicalBlock(scope: !27, file: !3, line: 5, column: 3)
!27 = distinct !DILexicalBlock(scope: !19, file: !3, line: 5, column: 3)
!28 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!29 = distinct !DIAssignID()
!30 = !DILocation(line: 0, scope: !19)
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 0, scope: !25)
!33 = !DILocation(line: 4, column: 3, scope: !19)
!34 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 5, column: 3, scope: !19)
!37 = !DILocation(line: 5, column: 10, scope: !26)
!38 = !DILocation(line: 5, column: 12, scope: !26, atomGroup: 2, atomRank: 1)
!39 = !DILocation(line: 5, column: 3, scope: !27, atomGroup: 3, atomRank: 1)
!40 = !DILocation(line: 6, column: 10, scope: !25)
!41 = !DILocation(line: 6, column: 24, scope: !25, atomGroup: 4, atomRank: 1)
!42 = !{!17, !17, i64 0}
!43 = distinct !DIAssignID()
!44 = !DILocation(line: 6, column: 31, scope: !45)
!45 = distinct !DILexicalBlock(scope: !25, file: !3, line: 6, column: 5)
!46 = !DILocation(line: 6, column: 33, scope: !45, atomGroup: 5, atomRank: 1)
!47 = !DILocation(line: 6, column: 5, scope: !25, atomGroup: 6, atomRank: 1)
!48 = !DILocation(line: 6, column: 5, scope: !45)
!49 = !DILocation(line: 7, column: 7, scope: !45)
!50 = !DILocation(line: 7, column: 7, scope: !45, atomGroup: 8, atomRank: 1)
!51 = !DILocation(line: 6, column: 40, scope: !45)
!52 = !DILocation(line: 6, column: 40, scope: !45, atomGroup: 7, atomRank: 3)
!53 = !DILocation(line: 6, column: 40, scope: !45, atomGroup: 7, atomRank: 2)
!54 = !DILocation(line: 6, column: 40, scope: !45, atomGroup: 7, atomRank: 1)
!55 = distinct !DIAssignID()
!56 = distinct !{!56, !57, !58, !59}
!57 = !DILocation(line: 6, column: 5, scope: !25)
!58 = !DILocation(line: 7, column: 12, scope: !25)
!59 = !{!"llvm.loop.mustprogress"}
!60 = !DILocation(line: 7, column: 12, scope: !25, atomGroup: 10, atomRank: 1)
!61 = !DILocation(line: 5, column: 18, scope: !26)
!62 = !DILocation(line: 5, column: 18, scope: !26, atomGroup: 9, atomRank: 2)
!63 = !DILocation(line: 5, column: 18, scope: !26, atomGroup: 9, atomRank: 1)
!64 = distinct !DIAssignID()
!65 = !DILocation(line: 5, column: 3, scope: !26)
!66 = distinct !{!66, !67, !68, !59}
!67 = !DILocation(line: 5, column: 3, scope: !27)
!68 = !DILocation(line: 7, column: 12, scope: !27)
!69 = !DILocation(line: 9, column: 1, scope: !19)
!70 = !DILocation(line: 8, column: 3, scope: !19, atomGroup: 12, atomRank: 1)
!71 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !72, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!72 = !DISubroutineType(types: !73)
!73 = !{null}
!74 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 10, type: !20, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !75, keyInstructions: true)
!75 = !{!76}
!76 = !DILocalVariable(name: "d", scope: !77, file: !3, line: 11, type: !6)
!77 = distinct !DILexicalBlock(scope: !74, file: !3, line: 11, column: 3)
!78 = distinct !DIAssignID()
!79 = !DILocation(line: 0, scope: !77)
!80 = !DILocation(line: 11, column: 8, scope: !77)
!81 = !DILocation(line: 11, column: 12, scope: !77, atomGroup: 1, atomRank: 1)
!82 = distinct !DIAssignID()
!83 = !DILocation(line: 11, column: 19, scope: !84)
!84 = distinct !DILexicalBlock(scope: !77, file: !3, line: 11, column: 3)
!85 = !DILocation(line: 11, column: 21, scope: !84, atomGroup: 2, atomRank: 1)
!86 = !DILocation(line: 11, column: 3, scope: !77, atomGroup: 3, atomRank: 1)
!87 = !DILocation(line: 11, column: 3, scope: !84)
!88 = !DILocation(line: 12, column: 11, scope: !84, atomGroup: 4, atomRank: 2)
!89 = !DILocation(line: 12, column: 9, scope: !84, atomGroup: 4, atomRank: 1)
!90 = !DILocation(line: 12, column: 5, scope: !84, atomGroup: 6, atomRank: 1)
!91 = !DILocation(line: 11, column: 28, scope: !84)
!92 = !DILocation(line: 11, column: 28, scope: !84, atomGroup: 5, atomRank: 2)
!93 = !DILocation(line: 11, column: 28, scope: !84, atomGroup: 5, atomRank: 1)
!94 = distinct !DIAssignID()
!95 = distinct !{!95, !96, !97, !59}
!96 = !DILocation(line: 11, column: 3, scope: !77)
!97 = !DILocation(line: 12, column: 14, scope: !77)
!98 = !DILocation(line: 13, column: 1, scope: !74, atomGroup: 7, atomRank: 2)
!99 = !DILocation(line: 13, column: 1, scope: !74, atomGroup: 7, atomRank: 1)
