; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0
@__const.main.h = private unnamed_addr constant [4 x i32] [i32 -3, i32 0, i32 0, i32 0], align 16

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4
  %2 = alloca [4 x i32], align 16, !DIAssignID !32
    #dbg_assign(i1 poison, !23, !DIExpression(), !32, ptr %2, !DIExpression(), !33)
  %3 = alloca i32, align 4, !DIAssignID !34
    #dbg_assign(i1 poison, !27, !DIExpression(), !34, ptr %3, !DIExpression(), !35)
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4, !DIAssignID !36
    #dbg_assign(i1 poison, !29, !DIExpression(), !36, ptr %5, !DIExpression(), !37)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #4, !dbg !38
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %2, ptr align 16 @__const.main.h, i64 16, i1 false), !dbg !39, !DIAssignID !40
    #dbg_assign(i1 poison, !23, !DIExpression(), !40, ptr %2, !DIExpression(), !33)
  call void @llvm.lifetime.start.p0(ptr %3) #4, !dbg !41
  store i32 0, ptr %3, align 4, !dbg !42, !tbaa !15, !DIAssignID !43
    #dbg_assign(i32 0, !27, !DIExpression(), !43, ptr %3, !DIExpression(), !35)
  br label %6, !dbg !41

6:                                                ; preds = %26, %0
  %7 = load i32, ptr %3, align 4, !dbg !44, !tbaa !15
  %8 = icmp slt i32 %7, 2, !dbg !45
  br i1 %8, label %10, label %9, !dbg !46

9:                                                ; preds = %6
  store i32 2, ptr %4, align 4
  call void @llvm.lifetime.end.p0(ptr %3) #4, !dbg !47
  br label %29

10:                                               ; preds = %6
  call void @llvm.lifetime.start.p0(ptr %5) #4, !dbg !48
  store i32 0, ptr %5, align 4, !dbg !49, !tbaa !15, !DIAssignID !50
    #dbg_assign(i32 0, !29, !DIExpression(), !50, ptr %5, !DIExpression(), !37)
  br label %11, !dbg !48

11:                                               ; preds = %22, %10
  %12 = load i32, ptr %5, align 4, !dbg !51, !tbaa !15
  %13 = load volatile i32, ptr @in0, align 4, !dbg !53, !tbaa !15
  %14 = icmp slt i32 %12, %13, !dbg !54
  br i1 %14, label %16, label %15, !dbg !55

15:                                               ; preds = %11
  store i32 5, ptr %4, align 4
  call void @llvm.lifetime.end.p0(ptr %5) #4, !dbg !56
  br label %25

16:                                               ; preds = %11
  %17 = load i32, ptr %3, align 4, !dbg !57, !tbaa !15
  %18 = sext i32 %17 to i64, !dbg !59
  %19 = getelementptr inbounds [4 x i32], ptr %2, i64 0, i64 %18, !dbg !59
  %20 = load i32, ptr %19, align 4, !dbg !60, !tbaa !15
  %21 = xor i32 %20, 2, !dbg !61
  store i32 %21, ptr %19, align 4, !dbg !62, !tbaa !15
  call void @stop(), !dbg !63
  br label %22, !dbg !64

22:                                               ; preds = %16
  %23 = load i32, ptr %5, align 4, !dbg !65, !tbaa !15
  %24 = add nsw i32 %23, 1, !dbg !66
  store i32 %24, ptr %5, align 4, !dbg !67, !tbaa !15, !DIAssignID !68
    #dbg_assign(i32 %24, !29, !DIExpression(), !68, ptr %5, !DIExpression(), !37)
  br label %11, !dbg !56, !llvm.loop !69

25:                                               ; preds = %15
  br label %26, !dbg !73

26:                                               ; preds = %25
  %27 = load i32, ptr %3, align 4, !dbg !74, !tbaa !15
  %28 = add nsw i32 %27, 1, !dbg !75
  store i32 %28, ptr %3, align 4, !dbg !76, !tbaa !15, !DIAssignID !77
    #dbg_assign(i32 %28, !27, !DIExpression(), !77, ptr %3, !DIExpression(), !35)
  br label %6, !dbg !47, !llvm.loop !78

29:                                               ; preds = %9
  call void @llvm.lifetime.end.p0(ptr %2) #4, !dbg !81
  %30 = load i32, ptr %1, align 4, !dbg !82
  ret i32 %30, !dbg !83
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

