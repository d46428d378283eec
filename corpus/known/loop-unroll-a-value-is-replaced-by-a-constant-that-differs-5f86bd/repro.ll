; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define dso_local i32 @f0() #0 !dbg !15 {
  %1 = alloca i32, align 4, !DIAssignID !22
    #dbg_assign(i1 poison, !20, !DIExpression(), !22, ptr %1, !DIExpression(), !23)
  %2 = alloca i32, align 4, !DIAssignID !24
    #dbg_assign(i1 poison, !21, !DIExpression(), !24, ptr %2, !DIExpression(), !23)
  call void @llvm.lifetime.start.p0(ptr %1) #4, !dbg !25
  store i32 1, ptr %1, align 4, !dbg !26, !tbaa !11, !DIAssignID !27
    #dbg_assign(i32 1, !20, !DIExpression(), !27, ptr %1, !DIExpression(), !23)
  call void @llvm.lifetime.start.p0(ptr %2) #4, !dbg !28
  store i32 0, ptr %2, align 4, !dbg !29, !tbaa !11, !DIAssignID !30
    #dbg_assign(i32 0, !21, !DIExpression(), !30, ptr %2, !DIExpression(), !23)
  br label %3, !dbg !31

3:                                                ; preds = %17, %0
  %4 = load i32, ptr %2, align 4, !dbg !32, !tbaa !11
  %5 = icmp slt i32 %4, 120, !dbg !35
  br i1 %5, label %6, label %20, !dbg !36

6:                                                ; preds = %3
  %7 = load i32, ptr %1, align 4, !dbg !37, !tbaa !11
  %8 = add nsw i32 %7, 3, !dbg !39
  store i32 %8, ptr %1, align 4, !dbg !40, !tbaa !11, !DIAssignID !41
    #dbg_assign(i32 %8, !20, !DIExpression(), !41, ptr %1, !DIExpression(), !23)
  %9 = call i32 @get(), !dbg !42
  %10 = icmp ne i32 %9, 0, !dbg !44
  br i1 %10, label %15, label %11, !dbg !45

11:                                               ; preds = %6
  %12 = load i32, ptr %2, align 4, !dbg !46, !tbaa !11
  %13 = add nsw i32 %12, 1, !dbg !47
  %14 = icmp eq i32 %13, 7, !dbg !48
  br i1 %14, label %15, label %16, !dbg !49

15:                                               ; preds = %11, %6
  br label %20, !dbg !50

16:                                               ; preds = %11
  br label %17, !dbg !51

17:                                               ; preds = %16
  %18 = load i32, ptr %2, align 4, !dbg !52, !tbaa !11
  %19 = add nsw i32 %18, 1, !dbg !53
  store i32 %19, ptr %2, align 4, !dbg !54, !tbaa !11, !DIAssignID !55
    #dbg_assign(i32 %19, !21, !DIExpression(), !55, ptr %2, !DIExpression(), !23)
  br label %3, !dbg !56, !llvm.loop !57

20:                                               ; preds = %15, %3
  call void @stop(), !dbg !61
  %21 = load i32, ptr %1, align 4, !dbg !62, !tbaa !11
  %22 = icmp sle i32 %21, 11, !dbg !63
  %23 = zext i1 %22 to i32, !dbg !64
  call void @llvm.lifetime.end.p0(ptr %2) #4, !dbg !65
  call void @llvm.lifetime.end.p0(ptr %1) #4, !dbg !65
  ret i32 %23, !dbg !66
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !67 i32 @get() #2

