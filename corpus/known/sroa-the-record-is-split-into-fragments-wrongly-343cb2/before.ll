; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !19 {
b0:
  %v2 = alloca [3 x i32], align 4, !DIAssignID !28
    #dbg_assign(i1 poison, !24, !DIExpression(), !28, ptr %v2, !DIExpression(), !29)
  %v3 = load volatile i32, ptr @in0, align 4, !dbg !30, !tbaa !15
    #dbg_value(i32 %v3, !23, !DIExpression(), !29)
  %v6 = shl nsw i32 %v3, 1, !dbg !31
    #dbg_value(i32 %v3, !23, !DIExpression(DW_OP_constu, 1, DW_OP_shl, DW_OP_stack_value), !29)
  call void @llvm.lifetime.start.p0(ptr nonnull %v2) #3, !dbg !32
  store i32 11, ptr %v2, align 4, !dbg !33, !tbaa !15, !DIAssignID !34
    #dbg_assign(i32 11, !24, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !34, ptr %v2, !DIExpression(), !29)
  %v7 = getelementptr inbounds nuw i8, ptr %v2, i64 4, !dbg !35
  store i32 3, ptr %v7, align 4, !dbg !33, !tbaa !15, !DIAssignID !36
    #dbg_assign(i32 3, !24, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !36, ptr %v7, !DIExpression(), !29)
  %v8 = getelementptr inbounds nuw i8, ptr %v2, i64 8, !dbg !35
  store i32 %v6, ptr %v8, align 4, !dbg !33, !tbaa !15, !DIAssignID !37
    #dbg_assign(i32 %v3, !24, !DIExpression(DW_OP_constu, 1, DW_OP_shl, DW_OP_stack_value, DW_OP_LLVM_fragment, 64, 32), !37, ptr %v8, !DIExpression(), !29)
  store i32 55, ptr %v2, align 4, !dbg !38, !tbaa !15
  %v16 = sext i32 %v6 to i64, !dbg !39
  call void @sinkl(i64 noundef %v16) #3, !dbg !40
  call void @llvm.lifetime.end.p0(ptr nonnull %v2) #3, !dbg !41
  ret i32 0, !dbg !42
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !43 void @sinkl(i64 noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "554816211b84b965c4dff530d239791c")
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
!22 = !{!23, !24}
!23 = !DILocalVariable(name: "a", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "b", scope: !19, file: !3, line: 6, type: !25)
!25 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 96, elements: !26)
!26 = !{!27}
!27 = !DISubrange(count: 3)
!28 = distinct !DIAssignID()
!29 = !DILocation(line: 0, scope: !19)
!30 = !DILocation(line: 4, column: 11, scope: !19, atomGroup: 1, atomRank: 2)
!31 = !DILocation(line: 5, column: 5, scope: !19, atomGroup: 2, atomRank: 2)
!32 = !DILocation(line: 6, column: 3, scope: !19)
!33 = !DILocation(line: 6, column: 14, scope: !19, atomGroup: 3, atomRank: 1)
!34 = distinct !DIAssignID()
!35 = !DILocation(line: 6, column: 14, scope: !19)
!36 = distinct !DIAssignID()
!37 = distinct !DIAssignID()
!38 = !DILocation(line: 7, column: 12, scope: !19, atomGroup: 4, atomRank: 1)
!39 = !DILocation(line: 8, column: 9, scope: !19)
!40 = !DILocation(line: 8, column: 3, scope: !19)
!41 = !DILocation(line: 9, column: 1, scope: !19)
!42 = !DILocation(line: 9, column: 1, scope: !19, atomGroup: 5, atomRank: 1)
!43 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 1, type: !44, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!44 = !DISubroutineType(types: !45)
!45 = !{null, !46}
!46 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
