; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv7-unknown-linux-gnueabihf"

@in0 = dso_local global i32 3, align 4, !dbg !0

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4
  %2 = alloca i64, align 8, !DIAssignID !28
    #dbg_assign(i1 poison, !23, !DIExpression(), !28, ptr %2, !DIExpression(), !29)
  %3 = alloca i32, align 4, !DIAssignID !30
    #dbg_assign(i1 poison, !25, !DIExpression(), !30, ptr %3, !DIExpression(), !29)
  %4 = alloca i64, align 8, !DIAssignID !31
    #dbg_assign(i1 poison, !26, !DIExpression(), !31, ptr %4, !DIExpression(), !32)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !33
  store i64 43, ptr %2, align 8, !dbg !34, !tbaa !35, !DIAssignID !37
    #dbg_assign(i64 43, !23, !DIExpression(), !37, ptr %2, !DIExpression(), !29)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !38
  %5 = load volatile i32, ptr @in0, align 4, !dbg !39, !tbaa !15
  store i32 %5, ptr %3, align 4, !dbg !40, !tbaa !15, !DIAssignID !41
    #dbg_assign(i32 %5, !25, !DIExpression(), !41, ptr %3, !DIExpression(), !29)
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !42
  store i64 0, ptr %4, align 8, !dbg !43, !tbaa !35, !DIAssignID !44
    #dbg_assign(i64 0, !26, !DIExpression(), !44, ptr %4, !DIExpression(), !32)
  br label %6, !dbg !42

6:                                                ; preds = %13, %0
  %7 = load i64, ptr %4, align 8, !dbg !45, !tbaa !35
  %8 = load i32, ptr %3, align 4, !dbg !47, !tbaa !15
  %9 = sext i32 %8 to i64, !dbg !47
  %10 = icmp slt i64 %7, %9, !dbg !48
  br i1 %10, label %12, label %11, !dbg !49

11:                                               ; preds = %6
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !50
  br label %16

12:                                               ; preds = %6
  call void @stop(), !dbg !51
  store i64 9223372036854775807, ptr %2, align 8, !dbg !53, !tbaa !35, !DIAssignID !54
    #dbg_assign(i64 9223372036854775807, !23, !DIExpression(), !54, ptr %2, !DIExpression(), !29)
  br label %13, !dbg !55

13:                                               ; preds = %12
  %14 = load i64, ptr %4, align 8, !dbg !56, !tbaa !35
  %15 = add nsw i64 %14, 1, !dbg !57
  store i64 %15, ptr %4, align 8, !dbg !58, !tbaa !35, !DIAssignID !59
    #dbg_assign(i64 %15, !26, !DIExpression(), !59, ptr %4, !DIExpression(), !32)
  br label %6, !dbg !50, !llvm.loop !60

16:                                               ; preds = %11
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !64
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !64
  %17 = load i32, ptr %1, align 4, !dbg !65
  ret i32 %17, !dbg !66
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !67 void @stop() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+dsp,+fp64,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3d16,+vfp3d16sp,-aes,-d32,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-neon,-sha2,-vfp3,-vfp3sp,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "a02b8305ed16111ae2c81aff5d512f0d")
!4 = !{!0}
!5 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{i32 7, !"Dwarf Version", i32 5}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = !{i32 1, !"wchar_size", i32 4}
!10 = !{i32 1, !"min_enum_size", i32 4}
!11 = !{i32 8, !"PIC Level", i32 2}
!12 = !{i32 7, !"PIE Level", i32 2}
!13 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!14 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!15 = !{!16, !16, i64 0}
!16 = !{!"int", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C/C++ TBAA"}
!19 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !20, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!6}
!22 = !{!23, !25, !26}
!23 = !DILocalVariable(name: "a", scope: !19, file: !3, line: 4, type: !24)
!24 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!25 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 5, type: !6)
!26 = !DILocalVariable(name: "i", scope: !27, file: !3, line: 6, type: !24)
!27 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 3)
!28 = distinct !DIAssignID()
!29 = !DILocation(line: 0, scope: !19)
!30 = distinct !DIAssignID()
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 0, scope: !27)
!33 = !DILocation(line: 4, column: 3, scope: !19)
!34 = !DILocation(line: 4, column: 13, scope: !19, atomGroup: 1, atomRank: 1)
!35 = !{!36, !36, i64 0}
!36 = !{!"long long", !17, i64 0}
!37 = distinct !DIAssignID()
!38 = !DILocation(line: 5, column: 3, scope: !19)
!39 = !DILocation(line: 5, column: 11, scope: !19, atomGroup: 2, atomRank: 2)
!40 = !DILocation(line: 5, column: 7, scope: !19, atomGroup: 2, atomRank: 1)
!41 = distinct !DIAssignID()
!42 = !DILocation(line: 6, column: 8, scope: !27)
!43 = !DILocation(line: 6, column: 18, scope: !27, atomGroup: 3, atomRank: 1)
!44 = distinct !DIAssignID()
!45 = !DILocation(line: 6, column: 25, scope: !46)
!46 = distinct !DILexicalBlock(scope: !27, file: !3, line: 6, column: 3)
!47 = !DILocation(line: 6, column: 29, scope: !46)
!48 = !DILocation(line: 6, column: 27, scope: !46, atomGroup: 4, atomRank: 1)
!49 = !DILocation(line: 6, column: 3, scope: !27, atomGroup: 5, atomRank: 1)
!50 = !DILocation(line: 6, column: 3, scope: !46)
!51 = !DILocation(line: 7, column: 5, scope: !52)
!52 = distinct !DILexicalBlock(scope: !46, file: !3, line: 6, column: 37)
!53 = !DILocation(line: 8, column: 7, scope: !52, atomGroup: 6, atomRank: 1)
!54 = distinct !DIAssignID()
!55 = !DILocation(line: 9, column: 3, scope: !52, atomGroup: 8, atomRank: 1)
!56 = !DILocation(line: 6, column: 33, scope: !46)
!57 = !DILocation(line: 6, column: 33, scope: !46, atomGroup: 7, atomRank: 2)
!58 = !DILocation(line: 6, column: 33, scope: !46, atomGroup: 7, atomRank: 1)
!59 = distinct !DIAssignID()
!60 = distinct !{!60, !61, !62, !63}
!61 = !DILocation(line: 6, column: 3, scope: !27)
!62 = !DILocation(line: 9, column: 3, scope: !27)
!63 = !{!"llvm.loop.mustprogress"}
!64 = !DILocation(line: 10, column: 1, scope: !19)
!65 = !DILocation(line: 10, column: 1, scope: !19, atomGroup: 9, atomRank: 2)
!66 = !DILocation(line: 10, column: 1, scope: !19, atomGroup: 9, atomRank: 1)
!67 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !68, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!68 = !DISubroutineType(types: !69)
!69 = !{null}
