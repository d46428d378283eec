; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !4 {
  %1 = alloca i32, align 4
  %2 = alloca i64, align 8
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !12
    #dbg_declare(ptr %1, !9, !DIExpression(), !12)
  store i32 61, ptr %1, align 4, !dbg !12, !tbaa !13
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !17
    #dbg_declare(ptr %2, !10, !DIExpression(), !17)
  store i64 3, ptr %2, align 8, !dbg !17, !tbaa !18
  %3 = load i32, ptr %1, align 4, !dbg !20, !tbaa !13
  %4 = icmp ne i32 %3, 0, !dbg !20
  br i1 %4, label %5, label %8, !dbg !20

5:                                                ; preds = %0
  %6 = load i32, ptr %1, align 4, !dbg !22, !tbaa !13
  %7 = sext i32 %6 to i64, !dbg !22
  store i64 %7, ptr %2, align 8, !dbg !22, !tbaa !18
  br label %8, !dbg !22

8:                                                ; preds = %5, %0
  call void @stop(), !dbg !23
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !24
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !24
  ret i32 0, !dbg !24
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !25 void @stop()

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
!8 = !{!9, !10}
!9 = !DILocalVariable(name: "h", scope: !4, file: !3, line: 3, type: !7)
!10 = !DILocalVariable(name: "k", scope: !4, file: !3, line: 4, type: !11)
!11 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!12 = !DILocation(line: 3, column: 3, scope: !4)
!13 = !{!14, !14, i64 0}
!14 = !{!"int", !15, i64 0}
!15 = !{!"omnipotent char", !16, i64 0}
!16 = !{!"Simple C/C++ TBAA"}
!17 = !DILocation(line: 4, column: 3, scope: !4)
!18 = !{!19, !19, i64 0}
!19 = !{!"long long", !15, i64 0}
!20 = !DILocation(line: 5, column: 3, scope: !21)
!21 = distinct !DILexicalBlock(scope: !4, file: !3, line: 5, column: 3)
!22 = !DILocation(line: 6, column: 5, scope: !21)
!23 = !DILocation(line: 7, column: 3, scope: !4)
!24 = !DILocation(line: 8, column: 1, scope: !4)
!25 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !26, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!26 = !DISubroutineType(types: !27)
!27 = !{null}
