; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7-unknown-linux-gnueabihf"

@in0 = dso_local global i32 61, align 4, !dbg !0
@g1 = dso_local global i32 3, align 4, !dbg !5

; Function Attrs: noinline nounwind
define dso_local void @f0(i32 noundef %0) #0 !dbg !21 {
  %2 = alloca i32, align 4, !DIAssignID !28
    #dbg_assign(i1 poison, !25, !DIExpression(), !28, ptr %2, !DIExpression(), !29)
  %3 = alloca i32, align 4, !DIAssignID !30
    #dbg_assign(i1 poison, !26, !DIExpression(), !30, ptr %3, !DIExpression(), !29)
  %4 = alloca i32, align 4, !DIAssignID !31
    #dbg_assign(i1 poison, !27, !DIExpression(), !31, ptr %4, !DIExpression(), !29)
  store i32 %0, ptr %2, align 4, !tbaa !17, !DIAssignID !32
    #dbg_assign(i32 %0, !25, !DIExpression(), !32, ptr %2, !DIExpression(), !29)
  call void @llvm.lifetime.start.p0(ptr %3) #4, !dbg !33
  %5 = load volatile i32, ptr @in0, align 4, !dbg !34, !tbaa !17
  store i32 %5, ptr %3, align 4, !dbg !35, !tbaa !17, !DIAssignID !36
    #dbg_assign(i32 %5, !26, !DIExpression(), !36, ptr %3, !DIExpression(), !29)
  %6 = load i32, ptr %2, align 4, !dbg !37, !tbaa !17
  call void @sink(i32 noundef %6), !dbg !38
  call void @llvm.lifetime.start.p0(ptr %4) #4, !dbg !39
  %7 = load volatile i32, ptr @in0, align 4, !dbg !40, !tbaa !17
  store i32 %7, ptr %4, align 4, !dbg !41, !tbaa !17, !DIAssignID !42
    #dbg_assign(i32 %7, !27, !DIExpression(), !42, ptr %4, !DIExpression(), !29)
  %8 = load i32, ptr %4, align 4, !dbg !43, !tbaa !17
  %9 = icmp ne i32 %8, 0, !dbg !44
  br i1 %9, label %10, label %12, !dbg !45

10:                                               ; preds = %1
  %11 = load i32, ptr %4, align 4, !dbg !46, !tbaa !17
  br label %14, !dbg !43

12:                                               ; preds = %1
  %13 = load i32, ptr %3, align 4, !dbg !47, !tbaa !17
  br label %14, !dbg !43

14:                                               ; preds = %12, %10
  %15 = phi i32 [ %11, %10 ], [ %13, %12 ], !dbg !43
  call void @sink(i32 noundef %15), !dbg !48
  %16 = load i32, ptr %3, align 4, !dbg !49, !tbaa !17
  %17 = icmp ne i32 %16, 0, !dbg !50
  br i1 %17, label %18, label %19, !dbg !51

18:                                               ; preds = %14
  br label %21, !dbg !49

19:                                               ; preds = %14
  %20 = load i32, ptr %4, align 4, !dbg !52, !tbaa !17
  br label %21, !dbg !49

21:                                               ; preds = %19, %18
  %22 = phi i32 [ 3, %18 ], [ %20, %19 ], !dbg !53
  store i32 %22, ptr @g1, align 4, !dbg !54, !tbaa !17
  call void @llvm.lifetime.end.p0(ptr %4) #4, !dbg !55
  call void @llvm.lifetime.end.p0(ptr %3) #4, !dbg !55
  ret void, !dbg !56
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !57 void @sink(i32 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind
define dso_local i32 @main() #3 !dbg !58 {
  call void @f0(i32 noundef 1), !dbg !61
  ret i32 0, !dbg !62
}

