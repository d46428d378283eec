; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @f0(i32 noundef %0) #0 !dbg !14 {
  %2 = alloca i32, align 4, !DIAssignID !21
    #dbg_assign(i1 poison, !19, !DIExpression(), !21, ptr %2, !DIExpression(), !22)
  %3 = alloca i32, align 4, !DIAssignID !23
    #dbg_assign(i1 poison, !20, !DIExpression(), !23, ptr %3, !DIExpression(), !22)
  store i32 %0, ptr %2, align 4, !tbaa !10, !DIAssignID !24
    #dbg_assign(i32 %0, !19, !DIExpression(), !24, ptr %2, !DIExpression(), !22)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !25
  store i32 70, ptr %3, align 4, !dbg !26, !tbaa !10, !DIAssignID !27
    #dbg_assign(i32 70, !20, !DIExpression(), !27, ptr %3, !DIExpression(), !22)
  %4 = load i32, ptr %2, align 4, !dbg !28, !tbaa !10
  %5 = icmp ne i32 %4, 0, !dbg !30
  br i1 %5, label %6, label %7, !dbg !31

6:                                                ; preds = %1
  store i32 4, ptr %3, align 4, !dbg !32, !tbaa !10, !DIAssignID !33
    #dbg_assign(i32 4, !20, !DIExpression(), !33, ptr %3, !DIExpression(), !22)
  br label %8, !dbg !34

7:                                                ; preds = %1
  call void @stop(), !dbg !35
  br label %8

8:                                                ; preds = %7, %6
  %9 = load i32, ptr %3, align 4, !dbg !36, !tbaa !10
  %10 = mul nsw i32 %9, 3, !dbg !37
  call void @sink(i32 noundef %10), !dbg !38
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !39
  ret void, !dbg !40
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !41 void @stop() #2

declare !dbg !44 void @sink(i32 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !45 {
  call void @f0(i32 noundef -3), !dbg !48
  ret i32 0, !dbg !49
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
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "c1e6894a59df370d8d13848d71f2daba")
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
!14 = distinct !DISubprogram(name: "f0", scope: !1, file: !1, line: 2, type: !15, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{null, !17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !20}
!19 = !DILocalVariable(name: "a", arg: 1, scope: !14, file: !1, line: 2, type: !17)
!20 = !DILocalVariable(name: "d", scope: !14, file: !1, line: 3, type: !17)
!21 = distinct !DIAssignID()
!22 = !DILocation(line: 0, scope: !14)
!23 = distinct !DIAssignID()
!24 = distinct !DIAssignID()
!25 = !DILocation(line: 3, column: 3, scope: !14)
!26 = !DILocation(line: 3, column: 7, scope: !14, atomGroup: 1, atomRank: 1)
!27 = distinct !DIAssignID()
!28 = !DILocation(line: 4, column: 7, scope: !29)
!29 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 7)
!30 = !DILocation(line: 4, column: 7, scope: !29, atomGroup: 2, atomRank: 2)
!31 = !DILocation(line: 4, column: 7, scope: !29, atomGroup: 2, atomRank: 1)
!32 = !DILocation(line: 5, column: 7, scope: !29, atomGroup: 3, atomRank: 1)
!33 = distinct !DIAssignID()
!34 = !DILocation(line: 5, column: 5, scope: !29)
!35 = !DILocation(line: 7, column: 5, scope: !29)
!36 = !DILocation(line: 8, column: 8, scope: !14)
!37 = !DILocation(line: 8, column: 10, scope: !14)
!38 = !DILocation(line: 8, column: 3, scope: !14)
!39 = !DILocation(line: 9, column: 1, scope: !14)
!40 = !DILocation(line: 9, column: 1, scope: !14, atomGroup: 4, atomRank: 1)
!41 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !42, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!42 = !DISubroutineType(types: !43)
!43 = !{null}
!44 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !15, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!45 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 10, type: !46, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!46 = !DISubroutineType(types: !47)
!47 = !{!17}
!48 = !DILocation(line: 10, column: 18, scope: !45)
!49 = !DILocation(line: 10, column: 26, scope: !45, atomGroup: 1, atomRank: 1)
