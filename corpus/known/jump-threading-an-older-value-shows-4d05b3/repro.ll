; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define dso_local void @route(i32 noundef %0) #0 !dbg !14 {
  %2 = alloca i32, align 4, !DIAssignID !22
    #dbg_assign(i1 poison, !19, !DIExpression(), !22, ptr %2, !DIExpression(), !23)
  %3 = alloca i32, align 4, !DIAssignID !24
    #dbg_assign(i1 poison, !20, !DIExpression(), !24, ptr %3, !DIExpression(), !23)
  %4 = alloca i32, align 4, !DIAssignID !25
    #dbg_assign(i1 poison, !21, !DIExpression(), !25, ptr %4, !DIExpression(), !23)
  store i32 %0, ptr %2, align 4, !tbaa !10, !DIAssignID !26
    #dbg_assign(i32 %0, !19, !DIExpression(), !26, ptr %2, !DIExpression(), !23)
  call void @llvm.lifetime.start.p0(ptr %3) #4, !dbg !27
  store i32 3, ptr %3, align 4, !dbg !28, !tbaa !10, !DIAssignID !29
    #dbg_assign(i32 3, !20, !DIExpression(), !29, ptr %3, !DIExpression(), !23)
  call void @llvm.lifetime.start.p0(ptr %4) #4, !dbg !27
  store i32 0, ptr %4, align 4, !dbg !30, !tbaa !10, !DIAssignID !31
    #dbg_assign(i32 0, !21, !DIExpression(), !31, ptr %4, !DIExpression(), !23)
  %5 = load i32, ptr %2, align 4, !dbg !32, !tbaa !10
  %6 = icmp ne i32 %5, 0, !dbg !34
  br i1 %6, label %7, label %8, !dbg !35

7:                                                ; preds = %1
  call void @sink(i32 noundef 1), !dbg !36
  store i32 7, ptr %3, align 4, !dbg !38, !tbaa !10, !DIAssignID !39
    #dbg_assign(i32 7, !20, !DIExpression(), !39, ptr %3, !DIExpression(), !23)
  br label %8, !dbg !40

8:                                                ; preds = %7, %1
  %9 = load i32, ptr %3, align 4, !dbg !41, !tbaa !10
  store i32 %9, ptr %4, align 4, !dbg !42, !tbaa !10, !DIAssignID !43
    #dbg_assign(i32 %9, !21, !DIExpression(), !43, ptr %4, !DIExpression(), !23)
  %10 = load i32, ptr %3, align 4, !dbg !44, !tbaa !10
  %11 = icmp eq i32 %10, 7, !dbg !46
  br i1 %11, label %12, label %13, !dbg !47

12:                                               ; preds = %8
  br label %14, !dbg !48

13:                                               ; preds = %8
  call void @sinkp(), !dbg !49
  br label %14

14:                                               ; preds = %13, %12
  %15 = load i32, ptr %4, align 4, !dbg !50, !tbaa !10
  call void @sink(i32 noundef %15), !dbg !51
  call void @llvm.lifetime.end.p0(ptr %4) #4, !dbg !52
  call void @llvm.lifetime.end.p0(ptr %3) #4, !dbg !52
  ret void, !dbg !53
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !54 void @sink(i32 noundef) #2

declare !dbg !55 void @sinkp() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #3 !dbg !58 {
  call void @route(i32 noundef 1), !dbg !61
  call void @route(i32 noundef 0), !dbg !62
  ret i32 0, !dbg !63
}

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "8604df2123a7bb40eab9e2914d67a9a1")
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
!14 = distinct !DISubprogram(name: "route", scope: !1, file: !1, line: 3, type: !15, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{null, !17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !20, !21}
!19 = !DILocalVariable(name: "key", arg: 1, scope: !14, file: !1, line: 3, type: !17)
!20 = !DILocalVariable(name: "state", scope: !14, file: !1, line: 4, type: !17)
!21 = !DILocalVariable(name: "step", scope: !14, file: !1, line: 4, type: !17)
!22 = distinct !DIAssignID()
!23 = !DILocation(line: 0, scope: !14)
!24 = distinct !DIAssignID()
!25 = distinct !DIAssignID()
!26 = distinct !DIAssignID()
!27 = !DILocation(line: 4, column: 3, scope: !14)
!28 = !DILocation(line: 4, column: 7, scope: !14, atomGroup: 1, atomRank: 1)
!29 = distinct !DIAssignID()
!30 = !DILocation(line: 4, column: 18, scope: !14, atomGroup: 2, atomRank: 1)
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 5, column: 7, scope: !33)
!33 = distinct !DILexicalBlock(scope: !14, file: !1, line: 5, column: 7)
!34 = !DILocation(line: 5, column: 7, scope: !33, atomGroup: 3, atomRank: 2)
!35 = !DILocation(line: 5, column: 7, scope: !33, atomGroup: 3, atomRank: 1)
!36 = !DILocation(line: 6, column: 5, scope: !37)
!37 = distinct !DILexicalBlock(scope: !33, file: !1, line: 5, column: 12)
!38 = !DILocation(line: 7, column: 11, scope: !37, atomGroup: 4, atomRank: 1)
!39 = distinct !DIAssignID()
!40 = !DILocation(line: 8, column: 3, scope: !37)
!41 = !DILocation(line: 9, column: 10, scope: !14, atomGroup: 5, atomRank: 2)
!42 = !DILocation(line: 9, column: 8, scope: !14, atomGroup: 5, atomRank: 1)
!43 = distinct !DIAssignID()
!44 = !DILocation(line: 10, column: 7, scope: !45)
!45 = distinct !DILexicalBlock(scope: !14, file: !1, line: 10, column: 7)
!46 = !DILocation(line: 10, column: 13, scope: !45, atomGroup: 6, atomRank: 2)
!47 = !DILocation(line: 10, column: 13, scope: !45, atomGroup: 6, atomRank: 1)
!48 = !DILocation(line: 11, column: 5, scope: !45)
!49 = !DILocation(line: 13, column: 5, scope: !45)
!50 = !DILocation(line: 14, column: 8, scope: !14)
!51 = !DILocation(line: 14, column: 3, scope: !14)
!52 = !DILocation(line: 15, column: 1, scope: !14)
!53 = !DILocation(line: 15, column: 1, scope: !14, atomGroup: 7, atomRank: 1)
!54 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !15, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!55 = !DISubprogram(name: "sinkp", scope: !1, file: !1, line: 2, type: !56, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!56 = !DISubroutineType(types: !57)
!57 = !{null}
!58 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 16, type: !59, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!59 = !DISubroutineType(types: !60)
!60 = !{!17}
!61 = !DILocation(line: 17, column: 3, scope: !58)
!62 = !DILocation(line: 18, column: 3, scope: !58)
!63 = !DILocation(line: 19, column: 1, scope: !58, atomGroup: 1, atomRank: 1)
