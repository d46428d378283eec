; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !14 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !25
    #dbg_assign(i1 poison, !19, !DIExpression(), !25, ptr %2, !DIExpression(), !26)
  %3 = alloca i32, align 4, !DIAssignID !27
    #dbg_assign(i1 poison, !20, !DIExpression(), !27, ptr %3, !DIExpression(), !26)
  %4 = alloca [4 x i32], align 16, !DIAssignID !28
    #dbg_assign(i1 poison, !21, !DIExpression(), !28, ptr %4, !DIExpression(), !26)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !29
  store i32 -3, ptr %2, align 4, !dbg !30, !tbaa !10, !DIAssignID !31
    #dbg_assign(i32 -3, !19, !DIExpression(), !31, ptr %2, !DIExpression(), !26)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !32
  store i32 -1, ptr %3, align 4, !dbg !33, !tbaa !10, !DIAssignID !34
    #dbg_assign(i32 -1, !20, !DIExpression(), !34, ptr %3, !DIExpression(), !26)
  br label %5, !dbg !35

5:                                                ; preds = %16, %0
  %6 = load i32, ptr %3, align 4, !dbg !36, !tbaa !10
  %7 = and i32 %6, 15, !dbg !38
  switch i32 %7, label %9 [
    i32 5, label %8
  ], !dbg !39

8:                                                ; preds = %5
  call void @stop(), !dbg !40
  br label %11, !dbg !42

9:                                                ; preds = %5
  %10 = load i32, ptr %3, align 4, !dbg !43, !tbaa !10
  store i32 %10, ptr %2, align 4, !dbg !44, !tbaa !10, !DIAssignID !45
    #dbg_assign(i32 %10, !19, !DIExpression(), !45, ptr %2, !DIExpression(), !26)
  br label %11, !dbg !46

11:                                               ; preds = %9, %8
  %12 = load i32, ptr %2, align 4, !dbg !47, !tbaa !10
  %13 = sext i32 %12 to i64, !dbg !47
  call void @sinkl(i64 noundef %13), !dbg !48
  %14 = load i32, ptr %3, align 4, !dbg !49, !tbaa !10
  %15 = add nsw i32 %14, 2, !dbg !50
  store i32 %15, ptr %3, align 4, !dbg !51, !tbaa !10, !DIAssignID !52
    #dbg_assign(i32 %15, !20, !DIExpression(), !52, ptr %3, !DIExpression(), !26)
  br label %16, !dbg !53

16:                                               ; preds = %11
  %17 = load i32, ptr %3, align 4, !dbg !54, !tbaa !10
  %18 = icmp slt i32 %17, 5, !dbg !55
  br i1 %18, label %5, label %19, !dbg !56, !llvm.loop !57

19:                                               ; preds = %16
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !60
  %20 = load i32, ptr %2, align 4, !dbg !61, !tbaa !10
  store i32 %20, ptr %4, align 4, !dbg !62, !tbaa !10, !DIAssignID !63
    #dbg_assign(i32 %20, !21, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !63, ptr %4, !DIExpression(), !26)
  %21 = getelementptr inbounds i32, ptr %4, i64 1, !dbg !64
  store i32 5, ptr %21, align 4, !dbg !62, !tbaa !10, !DIAssignID !65
    #dbg_assign(i32 5, !21, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !65, ptr %21, !DIExpression(), !26)
  %22 = getelementptr inbounds i32, ptr %4, i64 2, !dbg !64
  store i32 6, ptr %22, align 4, !dbg !62, !tbaa !10, !DIAssignID !66
    #dbg_assign(i32 6, !21, !DIExpression(DW_OP_LLVM_fragment, 64, 32), !66, ptr %22, !DIExpression(), !26)
  %23 = getelementptr inbounds i32, ptr %4, i64 3, !dbg !64
  store i32 4, ptr %23, align 4, !dbg !62, !tbaa !10, !DIAssignID !67
    #dbg_assign(i32 4, !21, !DIExpression(DW_OP_LLVM_fragment, 96, 32), !67, ptr %23, !DIExpression(), !26)
  call void @stop(), !dbg !68
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !69
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !69
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !69
  %24 = load i32, ptr %1, align 4, !dbg !70
  ret i32 %24, !dbg !71
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !72 void @stop() #2

