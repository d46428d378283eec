; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 7, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local void @f0(i32 noundef %0) #0 !dbg !19 {
  %2 = alloca i32, align 4, !DIAssignID !29
    #dbg_assign(i1 poison, !23, !DIExpression(), !29, ptr %2, !DIExpression(), !30)
  %3 = alloca i8, align 1, !DIAssignID !31
    #dbg_assign(i1 poison, !24, !DIExpression(), !31, ptr %3, !DIExpression(), !30)
  %4 = alloca i32, align 4, !DIAssignID !32
    #dbg_assign(i1 poison, !26, !DIExpression(), !32, ptr %4, !DIExpression(), !30)
  %5 = alloca i32, align 4, !DIAssignID !33
    #dbg_assign(i1 poison, !27, !DIExpression(), !33, ptr %5, !DIExpression(), !34)
  store i32 %0, ptr %2, align 4, !tbaa !15, !DIAssignID !35
    #dbg_assign(i32 %0, !23, !DIExpression(), !35, ptr %2, !DIExpression(), !30)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !36
  %6 = load i32, ptr %2, align 4, !dbg !37, !tbaa !15
  %7 = trunc i32 %6 to i8, !dbg !38
  store i8 %7, ptr %3, align 1, !dbg !39, !tbaa !40, !DIAssignID !41
    #dbg_assign(i8 %7, !24, !DIExpression(), !41, ptr %3, !DIExpression(), !30)
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !42
  %8 = load volatile i32, ptr @in0, align 4, !dbg !43, !tbaa !15
  store i32 %8, ptr %4, align 4, !dbg !44, !tbaa !15, !DIAssignID !45
    #dbg_assign(i32 %8, !26, !DIExpression(), !45, ptr %4, !DIExpression(), !30)
  call void @llvm.lifetime.start.p0(ptr %5) #3, !dbg !46
  store i32 0, ptr %5, align 4, !dbg !47, !tbaa !15, !DIAssignID !48
    #dbg_assign(i32 0, !27, !DIExpression(), !48, ptr %5, !DIExpression(), !34)
  br label %9, !dbg !46

9:                                                ; preds = %20, %1
  %10 = load i32, ptr %5, align 4, !dbg !49, !tbaa !15
  %11 = load i32, ptr %4, align 4, !dbg !51, !tbaa !15
  %12 = icmp slt i32 %10, %11, !dbg !52
  br i1 %12, label %14, label %13, !dbg !53

13:                                               ; preds = %9
  call void @llvm.lifetime.end.p0(ptr %5) #3, !dbg !54
  br label %23

14:                                               ; preds = %9
  %15 = load i32, ptr %5, align 4, !dbg !55, !tbaa !15
  %16 = load i8, ptr %3, align 1, !dbg !56, !tbaa !40
  %17 = sext i8 %16 to i32, !dbg !56
  %18 = add nsw i32 %17, %15, !dbg !57
  %19 = trunc i32 %18 to i8, !dbg !58
  store i8 %19, ptr %3, align 1, !dbg !59, !tbaa !40, !DIAssignID !60
    #dbg_assign(i8 %19, !24, !DIExpression(), !60, ptr %3, !DIExpression(), !30)
  br label %20, !dbg !61

20:                                               ; preds = %14
  %21 = load i32, ptr %5, align 4, !dbg !62, !tbaa !15
  %22 = add nsw i32 %21, 1, !dbg !63
  store i32 %22, ptr %5, align 4, !dbg !64, !tbaa !15, !DIAssignID !65
    #dbg_assign(i32 %22, !27, !DIExpression(), !65, ptr %5, !DIExpression(), !34)
  br label %9, !dbg !54, !llvm.loop !66

