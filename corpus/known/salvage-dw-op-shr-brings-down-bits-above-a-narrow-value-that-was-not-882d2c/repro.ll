; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@g0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !18 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !25
    #dbg_assign(i1 poison, !22, !DIExpression(), !25, ptr %2, !DIExpression(), !26)
  %3 = alloca i32, align 4, !DIAssignID !27
    #dbg_assign(i1 poison, !24, !DIExpression(), !27, ptr %3, !DIExpression(), !26)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #2, !dbg !28
  store i32 5, ptr %2, align 4, !dbg !29, !tbaa !14, !DIAssignID !30
    #dbg_assign(i32 5, !22, !DIExpression(), !30, ptr %2, !DIExpression(), !26)
  br label %4, !dbg !31

4:                                                ; preds = %8, %0
  %5 = load i32, ptr %2, align 4, !dbg !32, !tbaa !14
  %6 = add i32 %5, -1, !dbg !33
  store i32 %6, ptr %2, align 4, !dbg !34, !tbaa !14, !DIAssignID !35
    #dbg_assign(i32 %6, !22, !DIExpression(), !35, ptr %2, !DIExpression(), !26)
  %7 = icmp ne i32 %5, 0, !dbg !36
  br i1 %7, label %8, label %9, !dbg !37

8:                                                ; preds = %4
  br label %4, !dbg !31, !llvm.loop !38

9:                                                ; preds = %4
  call void @llvm.lifetime.start.p0(ptr %3) #2, !dbg !41
  %10 = load i32, ptr %2, align 4, !dbg !42, !tbaa !14
  %11 = lshr i32 %10, 1, !dbg !43
  store i32 %11, ptr %3, align 4, !dbg !44, !tbaa !14, !DIAssignID !45
    #dbg_assign(i32 %11, !24, !DIExpression(), !45, ptr %3, !DIExpression(), !26)
  %12 = load i32, ptr %2, align 4, !dbg !46, !tbaa !14
  store i32 %12, ptr @g0, align 4, !dbg !47, !tbaa !14
  call void @llvm.lifetime.end.p0(ptr %3) #2, !dbg !48
  call void @llvm.lifetime.end.p0(ptr %2) #2, !dbg !48
  %13 = load i32, ptr %1, align 4, !dbg !49
  ret i32 %13, !dbg !50
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!6, !7, !8, !9, !10, !11, !12}
!llvm.ident = !{!13}
!llvm.errno.tbaa = !{!14}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "g0", scope: !2, file: !3, line: 1, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "b31627a35420bcfc928d6df073b726ae")
!4 = !{!0}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !{i32 7, !"Dwarf Version", i32 5}
!7 = !{i32 2, !"Debug Info Version", i32 3}
!8 = !{i32 1, !"wchar_size", i32 4}
!9 = !{i32 8, !"PIC Level", i32 2}
!10 = !{i32 7, !"PIE Level", i32 2}
!11 = !{i32 7, !"uwtable", i32 2}
!12 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!13 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!14 = !{!15, !15, i64 0}
!15 = !{!"int", !16, i64 0}
!16 = !{!"omnipotent char", !17, i64 0}
!17 = !{!"Simple C/C++ TBAA"}
!18 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 2, type: !19, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !21, keyInstructions: true)
!19 = !DISubroutineType(types: !20)
!20 = !{!5}
!21 = !{!22, !24}
!22 = !DILocalVariable(name: "b", scope: !18, file: !3, line: 3, type: !23)
!23 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!24 = !DILocalVariable(name: "j", scope: !18, file: !3, line: 5, type: !5)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 0, scope: !18)
!27 = distinct !DIAssignID()
!28 = !DILocation(line: 3, column: 3, scope: !18)
!29 = !DILocation(line: 3, column: 12, scope: !18, atomGroup: 1, atomRank: 1)
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 4, column: 3, scope: !18)
!32 = !DILocation(line: 4, column: 11, scope: !18)
!33 = !DILocation(line: 4, column: 11, scope: !18, atomGroup: 2, atomRank: 2)
!34 = !DILocation(line: 4, column: 11, scope: !18, atomGroup: 2, atomRank: 1)
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 4, column: 3, scope: !18, atomGroup: 3, atomRank: 1)
!37 = !DILocation(line: 4, column: 3, scope: !18, atomGroup: 4, atomRank: 1)
!38 = distinct !{!38, !31, !39, !40}
!39 = !DILocation(line: 4, column: 16, scope: !18)
!40 = !{!"llvm.loop.mustprogress"}
!41 = !DILocation(line: 5, column: 3, scope: !18)
!42 = !DILocation(line: 5, column: 11, scope: !18)
!43 = !DILocation(line: 5, column: 13, scope: !18, atomGroup: 5, atomRank: 2)
!44 = !DILocation(line: 5, column: 7, scope: !18, atomGroup: 5, atomRank: 1)
!45 = distinct !DIAssignID()
!46 = !DILocation(line: 6, column: 8, scope: !18, atomGroup: 6, atomRank: 2)
!47 = !DILocation(line: 6, column: 6, scope: !18, atomGroup: 6, atomRank: 1)
!48 = !DILocation(line: 7, column: 1, scope: !18)
!49 = !DILocation(line: 7, column: 1, scope: !18, atomGroup: 7, atomRank: 2)
!50 = !DILocation(line: 7, column: 1, scope: !18, atomGroup: 7, atomRank: 1)