declare !dbg !75 void @sinkl(i64 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "a3ad8ce5d4021ce640360ee732e24536")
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
!18 = !{!19, !20, !21}
!19 = !DILocalVariable(name: "b", scope: !14, file: !1, line: 3, type: !17)
!20 = !DILocalVariable(name: "e", scope: !14, file: !1, line: 4, type: !17)
!21 = !DILocalVariable(name: "t", scope: !14, file: !1, line: 16, type: !22)
!22 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 128, elements: !23)
!23 = !{!24}
!24 = !DISubrange(count: 4)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 0, scope: !14)
!27 = distinct !DIAssignID()
!28 = distinct !DIAssignID()
!29 = !DILocation(line: 3, column: 3, scope: !14)
!30 = !DILocation(line: 3, column: 7, scope: !14, atomGroup: 1, atomRank: 1)
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 4, column: 3, scope: !14)
!33 = !DILocation(line: 4, column: 7, scope: !14, atomGroup: 2, atomRank: 1)
!34 = distinct !DIAssignID()
!35 = !DILocation(line: 5, column: 3, scope: !14)
!36 = !DILocation(line: 6, column: 13, scope: !37)
!37 = distinct !DILexicalBlock(scope: !14, file: !1, line: 5, column: 6)
!38 = !DILocation(line: 6, column: 15, scope: !37, atomGroup: 3, atomRank: 2)
!39 = !DILocation(line: 6, column: 5, scope: !37, atomGroup: 3, atomRank: 1)
!40 = !DILocation(line: 8, column: 7, scope: !41)
!41 = distinct !DILexicalBlock(scope: !37, file: !1, line: 6, column: 21)
!42 = !DILocation(line: 9, column: 7, scope: !41, atomGroup: 4, atomRank: 1)
!43 = !DILocation(line: 11, column: 11, scope: !41, atomGroup: 5, atomRank: 2)
!44 = !DILocation(line: 11, column: 9, scope: !41, atomGroup: 5, atomRank: 1)
!45 = distinct !DIAssignID()
!46 = !DILocation(line: 12, column: 5, scope: !41)
!47 = !DILocation(line: 13, column: 11, scope: !37)
!48 = !DILocation(line: 13, column: 5, scope: !37)
!49 = !DILocation(line: 14, column: 7, scope: !37)
!50 = !DILocation(line: 14, column: 7, scope: !37, atomGroup: 6, atomRank: 2)
!51 = !DILocation(line: 14, column: 7, scope: !37, atomGroup: 6, atomRank: 1)
!52 = distinct !DIAssignID()
!53 = !DILocation(line: 15, column: 3, scope: !37)
!54 = !DILocation(line: 15, column: 12, scope: !14)
!55 = !DILocation(line: 15, column: 14, scope: !14, atomGroup: 7, atomRank: 1)
!56 = !DILocation(line: 15, column: 3, scope: !37, atomGroup: 8, atomRank: 1)
!57 = distinct !{!57, !35, !58, !59}
!58 = !DILocation(line: 15, column: 17, scope: !14)
!59 = !{!"llvm.loop.mustprogress"}
!60 = !DILocation(line: 16, column: 3, scope: !14)
!61 = !DILocation(line: 16, column: 15, scope: !14, atomGroup: 9, atomRank: 2)
!62 = !DILocation(line: 16, column: 14, scope: !14, atomGroup: 9, atomRank: 1)
!63 = distinct !DIAssignID()
!64 = !DILocation(line: 16, column: 14, scope: !14)
!65 = distinct !DIAssignID()
!66 = distinct !DIAssignID()
!67 = distinct !DIAssignID()
!68 = !DILocation(line: 17, column: 3, scope: !14)
!69 = !DILocation(line: 18, column: 1, scope: !14)
!70 = !DILocation(line: 18, column: 1, scope: !14, atomGroup: 10, atomRank: 2)
!71 = !DILocation(line: 18, column: 1, scope: !14, atomGroup: 10, atomRank: 1)
!72 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !73, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!73 = !DISubroutineType(types: !74)
!74 = !{null}
!75 = !DISubprogram(name: "sinkl", scope: !1, file: !1, line: 1, type: !76, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!76 = !DISubroutineType(types: !77)
!77 = !{null, !78}
!78 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
