; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv7-unknown-linux-gnueabihf"

; Function Attrs: nounwind
define dso_local range(i32 -129, 8) i32 @f0() local_unnamed_addr #0 !dbg !14 {
b0:
    #dbg_value(i8 26, !19, !DIExpression(), !29)
  br label %b9, !dbg !30

b9:                                               ; preds = %b0, %b16
  %v1.0 = phi i8 [ 26, %b0 ], [ %v27, %b16 ]
    #dbg_value(i8 %v1.0, !19, !DIExpression(), !29)
    #dbg_value(i8 %v1.0, !21, !DIExpression(), !31)
  %v12 = zext nneg i8 %v1.0 to i32, !dbg !32
  tail call void @sink(i32 noundef %v12) #2, !dbg !33
    #dbg_value(i32 0, !24, !DIExpression(), !34)
  br label %b17, !dbg !35

b16:                                              ; preds = %b17
  %v27 = add nsw i8 %v1.0, -3, !dbg !36
    #dbg_value(i8 %v27, !19, !DIExpression(), !29)
  %v8 = icmp sgt i8 %v1.0, 11, !dbg !37
  br i1 %v8, label %b9, label %b29, !dbg !38, !llvm.loop !39

b17:                                              ; preds = %b9, %b17
  %v3.0 = phi i32 [ 0, %b9 ], [ %v23, %b17 ]
    #dbg_value(i32 %v3.0, !24, !DIExpression(), !34)
    #dbg_value(i8 %v27, !26, !DIExpression(DW_OP_LLVM_convert, 8, DW_ATE_signed, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_constu, 13, DW_OP_minus, DW_OP_stack_value), !43)
  tail call void @stop() #2, !dbg !44
  %v23 = add nuw nsw i32 %v3.0, 1, !dbg !45
    #dbg_value(i32 %v23, !24, !DIExpression(), !34)
  %v15 = icmp eq i32 %v3.0, 0, !dbg !46
  br i1 %v15, label %b17, label %b16, !dbg !47, !llvm.loop !48

b29:                                              ; preds = %b16
  %v1.0.lcssa = phi i8 [ %v1.0, %b16 ]
  %v35 = sext i8 %v1.0.lcssa to i32, !dbg !51
  %v32 = add nsw i32 %v35, -4, !dbg !51
  ret i32 %v32, !dbg !52
}

declare !dbg !53 void @sink(i32 noundef) local_unnamed_addr #1

declare !dbg !56 void @stop() local_unnamed_addr #1

; Function Attrs: nounwind
define dso_local i32 @main() local_unnamed_addr #0 !dbg !59 {
b33:
  %v34 = call i32 @f0(), !dbg !60
  ret i32 0, !dbg !61
}

attributes #0 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "846ff9714675dd6ec4459acc681e2639")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 1, !"min_enum_size", i32 4}
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = !{i32 7, !"PIE Level", i32 2}
!8 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!9 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
!14 = distinct !DISubprogram(name: "f0", scope: !1, file: !1, line: 2, type: !15, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{!17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !21, !24, !26}
!19 = !DILocalVariable(name: "i", scope: !14, file: !1, line: 3, type: !20)
!20 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!21 = !DILocalVariable(name: "r", scope: !22, file: !1, line: 5, type: !23)
!22 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 17)
!23 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!24 = !DILocalVariable(name: "j", scope: !25, file: !1, line: 7, type: !17)
!25 = distinct !DILexicalBlock(scope: !22, file: !1, line: 7, column: 5)
!26 = !DILocalVariable(name: "k", scope: !27, file: !1, line: 8, type: !17)
!27 = distinct !DILexicalBlock(scope: !28, file: !1, line: 7, column: 33)
!28 = distinct !DILexicalBlock(scope: !25, file: !1, line: 7, column: 5)
!29 = !DILocation(line: 0, scope: !14)
!30 = !DILocation(line: 4, column: 3, scope: !14, atomGroup: 17, atomRank: 1)
!31 = !DILocation(line: 0, scope: !22)
!32 = !DILocation(line: 6, column: 10, scope: !22)
!33 = !DILocation(line: 6, column: 5, scope: !22)
!34 = !DILocation(line: 0, scope: !25)
!35 = !DILocation(line: 7, column: 5, scope: !25, atomGroup: 15, atomRank: 1)
!36 = !DILocation(line: 11, column: 7, scope: !22, atomGroup: 11, atomRank: 3)
!37 = !DILocation(line: 4, column: 12, scope: !14, atomGroup: 2, atomRank: 1)
!38 = !DILocation(line: 4, column: 3, scope: !14, atomGroup: 3, atomRank: 1)
!39 = distinct !{!39, !40, !41, !42}
!40 = !DILocation(line: 4, column: 3, scope: !14)
!41 = !DILocation(line: 12, column: 3, scope: !14)
!42 = !{!"llvm.loop.mustprogress"}
!43 = !DILocation(line: 0, scope: !27)
!44 = !DILocation(line: 9, column: 7, scope: !27)
!45 = !DILocation(line: 7, column: 29, scope: !28, atomGroup: 9, atomRank: 2)
!46 = !DILocation(line: 7, column: 23, scope: !28, atomGroup: 6, atomRank: 1)
!47 = !DILocation(line: 7, column: 5, scope: !25, atomGroup: 7, atomRank: 1)
!48 = distinct !{!48, !49, !50, !42}
!49 = !DILocation(line: 7, column: 5, scope: !25)
!50 = !DILocation(line: 10, column: 5, scope: !25)
!51 = !DILocation(line: 13, column: 12, scope: !14, atomGroup: 13, atomRank: 2)
!52 = !DILocation(line: 13, column: 3, scope: !14, atomGroup: 13, atomRank: 1)
!53 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !54, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!54 = !DISubroutineType(types: !55)
!55 = !{null, !17}
!56 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !57, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!57 = !DISubroutineType(types: !58)
!58 = !{null}
!59 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 15, type: !15, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!60 = !DILocation(line: 15, column: 18, scope: !59)
!61 = !DILocation(line: 15, column: 24, scope: !59, atomGroup: 1, atomRank: 1)
