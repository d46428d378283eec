; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 -3, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !21 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !28
    #dbg_assign(i1 poison, !25, !DIExpression(), !28, ptr %2, !DIExpression(), !29)
  %3 = alloca i32, align 4, !DIAssignID !30
    #dbg_assign(i1 poison, !26, !DIExpression(), !30, ptr %3, !DIExpression(), !31)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !32
  %4 = load volatile i32, ptr @in0, align 4, !dbg !33, !tbaa !17
  store i32 %4, ptr %2, align 4, !dbg !34, !tbaa !17, !DIAssignID !35
    #dbg_assign(i32 %4, !25, !DIExpression(), !35, ptr %2, !DIExpression(), !29)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !36
  store i32 0, ptr %3, align 4, !dbg !37, !tbaa !17, !DIAssignID !38
    #dbg_assign(i32 0, !26, !DIExpression(), !38, ptr %3, !DIExpression(), !31)
  br label %5, !dbg !36

5:                                                ; preds = %15, %0
  %6 = load i32, ptr %3, align 4, !dbg !39, !tbaa !17
  %7 = icmp slt i32 %6, 5, !dbg !41
  br i1 %7, label %9, label %8, !dbg !42

8:                                                ; preds = %5
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !43
  br label %18

9:                                                ; preds = %5
  %10 = load i32, ptr %2, align 4, !dbg !44, !tbaa !17
  %11 = sub i32 %10, 4, !dbg !46
  store i32 %11, ptr %2, align 4, !dbg !47, !tbaa !17, !DIAssignID !48
    #dbg_assign(i32 %11, !25, !DIExpression(), !48, ptr %2, !DIExpression(), !29)
  %12 = load i32, ptr %2, align 4, !dbg !49, !tbaa !17
  %13 = icmp slt i32 %12, 29, !dbg !50
  %14 = zext i1 %13 to i32, !dbg !50
  call void @sink(i32 noundef %14), !dbg !51
  br label %15, !dbg !52

15:                                               ; preds = %9
  %16 = load i32, ptr %3, align 4, !dbg !53, !tbaa !17
  %17 = add nsw i32 %16, 1, !dbg !54
  store i32 %17, ptr %3, align 4, !dbg !55, !tbaa !17, !DIAssignID !56
    #dbg_assign(i32 %17, !26, !DIExpression(), !56, ptr %3, !DIExpression(), !31)
  br label %5, !dbg !43, !llvm.loop !57

18:                                               ; preds = %8
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !61
  %19 = load i32, ptr %1, align 4, !dbg !62
  ret i32 %19, !dbg !63
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !64 void @sink(i32 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!9, !10, !11, !12, !13, !14, !15}
!llvm.ident = !{!16}
!llvm.errno.tbaa = !{!17}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !4, globals: !6, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "ace5738be69d7613589e324462ed883f")
!4 = !{!5}
!5 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!6 = !{!0}
!7 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !{i32 7, !"Dwarf Version", i32 5}
!10 = !{i32 2, !"Debug Info Version", i32 3}
!11 = !{i32 1, !"wchar_size", i32 4}
!12 = !{i32 8, !"PIC Level", i32 2}
!13 = !{i32 7, !"PIE Level", i32 2}
!14 = !{i32 7, !"uwtable", i32 2}
!15 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!16 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!17 = !{!18, !18, i64 0}
!18 = !{!"int", !19, i64 0}
!19 = !{!"omnipotent char", !20, i64 0}
!20 = !{!"Simple C/C++ TBAA"}
!21 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !22, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !24, keyInstructions: true)
!22 = !DISubroutineType(types: !23)
!23 = !{!8}
!24 = !{!25, !26}
!25 = !DILocalVariable(name: "b", scope: !21, file: !3, line: 4, type: !8)
!26 = !DILocalVariable(name: "d", scope: !27, file: !3, line: 5, type: !8)
!27 = distinct !DILexicalBlock(scope: !21, file: !3, line: 5, column: 3)
!28 = distinct !DIAssignID()
!29 = !DILocation(line: 0, scope: !21)
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 0, scope: !27)
!32 = !DILocation(line: 4, column: 3, scope: !21)
!33 = !DILocation(line: 4, column: 11, scope: !21, atomGroup: 1, atomRank: 2)
!34 = !DILocation(line: 4, column: 7, scope: !21, atomGroup: 1, atomRank: 1)
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 5, column: 8, scope: !27)
!37 = !DILocation(line: 5, column: 12, scope: !27, atomGroup: 2, atomRank: 1)
!38 = distinct !DIAssignID()
!39 = !DILocation(line: 5, column: 19, scope: !40)
!40 = distinct !DILexicalBlock(scope: !27, file: !3, line: 5, column: 3)
!41 = !DILocation(line: 5, column: 21, scope: !40, atomGroup: 3, atomRank: 1)
!42 = !DILocation(line: 5, column: 3, scope: !27, atomGroup: 4, atomRank: 1)
!43 = !DILocation(line: 5, column: 3, scope: !40)
!44 = !DILocation(line: 6, column: 19, scope: !45)
!45 = distinct !DILexicalBlock(scope: !40, file: !3, line: 5, column: 31)
!46 = !DILocation(line: 6, column: 21, scope: !45, atomGroup: 5, atomRank: 2)
!47 = !DILocation(line: 6, column: 7, scope: !45, atomGroup: 5, atomRank: 1)
!48 = distinct !DIAssignID()
!49 = !DILocation(line: 7, column: 10, scope: !45)
!50 = !DILocation(line: 7, column: 12, scope: !45)
!51 = !DILocation(line: 7, column: 5, scope: !45)
!52 = !DILocation(line: 8, column: 3, scope: !45, atomGroup: 7, atomRank: 1)
!53 = !DILocation(line: 5, column: 27, scope: !40)
!54 = !DILocation(line: 5, column: 27, scope: !40, atomGroup: 6, atomRank: 2)
!55 = !DILocation(line: 5, column: 27, scope: !40, atomGroup: 6, atomRank: 1)
!56 = distinct !DIAssignID()
!57 = distinct !{!57, !58, !59, !60}
!58 = !DILocation(line: 5, column: 3, scope: !27)
!59 = !DILocation(line: 8, column: 3, scope: !27)
!60 = !{!"llvm.loop.mustprogress"}
!61 = !DILocation(line: 9, column: 1, scope: !21)
!62 = !DILocation(line: 9, column: 1, scope: !21, atomGroup: 8, atomRank: 2)
!63 = !DILocation(line: 9, column: 1, scope: !21, atomGroup: 8, atomRank: 1)
!64 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !65, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!65 = !DISubroutineType(types: !66)
!66 = !{null, !8}
