; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 15, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4, !DIAssignID !27
    #dbg_assign(i1 poison, !23, !DIExpression(), !27, ptr %1, !DIExpression(), !28)
  %2 = alloca i32, align 4, !DIAssignID !29
    #dbg_assign(i1 poison, !24, !DIExpression(), !29, ptr %2, !DIExpression(), !28)
  %3 = alloca i32, align 4, !DIAssignID !30
    #dbg_assign(i1 poison, !25, !DIExpression(), !30, ptr %3, !DIExpression(), !28)
  %4 = alloca i32, align 4, !DIAssignID !31
    #dbg_assign(i1 poison, !26, !DIExpression(), !31, ptr %4, !DIExpression(), !28)
  call void @llvm.lifetime.start.p0(ptr %1) #3, !dbg !32
  store i32 15, ptr %1, align 4, !dbg !33, !tbaa !15, !DIAssignID !34
    #dbg_assign(i32 15, !23, !DIExpression(), !34, ptr %1, !DIExpression(), !28)
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !35
  %5 = load volatile i32, ptr @in0, align 4, !dbg !36, !tbaa !15
  %6 = add nsw i32 %5, 2, !dbg !37
  store i32 %6, ptr %2, align 4, !dbg !38, !tbaa !15, !DIAssignID !39
    #dbg_assign(i32 %6, !24, !DIExpression(), !39, ptr %2, !DIExpression(), !28)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !40
  store i32 18, ptr %3, align 4, !dbg !41, !tbaa !15, !DIAssignID !42
    #dbg_assign(i32 18, !25, !DIExpression(), !42, ptr %3, !DIExpression(), !28)
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !43
  store i32 15, ptr %4, align 4, !dbg !44, !tbaa !15, !DIAssignID !45
    #dbg_assign(i32 15, !26, !DIExpression(), !45, ptr %4, !DIExpression(), !28)
  %7 = load volatile i32, ptr @in0, align 4, !dbg !46, !tbaa !15
  store i32 %7, ptr %1, align 4, !dbg !47, !tbaa !15, !DIAssignID !48
    #dbg_assign(i32 %7, !23, !DIExpression(), !48, ptr %1, !DIExpression(), !28)
  %8 = load i32, ptr %1, align 4, !dbg !49, !tbaa !15
  %9 = load i32, ptr %2, align 4, !dbg !50, !tbaa !15
  %10 = sub nsw i32 %9, %8, !dbg !51
  store i32 %10, ptr %2, align 4, !dbg !52, !tbaa !15, !DIAssignID !53
    #dbg_assign(i32 %10, !24, !DIExpression(), !53, ptr %2, !DIExpression(), !28)
  %11 = load i32, ptr %2, align 4, !dbg !54, !tbaa !15
  %12 = sub i32 18, %11, !dbg !55
  store i32 %12, ptr %3, align 4, !dbg !56, !tbaa !15, !DIAssignID !57
    #dbg_assign(i32 %12, !25, !DIExpression(), !57, ptr %3, !DIExpression(), !28)
  %13 = load i32, ptr %3, align 4, !dbg !58, !tbaa !15
  store i32 %13, ptr %4, align 4, !dbg !59, !tbaa !15, !DIAssignID !60
    #dbg_assign(i32 %13, !26, !DIExpression(), !60, ptr %4, !DIExpression(), !28)
  %14 = load i32, ptr %4, align 4, !dbg !61, !tbaa !15
  call void @sink(i32 noundef %14), !dbg !62
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !63
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !63
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !63
  call void @llvm.lifetime.end.p0(ptr %1) #3, !dbg !63
  ret i32 0, !dbg !64
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !65 void @sink(i32 noundef) #2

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "b759a486bd6ef3be320d000512e969f5")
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
!22 = !{!23, !24, !25, !26}
!23 = !DILocalVariable(name: "d", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "e", scope: !19, file: !3, line: 5, type: !6)
!25 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 6, type: !6)
!26 = !DILocalVariable(name: "i", scope: !19, file: !3, line: 7, type: !6)
!27 = distinct !DIAssignID()
!28 = !DILocation(line: 0, scope: !19)
!29 = distinct !DIAssignID()
!30 = distinct !DIAssignID()
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 4, column: 3, scope: !19)
!33 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!34 = distinct !DIAssignID()
!35 = !DILocation(line: 5, column: 3, scope: !19)
!36 = !DILocation(line: 5, column: 11, scope: !19)
!37 = !DILocation(line: 5, column: 15, scope: !19, atomGroup: 2, atomRank: 2)
!38 = !DILocation(line: 5, column: 7, scope: !19, atomGroup: 2, atomRank: 1)
!39 = distinct !DIAssignID()
!40 = !DILocation(line: 6, column: 3, scope: !19)
!41 = !DILocation(line: 6, column: 7, scope: !19, atomGroup: 3, atomRank: 1)
!42 = distinct !DIAssignID()
!43 = !DILocation(line: 7, column: 3, scope: !19)
!44 = !DILocation(line: 7, column: 7, scope: !19, atomGroup: 4, atomRank: 1)
!45 = distinct !DIAssignID()
!46 = !DILocation(line: 8, column: 7, scope: !19, atomGroup: 5, atomRank: 2)
!47 = !DILocation(line: 8, column: 5, scope: !19, atomGroup: 5, atomRank: 1)
!48 = distinct !DIAssignID()
!49 = !DILocation(line: 9, column: 8, scope: !19)
!50 = !DILocation(line: 9, column: 5, scope: !19)
!51 = !DILocation(line: 9, column: 5, scope: !19, atomGroup: 6, atomRank: 2)
!52 = !DILocation(line: 9, column: 5, scope: !19, atomGroup: 6, atomRank: 1)
!53 = distinct !DIAssignID()
!54 = !DILocation(line: 10, column: 13, scope: !19)
!55 = !DILocation(line: 10, column: 11, scope: !19, atomGroup: 7, atomRank: 2)
!56 = !DILocation(line: 10, column: 5, scope: !19, atomGroup: 7, atomRank: 1)
!57 = distinct !DIAssignID()
!58 = !DILocation(line: 11, column: 7, scope: !19, atomGroup: 8, atomRank: 2)
!59 = !DILocation(line: 11, column: 5, scope: !19, atomGroup: 8, atomRank: 1)
!60 = distinct !DIAssignID()
!61 = !DILocation(line: 12, column: 8, scope: !19)
!62 = !DILocation(line: 12, column: 3, scope: !19)
!63 = !DILocation(line: 13, column: 1, scope: !19)
!64 = !DILocation(line: 13, column: 1, scope: !19, atomGroup: 9, atomRank: 1)
!65 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !66, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!66 = !DISubroutineType(types: !67)
!67 = !{null, !6}
