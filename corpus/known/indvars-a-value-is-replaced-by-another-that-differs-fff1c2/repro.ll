; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 3, align 4, !dbg !0

; Function Attrs: noinline nounwind uwtable
define dso_local i32 @f0(i32 noundef %0) #0 !dbg !19 {
  %2 = alloca i32, align 4, !DIAssignID !29
    #dbg_assign(i1 poison, !23, !DIExpression(), !29, ptr %2, !DIExpression(), !30)
  %3 = alloca i32, align 4, !DIAssignID !31
    #dbg_assign(i1 poison, !24, !DIExpression(), !31, ptr %3, !DIExpression(), !30)
  %4 = alloca i32, align 4, !DIAssignID !32
    #dbg_assign(i1 poison, !25, !DIExpression(), !32, ptr %4, !DIExpression(), !33)
  store i32 %0, ptr %2, align 4, !tbaa !15, !DIAssignID !34
    #dbg_assign(i32 %0, !23, !DIExpression(), !34, ptr %2, !DIExpression(), !30)
  call void @llvm.lifetime.start.p0(ptr %3) #4, !dbg !35
  store i32 0, ptr %3, align 4, !dbg !36, !tbaa !15, !DIAssignID !37
    #dbg_assign(i32 0, !24, !DIExpression(), !37, ptr %3, !DIExpression(), !30)
  br label %5, !dbg !38

5:                                                ; preds = %21, %1
  %6 = load i32, ptr %3, align 4, !dbg !39, !tbaa !15
  %7 = load volatile i32, ptr @in0, align 4, !dbg !40, !tbaa !15
  %8 = icmp slt i32 %6, %7, !dbg !41
  br i1 %8, label %9, label %24, !dbg !42

9:                                                ; preds = %5
  %10 = load i32, ptr %3, align 4, !dbg !43, !tbaa !15
  %11 = load i32, ptr %2, align 4, !dbg !44, !tbaa !15
  %12 = add nsw i32 %11, %10, !dbg !45
  store i32 %12, ptr %2, align 4, !dbg !46, !tbaa !15, !DIAssignID !47
    #dbg_assign(i32 %12, !23, !DIExpression(), !47, ptr %2, !DIExpression(), !30)
  call void @llvm.lifetime.start.p0(ptr %4) #4, !dbg !48
  store i32 -9, ptr %4, align 4, !dbg !49, !tbaa !15, !DIAssignID !50
    #dbg_assign(i32 -9, !25, !DIExpression(), !50, ptr %4, !DIExpression(), !33)
  br label %13, !dbg !51

13:                                               ; preds = %16, %9
  call void @stop(), !dbg !52
  %14 = load i32, ptr %4, align 4, !dbg !54, !tbaa !15
  %15 = add nsw i32 %14, 1, !dbg !55
  store i32 %15, ptr %4, align 4, !dbg !56, !tbaa !15, !DIAssignID !57
    #dbg_assign(i32 %15, !25, !DIExpression(), !57, ptr %4, !DIExpression(), !33)
  br label %16, !dbg !58

16:                                               ; preds = %13
  %17 = load i32, ptr %4, align 4, !dbg !59, !tbaa !15
  %18 = load volatile i32, ptr @in0, align 4, !dbg !60, !tbaa !15
  %19 = icmp slt i32 %17, %18, !dbg !61
  br i1 %19, label %13, label %20, !dbg !62, !llvm.loop !63

20:                                               ; preds = %16
  call void @llvm.lifetime.end.p0(ptr %4) #4, !dbg !66
  br label %21, !dbg !67

21:                                               ; preds = %20
  %22 = load i32, ptr %3, align 4, !dbg !68, !tbaa !15
  %23 = add nsw i32 %22, 1, !dbg !69
  store i32 %23, ptr %3, align 4, !dbg !70, !tbaa !15, !DIAssignID !71
    #dbg_assign(i32 %23, !24, !DIExpression(), !71, ptr %3, !DIExpression(), !30)
  br label %5, !dbg !72, !llvm.loop !73

