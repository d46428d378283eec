; ModuleID = 'program'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define dso_local i32 @odd() #0 !dbg !13 {
  ret i32 0, !dbg !17
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #1 !dbg !18 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #4, !dbg !21
    #dbg_declare(ptr %2, !20, !DIExpression(), !22)
  store i32 0, ptr %2, align 4, !dbg !23, !tbaa !9
  %3 = load i32, ptr %2, align 4, !dbg !24, !tbaa !9
  %4 = icmp ne i32 %3, 0, !dbg !26
  br i1 %4, label %5, label %9, !dbg !27

5:                                                ; preds = %0
  %6 = call i32 @odd(), !dbg !28
  %7 = icmp ne i32 %6, 0, !dbg !29
  br i1 %7, label %8, label %9, !dbg !30

8:                                                ; preds = %5
  call void @stop(), !dbg !31
  br label %9, !dbg !31

9:                                                ; preds = %8, %5, %0
  call void @llvm.lifetime.end.p0(ptr %2) #4, !dbg !32
  %10 = load i32, ptr %1, align 4, !dbg !33
  ret i32 %10, !dbg !34
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare !dbg !35 void @stop() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.ident = !{!8}
!llvm.errno.tbaa = !{!9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "f02d6b1b4ecabbdad1872590f707084a")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!9 = !{!10, !10, i64 0}
!10 = !{!"int", !11, i64 0}
!11 = !{!"omnipotent char", !12, i64 0}
!12 = !{!"Simple C/C++ TBAA"}
!13 = distinct !DISubprogram(name: "odd", scope: !1, file: !1, line: 2, type: !14, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!14 = !DISubroutineType(types: !15)
!15 = !{!16}
!16 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!17 = !DILocation(line: 2, column: 43, scope: !13, atomGroup: 1, atomRank: 1)
!18 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 3, type: !14, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!19 = !{!20}
!20 = !DILocalVariable(name: "a", scope: !18, file: !1, line: 4, type: !16)
!21 = !DILocation(line: 4, column: 3, scope: !18)
!22 = !DILocation(line: 4, column: 7, scope: !18)
!23 = !DILocation(line: 4, column: 7, scope: !18, atomGroup: 1, atomRank: 1)
!24 = !DILocation(line: 5, column: 7, scope: !25)
!25 = distinct !DILexicalBlock(scope: !18, file: !1, line: 5, column: 7)
!26 = !DILocation(line: 5, column: 7, scope: !25, atomGroup: 2, atomRank: 2)
!27 = !DILocation(line: 5, column: 9, scope: !25, atomGroup: 2, atomRank: 1)
!28 = !DILocation(line: 5, column: 12, scope: !25)
!29 = !DILocation(line: 5, column: 12, scope: !25, atomGroup: 3, atomRank: 2)
!30 = !DILocation(line: 5, column: 9, scope: !25, atomGroup: 3, atomRank: 1)
!31 = !DILocation(line: 6, column: 5, scope: !25)
!32 = !DILocation(line: 7, column: 1, scope: !18)
!33 = !DILocation(line: 7, column: 1, scope: !18, atomGroup: 4, atomRank: 2)
!34 = !DILocation(line: 7, column: 1, scope: !18, atomGroup: 4, atomRank: 1)
!35 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !36, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!36 = !DISubroutineType(types: !37)
!37 = !{null}
