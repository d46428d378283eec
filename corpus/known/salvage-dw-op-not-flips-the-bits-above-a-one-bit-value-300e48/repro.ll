; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 -3, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @f0(i32 noundef %0, i32 noundef %1) #0 !dbg !19 {
  %3 = alloca i32, align 4, !DIAssignID !26
    #dbg_assign(i1 poison, !23, !DIExpression(), !26, ptr %3, !DIExpression(), !27)
  %4 = alloca i32, align 4, !DIAssignID !28
    #dbg_assign(i1 poison, !24, !DIExpression(), !28, ptr %4, !DIExpression(), !27)
  %5 = alloca i32, align 4, !DIAssignID !29
    #dbg_assign(i1 poison, !25, !DIExpression(), !29, ptr %5, !DIExpression(), !27)
  store i32 %0, ptr %3, align 4, !tbaa !15, !DIAssignID !30
    #dbg_assign(i32 %0, !23, !DIExpression(), !30, ptr %3, !DIExpression(), !27)
  store i32 %1, ptr %4, align 4, !tbaa !15, !DIAssignID !31
    #dbg_assign(i32 %1, !24, !DIExpression(), !31, ptr %4, !DIExpression(), !27)
  call void @llvm.lifetime.start.p0(ptr %5) #4, !dbg !32
  %6 = load i32, ptr %4, align 4, !dbg !33, !tbaa !15
  %7 = load i32, ptr %3, align 4, !dbg !34, !tbaa !15
  %8 = and i32 %7, 2, !dbg !35
  %9 = icmp slt i32 %6, %8, !dbg !36
  %10 = zext i1 %9 to i32, !dbg !37
  store i32 %10, ptr %5, align 4, !dbg !38, !tbaa !15, !DIAssignID !39
    #dbg_assign(i32 %10, !25, !DIExpression(), !39, ptr %5, !DIExpression(), !27)
  %11 = load i32, ptr %5, align 4, !dbg !40, !tbaa !15
  %12 = shl i32 %11, 13, !dbg !41
  call void @sink(i32 noundef %12), !dbg !42
  call void @llvm.lifetime.end.p0(ptr %5) #4, !dbg !43
  ret i32 0, !dbg !44
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !45 void @sink(i32 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: alwaysinline nounwind uwtable
define dso_local void @f1() #3 !dbg !48 {
  %1 = load volatile i32, ptr @in0, align 4, !dbg !51, !tbaa !15
  %2 = call i32 @f0(i32 noundef %1, i32 noundef 0), !dbg !52
  call void @sink(i32 noundef %2), !dbg !53
  ret void, !dbg !54
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !55 {
  call void @f1(), !dbg !58
  ret i32 0, !dbg !59
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { alwaysinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "9fae61f8b90ca50be290822fd4137c44")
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
!21 = !{!6, !6, !6}
!22 = !{!23, !24, !25}
!23 = !DILocalVariable(name: "b", arg: 1, scope: !19, file: !3, line: 3, type: !6)
!24 = !DILocalVariable(name: "c", arg: 2, scope: !19, file: !3, line: 3, type: !6)
!25 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 4, type: !6)
!26 = distinct !DIAssignID()
!27 = !DILocation(line: 0, scope: !19)
!28 = distinct !DIAssignID()
!29 = distinct !DIAssignID()
!30 = distinct !DIAssignID()
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 4, column: 3, scope: !19)
!33 = !DILocation(line: 4, column: 11, scope: !19)
!34 = !DILocation(line: 4, column: 16, scope: !19)
!35 = !DILocation(line: 4, column: 18, scope: !19)
!36 = !DILocation(line: 4, column: 13, scope: !19, atomGroup: 1, atomRank: 3)
!37 = !DILocation(line: 4, column: 13, scope: !19, atomGroup: 1, atomRank: 2)
!38 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!39 = distinct !DIAssignID()
!40 = !DILocation(line: 5, column: 8, scope: !19)
!41 = !DILocation(line: 5, column: 10, scope: !19)
!42 = !DILocation(line: 5, column: 3, scope: !19)
!43 = !DILocation(line: 7, column: 1, scope: !19)
!44 = !DILocation(line: 6, column: 3, scope: !19, atomGroup: 3, atomRank: 1)
!45 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !46, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!46 = !DISubroutineType(types: !47)
!47 = !{null, !6}
!48 = distinct !DISubprogram(name: "f1", scope: !3, file: !3, line: 8, type: !49, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!49 = !DISubroutineType(types: !50)
!50 = !{null}
!51 = !DILocation(line: 8, column: 56, scope: !48)
!52 = !DILocation(line: 8, column: 53, scope: !48)
!53 = !DILocation(line: 8, column: 48, scope: !48)
!54 = !DILocation(line: 8, column: 66, scope: !48, atomGroup: 1, atomRank: 1)
!55 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 9, type: !56, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!56 = !DISubroutineType(types: !57)
!57 = !{!6}
!58 = !DILocation(line: 9, column: 18, scope: !55)
!59 = !DILocation(line: 9, column: 24, scope: !55, atomGroup: 1, atomRank: 1)
