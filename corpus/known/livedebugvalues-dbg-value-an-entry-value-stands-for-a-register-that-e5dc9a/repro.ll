; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7-unknown-linux-gnueabihf"

@in0 = dso_local global i32 3, align 4, !dbg !0
@in1 = dso_local global i32 5, align 4, !dbg !5

; Function Attrs: minsize noinline nounwind optsize
define dso_local i32 @f0(i32 noundef %0) #0 !dbg !21 {
  %2 = alloca i32, align 4, !DIAssignID !26
    #dbg_assign(i1 poison, !25, !DIExpression(), !26, ptr %2, !DIExpression(), !27)
  store i32 %0, ptr %2, align 4, !tbaa !17, !DIAssignID !28
    #dbg_assign(i32 %0, !25, !DIExpression(), !28, ptr %2, !DIExpression(), !27)
  %3 = load volatile i32, ptr @in0, align 4, !dbg !29, !tbaa !17
  ret i32 %3, !dbg !30
}

; Function Attrs: minsize nounwind optsize
define dso_local i32 @main() #1 !dbg !31 {
  %1 = alloca i32, align 4, !DIAssignID !37
    #dbg_assign(i1 poison, !35, !DIExpression(), !37, ptr %1, !DIExpression(), !38)
  %2 = alloca i32, align 4, !DIAssignID !39
    #dbg_assign(i1 poison, !36, !DIExpression(), !39, ptr %2, !DIExpression(), !38)
  call void @llvm.lifetime.start.p0(ptr %1) #4, !dbg !40
  %3 = load volatile i32, ptr @in1, align 4, !dbg !41, !tbaa !17
  store i32 %3, ptr %1, align 4, !dbg !42, !tbaa !17, !DIAssignID !43
    #dbg_assign(i32 %3, !35, !DIExpression(), !43, ptr %1, !DIExpression(), !38)
  call void @llvm.lifetime.start.p0(ptr %2) #4, !dbg !44
  %4 = call i32 @f1(i32 noundef 2) #5, !dbg !45
  store i32 %4, ptr %2, align 4, !dbg !46, !tbaa !17, !DIAssignID !47
    #dbg_assign(i32 %4, !36, !DIExpression(), !47, ptr %2, !DIExpression(), !38)
  %5 = load i32, ptr %1, align 4, !dbg !48, !tbaa !17
  %6 = call i32 @f1(i32 noundef %5) #5, !dbg !49
  %7 = sext i32 %6 to i64, !dbg !49
  call void @sinkl(i64 noundef %7) #5, !dbg !50
  call void @llvm.lifetime.end.p0(ptr %2) #4, !dbg !51
  call void @llvm.lifetime.end.p0(ptr %1) #4, !dbg !51
  ret i32 0, !dbg !52
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: minsize nounwind optsize
define internal i32 @f1(i32 noundef %0) #1 !dbg !53 {
  %2 = alloca i32, align 4, !DIAssignID !56
    #dbg_assign(i1 poison, !55, !DIExpression(), !56, ptr %2, !DIExpression(), !57)
  store i32 %0, ptr %2, align 4, !tbaa !17, !DIAssignID !58
    #dbg_assign(i32 %0, !55, !DIExpression(), !58, ptr %2, !DIExpression(), !57)
  %3 = load i32, ptr %2, align 4, !dbg !59, !tbaa !17
  %4 = call i32 @f0(i32 noundef %3) #5, !dbg !60
  store i32 %4, ptr %2, align 4, !dbg !61, !tbaa !17, !DIAssignID !62
    #dbg_assign(i32 %4, !55, !DIExpression(), !62, ptr %2, !DIExpression(), !57)
  call void @stop() #5, !dbg !63
  %5 = load i32, ptr %2, align 4, !dbg !64, !tbaa !17
  %6 = icmp ne i32 %5, 0, !dbg !65
  br i1 %6, label %8, label %7, !dbg !66

7:                                                ; preds = %1
  br label %8, !dbg !67

8:                                                ; preds = %7, %1
  %9 = phi i1 [ true, %1 ], [ false, %7 ]
  %10 = zext i1 %9 to i32, !dbg !68
  ret i32 %10, !dbg !69
}

; Function Attrs: minsize optsize
declare !dbg !70 void @sinkl(i64 noundef) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

