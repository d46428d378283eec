; ModuleID = 'repro.ll'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !5 {
b0:
    #dbg_value(i32 3, !10, !DIExpression(), !13)
    #dbg_value(i32 3, !11, !DIExpression(), !13)
    #dbg_value(i32 0, !12, !DIExpression(), !13)
  br label %b4, !dbg !14

b4:                                               ; preds = %b7, %b0
  %v2.0 = phi i32 [ 3, %b0 ], [ 133, %b7 ], !dbg !13
  %v3.0 = phi i32 [ 0, %b0 ], [ %v11, %b7 ], !dbg !13
    #dbg_value(i32 %v3.0, !12, !DIExpression(), !13)
    #dbg_value(i32 %v2.0, !11, !DIExpression(), !13)
  %v6 = icmp slt i32 %v3.0, 4, !dbg !16
  br i1 %v6, label %b7, label %b12, !dbg !16

b7:                                               ; preds = %b4
    #dbg_value(i32 %v2.0, !10, !DIExpression(), !13)
    #dbg_value(i32 133, !11, !DIExpression(), !13)
  call void @stop(), !dbg !18
  %v11 = add nsw i32 %v3.0, 1, !dbg !20
    #dbg_value(i32 %v11, !12, !DIExpression(), !13)
  br label %b4, !dbg !16, !llvm.loop !21

b12:                                              ; preds = %b4
  ret i32 0, !dbg !23
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !24 void @stop()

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
!10 = !DILocalVariable(name: "u", scope: !5, file: !4, line: 3, type: !8)
!11 = !DILocalVariable(name: "w", scope: !5, file: !4, line: 4, type: !8)
!12 = !DILocalVariable(name: "y", scope: !5, file: !4, line: 5, type: !8)
!13 = !DILocation(line: 0, scope: !5)
!14 = !DILocation(line: 6, column: 3, scope: !15)
!15 = distinct !DILexicalBlock(scope: !5, file: !4, line: 6, column: 3)
!16 = !DILocation(line: 6, column: 3, scope: !17)
!17 = distinct !DILexicalBlock(scope: !15, file: !4, line: 6, column: 3)
!18 = !DILocation(line: 9, column: 5, scope: !19)
!19 = distinct !DILexicalBlock(scope: !17, file: !4, line: 6, column: 22)
!20 = !DILocation(line: 6, column: 17, scope: !17)
!21 = distinct !{!21, !22}
!22 = !{!"llvm.loop.mustprogress"}
!23 = !DILocation(line: 11, column: 1, scope: !5)
!24 = !DISubprogram(name: "stop", scope: !4, file: !4, line: 1, type: !25, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!25 = !DISubroutineType(types: !26)
!26 = !{null}
