; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !14 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !25
    #dbg_assign(i1 poison, !19, !DIExpression(), !25, ptr %2, !DIExpression(), !26)
  %3 = alloca [4 x i32], align 16, !DIAssignID !27
    #dbg_assign(i1 poison, !20, !DIExpression(), !27, ptr %3, !DIExpression(), !28)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !29
  store i32 5, ptr %2, align 4, !dbg !30, !tbaa !10, !DIAssignID !31
    #dbg_assign(i32 5, !19, !DIExpression(), !31, ptr %2, !DIExpression(), !26)
  br label %4, !dbg !32

4:                                                ; preds = %7, %0
  %5 = load i32, ptr %2, align 4, !dbg !33, !tbaa !10
  %6 = icmp slt i32 %5, 9, !dbg !34
  br i1 %6, label %7, label %15, !dbg !35

7:                                                ; preds = %4
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !36
  store i32 3, ptr %3, align 4, !dbg !37, !tbaa !10, !DIAssignID !38
    #dbg_assign(i32 3, !20, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !38, ptr %3, !DIExpression(), !28)
  %8 = getelementptr inbounds i32, ptr %3, i64 1, !dbg !39
  store i32 5, ptr %8, align 4, !dbg !37, !tbaa !10, !DIAssignID !40
    #dbg_assign(i32 5, !20, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !40, ptr %8, !DIExpression(), !28)
  %9 = getelementptr inbounds i32, ptr %3, i64 2, !dbg !39
  store i32 1, ptr %9, align 4, !dbg !37, !tbaa !10, !DIAssignID !41
    #dbg_assign(i32 1, !20, !DIExpression(DW_OP_LLVM_fragment, 64, 32), !41, ptr %9, !DIExpression(), !28)
  %10 = getelementptr inbounds i32, ptr %3, i64 3, !dbg !39
  %11 = load i32, ptr %2, align 4, !dbg !42, !tbaa !10
  store i32 %11, ptr %10, align 4, !dbg !37, !tbaa !10, !DIAssignID !43
    #dbg_assign(i32 %11, !20, !DIExpression(DW_OP_LLVM_fragment, 96, 32), !43, ptr %10, !DIExpression(), !28)
  call void @stop(), !dbg !44
  %12 = getelementptr inbounds [4 x i32], ptr %3, i64 0, i64 2, !dbg !45
  store i32 5, ptr %12, align 8, !dbg !46, !tbaa !10, !DIAssignID !47
    #dbg_assign(i32 5, !20, !DIExpression(DW_OP_LLVM_fragment, 64, 32), !47, ptr %12, !DIExpression(), !28)
  call void @sinkp(ptr noundef %3), !dbg !48
  %13 = load i32, ptr %2, align 4, !dbg !49, !tbaa !10
  %14 = add nsw i32 %13, 2, !dbg !50
  store i32 %14, ptr %2, align 4, !dbg !51, !tbaa !10, !DIAssignID !52
    #dbg_assign(i32 %14, !19, !DIExpression(), !52, ptr %2, !DIExpression(), !26)
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !53
  br label %4, !dbg !32, !llvm.loop !54

15:                                               ; preds = %4
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !56
  %16 = load i32, ptr %1, align 4, !dbg !57
  ret i32 %16, !dbg !58
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !59 void @stop() #2

declare !dbg !62 void @sinkp(ptr noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "ba896151a77f1499d56421cbaf238037")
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
!19 = !DILocalVariable(name: "h", scope: !14, file: !1, line: 3, type: !17)
!20 = !DILocalVariable(name: "i", scope: !21, file: !1, line: 5, type: !22)
!21 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 17)
!22 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 128, elements: !23)
!23 = !{!24}
!24 = !DISubrange(count: 4)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 0, scope: !14)
!27 = distinct !DIAssignID()
!28 = !DILocation(line: 0, scope: !21)
!29 = !DILocation(line: 3, column: 3, scope: !14)
!30 = !DILocation(line: 3, column: 7, scope: !14, atomGroup: 1, atomRank: 1)
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 4, column: 3, scope: !14)
!33 = !DILocation(line: 4, column: 10, scope: !14)
!34 = !DILocation(line: 4, column: 12, scope: !14, atomGroup: 2, atomRank: 1)
!35 = !DILocation(line: 4, column: 3, scope: !14, atomGroup: 3, atomRank: 1)
!36 = !DILocation(line: 5, column: 5, scope: !21)
!37 = !DILocation(line: 5, column: 16, scope: !21, atomGroup: 4, atomRank: 1)
!38 = distinct !DIAssignID()
!39 = !DILocation(line: 5, column: 16, scope: !21)
!40 = distinct !DIAssignID()
!41 = distinct !DIAssignID()
!42 = !DILocation(line: 5, column: 26, scope: !21, atomGroup: 4, atomRank: 2)
!43 = distinct !DIAssignID()
!44 = !DILocation(line: 6, column: 5, scope: !21)
!45 = !DILocation(line: 7, column: 5, scope: !21)
!46 = !DILocation(line: 7, column: 10, scope: !21, atomGroup: 5, atomRank: 1)
!47 = distinct !DIAssignID()
!48 = !DILocation(line: 8, column: 5, scope: !21)
!49 = !DILocation(line: 9, column: 7, scope: !21)
!50 = !DILocation(line: 9, column: 7, scope: !21, atomGroup: 6, atomRank: 2)
!51 = !DILocation(line: 9, column: 7, scope: !21, atomGroup: 6, atomRank: 1)
!52 = distinct !DIAssignID()
!53 = !DILocation(line: 10, column: 3, scope: !14)
!54 = distinct !{!54, !32, !53, !55}
!55 = !{!"llvm.loop.mustprogress"}
!56 = !DILocation(line: 11, column: 1, scope: !14)
!57 = !DILocation(line: 11, column: 1, scope: !14, atomGroup: 7, atomRank: 2)
!58 = !DILocation(line: 11, column: 1, scope: !14, atomGroup: 7, atomRank: 1)
!59 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !60, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!60 = !DISubroutineType(types: !61)
!61 = !{null}
!62 = !DISubprogram(name: "sinkp", scope: !1, file: !1, line: 1, type: !63, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!63 = !DISubroutineType(types: !64)
!64 = !{null, !65}
!65 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !66, size: 64)
!66 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
