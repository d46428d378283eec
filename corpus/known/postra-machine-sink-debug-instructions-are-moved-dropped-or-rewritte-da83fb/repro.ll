; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@in0 = dso_local global i32 7, align 4, !dbg !0

; Function Attrs: noinline nounwind uwtable
define dso_local void @f0(i32 noundef %0, i32 noundef %1) #0 !dbg !20 {
  %3 = alloca i32, align 4, !DIAssignID !29
    #dbg_assign(i1 poison, !24, !DIExpression(), !29, ptr %3, !DIExpression(), !30)
  %4 = alloca i32, align 4, !DIAssignID !31
    #dbg_assign(i1 poison, !25, !DIExpression(), !31, ptr %4, !DIExpression(), !30)
  %5 = alloca i32, align 4, !DIAssignID !32
    #dbg_assign(i1 poison, !26, !DIExpression(), !32, ptr %5, !DIExpression(), !33)
  store i32 %0, ptr %3, align 4, !tbaa !16, !DIAssignID !34
    #dbg_assign(i32 %0, !24, !DIExpression(), !34, ptr %3, !DIExpression(), !30)
  store i32 %1, ptr %4, align 4, !tbaa !16, !DIAssignID !35
    #dbg_assign(i32 %1, !25, !DIExpression(), !35, ptr %4, !DIExpression(), !30)
  %6 = load i32, ptr %3, align 4, !dbg !36, !tbaa !16
  %7 = icmp ne i32 %6, 0, !dbg !37
  br i1 %7, label %8, label %20, !dbg !38

8:                                                ; preds = %2
  %9 = load i32, ptr %4, align 4, !dbg !39, !tbaa !16
  %10 = add nsw i32 %9, 5, !dbg !40
  store i32 %10, ptr %4, align 4, !dbg !41, !tbaa !16, !DIAssignID !42
    #dbg_assign(i32 %10, !25, !DIExpression(), !42, ptr %4, !DIExpression(), !30)
  call void @llvm.lifetime.start.p0(ptr %5) #4, !dbg !43
  store i32 15, ptr %5, align 4, !dbg !44, !tbaa !16, !DIAssignID !45
    #dbg_assign(i32 15, !26, !DIExpression(), !45, ptr %5, !DIExpression(), !33)
  br label %11, !dbg !46

11:                                               ; preds = %15, %8
  %12 = load i32, ptr %5, align 4, !dbg !47, !tbaa !16
  %13 = load volatile i32, ptr @in0, align 4, !dbg !48, !tbaa !16
  %14 = icmp sgt i32 %12, %13, !dbg !49
  br i1 %14, label %15, label %19, !dbg !50

15:                                               ; preds = %11
  %16 = load i32, ptr %4, align 4, !dbg !51, !tbaa !16
  call void @sink(i32 noundef %16), !dbg !53
  %17 = load i32, ptr %5, align 4, !dbg !54, !tbaa !16
  %18 = sub nsw i32 %17, 2, !dbg !55
  store i32 %18, ptr %5, align 4, !dbg !56, !tbaa !16, !DIAssignID !57
    #dbg_assign(i32 %18, !26, !DIExpression(), !57, ptr %5, !DIExpression(), !33)
  br label %11, !dbg !46, !llvm.loop !58

19:                                               ; preds = %11
  call void @llvm.lifetime.end.p0(ptr %5) #4, !dbg !61
  br label %20, !dbg !62

20:                                               ; preds = %19, %2
  ret void, !dbg !63
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !64 void @sink(i32 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #3 !dbg !67 {
  call void @f0(i32 noundef 2, i32 noundef 2), !dbg !70
  ret i32 0, !dbg !71
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #3 = { nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13, !14}
!llvm.ident = !{!15}
!llvm.errno.tbaa = !{!16}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "148e7717b89cfd99c59aec47f5df2281")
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
!20 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !21, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !23, keyInstructions: true)
!21 = !DISubroutineType(types: !22)
!22 = !{null, !6, !6}
!23 = !{!24, !25, !26}
!24 = !DILocalVariable(name: "b", arg: 1, scope: !20, file: !3, line: 3, type: !6)
!25 = !DILocalVariable(name: "c", arg: 2, scope: !20, file: !3, line: 3, type: !6)
!26 = !DILocalVariable(name: "e", scope: !27, file: !3, line: 6, type: !6)
!27 = distinct !DILexicalBlock(scope: !28, file: !3, line: 4, column: 10)
!28 = distinct !DILexicalBlock(scope: !20, file: !3, line: 4, column: 7)
!29 = distinct !DIAssignID()
!30 = !DILocation(line: 0, scope: !20)
!31 = distinct !DIAssignID()
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 0, scope: !27)
!34 = distinct !DIAssignID()
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 4, column: 7, scope: !28)
!37 = !DILocation(line: 4, column: 7, scope: !28, atomGroup: 1, atomRank: 2)
!38 = !DILocation(line: 4, column: 7, scope: !28, atomGroup: 1, atomRank: 1)
!39 = !DILocation(line: 5, column: 7, scope: !27)
!40 = !DILocation(line: 5, column: 7, scope: !27, atomGroup: 2, atomRank: 2)
!41 = !DILocation(line: 5, column: 7, scope: !27, atomGroup: 2, atomRank: 1)
!42 = distinct !DIAssignID()
!43 = !DILocation(line: 6, column: 5, scope: !27)
!44 = !DILocation(line: 6, column: 9, scope: !27, atomGroup: 3, atomRank: 1)
!45 = distinct !DIAssignID()
!46 = !DILocation(line: 7, column: 5, scope: !27)
!47 = !DILocation(line: 7, column: 12, scope: !27)
!48 = !DILocation(line: 7, column: 16, scope: !27)
!49 = !DILocation(line: 7, column: 14, scope: !27, atomGroup: 4, atomRank: 1)
!50 = !DILocation(line: 7, column: 5, scope: !27, atomGroup: 5, atomRank: 1)
!51 = !DILocation(line: 8, column: 12, scope: !52)
!52 = distinct !DILexicalBlock(scope: !27, file: !3, line: 7, column: 21)
!53 = !DILocation(line: 8, column: 7, scope: !52)
!54 = !DILocation(line: 9, column: 9, scope: !52)
!55 = !DILocation(line: 9, column: 9, scope: !52, atomGroup: 6, atomRank: 2)
!56 = !DILocation(line: 9, column: 9, scope: !52, atomGroup: 6, atomRank: 1)
!57 = distinct !DIAssignID()
!58 = distinct !{!58, !46, !59, !60}
!59 = !DILocation(line: 10, column: 5, scope: !27)
!60 = !{!"llvm.loop.mustprogress"}
!61 = !DILocation(line: 11, column: 3, scope: !28)
!62 = !DILocation(line: 11, column: 3, scope: !27)
!63 = !DILocation(line: 12, column: 1, scope: !20, atomGroup: 7, atomRank: 1)
!64 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !65, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!65 = !DISubroutineType(types: !66)
!66 = !{null, !6}
!67 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 13, type: !68, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!68 = !DISubroutineType(types: !69)
!69 = !{!6}
!70 = !DILocation(line: 13, column: 18, scope: !67)
!71 = !DILocation(line: 13, column: 28, scope: !67, atomGroup: 1, atomRank: 1)
