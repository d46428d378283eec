; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !14 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !25
    #dbg_assign(i1 poison, !19, !DIExpression(), !25, ptr %2, !DIExpression(), !26)
  %3 = alloca i16, align 2, !DIAssignID !27
    #dbg_assign(i1 poison, !21, !DIExpression(), !27, ptr %3, !DIExpression(), !28)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !29
  store i32 0, ptr %2, align 4, !dbg !30, !tbaa !10, !DIAssignID !31
    #dbg_assign(i32 0, !19, !DIExpression(), !31, ptr %2, !DIExpression(), !26)
  br label %4, !dbg !29

4:                                                ; preds = %20, %0
  %5 = load i32, ptr %2, align 4, !dbg !32, !tbaa !10
  %6 = icmp slt i32 %5, 2, !dbg !33
  br i1 %6, label %8, label %7, !dbg !34

7:                                                ; preds = %4
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !35
  br label %23

8:                                                ; preds = %4
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !36
  store i16 0, ptr %3, align 2, !dbg !37, !tbaa !38, !DIAssignID !40
    #dbg_assign(i16 0, !21, !DIExpression(), !40, ptr %3, !DIExpression(), !28)
  br label %9, !dbg !41

9:                                                ; preds = %14, %8
  %10 = load i16, ptr %3, align 2, !dbg !42, !tbaa !38
  %11 = zext i16 %10 to i32, !dbg !42
  %12 = icmp slt i32 %11, 2, !dbg !45
  br i1 %12, label %13, label %19, !dbg !46

13:                                               ; preds = %9
  call void @stop(), !dbg !47
  br label %14, !dbg !48

14:                                               ; preds = %13
  %15 = load i16, ptr %3, align 2, !dbg !49, !tbaa !38
  %16 = zext i16 %15 to i32, !dbg !49
  %17 = add nsw i32 %16, 1, !dbg !50
  %18 = trunc i32 %17 to i16, !dbg !51
  store i16 %18, ptr %3, align 2, !dbg !52, !tbaa !38, !DIAssignID !53
    #dbg_assign(i16 %18, !21, !DIExpression(), !53, ptr %3, !DIExpression(), !28)
  br label %9, !dbg !54, !llvm.loop !55

19:                                               ; preds = %9
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !59
  br label %20, !dbg !60

20:                                               ; preds = %19
  %21 = load i32, ptr %2, align 4, !dbg !61, !tbaa !10
  %22 = add nsw i32 %21, 1, !dbg !62
  store i32 %22, ptr %2, align 4, !dbg !63, !tbaa !10, !DIAssignID !64
    #dbg_assign(i32 %22, !19, !DIExpression(), !64, ptr %2, !DIExpression(), !26)
  br label %4, !dbg !35, !llvm.loop !65

23:                                               ; preds = %7
  %24 = load i32, ptr %1, align 4, !dbg !68
  ret i32 %24, !dbg !69
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !70 void @stop() #2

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
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "9777473b7be9d52f38fbda37fd58f523")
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
!18 = !{!19, !21}
!19 = !DILocalVariable(name: "p", scope: !20, file: !1, line: 3, type: !17)
!20 = distinct !DILexicalBlock(scope: !14, file: !1, line: 3, column: 3)
!21 = !DILocalVariable(name: "q", scope: !22, file: !1, line: 4, type: !24)
!22 = distinct !DILexicalBlock(scope: !23, file: !1, line: 3, column: 31)
!23 = distinct !DILexicalBlock(scope: !20, file: !1, line: 3, column: 3)
!24 = !DIBasicType(name: "unsigned short", size: 16, encoding: DW_ATE_unsigned)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 0, scope: !20)
!27 = distinct !DIAssignID()
!28 = !DILocation(line: 0, scope: !22)
!29 = !DILocation(line: 3, column: 8, scope: !20)
!30 = !DILocation(line: 3, column: 12, scope: !20, atomGroup: 1, atomRank: 1)
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 3, column: 19, scope: !23)
!33 = !DILocation(line: 3, column: 21, scope: !23, atomGroup: 2, atomRank: 1)
!34 = !DILocation(line: 3, column: 3, scope: !20, atomGroup: 3, atomRank: 1)
!35 = !DILocation(line: 3, column: 3, scope: !23)
!36 = !DILocation(line: 4, column: 5, scope: !22)
!37 = !DILocation(line: 4, column: 20, scope: !22, atomGroup: 4, atomRank: 1)
!38 = !{!39, !39, i64 0}
!39 = !{!"short", !12, i64 0}
!40 = distinct !DIAssignID()
!41 = !DILocation(line: 5, column: 5, scope: !22)
!42 = !DILocation(line: 5, column: 12, scope: !43)
!43 = distinct !DILexicalBlock(scope: !44, file: !1, line: 5, column: 5)
!44 = distinct !DILexicalBlock(scope: !22, file: !1, line: 5, column: 5)
!45 = !DILocation(line: 5, column: 14, scope: !43, atomGroup: 5, atomRank: 1)
!46 = !DILocation(line: 5, column: 5, scope: !44, atomGroup: 6, atomRank: 1)
!47 = !DILocation(line: 6, column: 7, scope: !43)
!48 = !DILocation(line: 6, column: 7, scope: !43, atomGroup: 8, atomRank: 1)
!49 = !DILocation(line: 5, column: 21, scope: !43)
!50 = !DILocation(line: 5, column: 21, scope: !43, atomGroup: 7, atomRank: 3)
!51 = !DILocation(line: 5, column: 21, scope: !43, atomGroup: 7, atomRank: 2)
!52 = !DILocation(line: 5, column: 21, scope: !43, atomGroup: 7, atomRank: 1)
!53 = distinct !DIAssignID()
!54 = !DILocation(line: 5, column: 5, scope: !43)
!55 = distinct !{!55, !56, !57, !58}
!56 = !DILocation(line: 5, column: 5, scope: !44)
!57 = !DILocation(line: 6, column: 12, scope: !44)
!58 = !{!"llvm.loop.mustprogress"}
!59 = !DILocation(line: 7, column: 3, scope: !23)
!60 = !DILocation(line: 7, column: 3, scope: !22, atomGroup: 10, atomRank: 1)
!61 = !DILocation(line: 3, column: 27, scope: !23)
!62 = !DILocation(line: 3, column: 27, scope: !23, atomGroup: 9, atomRank: 2)
!63 = !DILocation(line: 3, column: 27, scope: !23, atomGroup: 9, atomRank: 1)
!64 = distinct !DIAssignID()
!65 = distinct !{!65, !66, !67, !58}
!66 = !DILocation(line: 3, column: 3, scope: !20)
!67 = !DILocation(line: 7, column: 3, scope: !20)
!68 = !DILocation(line: 8, column: 1, scope: !14, atomGroup: 11, atomRank: 2)
!69 = !DILocation(line: 8, column: 1, scope: !14, atomGroup: 11, atomRank: 1)
!70 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !71, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!71 = !DISubroutineType(types: !72)
!72 = !{null}
