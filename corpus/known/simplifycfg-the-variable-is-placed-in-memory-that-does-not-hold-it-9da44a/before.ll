; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 10, align 4, !dbg !0

; Function Attrs: noinline nounwind uwtable
define dso_local void @f0(ptr noundef readonly captures(none) %0) local_unnamed_addr #0 !dbg !19 {
b0:
    #dbg_value(ptr %0, !24, !DIExpression(), !25)
  %v3 = load i32, ptr %0, align 4, !dbg !26, !tbaa !15
  tail call void @sink(i32 noundef %v3) #4, !dbg !27
  ret void, !dbg !28
}

declare !dbg !29 void @sink(i32 noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() local_unnamed_addr #2 !dbg !32 {
b4:
  %v6 = alloca i32, align 4, !DIAssignID !37
    #dbg_assign(i1 poison, !36, !DIExpression(), !37, ptr %v6, !DIExpression(), !38)
  call void @llvm.lifetime.start.p0(ptr nonnull %v6) #4, !dbg !39
  store i32 2, ptr %v6, align 4, !dbg !40, !tbaa !15, !DIAssignID !41
    #dbg_assign(i32 2, !36, !DIExpression(), !41, ptr %v6, !DIExpression(), !38)
  call void @f0(ptr noundef nonnull %v6), !dbg !42
  %v7 = load volatile i32, ptr @in0, align 4, !dbg !43, !tbaa !15
  %v8.not = icmp eq i32 %v7, 0, !dbg !45
  br i1 %v8.not, label %b10, label %b9, !dbg !46

b9:                                               ; preds = %b4
    #dbg_assign(i32 14, !36, !DIExpression(), !47, ptr %v6, !DIExpression(), !38)
  br label %b10, !dbg !48

b10:                                              ; preds = %b9, %b4
  tail call void @stop() #4, !dbg !49
  call void @llvm.lifetime.end.p0(ptr nonnull %v6) #4, !dbg !50
  ret i32 0, !dbg !51
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

declare !dbg !52 void @stop() local_unnamed_addr #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "87d9d3d90f3b4dfe7f41b29e93451815")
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
!26 = !DILocation(line: 3, column: 50, scope: !19)
!27 = !DILocation(line: 3, column: 45, scope: !19)
!28 = !DILocation(line: 3, column: 55, scope: !19, atomGroup: 1, atomRank: 1)
!29 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !30, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!30 = !DISubroutineType(types: !31)
!31 = !{null, !6}
!32 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 4, type: !33, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !35, keyInstructions: true)
!33 = !DISubroutineType(types: !34)
!34 = !{!6}
!35 = !{!36}
!36 = !DILocalVariable(name: "b", scope: !32, file: !3, line: 5, type: !6)
!37 = distinct !DIAssignID()
!38 = !DILocation(line: 0, scope: !32)
!39 = !DILocation(line: 5, column: 3, scope: !32)
!40 = !DILocation(line: 5, column: 7, scope: !32, atomGroup: 1, atomRank: 1)
!41 = distinct !DIAssignID()
!42 = !DILocation(line: 6, column: 3, scope: !32)
!43 = !DILocation(line: 7, column: 7, scope: !44)
!44 = distinct !DILexicalBlock(scope: !32, file: !3, line: 7, column: 7)
!45 = !DILocation(line: 7, column: 7, scope: !44, atomGroup: 2, atomRank: 2)
!46 = !DILocation(line: 7, column: 7, scope: !44, atomGroup: 2, atomRank: 1)
!47 = distinct !DIAssignID()
!48 = !DILocation(line: 8, column: 5, scope: !44)
!49 = !DILocation(line: 9, column: 3, scope: !32)
!50 = !DILocation(line: 10, column: 1, scope: !32)
!51 = !DILocation(line: 10, column: 1, scope: !32, atomGroup: 4, atomRank: 1)
!52 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !53, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!53 = !DISubroutineType(types: !54)
!54 = !{null}
