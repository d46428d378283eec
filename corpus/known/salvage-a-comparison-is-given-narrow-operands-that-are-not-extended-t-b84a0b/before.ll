; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@in0 = dso_local global i32 5, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local noundef i32 @main() local_unnamed_addr #0 !dbg !20 {
b0:
  %v5 = load volatile i32, ptr @in0, align 4, !dbg !29, !tbaa !16
    #dbg_value(i32 %v5, !24, !DIExpression(), !30)
  %v9.not = icmp eq i32 %v5, 0, !dbg !31
  br i1 %v9.not, label %b24, label %b10.preheader, !dbg !32

b10.preheader:                                    ; preds = %b0
  br label %b10, !dbg !33

b6.loopexit.loopexit:                             ; preds = %b16
  br label %b6.loopexit, !dbg !34

b6.loopexit:                                      ; preds = %b6.loopexit.loopexit, %b10
    #dbg_value(i32 %v8, !24, !DIExpression(DW_OP_constu, 1, DW_OP_minus, DW_OP_stack_value), !30)
  %v9.not = icmp eq i32 %v8, 0, !dbg !34
  br i1 %v9.not, label %b24.loopexit, label %b10, !dbg !35, !llvm.loop !36

b10:                                              ; preds = %b10.preheader, %b6.loopexit
  %v8.in = phi i32 [ %v8, %b6.loopexit ], [ %v5, %b10.preheader ]
  %v8 = add nsw i32 %v8.in, -1, !dbg !39
  %v11 = load volatile i32, ptr @in0, align 4, !dbg !40, !tbaa !16
    #dbg_value(i32 %v11, !25, !DIExpression(DW_OP_constu, 1, DW_OP_minus, DW_OP_stack_value), !41)
  %v15.not = icmp eq i32 %v11, 0, !dbg !42
  br i1 %v15.not, label %b6.loopexit, label %b16.preheader, !dbg !43

b16.preheader:                                    ; preds = %b10
  br label %b16, !dbg !44

b16:                                              ; preds = %b16.preheader, %b16
  %v3.0 = phi i32 [ %v14, %b16 ], [ %v11, %b16.preheader ]
    #dbg_value(i32 %v3.0, !25, !DIExpression(), !41)
  %v14 = add nsw i32 %v3.0, -1, !dbg !45
    #dbg_value(i32 %v14, !25, !DIExpression(), !41)
    #dbg_value(!DIArgList(i32 4, i32 %v14), !27, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_lt, DW_OP_LLVM_convert, 1, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !46)
  %v22 = add nsw i32 %v14, %v8, !dbg !47
  tail call void @sink(i32 noundef %v22) #2, !dbg !48
    #dbg_value(i32 %v14, !25, !DIExpression(DW_OP_constu, 1, DW_OP_minus, DW_OP_stack_value), !41)
  %v15.not = icmp eq i32 %v14, 0, !dbg !49
  br i1 %v15.not, label %b6.loopexit.loopexit, label %b16, !dbg !50, !llvm.loop !51

b24.loopexit:                                     ; preds = %b6.loopexit
  br label %b24, !dbg !53

b24:                                              ; preds = %b24.loopexit, %b0
  ret i32 0, !dbg !53
}

declare !dbg !54 void @sink(i32 noundef) local_unnamed_addr #1

attributes #0 = { nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13, !14}
!llvm.ident = !{!15}
!llvm.errno.tbaa = !{!16}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "682004c359d2ebd70b88f9f6fa7137d3")
!4 = !{!0}
!5 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{i32 7, !"Dwarf Version", i32 5}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = !{i32 1, !"wchar_size", i32 4}
!10 = !{i32 8, !"PIC Level", i32 2}
!11 = !{i32 7, !"PIE Level", i32 2}
!12 = !{i32 7, !"uwtable", i32 2}
!13 = !{i32 7, !"frame-pointer", i32 4}
!14 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!15 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!16 = !{!17, !17, i64 0}
!17 = !{!"int", !18, i64 0}
!18 = !{!"omnipotent char", !19, i64 0}
!19 = !{!"Simple C/C++ TBAA"}
!20 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !21, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !23, keyInstructions: true)
!21 = !DISubroutineType(types: !22)
!22 = !{!6}
!23 = !{!24, !25, !27}
!24 = !DILocalVariable(name: "c", scope: !20, file: !3, line: 4, type: !6)
!25 = !DILocalVariable(name: "d", scope: !26, file: !3, line: 6, type: !6)
!26 = distinct !DILexicalBlock(scope: !20, file: !3, line: 5, column: 15)
!27 = !DILocalVariable(name: "i", scope: !28, file: !3, line: 8, type: !6)
!28 = distinct !DILexicalBlock(scope: !26, file: !3, line: 7, column: 17)
!29 = !DILocation(line: 4, column: 11, scope: !20, atomGroup: 1, atomRank: 2)
!30 = !DILocation(line: 0, scope: !20)
!31 = !DILocation(line: 5, column: 3, scope: !20, atomGroup: 14, atomRank: 1)
!32 = !DILocation(line: 5, column: 3, scope: !20, atomGroup: 15, atomRank: 1)
!33 = !DILocation(line: 5, column: 3, scope: !20)
!34 = !DILocation(line: 5, column: 3, scope: !20, atomGroup: 3, atomRank: 1)
!35 = !DILocation(line: 5, column: 3, scope: !20, atomGroup: 4, atomRank: 1)
!36 = distinct !{!36, !33, !37, !38}
!37 = !DILocation(line: 11, column: 3, scope: !20)
!38 = !{!"llvm.loop.mustprogress"}
!39 = !DILocation(line: 5, column: 11, scope: !20, atomGroup: 2, atomRank: 2)
!40 = !DILocation(line: 6, column: 13, scope: !26, atomGroup: 5, atomRank: 2)
!41 = !DILocation(line: 0, scope: !26)
!42 = !DILocation(line: 7, column: 5, scope: !26, atomGroup: 11, atomRank: 1)
!43 = !DILocation(line: 7, column: 5, scope: !26, atomGroup: 12, atomRank: 1)
!44 = !DILocation(line: 7, column: 5, scope: !26)
!45 = !DILocation(line: 7, column: 13, scope: !26, atomGroup: 6, atomRank: 2)
!46 = !DILocation(line: 0, scope: !28)
!47 = !DILocation(line: 9, column: 14, scope: !28)
!48 = !DILocation(line: 9, column: 7, scope: !28)
!49 = !DILocation(line: 7, column: 5, scope: !26, atomGroup: 7, atomRank: 1)
!50 = !DILocation(line: 7, column: 5, scope: !26, atomGroup: 8, atomRank: 1)
!51 = distinct !{!51, !44, !52, !38}
!52 = !DILocation(line: 10, column: 5, scope: !26)
!53 = !DILocation(line: 12, column: 1, scope: !20, atomGroup: 10, atomRank: 1)
!54 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !55, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!55 = !DISubroutineType(types: !56)
!56 = !{null, !6}
