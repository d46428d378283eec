; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0
@in1 = dso_local global i32 3, align 4, !dbg !5
@in2 = dso_local global i64 3, align 8, !dbg !9

; Function Attrs: minsize nounwind optsize uwtable
define dso_local i32 @main() #0 !dbg !25 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !35
    #dbg_assign(i1 poison, !29, !DIExpression(), !35, ptr %2, !DIExpression(), !36)
  %3 = alloca i32, align 4, !DIAssignID !37
    #dbg_assign(i1 poison, !31, !DIExpression(), !37, ptr %3, !DIExpression(), !38)
  %4 = alloca i32, align 4, !DIAssignID !39
    #dbg_assign(i1 poison, !34, !DIExpression(), !39, ptr %4, !DIExpression(), !38)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !40
  store i32 0, ptr %2, align 4, !dbg !41, !tbaa !21, !DIAssignID !42
    #dbg_assign(i32 0, !29, !DIExpression(), !42, ptr %2, !DIExpression(), !36)
  br label %5, !dbg !40

5:                                                ; preds = %25, %0
  %6 = load i32, ptr %2, align 4, !dbg !43, !tbaa !21
  %7 = icmp slt i32 %6, 2, !dbg !44
  br i1 %7, label %9, label %8, !dbg !45

8:                                                ; preds = %5
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !46
  br label %28

9:                                                ; preds = %5
  %10 = load i32, ptr %2, align 4, !dbg !47, !tbaa !21
  %11 = sext i32 %10 to i64, !dbg !48
  store volatile i64 %11, ptr @in2, align 8, !dbg !49, !tbaa !50
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !52
  %12 = load volatile i32, ptr @in0, align 4, !dbg !53, !tbaa !21
  store i32 %12, ptr %3, align 4, !dbg !54, !tbaa !21, !DIAssignID !55
    #dbg_assign(i32 %12, !31, !DIExpression(), !55, ptr %3, !DIExpression(), !38)
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !56
  store i32 0, ptr %4, align 4, !dbg !57, !tbaa !21, !DIAssignID !58
    #dbg_assign(i32 0, !34, !DIExpression(), !58, ptr %4, !DIExpression(), !38)
  br label %13, !dbg !59

13:                                               ; preds = %21, %9
  %14 = load i32, ptr %4, align 4, !dbg !60, !tbaa !21
  %15 = load i32, ptr %3, align 4, !dbg !63, !tbaa !21
  %16 = icmp ne i32 %14, %15, !dbg !64
  br i1 %16, label %17, label %24, !dbg !65

17:                                               ; preds = %13
  call void @stop() #4, !dbg !66
  %18 = load i32, ptr %4, align 4, !dbg !68, !tbaa !21
  %19 = load i32, ptr %2, align 4, !dbg !69, !tbaa !21
  %20 = add nsw i32 %18, %19, !dbg !70
  store volatile i32 %20, ptr @in1, align 4, !dbg !71, !tbaa !21
  br label %21, !dbg !72

21:                                               ; preds = %17
  %22 = load i32, ptr %4, align 4, !dbg !73, !tbaa !21
  %23 = add nsw i32 %22, 1, !dbg !74
  store i32 %23, ptr %4, align 4, !dbg !75, !tbaa !21, !DIAssignID !76
    #dbg_assign(i32 %23, !34, !DIExpression(), !76, ptr %4, !DIExpression(), !38)
  br label %13, !dbg !77, !llvm.loop !78

24:                                               ; preds = %13
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !82
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !82
  br label %25, !dbg !83

25:                                               ; preds = %24
  %26 = load i32, ptr %2, align 4, !dbg !84, !tbaa !21
  %27 = add nsw i32 %26, 1, !dbg !85
  store i32 %27, ptr %2, align 4, !dbg !86, !tbaa !21, !DIAssignID !87
    #dbg_assign(i32 %27, !29, !DIExpression(), !87, ptr %2, !DIExpression(), !36)
  br label %5, !dbg !46, !llvm.loop !88

