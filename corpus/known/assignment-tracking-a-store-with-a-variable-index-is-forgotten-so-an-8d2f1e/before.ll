; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 0, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
b0:
  %v2 = alloca [2 x i32], align 4, !DIAssignID !28
    #dbg_assign(i1 poison, !24, !DIExpression(), !28, ptr %v2, !DIExpression(), !29)
    #dbg_value(i32 61, !23, !DIExpression(), !29)
  call void @llvm.lifetime.start.p0(ptr %v2) #3, !dbg !30
  store i32 61, ptr %v2, align 4, !dbg !31, !tbaa !15, !DIAssignID !32
    #dbg_assign(i32 61, !24, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !32, ptr %v2, !DIExpression(), !29)
  %v3 = getelementptr inbounds nuw i32, ptr %v2, i64 1, !dbg !33
  store i32 61, ptr %v3, align 4, !dbg !31, !tbaa !15, !DIAssignID !34
    #dbg_assign(i32 61, !24, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !34, ptr %v3, !DIExpression(), !29)
  %v5 = load volatile i32, ptr @in0, align 4, !dbg !35, !tbaa !15
  %v6 = sext i32 %v5 to i64, !dbg !36
  %v7 = getelementptr inbounds [2 x i32], ptr %v2, i64 0, i64 %v6, !dbg !36
  store i32 -3, ptr %v7, align 4, !dbg !37, !tbaa !15
  call void @stop(), !dbg !38
  call void @llvm.lifetime.end.p0(ptr %v2) #3, !dbg !39
  ret i32 0, !dbg !40
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !41 void @stop() #2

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "e9cdb6e2f19b69ecf4ea136d0b7a2df4")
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
!23 = !DILocalVariable(name: "d", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "k", scope: !19, file: !3, line: 5, type: !25)
!25 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 64, elements: !26)
!26 = !{!27}
!27 = !DISubrange(count: 2)
!28 = distinct !DIAssignID()
!29 = !DILocation(line: 0, scope: !19)
!30 = !DILocation(line: 5, column: 3, scope: !19)
!31 = !DILocation(line: 5, column: 14, scope: !19, atomGroup: 2, atomRank: 1)
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 5, column: 14, scope: !19)
!34 = distinct !DIAssignID()
!35 = !DILocation(line: 6, column: 5, scope: !19)
!36 = !DILocation(line: 6, column: 3, scope: !19)
!37 = !DILocation(line: 6, column: 10, scope: !19, atomGroup: 3, atomRank: 1)
!38 = !DILocation(line: 7, column: 3, scope: !19)
!39 = !DILocation(line: 8, column: 1, scope: !19)
!40 = !DILocation(line: 8, column: 1, scope: !19, atomGroup: 4, atomRank: 1)
!41 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !42, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!42 = !DISubroutineType(types: !43)
!43 = !{null}
