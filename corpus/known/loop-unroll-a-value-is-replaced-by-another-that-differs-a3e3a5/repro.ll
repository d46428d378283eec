; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 4, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !26
    #dbg_assign(i1 poison, !23, !DIExpression(), !26, ptr %2, !DIExpression(), !27)
  %3 = alloca i32, align 4, !DIAssignID !28
    #dbg_assign(i1 poison, !24, !DIExpression(), !28, ptr %3, !DIExpression(), !27)
  %4 = alloca i32, align 4, !DIAssignID !29
    #dbg_assign(i1 poison, !25, !DIExpression(), !29, ptr %4, !DIExpression(), !27)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #2, !dbg !30
  %5 = load volatile i32, ptr @in0, align 4, !dbg !31, !tbaa !15
  store i32 %5, ptr %2, align 4, !dbg !32, !tbaa !15, !DIAssignID !33
    #dbg_assign(i32 %5, !23, !DIExpression(), !33, ptr %2, !DIExpression(), !27)
  call void @llvm.lifetime.start.p0(ptr %3) #2, !dbg !34
  store i32 17, ptr %3, align 4, !dbg !35, !tbaa !15, !DIAssignID !36
    #dbg_assign(i32 17, !24, !DIExpression(), !36, ptr %3, !DIExpression(), !27)
  br label %6, !dbg !37

6:                                                ; preds = %10, %0
  %7 = load i32, ptr %3, align 4, !dbg !38, !tbaa !15
  store volatile i32 %7, ptr @in0, align 4, !dbg !40, !tbaa !15
  %8 = load i32, ptr %3, align 4, !dbg !41, !tbaa !15
  %9 = add nsw i32 %8, -1, !dbg !42
  store i32 %9, ptr %3, align 4, !dbg !43, !tbaa !15, !DIAssignID !44
    #dbg_assign(i32 %9, !24, !DIExpression(), !44, ptr %3, !DIExpression(), !27)
  br label %10, !dbg !45

10:                                               ; preds = %6
  %11 = load i32, ptr %3, align 4, !dbg !46, !tbaa !15
  %12 = load i32, ptr %2, align 4, !dbg !47, !tbaa !15
  %13 = icmp sgt i32 %11, %12, !dbg !48
  br i1 %13, label %6, label %14, !dbg !49, !llvm.loop !50

14:                                               ; preds = %10
  call void @llvm.lifetime.start.p0(ptr %4) #2, !dbg !53
  %15 = load i32, ptr %3, align 4, !dbg !54, !tbaa !15
  store i32 %15, ptr %4, align 4, !dbg !55, !tbaa !15, !DIAssignID !56
    #dbg_assign(i32 %15, !25, !DIExpression(), !56, ptr %4, !DIExpression(), !27)
  call void @llvm.lifetime.end.p0(ptr %4) #2, !dbg !57
  call void @llvm.lifetime.end.p0(ptr %3) #2, !dbg !57
  call void @llvm.lifetime.end.p0(ptr %2) #2, !dbg !57
  %16 = load i32, ptr %1, align 4, !dbg !58
  ret i32 %16, !dbg !59
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 1, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "237069cf6b3359d4f35610d728b10593")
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
!19 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 2, type: !20, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!6}
!22 = !{!23, !24, !25}
!23 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 3, type: !6)
!24 = !DILocalVariable(name: "i", scope: !19, file: !3, line: 4, type: !6)
!25 = !DILocalVariable(name: "j", scope: !19, file: !3, line: 9, type: !6)
!26 = distinct !DIAssignID()
!27 = !DILocation(line: 0, scope: !19)
!28 = distinct !DIAssignID()
!29 = distinct !DIAssignID()
!30 = !DILocation(line: 3, column: 3, scope: !19)
!31 = !DILocation(line: 3, column: 11, scope: !19, atomGroup: 1, atomRank: 2)
!32 = !DILocation(line: 3, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!33 = distinct !DIAssignID()
!34 = !DILocation(line: 4, column: 3, scope: !19)
!35 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 2, atomRank: 1)
!36 = distinct !DIAssignID()
!37 = !DILocation(line: 5, column: 3, scope: !19)
!38 = !DILocation(line: 6, column: 11, scope: !39, atomGroup: 3, atomRank: 2)
!39 = distinct !DILexicalBlock(scope: !19, file: !3, line: 5, column: 6)
!40 = !DILocation(line: 6, column: 9, scope: !39, atomGroup: 3, atomRank: 1)
!41 = !DILocation(line: 7, column: 6, scope: !39)
!42 = !DILocation(line: 7, column: 6, scope: !39, atomGroup: 4, atomRank: 2)
!43 = !DILocation(line: 7, column: 6, scope: !39, atomGroup: 4, atomRank: 1)
!44 = distinct !DIAssignID()
!45 = !DILocation(line: 8, column: 3, scope: !39)
!46 = !DILocation(line: 8, column: 12, scope: !19)
!47 = !DILocation(line: 8, column: 16, scope: !19)
!48 = !DILocation(line: 8, column: 14, scope: !19, atomGroup: 5, atomRank: 1)
!49 = !DILocation(line: 8, column: 3, scope: !39, atomGroup: 6, atomRank: 1)
!50 = distinct !{!50, !37, !51, !52}
!51 = !DILocation(line: 8, column: 17, scope: !19)
!52 = !{!"llvm.loop.mustprogress"}
!53 = !DILocation(line: 9, column: 3, scope: !19)
!54 = !DILocation(line: 9, column: 11, scope: !19, atomGroup: 7, atomRank: 2)
!55 = !DILocation(line: 9, column: 7, scope: !19, atomGroup: 7, atomRank: 1)
!56 = distinct !DIAssignID()
!57 = !DILocation(line: 10, column: 1, scope: !19)
!58 = !DILocation(line: 10, column: 1, scope: !19, atomGroup: 8, atomRank: 2)
!59 = !DILocation(line: 10, column: 1, scope: !19, atomGroup: 8, atomRank: 1)
