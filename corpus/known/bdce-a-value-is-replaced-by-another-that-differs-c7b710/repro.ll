; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 -13, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4
  %2 = alloca i64, align 8, !DIAssignID !25
    #dbg_assign(i1 poison, !23, !DIExpression(), !25, ptr %2, !DIExpression(), !26)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !27
  %3 = load volatile i32, ptr @in0, align 4, !dbg !28, !tbaa !15
  %4 = sext i32 %3 to i64, !dbg !29
  store i64 %4, ptr %2, align 8, !dbg !30, !tbaa !31, !DIAssignID !33
    #dbg_assign(i64 %4, !23, !DIExpression(), !33, ptr %2, !DIExpression(), !26)
  %5 = load i64, ptr %2, align 8, !dbg !34, !tbaa !31
  %6 = mul nsw i64 %5, 13, !dbg !35
  store i64 %6, ptr %2, align 8, !dbg !36, !tbaa !31, !DIAssignID !37
    #dbg_assign(i64 %6, !23, !DIExpression(), !37, ptr %2, !DIExpression(), !26)
  %7 = load i64, ptr %2, align 8, !dbg !38, !tbaa !31
  %8 = and i64 %7, 4, !dbg !40
  %9 = icmp ne i64 %8, 0, !dbg !41
  br i1 %9, label %10, label %13, !dbg !42

10:                                               ; preds = %0
  %11 = load i64, ptr %2, align 8, !dbg !43, !tbaa !31
  %12 = trunc i64 %11 to i32, !dbg !43
  call void @sink(i32 noundef %12), !dbg !44
  br label %13, !dbg !44

13:                                               ; preds = %10, %0
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !45
  %14 = load i32, ptr %1, align 4, !dbg !46
  ret i32 %14, !dbg !47
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !48 void @sink(i32 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "b14ef653ce222d146359c4e36894fb38")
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
!22 = !{!23}
!23 = !DILocalVariable(name: "e", scope: !19, file: !3, line: 4, type: !24)
!24 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 0, scope: !19)
!27 = !DILocation(line: 4, column: 3, scope: !19)
!28 = !DILocation(line: 4, column: 17, scope: !19, atomGroup: 1, atomRank: 3)
!29 = !DILocation(line: 4, column: 17, scope: !19, atomGroup: 1, atomRank: 2)
!30 = !DILocation(line: 4, column: 13, scope: !19, atomGroup: 1, atomRank: 1)
!31 = !{!32, !32, i64 0}
!32 = !{!"long long", !17, i64 0}
!33 = distinct !DIAssignID()
!34 = !DILocation(line: 5, column: 5, scope: !19)
!35 = !DILocation(line: 5, column: 5, scope: !19, atomGroup: 2, atomRank: 2)
!36 = !DILocation(line: 5, column: 5, scope: !19, atomGroup: 2, atomRank: 1)
!37 = distinct !DIAssignID()
!38 = !DILocation(line: 6, column: 7, scope: !39)
!39 = distinct !DILexicalBlock(scope: !19, file: !3, line: 6, column: 7)
!40 = !DILocation(line: 6, column: 9, scope: !39)
!41 = !DILocation(line: 6, column: 9, scope: !39, atomGroup: 3, atomRank: 2)
!42 = !DILocation(line: 6, column: 9, scope: !39, atomGroup: 3, atomRank: 1)
!43 = !DILocation(line: 7, column: 10, scope: !39)
!44 = !DILocation(line: 7, column: 5, scope: !39)
!45 = !DILocation(line: 8, column: 1, scope: !19)
!46 = !DILocation(line: 8, column: 1, scope: !19, atomGroup: 4, atomRank: 2)
!47 = !DILocation(line: 8, column: 1, scope: !19, atomGroup: 4, atomRank: 1)
!48 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !49, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!49 = !DISubroutineType(types: !50)
!50 = !{null, !6}
