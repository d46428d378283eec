; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4
  %2 = alloca double, align 8, !DIAssignID !28
    #dbg_assign(i1 poison, !23, !DIExpression(), !28, ptr %2, !DIExpression(), !29)
  %3 = alloca i32, align 4, !DIAssignID !30
    #dbg_assign(i1 poison, !25, !DIExpression(), !30, ptr %3, !DIExpression(), !29)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !31
  store double 3.000000e+00, ptr %2, align 8, !dbg !32, !tbaa !33, !DIAssignID !35
    #dbg_assign(double 3.000000e+00, !23, !DIExpression(), !35, ptr %2, !DIExpression(), !29)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !36
  store i32 0, ptr %3, align 4, !dbg !37, !tbaa !15, !DIAssignID !38
    #dbg_assign(i32 0, !25, !DIExpression(), !38, ptr %3, !DIExpression(), !29)
  %4 = load double, ptr %2, align 8, !dbg !39, !tbaa !33
  %5 = fcmp une double %4, 0.000000e+00, !dbg !41
  br i1 %5, label %6, label %7, !dbg !42

6:                                                ; preds = %0
  br label %10, !dbg !43

7:                                                ; preds = %0
  br label %8, !dbg !39

8:                                                ; preds = %18, %7
    #dbg_label(!26, !44)
  %9 = load double, ptr %2, align 8, !dbg !45, !tbaa !33
  call void @sinkd(double noundef %9), !dbg !46
  br label %10, !dbg !46

10:                                               ; preds = %8, %6
    #dbg_label(!27, !47)
  %11 = load double, ptr %2, align 8, !dbg !48, !tbaa !33
  %12 = fadd double %11, 2.000000e+00, !dbg !49
  store double %12, ptr %2, align 8, !dbg !50, !tbaa !33, !DIAssignID !51
    #dbg_assign(double %12, !23, !DIExpression(), !51, ptr %2, !DIExpression(), !29)
  call void @stop(), !dbg !52
  %13 = load i32, ptr %3, align 4, !dbg !53, !tbaa !15
  %14 = add nsw i32 %13, 1, !dbg !54
  store i32 %14, ptr %3, align 4, !dbg !55, !tbaa !15, !DIAssignID !56
    #dbg_assign(i32 %14, !25, !DIExpression(), !56, ptr %3, !DIExpression(), !29)
  %15 = load i32, ptr %3, align 4, !dbg !57, !tbaa !15
  %16 = load volatile i32, ptr @in0, align 4, !dbg !59, !tbaa !15
  %17 = icmp slt i32 %15, %16, !dbg !60
  br i1 %17, label %18, label %19, !dbg !61

18:                                               ; preds = %10
  br label %8, !dbg !62

19:                                               ; preds = %10
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !63
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !63
  %20 = load i32, ptr %1, align 4, !dbg !64
  ret i32 %20, !dbg !65
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !66 void @sinkd(double noundef) #2

declare !dbg !69 void @stop() #2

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "3e65e01c36b2e5d3447be6203799d99f")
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
!22 = !{!23, !25, !26, !27}
!23 = !DILocalVariable(name: "b", scope: !19, file: !3, line: 4, type: !24)
!24 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!25 = !DILocalVariable(name: "d", scope: !19, file: !3, line: 5, type: !6)
!26 = !DILabel(scope: !19, name: "L4", file: !3, line: 8, column: 1)
!27 = !DILabel(scope: !19, name: "L5", file: !3, line: 10, column: 1)
!28 = distinct !DIAssignID()
!29 = !DILocation(line: 0, scope: !19)
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 4, column: 3, scope: !19)
!32 = !DILocation(line: 4, column: 10, scope: !19, atomGroup: 1, atomRank: 1)
!33 = !{!34, !34, i64 0}
!34 = !{!"double", !17, i64 0}
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 5, column: 3, scope: !19)
!37 = !DILocation(line: 5, column: 7, scope: !19, atomGroup: 2, atomRank: 1)
!38 = distinct !DIAssignID()
!39 = !DILocation(line: 6, column: 7, scope: !40)
!40 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 7)
!41 = !DILocation(line: 6, column: 7, scope: !40, atomGroup: 3, atomRank: 2)
!42 = !DILocation(line: 6, column: 7, scope: !40, atomGroup: 3, atomRank: 1)
!43 = !DILocation(line: 7, column: 5, scope: !40, atomGroup: 4, atomRank: 1)
!44 = !DILocation(line: 8, column: 1, scope: !19)
!45 = !DILocation(line: 9, column: 9, scope: !19)
!46 = !DILocation(line: 9, column: 3, scope: !19)
!47 = !DILocation(line: 10, column: 1, scope: !19)
!48 = !DILocation(line: 11, column: 5, scope: !19)
!49 = !DILocation(line: 11, column: 5, scope: !19, atomGroup: 5, atomRank: 2)
!50 = !DILocation(line: 11, column: 5, scope: !19, atomGroup: 5, atomRank: 1)
!51 = distinct !DIAssignID()
!52 = !DILocation(line: 12, column: 3, scope: !19)
!53 = !DILocation(line: 13, column: 4, scope: !19)
!54 = !DILocation(line: 13, column: 4, scope: !19, atomGroup: 6, atomRank: 2)
!55 = !DILocation(line: 13, column: 4, scope: !19, atomGroup: 6, atomRank: 1)
!56 = distinct !DIAssignID()
!57 = !DILocation(line: 14, column: 7, scope: !58)
!58 = distinct !DILexicalBlock(scope: !19, file: !3, line: 14, column: 7)
!59 = !DILocation(line: 14, column: 11, scope: !58)
!60 = !DILocation(line: 14, column: 9, scope: !58, atomGroup: 7, atomRank: 2)
!61 = !DILocation(line: 14, column: 9, scope: !58, atomGroup: 7, atomRank: 1)
!62 = !DILocation(line: 15, column: 5, scope: !58, atomGroup: 8, atomRank: 1)
!63 = !DILocation(line: 16, column: 1, scope: !19)
!64 = !DILocation(line: 16, column: 1, scope: !19, atomGroup: 9, atomRank: 2)
!65 = !DILocation(line: 16, column: 1, scope: !19, atomGroup: 9, atomRank: 1)
!66 = !DISubprogram(name: "sinkd", scope: !3, file: !3, line: 1, type: !67, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!67 = !DISubroutineType(types: !68)
!68 = !{null, !24}
!69 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !70, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!70 = !DISubroutineType(types: !71)
!71 = !{null}
