; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 -3, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local noundef i32 @f0(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 !dbg !19 {
b0:
    #dbg_value(i32 %0, !23, !DIExpression(), !26)
    #dbg_value(i32 %1, !24, !DIExpression(), !26)
  %v6 = and i32 %0, 2, !dbg !27
  %v7 = icmp slt i32 %1, %v6, !dbg !28
    #dbg_value(i1 %v7, !25, !DIExpression(DW_OP_LLVM_convert, 1, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !26)
  %v10 = select i1 %v7, i32 8192, i32 0, !dbg !29
  tail call void @sink(i32 noundef %v10) #3, !dbg !30
  ret i32 0, !dbg !31
}

declare !dbg !32 void @sink(i32 noundef) local_unnamed_addr #1

; Function Attrs: alwaysinline nounwind uwtable
define dso_local void @f1() local_unnamed_addr #2 !dbg !35 {
b11:
  %v12 = load volatile i32, ptr @in0, align 4, !dbg !38, !tbaa !15
    #dbg_value(i32 %v12, !23, !DIExpression(), !39)
    #dbg_value(i32 0, !24, !DIExpression(), !39)
    #dbg_value(i32 %v12, !25, !DIExpression(DW_OP_constu, 2, DW_OP_and, DW_OP_lit0, DW_OP_eq, DW_OP_not, DW_OP_LLVM_convert, 1, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !39)
  %v6.i = shl i32 %v12, 12, !dbg !41
  %v10.i = and i32 %v6.i, 8192, !dbg !41
  tail call void @sink(i32 noundef %v10.i) #3, !dbg !42
  tail call void @sink(i32 noundef 0) #3, !dbg !43
  ret void, !dbg !44
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !45 {
b14:
  %v12.i = load volatile i32, ptr @in0, align 4, !dbg !48, !tbaa !15
    #dbg_value(i32 %v12.i, !23, !DIExpression(), !50)
    #dbg_value(i32 0, !24, !DIExpression(), !50)
  %v6.i = and i32 %v12.i, 2, !dbg !52
  %v7.i = icmp samesign ult i32 0, %v6.i, !dbg !53
    #dbg_value(i1 %v7.i, !25, !DIExpression(DW_OP_LLVM_convert, 1, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_stack_value), !50)
  %v10.i = select i1 %v7.i, i32 8192, i32 0, !dbg !54
  call void @sink(i32 noundef %v10.i) #3, !dbg !55
  call void @sink(i32 noundef 0) #3, !dbg !56
  ret i32 0, !dbg !57
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { alwaysinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "9fae61f8b90ca50be290822fd4137c44")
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
!19 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !20, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!6, !6, !6}
!22 = !{!23, !24, !25}
!23 = !DILocalVariable(name: "b", arg: 1, scope: !19, file: !3, line: 3, type: !6)
!24 = !DILocalVariable(name: "c", arg: 2, scope: !19, file: !3, line: 3, type: !6)
!25 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 4, type: !6)
!26 = !DILocation(line: 0, scope: !19)
!27 = !DILocation(line: 4, column: 18, scope: !19)
!28 = !DILocation(line: 4, column: 13, scope: !19, atomGroup: 1, atomRank: 3)
!29 = !DILocation(line: 5, column: 10, scope: !19)
!30 = !DILocation(line: 5, column: 3, scope: !19)
!31 = !DILocation(line: 6, column: 3, scope: !19, atomGroup: 3, atomRank: 1)
!32 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !33, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!33 = !DISubroutineType(types: !34)
!34 = !{null, !6}
!35 = distinct !DISubprogram(name: "f1", scope: !3, file: !3, line: 8, type: !36, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!36 = !DISubroutineType(types: !37)
!37 = !{null}
!38 = !DILocation(line: 8, column: 56, scope: !35)
!39 = !DILocation(line: 0, scope: !19, inlinedAt: !40)
!40 = distinct !DILocation(line: 8, column: 53, scope: !35)
!41 = !DILocation(line: 5, column: 10, scope: !19, inlinedAt: !40)
!42 = !DILocation(line: 5, column: 3, scope: !19, inlinedAt: !40)
!43 = !DILocation(line: 8, column: 48, scope: !35)
!44 = !DILocation(line: 8, column: 66, scope: !35, atomGroup: 1, atomRank: 1)
!45 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 9, type: !46, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!46 = !DISubroutineType(types: !47)
!47 = !{!6}
!48 = !DILocation(line: 8, column: 56, scope: !35, inlinedAt: !49)
!49 = distinct !DILocation(line: 9, column: 18, scope: !45)
!50 = !DILocation(line: 0, scope: !19, inlinedAt: !51)
!51 = distinct !DILocation(line: 8, column: 53, scope: !35, inlinedAt: !49)
!52 = !DILocation(line: 4, column: 18, scope: !19, inlinedAt: !51)
!53 = !DILocation(line: 4, column: 13, scope: !19, inlinedAt: !51, atomGroup: 1, atomRank: 3)
!54 = !DILocation(line: 5, column: 10, scope: !19, inlinedAt: !51)
!55 = !DILocation(line: 5, column: 3, scope: !19, inlinedAt: !51)
!56 = !DILocation(line: 8, column: 48, scope: !35, inlinedAt: !49)
!57 = !DILocation(line: 9, column: 24, scope: !45, atomGroup: 1, atomRank: 1)
