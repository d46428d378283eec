; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv7-unknown-linux-gnueabihf"

@in0 = dso_local global i32 3, align 4, !dbg !0

; Function Attrs: nounwind
define dso_local noundef i32 @main() local_unnamed_addr #0 !dbg !19 {
b0:
    #dbg_value(i64 43, !23, !DIExpression(), !28)
  %v5 = load volatile i32, ptr @in0, align 4, !dbg !29, !tbaa !15
    #dbg_value(i32 %v5, !25, !DIExpression(), !28)
    #dbg_value(i64 0, !26, !DIExpression(), !30)
  %v10 = icmp sgt i32 %v5, 0, !dbg !31
  br i1 %v10, label %b12.preheader, label %b11, !dbg !33

b12.preheader:                                    ; preds = %b0
  br label %b12, !dbg !34

b11:                                              ; preds = %b12, %b0
  ret i32 0, !dbg !35

b12:                                              ; preds = %b12.preheader, %b12
  %v4.0 = phi i64 [ %v15, %b12 ], [ 0, %b12.preheader ]
  %v18 = sext i32 %v5 to i64
    #dbg_value(i64 %v4.0, !26, !DIExpression(), !30)
  tail call void @stop() #2, !dbg !36
    #dbg_value(i64 9223372036854775807, !23, !DIExpression(), !28)
  %v15 = add nuw nsw i64 %v4.0, 1, !dbg !38
    #dbg_value(i64 %v15, !26, !DIExpression(), !30)
  %v10 = icmp slt i64 %v15, %v18, !dbg !39
  br i1 %v10, label %b12, label %b11, !dbg !40, !llvm.loop !41
}

declare !dbg !44 void @stop() local_unnamed_addr #1

attributes #0 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "a02b8305ed16111ae2c81aff5d512f0d")
!4 = !{!0}
!5 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{i32 7, !"Dwarf Version", i32 5}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = !{i32 1, !"wchar_size", i32 4}
!10 = !{i32 1, !"min_enum_size", i32 4}
!11 = !{i32 8, !"PIC Level", i32 2}
!12 = !{i32 7, !"PIE Level", i32 2}
!13 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!14 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!15 = !{!16, !16, i64 0}
!16 = !{!"int", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C/C++ TBAA"}
!19 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !20, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!6}
!22 = !{!23, !25, !26}
!23 = !DILocalVariable(name: "a", scope: !19, file: !3, line: 4, type: !24)
!24 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!25 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 5, type: !6)
!26 = !DILocalVariable(name: "i", scope: !27, file: !3, line: 6, type: !24)
!27 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 3)
!28 = !DILocation(line: 0, scope: !19)
!29 = !DILocation(line: 5, column: 11, scope: !19, atomGroup: 2, atomRank: 2)
!30 = !DILocation(line: 0, scope: !27)
!31 = !DILocation(line: 6, column: 27, scope: !32, atomGroup: 10, atomRank: 1)
!32 = distinct !DILexicalBlock(scope: !27, file: !3, line: 6, column: 3)
!33 = !DILocation(line: 6, column: 3, scope: !27, atomGroup: 11, atomRank: 1)
!34 = !DILocation(line: 6, column: 3, scope: !27)
!35 = !DILocation(line: 10, column: 1, scope: !19, atomGroup: 9, atomRank: 1)
!36 = !DILocation(line: 7, column: 5, scope: !37)
!37 = distinct !DILexicalBlock(scope: !32, file: !3, line: 6, column: 37)
!38 = !DILocation(line: 6, column: 33, scope: !32, atomGroup: 7, atomRank: 2)
!39 = !DILocation(line: 6, column: 27, scope: !32, atomGroup: 4, atomRank: 1)
!40 = !DILocation(line: 6, column: 3, scope: !27, atomGroup: 5, atomRank: 1)
!41 = distinct !{!41, !34, !42, !43}
!42 = !DILocation(line: 9, column: 3, scope: !27)
!43 = !{!"llvm.loop.mustprogress"}
!44 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !45, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!45 = !DISubroutineType(types: !46)
!46 = !{null}
