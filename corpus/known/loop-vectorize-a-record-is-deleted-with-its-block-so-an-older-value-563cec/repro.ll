; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 4, align 4, !dbg !0

; Function Attrs: noinline nounwind optsize uwtable
define dso_local i32 @f0(i64 noundef %0) #0 !dbg !19 {
  %2 = alloca i64, align 8, !DIAssignID !27
    #dbg_assign(i1 poison, !24, !DIExpression(), !27, ptr %2, !DIExpression(), !28)
  %3 = alloca i32, align 4, !DIAssignID !29
    #dbg_assign(i1 poison, !25, !DIExpression(), !29, ptr %3, !DIExpression(), !28)
  %4 = alloca i32, align 4, !DIAssignID !30
    #dbg_assign(i1 poison, !26, !DIExpression(), !30, ptr %4, !DIExpression(), !28)
  store i64 %0, ptr %2, align 8, !tbaa !31, !DIAssignID !33
    #dbg_assign(i64 %0, !24, !DIExpression(), !33, ptr %2, !DIExpression(), !28)
  call void @llvm.lifetime.start.p0(ptr %3) #4, !dbg !34
  %5 = load volatile i32, ptr @in0, align 4, !dbg !35, !tbaa !15
  store i32 %5, ptr %3, align 4, !dbg !36, !tbaa !15, !DIAssignID !37
    #dbg_assign(i32 %5, !25, !DIExpression(), !37, ptr %3, !DIExpression(), !28)
  call void @llvm.lifetime.start.p0(ptr %4) #4, !dbg !38
  store i32 0, ptr %4, align 4, !dbg !39, !tbaa !15, !DIAssignID !40
    #dbg_assign(i32 0, !26, !DIExpression(), !40, ptr %4, !DIExpression(), !28)
  br label %6, !dbg !41

6:                                                ; preds = %15, %1
  %7 = load i32, ptr %4, align 4, !dbg !42, !tbaa !15
  %8 = load i32, ptr %3, align 4, !dbg !45, !tbaa !15
  %9 = icmp slt i32 %7, %8, !dbg !46
  br i1 %9, label %10, label %18, !dbg !47

10:                                               ; preds = %6
  %11 = load i32, ptr %4, align 4, !dbg !48, !tbaa !15
  %12 = sext i32 %11 to i64, !dbg !48
  %13 = load i64, ptr %2, align 8, !dbg !49, !tbaa !31
  %14 = add i64 %13, %12, !dbg !50
  store i64 %14, ptr %2, align 8, !dbg !51, !tbaa !31, !DIAssignID !52
    #dbg_assign(i64 %14, !24, !DIExpression(), !52, ptr %2, !DIExpression(), !28)
  br label %15, !dbg !53

15:                                               ; preds = %10
  %16 = load i32, ptr %4, align 4, !dbg !54, !tbaa !15
  %17 = add nsw i32 %16, 1, !dbg !55
  store i32 %17, ptr %4, align 4, !dbg !56, !tbaa !15, !DIAssignID !57
    #dbg_assign(i32 %17, !26, !DIExpression(), !57, ptr %4, !DIExpression(), !28)
  br label %6, !dbg !58, !llvm.loop !59

18:                                               ; preds = %6
  %19 = load i32, ptr %4, align 4, !dbg !63, !tbaa !15
  %20 = sext i32 %19 to i64, !dbg !63
  call void @sinkl(i64 noundef %20) #5, !dbg !64
  %21 = load i64, ptr %2, align 8, !dbg !65, !tbaa !31
  %22 = trunc i64 %21 to i32, !dbg !66
  call void @llvm.lifetime.end.p0(ptr %4) #4, !dbg !67
  call void @llvm.lifetime.end.p0(ptr %3) #4, !dbg !67
  ret i32 %22, !dbg !68
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: optsize
declare !dbg !69 void @sinkl(i64 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind optsize uwtable
define dso_local i32 @main() #3 !dbg !73 {
  %1 = call i32 @f0(i64 noundef 3) #5, !dbg !76
  ret i32 0, !dbg !77
}

