; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.s1 = type { i32, i32 }

; Function Attrs: nounwind uwtable
define dso_local void @f0(i32 noundef %0, i32 noundef %1) #0 !dbg !14 {
  %3 = alloca i32, align 4, !DIAssignID !26
    #dbg_assign(i1 poison, !19, !DIExpression(), !26, ptr %3, !DIExpression(), !27)
  %4 = alloca i32, align 4, !DIAssignID !28
    #dbg_assign(i1 poison, !20, !DIExpression(), !28, ptr %4, !DIExpression(), !27)
  %5 = alloca %struct.s1, align 4, !DIAssignID !29
    #dbg_assign(i1 poison, !21, !DIExpression(), !29, ptr %5, !DIExpression(), !27)
  store i32 %0, ptr %3, align 4, !tbaa !10, !DIAssignID !30
    #dbg_assign(i32 %0, !19, !DIExpression(), !30, ptr %3, !DIExpression(), !27)
  store i32 %1, ptr %4, align 4, !tbaa !10, !DIAssignID !31
    #dbg_assign(i32 %1, !20, !DIExpression(), !31, ptr %4, !DIExpression(), !27)
  %6 = load i32, ptr %3, align 4, !dbg !32, !tbaa !10
  %7 = icmp ne i32 %6, 0, !dbg !34
  br i1 %7, label %9, label %8, !dbg !35

8:                                                ; preds = %2
  br label %25, !dbg !36

9:                                                ; preds = %2
  call void @llvm.lifetime.start.p0(ptr %5) #3, !dbg !37
  %10 = getelementptr inbounds nuw %struct.s1, ptr %5, i32 0, i32 0, !dbg !38
  %11 = load i32, ptr %4, align 4, !dbg !39, !tbaa !10
  store i32 %11, ptr %10, align 4, !dbg !40, !tbaa !41, !DIAssignID !43
    #dbg_assign(i32 %11, !21, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !43, ptr %10, !DIExpression(), !27)
  %12 = getelementptr inbounds nuw %struct.s1, ptr %5, i32 0, i32 1, !dbg !38
  store i32 0, ptr %12, align 4, !dbg !40, !tbaa !44, !DIAssignID !45
    #dbg_assign(i32 0, !21, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !45, ptr %12, !DIExpression(), !27)
  %13 = load i32, ptr %4, align 4, !dbg !46, !tbaa !10
  %14 = mul nsw i32 %13, 10, !dbg !47
  %15 = getelementptr inbounds nuw %struct.s1, ptr %5, i32 0, i32 1, !dbg !48
  store i32 %14, ptr %15, align 4, !dbg !49, !tbaa !44, !DIAssignID !50
    #dbg_assign(i32 %14, !21, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !50, ptr %15, !DIExpression(), !27)
  %16 = getelementptr inbounds nuw %struct.s1, ptr %5, i32 0, i32 1, !dbg !51
  %17 = load i32, ptr %16, align 4, !dbg !51, !tbaa !44
  %18 = getelementptr inbounds nuw %struct.s1, ptr %5, i32 0, i32 0, !dbg !52
  %19 = load i32, ptr %18, align 4, !dbg !52, !tbaa !41
  %20 = mul nsw i32 %17, %19, !dbg !53
  call void @sink(i32 noundef %20), !dbg !54
  %21 = load i32, ptr %3, align 4, !dbg !55, !tbaa !10
  %22 = sub nsw i32 %21, 1, !dbg !56
  %23 = getelementptr inbounds nuw %struct.s1, ptr %5, i32 0, i32 0, !dbg !57
  %24 = load i32, ptr %23, align 4, !dbg !57, !tbaa !41
  call void @f0(i32 noundef %22, i32 noundef %24), !dbg !58
  call void @llvm.lifetime.end.p0(ptr %5) #3, !dbg !59
  br label %25, !dbg !59

25:                                               ; preds = %9, %8
  ret void, !dbg !60
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !61 void @sink(i32 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !64 {
  call void @f0(i32 noundef 2, i32 noundef 10), !dbg !67
  ret i32 0, !dbg !68
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "c95227e1deeeb6dd234eba4c0fecabec")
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
!14 = distinct !DISubprogram(name: "f0", scope: !1, file: !1, line: 3, type: !15, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{null, !17, !17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !20, !21}
!19 = !DILocalVariable(name: "a", arg: 1, scope: !14, file: !1, line: 3, type: !17)
!20 = !DILocalVariable(name: "b", arg: 2, scope: !14, file: !1, line: 3, type: !17)
!21 = !DILocalVariable(name: "c", scope: !14, file: !1, line: 6, type: !22)
!22 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !1, line: 1, size: 64, elements: !23)
!23 = !{!24, !25}
!24 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !22, file: !1, line: 1, baseType: !17, size: 32)
!25 = !DIDerivedType(tag: DW_TAG_member, name: "m1", scope: !22, file: !1, line: 1, baseType: !17, size: 32, offset: 32)
!26 = distinct !DIAssignID()
!27 = !DILocation(line: 0, scope: !14)
!28 = distinct !DIAssignID()
!29 = distinct !DIAssignID()
!30 = distinct !DIAssignID()
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 4, column: 8, scope: !33)
!33 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 7)
!34 = !DILocation(line: 4, column: 8, scope: !33, atomGroup: 1, atomRank: 2)
!35 = !DILocation(line: 4, column: 7, scope: !33, atomGroup: 1, atomRank: 1)
!36 = !DILocation(line: 5, column: 5, scope: !33, atomGroup: 2, atomRank: 1)
!37 = !DILocation(line: 6, column: 3, scope: !14)
!38 = !DILocation(line: 6, column: 17, scope: !14)
!39 = !DILocation(line: 6, column: 18, scope: !14, atomGroup: 3, atomRank: 2)
!40 = !DILocation(line: 6, column: 17, scope: !14, atomGroup: 3, atomRank: 1)
!41 = !{!42, !11, i64 0}
!42 = !{!"s1", !11, i64 0, !11, i64 4}
!43 = distinct !DIAssignID()
!44 = !{!42, !11, i64 4}
!45 = distinct !DIAssignID()
!46 = !DILocation(line: 7, column: 10, scope: !14)
!47 = !DILocation(line: 7, column: 12, scope: !14, atomGroup: 4, atomRank: 2)
!48 = !DILocation(line: 7, column: 5, scope: !14)
!49 = !DILocation(line: 7, column: 8, scope: !14, atomGroup: 4, atomRank: 1)
!50 = distinct !DIAssignID()
!51 = !DILocation(line: 8, column: 10, scope: !14)
!52 = !DILocation(line: 8, column: 17, scope: !14)
!53 = !DILocation(line: 8, column: 13, scope: !14)
!54 = !DILocation(line: 8, column: 3, scope: !14)
!55 = !DILocation(line: 9, column: 6, scope: !14)
!56 = !DILocation(line: 9, column: 8, scope: !14)
!57 = !DILocation(line: 9, column: 15, scope: !14)
!58 = !DILocation(line: 9, column: 3, scope: !14)
!59 = !DILocation(line: 10, column: 1, scope: !14)
!60 = !DILocation(line: 10, column: 1, scope: !14, atomGroup: 5, atomRank: 1)
!61 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 2, type: !62, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!62 = !DISubroutineType(types: !63)
!63 = !{null, !17}
!64 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 11, type: !65, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!65 = !DISubroutineType(types: !66)
!66 = !{!17}
!67 = !DILocation(line: 11, column: 18, scope: !64)
!68 = !DILocation(line: 11, column: 29, scope: !64, atomGroup: 1, atomRank: 1)
