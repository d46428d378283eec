; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@in0 = dso_local global i32 5, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !20 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !29
    #dbg_assign(i1 poison, !24, !DIExpression(), !29, ptr %2, !DIExpression(), !30)
  %3 = alloca i32, align 4, !DIAssignID !31
    #dbg_assign(i1 poison, !25, !DIExpression(), !31, ptr %3, !DIExpression(), !32)
  %4 = alloca i32, align 4, !DIAssignID !33
    #dbg_assign(i1 poison, !27, !DIExpression(), !33, ptr %4, !DIExpression(), !34)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !35
  %5 = load volatile i32, ptr @in0, align 4, !dbg !36, !tbaa !16
  store i32 %5, ptr %2, align 4, !dbg !37, !tbaa !16, !DIAssignID !38
    #dbg_assign(i32 %5, !24, !DIExpression(), !38, ptr %2, !DIExpression(), !30)
  br label %6, !dbg !39

6:                                                ; preds = %23, %0
  %7 = load i32, ptr %2, align 4, !dbg !40, !tbaa !16
  %8 = add nsw i32 %7, -1, !dbg !41
  store i32 %8, ptr %2, align 4, !dbg !42, !tbaa !16, !DIAssignID !43
    #dbg_assign(i32 %8, !24, !DIExpression(), !43, ptr %2, !DIExpression(), !30)
  %9 = icmp ne i32 %7, 0, !dbg !44
  br i1 %9, label %10, label %24, !dbg !45

10:                                               ; preds = %6
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !46
  %11 = load volatile i32, ptr @in0, align 4, !dbg !47, !tbaa !16
  store i32 %11, ptr %3, align 4, !dbg !48, !tbaa !16, !DIAssignID !49
    #dbg_assign(i32 %11, !25, !DIExpression(), !49, ptr %3, !DIExpression(), !32)
  br label %12, !dbg !50

12:                                               ; preds = %16, %10
  %13 = load i32, ptr %3, align 4, !dbg !51, !tbaa !16
  %14 = add nsw i32 %13, -1, !dbg !52
  store i32 %14, ptr %3, align 4, !dbg !53, !tbaa !16, !DIAssignID !54
    #dbg_assign(i32 %14, !25, !DIExpression(), !54, ptr %3, !DIExpression(), !32)
  %15 = icmp ne i32 %13, 0, !dbg !55
  br i1 %15, label %16, label %23, !dbg !56

16:                                               ; preds = %12
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !57
  %17 = load i32, ptr %3, align 4, !dbg !58, !tbaa !16
  %18 = icmp slt i32 4, %17, !dbg !59
  %19 = zext i1 %18 to i32, !dbg !60
  store i32 %19, ptr %4, align 4, !dbg !61, !tbaa !16, !DIAssignID !62
    #dbg_assign(i32 %19, !27, !DIExpression(), !62, ptr %4, !DIExpression(), !34)
  %20 = load i32, ptr %3, align 4, !dbg !63, !tbaa !16
  %21 = load i32, ptr %2, align 4, !dbg !64, !tbaa !16
  %22 = add nsw i32 %20, %21, !dbg !65
  call void @sink(i32 noundef %22), !dbg !66
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !67
  br label %12, !dbg !50, !llvm.loop !68

23:                                               ; preds = %12
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !70
  br label %6, !dbg !39, !llvm.loop !71

