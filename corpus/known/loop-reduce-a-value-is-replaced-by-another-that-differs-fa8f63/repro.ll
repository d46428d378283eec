; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !24
    #dbg_assign(i1 poison, !23, !DIExpression(), !24, ptr %2, !DIExpression(), !25)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !26
  %3 = load volatile i32, ptr @in0, align 4, !dbg !27, !tbaa !15
  store i32 %3, ptr %2, align 4, !dbg !28, !tbaa !15, !DIAssignID !29
    #dbg_assign(i32 %3, !23, !DIExpression(), !29, ptr %2, !DIExpression(), !25)
  br label %4, !dbg !30

4:                                                ; preds = %8, %0
  %5 = load i32, ptr %2, align 4, !dbg !31, !tbaa !15
  %6 = add nsw i32 %5, -1, !dbg !32
  store i32 %6, ptr %2, align 4, !dbg !33, !tbaa !15, !DIAssignID !34
    #dbg_assign(i32 %6, !23, !DIExpression(), !34, ptr %2, !DIExpression(), !25)
  %7 = icmp ne i32 %5, 0, !dbg !35
  br i1 %7, label %8, label %11, !dbg !36

8:                                                ; preds = %4
  %9 = load i32, ptr %2, align 4, !dbg !37, !tbaa !15
  %10 = add nsw i32 %9, 4, !dbg !38
  call void @sink(i32 noundef %10), !dbg !39
  br label %4, !dbg !30, !llvm.loop !40

11:                                               ; preds = %4
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !43
  %12 = load i32, ptr %1, align 4, !dbg !44
  ret i32 %12, !dbg !45
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !46 void @sink(i32 noundef) #2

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "0cd6ce8330cdbe8bb533611a1c03c755")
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
!22 = !{!23}
!23 = !DILocalVariable(name: "d", scope: !19, file: !3, line: 4, type: !6)
!24 = distinct !DIAssignID()
!25 = !DILocation(line: 0, scope: !19)
!26 = !DILocation(line: 4, column: 3, scope: !19)
!27 = !DILocation(line: 4, column: 11, scope: !19, atomGroup: 1, atomRank: 2)
!28 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!29 = distinct !DIAssignID()
!30 = !DILocation(line: 5, column: 3, scope: !19)
!31 = !DILocation(line: 5, column: 11, scope: !19)
!32 = !DILocation(line: 5, column: 11, scope: !19, atomGroup: 2, atomRank: 2)
!33 = !DILocation(line: 5, column: 11, scope: !19, atomGroup: 2, atomRank: 1)
!34 = distinct !DIAssignID()
!35 = !DILocation(line: 5, column: 3, scope: !19, atomGroup: 3, atomRank: 1)
!36 = !DILocation(line: 5, column: 3, scope: !19, atomGroup: 4, atomRank: 1)
!37 = !DILocation(line: 6, column: 10, scope: !19)
!38 = !DILocation(line: 6, column: 12, scope: !19)
!39 = !DILocation(line: 6, column: 5, scope: !19)
!40 = distinct !{!40, !30, !41, !42}
!41 = !DILocation(line: 6, column: 15, scope: !19)
!42 = !{!"llvm.loop.mustprogress"}
!43 = !DILocation(line: 7, column: 1, scope: !19)
!44 = !DILocation(line: 7, column: 1, scope: !19, atomGroup: 5, atomRank: 2)
!45 = !DILocation(line: 7, column: 1, scope: !19, atomGroup: 5, atomRank: 1)
!46 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !47, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!47 = !DISubroutineType(types: !48)
!48 = !{null, !6}
