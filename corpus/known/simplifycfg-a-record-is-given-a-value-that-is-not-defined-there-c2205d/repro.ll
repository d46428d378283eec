; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 6, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !25
    #dbg_assign(i1 poison, !23, !DIExpression(), !25, ptr %2, !DIExpression(), !26)
  %3 = alloca i32, align 4, !DIAssignID !27
    #dbg_assign(i1 poison, !24, !DIExpression(), !27, ptr %3, !DIExpression(), !26)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !28
  store i32 0, ptr %2, align 4, !dbg !29, !tbaa !15, !DIAssignID !30
    #dbg_assign(i32 0, !23, !DIExpression(), !30, ptr %2, !DIExpression(), !26)
  %4 = load volatile i32, ptr @in0, align 4, !dbg !31, !tbaa !15
  %5 = icmp slt i32 %4, 2, !dbg !33
  br i1 %5, label %6, label %7, !dbg !34

6:                                                ; preds = %0
  call void @stop(), !dbg !35
  store i32 7, ptr %2, align 4, !dbg !37, !tbaa !15, !DIAssignID !38
    #dbg_assign(i32 7, !23, !DIExpression(), !38, ptr %2, !DIExpression(), !26)
  br label %7, !dbg !39

7:                                                ; preds = %6, %0
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !40
  %8 = load i32, ptr %2, align 4, !dbg !41, !tbaa !15
  %9 = load i32, ptr %2, align 4, !dbg !42, !tbaa !15
  %10 = add nsw i32 %8, %9, !dbg !43
  store i32 %10, ptr %3, align 4, !dbg !44, !tbaa !15, !DIAssignID !45
    #dbg_assign(i32 %10, !24, !DIExpression(), !45, ptr %3, !DIExpression(), !26)
  %11 = load i32, ptr %3, align 4, !dbg !46, !tbaa !15
  call void @sink(i32 noundef %11), !dbg !47
  %12 = load i32, ptr %3, align 4, !dbg !48, !tbaa !15
  %13 = icmp ne i32 %12, 0, !dbg !50
  br i1 %13, label %14, label %21, !dbg !51

14:                                               ; preds = %7
  %15 = load i32, ptr %2, align 4, !dbg !52, !tbaa !15
  store i32 %15, ptr %3, align 4, !dbg !54, !tbaa !15, !DIAssignID !55
    #dbg_assign(i32 %15, !24, !DIExpression(), !55, ptr %3, !DIExpression(), !26)
  %16 = load volatile i32, ptr @in0, align 4, !dbg !56, !tbaa !15
  %17 = load i32, ptr %3, align 4, !dbg !58, !tbaa !15
  %18 = icmp sgt i32 %16, %17, !dbg !59
  br i1 %18, label %19, label %20, !dbg !60

19:                                               ; preds = %14
  call void @stop(), !dbg !61
  br label %20, !dbg !61

20:                                               ; preds = %19, %14
  br label %21, !dbg !62

21:                                               ; preds = %20, %7
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !63
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !63
  %22 = load i32, ptr %1, align 4, !dbg !64
  ret i32 %22, !dbg !65
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !66 void @stop() #2

declare !dbg !69 void @sink(i32 noundef) #2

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "ad51abd275fa362d16ddca92800044d2")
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
!23 = !DILocalVariable(name: "n", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "p", scope: !19, file: !3, line: 9, type: !6)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 0, scope: !19)
!27 = distinct !DIAssignID()
!28 = !DILocation(line: 4, column: 3, scope: !19)
!29 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 5, column: 7, scope: !32)
!32 = distinct !DILexicalBlock(scope: !19, file: !3, line: 5, column: 7)
!33 = !DILocation(line: 5, column: 11, scope: !32, atomGroup: 2, atomRank: 2)
!34 = !DILocation(line: 5, column: 11, scope: !32, atomGroup: 2, atomRank: 1)
!35 = !DILocation(line: 6, column: 5, scope: !36)
!36 = distinct !DILexicalBlock(scope: !32, file: !3, line: 5, column: 16)
!37 = !DILocation(line: 7, column: 7, scope: !36, atomGroup: 3, atomRank: 1)
!38 = distinct !DIAssignID()
!39 = !DILocation(line: 8, column: 3, scope: !36)
!40 = !DILocation(line: 9, column: 3, scope: !19)
!41 = !DILocation(line: 9, column: 11, scope: !19)
!42 = !DILocation(line: 9, column: 15, scope: !19)
!43 = !DILocation(line: 9, column: 13, scope: !19, atomGroup: 4, atomRank: 2)
!44 = !DILocation(line: 9, column: 7, scope: !19, atomGroup: 4, atomRank: 1)
!45 = distinct !DIAssignID()
!46 = !DILocation(line: 10, column: 8, scope: !19)
!47 = !DILocation(line: 10, column: 3, scope: !19)
!48 = !DILocation(line: 11, column: 7, scope: !49)
!49 = distinct !DILexicalBlock(scope: !19, file: !3, line: 11, column: 7)
!50 = !DILocation(line: 11, column: 7, scope: !49, atomGroup: 5, atomRank: 2)
!51 = !DILocation(line: 11, column: 7, scope: !49, atomGroup: 5, atomRank: 1)
!52 = !DILocation(line: 12, column: 9, scope: !53, atomGroup: 6, atomRank: 2)
!53 = distinct !DILexicalBlock(scope: !49, file: !3, line: 11, column: 10)
!54 = !DILocation(line: 12, column: 7, scope: !53, atomGroup: 6, atomRank: 1)
!55 = distinct !DIAssignID()
!56 = !DILocation(line: 13, column: 9, scope: !57)
!57 = distinct !DILexicalBlock(scope: !53, file: !3, line: 13, column: 9)
!58 = !DILocation(line: 13, column: 15, scope: !57)
!59 = !DILocation(line: 13, column: 13, scope: !57, atomGroup: 7, atomRank: 2)
!60 = !DILocation(line: 13, column: 13, scope: !57, atomGroup: 7, atomRank: 1)
!61 = !DILocation(line: 14, column: 7, scope: !57)
!62 = !DILocation(line: 15, column: 3, scope: !53)
!63 = !DILocation(line: 16, column: 1, scope: !19)
!64 = !DILocation(line: 16, column: 1, scope: !19, atomGroup: 8, atomRank: 2)
!65 = !DILocation(line: 16, column: 1, scope: !19, atomGroup: 8, atomRank: 1)
!66 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !67, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!67 = !DISubroutineType(types: !68)
!68 = !{null}
!69 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !70, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!70 = !DISubroutineType(types: !71)
!71 = !{null, !6}
