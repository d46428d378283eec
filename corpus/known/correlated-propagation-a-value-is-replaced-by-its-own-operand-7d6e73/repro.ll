; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @f0(i16 noundef zeroext %0) #0 !dbg !14 {
  %2 = alloca i16, align 2, !DIAssignID !22
    #dbg_assign(i1 poison, !19, !DIExpression(), !22, ptr %2, !DIExpression(), !23)
  %3 = alloca i32, align 4, !DIAssignID !24
    #dbg_assign(i1 poison, !20, !DIExpression(), !24, ptr %3, !DIExpression(), !23)
  store i16 %0, ptr %2, align 2, !tbaa !25, !DIAssignID !27
    #dbg_assign(i16 %0, !19, !DIExpression(), !27, ptr %2, !DIExpression(), !23)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !28
  %4 = load i16, ptr %2, align 2, !dbg !29, !tbaa !25
  %5 = zext i16 %4 to i32, !dbg !29
  %6 = srem i32 %5, 31, !dbg !30
  store i32 %6, ptr %3, align 4, !dbg !31, !tbaa !10, !DIAssignID !32
    #dbg_assign(i32 %6, !20, !DIExpression(), !32, ptr %3, !DIExpression(), !23)
  %7 = load i16, ptr %2, align 2, !dbg !33, !tbaa !25
  %8 = zext i16 %7 to i32, !dbg !33
  %9 = icmp slt i32 %8, 11, !dbg !34
  br i1 %9, label %10, label %12, !dbg !35

10:                                               ; preds = %1
  %11 = load i32, ptr %3, align 4, !dbg !36, !tbaa !10
  br label %13, !dbg !33

12:                                               ; preds = %1
  br label %13, !dbg !33

13:                                               ; preds = %12, %10
  %14 = phi i32 [ %11, %10 ], [ 1, %12 ], !dbg !33
  call void @sink(i32 noundef %14), !dbg !37
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !38
  ret void, !dbg !39
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !40 void @sink(i32 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !43 {
  call void @f0(i16 noundef zeroext -5), !dbg !46
  ret i32 0, !dbg !47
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
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "02b2f9495937de982bab2eadf63a4d83")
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
!17 = !DIBasicType(name: "unsigned short", size: 16, encoding: DW_ATE_unsigned)
!18 = !{!19, !20}
!19 = !DILocalVariable(name: "a", arg: 1, scope: !14, file: !1, line: 2, type: !17)
!20 = !DILocalVariable(name: "b", scope: !14, file: !1, line: 3, type: !21)
!21 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!22 = distinct !DIAssignID()
!23 = !DILocation(line: 0, scope: !14)
!24 = distinct !DIAssignID()
!25 = !{!26, !26, i64 0}
!26 = !{!"short", !12, i64 0}
!27 = distinct !DIAssignID()
!28 = !DILocation(line: 3, column: 3, scope: !14)
!29 = !DILocation(line: 3, column: 11, scope: !14)
!30 = !DILocation(line: 3, column: 13, scope: !14, atomGroup: 1, atomRank: 2)
!31 = !DILocation(line: 3, column: 7, scope: !14, atomGroup: 1, atomRank: 1)
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 4, column: 8, scope: !14)
!34 = !DILocation(line: 4, column: 10, scope: !14, atomGroup: 2, atomRank: 2)
!35 = !DILocation(line: 4, column: 8, scope: !14, atomGroup: 2, atomRank: 1)
!36 = !DILocation(line: 4, column: 17, scope: !14)
!37 = !DILocation(line: 4, column: 3, scope: !14)
!38 = !DILocation(line: 5, column: 1, scope: !14)
!39 = !DILocation(line: 5, column: 1, scope: !14, atomGroup: 3, atomRank: 1)
!40 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !41, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!41 = !DISubroutineType(types: !42)
!42 = !{null, !21}
!43 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 6, type: !44, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!44 = !DISubroutineType(types: !45)
!45 = !{!21}
!46 = !DILocation(line: 6, column: 18, scope: !43)
!47 = !DILocation(line: 6, column: 30, scope: !43, atomGroup: 1, atomRank: 1)