; Function Attrs: minsize optsize
declare !dbg !74 void @stop() #3

attributes #0 = { minsize noinline nounwind optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { minsize nounwind optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { minsize optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-thumb-mode,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #4 = { nounwind }
attributes #5 = { minsize optsize }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!9, !10, !11, !12, !13, !14, !15}
!llvm.ident = !{!16}
!llvm.errno.tbaa = !{!17}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "7ee812b6229cb990db2d289da938c14b")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "in1", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!7 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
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
!21 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !22, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !24, keyInstructions: true)
!22 = !DISubroutineType(types: !23)
!23 = !{!8, !8}
!24 = !{!25}
!25 = !DILocalVariable(name: "a", arg: 1, scope: !21, file: !3, line: 3, type: !8)
!26 = distinct !DIAssignID()
!27 = !DILocation(line: 0, scope: !21)
!28 = distinct !DIAssignID()
!29 = !DILocation(line: 3, column: 50, scope: !21, atomGroup: 1, atomRank: 2)
!30 = !DILocation(line: 3, column: 43, scope: !21, atomGroup: 1, atomRank: 1)
!31 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 9, type: !32, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !34, keyInstructions: true)
!32 = !DISubroutineType(types: !33)
!33 = !{!8}
!34 = !{!35, !36}
!35 = !DILocalVariable(name: "a", scope: !31, file: !3, line: 10, type: !8)
!36 = !DILocalVariable(name: "k", scope: !31, file: !3, line: 11, type: !8)
!37 = distinct !DIAssignID()
!38 = !DILocation(line: 0, scope: !31)
!39 = distinct !DIAssignID()
!40 = !DILocation(line: 10, column: 3, scope: !31)
!41 = !DILocation(line: 10, column: 11, scope: !31, atomGroup: 1, atomRank: 2)
!42 = !DILocation(line: 10, column: 7, scope: !31, atomGroup: 1, atomRank: 1)
!43 = distinct !DIAssignID()
!44 = !DILocation(line: 11, column: 3, scope: !31)
!45 = !DILocation(line: 11, column: 11, scope: !31, atomGroup: 2, atomRank: 2)
!46 = !DILocation(line: 11, column: 7, scope: !31, atomGroup: 2, atomRank: 1)
!47 = distinct !DIAssignID()
!48 = !DILocation(line: 12, column: 12, scope: !31)
!49 = !DILocation(line: 12, column: 9, scope: !31)
!50 = !DILocation(line: 12, column: 3, scope: !31)
!51 = !DILocation(line: 13, column: 1, scope: !31)
!52 = !DILocation(line: 13, column: 1, scope: !31, atomGroup: 3, atomRank: 1)
!53 = distinct !DISubprogram(name: "f1", scope: !3, file: !3, line: 4, type: !22, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !54, keyInstructions: true)
!54 = !{!55}
!55 = !DILocalVariable(name: "a", arg: 1, scope: !53, file: !3, line: 4, type: !8)
!56 = distinct !DIAssignID()
!57 = !DILocation(line: 0, scope: !53)
!58 = distinct !DIAssignID()
!59 = !DILocation(line: 5, column: 10, scope: !53)
!60 = !DILocation(line: 5, column: 7, scope: !53, atomGroup: 1, atomRank: 2)
!61 = !DILocation(line: 5, column: 5, scope: !53, atomGroup: 1, atomRank: 1)
!62 = distinct !DIAssignID()
!63 = !DILocation(line: 6, column: 3, scope: !53)
!64 = !DILocation(line: 7, column: 10, scope: !53)
!65 = !DILocation(line: 7, column: 10, scope: !53, atomGroup: 3, atomRank: 2)
!66 = !DILocation(line: 7, column: 12, scope: !53, atomGroup: 3, atomRank: 1)
!67 = !DILocation(line: 7, column: 12, scope: !53)
!68 = !DILocation(line: 7, column: 12, scope: !53, atomGroup: 2, atomRank: 2)
!69 = !DILocation(line: 7, column: 3, scope: !53, atomGroup: 2, atomRank: 1)
!70 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 1, type: !71, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!71 = !DISubroutineType(types: !72)
!72 = !{null, !73}
!73 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!74 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !75, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!75 = !DISubroutineType(types: !76)
!76 = !{null}