attributes #0 = { noinline nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #3 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!9, !10, !11, !12, !13, !14, !15}
!llvm.ident = !{!16}
!llvm.errno.tbaa = !{!17}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !8, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "2cea138ecd96071a7df7a3fbe2c1b041")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "g1", scope: !2, file: !3, line: 3, type: !7, isLocal: false, isDefinition: true)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !7)
!9 = !{i32 7, !"Dwarf Version", i32 5}
!10 = !{i32 2, !"Debug Info Version", i32 3}
!11 = !{i32 1, !"wchar_size", i32 4}
!12 = !{i32 1, !"min_enum_size", i32 4}
!13 = !{i32 8, !"PIC Level", i32 2}
!14 = !{i32 7, !"PIE Level", i32 2}
!15 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!16 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!17 = !{!18, !18, i64 0}
!18 = !{!"int", !19, i64 0}
!19 = !{!"omnipotent char", !20, i64 0}
!20 = !{!"Simple C/C++ TBAA"}
!21 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 4, type: !22, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !24, keyInstructions: true)
!22 = !DISubroutineType(types: !23)
!23 = !{null, !7}
!24 = !{!25, !26, !27}
!25 = !DILocalVariable(name: "a", arg: 1, scope: !21, file: !3, line: 4, type: !7)
!26 = !DILocalVariable(name: "d", scope: !21, file: !3, line: 5, type: !7)
!27 = !DILocalVariable(name: "k", scope: !21, file: !3, line: 7, type: !7)
!28 = distinct !DIAssignID()
!29 = !DILocation(line: 0, scope: !21)
!30 = distinct !DIAssignID()
!31 = distinct !DIAssignID()
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 5, column: 3, scope: !21)
!34 = !DILocation(line: 5, column: 11, scope: !21, atomGroup: 1, atomRank: 2)
!35 = !DILocation(line: 5, column: 7, scope: !21, atomGroup: 1, atomRank: 1)
!36 = distinct !DIAssignID()
!37 = !DILocation(line: 6, column: 8, scope: !21)
!38 = !DILocation(line: 6, column: 3, scope: !21)
!39 = !DILocation(line: 7, column: 3, scope: !21)
!40 = !DILocation(line: 7, column: 11, scope: !21, atomGroup: 2, atomRank: 2)
!41 = !DILocation(line: 7, column: 7, scope: !21, atomGroup: 2, atomRank: 1)
!42 = distinct !DIAssignID()
!43 = !DILocation(line: 8, column: 8, scope: !21)
!44 = !DILocation(line: 8, column: 8, scope: !21, atomGroup: 3, atomRank: 2)
!45 = !DILocation(line: 8, column: 8, scope: !21, atomGroup: 3, atomRank: 1)
!46 = !DILocation(line: 8, column: 12, scope: !21)
!47 = !DILocation(line: 8, column: 16, scope: !21)
!48 = !DILocation(line: 8, column: 3, scope: !21)
!49 = !DILocation(line: 9, column: 8, scope: !21)
!50 = !DILocation(line: 9, column: 8, scope: !21, atomGroup: 5, atomRank: 2)
!51 = !DILocation(line: 9, column: 8, scope: !21, atomGroup: 5, atomRank: 1)
!52 = !DILocation(line: 9, column: 16, scope: !21)
!53 = !DILocation(line: 9, column: 8, scope: !21, atomGroup: 4, atomRank: 2)
!54 = !DILocation(line: 9, column: 6, scope: !21, atomGroup: 4, atomRank: 1)
!55 = !DILocation(line: 10, column: 1, scope: !21)
!56 = !DILocation(line: 10, column: 1, scope: !21, atomGroup: 6, atomRank: 1)
!57 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !22, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!58 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 11, type: !59, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!59 = !DISubroutineType(types: !60)
!60 = !{!7}
!61 = !DILocation(line: 11, column: 18, scope: !58)
!62 = !DILocation(line: 11, column: 25, scope: !58, atomGroup: 1, atomRank: 1)
