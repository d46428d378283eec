; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !9 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !15
    #dbg_declare(ptr %1, !13, !DIExpression(), !15)
  %3 = load volatile i32, ptr @in0, align 4, !dbg !15, !tbaa !16
  store i32 %3, ptr %1, align 4, !dbg !15, !tbaa !16
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !20
    #dbg_declare(ptr %2, !14, !DIExpression(), !20)
  store i32 18, ptr %2, align 4, !dbg !20, !tbaa !16
  br label %4, !dbg !21

4:                                                ; preds = %8, %0
  %5 = load i32, ptr %2, align 4, !dbg !21, !tbaa !16
  %6 = load i32, ptr %1, align 4, !dbg !21, !tbaa !16
  %7 = icmp sgt i32 %5, %6, !dbg !21
  br i1 %7, label %8, label %12, !dbg !21

8:                                                ; preds = %4
  %9 = load i32, ptr %2, align 4, !dbg !22, !tbaa !16
  store volatile i32 %9, ptr @in0, align 4, !dbg !22, !tbaa !16
  %10 = load i32, ptr %2, align 4, !dbg !24, !tbaa !16
  %11 = sub nsw i32 %10, 1, !dbg !24
  store i32 %11, ptr %2, align 4, !dbg !24, !tbaa !16
  br label %4, !dbg !21, !llvm.loop !25

12:                                               ; preds = %4
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !27
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !27
  ret i32 0, !dbg !27
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!7, !8}
!llvm.dbg.cu = !{!2}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 1, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = !{!0}
!5 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{i32 7, !"Dwarf Version", i32 5}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 2, type: !10, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !12)
!10 = !DISubroutineType(types: !11)
!11 = !{!6}
!12 = !{!13, !14}
!13 = !DILocalVariable(name: "j", scope: !9, file: !3, line: 3, type: !6)
!14 = !DILocalVariable(name: "k", scope: !9, file: !3, line: 4, type: !6)
!15 = !DILocation(line: 3, column: 3, scope: !9)
!16 = !{!17, !17, i64 0}
!17 = !{!"int", !18, i64 0}
!18 = !{!"omnipotent char", !19, i64 0}
!19 = !{!"Simple C/C++ TBAA"}
!20 = !DILocation(line: 4, column: 3, scope: !9)
!21 = !DILocation(line: 5, column: 3, scope: !9)
!22 = !DILocation(line: 6, column: 5, scope: !23)
!23 = distinct !DILexicalBlock(scope: !9, file: !3, line: 5, column: 17)
!24 = !DILocation(line: 7, column: 5, scope: !23)
!25 = distinct !{!25, !26}
!26 = !{!"llvm.loop.mustprogress"}
!27 = !DILocation(line: 9, column: 1, scope: !9)
