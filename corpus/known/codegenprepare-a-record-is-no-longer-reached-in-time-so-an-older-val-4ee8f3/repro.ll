; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 -4, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !21 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !28
    #dbg_assign(i1 poison, !25, !DIExpression(), !28, ptr %2, !DIExpression(), !29)
  %3 = alloca i32, align 4, !DIAssignID !30
    #dbg_assign(i1 poison, !26, !DIExpression(), !30, ptr %3, !DIExpression(), !31)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !32
  %4 = load volatile i32, ptr @in0, align 4, !dbg !33, !tbaa !17
  store i32 %4, ptr %2, align 4, !dbg !34, !tbaa !17, !DIAssignID !35
    #dbg_assign(i32 %4, !25, !DIExpression(), !35, ptr %2, !DIExpression(), !29)
  %5 = load i32, ptr %2, align 4, !dbg !36, !tbaa !17
  %6 = shl i32 %5, 7, !dbg !37
  %7 = load i32, ptr %2, align 4, !dbg !38, !tbaa !17
  %8 = xor i32 %7, %6, !dbg !39
  store i32 %8, ptr %2, align 4, !dbg !40, !tbaa !17, !DIAssignID !41
    #dbg_assign(i32 %8, !25, !DIExpression(), !41, ptr %2, !DIExpression(), !29)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !42
  store i32 0, ptr %3, align 4, !dbg !43, !tbaa !17, !DIAssignID !44
    #dbg_assign(i32 0, !26, !DIExpression(), !44, ptr %3, !DIExpression(), !31)
  br label %9, !dbg !42

9:                                                ; preds = %14, %0
  %10 = load i32, ptr %3, align 4, !dbg !45, !tbaa !17
  %11 = icmp ne i32 %10, 2, !dbg !47
  br i1 %11, label %13, label %12, !dbg !48

12:                                               ; preds = %9
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !49
  br label %17

13:                                               ; preds = %9
  call void @stop(), !dbg !50
  br label %14, !dbg !51

14:                                               ; preds = %13
  %15 = load i32, ptr %3, align 4, !dbg !52, !tbaa !17
  %16 = add nsw i32 %15, 1, !dbg !53
  store i32 %16, ptr %3, align 4, !dbg !54, !tbaa !17, !DIAssignID !55
    #dbg_assign(i32 %16, !26, !DIExpression(), !55, ptr %3, !DIExpression(), !31)
  br label %9, !dbg !49, !llvm.loop !56

17:                                               ; preds = %12
  %18 = load i32, ptr %2, align 4, !dbg !60, !tbaa !17
  %19 = icmp ne i32 %18, -71, !dbg !62
  br i1 %19, label %20, label %21, !dbg !63

20:                                               ; preds = %17
  call void @stop(), !dbg !64
  br label %21, !dbg !64

21:                                               ; preds = %20, %17
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !65
  %22 = load i32, ptr %1, align 4, !dbg !66
  ret i32 %22, !dbg !67
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !68 void @stop() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!9, !10, !11, !12, !13, !14, !15}
!llvm.ident = !{!16}
!llvm.errno.tbaa = !{!17}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !4, globals: !6, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "a236265a0fa35e1454d4271652b1a231")
!4 = !{!5}
!5 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!6 = !{!0}
!7 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !{i32 7, !"Dwarf Version", i32 5}
!10 = !{i32 2, !"Debug Info Version", i32 3}
!11 = !{i32 1, !"wchar_size", i32 4}
!12 = !{i32 8, !"PIC Level", i32 2}
!13 = !{i32 7, !"PIE Level", i32 2}
!14 = !{i32 7, !"uwtable", i32 2}
!15 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!16 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!17 = !{!18, !18, i64 0}
!18 = !{!"int", !19, i64 0}
!19 = !{!"omnipotent char", !20, i64 0}
!20 = !{!"Simple C/C++ TBAA"}
!21 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !22, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !24, keyInstructions: true)
!22 = !DISubroutineType(types: !23)
!23 = !{!8}
!24 = !{!25, !26}
!25 = !DILocalVariable(name: "c", scope: !21, file: !3, line: 4, type: !8)
!26 = !DILocalVariable(name: "d", scope: !27, file: !3, line: 6, type: !8)
!27 = distinct !DILexicalBlock(scope: !21, file: !3, line: 6, column: 3)
!28 = distinct !DIAssignID()
!29 = !DILocation(line: 0, scope: !21)
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 0, scope: !27)
!32 = !DILocation(line: 4, column: 3, scope: !21)
!33 = !DILocation(line: 4, column: 11, scope: !21, atomGroup: 1, atomRank: 2)
!34 = !DILocation(line: 4, column: 7, scope: !21, atomGroup: 1, atomRank: 1)
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 5, column: 18, scope: !21)
!37 = !DILocation(line: 5, column: 20, scope: !21)
!38 = !DILocation(line: 5, column: 5, scope: !21)
!39 = !DILocation(line: 5, column: 5, scope: !21, atomGroup: 2, atomRank: 2)
!40 = !DILocation(line: 5, column: 5, scope: !21, atomGroup: 2, atomRank: 1)
!41 = distinct !DIAssignID()
!42 = !DILocation(line: 6, column: 8, scope: !27)
!43 = !DILocation(line: 6, column: 12, scope: !27, atomGroup: 3, atomRank: 1)
!44 = distinct !DIAssignID()
!45 = !DILocation(line: 6, column: 19, scope: !46)
!46 = distinct !DILexicalBlock(scope: !27, file: !3, line: 6, column: 3)
!47 = !DILocation(line: 6, column: 21, scope: !46, atomGroup: 4, atomRank: 1)
!48 = !DILocation(line: 6, column: 3, scope: !27, atomGroup: 5, atomRank: 1)
!49 = !DILocation(line: 6, column: 3, scope: !46)
!50 = !DILocation(line: 7, column: 5, scope: !46)
!51 = !DILocation(line: 7, column: 5, scope: !46, atomGroup: 7, atomRank: 1)
!52 = !DILocation(line: 6, column: 28, scope: !46)
!53 = !DILocation(line: 6, column: 28, scope: !46, atomGroup: 6, atomRank: 2)
!54 = !DILocation(line: 6, column: 28, scope: !46, atomGroup: 6, atomRank: 1)
!55 = distinct !DIAssignID()
!56 = distinct !{!56, !57, !58, !59}
!57 = !DILocation(line: 6, column: 3, scope: !27)
!58 = !DILocation(line: 7, column: 10, scope: !27)
!59 = !{!"llvm.loop.mustprogress"}
!60 = !DILocation(line: 8, column: 7, scope: !61)
!61 = distinct !DILexicalBlock(scope: !21, file: !3, line: 8, column: 7)
!62 = !DILocation(line: 8, column: 9, scope: !61, atomGroup: 8, atomRank: 2)
!63 = !DILocation(line: 8, column: 9, scope: !61, atomGroup: 8, atomRank: 1)
!64 = !DILocation(line: 9, column: 5, scope: !61)
!65 = !DILocation(line: 10, column: 1, scope: !21)
!66 = !DILocation(line: 10, column: 1, scope: !21, atomGroup: 9, atomRank: 2)
!67 = !DILocation(line: 10, column: 1, scope: !21, atomGroup: 9, atomRank: 1)
!68 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !69, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!69 = !DISubroutineType(types: !70)
!70 = !{null}
