; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.s1 = type { i32 }

; Function Attrs: noinline nounwind uwtable
define dso_local void @f0(i32 noundef %0, i32 noundef %1) #0 !dbg !14 {
  %3 = alloca i32, align 4, !DIAssignID !31
    #dbg_assign(i1 poison, !19, !DIExpression(), !31, ptr %3, !DIExpression(), !32)
  %4 = alloca i32, align 4, !DIAssignID !33
    #dbg_assign(i1 poison, !20, !DIExpression(), !33, ptr %4, !DIExpression(), !32)
  %5 = alloca %struct.s1, align 4, !DIAssignID !34
    #dbg_assign(i1 poison, !21, !DIExpression(), !34, ptr %5, !DIExpression(), !35)
  %6 = alloca %struct.s1, align 4, !DIAssignID !36
    #dbg_assign(i1 poison, !29, !DIExpression(), !36, ptr %6, !DIExpression(), !37)
  store i32 %0, ptr %3, align 4, !tbaa !10, !DIAssignID !38
    #dbg_assign(i32 %0, !19, !DIExpression(), !38, ptr %3, !DIExpression(), !32)
  store i32 %1, ptr %4, align 4, !tbaa !10, !DIAssignID !39
    #dbg_assign(i32 %1, !20, !DIExpression(), !39, ptr %4, !DIExpression(), !32)
  %7 = load i32, ptr %3, align 4, !dbg !40, !tbaa !10
  %8 = icmp ne i32 %7, 0, !dbg !41
  br i1 %8, label %9, label %10, !dbg !42

9:                                                ; preds = %2
  call void @sink(i32 noundef -12), !dbg !43
  br label %21, !dbg !45

10:                                               ; preds = %2
  %11 = call i32 @get(), !dbg !46
  %12 = add nsw i32 %11, 17, !dbg !47
  %13 = icmp ne i32 %12, 0, !dbg !48
  br i1 %13, label %14, label %19, !dbg !49

14:                                               ; preds = %10
  call void @llvm.lifetime.start.p0(ptr %5) #5, !dbg !50
  %15 = getelementptr inbounds nuw %struct.s1, ptr %5, i32 0, i32 0, !dbg !51
  %16 = load i32, ptr %4, align 4, !dbg !52, !tbaa !10
  store i32 %16, ptr %15, align 4, !dbg !53, !tbaa !54, !DIAssignID !56
    #dbg_assign(i32 %16, !21, !DIExpression(), !56, ptr %15, !DIExpression(), !35)
  %17 = getelementptr inbounds nuw %struct.s1, ptr %5, i32 0, i32 0, !dbg !57
  %18 = load i32, ptr %17, align 4, !dbg !57, !tbaa !54
  call void @sink(i32 noundef %18), !dbg !58
  store i32 1, ptr %4, align 4, !dbg !59, !tbaa !10, !DIAssignID !60
    #dbg_assign(i32 1, !20, !DIExpression(), !60, ptr %4, !DIExpression(), !32)
  call void @llvm.lifetime.end.p0(ptr %5) #5, !dbg !61
  br label %20, !dbg !62

19:                                               ; preds = %10
  call void @llvm.lifetime.start.p0(ptr %6) #5, !dbg !63
  call void @llvm.memset.p0.i64(ptr align 4 %6, i8 0, i64 4, i1 false), !dbg !64, !DIAssignID !65
    #dbg_assign(i8 0, !29, !DIExpression(), !65, ptr %6, !DIExpression(), !37)
  call void @sinkp(ptr noundef %6), !dbg !66
  store i32 1, ptr %4, align 4, !dbg !67, !tbaa !10, !DIAssignID !68
    #dbg_assign(i32 1, !20, !DIExpression(), !68, ptr %4, !DIExpression(), !32)
  call void @llvm.lifetime.end.p0(ptr %6) #5, !dbg !69
  br label %20

20:                                               ; preds = %19, %14
  br label %21

21:                                               ; preds = %20, %9
  call void @stop(), !dbg !70
  ret void, !dbg !71
}

declare !dbg !72 void @sink(i32 noundef) #1

declare !dbg !75 i32 @get() #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #3

declare !dbg !78 void @sinkp(ptr noundef) #1

