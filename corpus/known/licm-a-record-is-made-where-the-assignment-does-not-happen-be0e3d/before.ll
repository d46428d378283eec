; ModuleID = 'repro.ll'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !5 {
b0:
  %v1 = alloca i32, align 4, !DIAssignID !15
    #dbg_assign(i1 poison, !10, !DIExpression(), !15, ptr %v1, !DIExpression(), !16)
  %v2 = alloca i32, align 4, !DIAssignID !17
    #dbg_assign(i1 poison, !11, !DIExpression(), !17, ptr %v2, !DIExpression(), !16)
  call void @llvm.lifetime.start.p0(ptr %v1), !dbg !18
  store i32 0, ptr %v1, align 4, !dbg !18, !tbaa !19, !DIAssignID !23
    #dbg_assign(i32 0, !10, !DIExpression(), !23, ptr %v1, !DIExpression(), !16)
  call void @llvm.lifetime.start.p0(ptr %v2), !dbg !24
  store i32 -3, ptr %v2, align 4, !dbg !24, !tbaa !19, !DIAssignID !25
    #dbg_assign(i32 -3, !11, !DIExpression(), !25, ptr %v2, !DIExpression(), !16)
    #dbg_value(ptr %v2, !12, !DIExpression(), !16)
  %v2.0.v5 = load i32, ptr %v2, align 4, !dbg !26, !tbaa !19
  %v6 = icmp sgt i32 %v2.0.v5, 62, !dbg !26
  br i1 %v6, label %b7, label %b8, !dbg !26

b7:                                               ; preds = %b0
    #dbg_value(ptr %v1, !12, !DIExpression(), !16)
  br label %b8, !dbg !28

b8:                                               ; preds = %b7, %b0
  %v3.0.sroa.phi = phi ptr [ %v1, %b7 ], [ %v2, %b0 ], !dbg !16
    #dbg_value(ptr poison, !12, !DIExpression(), !16)
  store i32 0, ptr %v3.0.sroa.phi, align 4, !dbg !29, !tbaa !19
  call void @stop(), !dbg !30
    #dbg_value(i32 0, !14, !DIExpression(), !16)
  br label %b11, !dbg !31

b11:                                              ; preds = %b15, %b8
  %v4.0 = phi i32 [ 0, %b8 ], [ %v17, %b15 ], !dbg !16
    #dbg_value(i32 %v4.0, !14, !DIExpression(), !16)
  %v13 = icmp slt i32 %v4.0, 6, !dbg !33
  br i1 %v13, label %b14, label %b18, !dbg !33

b14:                                              ; preds = %b11
  store i32 2, ptr %v2, align 4, !dbg !35, !tbaa !19, !DIAssignID !36
    #dbg_assign(i32 2, !11, !DIExpression(), !36, ptr %v2, !DIExpression(), !16)
  br label %b15, !dbg !35

b15:                                              ; preds = %b14
  %v17 = add nsw i32 %v4.0, 1, !dbg !37
    #dbg_value(i32 %v17, !14, !DIExpression(), !16)
  br label %b11, !dbg !33, !llvm.loop !38

b18:                                              ; preds = %b11
  call void @stop(), !dbg !40
  call void @llvm.lifetime.end.p0(ptr %v2), !dbg !41
  call void @llvm.lifetime.end.p0(ptr %v1), !dbg !41
  ret i32 0, !dbg !41
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !42 void @stop()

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
!9 = !{!10, !11, !12, !14}
!10 = !DILocalVariable(name: "b", scope: !5, file: !4, line: 3, type: !8)
!11 = !DILocalVariable(name: "c", scope: !5, file: !4, line: 4, type: !8)
!12 = !DILocalVariable(name: "d", scope: !5, file: !4, line: 5, type: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !8)
!14 = !DILocalVariable(name: "h", scope: !5, file: !4, line: 10, type: !8)
!15 = distinct !DIAssignID()
!16 = !DILocation(line: 0, scope: !5)
!17 = distinct !DIAssignID()
!18 = !DILocation(line: 3, column: 3, scope: !5)
!19 = !{!20, !20, i64 0}
!20 = !{!"int", !21, i64 0}
!21 = !{!"omnipotent char", !22, i64 0}
!22 = !{!"Simple C/C++ TBAA"}
!23 = distinct !DIAssignID()
!24 = !DILocation(line: 4, column: 3, scope: !5)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 6, column: 3, scope: !27)
!27 = distinct !DILexicalBlock(scope: !5, file: !4, line: 6, column: 3)
!28 = !DILocation(line: 7, column: 5, scope: !27)
!29 = !DILocation(line: 8, column: 3, scope: !5)
!30 = !DILocation(line: 9, column: 3, scope: !5)
!31 = !DILocation(line: 11, column: 3, scope: !32)
!32 = distinct !DILexicalBlock(scope: !5, file: !4, line: 11, column: 3)
!33 = !DILocation(line: 11, column: 3, scope: !34)
!34 = distinct !DILexicalBlock(scope: !32, file: !4, line: 11, column: 3)
!35 = !DILocation(line: 12, column: 5, scope: !34)
!36 = distinct !DIAssignID()
!37 = !DILocation(line: 11, column: 17, scope: !34)
!38 = distinct !{!38, !39}
!39 = !{!"llvm.loop.mustprogress"}
!40 = !DILocation(line: 13, column: 3, scope: !5)
!41 = !DILocation(line: 14, column: 1, scope: !5)
!42 = !DISubprogram(name: "stop", scope: !4, file: !4, line: 1, type: !43, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!43 = !DISubroutineType(types: !44)
!44 = !{null}
