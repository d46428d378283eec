; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !4 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !13
    #dbg_declare(ptr %1, !9, !DIExpression(), !13)
  store i32 -11, ptr %1, align 4, !dbg !13, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !18
    #dbg_declare(ptr %2, !10, !DIExpression(), !18)
  store i32 -11, ptr %2, align 4, !dbg !18, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %3), !dbg !19
    #dbg_declare(ptr %3, !11, !DIExpression(), !19)
  store ptr %2, ptr %3, align 8, !dbg !19, !tbaa !20
  br i1 true, label %4, label %5, !dbg !22

4:                                                ; preds = %0
  store ptr %1, ptr %3, align 8, !dbg !24, !tbaa !20
  br label %5, !dbg !24

5:                                                ; preds = %4, %0
  call void @stop(), !dbg !25
  %6 = load ptr, ptr %3, align 8, !dbg !26, !tbaa !20
  %7 = getelementptr inbounds i32, ptr %6, i64 0, !dbg !26
  %8 = load i32, ptr %7, align 4, !dbg !26, !tbaa !14
  %9 = icmp ne i32 %8, 0, !dbg !26
  br i1 %9, label %10, label %11, !dbg !26

10:                                               ; preds = %5
  store i32 -19, ptr %1, align 4, !dbg !28, !tbaa !14
  br label %11, !dbg !28

11:                                               ; preds = %10, %5
  call void @stop(), !dbg !29
  call void @llvm.lifetime.end.p0(ptr %3), !dbg !30
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !30
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !30
  ret i32 0, !dbg !30
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !31 void @stop()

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
!8 = !{!9, !10, !11}
!9 = !DILocalVariable(name: "c", scope: !4, file: !3, line: 3, type: !7)
!10 = !DILocalVariable(name: "d", scope: !4, file: !3, line: 4, type: !7)
!11 = !DILocalVariable(name: "e", scope: !4, file: !3, line: 5, type: !12)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !7)
!13 = !DILocation(line: 3, column: 3, scope: !4)
!14 = !{!15, !15, i64 0}
!15 = !{!"int", !16, i64 0}
!16 = !{!"omnipotent char", !17, i64 0}
!17 = !{!"Simple C/C++ TBAA"}
!18 = !DILocation(line: 4, column: 3, scope: !4)
!19 = !DILocation(line: 5, column: 3, scope: !4)
!20 = !{!21, !21, i64 0}
!21 = !{!"any pointer", !16, i64 0}
!22 = !DILocation(line: 6, column: 3, scope: !23)
!23 = distinct !DILexicalBlock(scope: !4, file: !3, line: 6, column: 3)
!24 = !DILocation(line: 7, column: 5, scope: !23)
!25 = !DILocation(line: 8, column: 3, scope: !4)
!26 = !DILocation(line: 9, column: 3, scope: !27)
!27 = distinct !DILexicalBlock(scope: !4, file: !3, line: 9, column: 3)
!28 = !DILocation(line: 10, column: 5, scope: !27)
!29 = !DILocation(line: 11, column: 3, scope: !4)
!30 = !DILocation(line: 12, column: 1, scope: !4)
!31 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !32, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!32 = !DISubroutineType(types: !33)
!33 = !{null}