declare !dbg !84 void @stop() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "2568583f1739f7737389a8d36fa16df2")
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
!19 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !20, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!6}
!22 = !{!23, !27, !29}
!23 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 4, type: !24)
!24 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 128, elements: !25)
!25 = !{!26}
!26 = !DISubrange(count: 4)
!27 = !DILocalVariable(name: "r", scope: !28, file: !3, line: 5, type: !6)
!28 = distinct !DILexicalBlock(scope: !19, file: !3, line: 5, column: 3)
!29 = !DILocalVariable(name: "u", scope: !30, file: !3, line: 6, type: !6)
!30 = distinct !DILexicalBlock(scope: !31, file: !3, line: 6, column: 5)
!31 = distinct !DILexicalBlock(scope: !28, file: !3, line: 5, column: 3)
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 0, scope: !19)
!34 = distinct !DIAssignID()
!35 = !DILocation(line: 0, scope: !28)
!36 = distinct !DIAssignID()
!37 = !DILocation(line: 0, scope: !30)
!38 = !DILocation(line: 4, column: 3, scope: !19)
!39 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!40 = distinct !DIAssignID()
!41 = !DILocation(line: 5, column: 8, scope: !28)
!42 = !DILocation(line: 5, column: 12, scope: !28, atomGroup: 2, atomRank: 1)
!43 = distinct !DIAssignID()
!44 = !DILocation(line: 5, column: 19, scope: !31)
!45 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 3, atomRank: 1)
!46 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 4, atomRank: 1)
!47 = !DILocation(line: 5, column: 3, scope: !31)
!48 = !DILocation(line: 6, column: 10, scope: !30)
!49 = !DILocation(line: 6, column: 14, scope: !30, atomGroup: 5, atomRank: 1)
!50 = distinct !DIAssignID()
!51 = !DILocation(line: 6, column: 21, scope: !52)
!52 = distinct !DILexicalBlock(scope: !30, file: !3, line: 6, column: 5)
!53 = !DILocation(line: 6, column: 25, scope: !52)
!54 = !DILocation(line: 6, column: 23, scope: !52, atomGroup: 6, atomRank: 1)
!55 = !DILocation(line: 6, column: 5, scope: !30, atomGroup: 7, atomRank: 1)
!56 = !DILocation(line: 6, column: 5, scope: !52)
!57 = !DILocation(line: 7, column: 9, scope: !58)
!58 = distinct !DILexicalBlock(scope: !52, file: !3, line: 6, column: 35)
!59 = !DILocation(line: 7, column: 7, scope: !58)
!60 = !DILocation(line: 7, column: 12, scope: !58)
!61 = !DILocation(line: 7, column: 12, scope: !58, atomGroup: 8, atomRank: 2)
!62 = !DILocation(line: 7, column: 12, scope: !58, atomGroup: 8, atomRank: 1)
!63 = !DILocation(line: 8, column: 7, scope: !58)
!64 = !DILocation(line: 9, column: 5, scope: !58, atomGroup: 10, atomRank: 1)
!65 = !DILocation(line: 6, column: 31, scope: !52)
!66 = !DILocation(line: 6, column: 31, scope: !52, atomGroup: 9, atomRank: 2)
!67 = !DILocation(line: 6, column: 31, scope: !52, atomGroup: 9, atomRank: 1)
!68 = distinct !DIAssignID()
!69 = distinct !{!69, !70, !71, !72}
!70 = !DILocation(line: 6, column: 5, scope: !30)
!71 = !DILocation(line: 9, column: 5, scope: !30)
!72 = !{!"llvm.loop.mustprogress"}
!73 = !DILocation(line: 9, column: 5, scope: !30, atomGroup: 12, atomRank: 1)
!74 = !DILocation(line: 5, column: 27, scope: !31)
!75 = !DILocation(line: 5, column: 27, scope: !31, atomGroup: 11, atomRank: 2)
!76 = !DILocation(line: 5, column: 27, scope: !31, atomGroup: 11, atomRank: 1)
!77 = distinct !DIAssignID()
!78 = distinct !{!78, !79, !80, !72}
!79 = !DILocation(line: 5, column: 3, scope: !28)
!80 = !DILocation(line: 9, column: 5, scope: !28)
!81 = !DILocation(line: 10, column: 1, scope: !19)
!82 = !DILocation(line: 10, column: 1, scope: !19, atomGroup: 13, atomRank: 2)
!83 = !DILocation(line: 10, column: 1, scope: !19, atomGroup: 13, atomRank: 1)
!84 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !85, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!85 = !DISubroutineType(types: !86)
!86 = !{null}
