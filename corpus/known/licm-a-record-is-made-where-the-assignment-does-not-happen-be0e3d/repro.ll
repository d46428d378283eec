; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !4 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !14
    #dbg_declare(ptr %1, !9, !DIExpression(), !14)
  store i32 0, ptr %1, align 4, !dbg !14, !tbaa !15
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !19
    #dbg_declare(ptr %2, !10, !DIExpression(), !19)
  store i32 -3, ptr %2, align 4, !dbg !19, !tbaa !15
  call void @llvm.lifetime.start.p0(ptr %3), !dbg !20
    #dbg_declare(ptr %3, !11, !DIExpression(), !20)
  store ptr %2, ptr %3, align 8, !dbg !20, !tbaa !21
  %5 = load i32, ptr %2, align 4, !dbg !23, !tbaa !15
  %6 = icmp sgt i32 %5, 62, !dbg !23
  br i1 %6, label %7, label %8, !dbg !23

7:                                                ; preds = %0
  store ptr %1, ptr %3, align 8, !dbg !25, !tbaa !21
  br label %8, !dbg !25

8:                                                ; preds = %7, %0
  %9 = load ptr, ptr %3, align 8, !dbg !26, !tbaa !21
  %10 = getelementptr inbounds i32, ptr %9, i64 0, !dbg !26
  store i32 0, ptr %10, align 4, !dbg !26, !tbaa !15
  call void @stop(), !dbg !27
  call void @llvm.lifetime.start.p0(ptr %4), !dbg !28
    #dbg_declare(ptr %4, !13, !DIExpression(), !28)
  store i32 0, ptr %4, align 4, !dbg !28, !tbaa !15
  br label %11, !dbg !29

11:                                               ; preds = %15, %8
  %12 = load i32, ptr %4, align 4, !dbg !31, !tbaa !15
  %13 = icmp slt i32 %12, 6, !dbg !31
  br i1 %13, label %14, label %18, !dbg !31

14:                                               ; preds = %11
  store i32 2, ptr %2, align 4, !dbg !33, !tbaa !15
  br label %15, !dbg !33

15:                                               ; preds = %14
  %16 = load i32, ptr %4, align 4, !dbg !34, !tbaa !15
  %17 = add nsw i32 %16, 1, !dbg !34
  store i32 %17, ptr %4, align 4, !dbg !34, !tbaa !15
  br label %11, !dbg !31, !llvm.loop !35

18:                                               ; preds = %11
  call void @stop(), !dbg !37
  call void @llvm.lifetime.end.p0(ptr %4), !dbg !38
  call void @llvm.lifetime.end.p0(ptr %3), !dbg !38
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !38
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !38
  ret i32 0, !dbg !38
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !39 void @stop()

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
!8 = !{!9, !10, !11, !13}
!9 = !DILocalVariable(name: "b", scope: !4, file: !3, line: 3, type: !7)
!10 = !DILocalVariable(name: "c", scope: !4, file: !3, line: 4, type: !7)
!11 = !DILocalVariable(name: "d", scope: !4, file: !3, line: 5, type: !12)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !7)
!13 = !DILocalVariable(name: "h", scope: !4, file: !3, line: 10, type: !7)
!14 = !DILocation(line: 3, column: 3, scope: !4)
!15 = !{!16, !16, i64 0}
!16 = !{!"int", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C/C++ TBAA"}
!19 = !DILocation(line: 4, column: 3, scope: !4)
!20 = !DILocation(line: 5, column: 3, scope: !4)
!21 = !{!22, !22, i64 0}
!22 = !{!"any pointer", !17, i64 0}
!23 = !DILocation(line: 6, column: 3, scope: !24)
!24 = distinct !DILexicalBlock(scope: !4, file: !3, line: 6, column: 3)
!25 = !DILocation(line: 7, column: 5, scope: !24)
!26 = !DILocation(line: 8, column: 3, scope: !4)
!27 = !DILocation(line: 9, column: 3, scope: !4)
!28 = !DILocation(line: 10, column: 3, scope: !4)
!29 = !DILocation(line: 11, column: 3, scope: !30)
!30 = distinct !DILexicalBlock(scope: !4, file: !3, line: 11, column: 3)
!31 = !DILocation(line: 11, column: 3, scope: !32)
!32 = distinct !DILexicalBlock(scope: !30, file: !3, line: 11, column: 3)
!33 = !DILocation(line: 12, column: 5, scope: !32)
!34 = !DILocation(line: 11, column: 17, scope: !32)
!35 = distinct !{!35, !36}
!36 = !{!"llvm.loop.mustprogress"}
!37 = !DILocation(line: 13, column: 3, scope: !4)
!38 = !DILocation(line: 14, column: 1, scope: !4)
!39 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !40, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!40 = !DISubroutineType(types: !41)
!41 = !{null}
