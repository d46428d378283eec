; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: nounwind
define dso_local void @f0(ptr noundef %0) #0 !dbg !4 {
    #dbg_value(ptr %0, !10, !DIExpression(), !11)
  %2 = getelementptr inbounds i32, ptr %0, i64 0, !dbg !12
  store i32 1, ptr %2, align 4, !dbg !12, !tbaa !13
  ret void, !dbg !11
}

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !17 {
  %1 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %1), !dbg !22
    #dbg_declare(ptr %1, !21, !DIExpression(), !22)
  store i32 0, ptr %1, align 4, !dbg !22, !tbaa !13
  call void @f0(ptr noundef %1), !dbg !23
  call void @stop(), !dbg !24
  call void @llvm.lifetime.end.p0(ptr %1), !dbg !25
  ret i32 0, !dbg !25
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !26 void @stop()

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
!4 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 2, type: !5, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !9)
!5 = !DISubroutineType(types: !6)
!6 = !{null, !7}
!7 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !{!10}
!10 = !DILocalVariable(name: "a", arg: 1, scope: !4, file: !3, line: 2, type: !7)
!11 = !DILocation(line: 2, column: 1, scope: !4)
!12 = !DILocation(line: 2, column: 19, scope: !4)
!13 = !{!14, !14, i64 0}
!14 = !{!"int", !15, i64 0}
!15 = !{!"omnipotent char", !16, i64 0}
!16 = !{!"Simple C/C++ TBAA"}
!17 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !18, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !20)
!18 = !DISubroutineType(types: !19)
!19 = !{!8}
!20 = !{!21}
!21 = !DILocalVariable(name: "h", scope: !17, file: !3, line: 4, type: !8)
!22 = !DILocation(line: 4, column: 3, scope: !17)
!23 = !DILocation(line: 5, column: 3, scope: !17)
!24 = !DILocation(line: 6, column: 3, scope: !17)
!25 = !DILocation(line: 7, column: 1, scope: !17)
!26 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !27, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!27 = !DISubroutineType(types: !28)
!28 = !{null}
