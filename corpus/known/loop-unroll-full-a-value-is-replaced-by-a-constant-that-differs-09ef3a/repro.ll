; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 0, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !25
    #dbg_assign(i1 poison, !23, !DIExpression(), !25, ptr %2, !DIExpression(), !26)
  %3 = alloca i32, align 4, !DIAssignID !27
    #dbg_assign(i1 poison, !24, !DIExpression(), !27, ptr %3, !DIExpression(), !26)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !28
  store i32 18, ptr %2, align 4, !dbg !29, !tbaa !15, !DIAssignID !30
    #dbg_assign(i32 18, !23, !DIExpression(), !30, ptr %2, !DIExpression(), !26)
  br label %4, !dbg !31

4:                                                ; preds = %7, %0
  store volatile i32 18, ptr @in0, align 4, !dbg !32, !tbaa !15
  %5 = load i32, ptr %2, align 4, !dbg !34, !tbaa !15
  %6 = sub nsw i32 %5, 3, !dbg !35
  store i32 %6, ptr %2, align 4, !dbg !36, !tbaa !15, !DIAssignID !37
    #dbg_assign(i32 %6, !23, !DIExpression(), !37, ptr %2, !DIExpression(), !26)
  br label %7, !dbg !38

7:                                                ; preds = %4
  %8 = load i32, ptr %2, align 4, !dbg !39, !tbaa !15
  %9 = icmp ne i32 %8, 0, !dbg !40
  br i1 %9, label %4, label %10, !dbg !41, !llvm.loop !42

10:                                               ; preds = %7
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !45
  %11 = load i32, ptr %2, align 4, !dbg !46, !tbaa !15
  store i32 %11, ptr %3, align 4, !dbg !47, !tbaa !15, !DIAssignID !48
    #dbg_assign(i32 %11, !24, !DIExpression(), !48, ptr %3, !DIExpression(), !26)
  call void @stop(), !dbg !49
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !50
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !50
  %12 = load i32, ptr %1, align 4, !dbg !51
  ret i32 %12, !dbg !52
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !53 void @stop() #2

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "f052e9732b117462d1029dd432688f00")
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
!23 = !DILocalVariable(name: "e", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 9, type: !6)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 0, scope: !19)
!27 = distinct !DIAssignID()
!28 = !DILocation(line: 4, column: 3, scope: !19)
!29 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 5, column: 3, scope: !19)
!32 = !DILocation(line: 6, column: 9, scope: !33, atomGroup: 2, atomRank: 1)
!33 = distinct !DILexicalBlock(scope: !19, file: !3, line: 5, column: 6)
!34 = !DILocation(line: 7, column: 7, scope: !33)
!35 = !DILocation(line: 7, column: 7, scope: !33, atomGroup: 3, atomRank: 2)
!36 = !DILocation(line: 7, column: 7, scope: !33, atomGroup: 3, atomRank: 1)
!37 = distinct !DIAssignID()
!38 = !DILocation(line: 8, column: 3, scope: !33)
!39 = !DILocation(line: 8, column: 12, scope: !19)
!40 = !DILocation(line: 8, column: 3, scope: !33, atomGroup: 4, atomRank: 1)
!41 = !DILocation(line: 8, column: 3, scope: !33, atomGroup: 5, atomRank: 1)
!42 = distinct !{!42, !31, !43, !44}
!43 = !DILocation(line: 8, column: 13, scope: !19)
!44 = !{!"llvm.loop.mustprogress"}
!45 = !DILocation(line: 9, column: 3, scope: !19)
!46 = !DILocation(line: 9, column: 11, scope: !19, atomGroup: 6, atomRank: 2)
!47 = !DILocation(line: 9, column: 7, scope: !19, atomGroup: 6, atomRank: 1)
!48 = distinct !DIAssignID()
!49 = !DILocation(line: 10, column: 3, scope: !19)
!50 = !DILocation(line: 11, column: 1, scope: !19)
!51 = !DILocation(line: 11, column: 1, scope: !19, atomGroup: 7, atomRank: 2)
!52 = !DILocation(line: 11, column: 1, scope: !19, atomGroup: 7, atomRank: 1)
!53 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !54, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!54 = !DISubroutineType(types: !55)
!55 = !{null}
