; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.s1 = type { i32 }

; Function Attrs: nounwind uwtable
define dso_local void @f0(i32 noundef %0, i32 noundef %1) #0 !dbg !14 {
  %3 = alloca i32, align 4, !DIAssignID !25
    #dbg_assign(i1 poison, !19, !DIExpression(), !25, ptr %3, !DIExpression(), !26)
  %4 = alloca i32, align 4, !DIAssignID !27
    #dbg_assign(i1 poison, !20, !DIExpression(), !27, ptr %4, !DIExpression(), !26)
  %5 = alloca %struct.s1, align 4, !DIAssignID !28
    #dbg_assign(i1 poison, !21, !DIExpression(), !28, ptr %5, !DIExpression(), !26)
  store i32 %0, ptr %3, align 4, !tbaa !10, !DIAssignID !29
    #dbg_assign(i32 %0, !19, !DIExpression(), !29, ptr %3, !DIExpression(), !26)
  store i32 %1, ptr %4, align 4, !tbaa !10, !DIAssignID !30
    #dbg_assign(i32 %1, !20, !DIExpression(), !30, ptr %4, !DIExpression(), !26)
  %6 = load i32, ptr %4, align 4, !dbg !31, !tbaa !10
  %7 = load i32, ptr %4, align 4, !dbg !32, !tbaa !10
  %8 = add nsw i32 %6, %7, !dbg !33
  store i32 %8, ptr %3, align 4, !dbg !34, !tbaa !10, !DIAssignID !35
    #dbg_assign(i32 %8, !19, !DIExpression(), !35, ptr %3, !DIExpression(), !26)
  %9 = load i32, ptr %4, align 4, !dbg !36, !tbaa !10
  %10 = icmp ne i32 %9, 0, !dbg !38
  br i1 %10, label %11, label %16, !dbg !39

11:                                               ; preds = %2
  %12 = load i32, ptr %3, align 4, !dbg !40, !tbaa !10
  %13 = icmp ne i32 %12, 0, !dbg !42
  br i1 %13, label %14, label %15, !dbg !43

14:                                               ; preds = %11
  br label %15, !dbg !44

15:                                               ; preds = %14, %11
  br label %16, !dbg !40

16:                                               ; preds = %15, %2
  call void @llvm.lifetime.start.p0(ptr %5) #3, !dbg !46
  store i32 0, ptr %5, align 4, !dbg !47, !DIAssignID !48
    #dbg_assign(i32 0, !21, !DIExpression(), !48, ptr %5, !DIExpression(), !26)
  %17 = load i32, ptr %3, align 4, !dbg !49, !tbaa !10
  %18 = load i32, ptr %5, align 4, !dbg !47
  %19 = and i32 %17, 262143, !dbg !47
  %20 = and i32 %18, -262144, !dbg !47
  %21 = or i32 %20, %19, !dbg !50
  store i32 %21, ptr %5, align 4, !dbg !51, !DIAssignID !52
    #dbg_assign(i32 %21, !21, !DIExpression(), !52, ptr %5, !DIExpression(), !26)
  %22 = load i32, ptr %5, align 4, !dbg !53
  %23 = shl i32 %22, 14, !dbg !53
  %24 = ashr i32 %23, 14, !dbg !53
  call void @sink(i32 noundef %24), !dbg !54
  call void @llvm.lifetime.end.p0(ptr %5) #3, !dbg !55
  ret void, !dbg !56
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !57 void @sink(i32 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !60 {
  call void @f0(i32 noundef 2, i32 noundef 2), !dbg !63
  ret i32 0, !dbg !64
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "7997f847b6e85d6e9f634a8b5931dea7")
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
!14 = distinct !DISubprogram(name: "f0", scope: !1, file: !1, line: 3, type: !15, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{null, !17, !17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !20, !21}
!19 = !DILocalVariable(name: "a", arg: 1, scope: !14, file: !1, line: 3, type: !17)
!20 = !DILocalVariable(name: "b", arg: 2, scope: !14, file: !1, line: 3, type: !17)
!21 = !DILocalVariable(name: "e", scope: !14, file: !1, line: 7, type: !22)
!22 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !1, line: 1, size: 32, elements: !23)
!23 = !{!24}
!24 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !22, file: !1, line: 1, baseType: !17, size: 18, flags: DIFlagBitField, extraData: i64 0)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 0, scope: !14)
!27 = distinct !DIAssignID()
!28 = distinct !DIAssignID()
!29 = distinct !DIAssignID()
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 4, column: 7, scope: !14)
!32 = !DILocation(line: 4, column: 11, scope: !14)
!33 = !DILocation(line: 4, column: 9, scope: !14, atomGroup: 1, atomRank: 2)
!34 = !DILocation(line: 4, column: 5, scope: !14, atomGroup: 1, atomRank: 1)
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 5, column: 7, scope: !37)
!37 = distinct !DILexicalBlock(scope: !14, file: !1, line: 5, column: 7)
!38 = !DILocation(line: 5, column: 7, scope: !37, atomGroup: 2, atomRank: 2)
!39 = !DILocation(line: 5, column: 7, scope: !37, atomGroup: 2, atomRank: 1)
!40 = !DILocation(line: 6, column: 9, scope: !41)
!41 = distinct !DILexicalBlock(scope: !37, file: !1, line: 6, column: 9)
!42 = !DILocation(line: 6, column: 9, scope: !41, atomGroup: 3, atomRank: 2)
!43 = !DILocation(line: 6, column: 9, scope: !41, atomGroup: 3, atomRank: 1)
!44 = !DILocation(line: 6, column: 13, scope: !45)
!45 = distinct !DILexicalBlock(scope: !41, file: !1, line: 6, column: 12)
!46 = !DILocation(line: 7, column: 3, scope: !14)
!47 = !DILocation(line: 7, column: 17, scope: !14)
!48 = distinct !DIAssignID()
!49 = !DILocation(line: 7, column: 18, scope: !14)
!50 = !DILocation(line: 7, column: 17, scope: !14, atomGroup: 4, atomRank: 2)
!51 = !DILocation(line: 7, column: 17, scope: !14, atomGroup: 4, atomRank: 1)
!52 = distinct !DIAssignID()
!53 = !DILocation(line: 8, column: 10, scope: !14)
!54 = !DILocation(line: 8, column: 3, scope: !14)
!55 = !DILocation(line: 9, column: 1, scope: !14)
!56 = !DILocation(line: 9, column: 1, scope: !14, atomGroup: 5, atomRank: 1)
!57 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 2, type: !58, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!58 = !DISubroutineType(types: !59)
!59 = !{null, !17}
!60 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 10, type: !61, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!61 = !DISubroutineType(types: !62)
!62 = !{!17}
!63 = !DILocation(line: 10, column: 18, scope: !60)
!64 = !DILocation(line: 10, column: 28, scope: !60, atomGroup: 1, atomRank: 1)
