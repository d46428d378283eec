; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@out = dso_local global i32 0, align 4, !dbg !0

; Function Attrs: noinline nounwind uwtable
define dso_local void @ramp() #0 !dbg !19 {
  %1 = alloca i32, align 4, !DIAssignID !24
    #dbg_assign(i1 poison, !23, !DIExpression(), !24, ptr %1, !DIExpression(), !25)
  call void @llvm.lifetime.start.p0(ptr %1) #3, !dbg !26
  store i32 0, ptr %1, align 4, !dbg !27, !tbaa !15, !DIAssignID !28
    #dbg_assign(i32 0, !23, !DIExpression(), !28, ptr %1, !DIExpression(), !25)
  br label %2, !dbg !29

2:                                                ; preds = %6, %0
  %3 = load i32, ptr %1, align 4, !dbg !30, !tbaa !15
  store volatile i32 %3, ptr @out, align 4, !dbg !32, !tbaa !15
  %4 = load i32, ptr %1, align 4, !dbg !33, !tbaa !15
  %5 = add nsw i32 %4, 2, !dbg !34
  store i32 %5, ptr %1, align 4, !dbg !35, !tbaa !15, !DIAssignID !36
    #dbg_assign(i32 %5, !23, !DIExpression(), !36, ptr %1, !DIExpression(), !25)
  br label %6, !dbg !37

6:                                                ; preds = %2
  %7 = load i32, ptr %1, align 4, !dbg !38, !tbaa !15
  %8 = icmp slt i32 %7, 200, !dbg !39
  br i1 %8, label %2, label %9, !dbg !40, !llvm.loop !41

9:                                                ; preds = %6
  call void @llvm.lifetime.end.p0(ptr %1) #3, !dbg !45
  ret void, !dbg !46
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #2 !dbg !47 {
  call void @ramp(), !dbg !50
  ret i32 0, !dbg !51
}

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "out", scope: !2, file: !3, line: 1, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "fbce1299e78b324ef2018d03a0de7a5c")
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
!19 = distinct !DISubprogram(name: "ramp", scope: !3, file: !3, line: 2, type: !20, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{null}
!22 = !{!23}
!23 = !DILocalVariable(name: "i", scope: !19, file: !3, line: 3, type: !6)
!24 = distinct !DIAssignID()
!25 = !DILocation(line: 0, scope: !19)
!26 = !DILocation(line: 3, column: 3, scope: !19)
!27 = !DILocation(line: 3, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!28 = distinct !DIAssignID()
!29 = !DILocation(line: 4, column: 3, scope: !19)
!30 = !DILocation(line: 5, column: 11, scope: !31, atomGroup: 2, atomRank: 2)
!31 = distinct !DILexicalBlock(scope: !19, file: !3, line: 4, column: 6)
!32 = !DILocation(line: 5, column: 9, scope: !31, atomGroup: 2, atomRank: 1)
!33 = !DILocation(line: 6, column: 7, scope: !31)
!34 = !DILocation(line: 6, column: 7, scope: !31, atomGroup: 3, atomRank: 2)
!35 = !DILocation(line: 6, column: 7, scope: !31, atomGroup: 3, atomRank: 1)
!36 = distinct !DIAssignID()
!37 = !DILocation(line: 7, column: 3, scope: !31)
!38 = !DILocation(line: 7, column: 12, scope: !19)
!39 = !DILocation(line: 7, column: 14, scope: !19, atomGroup: 4, atomRank: 1)
!40 = !DILocation(line: 7, column: 3, scope: !31, atomGroup: 5, atomRank: 1)
!41 = distinct !{!41, !29, !42, !43, !44}
!42 = !DILocation(line: 7, column: 19, scope: !19)
!43 = !{!"llvm.loop.mustprogress"}
!44 = !{!"llvm.loop.unroll.disable"}
!45 = !DILocation(line: 8, column: 1, scope: !19)
!46 = !DILocation(line: 8, column: 1, scope: !19, atomGroup: 6, atomRank: 1)
!47 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 9, type: !48, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!48 = !DISubroutineType(types: !49)
!49 = !{!6}
!50 = !DILocation(line: 9, column: 18, scope: !47)
!51 = !DILocation(line: 9, column: 26, scope: !47, atomGroup: 1, atomRank: 1)
