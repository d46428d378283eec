; ModuleID = 'repro.ll'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@__const = private unnamed_addr constant [2 x i32] [i32 1, i32 0], align 4

; Function Attrs: nounwind
define dso_local i32 @main() local_unnamed_addr #0 !dbg !4 {
b0:
  %v1 = alloca [2 x i32], align 4
    #dbg_value(i32 7, !9, !DIExpression(), !15)
  br label %b5, !dbg !16

b5:                                               ; preds = %b0, %b5
  %v31 = phi i32 [ 7, %b0 ], [ %v6, %b5 ]
    #dbg_value(i32 %v31, !9, !DIExpression(), !17)
  tail call void @stop() #3, !dbg !18
  %v6 = add nuw nsw i32 %v31, 2, !dbg !20
    #dbg_value(i32 %v6, !9, !DIExpression(), !17)
  %v4 = icmp samesign ult i32 %v6, 11, !dbg !16
  br i1 %v4, label %b5, label %b7, !dbg !16, !llvm.loop !21

b7:                                               ; preds = %b5
  %v3.lcssa = phi i32 [ %v6, %b5 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %v1), !dbg !23
    #dbg_declare(ptr %v1, !10, !DIExpression(), !23)
  store i64 1, ptr %v1, align 4, !dbg !23
  %v8 = and i32 %v3.lcssa, 1, !dbg !24
  %v9 = zext nneg i32 %v8 to i64, !dbg !24
  %v10 = getelementptr inbounds nuw i32, ptr %v1, i64 %v9, !dbg !24
  store i32 11, ptr %v10, align 4, !dbg !24, !tbaa !25
    #dbg_value(i32 2, !14, !DIExpression(), !29)
  br label %b11, !dbg !30

b11:                                              ; preds = %b15, %b7
  %v12 = phi i32 [ 2, %b7 ], [ %v13, %b15 ]
    #dbg_value(i32 %v12, !14, !DIExpression(), !17)
    #dbg_value(i32 %v12, !14, !DIExpression(DW_OP_constu, 1, DW_OP_minus, DW_OP_stack_value), !30)
  %v14.not = icmp eq i32 %v12, 0, !dbg !30
  br i1 %v14.not, label %b20, label %b15, !dbg !30

b15:                                              ; preds = %b11
  %v13 = add nsw i32 %v12, -1, !dbg !30
    #dbg_value(i32 %v13, !14, !DIExpression(), !30)
  tail call void @stop() #3, !dbg !31
  %v17 = load i32, ptr %v1, align 4, !dbg !33, !tbaa !25
  %v18 = add nsw i32 %v17, 1, !dbg !33
  store i32 %v18, ptr %v1, align 4, !dbg !33, !tbaa !25
  br label %b11, !dbg !30, !llvm.loop !34

b20:                                              ; preds = %b11
  call void @llvm.lifetime.end.p0(ptr nonnull %v1), !dbg !35
  ret i32 0, !dbg !35
}

declare !dbg !36 void @stop() local_unnamed_addr

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind }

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
!8 = !{!9, !10, !14}
!9 = !DILocalVariable(name: "b", scope: !4, file: !3, line: 3, type: !7)
!10 = !DILocalVariable(name: "e", scope: !4, file: !3, line: 8, type: !11)
!11 = !DICompositeType(tag: DW_TAG_array_type, baseType: !7, size: 64, elements: !12)
!12 = !{!13}
!13 = !DISubrange(count: 2, lowerBound: 0)
!14 = !DILocalVariable(name: "h", scope: !4, file: !3, line: 10, type: !7)
!15 = !DILocation(line: 3, column: 3, scope: !4)
!16 = !DILocation(line: 4, column: 3, scope: !4)
!17 = !DILocation(line: 0, scope: !4)
!18 = !DILocation(line: 5, column: 5, scope: !19)
!19 = distinct !DILexicalBlock(scope: !4, file: !3, line: 4, column: 18)
!20 = !DILocation(line: 6, column: 5, scope: !19)
!21 = distinct !{!21, !22}
!22 = !{!"llvm.loop.mustprogress"}
!23 = !DILocation(line: 8, column: 3, scope: !4)
!24 = !DILocation(line: 9, column: 3, scope: !4)
!25 = !{!26, !26, i64 0}
!26 = !{!"int", !27, i64 0}
!27 = !{!"omnipotent char", !28, i64 0}
!28 = !{!"Simple C/C++ TBAA"}
!29 = !DILocation(line: 10, column: 3, scope: !4)
!30 = !DILocation(line: 11, column: 3, scope: !4)
!31 = !DILocation(line: 12, column: 5, scope: !32)
!32 = distinct !DILexicalBlock(scope: !4, file: !3, line: 11, column: 15)
!33 = !DILocation(line: 13, column: 5, scope: !32)
!34 = distinct !{!34, !22}
!35 = !DILocation(line: 15, column: 1, scope: !4)
!36 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !37, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!37 = !DISubroutineType(types: !38)
!38 = !{null}
