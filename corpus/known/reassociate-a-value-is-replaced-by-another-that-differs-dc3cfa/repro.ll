; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 -12, align 4, !dbg !0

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
  store i32 %5, ptr %2, align 4, !dbg !34, !tbaa !15, !DIAssignID !35
    #dbg_assign(i32 %5, !23, !DIExpression(), !35, ptr %2, !DIExpression(), !28)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !36
  store i32 2, ptr %3, align 4, !dbg !37, !tbaa !15, !DIAssignID !38
    #dbg_assign(i32 2, !24, !DIExpression(), !38, ptr %3, !DIExpression(), !28)
  br label %6, !dbg !39

6:                                                ; preds = %19, %0
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !40
  %7 = load i32, ptr %2, align 4, !dbg !41, !tbaa !15
  %8 = icmp sle i32 %7, 46, !dbg !42
  %9 = zext i1 %8 to i32, !dbg !42
  %10 = mul nsw i32 %9, -1, !dbg !43
  %11 = load i32, ptr %2, align 4, !dbg !44, !tbaa !15
  %12 = add nsw i32 %10, %11, !dbg !45
  store i32 %12, ptr %4, align 4, !dbg !46, !tbaa !15, !DIAssignID !47
    #dbg_assign(i32 %12, !25, !DIExpression(), !47, ptr %4, !DIExpression(), !31)
  %13 = load i32, ptr %3, align 4, !dbg !48, !tbaa !15
  %14 = load i32, ptr %4, align 4, !dbg !49, !tbaa !15
  %15 = sub nsw i32 %13, %14, !dbg !50
  %16 = sext i32 %15 to i64, !dbg !48
  call void @sinkl(i64 noundef %16), !dbg !51
  %17 = load i32, ptr %3, align 4, !dbg !52, !tbaa !15
  %18 = add nsw i32 %17, 2, !dbg !53
  store i32 %18, ptr %3, align 4, !dbg !54, !tbaa !15, !DIAssignID !55
    #dbg_assign(i32 %18, !24, !DIExpression(), !55, ptr %3, !DIExpression(), !28)
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !56
  br label %19, !dbg !57

19:                                               ; preds = %6
  %20 = load i32, ptr %3, align 4, !dbg !58, !tbaa !15
  %21 = icmp slt i32 %20, 6, !dbg !59
  br i1 %21, label %6, label %22, !dbg !60, !llvm.loop !61

22:                                               ; preds = %19
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !64
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !64
  %23 = load i32, ptr %1, align 4, !dbg !65
  ret i32 %23, !dbg !66
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !67 void @sinkl(i64 noundef) #2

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "c3a91171ed1c2ae32157ac2ad2850360")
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
!23 = !DILocalVariable(name: "b", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 5, type: !6)
!25 = !DILocalVariable(name: "i", scope: !26, file: !3, line: 7, type: !6)
!26 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 6)
!27 = distinct !DIAssignID()
!28 = !DILocation(line: 0, scope: !19)
!29 = distinct !DIAssignID()
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 0, scope: !26)
!32 = !DILocation(line: 4, column: 3, scope: !19)
!33 = !DILocation(line: 4, column: 11, scope: !19, atomGroup: 1, atomRank: 2)
!34 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 5, column: 3, scope: !19)
!37 = !DILocation(line: 5, column: 7, scope: !19, atomGroup: 2, atomRank: 1)
!38 = distinct !DIAssignID()
!39 = !DILocation(line: 6, column: 3, scope: !19)
!40 = !DILocation(line: 7, column: 5, scope: !26)
!41 = !DILocation(line: 7, column: 14, scope: !26)
!42 = !DILocation(line: 7, column: 16, scope: !26)
!43 = !DILocation(line: 7, column: 23, scope: !26)
!44 = !DILocation(line: 7, column: 30, scope: !26)
!45 = !DILocation(line: 7, column: 28, scope: !26, atomGroup: 3, atomRank: 2)
!46 = !DILocation(line: 7, column: 9, scope: !26, atomGroup: 3, atomRank: 1)
!47 = distinct !DIAssignID()
!48 = !DILocation(line: 8, column: 11, scope: !26)
!49 = !DILocation(line: 8, column: 15, scope: !26)
!50 = !DILocation(line: 8, column: 13, scope: !26)
!51 = !DILocation(line: 8, column: 5, scope: !26)
!52 = !DILocation(line: 9, column: 7, scope: !26)
!53 = !DILocation(line: 9, column: 7, scope: !26, atomGroup: 4, atomRank: 2)
!54 = !DILocation(line: 9, column: 7, scope: !26, atomGroup: 4, atomRank: 1)
!55 = distinct !DIAssignID()
!56 = !DILocation(line: 10, column: 3, scope: !19)
!57 = !DILocation(line: 10, column: 3, scope: !26)
!58 = !DILocation(line: 10, column: 12, scope: !19)
!59 = !DILocation(line: 10, column: 14, scope: !19, atomGroup: 5, atomRank: 1)
!60 = !DILocation(line: 10, column: 3, scope: !26, atomGroup: 6, atomRank: 1)
!61 = distinct !{!61, !39, !62, !63}
!62 = !DILocation(line: 10, column: 17, scope: !19)
!63 = !{!"llvm.loop.mustprogress"}
!64 = !DILocation(line: 11, column: 1, scope: !19)
!65 = !DILocation(line: 11, column: 1, scope: !19, atomGroup: 7, atomRank: 2)
!66 = !DILocation(line: 11, column: 1, scope: !19, atomGroup: 7, atomRank: 1)
!67 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 1, type: !68, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!68 = !DISubroutineType(types: !69)
!69 = !{null, !70}
!70 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
