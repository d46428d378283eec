; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 14, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !28
    #dbg_assign(i1 poison, !23, !DIExpression(), !28, ptr %2, !DIExpression(), !29)
  %3 = alloca i8, align 1, !DIAssignID !30
    #dbg_assign(i1 poison, !24, !DIExpression(), !30, ptr %3, !DIExpression(), !29)
  %4 = alloca i32, align 4, !DIAssignID !31
    #dbg_assign(i1 poison, !26, !DIExpression(), !31, ptr %4, !DIExpression(), !32)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !33
  store i32 3, ptr %2, align 4, !dbg !34, !tbaa !15, !DIAssignID !35
    #dbg_assign(i32 3, !23, !DIExpression(), !35, ptr %2, !DIExpression(), !29)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !36
  store i8 5, ptr %3, align 1, !dbg !37, !tbaa !38, !DIAssignID !39
    #dbg_assign(i8 5, !24, !DIExpression(), !39, ptr %3, !DIExpression(), !29)
  br label %5, !dbg !40

5:                                                ; preds = %17, %0
  %6 = load i8, ptr %3, align 1, !dbg !41, !tbaa !38
  %7 = zext i8 %6 to i32, !dbg !41
  %8 = icmp slt i32 %7, 14, !dbg !42
  br i1 %8, label %9, label %22, !dbg !43

9:                                                ; preds = %5
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !44
  store i32 14, ptr %4, align 4, !dbg !45, !tbaa !15, !DIAssignID !46
    #dbg_assign(i32 14, !26, !DIExpression(), !46, ptr %4, !DIExpression(), !32)
  %10 = load i8, ptr %3, align 1, !dbg !47, !tbaa !38
  %11 = icmp ne i8 %10, 0, !dbg !49
  br i1 %11, label %12, label %17, !dbg !50

12:                                               ; preds = %9
  %13 = load i8, ptr %3, align 1, !dbg !51, !tbaa !38
  %14 = zext i8 %13 to i32, !dbg !51
  %15 = load volatile i32, ptr @in0, align 4, !dbg !52, !tbaa !15
  %16 = add nsw i32 %14, %15, !dbg !53
  store i32 %16, ptr %4, align 4, !dbg !54, !tbaa !15, !DIAssignID !55
    #dbg_assign(i32 %16, !26, !DIExpression(), !55, ptr %4, !DIExpression(), !32)
  br label %17, !dbg !56

17:                                               ; preds = %12, %9
  call void @stop(), !dbg !57
  %18 = load i8, ptr %3, align 1, !dbg !58, !tbaa !38
  %19 = zext i8 %18 to i32, !dbg !58
  %20 = add nsw i32 %19, 3, !dbg !59
  %21 = trunc i32 %20 to i8, !dbg !60
  store i8 %21, ptr %3, align 1, !dbg !61, !tbaa !38, !DIAssignID !62
    #dbg_assign(i8 %21, !24, !DIExpression(), !62, ptr %3, !DIExpression(), !29)
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !63
  br label %5, !dbg !40, !llvm.loop !64

