; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@in0 = dso_local global i32 3, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local void @f0(i32 noundef %0) #0 !dbg !20 {
  %2 = alloca i32, align 4, !DIAssignID !25
    #dbg_assign(i1 poison, !24, !DIExpression(), !25, ptr %2, !DIExpression(), !26)
  store i32 %0, ptr %2, align 4, !tbaa !16, !DIAssignID !27
    #dbg_assign(i32 %0, !24, !DIExpression(), !27, ptr %2, !DIExpression(), !26)
  call void @stop(), !dbg !28
  ret void, !dbg !29
}

declare !dbg !30 void @stop() #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !33 {
  %1 = load volatile i32, ptr @in0, align 4, !dbg !36, !tbaa !16
  call void @f0(i32 noundef %1), !dbg !37
  ret i32 0, !dbg !38
}

attributes #0 = { nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13, !14}
!llvm.ident = !{!15}
!llvm.errno.tbaa = !{!16}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "88e7b30b6c0e31ecd37936a5085bf72e")
!4 = !{!0}
!5 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{i32 7, !"Dwarf Version", i32 5}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = !{i32 1, !"wchar_size", i32 4}
!10 = !{i32 8, !"PIC Level", i32 2}
!11 = !{i32 7, !"PIE Level", i32 2}
!12 = !{i32 7, !"uwtable", i32 2}
!13 = !{i32 7, !"frame-pointer", i32 4}
!14 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!15 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!16 = !{!17, !17, i64 0}
!17 = !{!"int", !18, i64 0}
!18 = !{!"omnipotent char", !19, i64 0}
!19 = !{!"Simple C/C++ TBAA"}
!20 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !21, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !23, keyInstructions: true)
!21 = !DISubroutineType(types: !22)
!22 = !{null, !6}
!23 = !{!24}
!24 = !DILocalVariable(name: "a", arg: 1, scope: !20, file: !3, line: 3, type: !6)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 0, scope: !20)
!27 = distinct !DIAssignID()
!28 = !DILocation(line: 3, column: 18, scope: !20)
!29 = !DILocation(line: 3, column: 26, scope: !20, atomGroup: 1, atomRank: 1)
!30 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !31, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!31 = !DISubroutineType(types: !32)
!32 = !{null}
!33 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 4, type: !34, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!34 = !DISubroutineType(types: !35)
!35 = !{!6}
!36 = !DILocation(line: 4, column: 21, scope: !33)
!37 = !DILocation(line: 4, column: 18, scope: !33)
!38 = !DILocation(line: 4, column: 27, scope: !33, atomGroup: 1, atomRank: 1)