attributes #0 = { noinline nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }
attributes #5 = { optsize }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "9191852cf235d98d54dd60306c2e042f")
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
!19 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !20, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !23, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!6, !22}
!22 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!23 = !{!24, !25, !26}
!24 = !DILocalVariable(name: "d", arg: 1, scope: !19, file: !3, line: 3, type: !22)
!25 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 4, type: !6)
!26 = !DILocalVariable(name: "i", scope: !19, file: !3, line: 5, type: !6)
!27 = distinct !DIAssignID()
!28 = !DILocation(line: 0, scope: !19)
!29 = distinct !DIAssignID()
!30 = distinct !DIAssignID()
!31 = !{!32, !32, i64 0}
!32 = !{!"long long", !17, i64 0}
!33 = distinct !DIAssignID()
!34 = !DILocation(line: 4, column: 3, scope: !19)
!35 = !DILocation(line: 4, column: 11, scope: !19, atomGroup: 1, atomRank: 2)
!36 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!37 = distinct !DIAssignID()
!38 = !DILocation(line: 5, column: 3, scope: !19)
!39 = !DILocation(line: 5, column: 7, scope: !19, atomGroup: 2, atomRank: 1)
!40 = distinct !DIAssignID()
!41 = !DILocation(line: 6, column: 3, scope: !19)
!42 = !DILocation(line: 6, column: 10, scope: !43)
!43 = distinct !DILexicalBlock(scope: !44, file: !3, line: 6, column: 3)
!44 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 3)
!45 = !DILocation(line: 6, column: 14, scope: !43)
!46 = !DILocation(line: 6, column: 12, scope: !43, atomGroup: 3, atomRank: 1)
!47 = !DILocation(line: 6, column: 3, scope: !44, atomGroup: 4, atomRank: 1)
!48 = !DILocation(line: 7, column: 10, scope: !43)
!49 = !DILocation(line: 7, column: 7, scope: !43)
!50 = !DILocation(line: 7, column: 7, scope: !43, atomGroup: 5, atomRank: 2)
!51 = !DILocation(line: 7, column: 7, scope: !43, atomGroup: 5, atomRank: 1)
!52 = distinct !DIAssignID()
!53 = !DILocation(line: 7, column: 5, scope: !43, atomGroup: 7, atomRank: 1)
!54 = !DILocation(line: 6, column: 18, scope: !43)
!55 = !DILocation(line: 6, column: 18, scope: !43, atomGroup: 6, atomRank: 2)
!56 = !DILocation(line: 6, column: 18, scope: !43, atomGroup: 6, atomRank: 1)
!57 = distinct !DIAssignID()
!58 = !DILocation(line: 6, column: 3, scope: !43)
!59 = distinct !{!59, !60, !61, !62}
!60 = !DILocation(line: 6, column: 3, scope: !44)
!61 = !DILocation(line: 7, column: 10, scope: !44)
!62 = !{!"llvm.loop.mustprogress"}
!63 = !DILocation(line: 8, column: 9, scope: !19)
!64 = !DILocation(line: 8, column: 3, scope: !19)
!65 = !DILocation(line: 9, column: 10, scope: !19, atomGroup: 9, atomRank: 3)
!66 = !DILocation(line: 9, column: 10, scope: !19, atomGroup: 9, atomRank: 2)
!67 = !DILocation(line: 10, column: 1, scope: !19)
!68 = !DILocation(line: 9, column: 3, scope: !19, atomGroup: 9, atomRank: 1)
!69 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 1, type: !70, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!70 = !DISubroutineType(types: !71)
!71 = !{null, !72}
!72 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!73 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 11, type: !74, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!74 = !DISubroutineType(types: !75)
!75 = !{!6}
!76 = !DILocation(line: 11, column: 18, scope: !73)
!77 = !DILocation(line: 11, column: 25, scope: !73, atomGroup: 1, atomRank: 1)