22:                                               ; preds = %5
  %23 = load i8, ptr %3, align 1, !dbg !66, !tbaa !38
  %24 = zext i8 %23 to i32, !dbg !66
  %25 = load volatile i32, ptr @in0, align 4, !dbg !67, !tbaa !15
  %26 = icmp eq i32 %24, %25, !dbg !68
  %27 = zext i1 %26 to i32, !dbg !69
  store i32 %27, ptr %2, align 4, !dbg !70, !tbaa !15, !DIAssignID !71
    #dbg_assign(i32 %27, !23, !DIExpression(), !71, ptr %2, !DIExpression(), !29)
  %28 = load i32, ptr %2, align 4, !dbg !72, !tbaa !15
  %29 = sext i32 %28 to i64, !dbg !72
  call void @sinkl(i64 noundef %29), !dbg !73
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !74
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !74
  %30 = load i32, ptr %1, align 4, !dbg !75
  ret i32 %30, !dbg !76
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !77 void @stop() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare !dbg !80 void @sinkl(i64 noundef) #2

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "f7935444a04b3dd644fa9ce1a94a08db")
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
!22 = !{!23, !24, !26}
!23 = !DILocalVariable(name: "a", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "c", scope: !19, file: !3, line: 5, type: !25)
!25 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!26 = !DILocalVariable(name: "e", scope: !27, file: !3, line: 7, type: !6)
!27 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 18)
!28 = distinct !DIAssignID()
!29 = !DILocation(line: 0, scope: !19)
!30 = distinct !DIAssignID()
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 0, scope: !27)
!33 = !DILocation(line: 4, column: 3, scope: !19)
!34 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 5, column: 3, scope: !19)
!37 = !DILocation(line: 5, column: 17, scope: !19, atomGroup: 2, atomRank: 1)
!38 = !{!17, !17, i64 0}
!39 = distinct !DIAssignID()
!40 = !DILocation(line: 6, column: 3, scope: !19)
!41 = !DILocation(line: 6, column: 10, scope: !19)
!42 = !DILocation(line: 6, column: 12, scope: !19, atomGroup: 3, atomRank: 1)
!43 = !DILocation(line: 6, column: 3, scope: !19, atomGroup: 4, atomRank: 1)
!44 = !DILocation(line: 7, column: 5, scope: !27)
!45 = !DILocation(line: 7, column: 9, scope: !27, atomGroup: 5, atomRank: 1)
!46 = distinct !DIAssignID()
!47 = !DILocation(line: 8, column: 9, scope: !48)
!48 = distinct !DILexicalBlock(scope: !27, file: !3, line: 8, column: 9)
!49 = !DILocation(line: 8, column: 9, scope: !48, atomGroup: 6, atomRank: 2)
!50 = !DILocation(line: 8, column: 9, scope: !48, atomGroup: 6, atomRank: 1)
!51 = !DILocation(line: 9, column: 11, scope: !48)
!52 = !DILocation(line: 9, column: 15, scope: !48)
!53 = !DILocation(line: 9, column: 13, scope: !48, atomGroup: 7, atomRank: 2)
!54 = !DILocation(line: 9, column: 9, scope: !48, atomGroup: 7, atomRank: 1)
!55 = distinct !DIAssignID()
!56 = !DILocation(line: 9, column: 7, scope: !48)
!57 = !DILocation(line: 10, column: 5, scope: !27)
!58 = !DILocation(line: 11, column: 7, scope: !27)
!59 = !DILocation(line: 11, column: 7, scope: !27, atomGroup: 8, atomRank: 3)
!60 = !DILocation(line: 11, column: 7, scope: !27, atomGroup: 8, atomRank: 2)
!61 = !DILocation(line: 11, column: 7, scope: !27, atomGroup: 8, atomRank: 1)
!62 = distinct !DIAssignID()
!63 = !DILocation(line: 12, column: 3, scope: !19)
!64 = distinct !{!64, !40, !63, !65}
!65 = !{!"llvm.loop.mustprogress"}
!66 = !DILocation(line: 13, column: 7, scope: !19)
!67 = !DILocation(line: 13, column: 12, scope: !19)
!68 = !DILocation(line: 13, column: 9, scope: !19, atomGroup: 9, atomRank: 3)
!69 = !DILocation(line: 13, column: 9, scope: !19, atomGroup: 9, atomRank: 2)
!70 = !DILocation(line: 13, column: 5, scope: !19, atomGroup: 9, atomRank: 1)
!71 = distinct !DIAssignID()
!72 = !DILocation(line: 14, column: 9, scope: !19)
!73 = !DILocation(line: 14, column: 3, scope: !19)
!74 = !DILocation(line: 15, column: 1, scope: !19)
!75 = !DILocation(line: 15, column: 1, scope: !19, atomGroup: 10, atomRank: 2)
!76 = !DILocation(line: 15, column: 1, scope: !19, atomGroup: 10, atomRank: 1)
!77 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !78, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!78 = !DISubroutineType(types: !79)
!79 = !{null}
!80 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 1, type: !81, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!81 = !DISubroutineType(types: !82)
!82 = !{null, !83}
!83 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