declare !dbg !68 void @stop() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #3 !dbg !71 {
  %1 = call i32 @f0(), !dbg !72
  ret i32 0, !dbg !73
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #3 = { nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8, !9}
!llvm.ident = !{!10}
!llvm.errno.tbaa = !{!11}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "f3f0f3ff98f82e53c53215b1d8faf151")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 4}
!9 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!10 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!11 = !{!12, !12, i64 0}
!12 = !{!"int", !13, i64 0}
!13 = !{!"omnipotent char", !14, i64 0}
!14 = !{!"Simple C/C++ TBAA"}
!15 = distinct !DISubprogram(name: "f0", scope: !1, file: !1, line: 2, type: !16, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!16 = !DISubroutineType(types: !17)
!17 = !{!18}
!18 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!19 = !{!20, !21}
!20 = !DILocalVariable(name: "d", scope: !15, file: !1, line: 3, type: !18)
!21 = !DILocalVariable(name: "e", scope: !15, file: !1, line: 4, type: !18)
!22 = distinct !DIAssignID()
!23 = !DILocation(line: 0, scope: !15)
!24 = distinct !DIAssignID()
!25 = !DILocation(line: 3, column: 3, scope: !15)
!26 = !DILocation(line: 3, column: 7, scope: !15, atomGroup: 1, atomRank: 1)
!27 = distinct !DIAssignID()
!28 = !DILocation(line: 4, column: 3, scope: !15)
!29 = !DILocation(line: 4, column: 7, scope: !15, atomGroup: 2, atomRank: 1)
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 5, column: 3, scope: !15)
!32 = !DILocation(line: 5, column: 10, scope: !33)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 3)
!34 = distinct !DILexicalBlock(scope: !15, file: !1, line: 5, column: 3)
!35 = !DILocation(line: 5, column: 12, scope: !33, atomGroup: 3, atomRank: 1)
!36 = !DILocation(line: 5, column: 3, scope: !34, atomGroup: 4, atomRank: 1)
!37 = !DILocation(line: 6, column: 7, scope: !38)
!38 = distinct !DILexicalBlock(scope: !33, file: !1, line: 5, column: 24)
!39 = !DILocation(line: 6, column: 7, scope: !38, atomGroup: 5, atomRank: 2)
!40 = !DILocation(line: 6, column: 7, scope: !38, atomGroup: 5, atomRank: 1)
!41 = distinct !DIAssignID()
!42 = !DILocation(line: 7, column: 9, scope: !43)
!43 = distinct !DILexicalBlock(scope: !38, file: !1, line: 7, column: 9)
!44 = !DILocation(line: 7, column: 9, scope: !43, atomGroup: 6, atomRank: 2)
!45 = !DILocation(line: 7, column: 15, scope: !43, atomGroup: 6, atomRank: 1)
!46 = !DILocation(line: 7, column: 18, scope: !43)
!47 = !DILocation(line: 7, column: 20, scope: !43)
!48 = !DILocation(line: 7, column: 24, scope: !43, atomGroup: 7, atomRank: 2)
!49 = !DILocation(line: 7, column: 15, scope: !43, atomGroup: 7, atomRank: 1)
!50 = !DILocation(line: 8, column: 7, scope: !43, atomGroup: 8, atomRank: 1)
!51 = !DILocation(line: 9, column: 3, scope: !38, atomGroup: 10, atomRank: 1)
!52 = !DILocation(line: 5, column: 20, scope: !33)
!53 = !DILocation(line: 5, column: 20, scope: !33, atomGroup: 9, atomRank: 2)
!54 = !DILocation(line: 5, column: 20, scope: !33, atomGroup: 9, atomRank: 1)
!55 = distinct !DIAssignID()
!56 = !DILocation(line: 5, column: 3, scope: !33)
!57 = distinct !{!57, !58, !59, !60}
!58 = !DILocation(line: 5, column: 3, scope: !34)
!59 = !DILocation(line: 9, column: 3, scope: !34)
!60 = !{!"llvm.loop.mustprogress"}
!61 = !DILocation(line: 10, column: 3, scope: !15)
!62 = !DILocation(line: 11, column: 10, scope: !15)
!63 = !DILocation(line: 11, column: 12, scope: !15, atomGroup: 12, atomRank: 3)
!64 = !DILocation(line: 11, column: 12, scope: !15, atomGroup: 12, atomRank: 2)
!65 = !DILocation(line: 12, column: 1, scope: !15)
!66 = !DILocation(line: 11, column: 3, scope: !15, atomGroup: 12, atomRank: 1)
!67 = !DISubprogram(name: "get", scope: !1, file: !1, line: 1, type: !16, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!68 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !69, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!69 = !DISubroutineType(types: !70)
!70 = !{null}
!71 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 13, type: !16, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!72 = !DILocation(line: 13, column: 18, scope: !71)
!73 = !DILocation(line: 13, column: 24, scope: !71, atomGroup: 1, atomRank: 1)
