; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !14 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !24
    #dbg_assign(i1 poison, !19, !DIExpression(), !24, ptr %2, !DIExpression(), !25)
  %3 = alloca [16 x i32], align 16, !DIAssignID !26
    #dbg_assign(i1 poison, !20, !DIExpression(), !26, ptr %3, !DIExpression(), !25)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #4, !dbg !27
  store i32 5, ptr %2, align 4, !dbg !28, !tbaa !10, !DIAssignID !29
    #dbg_assign(i32 5, !19, !DIExpression(), !29, ptr %2, !DIExpression(), !25)
  br label %4, !dbg !30

4:                                                ; preds = %8, %0
  %5 = load i32, ptr %2, align 4, !dbg !31, !tbaa !10
  %6 = add nsw i32 %5, -1, !dbg !32
  store i32 %6, ptr %2, align 4, !dbg !33, !tbaa !10, !DIAssignID !34
    #dbg_assign(i32 %6, !19, !DIExpression(), !34, ptr %2, !DIExpression(), !25)
  %7 = icmp ne i32 %5, 0, !dbg !35
  br i1 %7, label %8, label %9, !dbg !36

8:                                                ; preds = %4
  call void @stop(), !dbg !37
  br label %4, !dbg !30, !llvm.loop !38

9:                                                ; preds = %4
  call void @llvm.lifetime.start.p0(ptr %3) #4, !dbg !41
  call void @llvm.memset.p0.i64(ptr align 16 %3, i8 0, i64 64, i1 false), !dbg !42, !DIAssignID !43
    #dbg_assign(i8 0, !20, !DIExpression(), !43, ptr %3, !DIExpression(), !25)
  %10 = load i32, ptr %2, align 4, !dbg !44, !tbaa !10
  %11 = and i32 %10, 15, !dbg !45
  %12 = sext i32 %11 to i64, !dbg !46
  %13 = getelementptr inbounds [16 x i32], ptr %3, i64 0, i64 %12, !dbg !46
  %14 = load i32, ptr %13, align 4, !dbg !47, !tbaa !10
  %15 = getelementptr inbounds [16 x i32], ptr %3, i64 0, i64 15, !dbg !48
  store i32 %14, ptr %15, align 4, !dbg !49, !tbaa !10, !DIAssignID !50
    #dbg_assign(i32 %14, !20, !DIExpression(DW_OP_LLVM_fragment, 480, 32), !50, ptr %15, !DIExpression(), !25)
  call void @llvm.lifetime.end.p0(ptr %3) #4, !dbg !51
  call void @llvm.lifetime.end.p0(ptr %2) #4, !dbg !51
  %16 = load i32, ptr %1, align 4, !dbg !52
  ret i32 %16, !dbg !53
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !54 void @stop() #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "497194ab6e0f30fedc6afc9ef45ec342")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!9 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
!14 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 2, type: !15, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{!17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !20}
!19 = !DILocalVariable(name: "i", scope: !14, file: !1, line: 3, type: !17)
!20 = !DILocalVariable(name: "k", scope: !14, file: !1, line: 6, type: !21)
!21 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 512, elements: !22)
!22 = !{!23}
!23 = !DISubrange(count: 16)
!24 = distinct !DIAssignID()
!25 = !DILocation(line: 0, scope: !14)
!26 = distinct !DIAssignID()
!27 = !DILocation(line: 3, column: 3, scope: !14)
!28 = !DILocation(line: 3, column: 7, scope: !14, atomGroup: 1, atomRank: 1)
!29 = distinct !DIAssignID()
!30 = !DILocation(line: 4, column: 3, scope: !14)
!31 = !DILocation(line: 4, column: 11, scope: !14)
!32 = !DILocation(line: 4, column: 11, scope: !14, atomGroup: 2, atomRank: 2)
!33 = !DILocation(line: 4, column: 11, scope: !14, atomGroup: 2, atomRank: 1)
!34 = distinct !DIAssignID()
!35 = !DILocation(line: 4, column: 3, scope: !14, atomGroup: 3, atomRank: 1)
!36 = !DILocation(line: 4, column: 3, scope: !14, atomGroup: 4, atomRank: 1)
!37 = !DILocation(line: 5, column: 5, scope: !14)
!38 = distinct !{!38, !30, !39, !40}
!39 = !DILocation(line: 5, column: 10, scope: !14)
!40 = !{!"llvm.loop.mustprogress"}
!41 = !DILocation(line: 6, column: 3, scope: !14)
!42 = !DILocation(line: 6, column: 7, scope: !14, atomGroup: 5, atomRank: 1)
!43 = distinct !DIAssignID()
!44 = !DILocation(line: 7, column: 13, scope: !14)
!45 = !DILocation(line: 7, column: 15, scope: !14)
!46 = !DILocation(line: 7, column: 11, scope: !14)
!47 = !DILocation(line: 7, column: 11, scope: !14, atomGroup: 6, atomRank: 2)
!48 = !DILocation(line: 7, column: 3, scope: !14)
!49 = !DILocation(line: 7, column: 9, scope: !14, atomGroup: 6, atomRank: 1)
!50 = distinct !DIAssignID()
!51 = !DILocation(line: 8, column: 1, scope: !14)
!52 = !DILocation(line: 8, column: 1, scope: !14, atomGroup: 7, atomRank: 2)
!53 = !DILocation(line: 8, column: 1, scope: !14, atomGroup: 7, atomRank: 1)
!54 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !55, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!55 = !DISubroutineType(types: !56)
!56 = !{null}
