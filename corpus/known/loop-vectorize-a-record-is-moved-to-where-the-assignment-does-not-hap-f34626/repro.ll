; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@g0 = dso_local global <{ i32, [63 x i32] }> <{ i32 10, [63 x i32] zeroinitializer }>, align 16, !dbg !0

; Function Attrs: noinline nounwind uwtable
define dso_local i32 @f0() #0 !dbg !21 {
  %1 = alloca i32, align 4, !DIAssignID !28
    #dbg_assign(i1 poison, !25, !DIExpression(), !28, ptr %1, !DIExpression(), !29)
  %2 = alloca i32, align 4, !DIAssignID !30
    #dbg_assign(i1 poison, !26, !DIExpression(), !30, ptr %2, !DIExpression(), !31)
  call void @llvm.lifetime.start.p0(ptr %1) #4, !dbg !32
  store i32 0, ptr %1, align 4, !dbg !33, !tbaa !17, !DIAssignID !34
    #dbg_assign(i32 0, !25, !DIExpression(), !34, ptr %1, !DIExpression(), !29)
  call void @llvm.lifetime.start.p0(ptr %2) #4, !dbg !35
  store i32 0, ptr %2, align 4, !dbg !36, !tbaa !17, !DIAssignID !37
    #dbg_assign(i32 0, !26, !DIExpression(), !37, ptr %2, !DIExpression(), !31)
  br label %3, !dbg !35

3:                                                ; preds = %16, %0
  %4 = load i32, ptr %2, align 4, !dbg !38, !tbaa !17
  %5 = icmp slt i32 %4, 32, !dbg !40
  br i1 %5, label %7, label %6, !dbg !41

6:                                                ; preds = %3
  call void @llvm.lifetime.end.p0(ptr %2) #4, !dbg !42
  br label %19

7:                                                ; preds = %3
  %8 = load i32, ptr %2, align 4, !dbg !43, !tbaa !17
  %9 = sext i32 %8 to i64, !dbg !44
  %10 = getelementptr inbounds [64 x i32], ptr @g0, i64 0, i64 %9, !dbg !44
  %11 = load i32, ptr %10, align 4, !dbg !44, !tbaa !17
  %12 = load i32, ptr %2, align 4, !dbg !45, !tbaa !17
  %13 = xor i32 %11, %12, !dbg !46
  %14 = load i32, ptr %1, align 4, !dbg !47, !tbaa !17
  %15 = xor i32 %14, %13, !dbg !48
  store i32 %15, ptr %1, align 4, !dbg !49, !tbaa !17, !DIAssignID !50
    #dbg_assign(i32 %15, !25, !DIExpression(), !50, ptr %1, !DIExpression(), !29)
  br label %16, !dbg !51

16:                                               ; preds = %7
  %17 = load i32, ptr %2, align 4, !dbg !52, !tbaa !17
  %18 = add nsw i32 %17, 1, !dbg !53
  store i32 %18, ptr %2, align 4, !dbg !54, !tbaa !17, !DIAssignID !55
    #dbg_assign(i32 %18, !26, !DIExpression(), !55, ptr %2, !DIExpression(), !31)
  br label %3, !dbg !42, !llvm.loop !56

