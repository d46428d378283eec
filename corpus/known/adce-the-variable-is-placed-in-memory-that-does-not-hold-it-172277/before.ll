; ModuleID = 'repro.ll'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !5 {
b0:
  %v1 = alloca i32, align 4, !DIAssignID !14
    #dbg_assign(i1 poison, !10, !DIExpression(), !14, ptr %v1, !DIExpression(), !15)
  %v2 = alloca i32, align 4, !DIAssignID !16
    #dbg_assign(i1 poison, !11, !DIExpression(), !16, ptr %v2, !DIExpression(), !15)
  call void @llvm.lifetime.start.p0(ptr %v1), !dbg !17
  store i32 -11, ptr %v1, align 4, !dbg !17, !tbaa !18, !DIAssignID !22
    #dbg_assign(i32 -11, !10, !DIExpression(), !22, ptr %v1, !DIExpression(), !15)
  call void @llvm.lifetime.start.p0(ptr %v2), !dbg !23
  store i32 -11, ptr %v2, align 4, !dbg !23, !tbaa !18, !DIAssignID !24
    #dbg_assign(i32 -11, !11, !DIExpression(), !24, ptr %v2, !DIExpression(), !15)
    #dbg_value(ptr %v2, !12, !DIExpression(), !15)
  br i1 true, label %b4, label %b5, !dbg !25

b4:                                               ; preds = %b0
    #dbg_value(ptr %v1, !12, !DIExpression(), !15)
  br label %b5, !dbg !27

b5:                                               ; preds = %b4, %b0
  %v3.0.sroa.phi = phi ptr [ %v1, %b4 ], [ %v2, %b0 ], !dbg !15
    #dbg_value(ptr poison, !12, !DIExpression(), !15)
  call void @stop(), !dbg !28
  %v8 = load i32, ptr %v3.0.sroa.phi, align 4, !dbg !29, !tbaa !18
  %v9 = icmp ne i32 %v8, 0, !dbg !29
  br i1 %v9, label %b10, label %b11, !dbg !29

b10:                                              ; preds = %b5
    #dbg_assign(i32 -19, !10, !DIExpression(), !31, ptr %v1, !DIExpression(), !15)
  br label %b11, !dbg !32

b11:                                              ; preds = %b10, %b5
  call void @stop(), !dbg !33
  call void @llvm.lifetime.end.p0(ptr %v2), !dbg !34
  call void @llvm.lifetime.end.p0(ptr %v1), !dbg !34
  ret i32 0, !dbg !34
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !35 void @stop()

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1, !2}
!llvm.dbg.cu = !{!3}

!0 = !{i32 7, !"Dwarf Version", i32 5}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!3 = distinct !DICompileUnit(language: DW_LANG_C11, file: !4, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!4 = !DIFile(filename: "repro.c", directory: "")
!5 = distinct !DISubprogram(name: "main", scope: !4, file: !4, line: 2, type: !6, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !3, retainedNodes: !9)
!6 = !DISubroutineType(types: !7)
!7 = !{!8}
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !{!10, !11, !12}
!10 = !DILocalVariable(name: "c", scope: !5, file: !4, line: 3, type: !8)
!11 = !DILocalVariable(name: "d", scope: !5, file: !4, line: 4, type: !8)
!12 = !DILocalVariable(name: "e", scope: !5, file: !4, line: 5, type: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !8)
!14 = distinct !DIAssignID()
!15 = !DILocation(line: 0, scope: !5)
!16 = distinct !DIAssignID()
!17 = !DILocation(line: 3, column: 3, scope: !5)
!18 = !{!19, !19, i64 0}
!19 = !{!"int", !20, i64 0}
!20 = !{!"omnipotent char", !21, i64 0}
!21 = !{!"Simple C/C++ TBAA"}
!22 = distinct !DIAssignID()
!23 = !DILocation(line: 4, column: 3, scope: !5)
!24 = distinct !DIAssignID()
!25 = !DILocation(line: 6, column: 3, scope: !26)
!26 = distinct !DILexicalBlock(scope: !5, file: !4, line: 6, column: 3)
!27 = !DILocation(line: 7, column: 5, scope: !26)
!28 = !DILocation(line: 8, column: 3, scope: !5)
!29 = !DILocation(line: 9, column: 3, scope: !30)
!30 = distinct !DILexicalBlock(scope: !5, file: !4, line: 9, column: 3)
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 10, column: 5, scope: !30)
!33 = !DILocation(line: 11, column: 3, scope: !5)
!34 = !DILocation(line: 12, column: 1, scope: !5)
!35 = !DISubprogram(name: "stop", scope: !4, file: !4, line: 1, type: !36, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!36 = !DISubroutineType(types: !37)
!37 = !{null}
