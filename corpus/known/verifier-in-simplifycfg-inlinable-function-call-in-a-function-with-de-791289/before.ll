; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind speculatable uwtable
define dso_local i32 @odd() #0 !dbg !14 {
b0:
  ret i32 0, !dbg !18
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #1 !dbg !19 {
b1:
  %v2 = alloca i32, align 4
  %v3 = alloca i32, align 4, !DIAssignID !22
    #dbg_assign(i1 poison, !21, !DIExpression(), !22, ptr %v3, !DIExpression(), !23)
  store i32 0, ptr %v2, align 4
  call void @llvm.lifetime.start.p0(ptr %v3) #4, !dbg !24
  store i32 0, ptr %v3, align 4, !dbg !25, !tbaa !10, !DIAssignID !26
    #dbg_assign(i32 0, !21, !DIExpression(), !26, ptr %v3, !DIExpression(), !23)
  %v4 = load i32, ptr %v3, align 4, !dbg !27, !tbaa !10
  %v5 = icmp ne i32 %v4, 0, !dbg !29
  br i1 %v5, label %b6, label %b10, !dbg !30

b6:                                               ; preds = %b1
  %v7 = call i32 @odd(), !dbg !31
  %v8 = icmp ne i32 %v7, 0, !dbg !32
  br i1 %v8, label %b9, label %b10, !dbg !33

b9:                                               ; preds = %b6
  call void @stop(), !dbg !34
  br label %b10, !dbg !34

b10:                                              ; preds = %b9, %b6, %b1
  call void @llvm.lifetime.end.p0(ptr %v3) #4, !dbg !35
  %v11 = load i32, ptr %v2, align 4, !dbg !36
  ret i32 %v11, !dbg !37
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare !dbg !38 void @stop() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

attributes #0 = { noinline nounwind speculatable uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "f02d6b1b4ecabbdad1872590f707084a")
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
!14 = distinct !DISubprogram(name: "odd", scope: !1, file: !1, line: 2, type: !15, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{!17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !DILocation(line: 2, column: 43, scope: !14, atomGroup: 1, atomRank: 1)
!19 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 3, type: !15, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !20, keyInstructions: true)
!20 = !{!21}
!21 = !DILocalVariable(name: "a", scope: !19, file: !1, line: 4, type: !17)
!22 = distinct !DIAssignID()
!23 = !DILocation(line: 0, scope: !19)
!24 = !DILocation(line: 4, column: 3, scope: !19)
!25 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!26 = distinct !DIAssignID()
!27 = !DILocation(line: 5, column: 7, scope: !28)
!28 = distinct !DILexicalBlock(scope: !19, file: !1, line: 5, column: 7)
!29 = !DILocation(line: 5, column: 7, scope: !28, atomGroup: 2, atomRank: 2)
!30 = !DILocation(line: 5, column: 9, scope: !28, atomGroup: 2, atomRank: 1)
!31 = !DILocation(line: 5, column: 12, scope: !28)
!32 = !DILocation(line: 5, column: 12, scope: !28, atomGroup: 3, atomRank: 2)
!33 = !DILocation(line: 5, column: 9, scope: !28, atomGroup: 3, atomRank: 1)
!34 = !DILocation(line: 6, column: 5, scope: !28)
!35 = !DILocation(line: 7, column: 1, scope: !19)
!36 = !DILocation(line: 7, column: 1, scope: !19, atomGroup: 4, atomRank: 2)
!37 = !DILocation(line: 7, column: 1, scope: !19, atomGroup: 4, atomRank: 1)
!38 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !39, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!39 = !DISubroutineType(types: !40)
!40 = !{null}
