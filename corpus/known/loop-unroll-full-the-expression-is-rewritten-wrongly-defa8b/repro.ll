; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 3, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !26
    #dbg_assign(i1 poison, !23, !DIExpression(), !26, ptr %2, !DIExpression(), !27)
  %3 = alloca i32, align 4, !DIAssignID !28
    #dbg_assign(i1 poison, !24, !DIExpression(), !28, ptr %3, !DIExpression(), !29)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !30
  %4 = load volatile i32, ptr @in0, align 4, !dbg !31, !tbaa !15
  store i32 %4, ptr %2, align 4, !dbg !32, !tbaa !15, !DIAssignID !33
    #dbg_assign(i32 %4, !23, !DIExpression(), !33, ptr %2, !DIExpression(), !27)
  call void @stop(), !dbg !34
  %5 = load i32, ptr %2, align 4, !dbg !35, !tbaa !15
  call void @sink(i32 noundef %5), !dbg !36
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !37
  store i32 0, ptr %3, align 4, !dbg !38, !tbaa !15, !DIAssignID !39
    #dbg_assign(i32 0, !24, !DIExpression(), !39, ptr %3, !DIExpression(), !29)
  br label %6, !dbg !37

6:                                                ; preds = %15, %0
  %7 = load i32, ptr %3, align 4, !dbg !40, !tbaa !15
  %8 = icmp slt i32 %7, 5, !dbg !42
  br i1 %8, label %10, label %9, !dbg !43

9:                                                ; preds = %6
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !44
  br label %18

10:                                               ; preds = %6
  %11 = load i32, ptr %3, align 4, !dbg !45, !tbaa !15
  %12 = load i32, ptr %2, align 4, !dbg !46, !tbaa !15
  %13 = icmp sge i32 %11, %12, !dbg !47
  %14 = zext i1 %13 to i32, !dbg !48
  store i32 %14, ptr %2, align 4, !dbg !49, !tbaa !15, !DIAssignID !50
    #dbg_assign(i32 %14, !23, !DIExpression(), !50, ptr %2, !DIExpression(), !27)
  br label %15, !dbg !51

15:                                               ; preds = %10
  %16 = load i32, ptr %3, align 4, !dbg !52, !tbaa !15
  %17 = add nsw i32 %16, 1, !dbg !53
  store i32 %17, ptr %3, align 4, !dbg !54, !tbaa !15, !DIAssignID !55
    #dbg_assign(i32 %17, !24, !DIExpression(), !55, ptr %3, !DIExpression(), !29)
  br label %6, !dbg !44, !llvm.loop !56

18:                                               ; preds = %9
  %19 = load i32, ptr %2, align 4, !dbg !60, !tbaa !15
  %20 = add nsw i32 %19, 0, !dbg !61
  store i32 %20, ptr %2, align 4, !dbg !62, !tbaa !15, !DIAssignID !63
    #dbg_assign(i32 %20, !23, !DIExpression(), !63, ptr %2, !DIExpression(), !27)
  %21 = load i32, ptr %2, align 4, !dbg !64, !tbaa !15
  %22 = sitofp i32 %21 to double, !dbg !64
  call void @sinkd(double noundef %22), !dbg !65
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !66
  %23 = load i32, ptr %1, align 4, !dbg !67
  ret i32 %23, !dbg !68
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !69 void @stop() #2

declare !dbg !72 void @sink(i32 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare !dbg !75 void @sinkd(double noundef) #2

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "9ae1995dd281ba7945f9445c921dd07b")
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
!22 = !{!23, !24}
!23 = !DILocalVariable(name: "a", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "c", scope: !25, file: !3, line: 7, type: !6)
!25 = distinct !DILexicalBlock(scope: !19, file: !3, line: 7, column: 3)
!26 = distinct !DIAssignID()
!27 = !DILocation(line: 0, scope: !19)
!28 = distinct !DIAssignID()
!29 = !DILocation(line: 0, scope: !25)
!30 = !DILocation(line: 4, column: 3, scope: !19)
!31 = !DILocation(line: 4, column: 11, scope: !19, atomGroup: 1, atomRank: 2)
!32 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!33 = distinct !DIAssignID()
!34 = !DILocation(line: 5, column: 3, scope: !19)
!35 = !DILocation(line: 6, column: 8, scope: !19)
!36 = !DILocation(line: 6, column: 3, scope: !19)
!37 = !DILocation(line: 7, column: 8, scope: !25)
!38 = !DILocation(line: 7, column: 12, scope: !25, atomGroup: 2, atomRank: 1)
!39 = distinct !DIAssignID()
!40 = !DILocation(line: 7, column: 19, scope: !41)
!41 = distinct !DILexicalBlock(scope: !25, file: !3, line: 7, column: 3)
!42 = !DILocation(line: 7, column: 21, scope: !41, atomGroup: 3, atomRank: 1)
!43 = !DILocation(line: 7, column: 3, scope: !25, atomGroup: 4, atomRank: 1)
!44 = !DILocation(line: 7, column: 3, scope: !41)
!45 = !DILocation(line: 8, column: 9, scope: !41)
!46 = !DILocation(line: 8, column: 14, scope: !41)
!47 = !DILocation(line: 8, column: 11, scope: !41, atomGroup: 5, atomRank: 3)
!48 = !DILocation(line: 8, column: 11, scope: !41, atomGroup: 5, atomRank: 2)
!49 = !DILocation(line: 8, column: 7, scope: !41, atomGroup: 5, atomRank: 1)
!50 = distinct !DIAssignID()
!51 = !DILocation(line: 8, column: 5, scope: !41, atomGroup: 7, atomRank: 1)
!52 = !DILocation(line: 7, column: 27, scope: !41)
!53 = !DILocation(line: 7, column: 27, scope: !41, atomGroup: 6, atomRank: 2)
!54 = !DILocation(line: 7, column: 27, scope: !41, atomGroup: 6, atomRank: 1)
!55 = distinct !DIAssignID()
!56 = distinct !{!56, !57, !58, !59}
!57 = !DILocation(line: 7, column: 3, scope: !25)
!58 = !DILocation(line: 8, column: 14, scope: !25)
!59 = !{!"llvm.loop.mustprogress"}
!60 = !DILocation(line: 9, column: 5, scope: !19)
!61 = !DILocation(line: 9, column: 5, scope: !19, atomGroup: 8, atomRank: 2)
!62 = !DILocation(line: 9, column: 5, scope: !19, atomGroup: 8, atomRank: 1)
!63 = distinct !DIAssignID()
!64 = !DILocation(line: 10, column: 9, scope: !19)
!65 = !DILocation(line: 10, column: 3, scope: !19)
!66 = !DILocation(line: 11, column: 1, scope: !19)
!67 = !DILocation(line: 11, column: 1, scope: !19, atomGroup: 9, atomRank: 2)
!68 = !DILocation(line: 11, column: 1, scope: !19, atomGroup: 9, atomRank: 1)
!69 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !70, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!70 = !DISubroutineType(types: !71)
!71 = !{null}
!72 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !73, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!73 = !DISubroutineType(types: !74)
!74 = !{null, !6}
!75 = !DISubprogram(name: "sinkd", scope: !3, file: !3, line: 1, type: !76, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!76 = !DISubroutineType(types: !77)
!77 = !{null, !78}
!78 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
