; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 14, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !19 {
b0:
    #dbg_value(i32 3, !23, !DIExpression(), !28)
    #dbg_value(i8 5, !24, !DIExpression(), !28)
  br label %b12, !dbg !29

b12:                                              ; preds = %b0, %b12
  %v3.0 = phi i8 [ 5, %b0 ], [ %v20, %b12 ]
    #dbg_value(i8 %v3.0, !24, !DIExpression(), !28)
    #dbg_value(i32 14, !26, !DIExpression(), !30)
  %v15 = load volatile i32, ptr @in0, align 4, !dbg !31, !tbaa !15
    #dbg_value(!DIArgList(i32 %v7, i32 %v15), !26, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !30)
  tail call void @stop() #2, !dbg !33
  %v20 = add nuw nsw i8 %v3.0, 3, !dbg !34
    #dbg_value(i8 %v20, !24, !DIExpression(), !28)
  %v8 = icmp samesign ult i8 %v3.0, 11, !dbg !35
  br i1 %v8, label %b12, label %b22, !dbg !36, !llvm.loop !37

b22:                                              ; preds = %b12
  %v7 = zext nneg i8 14 to i32, !dbg !41
  %v25 = load volatile i32, ptr @in0, align 4, !dbg !42, !tbaa !15
  %v26 = icmp eq i32 %v25, %v7, !dbg !43
  %v29 = zext i1 %v26 to i64, !dbg !44
    #dbg_value(i64 %v29, !23, !DIExpression(), !28)
  tail call void @sinkl(i64 noundef %v29) #2, !dbg !45
  ret i32 0, !dbg !46
}

declare !dbg !47 void @stop() local_unnamed_addr #1

declare !dbg !50 void @sinkl(i64 noundef) local_unnamed_addr #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "f7935444a04b3dd644fa9ce1a94a08db")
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
!19 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !20, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!6}
!22 = !{!23, !24, !26}
!23 = !DILocalVariable(name: "a", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "c", scope: !19, file: !3, line: 5, type: !25)
!25 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!26 = !DILocalVariable(name: "e", scope: !27, file: !3, line: 7, type: !6)
!27 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 18)
!28 = !DILocation(line: 0, scope: !19)
!29 = !DILocation(line: 6, column: 3, scope: !19, atomGroup: 12, atomRank: 1)
!30 = !DILocation(line: 0, scope: !27)
!31 = !DILocation(line: 9, column: 15, scope: !32)
!32 = distinct !DILexicalBlock(scope: !27, file: !3, line: 8, column: 9)
!33 = !DILocation(line: 10, column: 5, scope: !27)
!34 = !DILocation(line: 11, column: 7, scope: !27, atomGroup: 8, atomRank: 3)
!35 = !DILocation(line: 6, column: 12, scope: !19, atomGroup: 3, atomRank: 1)
!36 = !DILocation(line: 6, column: 3, scope: !19, atomGroup: 4, atomRank: 1)
!37 = distinct !{!37, !38, !39, !40}
!38 = !DILocation(line: 6, column: 3, scope: !19)
!39 = !DILocation(line: 12, column: 3, scope: !19)
!40 = !{!"llvm.loop.mustprogress"}
!41 = !DILocation(line: 6, column: 10, scope: !19)
!42 = !DILocation(line: 13, column: 12, scope: !19)
!43 = !DILocation(line: 13, column: 9, scope: !19, atomGroup: 9, atomRank: 3)
!44 = !DILocation(line: 14, column: 9, scope: !19)
!45 = !DILocation(line: 14, column: 3, scope: !19)
!46 = !DILocation(line: 15, column: 1, scope: !19, atomGroup: 10, atomRank: 1)
!47 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !48, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!48 = !DISubroutineType(types: !49)
!49 = !{null}
!50 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 1, type: !51, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!51 = !DISubroutineType(types: !52)
!52 = !{null, !53}
!53 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
