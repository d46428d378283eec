; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: nounwind
define dso_local zeroext i16 @f0(i16 noundef zeroext %0, i16 noundef zeroext %1) #0 !dbg !4 {
  %3 = alloca i16, align 2
  %4 = alloca i16, align 2
  store i16 %0, ptr %3, align 2, !tbaa !11
    #dbg_declare(ptr %3, !9, !DIExpression(), !15)
  store i16 %1, ptr %4, align 2, !tbaa !11
    #dbg_declare(ptr %4, !10, !DIExpression(), !15)
  ret i16 0, !dbg !16
}

; Function Attrs: nounwind
define dso_local zeroext i16 @f1(i16 noundef zeroext %0, i16 noundef zeroext %1) #0 !dbg !17 {
  %3 = alloca i16, align 2
  %4 = alloca i16, align 2
  %5 = alloca i16, align 2
  %6 = alloca i32, align 4
  store i16 %0, ptr %3, align 2, !tbaa !11
    #dbg_declare(ptr %3, !19, !DIExpression(), !24)
  store i16 %1, ptr %4, align 2, !tbaa !11
    #dbg_declare(ptr %4, !20, !DIExpression(), !24)
  call void @llvm.lifetime.start.p0(ptr %5), !dbg !25
    #dbg_declare(ptr %5, !21, !DIExpression(), !25)
  store i16 3, ptr %5, align 2, !dbg !25, !tbaa !11
  call void @llvm.lifetime.start.p0(ptr %6), !dbg !26
    #dbg_declare(ptr %6, !22, !DIExpression(), !26)
  store i32 0, ptr %6, align 4, !dbg !26, !tbaa !27
  br label %7, !dbg !29

7:                                                ; preds = %10, %2
  %8 = load i32, ptr %6, align 4, !dbg !31, !tbaa !27
  %9 = icmp ne i32 %8, 0, !dbg !31
  br i1 %9, label %10, label %15, !dbg !31

10:                                               ; preds = %7
  %11 = load i16, ptr %5, align 2, !dbg !33, !tbaa !11
  %12 = zext i16 %11 to i32, !dbg !33
  %13 = add nsw i32 %12, 3, !dbg !33
  %14 = trunc i32 %13 to i16, !dbg !33
  store i16 %14, ptr %5, align 2, !dbg !33, !tbaa !11
  br label %7, !dbg !31, !llvm.loop !34

15:                                               ; preds = %7
  %16 = load i16, ptr %5, align 2, !dbg !36, !tbaa !11
  %17 = musttail call zeroext i16 @f0(i16 noundef zeroext %16, i16 noundef zeroext 5), !dbg !36
  ret i16 %17, !dbg !36
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !37 {
  %1 = call zeroext i16 @f1(i16 noundef zeroext 61, i16 noundef zeroext 4), !dbg !40
  ret i32 0, !dbg !41
}

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 7, !"Dwarf Version", i32 5}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 1, type: !5, scopeLine: 1, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !8)
!5 = !DISubroutineType(types: !6)
!6 = !{!7, !7, !7}
!7 = !DIBasicType(name: "unsigned short", size: 16, encoding: DW_ATE_unsigned)
!8 = !{!9, !10}
!9 = !DILocalVariable(name: "a", arg: 1, scope: !4, file: !3, line: 1, type: !7)
!10 = !DILocalVariable(name: "b", arg: 2, scope: !4, file: !3, line: 1, type: !7)
!11 = !{!12, !12, i64 0}
!12 = !{!"short", !13, i64 0}
!13 = !{!"omnipotent char", !14, i64 0}
!14 = !{!"Simple C/C++ TBAA"}
!15 = !DILocation(line: 1, column: 1, scope: !4)
!16 = !DILocation(line: 1, column: 57, scope: !4)
!17 = distinct !DISubprogram(name: "f1", scope: !3, file: !3, line: 2, type: !5, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !18)
!18 = !{!19, !20, !21, !22}
!19 = !DILocalVariable(name: "a", arg: 1, scope: !17, file: !3, line: 2, type: !7)
!20 = !DILocalVariable(name: "b", arg: 2, scope: !17, file: !3, line: 2, type: !7)
!21 = !DILocalVariable(name: "i", scope: !17, file: !3, line: 3, type: !7)
!22 = !DILocalVariable(name: "q", scope: !17, file: !3, line: 4, type: !23)
!23 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!24 = !DILocation(line: 2, column: 1, scope: !17)
!25 = !DILocation(line: 3, column: 3, scope: !17)
!26 = !DILocation(line: 4, column: 3, scope: !17)
!27 = !{!28, !28, i64 0}
!28 = !{!"int", !13, i64 0}
!29 = !DILocation(line: 5, column: 3, scope: !30)
!30 = distinct !DILexicalBlock(scope: !17, file: !3, line: 5, column: 3)
!31 = !DILocation(line: 5, column: 3, scope: !32)
!32 = distinct !DILexicalBlock(scope: !30, file: !3, line: 5, column: 3)
!33 = !DILocation(line: 6, column: 5, scope: !32)
!34 = distinct !{!34, !35}
!35 = !{!"llvm.loop.mustprogress"}
!36 = !DILocation(line: 10, column: 3, scope: !17)
!37 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 12, type: !38, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!38 = !DISubroutineType(types: !39)
!39 = !{!23}
!40 = !DILocation(line: 12, column: 18, scope: !37)
!41 = !DILocation(line: 12, column: 1, scope: !37)
