; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define dso_local i32 @f0() #0 !dbg !14 {
  %1 = alloca i8, align 1, !DIAssignID !22
    #dbg_assign(i1 poison, !19, !DIExpression(), !22, ptr %1, !DIExpression(), !23)
  %2 = alloca i32, align 4, !DIAssignID !24
    #dbg_assign(i1 poison, !21, !DIExpression(), !24, ptr %2, !DIExpression(), !23)
  call void @llvm.lifetime.start.p0(ptr %1) #4, !dbg !25
  %3 = call i32 @get(), !dbg !26
  %4 = add nsw i32 %3, 9, !dbg !27
  %5 = icmp ne i32 %4, 0, !dbg !28
  %6 = zext i1 %5 to i8, !dbg !29
  store i8 %6, ptr %1, align 1, !dbg !30, !tbaa !31, !DIAssignID !33
    #dbg_assign(i8 %6, !19, !DIExpression(), !33, ptr %1, !DIExpression(), !23)
  call void @llvm.lifetime.start.p0(ptr %2) #4, !dbg !34
  %7 = call i32 @get(), !dbg !35
  store i32 %7, ptr %2, align 4, !dbg !36, !tbaa !10, !DIAssignID !37
    #dbg_assign(i32 %7, !21, !DIExpression(), !37, ptr %2, !DIExpression(), !23)
  %8 = load i8, ptr %1, align 1, !dbg !38, !tbaa !31, !range !39, !noundef !40
  %9 = trunc i8 %8 to i1, !dbg !38
  %10 = zext i1 %9 to i32, !dbg !38
  %11 = add nsw i32 %10, 56, !dbg !41
  call void @llvm.lifetime.end.p0(ptr %2) #4, !dbg !42
  call void @llvm.lifetime.end.p0(ptr %1) #4, !dbg !42
  ret i32 %11, !dbg !43
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !44 i32 @get() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #3 !dbg !45 {
  %1 = call i32 @f0(), !dbg !46
  ret i32 0, !dbg !47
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
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "013a9c57025a6a2aa4247b62141cc60e")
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
!16 = !{!17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !21}
!19 = !DILocalVariable(name: "q", scope: !14, file: !1, line: 3, type: !20)
!20 = !DIBasicType(name: "_Bool", size: 8, encoding: DW_ATE_boolean)
!21 = !DILocalVariable(name: "r", scope: !14, file: !1, line: 4, type: !17)
!22 = distinct !DIAssignID()
!23 = !DILocation(line: 0, scope: !14)
!24 = distinct !DIAssignID()
!25 = !DILocation(line: 3, column: 3, scope: !14)
!26 = !DILocation(line: 3, column: 13, scope: !14)
!27 = !DILocation(line: 3, column: 19, scope: !14)
!28 = !DILocation(line: 3, column: 13, scope: !14, atomGroup: 1, atomRank: 3)
!29 = !DILocation(line: 3, column: 9, scope: !14, atomGroup: 1, atomRank: 2)
!30 = !DILocation(line: 3, column: 9, scope: !14, atomGroup: 1, atomRank: 1)
!31 = !{!32, !32, i64 0}
!32 = !{!"_Bool", !12, i64 0}
!33 = distinct !DIAssignID()
!34 = !DILocation(line: 4, column: 3, scope: !14)
!35 = !DILocation(line: 4, column: 11, scope: !14, atomGroup: 2, atomRank: 2)
!36 = !DILocation(line: 4, column: 7, scope: !14, atomGroup: 2, atomRank: 1)
!37 = distinct !DIAssignID()
!38 = !DILocation(line: 5, column: 10, scope: !14)
!39 = !{i8 0, i8 2}
!40 = !{}
!41 = !DILocation(line: 5, column: 12, scope: !14, atomGroup: 4, atomRank: 2)
!42 = !DILocation(line: 6, column: 1, scope: !14)
!43 = !DILocation(line: 5, column: 3, scope: !14, atomGroup: 4, atomRank: 1)
!44 = !DISubprogram(name: "get", scope: !1, file: !1, line: 1, type: !15, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!45 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 7, type: !15, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!46 = !DILocation(line: 7, column: 18, scope: !45)
!47 = !DILocation(line: 7, column: 24, scope: !45, atomGroup: 1, atomRank: 1)
