; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @f0(i32 noundef %0, i32 noundef %1) #0 !dbg !14 {
b0:
    #dbg_value(i32 %0, !19, !DIExpression(), !25)
    #dbg_value(i32 %1, !20, !DIExpression(), !25)
  %v6 = add nsw i32 %1, %1, !dbg !26
    #dbg_value(i32 %v6, !19, !DIExpression(), !25)
  %v8 = icmp ne i32 %1, 0, !dbg !27
  br i1 %v8, label %b9, label %b14, !dbg !29

b9:                                               ; preds = %b0
  br label %b14, !dbg !30

b14:                                              ; preds = %b9, %b0
    #dbg_value(i32 0, !21, !DIExpression(), !25)
  %v17 = and i32 %v6, 262143, !dbg !32
    #dbg_value(i32 %v17, !21, !DIExpression(), !25)
  %v21 = shl nuw i32 %v17, 14, !dbg !33
  %v22 = ashr i32 %v21, 14, !dbg !33
  call void @sink(i32 noundef %v22), !dbg !34
  ret void, !dbg !35
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !36 void @sink(i32 noundef) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !39 {
b23:
  call void @f0(i32 noundef 2, i32 noundef 2), !dbg !42
  ret i32 0, !dbg !43
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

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
!25 = !DILocation(line: 0, scope: !14)
!26 = !DILocation(line: 4, column: 9, scope: !14, atomGroup: 1, atomRank: 2)
!27 = !DILocation(line: 5, column: 7, scope: !28, atomGroup: 2, atomRank: 2)
!28 = distinct !DILexicalBlock(scope: !14, file: !1, line: 5, column: 7)
!29 = !DILocation(line: 5, column: 7, scope: !28, atomGroup: 2, atomRank: 1)
!30 = !DILocation(line: 6, column: 9, scope: !31)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 6, column: 9)
!32 = !DILocation(line: 7, column: 17, scope: !14)
!33 = !DILocation(line: 8, column: 10, scope: !14)
!34 = !DILocation(line: 8, column: 3, scope: !14)
!35 = !DILocation(line: 9, column: 1, scope: !14, atomGroup: 5, atomRank: 1)
!36 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 2, type: !37, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!37 = !DISubroutineType(types: !38)
!38 = !{null, !17}
!39 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 10, type: !40, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!40 = !DISubroutineType(types: !41)
!41 = !{!17}
!42 = !DILocation(line: 10, column: 18, scope: !39)
!43 = !DILocation(line: 10, column: 28, scope: !39, atomGroup: 1, atomRank: 1)
