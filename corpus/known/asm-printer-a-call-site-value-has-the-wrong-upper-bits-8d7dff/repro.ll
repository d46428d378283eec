; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define dso_local i32 @f0(i64 noundef %0) #0 !dbg !14 {
  %2 = alloca i64, align 8, !DIAssignID !21
    #dbg_assign(i1 poison, !20, !DIExpression(), !21, ptr %2, !DIExpression(), !22)
  store i64 %0, ptr %2, align 8, !tbaa !23, !DIAssignID !25
    #dbg_assign(i64 %0, !20, !DIExpression(), !25, ptr %2, !DIExpression(), !22)
  %3 = load i64, ptr %2, align 8, !dbg !26, !tbaa !23
  %4 = add nsw i64 1, %3, !dbg !27
  call void @sinkl(i64 noundef %4), !dbg !28
  ret i32 0, !dbg !29
}

declare !dbg !30 void @sinkl(i64 noundef) #1

; Function Attrs: noinline nounwind uwtable
define dso_local i32 @f1(i32 noundef %0) #0 !dbg !33 {
  %2 = alloca i32, align 4, !DIAssignID !41
    #dbg_assign(i1 poison, !37, !DIExpression(), !41, ptr %2, !DIExpression(), !42)
  %3 = alloca i32, align 4, !DIAssignID !43
    #dbg_assign(i1 poison, !38, !DIExpression(), !43, ptr %3, !DIExpression(), !42)
  %4 = alloca i32, align 4, !DIAssignID !44
    #dbg_assign(i1 poison, !40, !DIExpression(), !44, ptr %4, !DIExpression(), !42)
  store i32 %0, ptr %2, align 4, !tbaa !10, !DIAssignID !45
    #dbg_assign(i32 %0, !37, !DIExpression(), !45, ptr %2, !DIExpression(), !42)
  call void @llvm.lifetime.start.p0(ptr %3) #4, !dbg !46
  %5 = load i32, ptr %2, align 4, !dbg !47, !tbaa !10
  store i32 %5, ptr %3, align 4, !dbg !48, !tbaa !10, !DIAssignID !49
    #dbg_assign(i32 %5, !38, !DIExpression(), !49, ptr %3, !DIExpression(), !42)
  call void @llvm.lifetime.start.p0(ptr %4) #4, !dbg !50
  %6 = load i32, ptr %3, align 4, !dbg !51, !tbaa !10
  %7 = zext i32 %6 to i64, !dbg !51
  %8 = call i32 @f0(i64 noundef %7), !dbg !52
  store i32 %8, ptr %4, align 4, !dbg !53, !tbaa !10, !DIAssignID !54
    #dbg_assign(i32 %8, !40, !DIExpression(), !54, ptr %4, !DIExpression(), !42)
  call void @llvm.lifetime.end.p0(ptr %4) #4, !dbg !55
  call void @llvm.lifetime.end.p0(ptr %3) #4, !dbg !55
  ret i32 0, !dbg !56
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #3 !dbg !57 {
  %1 = call i32 @f1(i32 noundef -1), !dbg !60
  ret i32 0, !dbg !61
}

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "d38a60d654ad6c8ddd6f24914956e418")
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
!14 = distinct !DISubprogram(name: "f0", scope: !1, file: !1, line: 2, type: !15, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{!17, !18}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!19 = !{!20}
!20 = !DILocalVariable(name: "a", arg: 1, scope: !14, file: !1, line: 2, type: !18)
!21 = distinct !DIAssignID()
!22 = !DILocation(line: 0, scope: !14)
!23 = !{!24, !24, i64 0}
!24 = !{!"long long", !12, i64 0}
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 3, column: 14, scope: !14)
!27 = !DILocation(line: 3, column: 12, scope: !14)
!28 = !DILocation(line: 3, column: 3, scope: !14)
!29 = !DILocation(line: 4, column: 3, scope: !14, atomGroup: 1, atomRank: 1)
!30 = !DISubprogram(name: "sinkl", scope: !1, file: !1, line: 1, type: !31, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!31 = !DISubroutineType(types: !32)
!32 = !{null, !18}
!33 = distinct !DISubprogram(name: "f1", scope: !1, file: !1, line: 6, type: !34, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !36, keyInstructions: true)
!34 = !DISubroutineType(types: !35)
!35 = !{!17, !17}
!36 = !{!37, !38, !40}
!37 = !DILocalVariable(name: "c", arg: 1, scope: !33, file: !1, line: 6, type: !17)
!38 = !DILocalVariable(name: "d", scope: !33, file: !1, line: 7, type: !39)
!39 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!40 = !DILocalVariable(name: "e", scope: !33, file: !1, line: 8, type: !17)
!41 = distinct !DIAssignID()
!42 = !DILocation(line: 0, scope: !33)
!43 = distinct !DIAssignID()
!44 = distinct !DIAssignID()
!45 = distinct !DIAssignID()
!46 = !DILocation(line: 7, column: 3, scope: !33)
!47 = !DILocation(line: 7, column: 16, scope: !33, atomGroup: 1, atomRank: 2)
!48 = !DILocation(line: 7, column: 12, scope: !33, atomGroup: 1, atomRank: 1)
!49 = distinct !DIAssignID()
!50 = !DILocation(line: 8, column: 3, scope: !33)
!51 = !DILocation(line: 8, column: 14, scope: !33)
!52 = !DILocation(line: 8, column: 11, scope: !33, atomGroup: 2, atomRank: 2)
!53 = !DILocation(line: 8, column: 7, scope: !33, atomGroup: 2, atomRank: 1)
!54 = distinct !DIAssignID()
!55 = !DILocation(line: 10, column: 1, scope: !33)
!56 = !DILocation(line: 9, column: 3, scope: !33, atomGroup: 4, atomRank: 1)
!57 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 11, type: !58, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!58 = !DISubroutineType(types: !59)
!59 = !{!17}
!60 = !DILocation(line: 11, column: 18, scope: !57)
!61 = !DILocation(line: 11, column: 26, scope: !57, atomGroup: 1, atomRank: 1)
