; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !4 {
  %1 = alloca i8, align 1
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !13
    #dbg_declare(ptr %1, !9, !DIExpression(), !13)
  store i8 0, ptr %1, align 1, !dbg !13
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !14
    #dbg_declare(ptr %2, !11, !DIExpression(), !14)
  store i32 0, ptr %2, align 4, !dbg !14, !tbaa !15
  call void @llvm.lifetime.start.p0(ptr %3), !dbg !19
    #dbg_declare(ptr %3, !12, !DIExpression(), !19)
  store i32 7, ptr %3, align 4, !dbg !19, !tbaa !15
  %4 = load i32, ptr %2, align 4, !dbg !20, !tbaa !15
  %5 = sext i32 %4 to i64, !dbg !20
  %6 = icmp eq i64 %5, 3, !dbg !20
  br i1 %6, label %7, label %14, !dbg !20

7:                                                ; preds = %0
  store i32 0, ptr %3, align 4, !dbg !22, !tbaa !15
  %8 = load i8, ptr %1, align 1, !dbg !24
  %9 = sext i8 %8 to i32, !dbg !24
  %10 = and i32 %9, 7, !dbg !24
  %11 = icmp ne i32 %10, 0, !dbg !24
  br i1 %11, label %12, label %13, !dbg !24

12:                                               ; preds = %7
  call void @stop(), !dbg !26
  br label %13, !dbg !26

13:                                               ; preds = %12, %7
  br label %14, !dbg !27

14:                                               ; preds = %13, %0
  call void @stop(), !dbg !28
  call void @llvm.lifetime.end.p0(ptr %3), !dbg !29
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !29
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !29
  ret i32 0, !dbg !29
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !30 void @stop()

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 7, !"Dwarf Version", i32 5}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 2, type: !5, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !8)
!5 = !DISubroutineType(types: !6)
!6 = !{!7}
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !{!9, !11, !12}
!9 = !DILocalVariable(name: "e", scope: !4, file: !3, line: 3, type: !10)
!10 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!11 = !DILocalVariable(name: "m", scope: !4, file: !3, line: 4, type: !7)
!12 = !DILocalVariable(name: "p", scope: !4, file: !3, line: 5, type: !7)
!13 = !DILocation(line: 3, column: 3, scope: !4)
!14 = !DILocation(line: 4, column: 3, scope: !4)
!15 = !{!16, !16, i64 0}
!16 = !{!"int", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C/C++ TBAA"}
!19 = !DILocation(line: 5, column: 3, scope: !4)
!20 = !DILocation(line: 6, column: 3, scope: !21)
!21 = distinct !DILexicalBlock(scope: !4, file: !3, line: 6, column: 3)
!22 = !DILocation(line: 7, column: 5, scope: !23)
!23 = distinct !DILexicalBlock(scope: !21, file: !3, line: 6, column: 18)
!24 = !DILocation(line: 8, column: 5, scope: !25)
!25 = distinct !DILexicalBlock(scope: !23, file: !3, line: 8, column: 5)
!26 = !DILocation(line: 9, column: 7, scope: !25)
!27 = !DILocation(line: 10, column: 1, scope: !21)
!28 = !DILocation(line: 11, column: 3, scope: !4)
!29 = !DILocation(line: 12, column: 1, scope: !4)
!30 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !31, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!31 = !DISubroutineType(types: !32)
!32 = !{null}
