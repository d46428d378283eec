; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 6, align 4, !dbg !0

; Function Attrs: noinline nounwind uwtable
define dso_local void @f0(ptr noundef %0) #0 !dbg !19 {
  %2 = alloca ptr, align 8, !DIAssignID !25
    #dbg_assign(i1 poison, !24, !DIExpression(), !25, ptr %2, !DIExpression(), !26)
  store ptr %0, ptr %2, align 8, !tbaa !27, !DIAssignID !30
    #dbg_assign(ptr %0, !24, !DIExpression(), !30, ptr %2, !DIExpression(), !26)
  %3 = load ptr, ptr %2, align 8, !dbg !31, !tbaa !27
  store i32 1, ptr %3, align 4, !dbg !32, !tbaa !15
  ret void, !dbg !33
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #1 !dbg !34 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !42
    #dbg_assign(i1 poison, !38, !DIExpression(), !42, ptr %2, !DIExpression(), !43)
  %3 = alloca i32, align 4, !DIAssignID !44
    #dbg_assign(i1 poison, !39, !DIExpression(), !44, ptr %3, !DIExpression(), !45)
  %4 = alloca i32, align 4, !DIAssignID !46
    #dbg_assign(i1 poison, !41, !DIExpression(), !46, ptr %4, !DIExpression(), !43)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #4, !dbg !47
  %5 = load volatile i32, ptr @in0, align 4, !dbg !48, !tbaa !15
  store i32 %5, ptr %2, align 4, !dbg !49, !tbaa !15, !DIAssignID !50
    #dbg_assign(i32 %5, !38, !DIExpression(), !50, ptr %2, !DIExpression(), !43)
  call void @llvm.lifetime.start.p0(ptr %3) #4, !dbg !51
  store i32 0, ptr %3, align 4, !dbg !52, !tbaa !15, !DIAssignID !53
    #dbg_assign(i32 0, !39, !DIExpression(), !53, ptr %3, !DIExpression(), !45)
  br label %6, !dbg !51

6:                                                ; preds = %13, %0
  %7 = load i32, ptr %3, align 4, !dbg !54, !tbaa !15
  %8 = load volatile i32, ptr @in0, align 4, !dbg !56, !tbaa !15
  %9 = icmp slt i32 %7, %8, !dbg !57
  br i1 %9, label %11, label %10, !dbg !58

10:                                               ; preds = %6
  call void @llvm.lifetime.end.p0(ptr %3) #4, !dbg !59
  br label %16

11:                                               ; preds = %6
  %12 = load volatile i32, ptr @in0, align 4, !dbg !60, !tbaa !15
  store i32 %12, ptr %2, align 4, !dbg !61, !tbaa !15, !DIAssignID !62
    #dbg_assign(i32 %12, !38, !DIExpression(), !62, ptr %2, !DIExpression(), !43)
  br label %13, !dbg !63

13:                                               ; preds = %11
  %14 = load i32, ptr %3, align 4, !dbg !64, !tbaa !15
  %15 = add nsw i32 %14, 1, !dbg !65
  store i32 %15, ptr %3, align 4, !dbg !66, !tbaa !15, !DIAssignID !67
    #dbg_assign(i32 %15, !39, !DIExpression(), !67, ptr %3, !DIExpression(), !45)
  br label %6, !dbg !59, !llvm.loop !68

16:                                               ; preds = %10
  call void @llvm.lifetime.start.p0(ptr %4) #4, !dbg !72
  %17 = load i32, ptr %2, align 4, !dbg !73, !tbaa !15
  store i32 %17, ptr %4, align 4, !dbg !74, !tbaa !15, !DIAssignID !75
    #dbg_assign(i32 %17, !41, !DIExpression(), !75, ptr %4, !DIExpression(), !43)
  call void @f0(ptr noundef %2), !dbg !76
  %18 = load i32, ptr %2, align 4, !dbg !77, !tbaa !15
  %19 = load i32, ptr %4, align 4, !dbg !78, !tbaa !15
  %20 = icmp sge i32 %18, %19, !dbg !79
  %21 = zext i1 %20 to i32, !dbg !79
  call void @sink(i32 noundef %21), !dbg !80
  call void @llvm.lifetime.end.p0(ptr %4) #4, !dbg !81
  call void @llvm.lifetime.end.p0(ptr %2) #4, !dbg !81
  %22 = load i32, ptr %1, align 4, !dbg !82
  ret i32 %22, !dbg !83
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

