; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 1, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4
  %2 = alloca i16, align 2, !DIAssignID !27
    #dbg_assign(i1 poison, !23, !DIExpression(), !27, ptr %2, !DIExpression(), !28)
  %3 = alloca i32, align 4, !DIAssignID !29
    #dbg_assign(i1 poison, !25, !DIExpression(), !29, ptr %3, !DIExpression(), !28)
  %4 = alloca i32, align 4, !DIAssignID !30
    #dbg_assign(i1 poison, !26, !DIExpression(), !30, ptr %4, !DIExpression(), !28)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !31
  store i16 -15, ptr %2, align 2, !dbg !32, !tbaa !33, !DIAssignID !35
    #dbg_assign(i16 -15, !23, !DIExpression(), !35, ptr %2, !DIExpression(), !28)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !36
  %5 = load volatile i32, ptr @in0, align 4, !dbg !37, !tbaa !15
  store i32 %5, ptr %3, align 4, !dbg !38, !tbaa !15, !DIAssignID !39
    #dbg_assign(i32 %5, !25, !DIExpression(), !39, ptr %3, !DIExpression(), !28)
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !40
  store i32 0, ptr %4, align 4, !dbg !41, !tbaa !15, !DIAssignID !42
    #dbg_assign(i32 0, !26, !DIExpression(), !42, ptr %4, !DIExpression(), !28)
  br label %6, !dbg !43

6:                                                ; preds = %16, %0
  %7 = load i32, ptr %4, align 4, !dbg !44, !tbaa !15
  %8 = load i32, ptr %3, align 4, !dbg !47, !tbaa !15
  %9 = icmp ne i32 %7, %8, !dbg !48
  br i1 %9, label %10, label %19, !dbg !49

10:                                               ; preds = %6
  %11 = load i32, ptr %4, align 4, !dbg !50, !tbaa !15
  %12 = load i16, ptr %2, align 2, !dbg !51, !tbaa !33
  %13 = sext i16 %12 to i32, !dbg !51
  %14 = add nsw i32 %13, %11, !dbg !52
  %15 = trunc i32 %14 to i16, !dbg !53
  store i16 %15, ptr %2, align 2, !dbg !54, !tbaa !33, !DIAssignID !55
    #dbg_assign(i16 %15, !23, !DIExpression(), !55, ptr %2, !DIExpression(), !28)
  br label %16, !dbg !56

16:                                               ; preds = %10
  %17 = load i32, ptr %4, align 4, !dbg !57, !tbaa !15
  %18 = add nsw i32 %17, 1, !dbg !58
  store i32 %18, ptr %4, align 4, !dbg !59, !tbaa !15, !DIAssignID !60
    #dbg_assign(i32 %18, !26, !DIExpression(), !60, ptr %4, !DIExpression(), !28)
  br label %6, !dbg !61, !llvm.loop !62

19:                                               ; preds = %6
  %20 = load i32, ptr %4, align 4, !dbg !66, !tbaa !15
  call void @sink(i32 noundef %20), !dbg !67
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !68
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !68
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !68
  %21 = load i32, ptr %1, align 4, !dbg !69
  ret i32 %21, !dbg !70
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !71 void @sink(i32 noundef) #2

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "03d3edbbd132186f051ee38d4598768d")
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
!22 = !{!23, !25, !26}
!23 = !DILocalVariable(name: "b", scope: !19, file: !3, line: 4, type: !24)
!24 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!25 = !DILocalVariable(name: "d", scope: !19, file: !3, line: 5, type: !6)
!26 = !DILocalVariable(name: "e", scope: !19, file: !3, line: 6, type: !6)
!27 = distinct !DIAssignID()
!28 = !DILocation(line: 0, scope: !19)
!29 = distinct !DIAssignID()
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 4, column: 3, scope: !19)
!32 = !DILocation(line: 4, column: 9, scope: !19, atomGroup: 1, atomRank: 1)
!33 = !{!34, !34, i64 0}
!34 = !{!"short", !17, i64 0}
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 5, column: 3, scope: !19)
!37 = !DILocation(line: 5, column: 11, scope: !19, atomGroup: 2, atomRank: 2)
!38 = !DILocation(line: 5, column: 7, scope: !19, atomGroup: 2, atomRank: 1)
!39 = distinct !DIAssignID()
!40 = !DILocation(line: 6, column: 3, scope: !19)
!41 = !DILocation(line: 6, column: 7, scope: !19, atomGroup: 3, atomRank: 1)
!42 = distinct !DIAssignID()
!43 = !DILocation(line: 7, column: 3, scope: !19)
!44 = !DILocation(line: 7, column: 10, scope: !45)
!45 = distinct !DILexicalBlock(scope: !46, file: !3, line: 7, column: 3)
!46 = distinct !DILexicalBlock(scope: !19, file: !3, line: 7, column: 3)
!47 = !DILocation(line: 7, column: 15, scope: !45)
!48 = !DILocation(line: 7, column: 12, scope: !45, atomGroup: 4, atomRank: 1)
!49 = !DILocation(line: 7, column: 3, scope: !46, atomGroup: 5, atomRank: 1)
!50 = !DILocation(line: 8, column: 10, scope: !45)
!51 = !DILocation(line: 8, column: 7, scope: !45)
!52 = !DILocation(line: 8, column: 7, scope: !45, atomGroup: 6, atomRank: 3)
!53 = !DILocation(line: 8, column: 7, scope: !45, atomGroup: 6, atomRank: 2)
!54 = !DILocation(line: 8, column: 7, scope: !45, atomGroup: 6, atomRank: 1)
!55 = distinct !DIAssignID()
!56 = !DILocation(line: 8, column: 5, scope: !45, atomGroup: 8, atomRank: 1)
!57 = !DILocation(line: 7, column: 19, scope: !45)
!58 = !DILocation(line: 7, column: 19, scope: !45, atomGroup: 7, atomRank: 2)
!59 = !DILocation(line: 7, column: 19, scope: !45, atomGroup: 7, atomRank: 1)
!60 = distinct !DIAssignID()
!61 = !DILocation(line: 7, column: 3, scope: !45)
!62 = distinct !{!62, !63, !64, !65}
!63 = !DILocation(line: 7, column: 3, scope: !46)
!64 = !DILocation(line: 8, column: 10, scope: !46)
!65 = !{!"llvm.loop.mustprogress"}
!66 = !DILocation(line: 9, column: 8, scope: !19)
!67 = !DILocation(line: 9, column: 3, scope: !19)
!68 = !DILocation(line: 10, column: 1, scope: !19)
!69 = !DILocation(line: 10, column: 1, scope: !19, atomGroup: 9, atomRank: 2)
!70 = !DILocation(line: 10, column: 1, scope: !19, atomGroup: 9, atomRank: 1)
!71 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !72, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!72 = !DISubroutineType(types: !73)
!73 = !{null, !6}
