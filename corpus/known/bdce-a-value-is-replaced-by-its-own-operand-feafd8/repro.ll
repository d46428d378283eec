; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 23, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4
  %2 = alloca i64, align 8, !DIAssignID !28
    #dbg_assign(i1 poison, !23, !DIExpression(), !28, ptr %2, !DIExpression(), !29)
  %3 = alloca i32, align 4, !DIAssignID !30
    #dbg_assign(i1 poison, !25, !DIExpression(), !30, ptr %3, !DIExpression(), !29)
  %4 = alloca i32, align 4, !DIAssignID !31
    #dbg_assign(i1 poison, !26, !DIExpression(), !31, ptr %4, !DIExpression(), !32)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !33
  %5 = load volatile i32, ptr @in0, align 4, !dbg !34, !tbaa !15
  %6 = xor i32 %5, 62, !dbg !35
  %7 = sext i32 %6 to i64, !dbg !36
  store i64 %7, ptr %2, align 8, !dbg !37, !tbaa !38, !DIAssignID !40
    #dbg_assign(i64 %7, !23, !DIExpression(), !40, ptr %2, !DIExpression(), !29)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !41
  store i32 16, ptr %3, align 4, !dbg !42, !tbaa !15, !DIAssignID !43
    #dbg_assign(i32 16, !25, !DIExpression(), !43, ptr %3, !DIExpression(), !29)
  %8 = load i64, ptr %2, align 8, !dbg !44, !tbaa !38
  %9 = ashr i64 %8, 44, !dbg !45
  %10 = trunc i64 %9 to i32, !dbg !46
  store volatile i32 %10, ptr @in0, align 4, !dbg !47, !tbaa !15
  %11 = load i64, ptr %2, align 8, !dbg !48, !tbaa !38
  %12 = ashr i64 %11, 40, !dbg !49
  %13 = trunc i64 %12 to i32, !dbg !50
  store i32 %13, ptr %3, align 4, !dbg !51, !tbaa !15, !DIAssignID !52
    #dbg_assign(i32 %13, !25, !DIExpression(), !52, ptr %3, !DIExpression(), !29)
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !53
  store i32 0, ptr %4, align 4, !dbg !54, !tbaa !15, !DIAssignID !55
    #dbg_assign(i32 0, !26, !DIExpression(), !55, ptr %4, !DIExpression(), !32)
  br label %14, !dbg !53

14:                                               ; preds = %19, %0
  %15 = load i32, ptr %4, align 4, !dbg !56, !tbaa !15
  %16 = icmp slt i32 %15, 3, !dbg !58
  br i1 %16, label %18, label %17, !dbg !59

17:                                               ; preds = %14
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !60
  br label %22

18:                                               ; preds = %14
  call void @sink(i32 noundef 3), !dbg !61
  br label %19, !dbg !62

19:                                               ; preds = %18
  %20 = load i32, ptr %4, align 4, !dbg !63, !tbaa !15
  %21 = add nsw i32 %20, 1, !dbg !64
  store i32 %21, ptr %4, align 4, !dbg !65, !tbaa !15, !DIAssignID !66
    #dbg_assign(i32 %21, !26, !DIExpression(), !66, ptr %4, !DIExpression(), !32)
  br label %14, !dbg !60, !llvm.loop !67

