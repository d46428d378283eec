; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @f0(i32 noundef %0) #0 !dbg !14 {
  %2 = alloca i32, align 4, !DIAssignID !22
    #dbg_assign(i1 poison, !19, !DIExpression(), !22, ptr %2, !DIExpression(), !23)
  %3 = alloca i32, align 4, !DIAssignID !24
    #dbg_assign(i1 poison, !20, !DIExpression(), !24, ptr %3, !DIExpression(), !23)
  store i32 %0, ptr %2, align 4, !tbaa !10, !DIAssignID !25
    #dbg_assign(i32 %0, !19, !DIExpression(), !25, ptr %2, !DIExpression(), !23)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !26
  %4 = load i32, ptr %2, align 4, !dbg !27, !tbaa !10
  %5 = xor i32 %4, -1, !dbg !28
  %6 = icmp uge i32 40, %5, !dbg !29
  %7 = zext i1 %6 to i32, !dbg !30
  store i32 %7, ptr %3, align 4, !dbg !31, !tbaa !10, !DIAssignID !32
    #dbg_assign(i32 %7, !20, !DIExpression(), !32, ptr %3, !DIExpression(), !23)
  call void @stop(), !dbg !33
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !34
  ret void, !dbg !35
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !36 void @stop() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !39 {
  call void @f0(i32 noundef 1), !dbg !42
  ret i32 0, !dbg !43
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
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "c9024a9438a44c888db6009f869693dd")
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
!17 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!18 = !{!19, !20}
!19 = !DILocalVariable(name: "a", arg: 1, scope: !14, file: !1, line: 2, type: !17)
!20 = !DILocalVariable(name: "d", scope: !14, file: !1, line: 3, type: !21)
!21 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!22 = distinct !DIAssignID()
!23 = !DILocation(line: 0, scope: !14)
!24 = distinct !DIAssignID()
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 3, column: 3, scope: !14)
!27 = !DILocation(line: 3, column: 18, scope: !14)
!28 = !DILocation(line: 3, column: 17, scope: !14)
!29 = !DILocation(line: 3, column: 14, scope: !14, atomGroup: 1, atomRank: 3)
!30 = !DILocation(line: 3, column: 14, scope: !14, atomGroup: 1, atomRank: 2)
!31 = !DILocation(line: 3, column: 7, scope: !14, atomGroup: 1, atomRank: 1)
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 4, column: 3, scope: !14)
!34 = !DILocation(line: 5, column: 1, scope: !14)
!35 = !DILocation(line: 5, column: 1, scope: !14, atomGroup: 2, atomRank: 1)
!36 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !37, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!37 = !DISubroutineType(types: !38)
!38 = !{null}
!39 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 6, type: !40, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!40 = !DISubroutineType(types: !41)
!41 = !{!21}
!42 = !DILocation(line: 6, column: 18, scope: !39)
!43 = !DILocation(line: 6, column: 25, scope: !39, atomGroup: 1, atomRank: 1)
