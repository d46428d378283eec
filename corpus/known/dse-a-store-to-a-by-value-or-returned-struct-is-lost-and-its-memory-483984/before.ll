; ModuleID = 'repro.ll'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@g0 = dso_local global { i8, i8 } { i8 0, i8 1 }, align 1, !dbg !0

; Function Attrs: noinline nounwind
define dso_local void @f0(ptr noundef byval({ i8, i8 }) align 1 %0) local_unnamed_addr #0 !dbg !12 {
b0:
    #dbg_declare(ptr %0, !16, !DIExpression(), !17)
  %v1 = getelementptr inbounds nuw i8, ptr %0, i64 1, !dbg !18
  store i8 0, ptr %v1, align 1, !dbg !18, !tbaa !19
  call void @stop() #2, !dbg !23
  ret void, !dbg !24
}

declare !dbg !25 void @stop() local_unnamed_addr

; Function Attrs: nounwind
define dso_local i32 @main() local_unnamed_addr #1 !dbg !28 {
b2:
  call void @f0(ptr noundef byval({ i8, i8 }) align 1 @g0), !dbg !32
  ret i32 0, !dbg !33
}

attributes #0 = { noinline nounwind "no-trapping-math"="true" }
attributes #1 = { nounwind "no-trapping-math"="true" }
attributes #2 = { nounwind }

!llvm.module.flags = !{!10, !11}
!llvm.dbg.cu = !{!2}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "g0", scope: !2, file: !3, line: 3, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = !{!0}
!5 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !3, line: 1, size: 16, elements: !6)
!6 = !{!7, !9}
!7 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !5, file: !3, line: 1, baseType: !8, size: 8)
!8 = !DIBasicType(name: "_Bool", size: 8, encoding: DW_ATE_boolean)
!9 = !DIDerivedType(tag: DW_TAG_member, name: "m1", scope: !5, file: !3, line: 1, baseType: !8, size: 8, offset: 8)
!10 = !{i32 7, !"Dwarf Version", i32 5}
!11 = !{i32 2, !"Debug Info Version", i32 3}
!12 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !15)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !5}
!15 = !{!16}
!16 = !DILocalVariable(name: "a", arg: 1, scope: !12, file: !3, line: 4, type: !5)
!17 = !DILocation(line: 4, column: 1, scope: !12)
!18 = !DILocation(line: 5, column: 3, scope: !12)
!19 = !{!20, !20, i64 0}
!20 = !{!"_Bool", !21, i64 0}
!21 = !{!"omnipotent char", !22, i64 0}
!22 = !{!"Simple C/C++ TBAA"}
!23 = !DILocation(line: 6, column: 3, scope: !12)
!24 = !DILocation(line: 7, column: 1, scope: !12)
!25 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 2, type: !26, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!26 = !DISubroutineType(types: !27)
!27 = !{null}
!28 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 8, type: !29, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!29 = !DISubroutineType(types: !30)
!30 = !{!31}
!31 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!32 = !DILocation(line: 8, column: 18, scope: !28)
!33 = !DILocation(line: 8, column: 1, scope: !28)
