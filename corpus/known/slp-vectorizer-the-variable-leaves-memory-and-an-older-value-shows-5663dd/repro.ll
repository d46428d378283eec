; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 3, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local void @f0(i32 noundef %0, i32 noundef %1, i32 noundef %2) #0 !dbg !19 {
  %4 = alloca i32, align 4, !DIAssignID !30
    #dbg_assign(i1 poison, !23, !DIExpression(), !30, ptr %4, !DIExpression(), !31)
  %5 = alloca i32, align 4, !DIAssignID !32
    #dbg_assign(i1 poison, !24, !DIExpression(), !32, ptr %5, !DIExpression(), !31)
  %6 = alloca i32, align 4, !DIAssignID !33
    #dbg_assign(i1 poison, !25, !DIExpression(), !33, ptr %6, !DIExpression(), !31)
  %7 = alloca [4 x i32], align 16, !DIAssignID !34
    #dbg_assign(i1 poison, !26, !DIExpression(), !34, ptr %7, !DIExpression(), !31)
  store i32 %0, ptr %4, align 4, !tbaa !15, !DIAssignID !35
    #dbg_assign(i32 %0, !23, !DIExpression(), !35, ptr %4, !DIExpression(), !31)
  store i32 %1, ptr %5, align 4, !tbaa !15, !DIAssignID !36
    #dbg_assign(i32 %1, !24, !DIExpression(), !36, ptr %5, !DIExpression(), !31)
  store i32 %2, ptr %6, align 4, !tbaa !15, !DIAssignID !37
    #dbg_assign(i32 %2, !25, !DIExpression(), !37, ptr %6, !DIExpression(), !31)
  call void @llvm.lifetime.start.p0(ptr %7) #3, !dbg !38
  store i32 12, ptr %7, align 4, !dbg !39, !tbaa !15, !DIAssignID !40
    #dbg_assign(i32 12, !26, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !40, ptr %7, !DIExpression(), !31)
  %8 = getelementptr inbounds i32, ptr %7, i64 1, !dbg !41
  store i32 3, ptr %8, align 4, !dbg !39, !tbaa !15, !DIAssignID !42
    #dbg_assign(i32 3, !26, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !42, ptr %8, !DIExpression(), !31)
  %9 = getelementptr inbounds i32, ptr %7, i64 2, !dbg !41
  store i32 68, ptr %9, align 4, !dbg !39, !tbaa !15, !DIAssignID !43
    #dbg_assign(i32 68, !26, !DIExpression(DW_OP_LLVM_fragment, 64, 32), !43, ptr %9, !DIExpression(), !31)
  %10 = getelementptr inbounds i32, ptr %7, i64 3, !dbg !41
  %11 = load i32, ptr %6, align 4, !dbg !44, !tbaa !15
  store i32 %11, ptr %10, align 4, !dbg !39, !tbaa !15, !DIAssignID !45
    #dbg_assign(i32 %11, !26, !DIExpression(DW_OP_LLVM_fragment, 96, 32), !45, ptr %10, !DIExpression(), !31)
  %12 = load i32, ptr %4, align 4, !dbg !46, !tbaa !15
  %13 = sext i32 %12 to i64, !dbg !47
  %14 = getelementptr inbounds [4 x i32], ptr %7, i64 0, i64 %13, !dbg !47
  store i32 0, ptr %14, align 4, !dbg !48, !tbaa !15
  %15 = load i32, ptr %5, align 4, !dbg !49, !tbaa !15
  %16 = sext i32 %15 to i64, !dbg !50
  %17 = getelementptr inbounds [4 x i32], ptr %7, i64 0, i64 %16, !dbg !50
  %18 = load i32, ptr %17, align 4, !dbg !50, !tbaa !15
  call void @sink(i32 noundef %18), !dbg !51
  call void @llvm.lifetime.end.p0(ptr %7) #3, !dbg !52
  ret void, !dbg !53
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !54 void @sink(i32 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !57 {
  %1 = load volatile i32, ptr @in0, align 4, !dbg !60, !tbaa !15
  call void @f0(i32 noundef 0, i32 noundef %1, i32 noundef 12), !dbg !61
  ret i32 0, !dbg !62
}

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "b2d3581e2a9234447e51dc116bf5e00d")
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
!21 = !{null, !6, !6, !6}
!22 = !{!23, !24, !25, !26}
!23 = !DILocalVariable(name: "a", arg: 1, scope: !19, file: !3, line: 3, type: !6)
!24 = !DILocalVariable(name: "b", arg: 2, scope: !19, file: !3, line: 3, type: !6)
!25 = !DILocalVariable(name: "c", arg: 3, scope: !19, file: !3, line: 3, type: !6)
!26 = !DILocalVariable(name: "d", scope: !19, file: !3, line: 4, type: !27)
!27 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 128, elements: !28)
!28 = !{!29}
!29 = !DISubrange(count: 4)
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 0, scope: !19)
!32 = distinct !DIAssignID()
!33 = distinct !DIAssignID()
!34 = distinct !DIAssignID()
!35 = distinct !DIAssignID()
!36 = distinct !DIAssignID()
!37 = distinct !DIAssignID()
!38 = !DILocation(line: 4, column: 3, scope: !19)
!39 = !DILocation(line: 4, column: 14, scope: !19, atomGroup: 1, atomRank: 1)
!40 = distinct !DIAssignID()
!41 = !DILocation(line: 4, column: 14, scope: !19)
!42 = distinct !DIAssignID()
!43 = distinct !DIAssignID()
!44 = !DILocation(line: 4, column: 26, scope: !19, atomGroup: 1, atomRank: 2)
!45 = distinct !DIAssignID()
!46 = !DILocation(line: 5, column: 5, scope: !19)
!47 = !DILocation(line: 5, column: 3, scope: !19)
!48 = !DILocation(line: 5, column: 8, scope: !19, atomGroup: 2, atomRank: 1)
!49 = !DILocation(line: 6, column: 10, scope: !19)
!50 = !DILocation(line: 6, column: 8, scope: !19)
!51 = !DILocation(line: 6, column: 3, scope: !19)
!52 = !DILocation(line: 7, column: 1, scope: !19)
!53 = !DILocation(line: 7, column: 1, scope: !19, atomGroup: 3, atomRank: 1)
!54 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !55, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!55 = !DISubroutineType(types: !56)
!56 = !{null, !6}
!57 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 8, type: !58, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!58 = !DISubroutineType(types: !59)
!59 = !{!6}
!60 = !DILocation(line: 8, column: 24, scope: !57)
!61 = !DILocation(line: 8, column: 18, scope: !57)
!62 = !DILocation(line: 8, column: 34, scope: !57, atomGroup: 1, atomRank: 1)
