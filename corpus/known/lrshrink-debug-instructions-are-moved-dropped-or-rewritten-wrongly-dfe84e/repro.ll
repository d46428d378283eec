; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !28
    #dbg_assign(i1 poison, !23, !DIExpression(), !28, ptr %2, !DIExpression(), !29)
  %3 = alloca i8, align 1, !DIAssignID !30
    #dbg_assign(i1 poison, !24, !DIExpression(), !30, ptr %3, !DIExpression(), !29)
  %4 = alloca i32, align 4, !DIAssignID !31
    #dbg_assign(i1 poison, !26, !DIExpression(), !31, ptr %4, !DIExpression(), !32)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !33
  store i32 -3, ptr %2, align 4, !dbg !34, !tbaa !15, !DIAssignID !35
    #dbg_assign(i32 -3, !23, !DIExpression(), !35, ptr %2, !DIExpression(), !29)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !36
  %5 = call i32 @get(), !dbg !37
  %6 = trunc i32 %5 to i8, !dbg !38
  store i8 %6, ptr %3, align 1, !dbg !39, !tbaa !40, !DIAssignID !41
    #dbg_assign(i8 %6, !24, !DIExpression(), !41, ptr %3, !DIExpression(), !29)
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !42
  store i32 0, ptr %4, align 4, !dbg !43, !tbaa !15, !DIAssignID !44
    #dbg_assign(i32 0, !26, !DIExpression(), !44, ptr %4, !DIExpression(), !32)
  br label %7, !dbg !42

7:                                                ; preds = %17, %0
  %8 = load i32, ptr %4, align 4, !dbg !45, !tbaa !15
  %9 = load volatile i32, ptr @in0, align 4, !dbg !47, !tbaa !15
  %10 = icmp slt i32 %8, %9, !dbg !48
  br i1 %10, label %12, label %11, !dbg !49

11:                                               ; preds = %7
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !50
  br label %20

12:                                               ; preds = %7
  call void @stop(), !dbg !51
  %13 = load i8, ptr %3, align 1, !dbg !53, !tbaa !40
  %14 = zext i8 %13 to i32, !dbg !53
  %15 = load i32, ptr %2, align 4, !dbg !54, !tbaa !15
  %16 = mul nsw i32 %15, %14, !dbg !55
  store i32 %16, ptr %2, align 4, !dbg !56, !tbaa !15, !DIAssignID !57
    #dbg_assign(i32 %16, !23, !DIExpression(), !57, ptr %2, !DIExpression(), !29)
  br label %17, !dbg !58

17:                                               ; preds = %12
  %18 = load i32, ptr %4, align 4, !dbg !59, !tbaa !15
  %19 = add nsw i32 %18, 1, !dbg !60
  store i32 %19, ptr %4, align 4, !dbg !61, !tbaa !15, !DIAssignID !62
    #dbg_assign(i32 %19, !26, !DIExpression(), !62, ptr %4, !DIExpression(), !32)
  br label %7, !dbg !50, !llvm.loop !63

20:                                               ; preds = %11
  %21 = load i32, ptr %2, align 4, !dbg !67, !tbaa !15
  call void @sink(i32 noundef %21), !dbg !68
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !69
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !69
  %22 = load i32, ptr %1, align 4, !dbg !70
  ret i32 %22, !dbg !71
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !72 i32 @get() #2

declare !dbg !73 void @stop() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare !dbg !76 void @sink(i32 noundef) #2

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "e49c4df6fada7d02ccf42ca1e5106137")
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
!22 = !{!23, !24, !26}
!23 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "r", scope: !19, file: !3, line: 5, type: !25)
!25 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!26 = !DILocalVariable(name: "u", scope: !27, file: !3, line: 6, type: !6)
!27 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 3)
!28 = distinct !DIAssignID()
!29 = !DILocation(line: 0, scope: !19)
!30 = distinct !DIAssignID()
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 0, scope: !27)
!33 = !DILocation(line: 4, column: 3, scope: !19)
!34 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 5, column: 3, scope: !19)
!37 = !DILocation(line: 5, column: 21, scope: !19, atomGroup: 2, atomRank: 3)
!38 = !DILocation(line: 5, column: 21, scope: !19, atomGroup: 2, atomRank: 2)
!39 = !DILocation(line: 5, column: 17, scope: !19, atomGroup: 2, atomRank: 1)
!40 = !{!17, !17, i64 0}
!41 = distinct !DIAssignID()
!42 = !DILocation(line: 6, column: 8, scope: !27)
!43 = !DILocation(line: 6, column: 12, scope: !27, atomGroup: 3, atomRank: 1)
!44 = distinct !DIAssignID()
!45 = !DILocation(line: 6, column: 19, scope: !46)
!46 = distinct !DILexicalBlock(scope: !27, file: !3, line: 6, column: 3)
!47 = !DILocation(line: 6, column: 23, scope: !46)
!48 = !DILocation(line: 6, column: 21, scope: !46, atomGroup: 4, atomRank: 1)
!49 = !DILocation(line: 6, column: 3, scope: !27, atomGroup: 5, atomRank: 1)
!50 = !DILocation(line: 6, column: 3, scope: !46)
!51 = !DILocation(line: 7, column: 5, scope: !52)
!52 = distinct !DILexicalBlock(scope: !46, file: !3, line: 6, column: 33)
!53 = !DILocation(line: 8, column: 10, scope: !52)
!54 = !DILocation(line: 8, column: 7, scope: !52)
!55 = !DILocation(line: 8, column: 7, scope: !52, atomGroup: 6, atomRank: 2)
!56 = !DILocation(line: 8, column: 7, scope: !52, atomGroup: 6, atomRank: 1)
!57 = distinct !DIAssignID()
!58 = !DILocation(line: 9, column: 3, scope: !52, atomGroup: 8, atomRank: 1)
!59 = !DILocation(line: 6, column: 29, scope: !46)
!60 = !DILocation(line: 6, column: 29, scope: !46, atomGroup: 7, atomRank: 2)
!61 = !DILocation(line: 6, column: 29, scope: !46, atomGroup: 7, atomRank: 1)
!62 = distinct !DIAssignID()
!63 = distinct !{!63, !64, !65, !66}
!64 = !DILocation(line: 6, column: 3, scope: !27)
!65 = !DILocation(line: 9, column: 3, scope: !27)
!66 = !{!"llvm.loop.mustprogress"}
!67 = !DILocation(line: 10, column: 8, scope: !19)
!68 = !DILocation(line: 10, column: 3, scope: !19)
!69 = !DILocation(line: 11, column: 1, scope: !19)
!70 = !DILocation(line: 11, column: 1, scope: !19, atomGroup: 9, atomRank: 2)
!71 = !DILocation(line: 11, column: 1, scope: !19, atomGroup: 9, atomRank: 1)
!72 = !DISubprogram(name: "get", scope: !3, file: !3, line: 1, type: !20, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!73 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !74, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!74 = !DISubroutineType(types: !75)
!75 = !{null}
!76 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !77, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!77 = !DISubroutineType(types: !78)
!78 = !{null, !6}
