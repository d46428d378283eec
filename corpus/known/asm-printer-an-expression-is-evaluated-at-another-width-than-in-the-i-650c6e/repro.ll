; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 3, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !25
    #dbg_assign(i1 poison, !23, !DIExpression(), !25, ptr %2, !DIExpression(), !26)
  %3 = alloca i32, align 4, !DIAssignID !27
    #dbg_assign(i1 poison, !24, !DIExpression(), !27, ptr %3, !DIExpression(), !26)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !28
  %4 = load volatile i32, ptr @in0, align 4, !dbg !29, !tbaa !15
  store i32 %4, ptr %2, align 4, !dbg !30, !tbaa !15, !DIAssignID !31
    #dbg_assign(i32 %4, !23, !DIExpression(), !31, ptr %2, !DIExpression(), !26)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !32
  store i32 0, ptr %3, align 4, !dbg !33, !tbaa !15, !DIAssignID !34
    #dbg_assign(i32 0, !24, !DIExpression(), !34, ptr %3, !DIExpression(), !26)
  br label %5, !dbg !35

5:                                                ; preds = %14, %0
  %6 = load i32, ptr %3, align 4, !dbg !36, !tbaa !15
  %7 = load i32, ptr %2, align 4, !dbg !39, !tbaa !15
  %8 = icmp ne i32 %6, %7, !dbg !40
  br i1 %8, label %9, label %17, !dbg !41

9:                                                ; preds = %5
  %10 = call i32 @get(), !dbg !42
  %11 = icmp ne i32 %10, 0, !dbg !44
  br i1 %11, label %12, label %13, !dbg !45

12:                                               ; preds = %9
  br label %17, !dbg !46

13:                                               ; preds = %9
  br label %14, !dbg !47

14:                                               ; preds = %13
  %15 = load i32, ptr %3, align 4, !dbg !48, !tbaa !15
  %16 = add nsw i32 %15, 1, !dbg !49
  store i32 %16, ptr %3, align 4, !dbg !50, !tbaa !15, !DIAssignID !51
    #dbg_assign(i32 %16, !24, !DIExpression(), !51, ptr %3, !DIExpression(), !26)
  br label %5, !dbg !52, !llvm.loop !53

17:                                               ; preds = %12, %5
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !57
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !57
  %18 = load i32, ptr %1, align 4, !dbg !58
  ret i32 %18, !dbg !59
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !60 i32 @get() #2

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "73e4b2ade4e168660033c07b6118b66a")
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
!23 = !DILocalVariable(name: "j", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "k", scope: !19, file: !3, line: 5, type: !6)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 0, scope: !19)
!27 = distinct !DIAssignID()
!28 = !DILocation(line: 4, column: 3, scope: !19)
!29 = !DILocation(line: 4, column: 11, scope: !19, atomGroup: 1, atomRank: 2)
!30 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 5, column: 3, scope: !19)
!33 = !DILocation(line: 5, column: 7, scope: !19, atomGroup: 2, atomRank: 1)
!34 = distinct !DIAssignID()
!35 = !DILocation(line: 6, column: 3, scope: !19)
!36 = !DILocation(line: 6, column: 10, scope: !37)
!37 = distinct !DILexicalBlock(scope: !38, file: !3, line: 6, column: 3)
!38 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 3)
!39 = !DILocation(line: 6, column: 15, scope: !37)
!40 = !DILocation(line: 6, column: 12, scope: !37, atomGroup: 3, atomRank: 1)
!41 = !DILocation(line: 6, column: 3, scope: !38, atomGroup: 4, atomRank: 1)
!42 = !DILocation(line: 7, column: 9, scope: !43)
!43 = distinct !DILexicalBlock(scope: !37, file: !3, line: 7, column: 9)
!44 = !DILocation(line: 7, column: 9, scope: !43, atomGroup: 5, atomRank: 2)
!45 = !DILocation(line: 7, column: 9, scope: !43, atomGroup: 5, atomRank: 1)
!46 = !DILocation(line: 8, column: 7, scope: !43, atomGroup: 6, atomRank: 1)
!47 = !DILocation(line: 7, column: 13, scope: !43, atomGroup: 8, atomRank: 1)
!48 = !DILocation(line: 6, column: 19, scope: !37)
!49 = !DILocation(line: 6, column: 19, scope: !37, atomGroup: 7, atomRank: 2)
!50 = !DILocation(line: 6, column: 19, scope: !37, atomGroup: 7, atomRank: 1)
!51 = distinct !DIAssignID()
!52 = !DILocation(line: 6, column: 3, scope: !37)
!53 = distinct !{!53, !54, !55, !56}
!54 = !DILocation(line: 6, column: 3, scope: !38)
!55 = !DILocation(line: 8, column: 7, scope: !38)
!56 = !{!"llvm.loop.mustprogress"}
!57 = !DILocation(line: 9, column: 1, scope: !19)
!58 = !DILocation(line: 9, column: 1, scope: !19, atomGroup: 9, atomRank: 2)
!59 = !DILocation(line: 9, column: 1, scope: !19, atomGroup: 9, atomRank: 1)
!60 = !DISubprogram(name: "get", scope: !3, file: !3, line: 1, type: !20, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
