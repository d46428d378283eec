; ModuleID = 'repro.ll'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !5 {
b0:
    #dbg_value(i32 2, !10, !DIExpression(), !13)
    #dbg_value(i32 0, !11, !DIExpression(), !14)
  br label %b3, !dbg !15

b3:                                               ; preds = %b7, %b0
  %v2.0 = phi i32 [ 0, %b0 ], [ %v9, %b7 ], !dbg !16
    #dbg_value(i32 %v2.0, !11, !DIExpression(), !14)
  %v5 = icmp slt i32 %v2.0, 12, !dbg !17
  br i1 %v5, label %b6, label %b10, !dbg !17

b6:                                               ; preds = %b3
    #dbg_value(i32 63, !10, !DIExpression(), !13)
  br label %b7, !dbg !19

b7:                                               ; preds = %b6
  %v9 = add nsw i32 %v2.0, 1, !dbg !20
    #dbg_value(i32 %v9, !11, !DIExpression(), !14)
  br label %b3, !dbg !17, !llvm.loop !21

b10:                                              ; preds = %b3
  call void @stop(), !dbg !23
  ret i32 0, !dbg !24
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare !dbg !25 void @stop()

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
!9 = !{!10, !11}
!10 = !DILocalVariable(name: "c", scope: !5, file: !4, line: 3, type: !8)
!11 = !DILocalVariable(name: "e", scope: !12, file: !4, line: 4, type: !8)
!12 = distinct !DILexicalBlock(scope: !5, file: !4, line: 4, column: 3)
!13 = !DILocation(line: 0, scope: !5)
!14 = !DILocation(line: 0, scope: !12)
!15 = !DILocation(line: 4, column: 8, scope: !12)
!16 = !DILocation(line: 4, scope: !12)
!17 = !DILocation(line: 4, column: 3, scope: !18)
!18 = distinct !DILexicalBlock(scope: !12, file: !4, line: 4, column: 3)
!19 = !DILocation(line: 5, column: 5, scope: !18)
!20 = !DILocation(line: 4, column: 27, scope: !18)
!21 = distinct !{!21, !22}
!22 = !{!"llvm.loop.mustprogress"}
!23 = !DILocation(line: 6, column: 3, scope: !5)
!24 = !DILocation(line: 7, column: 1, scope: !5)
!25 = !DISubprogram(name: "stop", scope: !4, file: !4, line: 1, type: !26, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!26 = !DISubroutineType(types: !27)
!27 = !{null}