19:                                               ; preds = %6
  call void @stop(), !dbg !60
  %20 = load i32, ptr %1, align 4, !dbg !61, !tbaa !17
  call void @llvm.lifetime.end.p0(ptr %1) #4, !dbg !62
  ret i32 %20, !dbg !63
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare !dbg !64 void @stop() #2

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #3 !dbg !67 {
  %1 = call i32 @f0(), !dbg !68
  ret i32 0, !dbg !69
}

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!9, !10, !11, !12, !13, !14, !15}
!llvm.ident = !{!16}
!llvm.errno.tbaa = !{!17}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "g0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "3ebbddce7341cc6fc387a57f5a5db644")
!4 = !{!0}
!5 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 2048, elements: !7)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{!8}
!8 = !DISubrange(count: 64)
!9 = !{i32 7, !"Dwarf Version", i32 5}
!10 = !{i32 2, !"Debug Info Version", i32 3}
!11 = !{i32 1, !"wchar_size", i32 4}
!12 = !{i32 8, !"PIC Level", i32 2}
!13 = !{i32 7, !"PIE Level", i32 2}
!14 = !{i32 7, !"uwtable", i32 2}
!15 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!16 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!17 = !{!18, !18, i64 0}
!18 = !{!"int", !19, i64 0}
!19 = !{!"omnipotent char", !20, i64 0}
!20 = !{!"Simple C/C++ TBAA"}
!21 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !22, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !24, keyInstructions: true)
!22 = !DISubroutineType(types: !23)
!23 = !{!6}
!24 = !{!25, !26}
!25 = !DILocalVariable(name: "n", scope: !21, file: !3, line: 4, type: !6)
!26 = !DILocalVariable(name: "p", scope: !27, file: !3, line: 5, type: !6)
!27 = distinct !DILexicalBlock(scope: !21, file: !3, line: 5, column: 3)
!28 = distinct !DIAssignID()
!29 = !DILocation(line: 0, scope: !21)
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 0, scope: !27)
!32 = !DILocation(line: 4, column: 3, scope: !21)
!33 = !DILocation(line: 4, column: 7, scope: !21, atomGroup: 1, atomRank: 1)
!34 = distinct !DIAssignID()
!35 = !DILocation(line: 5, column: 8, scope: !27)
!36 = !DILocation(line: 5, column: 12, scope: !27, atomGroup: 2, atomRank: 1)
!37 = distinct !DIAssignID()
!38 = !DILocation(line: 5, column: 19, scope: !39)
!39 = distinct !DILexicalBlock(scope: !27, file: !3, line: 5, column: 3)
!40 = !DILocation(line: 5, column: 21, scope: !39, atomGroup: 3, atomRank: 1)
!41 = !DILocation(line: 5, column: 3, scope: !27, atomGroup: 4, atomRank: 1)
!42 = !DILocation(line: 5, column: 3, scope: !39)
!43 = !DILocation(line: 6, column: 13, scope: !39)
!44 = !DILocation(line: 6, column: 10, scope: !39)
!45 = !DILocation(line: 6, column: 18, scope: !39)
!46 = !DILocation(line: 6, column: 16, scope: !39)
!47 = !DILocation(line: 6, column: 7, scope: !39)
!48 = !DILocation(line: 6, column: 7, scope: !39, atomGroup: 5, atomRank: 2)
!49 = !DILocation(line: 6, column: 7, scope: !39, atomGroup: 5, atomRank: 1)
!50 = distinct !DIAssignID()
!51 = !DILocation(line: 6, column: 5, scope: !39, atomGroup: 7, atomRank: 1)
!52 = !DILocation(line: 5, column: 28, scope: !39)
!53 = !DILocation(line: 5, column: 28, scope: !39, atomGroup: 6, atomRank: 2)
!54 = !DILocation(line: 5, column: 28, scope: !39, atomGroup: 6, atomRank: 1)
!55 = distinct !DIAssignID()
!56 = distinct !{!56, !57, !58, !59}
!57 = !DILocation(line: 5, column: 3, scope: !27)
!58 = !DILocation(line: 6, column: 18, scope: !27)
!59 = !{!"llvm.loop.mustprogress"}
!60 = !DILocation(line: 7, column: 3, scope: !21)
!61 = !DILocation(line: 8, column: 10, scope: !21, atomGroup: 9, atomRank: 2)
!62 = !DILocation(line: 9, column: 1, scope: !21)
!63 = !DILocation(line: 8, column: 3, scope: !21, atomGroup: 9, atomRank: 1)
!64 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !65, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!65 = !DISubroutineType(types: !66)
!66 = !{null}
!67 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 10, type: !22, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!68 = !DILocation(line: 10, column: 18, scope: !67)
!69 = !DILocation(line: 10, column: 24, scope: !67, atomGroup: 1, atomRank: 1)
