; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #0 !dbg !14 {
b0:
  %v2 = alloca i32, align 4, !DIAssignID !23
    #dbg_assign(i1 poison, !19, !DIExpression(), !23, ptr %v2, !DIExpression(), !24)
  call void @llvm.lifetime.start.p0(ptr nonnull %v2) #3, !dbg !25
  store i32 3, ptr %v2, align 4, !dbg !26, !tbaa !10, !DIAssignID !27
    #dbg_assign(i32 3, !19, !DIExpression(), !27, ptr %v2, !DIExpression(), !24)
  call void @sinkp(ptr noundef nonnull %v2) #3, !dbg !28
    #dbg_value(i32 0, !20, !DIExpression(), !24)
  br label %b5, !dbg !29

b5:                                               ; preds = %b10, %b0
  %v3.0 = phi i32 [ 0, %b0 ], [ %v7, %b10 ], !dbg !24
    #dbg_value(i32 %v3.0, !20, !DIExpression(), !24)
    #dbg_label(!22, !30)
  store i32 32761, ptr %v2, align 4, !dbg !31, !tbaa !10, !DIAssignID !32
    #dbg_assign(i32 32761, !19, !DIExpression(), !32, ptr %v2, !DIExpression(), !24)
  call void @stop() #3, !dbg !33
    #dbg_value(i32 %v3.0, !20, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !24)
  %v9 = icmp samesign ult i32 %v3.0, 4, !dbg !34
  br i1 %v9, label %b10, label %b11, !dbg !36

b10:                                              ; preds = %b5
  %v7 = add nuw nsw i32 %v3.0, 1, !dbg !37
    #dbg_value(i32 %v7, !20, !DIExpression(), !24)
    #dbg_label(!21, !38)
  call void @stop() #3, !dbg !39
  br label %b5, !dbg !39

b11:                                              ; preds = %b5
  call void @llvm.lifetime.end.p0(ptr nonnull %v2) #3, !dbg !40
  ret i32 0, !dbg !41
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !42 void @sinkp(ptr noundef) local_unnamed_addr #2

declare !dbg !47 void @stop() local_unnamed_addr #2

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
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "6fc7b3ca0808f5caceca78507bb60b6e")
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
!18 = !{!19, !20, !21, !22}
!19 = !DILocalVariable(name: "a", scope: !14, file: !1, line: 3, type: !17)
!20 = !DILocalVariable(name: "i", scope: !14, file: !1, line: 5, type: !17)
!21 = !DILabel(scope: !14, name: "L7", file: !1, line: 7, column: 1)
!22 = !DILabel(scope: !14, name: "L8", file: !1, line: 9, column: 1)
!23 = distinct !DIAssignID()
!24 = !DILocation(line: 0, scope: !14)
!25 = !DILocation(line: 3, column: 3, scope: !14)
!26 = !DILocation(line: 3, column: 7, scope: !14, atomGroup: 1, atomRank: 1)
!27 = distinct !DIAssignID()
!28 = !DILocation(line: 4, column: 3, scope: !14)
!29 = !DILocation(line: 6, column: 3, scope: !14, atomGroup: 3, atomRank: 1)
!30 = !DILocation(line: 9, column: 1, scope: !14)
!31 = !DILocation(line: 10, column: 5, scope: !14, atomGroup: 4, atomRank: 1)
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 11, column: 3, scope: !14)
!34 = !DILocation(line: 13, column: 9, scope: !35, atomGroup: 6, atomRank: 2)
!35 = distinct !DILexicalBlock(scope: !14, file: !1, line: 13, column: 7)
!36 = !DILocation(line: 13, column: 9, scope: !35, atomGroup: 6, atomRank: 1)
!37 = !DILocation(line: 12, column: 4, scope: !14, atomGroup: 5, atomRank: 2)
!38 = !DILocation(line: 7, column: 1, scope: !14)
!39 = !DILocation(line: 8, column: 3, scope: !14)
!40 = !DILocation(line: 15, column: 1, scope: !14)
!41 = !DILocation(line: 15, column: 1, scope: !14, atomGroup: 8, atomRank: 1)
!42 = !DISubprogram(name: "sinkp", scope: !1, file: !1, line: 1, type: !43, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!43 = !DISubroutineType(types: !44)
!44 = !{null, !45}
!45 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !46, size: 64)
!46 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!47 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !48, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!48 = !DISubroutineType(types: !49)
!49 = !{null}
