; ModuleID = 'repro.ll'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 -2147483641, align 4, !dbg !0
@__const = private unnamed_addr constant [4 x i8] c"\07\00\00\00", align 4

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !10 {
b0:
    #dbg_value(i32 7, !14, !DIExpression(), !20)
    #dbg_value(i32 7, !15, !DIExpression(), !20)
  %v4 = load volatile i32, ptr @in0, align 4, !dbg !21, !tbaa !22
  %v7 = and i32 %v4, 1023, !dbg !21
    #dbg_value(i32 %v7, !15, !DIExpression(), !20)
    #dbg_value(i32 2, !19, !DIExpression(), !20)
  br label %b12, !dbg !26

b12:                                              ; preds = %b0
  %v15 = shl nuw i32 %v7, 22, !dbg !27
  %v16 = ashr i32 %v15, 22, !dbg !27
    #dbg_value(i32 %v16, !14, !DIExpression(), !20)
  call void @stop(), !dbg !29
  br label %b17, !dbg !30

b17:                                              ; preds = %b12
    #dbg_value(i32 %v16, !14, !DIExpression(), !20)
  call void @sink(i32 noundef %v16), !dbg !31
  ret i32 0, !dbg !32
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

declare !dbg !33 void @stop()

declare !dbg !36 void @sink(i32 noundef)

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!7, !8, !9}
!llvm.dbg.cu = !{!2}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 3, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = !{!0}
!5 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{i32 7, !"Dwarf Version", i32 5}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!10 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 4, type: !11, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !13)
!11 = !DISubroutineType(types: !12)
!12 = !{!6}
!13 = !{!14, !15, !19}
!14 = !DILocalVariable(name: "d", scope: !10, file: !3, line: 5, type: !6)
!15 = !DILocalVariable(name: "e", scope: !10, file: !3, line: 6, type: !16)
!16 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !3, line: 1, size: 32, elements: !17)
!17 = !{!18}
!18 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !16, file: !3, line: 1, baseType: !6, size: 10, flags: DIFlagBitField, extraData: i64 0)
!19 = !DILocalVariable(name: "i", scope: !10, file: !3, line: 8, type: !6)
!20 = !DILocation(line: 0, scope: !10)
!21 = !DILocation(line: 7, column: 3, scope: !10)
!22 = !{!23, !23, i64 0}
!23 = !{!"int", !24, i64 0}
!24 = !{!"omnipotent char", !25, i64 0}
!25 = !{!"Simple C/C++ TBAA"}
!26 = !DILocation(line: 9, column: 3, scope: !10)
!27 = !DILocation(line: 11, column: 5, scope: !28)
!28 = distinct !DILexicalBlock(scope: !10, file: !3, line: 9, column: 14)
!29 = !DILocation(line: 12, column: 5, scope: !28)
!30 = !DILocation(line: 13, column: 1, scope: !10)
!31 = !DILocation(line: 14, column: 3, scope: !10)
!32 = !DILocation(line: 15, column: 1, scope: !10)
!33 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 2, type: !34, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!34 = !DISubroutineType(types: !35)
!35 = !{null}
!36 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 2, type: !37, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!37 = !DISubroutineType(types: !38)
!38 = !{null, !6}
