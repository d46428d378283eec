; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 1, align 4, !dbg !0

; Function Attrs: noinline nounwind uwtable
define dso_local void @f0(i32 noundef %0, i32 noundef %1, i32 noundef %2) #0 !dbg !19 {
  %4 = alloca i32, align 4, !DIAssignID !32
    #dbg_assign(i1 poison, !23, !DIExpression(), !32, ptr %4, !DIExpression(), !33)
  %5 = alloca i32, align 4, !DIAssignID !34
    #dbg_assign(i1 poison, !24, !DIExpression(), !34, ptr %5, !DIExpression(), !33)
  %6 = alloca i32, align 4, !DIAssignID !35
    #dbg_assign(i1 poison, !25, !DIExpression(), !35, ptr %6, !DIExpression(), !33)
  %7 = alloca <2 x i64>, align 16, !DIAssignID !36
    #dbg_assign(i1 poison, !26, !DIExpression(), !36, ptr %7, !DIExpression(), !33)
  store i32 %0, ptr %4, align 4, !tbaa !15, !DIAssignID !37
    #dbg_assign(i32 %0, !23, !DIExpression(), !37, ptr %4, !DIExpression(), !33)
  store i32 %1, ptr %5, align 4, !tbaa !15, !DIAssignID !38
    #dbg_assign(i32 %1, !24, !DIExpression(), !38, ptr %5, !DIExpression(), !33)
  store i32 %2, ptr %6, align 4, !tbaa !15, !DIAssignID !39
    #dbg_assign(i32 %2, !25, !DIExpression(), !39, ptr %6, !DIExpression(), !33)
  store i32 1, ptr %6, align 4, !dbg !40, !tbaa !15, !DIAssignID !41
    #dbg_assign(i32 1, !25, !DIExpression(), !41, ptr %6, !DIExpression(), !33)
  %8 = load i32, ptr %5, align 4, !dbg !42, !tbaa !15
  %9 = or i32 %8, -2, !dbg !43
  %10 = load i32, ptr %4, align 4, !dbg !44, !tbaa !15
  %11 = or i32 %10, 1, !dbg !45
  %12 = and i32 %9, %11, !dbg !46
  store i32 %12, ptr %6, align 4, !dbg !47, !tbaa !15, !DIAssignID !48
    #dbg_assign(i32 %12, !25, !DIExpression(), !48, ptr %6, !DIExpression(), !33)
  %13 = load volatile i32, ptr @in0, align 4, !dbg !49, !tbaa !15
  %14 = load i32, ptr %5, align 4, !dbg !50, !tbaa !15
  %15 = add nsw i32 %14, %13, !dbg !51
  store i32 %15, ptr %5, align 4, !dbg !52, !tbaa !15, !DIAssignID !53
    #dbg_assign(i32 %15, !24, !DIExpression(), !53, ptr %5, !DIExpression(), !33)
  call void @stop(), !dbg !54
  call void @llvm.lifetime.start.p0(ptr %7) #4, !dbg !55
  store <2 x i64> <i64 -13, i64 0>, ptr %7, align 16, !dbg !56, !tbaa !57, !DIAssignID !58
    #dbg_assign(<2 x i64> <i64 -13, i64 0>, !26, !DIExpression(), !58, ptr %7, !DIExpression(), !33)
  %16 = load <2 x i64>, ptr %7, align 16, !dbg !59, !tbaa !57
  %17 = load i32, ptr %6, align 4, !dbg !60, !tbaa !15
  %18 = icmp ne i32 %17, 0, !dbg !61
  %19 = xor i1 %18, true, !dbg !61
  %20 = zext i1 %19 to i32, !dbg !61
  %21 = extractelement <2 x i64> %16, i32 %20, !dbg !59
  %22 = load i32, ptr %5, align 4, !dbg !62, !tbaa !15
  %23 = sext i32 %22 to i64, !dbg !62
  %24 = sub nsw i64 %21, %23, !dbg !63
  call void @sinkl(i64 noundef %24), !dbg !64
  call void @llvm.lifetime.end.p0(ptr %7) #4, !dbg !65
  ret void, !dbg !66
}

