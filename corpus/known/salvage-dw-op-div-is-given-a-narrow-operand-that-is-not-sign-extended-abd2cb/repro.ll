; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 -7, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4, !DIAssignID !25
    #dbg_assign(i1 poison, !23, !DIExpression(), !25, ptr %1, !DIExpression(), !26)
  %2 = alloca i32, align 4, !DIAssignID !27
    #dbg_assign(i1 poison, !24, !DIExpression(), !27, ptr %2, !DIExpression(), !26)
  call void @llvm.lifetime.start.p0(ptr %1) #3, !dbg !28
  %3 = load volatile i32, ptr @in0, align 4, !dbg !29, !tbaa !15
  store i32 %3, ptr %1, align 4, !dbg !30, !tbaa !15, !DIAssignID !31
    #dbg_assign(i32 %3, !23, !DIExpression(), !31, ptr %1, !DIExpression(), !26)
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !32
  %4 = load i32, ptr %1, align 4, !dbg !33, !tbaa !15
  %5 = sdiv i32 %4, 19, !dbg !34
  store i32 %5, ptr %2, align 4, !dbg !35, !tbaa !15, !DIAssignID !36
    #dbg_assign(i32 %5, !24, !DIExpression(), !36, ptr %2, !DIExpression(), !26)
  call void @stop(), !dbg !37
  %6 = load i32, ptr %1, align 4, !dbg !38, !tbaa !15
  call void @sink(i32 noundef %6), !dbg !39
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !40
  call void @llvm.lifetime.end.p0(ptr %1) #3, !dbg !40
  ret i32 0, !dbg !41
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !42 void @stop() #2

declare !dbg !45 void @sink(i32 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "c2110ffc332223504994fe3faaba4d2a")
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
!19 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !20, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!6}
!22 = !{!23, !24}
!23 = !DILocalVariable(name: "c", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "e", scope: !19, file: !3, line: 5, type: !6)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 0, scope: !19)
!27 = distinct !DIAssignID()
!28 = !DILocation(line: 4, column: 3, scope: !19)
!29 = !DILocation(line: 4, column: 11, scope: !19, atomGroup: 1, atomRank: 2)
!30 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 5, column: 3, scope: !19)
!33 = !DILocation(line: 5, column: 11, scope: !19)
!34 = !DILocation(line: 5, column: 13, scope: !19, atomGroup: 2, atomRank: 2)
!35 = !DILocation(line: 5, column: 7, scope: !19, atomGroup: 2, atomRank: 1)
!36 = distinct !DIAssignID()
!37 = !DILocation(line: 6, column: 3, scope: !19)
!38 = !DILocation(line: 7, column: 8, scope: !19)
!39 = !DILocation(line: 7, column: 3, scope: !19)
!40 = !DILocation(line: 8, column: 1, scope: !19)
!41 = !DILocation(line: 8, column: 1, scope: !19, atomGroup: 3, atomRank: 1)
!42 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !43, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!43 = !DISubroutineType(types: !44)
!44 = !{null}
!45 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !46, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!46 = !DISubroutineType(types: !47)
!47 = !{null, !6}