declare !dbg !83 void @stop() #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #4 !dbg !86 {
  call void @f0(i32 noundef -12, i32 noundef 0), !dbg !87
  ret i32 0, !dbg !88
}

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "ab0c271d5cafd94229d0667d3e5450bb")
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
!18 = !{!19, !20, !21, !29}
!19 = !DILocalVariable(name: "c", arg: 1, scope: !14, file: !1, line: 3, type: !17)
!20 = !DILocalVariable(name: "d", arg: 2, scope: !14, file: !1, line: 3, type: !17)
!21 = !DILocalVariable(name: "r", scope: !22, file: !1, line: 8, type: !26)
!22 = distinct !DILexicalBlock(scope: !23, file: !1, line: 7, column: 21)
!23 = distinct !DILexicalBlock(scope: !24, file: !1, line: 7, column: 9)
!24 = distinct !DILexicalBlock(scope: !25, file: !1, line: 6, column: 10)
!25 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 7)
!26 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !1, line: 1, size: 32, elements: !27)
!27 = !{!28}
!28 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !26, file: !1, line: 1, baseType: !17, size: 32)
!29 = !DILocalVariable(name: "u", scope: !30, file: !1, line: 12, type: !26)
!30 = distinct !DILexicalBlock(scope: !23, file: !1, line: 11, column: 12)
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 0, scope: !14)
!33 = distinct !DIAssignID()
!34 = distinct !DIAssignID()
!35 = !DILocation(line: 0, scope: !22)
!36 = distinct !DIAssignID()
!37 = !DILocation(line: 0, scope: !30)
!38 = distinct !DIAssignID()
!39 = distinct !DIAssignID()
!40 = !DILocation(line: 4, column: 7, scope: !25)
!41 = !DILocation(line: 4, column: 7, scope: !25, atomGroup: 1, atomRank: 2)
!42 = !DILocation(line: 4, column: 7, scope: !25, atomGroup: 1, atomRank: 1)
!43 = !DILocation(line: 5, column: 5, scope: !44)
!44 = distinct !DILexicalBlock(scope: !25, file: !1, line: 4, column: 10)
!45 = !DILocation(line: 6, column: 3, scope: !44)
!46 = !DILocation(line: 7, column: 9, scope: !23)
!47 = !DILocation(line: 7, column: 15, scope: !23)
!48 = !DILocation(line: 7, column: 15, scope: !23, atomGroup: 2, atomRank: 2)
!49 = !DILocation(line: 7, column: 15, scope: !23, atomGroup: 2, atomRank: 1)
!50 = !DILocation(line: 8, column: 7, scope: !22)
!51 = !DILocation(line: 8, column: 21, scope: !22)
!52 = !DILocation(line: 8, column: 22, scope: !22, atomGroup: 3, atomRank: 2)
!53 = !DILocation(line: 8, column: 21, scope: !22, atomGroup: 3, atomRank: 1)
!54 = !{!55, !11, i64 0}
!55 = !{!"s1", !11, i64 0}
!56 = distinct !DIAssignID()
!57 = !DILocation(line: 9, column: 14, scope: !22)
!58 = !DILocation(line: 9, column: 7, scope: !22)
!59 = !DILocation(line: 10, column: 9, scope: !22, atomGroup: 4, atomRank: 1)
!60 = distinct !DIAssignID()
!61 = !DILocation(line: 11, column: 5, scope: !23)
!62 = !DILocation(line: 11, column: 5, scope: !22)
!63 = !DILocation(line: 12, column: 7, scope: !30)
!64 = !DILocation(line: 12, column: 17, scope: !30, atomGroup: 5, atomRank: 1)
!65 = distinct !DIAssignID()
!66 = !DILocation(line: 13, column: 7, scope: !30)
!67 = !DILocation(line: 14, column: 9, scope: !30, atomGroup: 6, atomRank: 1)
!68 = distinct !DIAssignID()
!69 = !DILocation(line: 15, column: 5, scope: !23)
!70 = !DILocation(line: 17, column: 3, scope: !14)
!71 = !DILocation(line: 18, column: 1, scope: !14, atomGroup: 7, atomRank: 1)
!72 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 2, type: !73, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!73 = !DISubroutineType(types: !74)
!74 = !{null, !17}
!75 = !DISubprogram(name: "get", scope: !1, file: !1, line: 2, type: !76, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!76 = !DISubroutineType(types: !77)
!77 = !{!17}
!78 = !DISubprogram(name: "sinkp", scope: !1, file: !1, line: 2, type: !79, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!79 = !DISubroutineType(types: !80)
!80 = !{null, !81}
!81 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !82, size: 64)
!82 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!83 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 2, type: !84, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!84 = !DISubroutineType(types: !85)
!85 = !{null}
!86 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 19, type: !76, scopeLine: 19, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!87 = !DILocation(line: 19, column: 18, scope: !86)
!88 = !DILocation(line: 19, column: 30, scope: !86, atomGroup: 1, atomRank: 1)