24:                                               ; preds = %5
  %25 = load i32, ptr %2, align 4, !dbg !76, !tbaa !15
  call void @llvm.lifetime.end.p0(ptr %3) #4, !dbg !77
  ret i32 %25, !dbg !78
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !79 void @stop() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #3 !dbg !82 {
  %1 = call i32 @f0(i32 noundef -2), !dbg !85
  ret i32 0, !dbg !86
}

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "c7c0e6f97957cbbf6ca78a61cbcbaf61")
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
!21 = !{!6, !6}
!22 = !{!23, !24, !25}
!23 = !DILocalVariable(name: "d", arg: 1, scope: !19, file: !3, line: 3, type: !6)
!24 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 4, type: !6)
!25 = !DILocalVariable(name: "j", scope: !26, file: !3, line: 7, type: !6)
!26 = distinct !DILexicalBlock(scope: !27, file: !3, line: 5, column: 24)
!27 = distinct !DILexicalBlock(scope: !28, file: !3, line: 5, column: 3)
!28 = distinct !DILexicalBlock(scope: !19, file: !3, line: 5, column: 3)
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
!39 = !DILocation(line: 5, column: 10, scope: !27)
!40 = !DILocation(line: 5, column: 14, scope: !27)
!41 = !DILocation(line: 5, column: 12, scope: !27, atomGroup: 2, atomRank: 1)
!42 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!43 = !DILocation(line: 6, column: 10, scope: !26)
!44 = !DILocation(line: 6, column: 7, scope: !26)
!45 = !DILocation(line: 6, column: 7, scope: !26, atomGroup: 4, atomRank: 2)
!46 = !DILocation(line: 6, column: 7, scope: !26, atomGroup: 4, atomRank: 1)
!47 = distinct !DIAssignID()
!48 = !DILocation(line: 7, column: 5, scope: !26)
!49 = !DILocation(line: 7, column: 9, scope: !26, atomGroup: 5, atomRank: 1)
!50 = distinct !DIAssignID()
!51 = !DILocation(line: 8, column: 5, scope: !26)
!52 = !DILocation(line: 9, column: 7, scope: !53)
!53 = distinct !DILexicalBlock(scope: !26, file: !3, line: 8, column: 8)
!54 = !DILocation(line: 10, column: 8, scope: !53)
!55 = !DILocation(line: 10, column: 8, scope: !53, atomGroup: 6, atomRank: 2)
!56 = !DILocation(line: 10, column: 8, scope: !53, atomGroup: 6, atomRank: 1)
!57 = distinct !DIAssignID()
!58 = !DILocation(line: 11, column: 5, scope: !53)
!59 = !DILocation(line: 11, column: 14, scope: !26)
!60 = !DILocation(line: 11, column: 18, scope: !26)
!61 = !DILocation(line: 11, column: 16, scope: !26, atomGroup: 7, atomRank: 1)
!62 = !DILocation(line: 11, column: 5, scope: !53, atomGroup: 8, atomRank: 1)
!63 = distinct !{!63, !51, !64, !65}
!64 = !DILocation(line: 11, column: 21, scope: !26)
!65 = !{!"llvm.loop.mustprogress"}
!66 = !DILocation(line: 12, column: 3, scope: !27)
!67 = !DILocation(line: 12, column: 3, scope: !26, atomGroup: 10, atomRank: 1)
!68 = !DILocation(line: 5, column: 20, scope: !27)
!69 = !DILocation(line: 5, column: 20, scope: !27, atomGroup: 9, atomRank: 2)
!70 = !DILocation(line: 5, column: 20, scope: !27, atomGroup: 9, atomRank: 1)
!71 = distinct !DIAssignID()
!72 = !DILocation(line: 5, column: 3, scope: !27)
!73 = distinct !{!73, !74, !75, !65}
!74 = !DILocation(line: 5, column: 3, scope: !28)
!75 = !DILocation(line: 12, column: 3, scope: !28)
!76 = !DILocation(line: 13, column: 10, scope: !19, atomGroup: 12, atomRank: 2)
!77 = !DILocation(line: 14, column: 1, scope: !19)
!78 = !DILocation(line: 13, column: 3, scope: !19, atomGroup: 12, atomRank: 1)
!79 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !80, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!80 = !DISubroutineType(types: !81)
!81 = !{null}
!82 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 15, type: !83, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!83 = !DISubroutineType(types: !84)
!84 = !{!6}
!85 = !DILocation(line: 15, column: 18, scope: !82)
!86 = !DILocation(line: 15, column: 26, scope: !82, atomGroup: 1, atomRank: 1)
