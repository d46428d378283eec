; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 6, align 4, !dbg !0

; Function Attrs: noinline nounwind uwtable
define dso_local void @f0(ptr noundef %0) local_unnamed_addr #0 !dbg !19 {
b0:
    #dbg_value(ptr %0, !24, !DIExpression(), !25)
  store i32 1, ptr %0, align 4, !dbg !26, !tbaa !15
  ret void, !dbg !27
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #1 !dbg !28 {
b3:
  %v5 = alloca i32, align 4, !DIAssignID !36
    #dbg_assign(i1 poison, !32, !DIExpression(), !36, ptr %v5, !DIExpression(), !37)
  call void @llvm.lifetime.start.p0(ptr nonnull %v5) #4, !dbg !38
  %v8 = load volatile i32, ptr @in0, align 4, !dbg !39, !tbaa !15
  store i32 %v8, ptr %v5, align 4, !dbg !40, !tbaa !15, !DIAssignID !41
    #dbg_assign(i32 %v8, !32, !DIExpression(), !41, ptr %v5, !DIExpression(), !37)
    #dbg_value(i32 0, !33, !DIExpression(), !42)
  br label %b9, !dbg !43

b9:                                               ; preds = %b14, %b3
  %v6.0 = phi i32 [ 0, %b3 ], [ %v18, %b14 ], !dbg !44
    #dbg_value(i32 %v6.0, !33, !DIExpression(), !42)
  %v11 = load volatile i32, ptr @in0, align 4, !dbg !45, !tbaa !15
  %v12 = icmp slt i32 %v6.0, %v11, !dbg !47
  br i1 %v12, label %b14, label %b13, !dbg !48

b13:                                              ; preds = %b9
  %v20 = load i32, ptr %v5, align 4, !dbg !49, !tbaa !15
    #dbg_value(i32 %v20, !35, !DIExpression(), !37)
  call void @f0(ptr noundef nonnull %v5), !dbg !50
  %v21 = load i32, ptr %v5, align 4, !dbg !51, !tbaa !15
  %v23 = icmp sge i32 %v21, %v20, !dbg !52
  %v24 = zext i1 %v23 to i32, !dbg !52
  call void @sink(i32 noundef %v24) #4, !dbg !53
  call void @llvm.lifetime.end.p0(ptr nonnull %v5) #4, !dbg !54
  ret i32 0, !dbg !55

b14:                                              ; preds = %b9
  %v15 = load volatile i32, ptr @in0, align 4, !dbg !56, !tbaa !15
  store i32 %v15, ptr %v5, align 4, !dbg !57, !tbaa !15, !DIAssignID !58
    #dbg_assign(i32 %v15, !32, !DIExpression(), !58, ptr %v5, !DIExpression(), !37)
  %v18 = add nuw nsw i32 %v6.0, 1, !dbg !59
    #dbg_value(i32 %v18, !33, !DIExpression(), !42)
  br label %b9, !dbg !60, !llvm.loop !61
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

declare !dbg !65 void @sink(i32 noundef) local_unnamed_addr #3

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "dabb402bbf982c7f139dbdde7be72d66")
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
!19 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !20, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !23, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{null, !22}
!22 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !6, size: 64)
!23 = !{!24}
!24 = !DILocalVariable(name: "a", arg: 1, scope: !19, file: !3, line: 3, type: !22)
!25 = !DILocation(line: 0, scope: !19)
!26 = !DILocation(line: 3, column: 48, scope: !19, atomGroup: 1, atomRank: 1)
!27 = !DILocation(line: 3, column: 53, scope: !19, atomGroup: 2, atomRank: 1)
!28 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 4, type: !29, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !31, keyInstructions: true)
!29 = !DISubroutineType(types: !30)
!30 = !{!6}
!31 = !{!32, !33, !35}
!32 = !DILocalVariable(name: "a", scope: !28, file: !3, line: 5, type: !6)
!33 = !DILocalVariable(name: "q", scope: !34, file: !3, line: 6, type: !6)
!34 = distinct !DILexicalBlock(scope: !28, file: !3, line: 6, column: 3)
!35 = !DILocalVariable(name: "b", scope: !28, file: !3, line: 8, type: !6)
!36 = distinct !DIAssignID()
!37 = !DILocation(line: 0, scope: !28)
!38 = !DILocation(line: 5, column: 3, scope: !28)
!39 = !DILocation(line: 5, column: 11, scope: !28, atomGroup: 1, atomRank: 2)
!40 = !DILocation(line: 5, column: 7, scope: !28, atomGroup: 1, atomRank: 1)
!41 = distinct !DIAssignID()
!42 = !DILocation(line: 0, scope: !34)
!43 = !DILocation(line: 6, column: 8, scope: !34)
!44 = !DILocation(line: 6, scope: !34, atomGroup: 2, atomRank: 1)
!45 = !DILocation(line: 6, column: 23, scope: !46)
!46 = distinct !DILexicalBlock(scope: !34, file: !3, line: 6, column: 3)
!47 = !DILocation(line: 6, column: 21, scope: !46, atomGroup: 3, atomRank: 1)
!48 = !DILocation(line: 6, column: 3, scope: !34, atomGroup: 4, atomRank: 1)
!49 = !DILocation(line: 8, column: 11, scope: !28, atomGroup: 8, atomRank: 2)
!50 = !DILocation(line: 9, column: 3, scope: !28)
!51 = !DILocation(line: 10, column: 8, scope: !28)
!52 = !DILocation(line: 10, column: 10, scope: !28)
!53 = !DILocation(line: 10, column: 3, scope: !28)
!54 = !DILocation(line: 11, column: 1, scope: !28)
!55 = !DILocation(line: 11, column: 1, scope: !28, atomGroup: 9, atomRank: 1)
!56 = !DILocation(line: 7, column: 9, scope: !46, atomGroup: 5, atomRank: 2)
!57 = !DILocation(line: 7, column: 7, scope: !46, atomGroup: 5, atomRank: 1)
!58 = distinct !DIAssignID()
!59 = !DILocation(line: 6, column: 29, scope: !46, atomGroup: 6, atomRank: 2)
!60 = !DILocation(line: 6, column: 3, scope: !46)
!61 = distinct !{!61, !62, !63, !64}
!62 = !DILocation(line: 6, column: 3, scope: !34)
!63 = !DILocation(line: 7, column: 9, scope: !34)
!64 = !{!"llvm.loop.mustprogress"}
!65 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !66, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!66 = !DISubroutineType(types: !67)
!67 = !{null, !6}
