; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: noinline nounwind
define dso_local zeroext i16 @f0(i32 noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, i16 noundef zeroext %8) #0 !dbg !4 {
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i16, align 2
  store i32 %0, ptr %10, align 4, !tbaa !19
    #dbg_declare(ptr %10, !10, !DIExpression(), !23)
  store i32 %1, ptr %11, align 4, !tbaa !19
    #dbg_declare(ptr %11, !11, !DIExpression(), !23)
  store i32 %2, ptr %12, align 4, !tbaa !19
    #dbg_declare(ptr %12, !12, !DIExpression(), !23)
  store i32 %3, ptr %13, align 4, !tbaa !19
    #dbg_declare(ptr %13, !13, !DIExpression(), !23)
  store i32 %4, ptr %14, align 4, !tbaa !19
    #dbg_declare(ptr %14, !14, !DIExpression(), !23)
  store i32 %5, ptr %15, align 4, !tbaa !19
    #dbg_declare(ptr %15, !15, !DIExpression(), !23)
  store i32 %6, ptr %16, align 4, !tbaa !19
    #dbg_declare(ptr %16, !16, !DIExpression(), !23)
  store i32 %7, ptr %17, align 4, !tbaa !19
    #dbg_declare(ptr %17, !17, !DIExpression(), !23)
  store i16 %8, ptr %18, align 2, !tbaa !24
    #dbg_declare(ptr %18, !18, !DIExpression(), !23)
  %19 = load i16, ptr %18, align 2, !dbg !26, !tbaa !24
  %20 = zext i16 %19 to i32, !dbg !26
  %21 = or i32 %20, 8, !dbg !26
  %22 = trunc i32 %21 to i16, !dbg !26
  ret i16 %22, !dbg !26
}

; Function Attrs: noinline nounwind
define dso_local zeroext i16 @f1(i32 noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8) #0 !dbg !27 {
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  store i32 %0, ptr %10, align 4, !tbaa !19
    #dbg_declare(ptr %10, !31, !DIExpression(), !40)
  store i32 %1, ptr %11, align 4, !tbaa !19
    #dbg_declare(ptr %11, !32, !DIExpression(), !40)
  store i32 %2, ptr %12, align 4, !tbaa !19
    #dbg_declare(ptr %12, !33, !DIExpression(), !40)
  store i32 %3, ptr %13, align 4, !tbaa !19
    #dbg_declare(ptr %13, !34, !DIExpression(), !40)
  store i32 %4, ptr %14, align 4, !tbaa !19
    #dbg_declare(ptr %14, !35, !DIExpression(), !40)
  store i32 %5, ptr %15, align 4, !tbaa !19
    #dbg_declare(ptr %15, !36, !DIExpression(), !40)
  store i32 %6, ptr %16, align 4, !tbaa !19
    #dbg_declare(ptr %16, !37, !DIExpression(), !40)
  store i32 %7, ptr %17, align 4, !tbaa !19
    #dbg_declare(ptr %17, !38, !DIExpression(), !40)
  store i32 %8, ptr %18, align 4, !tbaa !19
    #dbg_declare(ptr %18, !39, !DIExpression(), !40)
  call void @stop(), !dbg !41
  %19 = load i32, ptr %12, align 4, !dbg !42, !tbaa !19
  %20 = trunc i32 %19 to i16, !dbg !42
  %21 = call zeroext i16 @f0(i32 noundef 3, i32 noundef 2, i32 noundef 3, i32 noundef 3, i32 noundef -1, i32 noundef -4, i32 noundef 2, i32 noundef 13, i16 noundef zeroext %20), !dbg !42
  ret i16 %21, !dbg !42
}

declare !dbg !43 void @stop()

; Function Attrs: nounwind
define dso_local i32 @main() #1 !dbg !46 {
  %1 = call zeroext i16 @f1(i32 noundef 1, i32 noundef 3, i32 noundef 3, i32 noundef 3, i32 noundef 0, i32 noundef -1, i32 noundef 13, i32 noundef -1, i32 noundef 3), !dbg !49
  ret i32 0, !dbg !50
}

