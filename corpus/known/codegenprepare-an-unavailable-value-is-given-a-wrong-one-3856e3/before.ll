; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.s1 = type { i32 }

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local void @f0(ptr noundef readnone captures(none) %0) local_unnamed_addr #0 !dbg !14 {
b0:
    #dbg_value(ptr %0, !20, !DIExpression(), !21)
  ret void, !dbg !22
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #1 !dbg !23 {
b2:
  %v5 = alloca %struct.s1, align 4, !DIAssignID !38
    #dbg_assign(i1 poison, !28, !DIExpression(), !38, ptr %v5, !DIExpression(), !39)
    #dbg_value(i32 16, !27, !DIExpression(), !39)
  call void @llvm.lifetime.start.p0(ptr nonnull %v5) #5, !dbg !40
  store i32 0, ptr %v5, align 4, !dbg !41, !DIAssignID !42
    #dbg_assign(i32 0, !28, !DIExpression(), !42, ptr %v5, !DIExpression(), !39)
  call void @sinkp(ptr noundef nonnull %v5) #5, !dbg !43
  %v10 = load i32, ptr %v5, align 4, !dbg !44, !tbaa !45
    #dbg_value(<4 x i32> poison, !32, !DIExpression(), !39)
    #dbg_value(!DIArgList(<4 x i32> poison, <4 x i32> poison), !37, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !39)
  %v19 = add i32 %v10, -19, !dbg !47
    #dbg_value(<4 x i32> poison, !37, !DIExpression(), !39)
  %v24.not = icmp eq i32 %v19, 0, !dbg !48
  br i1 %v24.not, label %b30, label %b25, !dbg !50

b25:                                              ; preds = %b2
    #dbg_value(<4 x i32> poison, !37, !DIExpression(), !39)
  %v28 = icmp slt i32 %v19, 12, !dbg !51
  %v29 = zext i1 %v28 to i32, !dbg !53
    #dbg_value(i32 %storemerge, !27, !DIExpression(), !39)
  br label %b31, !dbg !54

b30:                                              ; preds = %b2
  call void @sink(i32 noundef 0) #5, !dbg !55
    #dbg_value(i32 %storemerge, !27, !DIExpression(), !39)
  br label %b31

b31:                                              ; preds = %b30, %b25
  %storemerge = phi i32 [ 0, %b30 ], [ %v29, %b25 ], !dbg !57
  call void @sink(i32 noundef %storemerge) #5, !dbg !58
  call void @stop() #5, !dbg !59
  call void @stop() #5, !dbg !59
  call void @llvm.lifetime.end.p0(ptr nonnull %v5) #5, !dbg !61
  ret i32 0, !dbg !62
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #3

declare !dbg !63 void @sinkp(ptr noundef) local_unnamed_addr #4

declare !dbg !68 void @sink(i32 noundef) local_unnamed_addr #4

declare !dbg !71 void @stop() local_unnamed_addr #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "5325a59b1e79bdf0e1de578d66812ae4")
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
!14 = distinct !DISubprogram(name: "f0", scope: !1, file: !1, line: 4, type: !15, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{null, !17}
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!19 = !{!20}
!20 = !DILocalVariable(name: "a", arg: 1, scope: !14, file: !1, line: 4, type: !17)
!21 = !DILocation(line: 0, scope: !14)
!22 = !DILocation(line: 4, column: 18, scope: !14, atomGroup: 1, atomRank: 1)
!23 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 5, type: !24, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !26, keyInstructions: true)
!24 = !DISubroutineType(types: !25)
!25 = !{!18}
!26 = !{!27, !28, !32, !37}
!27 = !DILocalVariable(name: "a", scope: !23, file: !1, line: 6, type: !18)
!28 = !DILocalVariable(name: "b", scope: !23, file: !1, line: 7, type: !29)
!29 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !1, line: 1, size: 32, elements: !30)
!30 = !{!31}
!31 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !29, file: !1, line: 1, baseType: !18, size: 32)
!32 = !DILocalVariable(name: "d", scope: !23, file: !1, line: 9, type: !33)
!33 = !DIDerivedType(tag: DW_TAG_typedef, name: "v4i32", file: !1, line: 2, baseType: !34)
!34 = !DICompositeType(tag: DW_TAG_array_type, baseType: !18, size: 128, flags: DIFlagVector, elements: !35)
!35 = !{!36}
!36 = !DISubrange(count: 4)
!37 = !DILocalVariable(name: "e", scope: !23, file: !1, line: 10, type: !33)
!38 = distinct !DIAssignID()
!39 = !DILocation(line: 0, scope: !23)
!40 = !DILocation(line: 7, column: 3, scope: !23)
!41 = !DILocation(line: 7, column: 13, scope: !23, atomGroup: 2, atomRank: 1)
!42 = distinct !DIAssignID()
!43 = !DILocation(line: 8, column: 3, scope: !23)
!44 = !DILocation(line: 9, column: 16, scope: !23)
!45 = !{!46, !11, i64 0}
!46 = !{!"s1", !11, i64 0}
!47 = !DILocation(line: 11, column: 10, scope: !23)
!48 = !DILocation(line: 13, column: 7, scope: !49, atomGroup: 6, atomRank: 2)
!49 = distinct !DILexicalBlock(scope: !23, file: !1, line: 13, column: 7)
!50 = !DILocation(line: 13, column: 7, scope: !49, atomGroup: 6, atomRank: 1)
!51 = !DILocation(line: 14, column: 14, scope: !52, atomGroup: 7, atomRank: 3)
!52 = distinct !DILexicalBlock(scope: !49, file: !1, line: 13, column: 13)
!53 = !DILocation(line: 14, column: 14, scope: !52, atomGroup: 7, atomRank: 2)
!54 = !DILocation(line: 15, column: 3, scope: !52)
!55 = !DILocation(line: 16, column: 5, scope: !56)
!56 = distinct !DILexicalBlock(scope: !49, file: !1, line: 15, column: 10)
!57 = !DILocation(line: 0, scope: !49)
!58 = !DILocation(line: 19, column: 3, scope: !23)
!59 = !DILocation(line: 0, scope: !60)
!60 = distinct !DILexicalBlock(scope: !23, file: !1, line: 20, column: 7)
!61 = !DILocation(line: 28, column: 1, scope: !23)
!62 = !DILocation(line: 28, column: 1, scope: !23, atomGroup: 11, atomRank: 1)
!63 = !DISubprogram(name: "sinkp", scope: !1, file: !1, line: 3, type: !64, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!64 = !DISubroutineType(types: !65)
!65 = !{null, !66}
!66 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !67, size: 64)
!67 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!68 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 3, type: !69, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!69 = !DISubroutineType(types: !70)
!70 = !{null, !18}
!71 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 3, type: !72, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!72 = !DISubroutineType(types: !73)
!73 = !{null}