22:                                               ; preds = %17
  %23 = load i32, ptr %3, align 4, !dbg !71, !tbaa !15
  call void @sink(i32 noundef %23), !dbg !72
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !73
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !73
  %24 = load i32, ptr %1, align 4, !dbg !74
  ret i32 %24, !dbg !75
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !76 void @sink(i32 noundef) #2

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "fcdbfca728cc3425b07278140d7a827a")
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
!22 = !{!23, !25, !26}
!23 = !DILocalVariable(name: "b", scope: !19, file: !3, line: 4, type: !24)
!24 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!25 = !DILocalVariable(name: "c", scope: !19, file: !3, line: 5, type: !6)
!26 = !DILocalVariable(name: "h", scope: !27, file: !3, line: 8, type: !6)
!27 = distinct !DILexicalBlock(scope: !19, file: !3, line: 8, column: 3)
!28 = distinct !DIAssignID()
!29 = !DILocation(line: 0, scope: !19)
!30 = distinct !DIAssignID()
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 0, scope: !27)
!33 = !DILocation(line: 4, column: 3, scope: !19)
!34 = !DILocation(line: 4, column: 17, scope: !19)
!35 = !DILocation(line: 4, column: 21, scope: !19, atomGroup: 1, atomRank: 3)
!36 = !DILocation(line: 4, column: 17, scope: !19, atomGroup: 1, atomRank: 2)
!37 = !DILocation(line: 4, column: 13, scope: !19, atomGroup: 1, atomRank: 1)
!38 = !{!39, !39, i64 0}
!39 = !{!"long long", !17, i64 0}
!40 = distinct !DIAssignID()
!41 = !DILocation(line: 5, column: 3, scope: !19)
!42 = !DILocation(line: 5, column: 7, scope: !19, atomGroup: 2, atomRank: 1)
!43 = distinct !DIAssignID()
!44 = !DILocation(line: 6, column: 9, scope: !19)
!45 = !DILocation(line: 6, column: 11, scope: !19, atomGroup: 3, atomRank: 3)
!46 = !DILocation(line: 6, column: 9, scope: !19, atomGroup: 3, atomRank: 2)
!47 = !DILocation(line: 6, column: 7, scope: !19, atomGroup: 3, atomRank: 1)
!48 = !DILocation(line: 7, column: 7, scope: !19)
!49 = !DILocation(line: 7, column: 9, scope: !19, atomGroup: 4, atomRank: 3)
!50 = !DILocation(line: 7, column: 7, scope: !19, atomGroup: 4, atomRank: 2)
!51 = !DILocation(line: 7, column: 5, scope: !19, atomGroup: 4, atomRank: 1)
!52 = distinct !DIAssignID()
!53 = !DILocation(line: 8, column: 8, scope: !27)
!54 = !DILocation(line: 8, column: 12, scope: !27, atomGroup: 5, atomRank: 1)
!55 = distinct !DIAssignID()
!56 = !DILocation(line: 8, column: 19, scope: !57)
!57 = distinct !DILexicalBlock(scope: !27, file: !3, line: 8, column: 3)
!58 = !DILocation(line: 8, column: 21, scope: !57, atomGroup: 6, atomRank: 1)
!59 = !DILocation(line: 8, column: 3, scope: !27, atomGroup: 7, atomRank: 1)
!60 = !DILocation(line: 8, column: 3, scope: !57)
!61 = !DILocation(line: 9, column: 5, scope: !57)
!62 = !DILocation(line: 9, column: 5, scope: !57, atomGroup: 9, atomRank: 1)
!63 = !DILocation(line: 8, column: 27, scope: !57)
!64 = !DILocation(line: 8, column: 27, scope: !57, atomGroup: 8, atomRank: 2)
!65 = !DILocation(line: 8, column: 27, scope: !57, atomGroup: 8, atomRank: 1)
!66 = distinct !DIAssignID()
!67 = distinct !{!67, !68, !69, !70}
!68 = !DILocation(line: 8, column: 3, scope: !27)
!69 = !DILocation(line: 9, column: 11, scope: !27)
!70 = !{!"llvm.loop.mustprogress"}
!71 = !DILocation(line: 10, column: 8, scope: !19)
!72 = !DILocation(line: 10, column: 3, scope: !19)
!73 = !DILocation(line: 11, column: 1, scope: !19)
!74 = !DILocation(line: 11, column: 1, scope: !19, atomGroup: 10, atomRank: 2)
!75 = !DILocation(line: 11, column: 1, scope: !19, atomGroup: 10, atomRank: 1)
!76 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !77, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!77 = !DISubroutineType(types: !78)
!78 = !{null, !6}