attributes #0 = { noinline nounwind "no-trapping-math"="true" }
attributes #1 = { nounwind "no-trapping-math"="true" }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 7, !"Dwarf Version", i32 5}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 2, type: !5, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !9)
!5 = !DISubroutineType(types: !6)
!6 = !{!7, !8, !8, !8, !8, !8, !8, !8, !8, !7}
!7 = !DIBasicType(name: "unsigned short", size: 16, encoding: DW_ATE_unsigned)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !{!10, !11, !12, !13, !14, !15, !16, !17, !18}
!10 = !DILocalVariable(name: "a", arg: 1, scope: !4, file: !3, line: 2, type: !8)
!11 = !DILocalVariable(name: "b", arg: 2, scope: !4, file: !3, line: 2, type: !8)
!12 = !DILocalVariable(name: "c", arg: 3, scope: !4, file: !3, line: 2, type: !8)
!13 = !DILocalVariable(name: "d", arg: 4, scope: !4, file: !3, line: 2, type: !8)
!14 = !DILocalVariable(name: "e", arg: 5, scope: !4, file: !3, line: 2, type: !8)
!15 = !DILocalVariable(name: "h", arg: 6, scope: !4, file: !3, line: 2, type: !8)
!16 = !DILocalVariable(name: "i", arg: 7, scope: !4, file: !3, line: 2, type: !8)
!17 = !DILocalVariable(name: "j", arg: 8, scope: !4, file: !3, line: 2, type: !8)
!18 = !DILocalVariable(name: "k", arg: 9, scope: !4, file: !3, line: 2, type: !7)
!19 = !{!20, !20, i64 0}
!20 = !{!"int", !21, i64 0}
!21 = !{!"omnipotent char", !22, i64 0}
!22 = !{!"Simple C/C++ TBAA"}
!23 = !DILocation(line: 2, column: 1, scope: !4)
!24 = !{!25, !25, i64 0}
!25 = !{!"short", !21, i64 0}
!26 = !DILocation(line: 2, column: 121, scope: !4)
!27 = distinct !DISubprogram(name: "f1", scope: !3, file: !3, line: 3, type: !28, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!28 = !DISubroutineType(types: !29)
!29 = !{!7, !8, !8, !8, !8, !8, !8, !8, !8, !8}
!30 = !{!31, !32, !33, !34, !35, !36, !37, !38, !39}
!31 = !DILocalVariable(name: "a", arg: 1, scope: !27, file: !3, line: 3, type: !8)
!32 = !DILocalVariable(name: "b", arg: 2, scope: !27, file: !3, line: 3, type: !8)
!33 = !DILocalVariable(name: "c", arg: 3, scope: !27, file: !3, line: 3, type: !8)
!34 = !DILocalVariable(name: "d", arg: 4, scope: !27, file: !3, line: 3, type: !8)
!35 = !DILocalVariable(name: "e", arg: 5, scope: !27, file: !3, line: 3, type: !8)
!36 = !DILocalVariable(name: "h", arg: 6, scope: !27, file: !3, line: 3, type: !8)
!37 = !DILocalVariable(name: "i", arg: 7, scope: !27, file: !3, line: 3, type: !8)
!38 = !DILocalVariable(name: "j", arg: 8, scope: !27, file: !3, line: 3, type: !8)
!39 = !DILocalVariable(name: "k", arg: 9, scope: !27, file: !3, line: 3, type: !8)
!40 = !DILocation(line: 3, column: 1, scope: !27)
!41 = !DILocation(line: 4, column: 3, scope: !27)
!42 = !DILocation(line: 5, column: 3, scope: !27)
!43 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !44, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!44 = !DISubroutineType(types: !45)
!45 = !{null}
!46 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 7, type: !47, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!47 = !DISubroutineType(types: !48)
!48 = !{!8}
!49 = !DILocation(line: 7, column: 18, scope: !46)
!50 = !DILocation(line: 7, column: 1, scope: !46)