23:                                               ; preds = %13
  call void @stop(), !dbg !70
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !71
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !71
  ret void, !dbg !72
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare !dbg !73 void @stop() #2

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !76 {
  call void @f0(i32 noundef 9), !dbg !79
  ret i32 0, !dbg !80
}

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "3bf4bce2d75c8a881f388b1c2ced556d")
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
!19 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !20, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{null, !6}
!22 = !{!23, !24, !26, !27}
!23 = !DILocalVariable(name: "c", arg: 1, scope: !19, file: !3, line: 3, type: !6)
!24 = !DILocalVariable(name: "d", scope: !19, file: !3, line: 4, type: !25)
!25 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!26 = !DILocalVariable(name: "e", scope: !19, file: !3, line: 5, type: !6)
!27 = !DILocalVariable(name: "h", scope: !28, file: !3, line: 6, type: !6)
!28 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 3)
!29 = distinct !DIAssignID()
!30 = !DILocation(line: 0, scope: !19)
!31 = distinct !DIAssignID()
!32 = distinct !DIAssignID()
!33 = distinct !DIAssignID()
!34 = !DILocation(line: 0, scope: !28)
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 4, column: 3, scope: !19)
!37 = !DILocation(line: 4, column: 19, scope: !19, atomGroup: 1, atomRank: 3)
!38 = !DILocation(line: 4, column: 19, scope: !19, atomGroup: 1, atomRank: 2)
!39 = !DILocation(line: 4, column: 15, scope: !19, atomGroup: 1, atomRank: 1)
!40 = !{!17, !17, i64 0}
!41 = distinct !DIAssignID()
!42 = !DILocation(line: 5, column: 3, scope: !19)
!43 = !DILocation(line: 5, column: 11, scope: !19, atomGroup: 2, atomRank: 2)
!44 = !DILocation(line: 5, column: 7, scope: !19, atomGroup: 2, atomRank: 1)
!45 = distinct !DIAssignID()
!46 = !DILocation(line: 6, column: 8, scope: !28)
!47 = !DILocation(line: 6, column: 12, scope: !28, atomGroup: 3, atomRank: 1)
!48 = distinct !DIAssignID()
!49 = !DILocation(line: 6, column: 19, scope: !50)
!50 = distinct !DILexicalBlock(scope: !28, file: !3, line: 6, column: 3)
!51 = !DILocation(line: 6, column: 23, scope: !50)
!52 = !DILocation(line: 6, column: 21, scope: !50, atomGroup: 4, atomRank: 1)
!53 = !DILocation(line: 6, column: 3, scope: !28, atomGroup: 5, atomRank: 1)
!54 = !DILocation(line: 6, column: 3, scope: !50)
!55 = !DILocation(line: 7, column: 10, scope: !50)
!56 = !DILocation(line: 7, column: 7, scope: !50)
!57 = !DILocation(line: 7, column: 7, scope: !50, atomGroup: 6, atomRank: 3)
!58 = !DILocation(line: 7, column: 7, scope: !50, atomGroup: 6, atomRank: 2)
!59 = !DILocation(line: 7, column: 7, scope: !50, atomGroup: 6, atomRank: 1)
!60 = distinct !DIAssignID()
!61 = !DILocation(line: 7, column: 5, scope: !50, atomGroup: 8, atomRank: 1)
!62 = !DILocation(line: 6, column: 27, scope: !50)
!63 = !DILocation(line: 6, column: 27, scope: !50, atomGroup: 7, atomRank: 2)
!64 = !DILocation(line: 6, column: 27, scope: !50, atomGroup: 7, atomRank: 1)
!65 = distinct !DIAssignID()
!66 = distinct !{!66, !67, !68, !69}
!67 = !DILocation(line: 6, column: 3, scope: !28)
!68 = !DILocation(line: 7, column: 10, scope: !28)
!69 = !{!"llvm.loop.mustprogress"}
!70 = !DILocation(line: 8, column: 3, scope: !19)
!71 = !DILocation(line: 9, column: 1, scope: !19)
!72 = !DILocation(line: 9, column: 1, scope: !19, atomGroup: 9, atomRank: 1)
!73 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !74, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!74 = !DISubroutineType(types: !75)
!75 = !{null}
!76 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 10, type: !77, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!77 = !DISubroutineType(types: !78)
!78 = !{!6}
!79 = !DILocation(line: 10, column: 18, scope: !76)
!80 = !DILocation(line: 10, column: 25, scope: !76, atomGroup: 1, atomRank: 1)
