; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4, !DIAssignID !28
    #dbg_assign(i1 poison, !23, !DIExpression(), !28, ptr %1, !DIExpression(), !29)
  %2 = alloca [3 x i32], align 4, !DIAssignID !30
    #dbg_assign(i1 poison, !24, !DIExpression(), !30, ptr %2, !DIExpression(), !29)
  call void @llvm.lifetime.start.p0(ptr %1) #3, !dbg !31
  %3 = load volatile i32, ptr @in0, align 4, !dbg !32, !tbaa !15
  store i32 %3, ptr %1, align 4, !dbg !33, !tbaa !15, !DIAssignID !34
    #dbg_assign(i32 %3, !23, !DIExpression(), !34, ptr %1, !DIExpression(), !29)
  %4 = load i32, ptr %1, align 4, !dbg !35, !tbaa !15
  %5 = load i32, ptr %1, align 4, !dbg !36, !tbaa !15
  %6 = add nsw i32 %5, %4, !dbg !37
  store i32 %6, ptr %1, align 4, !dbg !38, !tbaa !15, !DIAssignID !39
    #dbg_assign(i32 %6, !23, !DIExpression(), !39, ptr %1, !DIExpression(), !29)
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !40
  store i32 11, ptr %2, align 4, !dbg !41, !tbaa !15, !DIAssignID !42
    #dbg_assign(i32 11, !24, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !42, ptr %2, !DIExpression(), !29)
  %7 = getelementptr inbounds i32, ptr %2, i64 1, !dbg !43
  store i32 3, ptr %7, align 4, !dbg !41, !tbaa !15, !DIAssignID !44
    #dbg_assign(i32 3, !24, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !44, ptr %7, !DIExpression(), !29)
  %8 = getelementptr inbounds i32, ptr %2, i64 2, !dbg !43
  %9 = load i32, ptr %1, align 4, !dbg !45, !tbaa !15
  store i32 %9, ptr %8, align 4, !dbg !41, !tbaa !15, !DIAssignID !46
    #dbg_assign(i32 %9, !24, !DIExpression(DW_OP_LLVM_fragment, 64, 32), !46, ptr %8, !DIExpression(), !29)
  %10 = load i32, ptr %1, align 4, !dbg !47, !tbaa !15
  %11 = and i32 %10, 1, !dbg !48
  %12 = sext i32 %11 to i64, !dbg !49
  %13 = getelementptr inbounds [3 x i32], ptr %2, i64 0, i64 %12, !dbg !49
  store i32 55, ptr %13, align 4, !dbg !50, !tbaa !15
  %14 = getelementptr inbounds [3 x i32], ptr %2, i64 0, i64 2, !dbg !51
  %15 = load i32, ptr %14, align 4, !dbg !51, !tbaa !15
  %16 = sext i32 %15 to i64, !dbg !51
  call void @sinkl(i64 noundef %16), !dbg !52
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !53
  call void @llvm.lifetime.end.p0(ptr %1) #3, !dbg !53
  ret i32 0, !dbg !54
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !55 void @sinkl(i64 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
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
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 4, column: 3, scope: !19)
!32 = !DILocation(line: 4, column: 11, scope: !19, atomGroup: 1, atomRank: 2)
!33 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!34 = distinct !DIAssignID()
!35 = !DILocation(line: 5, column: 8, scope: !19)
!36 = !DILocation(line: 5, column: 5, scope: !19)
!37 = !DILocation(line: 5, column: 5, scope: !19, atomGroup: 2, atomRank: 2)
!38 = !DILocation(line: 5, column: 5, scope: !19, atomGroup: 2, atomRank: 1)
!39 = distinct !DIAssignID()
!40 = !DILocation(line: 6, column: 3, scope: !19)
!41 = !DILocation(line: 6, column: 14, scope: !19, atomGroup: 3, atomRank: 1)
!42 = distinct !DIAssignID()
!43 = !DILocation(line: 6, column: 14, scope: !19)
!44 = distinct !DIAssignID()
!45 = !DILocation(line: 6, column: 22, scope: !19, atomGroup: 3, atomRank: 2)
!46 = distinct !DIAssignID()
!47 = !DILocation(line: 7, column: 5, scope: !19)
!48 = !DILocation(line: 7, column: 7, scope: !19)
!49 = !DILocation(line: 7, column: 3, scope: !19)
!50 = !DILocation(line: 7, column: 12, scope: !19, atomGroup: 4, atomRank: 1)
!51 = !DILocation(line: 8, column: 9, scope: !19)
!52 = !DILocation(line: 8, column: 3, scope: !19)
!53 = !DILocation(line: 9, column: 1, scope: !19)
!54 = !DILocation(line: 9, column: 1, scope: !19, atomGroup: 5, atomRank: 1)
!55 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 1, type: !56, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!56 = !DISubroutineType(types: !57)
!57 = !{null, !58}
!58 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
