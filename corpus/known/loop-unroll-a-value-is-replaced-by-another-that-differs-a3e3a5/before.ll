; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 4, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
b0:
  %v5 = load volatile i32, ptr @in0, align 4, !dbg !26, !tbaa !15
    #dbg_value(i32 %v5, !23, !DIExpression(), !27)
    #dbg_value(i32 17, !24, !DIExpression(), !27)
  br label %b6, !dbg !28

b6:                                               ; preds = %b6, %b0
  %v3.0 = phi i32 [ 17, %b0 ], [ %v9, %b6 ], !dbg !27
    #dbg_value(i32 %v3.0, !24, !DIExpression(), !27)
  store volatile i32 %v3.0, ptr @in0, align 4, !dbg !29, !tbaa !15
  %v9 = add nsw i32 %v3.0, -1, !dbg !31
    #dbg_value(i32 %v9, !24, !DIExpression(), !27)
  %v13 = icmp sgt i32 %v9, %v5, !dbg !32
  br i1 %v13, label %b6, label %b14, !dbg !33, !llvm.loop !34

b14:                                              ; preds = %b6
    #dbg_value(i32 %v9, !25, !DIExpression(), !27)
  ret i32 0, !dbg !37
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 1, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "237069cf6b3359d4f35610d728b10593")
!4 = !{!0}
!5 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{i32 7, !"Dwarf Version", i32 5}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = !{i32 1, !"wchar_size", i32 4}
!10 = !{i32 8, !"PIC Level", i32 2}
!11 = !{i32 7, !"PIE Level", i32 2}
!12 = !{i32 7, !"uwtable", i32 2}
!13 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!14 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!15 = !{!16, !16, i64 0}
!16 = !{!"int", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C/C++ TBAA"}
!19 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 2, type: !20, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!6}
!22 = !{!23, !24, !25}
!23 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 3, type: !6)
!24 = !DILocalVariable(name: "i", scope: !19, file: !3, line: 4, type: !6)
!25 = !DILocalVariable(name: "j", scope: !19, file: !3, line: 9, type: !6)
!26 = !DILocation(line: 3, column: 11, scope: !19, atomGroup: 1, atomRank: 2)
!27 = !DILocation(line: 0, scope: !19)
!28 = !DILocation(line: 5, column: 3, scope: !19)
!29 = !DILocation(line: 6, column: 9, scope: !30, atomGroup: 3, atomRank: 1)
!30 = distinct !DILexicalBlock(scope: !19, file: !3, line: 5, column: 6)
!31 = !DILocation(line: 7, column: 6, scope: !30, atomGroup: 4, atomRank: 2)
!32 = !DILocation(line: 8, column: 14, scope: !19, atomGroup: 5, atomRank: 1)
!33 = !DILocation(line: 8, column: 3, scope: !30, atomGroup: 6, atomRank: 1)
!34 = distinct !{!34, !28, !35, !36}
!35 = !DILocation(line: 8, column: 17, scope: !19)
!36 = !{!"llvm.loop.mustprogress"}
!37 = !DILocation(line: 10, column: 1, scope: !19, atomGroup: 8, atomRank: 1)
