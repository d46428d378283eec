; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv7-unknown-linux-gnueabihf"

@in0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind
define dso_local noundef i32 @main() local_unnamed_addr #0 !dbg !19 {
b0:
    #dbg_value(i32 1, !23, !DIExpression(), !29)
    #dbg_value(i32 0, !24, !DIExpression(), !30)
  br label %b10, !dbg !31

b10:                                              ; preds = %b0
    #dbg_value(i32 1, !23, !DIExpression(), !29)
    #dbg_value(i32 0, !24, !DIExpression(), !30)
    #dbg_value(i32 3, !23, !DIExpression(), !29)
  %v13 = tail call i32 @get() #2, !dbg !32
  %v14.not = icmp ne i32 %v13, 0, !dbg !36
    #dbg_value(i32 0, !24, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !30)
    #dbg_value(i32 1, !24, !DIExpression(), !30)
  br i1 %v14.not, label %b24, label %b10.1, !dbg !37

b10.1:                                            ; preds = %b10
    #dbg_value(i32 3, !23, !DIExpression(), !29)
    #dbg_value(i32 1, !24, !DIExpression(), !30)
    #dbg_value(i32 5, !23, !DIExpression(), !29)
  %v13.1 = tail call i32 @get() #2, !dbg !32
  %v14.not.1 = icmp ne i32 %v13.1, 0, !dbg !38
    #dbg_value(i32 1, !24, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !30)
    #dbg_value(i32 2, !24, !DIExpression(), !30)
  br i1 %v14.not.1, label %b24, label %b10.2, !dbg !39

b10.2:                                            ; preds = %b10.1
    #dbg_value(i32 5, !23, !DIExpression(), !29)
    #dbg_value(i32 2, !24, !DIExpression(), !30)
    #dbg_value(i32 7, !23, !DIExpression(), !29)
  %v13.2 = tail call i32 @get() #2, !dbg !32
  %v14.not.2 = icmp ne i32 %v13.2, 0, !dbg !40
    #dbg_value(i32 2, !24, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !30)
    #dbg_value(i32 3, !24, !DIExpression(), !30)
  br i1 %v14.not.2, label %b24, label %b10.3, !dbg !41

b10.3:                                            ; preds = %b10.2
    #dbg_value(i32 7, !23, !DIExpression(), !29)
    #dbg_value(i32 3, !24, !DIExpression(), !30)
    #dbg_value(i32 9, !23, !DIExpression(), !29)
  %v13.3 = tail call i32 @get() #2, !dbg !32
  %v14.not.3 = icmp ne i32 %v13.3, 0, !dbg !42
    #dbg_value(i32 3, !24, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !30)
    #dbg_value(i32 4, !24, !DIExpression(), !30)
  br i1 %v14.not.3, label %b24, label %b10.4, !dbg !43

b10.4:                                            ; preds = %b10.3
    #dbg_value(i32 9, !23, !DIExpression(), !29)
    #dbg_value(i32 4, !24, !DIExpression(), !30)
    #dbg_value(i32 11, !23, !DIExpression(), !29)
  %v13.4 = tail call i32 @get() #2, !dbg !32
    #dbg_value(i32 4, !24, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !30)
    #dbg_value(i32 5, !24, !DIExpression(), !30)
  br label %b24, !dbg !44

b24:                                              ; preds = %b10.4, %b10.3, %b10.2, %b10.1, %b10
  %v12.lcssa = phi i32 [ 3, %b10 ], [ 5, %b10.1 ], [ 7, %b10.2 ], [ 9, %b10.3 ], [ 11, %b10.4 ], !dbg !45
    #dbg_value(i32 %v12.lcssa, !23, !DIExpression(), !29)
  tail call void @stop() #2, !dbg !46
  %v27 = and i32 %v12.lcssa, 3, !dbg !47
  %v28.not = icmp eq i32 %v27, 0, !dbg !48
  br i1 %v28.not, label %b31, label %b29, !dbg !49

b29:                                              ; preds = %b24
  %v30 = load volatile i32, ptr @in0, align 4, !dbg !50, !tbaa !15
    #dbg_value(i32 %v30, !26, !DIExpression(), !51)
  br label %b31, !dbg !52

b31:                                              ; preds = %b29, %b24
  ret i32 0, !dbg !53
}

declare !dbg !54 i32 @get() local_unnamed_addr #1

declare !dbg !55 void @stop() local_unnamed_addr #1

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "2e47f75a8965f8bca8772e419a322192")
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
!22 = !{!23, !24, !26}
!23 = !DILocalVariable(name: "b", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "c", scope: !25, file: !3, line: 5, type: !6)
!25 = distinct !DILexicalBlock(scope: !19, file: !3, line: 5, column: 3)
!26 = !DILocalVariable(name: "h", scope: !27, file: !3, line: 12, type: !6)
!27 = distinct !DILexicalBlock(scope: !28, file: !3, line: 11, column: 14)
!28 = distinct !DILexicalBlock(scope: !19, file: !3, line: 11, column: 7)
!29 = !DILocation(line: 0, scope: !19)
!30 = !DILocation(line: 0, scope: !25)
!31 = !DILocation(line: 5, column: 3, scope: !25, atomGroup: 15, atomRank: 1)
!32 = !DILocation(line: 7, column: 9, scope: !33)
!33 = distinct !DILexicalBlock(scope: !34, file: !3, line: 7, column: 9)
!34 = distinct !DILexicalBlock(scope: !35, file: !3, line: 5, column: 33)
!35 = distinct !DILexicalBlock(scope: !25, file: !3, line: 5, column: 3)
!36 = !DILocation(line: 7, column: 9, scope: !33, atomGroup: 6, atomRank: 2)
!37 = !DILocation(line: 7, column: 15, scope: !33, atomGroup: 6, atomRank: 1)
!38 = !DILocation(line: 7, column: 9, scope: !33, atomGroup: 17, atomRank: 2)
!39 = !DILocation(line: 7, column: 15, scope: !33, atomGroup: 17, atomRank: 1)
!40 = !DILocation(line: 7, column: 9, scope: !33, atomGroup: 20, atomRank: 2)
!41 = !DILocation(line: 7, column: 15, scope: !33, atomGroup: 20, atomRank: 1)
!42 = !DILocation(line: 7, column: 9, scope: !33, atomGroup: 23, atomRank: 2)
!43 = !DILocation(line: 7, column: 15, scope: !33, atomGroup: 23, atomRank: 1)
!44 = !DILocation(line: 7, column: 15, scope: !33, atomGroup: 26, atomRank: 1)
!45 = !DILocation(line: 6, column: 7, scope: !34, atomGroup: 5, atomRank: 2)
!46 = !DILocation(line: 10, column: 3, scope: !19)
!47 = !DILocation(line: 11, column: 9, scope: !28)
!48 = !DILocation(line: 11, column: 9, scope: !28, atomGroup: 11, atomRank: 2)
!49 = !DILocation(line: 11, column: 9, scope: !28, atomGroup: 11, atomRank: 1)
!50 = !DILocation(line: 12, column: 13, scope: !27, atomGroup: 12, atomRank: 2)
!51 = !DILocation(line: 0, scope: !27)
!52 = !DILocation(line: 13, column: 3, scope: !27)
!53 = !DILocation(line: 14, column: 1, scope: !19, atomGroup: 13, atomRank: 1)
!54 = !DISubprogram(name: "get", scope: !3, file: !3, line: 1, type: !20, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!55 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !56, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!56 = !DISubroutineType(types: !57)
!57 = !{null}