declare !dbg !84 void @sink(i32 noundef) #3

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "dabb402bbf982c7f139dbdde7be72d66")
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
!19 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !20, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !23, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{null, !22}
!22 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !6, size: 64)
!23 = !{!24}
!24 = !DILocalVariable(name: "a", arg: 1, scope: !19, file: !3, line: 3, type: !22)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 0, scope: !19)
!27 = !{!28, !28, i64 0}
!28 = !{!"p1 int", !29, i64 0}
!29 = !{!"any pointer", !17, i64 0}
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 3, column: 46, scope: !19)
!32 = !DILocation(line: 3, column: 48, scope: !19, atomGroup: 1, atomRank: 1)
!33 = !DILocation(line: 3, column: 53, scope: !19, atomGroup: 2, atomRank: 1)
!34 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 4, type: !35, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !37, keyInstructions: true)
!35 = !DISubroutineType(types: !36)
!36 = !{!6}
!37 = !{!38, !39, !41}
!38 = !DILocalVariable(name: "a", scope: !34, file: !3, line: 5, type: !6)
!39 = !DILocalVariable(name: "q", scope: !40, file: !3, line: 6, type: !6)
!40 = distinct !DILexicalBlock(scope: !34, file: !3, line: 6, column: 3)
!41 = !DILocalVariable(name: "b", scope: !34, file: !3, line: 8, type: !6)
!42 = distinct !DIAssignID()
!43 = !DILocation(line: 0, scope: !34)
!44 = distinct !DIAssignID()
!45 = !DILocation(line: 0, scope: !40)
!46 = distinct !DIAssignID()
!47 = !DILocation(line: 5, column: 3, scope: !34)
!48 = !DILocation(line: 5, column: 11, scope: !34, atomGroup: 1, atomRank: 2)
!49 = !DILocation(line: 5, column: 7, scope: !34, atomGroup: 1, atomRank: 1)
!50 = distinct !DIAssignID()
!51 = !DILocation(line: 6, column: 8, scope: !40)
!52 = !DILocation(line: 6, column: 12, scope: !40, atomGroup: 2, atomRank: 1)
!53 = distinct !DIAssignID()
!54 = !DILocation(line: 6, column: 19, scope: !55)
!55 = distinct !DILexicalBlock(scope: !40, file: !3, line: 6, column: 3)
!56 = !DILocation(line: 6, column: 23, scope: !55)
!57 = !DILocation(line: 6, column: 21, scope: !55, atomGroup: 3, atomRank: 1)
!58 = !DILocation(line: 6, column: 3, scope: !40, atomGroup: 4, atomRank: 1)
!59 = !DILocation(line: 6, column: 3, scope: !55)
!60 = !DILocation(line: 7, column: 9, scope: !55, atomGroup: 5, atomRank: 2)
!61 = !DILocation(line: 7, column: 7, scope: !55, atomGroup: 5, atomRank: 1)
!62 = distinct !DIAssignID()
!63 = !DILocation(line: 7, column: 5, scope: !55, atomGroup: 7, atomRank: 1)
!64 = !DILocation(line: 6, column: 29, scope: !55)
!65 = !DILocation(line: 6, column: 29, scope: !55, atomGroup: 6, atomRank: 2)
!66 = !DILocation(line: 6, column: 29, scope: !55, atomGroup: 6, atomRank: 1)
!67 = distinct !DIAssignID()
!68 = distinct !{!68, !69, !70, !71}
!69 = !DILocation(line: 6, column: 3, scope: !40)
!70 = !DILocation(line: 7, column: 9, scope: !40)
!71 = !{!"llvm.loop.mustprogress"}
!72 = !DILocation(line: 8, column: 3, scope: !34)
!73 = !DILocation(line: 8, column: 11, scope: !34, atomGroup: 8, atomRank: 2)
!74 = !DILocation(line: 8, column: 7, scope: !34, atomGroup: 8, atomRank: 1)
!75 = distinct !DIAssignID()
!76 = !DILocation(line: 9, column: 3, scope: !34)
!77 = !DILocation(line: 10, column: 8, scope: !34)
!78 = !DILocation(line: 10, column: 13, scope: !34)
!79 = !DILocation(line: 10, column: 10, scope: !34)
!80 = !DILocation(line: 10, column: 3, scope: !34)
!81 = !DILocation(line: 11, column: 1, scope: !34)
!82 = !DILocation(line: 11, column: 1, scope: !34, atomGroup: 9, atomRank: 2)
!83 = !DILocation(line: 11, column: 1, scope: !34, atomGroup: 9, atomRank: 1)
!84 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !85, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!85 = !DISubroutineType(types: !86)
!86 = !{null, !6}
