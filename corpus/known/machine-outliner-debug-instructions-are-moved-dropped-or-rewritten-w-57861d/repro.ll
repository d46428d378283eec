; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

; Function Attrs: minsize nounwind optsize uwtable
define dso_local i32 @f0(i32 noundef %0, i32 noundef %1) #0 !dbg !15 {
  %3 = alloca i32, align 4, !DIAssignID !22
    #dbg_assign(i1 poison, !20, !DIExpression(), !22, ptr %3, !DIExpression(), !23)
  %4 = alloca i32, align 4, !DIAssignID !24
    #dbg_assign(i1 poison, !21, !DIExpression(), !24, ptr %4, !DIExpression(), !23)
  store i32 %0, ptr %3, align 4, !tbaa !11, !DIAssignID !25
    #dbg_assign(i32 %0, !20, !DIExpression(), !25, ptr %3, !DIExpression(), !23)
  store i32 %1, ptr %4, align 4, !tbaa !11, !DIAssignID !26
    #dbg_assign(i32 %1, !21, !DIExpression(), !26, ptr %4, !DIExpression(), !23)
  call void @stop() #2, !dbg !27
  %5 = load i32, ptr %3, align 4, !dbg !28, !tbaa !11
  %6 = load i32, ptr %4, align 4, !dbg !29, !tbaa !11
  %7 = srem i32 %5, %6, !dbg !30
  ret i32 %7, !dbg !31
}

; Function Attrs: minsize optsize
declare !dbg !32 void @stop() #1

; Function Attrs: minsize nounwind optsize uwtable
define dso_local i32 @f1(i32 noundef %0, i32 noundef %1) #0 !dbg !35 {
  %3 = alloca i32, align 4, !DIAssignID !39
    #dbg_assign(i1 poison, !37, !DIExpression(), !39, ptr %3, !DIExpression(), !40)
  %4 = alloca i32, align 4, !DIAssignID !41
    #dbg_assign(i1 poison, !38, !DIExpression(), !41, ptr %4, !DIExpression(), !40)
  store i32 %0, ptr %3, align 4, !tbaa !11, !DIAssignID !42
    #dbg_assign(i32 %0, !37, !DIExpression(), !42, ptr %3, !DIExpression(), !40)
  store i32 %1, ptr %4, align 4, !tbaa !11, !DIAssignID !43
    #dbg_assign(i32 %1, !38, !DIExpression(), !43, ptr %4, !DIExpression(), !40)
  call void @stop() #2, !dbg !44
  %5 = load i32, ptr %3, align 4, !dbg !45, !tbaa !11
  %6 = icmp ne i32 %5, 0, !dbg !47
  br i1 %6, label %7, label %8, !dbg !48

7:                                                ; preds = %2
  call void @stop() #2, !dbg !49
  br label %8, !dbg !49

8:                                                ; preds = %7, %2
  %9 = load i32, ptr %4, align 4, !dbg !50, !tbaa !11
  ret i32 %9, !dbg !51
}

; Function Attrs: minsize nounwind optsize uwtable
define dso_local i32 @main() #0 !dbg !52 {
  %1 = call i32 @f0(i32 noundef 3, i32 noundef 61) #2, !dbg !55
  call void @sink(i32 noundef %1) #2, !dbg !56
  %2 = call i32 @f1(i32 noundef 75, i32 noundef 0) #2, !dbg !57
  ret i32 0, !dbg !58
}

; Function Attrs: minsize optsize
declare !dbg !59 void @sink(i32 noundef) #1

attributes #0 = { minsize nounwind optsize uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { minsize optsize "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #2 = { minsize optsize }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8, !9}
!llvm.ident = !{!10}
!llvm.errno.tbaa = !{!11}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "55780f7b4cdb7bd064ebf211f02055d3")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 4}
!9 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!10 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!11 = !{!12, !12, i64 0}
!12 = !{!"int", !13, i64 0}
!13 = !{!"omnipotent char", !14, i64 0}
!14 = !{!"Simple C/C++ TBAA"}
!15 = distinct !DISubprogram(name: "f0", scope: !1, file: !1, line: 2, type: !16, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!16 = !DISubroutineType(types: !17)
!17 = !{!18, !18, !18}
!18 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!19 = !{!20, !21}
!20 = !DILocalVariable(name: "a", arg: 1, scope: !15, file: !1, line: 2, type: !18)
!21 = !DILocalVariable(name: "b", arg: 2, scope: !15, file: !1, line: 2, type: !18)
!22 = distinct !DIAssignID()
!23 = !DILocation(line: 0, scope: !15)
!24 = distinct !DIAssignID()
!25 = distinct !DIAssignID()
!26 = distinct !DIAssignID()
!27 = !DILocation(line: 3, column: 3, scope: !15)
!28 = !DILocation(line: 4, column: 10, scope: !15)
!29 = !DILocation(line: 4, column: 14, scope: !15)
!30 = !DILocation(line: 4, column: 12, scope: !15, atomGroup: 1, atomRank: 2)
!31 = !DILocation(line: 4, column: 3, scope: !15, atomGroup: 1, atomRank: 1)
!32 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !33, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!33 = !DISubroutineType(types: !34)
!34 = !{null}
!35 = distinct !DISubprogram(name: "f1", scope: !1, file: !1, line: 6, type: !16, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !36, keyInstructions: true)
!36 = !{!37, !38}
!37 = !DILocalVariable(name: "a", arg: 1, scope: !35, file: !1, line: 6, type: !18)
!38 = !DILocalVariable(name: "b", arg: 2, scope: !35, file: !1, line: 6, type: !18)
!39 = distinct !DIAssignID()
!40 = !DILocation(line: 0, scope: !35)
!41 = distinct !DIAssignID()
!42 = distinct !DIAssignID()
!43 = distinct !DIAssignID()
!44 = !DILocation(line: 7, column: 3, scope: !35)
!45 = !DILocation(line: 8, column: 7, scope: !46)
!46 = distinct !DILexicalBlock(scope: !35, file: !1, line: 8, column: 7)
!47 = !DILocation(line: 8, column: 7, scope: !46, atomGroup: 1, atomRank: 2)
!48 = !DILocation(line: 8, column: 7, scope: !46, atomGroup: 1, atomRank: 1)
!49 = !DILocation(line: 9, column: 5, scope: !46)
!50 = !DILocation(line: 10, column: 10, scope: !35, atomGroup: 2, atomRank: 2)
!51 = !DILocation(line: 10, column: 3, scope: !35, atomGroup: 2, atomRank: 1)
!52 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 12, type: !53, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!53 = !DISubroutineType(types: !54)
!54 = !{!18}
!55 = !DILocation(line: 13, column: 8, scope: !52)
!56 = !DILocation(line: 13, column: 3, scope: !52)
!57 = !DILocation(line: 14, column: 3, scope: !52)
!58 = !DILocation(line: 15, column: 1, scope: !52, atomGroup: 1, atomRank: 1)
!59 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 1, type: !60, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!60 = !DISubroutineType(types: !61)
!61 = !{null, !18}