24:                                               ; preds = %6
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !72
  %25 = load i32, ptr %1, align 4, !dbg !73
  ret i32 %25, !dbg !74
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !75 void @sink(i32 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13, !14}
!llvm.ident = !{!15}
!llvm.errno.tbaa = !{!16}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "682004c359d2ebd70b88f9f6fa7137d3")
!4 = !{!0}
!5 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{i32 7, !"Dwarf Version", i32 5}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = !{i32 1, !"wchar_size", i32 4}
!10 = !{i32 8, !"PIC Level", i32 2}
!11 = !{i32 7, !"PIE Level", i32 2}
!12 = !{i32 7, !"uwtable", i32 2}
!13 = !{i32 7, !"frame-pointer", i32 4}
!14 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!15 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!16 = !{!17, !17, i64 0}
!17 = !{!"int", !18, i64 0}
!18 = !{!"omnipotent char", !19, i64 0}
!19 = !{!"Simple C/C++ TBAA"}
!20 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !21, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !23, keyInstructions: true)
!21 = !DISubroutineType(types: !22)
!22 = !{!6}
!23 = !{!24, !25, !27}
!24 = !DILocalVariable(name: "c", scope: !20, file: !3, line: 4, type: !6)
!25 = !DILocalVariable(name: "d", scope: !26, file: !3, line: 6, type: !6)
!26 = distinct !DILexicalBlock(scope: !20, file: !3, line: 5, column: 15)
!27 = !DILocalVariable(name: "i", scope: !28, file: !3, line: 8, type: !6)
!28 = distinct !DILexicalBlock(scope: !26, file: !3, line: 7, column: 17)
!29 = distinct !DIAssignID()
!30 = !DILocation(line: 0, scope: !20)
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 0, scope: !26)
!33 = distinct !DIAssignID()
!34 = !DILocation(line: 0, scope: !28)
!35 = !DILocation(line: 4, column: 3, scope: !20)
!36 = !DILocation(line: 4, column: 11, scope: !20, atomGroup: 1, atomRank: 2)
!37 = !DILocation(line: 4, column: 7, scope: !20, atomGroup: 1, atomRank: 1)
!38 = distinct !DIAssignID()
!39 = !DILocation(line: 5, column: 3, scope: !20)
!40 = !DILocation(line: 5, column: 11, scope: !20)
!41 = !DILocation(line: 5, column: 11, scope: !20, atomGroup: 2, atomRank: 2)
!42 = !DILocation(line: 5, column: 11, scope: !20, atomGroup: 2, atomRank: 1)
!43 = distinct !DIAssignID()
!44 = !DILocation(line: 5, column: 3, scope: !20, atomGroup: 3, atomRank: 1)
!45 = !DILocation(line: 5, column: 3, scope: !20, atomGroup: 4, atomRank: 1)
!46 = !DILocation(line: 6, column: 5, scope: !26)
!47 = !DILocation(line: 6, column: 13, scope: !26, atomGroup: 5, atomRank: 2)
!48 = !DILocation(line: 6, column: 9, scope: !26, atomGroup: 5, atomRank: 1)
!49 = distinct !DIAssignID()
!50 = !DILocation(line: 7, column: 5, scope: !26)
!51 = !DILocation(line: 7, column: 13, scope: !26)
!52 = !DILocation(line: 7, column: 13, scope: !26, atomGroup: 6, atomRank: 2)
!53 = !DILocation(line: 7, column: 13, scope: !26, atomGroup: 6, atomRank: 1)
!54 = distinct !DIAssignID()
!55 = !DILocation(line: 7, column: 5, scope: !26, atomGroup: 7, atomRank: 1)
!56 = !DILocation(line: 7, column: 5, scope: !26, atomGroup: 8, atomRank: 1)
!57 = !DILocation(line: 8, column: 7, scope: !28)
!58 = !DILocation(line: 8, column: 19, scope: !28)
!59 = !DILocation(line: 8, column: 17, scope: !28, atomGroup: 9, atomRank: 3)
!60 = !DILocation(line: 8, column: 17, scope: !28, atomGroup: 9, atomRank: 2)
!61 = !DILocation(line: 8, column: 11, scope: !28, atomGroup: 9, atomRank: 1)
!62 = distinct !DIAssignID()
!63 = !DILocation(line: 9, column: 12, scope: !28)
!64 = !DILocation(line: 9, column: 16, scope: !28)
!65 = !DILocation(line: 9, column: 14, scope: !28)
!66 = !DILocation(line: 9, column: 7, scope: !28)
!67 = !DILocation(line: 10, column: 5, scope: !26)
!68 = distinct !{!68, !50, !67, !69}
!69 = !{!"llvm.loop.mustprogress"}
!70 = !DILocation(line: 11, column: 3, scope: !20)
!71 = distinct !{!71, !39, !70, !69}
!72 = !DILocation(line: 12, column: 1, scope: !20)
!73 = !DILocation(line: 12, column: 1, scope: !20, atomGroup: 10, atomRank: 2)
!74 = !DILocation(line: 12, column: 1, scope: !20, atomGroup: 10, atomRank: 1)
!75 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !76, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!76 = !DISubroutineType(types: !77)
!77 = !{null, !6}
