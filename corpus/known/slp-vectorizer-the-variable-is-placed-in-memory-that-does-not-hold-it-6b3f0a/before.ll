; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !14 {
b0:
  %v3 = alloca [4 x i32], align 16, !DIAssignID !25
    #dbg_assign(i1 poison, !20, !DIExpression(), !25, ptr %v3, !DIExpression(), !26)
    #dbg_value(i32 5, !19, !DIExpression(), !27)
  %v8 = getelementptr inbounds nuw i8, ptr %v3, i64 4
  %v9 = getelementptr inbounds nuw i8, ptr %v3, i64 8
  %v10 = getelementptr inbounds nuw i8, ptr %v3, i64 12
    #dbg_value(i32 5, !19, !DIExpression(), !27)
    #dbg_value(i32 5, !19, !DIExpression(), !27)
  call void @llvm.lifetime.start.p0(ptr nonnull %v3) #3, !dbg !28
  store i32 3, ptr %v3, align 4, !dbg !29, !tbaa !10, !DIAssignID !30
    #dbg_assign(i32 3, !20, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !30, ptr %v3, !DIExpression(), !26)
  store i32 5, ptr %v8, align 4, !dbg !29, !tbaa !10, !DIAssignID !31
    #dbg_assign(i32 5, !20, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !31, ptr %v8, !DIExpression(), !26)
    #dbg_assign(i32 1, !20, !DIExpression(DW_OP_LLVM_fragment, 64, 32), !32, ptr %v9, !DIExpression(), !26)
  store i32 5, ptr %v10, align 4, !dbg !29, !tbaa !10, !DIAssignID !33
    #dbg_assign(i32 5, !20, !DIExpression(DW_OP_LLVM_fragment, 96, 32), !33, ptr %v10, !DIExpression(), !26)
  call void @stop() #3, !dbg !34
  store i32 5, ptr %v9, align 8, !dbg !35, !tbaa !10, !DIAssignID !36
    #dbg_assign(i32 5, !20, !DIExpression(DW_OP_LLVM_fragment, 64, 32), !36, ptr %v9, !DIExpression(), !26)
  call void @sinkp(ptr noundef nonnull %v3) #3, !dbg !37
    #dbg_value(i32 7, !19, !DIExpression(), !27)
  call void @llvm.lifetime.end.p0(ptr nonnull %v3) #3, !dbg !38
  call void @llvm.lifetime.start.p0(ptr nonnull %v3) #3, !dbg !28
  store i32 3, ptr %v3, align 4, !dbg !39, !tbaa !10, !DIAssignID !30
    #dbg_assign(i32 3, !20, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !30, ptr %v3, !DIExpression(), !26)
  store i32 5, ptr %v8, align 4, !dbg !39, !tbaa !10, !DIAssignID !31
    #dbg_assign(i32 5, !20, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !31, ptr %v8, !DIExpression(), !26)
  store i32 1, ptr %v9, align 4, !dbg !39, !tbaa !10, !DIAssignID !32
    #dbg_assign(i32 1, !20, !DIExpression(DW_OP_LLVM_fragment, 64, 32), !32, ptr %v9, !DIExpression(), !26)
  store i32 7, ptr %v10, align 4, !dbg !39, !tbaa !10, !DIAssignID !33
    #dbg_assign(i32 7, !20, !DIExpression(DW_OP_LLVM_fragment, 96, 32), !33, ptr %v10, !DIExpression(), !26)
  call void @stop() #3, !dbg !34
  store i32 5, ptr %v9, align 8, !dbg !40, !tbaa !10, !DIAssignID !36
    #dbg_assign(i32 5, !20, !DIExpression(DW_OP_LLVM_fragment, 64, 32), !36, ptr %v9, !DIExpression(), !26)
  call void @sinkp(ptr noundef nonnull %v3) #3, !dbg !37
    #dbg_value(i32 9, !19, !DIExpression(), !27)
  call void @llvm.lifetime.end.p0(ptr nonnull %v3) #3, !dbg !38
  ret i32 0, !dbg !41
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !42 void @stop() local_unnamed_addr #2

declare !dbg !45 void @sinkp(ptr noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "ba896151a77f1499d56421cbaf238037")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!9 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
!14 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 2, type: !15, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{!17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !20}
!19 = !DILocalVariable(name: "h", scope: !14, file: !1, line: 3, type: !17)
!20 = !DILocalVariable(name: "i", scope: !21, file: !1, line: 5, type: !22)
!21 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 17)
!22 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 128, elements: !23)
!23 = !{!24}
!24 = !DISubrange(count: 4)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 0, scope: !21)
!27 = !DILocation(line: 0, scope: !14)
!28 = !DILocation(line: 5, column: 5, scope: !21)
!29 = !DILocation(line: 5, column: 16, scope: !21, atomGroup: 4, atomRank: 1)
!30 = distinct !DIAssignID()
!31 = distinct !DIAssignID()
!32 = distinct !DIAssignID()
!33 = distinct !DIAssignID()
!34 = !DILocation(line: 6, column: 5, scope: !21)
!35 = !DILocation(line: 7, column: 10, scope: !21, atomGroup: 5, atomRank: 1)
!36 = distinct !DIAssignID()
!37 = !DILocation(line: 8, column: 5, scope: !21)
!38 = !DILocation(line: 10, column: 3, scope: !14)
!39 = !DILocation(line: 5, column: 16, scope: !21, atomGroup: 10, atomRank: 1)
!40 = !DILocation(line: 7, column: 10, scope: !21, atomGroup: 11, atomRank: 1)
!41 = !DILocation(line: 11, column: 1, scope: !14, atomGroup: 7, atomRank: 1)
!42 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !43, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!43 = !DISubroutineType(types: !44)
!44 = !{null}
!45 = !DISubprogram(name: "sinkp", scope: !1, file: !1, line: 1, type: !46, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!46 = !DISubroutineType(types: !47)
!47 = !{null, !48}
!48 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !49, size: 64)
!49 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
