; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0
@in1 = dso_local global i32 3, align 4, !dbg !5
@in2 = dso_local global i64 3, align 8, !dbg !9

; Function Attrs: minsize nounwind optsize uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !25 {
b0:
    #dbg_value(i32 0, !29, !DIExpression(), !35)
  br label %b5, !dbg !36

b5:                                               ; preds = %b24, %b0
  %indvars.iv = phi i64 [ %indvars.iv.next, %b24 ], [ 0, %b0 ], !dbg !37
    #dbg_value(i64 %indvars.iv, !29, !DIExpression(), !35)
  %exitcond.not = icmp eq i64 %indvars.iv, 2, !dbg !38
  br i1 %exitcond.not, label %b8, label %b9, !dbg !39

b8:                                               ; preds = %b5
  ret i32 0, !dbg !40

b9:                                               ; preds = %b5
  store volatile i64 %indvars.iv, ptr @in2, align 8, !dbg !41, !tbaa !42
  %v12 = load volatile i32, ptr @in0, align 4, !dbg !44, !tbaa !21
    #dbg_value(i32 %v12, !31, !DIExpression(), !45)
    #dbg_value(i32 0, !34, !DIExpression(), !45)
  %v30 = trunc nuw nsw i64 %indvars.iv to i32
  br label %b13, !dbg !46

b13:                                              ; preds = %b17, %b9
  %v4.0 = phi i32 [ 0, %b9 ], [ %v23, %b17 ], !dbg !45
    #dbg_value(i32 %v4.0, !34, !DIExpression(), !45)
  %v16.not = icmp eq i32 %v4.0, %v12, !dbg !47
  br i1 %v16.not, label %b24, label %b17, !dbg !50

b17:                                              ; preds = %b13
  tail call void @stop() #2, !dbg !51
  %v20 = add nuw nsw i32 %v4.0, %v30, !dbg !53
  store volatile i32 %v20, ptr @in1, align 4, !dbg !54, !tbaa !21
  %v23 = add nuw nsw i32 %v4.0, 1, !dbg !55
    #dbg_value(i32 %v23, !34, !DIExpression(), !45)
  br label %b13, !dbg !56, !llvm.loop !57

b24:                                              ; preds = %b13
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !61
    #dbg_value(i64 %indvars.iv.next, !29, !DIExpression(), !35)
  br label %b5, !dbg !62, !llvm.loop !63
}

; Function Attrs: minsize optsize
declare !dbg !66 void @stop() local_unnamed_addr #1

attributes #0 = { minsize nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { minsize optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { minsize nounwind optsize }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!13, !14, !15, !16, !17, !18, !19}
!llvm.ident = !{!20}
!llvm.errno.tbaa = !{!21}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "c6d8921f277ca404a26ead92c1e2185c")
!4 = !{!0, !5, !9}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "in1", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!7 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !DIGlobalVariableExpression(var: !10, expr: !DIExpression())
!10 = distinct !DIGlobalVariable(name: "in2", scope: !2, file: !3, line: 3, type: !11, isLocal: false, isDefinition: true)
!11 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !12)
!12 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!13 = !{i32 7, !"Dwarf Version", i32 5}
!14 = !{i32 2, !"Debug Info Version", i32 3}
!15 = !{i32 1, !"wchar_size", i32 4}
!16 = !{i32 8, !"PIC Level", i32 2}
!17 = !{i32 7, !"PIE Level", i32 2}
!18 = !{i32 7, !"uwtable", i32 2}
!19 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!20 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!21 = !{!22, !22, i64 0}
!22 = !{!"int", !23, i64 0}
!23 = !{!"omnipotent char", !24, i64 0}
!24 = !{!"Simple C/C++ TBAA"}
!25 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 4, type: !26, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !28, keyInstructions: true)
!26 = !DISubroutineType(types: !27)
!27 = !{!8}
!28 = !{!29, !31, !34}
!29 = !DILocalVariable(name: "j", scope: !30, file: !3, line: 5, type: !8)
!30 = distinct !DILexicalBlock(scope: !25, file: !3, line: 5, column: 3)
!31 = !DILocalVariable(name: "n", scope: !32, file: !3, line: 7, type: !8)
!32 = distinct !DILexicalBlock(scope: !33, file: !3, line: 5, column: 31)
!33 = distinct !DILexicalBlock(scope: !30, file: !3, line: 5, column: 3)
!34 = !DILocalVariable(name: "p", scope: !32, file: !3, line: 8, type: !8)
!35 = !DILocation(line: 0, scope: !30)
!36 = !DILocation(line: 5, column: 8, scope: !30)
!37 = !DILocation(line: 5, scope: !30, atomGroup: 1, atomRank: 1)
!38 = !DILocation(line: 5, column: 21, scope: !33, atomGroup: 2, atomRank: 1)
!39 = !DILocation(line: 5, column: 3, scope: !30, atomGroup: 3, atomRank: 1)
!40 = !DILocation(line: 14, column: 1, scope: !25, atomGroup: 14, atomRank: 1)
!41 = !DILocation(line: 6, column: 9, scope: !32, atomGroup: 4, atomRank: 1)
!42 = !{!43, !43, i64 0}
!43 = !{!"long long", !23, i64 0}
!44 = !DILocation(line: 7, column: 13, scope: !32, atomGroup: 5, atomRank: 2)
!45 = !DILocation(line: 0, scope: !32)
!46 = !DILocation(line: 9, column: 5, scope: !32)
!47 = !DILocation(line: 9, column: 14, scope: !48, atomGroup: 7, atomRank: 1)
!48 = distinct !DILexicalBlock(scope: !49, file: !3, line: 9, column: 5)
!49 = distinct !DILexicalBlock(scope: !32, file: !3, line: 9, column: 5)
!50 = !DILocation(line: 9, column: 5, scope: !49, atomGroup: 8, atomRank: 1)
!51 = !DILocation(line: 10, column: 7, scope: !52)
!52 = distinct !DILexicalBlock(scope: !48, file: !3, line: 9, column: 25)
!53 = !DILocation(line: 11, column: 15, scope: !52, atomGroup: 9, atomRank: 2)
!54 = !DILocation(line: 11, column: 11, scope: !52, atomGroup: 9, atomRank: 1)
!55 = !DILocation(line: 9, column: 21, scope: !48, atomGroup: 10, atomRank: 2)
!56 = !DILocation(line: 9, column: 5, scope: !48)
!57 = distinct !{!57, !58, !59, !60}
!58 = !DILocation(line: 9, column: 5, scope: !49)
!59 = !DILocation(line: 12, column: 5, scope: !49)
!60 = !{!"llvm.loop.mustprogress"}
!61 = !DILocation(line: 5, column: 27, scope: !33, atomGroup: 12, atomRank: 2)
!62 = !DILocation(line: 5, column: 3, scope: !33)
!63 = distinct !{!63, !64, !65, !60}
!64 = !DILocation(line: 5, column: 3, scope: !30)
!65 = !DILocation(line: 13, column: 3, scope: !30)
!66 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !67, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!67 = !DISubroutineType(types: !68)
!68 = !{null}