declare !dbg !67 void @stop() #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare !dbg !70 void @sinkl(i64 noundef) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #3 !dbg !73 {
  call void @f0(i32 noundef 3, i32 noundef 3, i32 noundef 0), !dbg !76
  ret i32 0, !dbg !77
}

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 3, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "b19b2d56026b285b0c6304fc3e9cb330")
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
!19 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 4, type: !20, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{null, !6, !6, !6}
!22 = !{!23, !24, !25, !26}
!23 = !DILocalVariable(name: "a", arg: 1, scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "c", arg: 2, scope: !19, file: !3, line: 4, type: !6)
!25 = !DILocalVariable(name: "d", arg: 3, scope: !19, file: !3, line: 4, type: !6)
!26 = !DILocalVariable(name: "j", scope: !19, file: !3, line: 9, type: !27)
!27 = !DIDerivedType(tag: DW_TAG_typedef, name: "v2i64", file: !3, line: 1, baseType: !28)
!28 = !DICompositeType(tag: DW_TAG_array_type, baseType: !29, size: 128, flags: DIFlagVector, elements: !30)
!29 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!30 = !{!31}
!31 = !DISubrange(count: 2)
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 0, scope: !19)
!34 = distinct !DIAssignID()
!35 = distinct !DIAssignID()
!36 = distinct !DIAssignID()
!37 = distinct !DIAssignID()
!38 = distinct !DIAssignID()
!39 = distinct !DIAssignID()
!40 = !DILocation(line: 5, column: 5, scope: !19, atomGroup: 1, atomRank: 1)
!41 = distinct !DIAssignID()
!42 = !DILocation(line: 6, column: 8, scope: !19)
!43 = !DILocation(line: 6, column: 10, scope: !19)
!44 = !DILocation(line: 6, column: 19, scope: !19)
!45 = !DILocation(line: 6, column: 21, scope: !19)
!46 = !DILocation(line: 6, column: 16, scope: !19, atomGroup: 2, atomRank: 2)
!47 = !DILocation(line: 6, column: 5, scope: !19, atomGroup: 2, atomRank: 1)
!48 = distinct !DIAssignID()
!49 = !DILocation(line: 7, column: 8, scope: !19)
!50 = !DILocation(line: 7, column: 5, scope: !19)
!51 = !DILocation(line: 7, column: 5, scope: !19, atomGroup: 3, atomRank: 2)
!52 = !DILocation(line: 7, column: 5, scope: !19, atomGroup: 3, atomRank: 1)
!53 = distinct !DIAssignID()
!54 = !DILocation(line: 8, column: 3, scope: !19)
!55 = !DILocation(line: 9, column: 3, scope: !19)
!56 = !DILocation(line: 9, column: 9, scope: !19, atomGroup: 4, atomRank: 1)
!57 = !{!17, !17, i64 0}
!58 = distinct !DIAssignID()
!59 = !DILocation(line: 10, column: 9, scope: !19)
!60 = !DILocation(line: 10, column: 12, scope: !19)
!61 = !DILocation(line: 10, column: 11, scope: !19)
!62 = !DILocation(line: 10, column: 17, scope: !19)
!63 = !DILocation(line: 10, column: 15, scope: !19)
!64 = !DILocation(line: 10, column: 3, scope: !19)
!65 = !DILocation(line: 11, column: 1, scope: !19)
!66 = !DILocation(line: 11, column: 1, scope: !19, atomGroup: 5, atomRank: 1)
!67 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 2, type: !68, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!68 = !DISubroutineType(types: !69)
!69 = !{null}
!70 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 2, type: !71, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!71 = !DISubroutineType(types: !72)
!72 = !{null, !29}
!73 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 12, type: !74, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!74 = !DISubroutineType(types: !75)
!75 = !{!6}
!76 = !DILocation(line: 12, column: 18, scope: !73)
!77 = !DILocation(line: 12, column: 31, scope: !73, atomGroup: 1, atomRank: 1)