28:                                               ; preds = %8
  %29 = load i32, ptr %1, align 4, !dbg !91
  ret i32 %29, !dbg !92
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: minsize optsize
declare !dbg !93 void @stop() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { minsize nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { minsize optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }
attributes #4 = { minsize optsize }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!13, !14, !15, !16, !17, !18, !19}
!llvm.ident = !{!20}
!llvm.errno.tbaa = !{!21}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "c6d8921f277ca404a26ead92c1e2185c")
!4 = !{!0, !5, !9}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "in1", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!7 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !DIGlobalVariableExpression(var: !10, expr: !DIExpression())
!10 = distinct !DIGlobalVariable(name: "in2", scope: !2, file: !3, line: 3, type: !11, isLocal: false, isDefinition: true)
!11 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !12)
!12 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!13 = !{i32 7, !"Dwarf Version", i32 5}
!14 = !{i32 2, !"Debug Info Version", i32 3}
!15 = !{i32 1, !"wchar_size", i32 4}
!16 = !{i32 8, !"PIC Level", i32 2}
!17 = !{i32 7, !"PIE Level", i32 2}
!18 = !{i32 7, !"uwtable", i32 2}
!19 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!20 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!21 = !{!22, !22, i64 0}
!22 = !{!"int", !23, i64 0}
!23 = !{!"omnipotent char", !24, i64 0}
!24 = !{!"Simple C/C++ TBAA"}
!25 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 4, type: !26, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !28, keyInstructions: true)
!26 = !DISubroutineType(types: !27)
!27 = !{!8}
!28 = !{!29, !31, !34}
!29 = !DILocalVariable(name: "j", scope: !30, file: !3, line: 5, type: !8)
!30 = distinct !DILexicalBlock(scope: !25, file: !3, line: 5, column: 3)
!31 = !DILocalVariable(name: "n", scope: !32, file: !3, line: 7, type: !8)
!32 = distinct !DILexicalBlock(scope: !33, file: !3, line: 5, column: 31)
!33 = distinct !DILexicalBlock(scope: !30, file: !3, line: 5, column: 3)
!34 = !DILocalVariable(name: "p", scope: !32, file: !3, line: 8, type: !8)
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 0, scope: !30)
!37 = distinct !DIAssignID()
!38 = !DILocation(line: 0, scope: !32)
!39 = distinct !DIAssignID()
!40 = !DILocation(line: 5, column: 8, scope: !30)
!41 = !DILocation(line: 5, column: 12, scope: !30, atomGroup: 1, atomRank: 1)
!42 = distinct !DIAssignID()
!43 = !DILocation(line: 5, column: 19, scope: !33)
!44 = !DILocation(line: 5, column: 21, scope: !33, atomGroup: 2, atomRank: 1)
!45 = !DILocation(line: 5, column: 3, scope: !30, atomGroup: 3, atomRank: 1)
!46 = !DILocation(line: 5, column: 3, scope: !33)
!47 = !DILocation(line: 6, column: 11, scope: !32, atomGroup: 4, atomRank: 3)
!48 = !DILocation(line: 6, column: 11, scope: !32, atomGroup: 4, atomRank: 2)
!49 = !DILocation(line: 6, column: 9, scope: !32, atomGroup: 4, atomRank: 1)
!50 = !{!51, !51, i64 0}
!51 = !{!"long long", !23, i64 0}
!52 = !DILocation(line: 7, column: 5, scope: !32)
!53 = !DILocation(line: 7, column: 13, scope: !32, atomGroup: 5, atomRank: 2)
!54 = !DILocation(line: 7, column: 9, scope: !32, atomGroup: 5, atomRank: 1)
!55 = distinct !DIAssignID()
!56 = !DILocation(line: 8, column: 5, scope: !32)
!57 = !DILocation(line: 8, column: 9, scope: !32, atomGroup: 6, atomRank: 1)
!58 = distinct !DIAssignID()
!59 = !DILocation(line: 9, column: 5, scope: !32)
!60 = !DILocation(line: 9, column: 12, scope: !61)
!61 = distinct !DILexicalBlock(scope: !62, file: !3, line: 9, column: 5)
!62 = distinct !DILexicalBlock(scope: !32, file: !3, line: 9, column: 5)
!63 = !DILocation(line: 9, column: 17, scope: !61)
!64 = !DILocation(line: 9, column: 14, scope: !61, atomGroup: 7, atomRank: 1)
!65 = !DILocation(line: 9, column: 5, scope: !62, atomGroup: 8, atomRank: 1)
!66 = !DILocation(line: 10, column: 7, scope: !67)
!67 = distinct !DILexicalBlock(scope: !61, file: !3, line: 9, column: 25)
!68 = !DILocation(line: 11, column: 13, scope: !67)
!69 = !DILocation(line: 11, column: 17, scope: !67)
!70 = !DILocation(line: 11, column: 15, scope: !67, atomGroup: 9, atomRank: 2)
!71 = !DILocation(line: 11, column: 11, scope: !67, atomGroup: 9, atomRank: 1)
!72 = !DILocation(line: 12, column: 5, scope: !67, atomGroup: 11, atomRank: 1)
!73 = !DILocation(line: 9, column: 21, scope: !61)
!74 = !DILocation(line: 9, column: 21, scope: !61, atomGroup: 10, atomRank: 2)
!75 = !DILocation(line: 9, column: 21, scope: !61, atomGroup: 10, atomRank: 1)
!76 = distinct !DIAssignID()
!77 = !DILocation(line: 9, column: 5, scope: !61)
!78 = distinct !{!78, !79, !80, !81}
!79 = !DILocation(line: 9, column: 5, scope: !62)
!80 = !DILocation(line: 12, column: 5, scope: !62)
!81 = !{!"llvm.loop.mustprogress"}
!82 = !DILocation(line: 13, column: 3, scope: !33)
!83 = !DILocation(line: 13, column: 3, scope: !32, atomGroup: 13, atomRank: 1)
!84 = !DILocation(line: 5, column: 27, scope: !33)
!85 = !DILocation(line: 5, column: 27, scope: !33, atomGroup: 12, atomRank: 2)
!86 = !DILocation(line: 5, column: 27, scope: !33, atomGroup: 12, atomRank: 1)
!87 = distinct !DIAssignID()
!88 = distinct !{!88, !89, !90, !81}
!89 = !DILocation(line: 5, column: 3, scope: !30)
!90 = !DILocation(line: 13, column: 3, scope: !30)
!91 = !DILocation(line: 14, column: 1, scope: !25, atomGroup: 14, atomRank: 2)
!92 = !DILocation(line: 14, column: 1, scope: !25, atomGroup: 14, atomRank: 1)
!93 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !94, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!94 = !DISubroutineType(types: !95)
!95 = !{null}
