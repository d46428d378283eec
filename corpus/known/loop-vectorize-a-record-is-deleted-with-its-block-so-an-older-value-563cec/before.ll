; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 4, align 4, !dbg !0

; Function Attrs: noinline nounwind optsize uwtable
define dso_local i32 @f0(i64 noundef %0) local_unnamed_addr #0 !dbg !19 {
b0:
    #dbg_value(i64 %0, !24, !DIExpression(), !27)
  %v4 = load volatile i32, ptr @in0, align 4, !dbg !28, !tbaa !15
    #dbg_value(i32 %v4, !25, !DIExpression(), !27)
    #dbg_value(i32 0, !26, !DIExpression(), !27)
    #dbg_value(i64 %0, !24, !DIExpression(), !27)
  %v8 = icmp sgt i32 %v4, 0, !dbg !29
  br i1 %v8, label %b9.preheader, label %b17, !dbg !32

b9.preheader:                                     ; preds = %b0
  %wide.trip.count = zext nneg i32 %v4 to i64, !dbg !33
  br label %b9, !dbg !34

b9:                                               ; preds = %b9.preheader, %b9
  %indvars.iv = phi i64 [ 0, %b9.preheader ], [ %indvars.iv.next, %b9 ]
  %v1.0 = phi i64 [ %0, %b9.preheader ], [ %v13, %b9 ]
    #dbg_value(i64 %indvars.iv, !26, !DIExpression(), !27)
    #dbg_value(i64 %v1.0, !24, !DIExpression(), !27)
  %v13 = add i64 %v1.0, %indvars.iv, !dbg !35
    #dbg_value(i64 %v13, !24, !DIExpression(), !27)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !36
    #dbg_value(i64 %indvars.iv.next, !26, !DIExpression(), !27)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !33
  br i1 %exitcond.not, label %b17.loopexit, label %b9, !dbg !37, !llvm.loop !38

b17.loopexit:                                     ; preds = %b9
  %v13.lcssa = phi i64 [ %v13, %b9 ], !dbg !35
  %v28 = zext nneg i32 %v4 to i64, !dbg !41
  br label %b17, !dbg !41

b17:                                              ; preds = %b17.loopexit, %b0
  %v1.0.lcssa = phi i64 [ %0, %b0 ], [ %v13.lcssa, %b17.loopexit ]
  %v3.0.lcssa = phi i64 [ 0, %b0 ], [ %v28, %b17.loopexit ], !dbg !27
  tail call void @sinkl(i64 noundef %v3.0.lcssa) #3, !dbg !42
  %v21 = trunc i64 %v1.0.lcssa to i32, !dbg !43
  ret i32 %v21, !dbg !44
}

; Function Attrs: optsize
declare !dbg !45 void @sinkl(i64 noundef) local_unnamed_addr #1

; Function Attrs: nounwind optsize uwtable
define dso_local noundef i32 @main() local_unnamed_addr #2 !dbg !49 {
b22:
  %v23 = tail call i32 @f0(i64 noundef 3) #4, !dbg !52
  ret i32 0, !dbg !53
}

attributes #0 = { noinline nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind optsize }
attributes #4 = { optsize }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "9191852cf235d98d54dd60306c2e042f")
!4 = !{!0}
!5 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{i32 7, !"Dwarf Version", i32 5}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = !{i32 1, !"wchar_size", i32 4}
!10 = !{i32 8, !"PIC Level", i32 2}
!11 = !{i32 7, !"PIE Level", i32 2}
!12 = !{i32 7, !"uwtable", i32 2}
!13 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!14 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!15 = !{!16, !16, i64 0}
!16 = !{!"int", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C/C++ TBAA"}
!19 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !20, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !23, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!6, !22}
!22 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!23 = !{!24, !25, !26}
!24 = !DILocalVariable(name: "d", arg: 1, scope: !19, file: !3, line: 3, type: !22)
!25 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 4, type: !6)
!26 = !DILocalVariable(name: "i", scope: !19, file: !3, line: 5, type: !6)
!27 = !DILocation(line: 0, scope: !19)
!28 = !DILocation(line: 4, column: 11, scope: !19, atomGroup: 1, atomRank: 2)
!29 = !DILocation(line: 6, column: 12, scope: !30, atomGroup: 10, atomRank: 1)
!30 = distinct !DILexicalBlock(scope: !31, file: !3, line: 6, column: 3)
!31 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 3)
!32 = !DILocation(line: 6, column: 3, scope: !31, atomGroup: 11, atomRank: 1)
!33 = !DILocation(line: 6, column: 12, scope: !30, atomGroup: 3, atomRank: 1)
!34 = !DILocation(line: 6, column: 3, scope: !31)
!35 = !DILocation(line: 7, column: 7, scope: !30, atomGroup: 5, atomRank: 2)
!36 = !DILocation(line: 6, column: 18, scope: !30, atomGroup: 6, atomRank: 2)
!37 = !DILocation(line: 6, column: 3, scope: !31, atomGroup: 4, atomRank: 1)
!38 = distinct !{!38, !34, !39, !40}
!39 = !DILocation(line: 7, column: 10, scope: !31)
!40 = !{!"llvm.loop.mustprogress"}
!41 = !DILocation(line: 8, column: 9, scope: !19)
!42 = !DILocation(line: 8, column: 3, scope: !19)
!43 = !DILocation(line: 9, column: 10, scope: !19, atomGroup: 9, atomRank: 2)
!44 = !DILocation(line: 9, column: 3, scope: !19, atomGroup: 9, atomRank: 1)
!45 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 1, type: !46, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!46 = !DISubroutineType(types: !47)
!47 = !{null, !48}
!48 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!49 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 11, type: !50, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!50 = !DISubroutineType(types: !51)
!51 = !{!6}
!52 = !DILocation(line: 11, column: 18, scope: !49)
!53 = !DILocation(line: 11, column: 25, scope: !49, atomGroup: 1, atomRank: 1)
