; ModuleID = 'repro.ll'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !4 {
b0:
    #dbg_value(i32 3, !9, !DIExpression(), !13)
  br i1 false, label %b3, label %b4, !dbg !14

b3:                                               ; preds = %b0
    #dbg_value(i32 0, !9, !DIExpression(), !13)
  br label %b5, !dbg !15

b4:                                               ; preds = %b0
    #dbg_value(i32 3, !10, !DIExpression(), !16)
  br label %b5, !dbg !17

b5:                                               ; preds = %b4, %b3
  call void @sink(i32 noundef 4), !dbg !18
  ret i32 0, !dbg !19
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare !dbg !20 void @sink(i32 noundef)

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
!9 = !DILocalVariable(name: "c", scope: !4, file: !3, line: 3, type: !7)
!10 = !DILocalVariable(name: "e", scope: !11, file: !3, line: 7, type: !7)
!11 = distinct !DILexicalBlock(scope: !12, file: !3, line: 6, column: 10)
!12 = distinct !DILexicalBlock(scope: !4, file: !3, line: 4, column: 3)
!13 = !DILocation(line: 0, scope: !4)
!14 = !DILocation(line: 4, column: 3, scope: !12)
!15 = !DILocation(line: 6, column: 1, scope: !12)
!16 = !DILocation(line: 0, scope: !11)
!17 = !DILocation(line: 8, column: 1, scope: !12)
!18 = !DILocation(line: 9, column: 3, scope: !4)
!19 = !DILocation(line: 10, column: 1, scope: !4)
!20 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !21, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!21 = !DISubroutineType(types: !22)
!22 = !{null, !7}
