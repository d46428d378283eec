; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !29
    #dbg_assign(i1 poison, !23, !DIExpression(), !29, ptr %2, !DIExpression(), !30)
  %3 = alloca i32, align 4, !DIAssignID !31
    #dbg_assign(i1 poison, !24, !DIExpression(), !31, ptr %3, !DIExpression(), !30)
  %4 = alloca i64, align 8, !DIAssignID !32
    #dbg_assign(i1 poison, !25, !DIExpression(), !32, ptr %4, !DIExpression(), !33)
  %5 = alloca i32, align 4, !DIAssignID !34
    #dbg_assign(i1 poison, !28, !DIExpression(), !34, ptr %5, !DIExpression(), !30)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !35
  store i32 -1, ptr %2, align 4, !dbg !36, !tbaa !15, !DIAssignID !37
    #dbg_assign(i32 -1, !23, !DIExpression(), !37, ptr %2, !DIExpression(), !30)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !38
  %6 = load volatile i32, ptr @in0, align 4, !dbg !39, !tbaa !15
  store i32 %6, ptr %3, align 4, !dbg !40, !tbaa !15, !DIAssignID !41
    #dbg_assign(i32 %6, !24, !DIExpression(), !41, ptr %3, !DIExpression(), !30)
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !42
  store i64 0, ptr %4, align 8, !dbg !43, !tbaa !44, !DIAssignID !46
    #dbg_assign(i64 0, !25, !DIExpression(), !46, ptr %4, !DIExpression(), !33)
  br label %7, !dbg !42

7:                                                ; preds = %17, %0
  %8 = load i64, ptr %4, align 8, !dbg !47, !tbaa !44
  %9 = load i32, ptr %3, align 4, !dbg !49, !tbaa !15
  %10 = sext i32 %9 to i64, !dbg !49
  %11 = icmp ne i64 %8, %10, !dbg !50
  br i1 %11, label %13, label %12, !dbg !51

12:                                               ; preds = %7
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !52
  br label %20

13:                                               ; preds = %7
  %14 = load i32, ptr %2, align 4, !dbg !53, !tbaa !15
  call void @sink(i32 noundef %14), !dbg !55
  %15 = load i64, ptr %4, align 8, !dbg !56, !tbaa !44
  %16 = trunc i64 %15 to i32, !dbg !57
  store i32 %16, ptr %2, align 4, !dbg !58, !tbaa !15, !DIAssignID !59
    #dbg_assign(i32 %16, !23, !DIExpression(), !59, ptr %2, !DIExpression(), !30)
  br label %17, !dbg !60

17:                                               ; preds = %13
  %18 = load i64, ptr %4, align 8, !dbg !61, !tbaa !44
  %19 = add nsw i64 %18, 1, !dbg !62
  store i64 %19, ptr %4, align 8, !dbg !63, !tbaa !44, !DIAssignID !64
    #dbg_assign(i64 %19, !25, !DIExpression(), !64, ptr %4, !DIExpression(), !33)
  br label %7, !dbg !52, !llvm.loop !65

20:                                               ; preds = %12
  call void @llvm.lifetime.start.p0(ptr %5) #3, !dbg !69
  store i32 6, ptr %5, align 4, !dbg !70, !tbaa !15, !DIAssignID !71
    #dbg_assign(i32 6, !28, !DIExpression(), !71, ptr %5, !DIExpression(), !30)
  call void @llvm.lifetime.end.p0(ptr %5) #3, !dbg !72
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !72
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !72
  %21 = load i32, ptr %1, align 4, !dbg !73
  ret i32 %21, !dbg !74
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !75 void @sink(i32 noundef) #2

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "33cf456f4268cfd2f0d4404d895d9ca7")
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
!22 = !{!23, !24, !25, !28}
!23 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "i", scope: !19, file: !3, line: 5, type: !6)
!25 = !DILocalVariable(name: "j", scope: !26, file: !3, line: 6, type: !27)
!26 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 3)
!27 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!28 = !DILocalVariable(name: "x", scope: !19, file: !3, line: 10, type: !6)
!29 = distinct !DIAssignID()
!30 = !DILocation(line: 0, scope: !19)
!31 = distinct !DIAssignID()
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 0, scope: !26)
!34 = distinct !DIAssignID()
!35 = !DILocation(line: 4, column: 3, scope: !19)
!36 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!37 = distinct !DIAssignID()
!38 = !DILocation(line: 5, column: 3, scope: !19)
!39 = !DILocation(line: 5, column: 11, scope: !19, atomGroup: 2, atomRank: 2)
!40 = !DILocation(line: 5, column: 7, scope: !19, atomGroup: 2, atomRank: 1)
!41 = distinct !DIAssignID()
!42 = !DILocation(line: 6, column: 8, scope: !26)
!43 = !DILocation(line: 6, column: 18, scope: !26, atomGroup: 3, atomRank: 1)
!44 = !{!45, !45, i64 0}
!45 = !{!"long long", !17, i64 0}
!46 = distinct !DIAssignID()
!47 = !DILocation(line: 6, column: 25, scope: !48)
!48 = distinct !DILexicalBlock(scope: !26, file: !3, line: 6, column: 3)
!49 = !DILocation(line: 6, column: 30, scope: !48)
!50 = !DILocation(line: 6, column: 27, scope: !48, atomGroup: 4, atomRank: 1)
!51 = !DILocation(line: 6, column: 3, scope: !26, atomGroup: 5, atomRank: 1)
!52 = !DILocation(line: 6, column: 3, scope: !48)
!53 = !DILocation(line: 7, column: 10, scope: !54)
!54 = distinct !DILexicalBlock(scope: !48, file: !3, line: 6, column: 38)
!55 = !DILocation(line: 7, column: 5, scope: !54)
!56 = !DILocation(line: 8, column: 9, scope: !54, atomGroup: 6, atomRank: 3)
!57 = !DILocation(line: 8, column: 9, scope: !54, atomGroup: 6, atomRank: 2)
!58 = !DILocation(line: 8, column: 7, scope: !54, atomGroup: 6, atomRank: 1)
!59 = distinct !DIAssignID()
!60 = !DILocation(line: 9, column: 3, scope: !54, atomGroup: 8, atomRank: 1)
!61 = !DILocation(line: 6, column: 34, scope: !48)
!62 = !DILocation(line: 6, column: 34, scope: !48, atomGroup: 7, atomRank: 2)
!63 = !DILocation(line: 6, column: 34, scope: !48, atomGroup: 7, atomRank: 1)
!64 = distinct !DIAssignID()
!65 = distinct !{!65, !66, !67, !68}
!66 = !DILocation(line: 6, column: 3, scope: !26)
!67 = !DILocation(line: 9, column: 3, scope: !26)
!68 = !{!"llvm.loop.mustprogress"}
!69 = !DILocation(line: 10, column: 3, scope: !19)
!70 = !DILocation(line: 10, column: 7, scope: !19, atomGroup: 9, atomRank: 1)
!71 = distinct !DIAssignID()
!72 = !DILocation(line: 11, column: 1, scope: !19)
!73 = !DILocation(line: 11, column: 1, scope: !19, atomGroup: 10, atomRank: 2)
!74 = !DILocation(line: 11, column: 1, scope: !19, atomGroup: 10, atomRank: 1)
!75 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !76, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!76 = !DISubroutineType(types: !77)
!77 = !{null, !6}
