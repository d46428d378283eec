; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@__const.f0.h = private unnamed_addr constant [4 x i32] [i32 -3, i32 0, i32 0, i32 0], align 16

; Function Attrs: noinline nounwind uwtable
define dso_local i32 @f0(i32 noundef %0) #0 !dbg !14 {
  %2 = alloca i32, align 4, !DIAssignID !24
    #dbg_assign(i1 poison, !19, !DIExpression(), !24, ptr %2, !DIExpression(), !25)
  %3 = alloca [4 x i32], align 16, !DIAssignID !26
    #dbg_assign(i1 poison, !20, !DIExpression(), !26, ptr %3, !DIExpression(), !25)
  store i32 %0, ptr %2, align 4, !tbaa !10, !DIAssignID !27
    #dbg_assign(i32 %0, !19, !DIExpression(), !27, ptr %2, !DIExpression(), !25)
  call void @llvm.lifetime.start.p0(ptr %3) #5, !dbg !28
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %3, ptr align 16 @__const.f0.h, i64 16, i1 false), !dbg !29, !DIAssignID !30
    #dbg_assign(i1 poison, !20, !DIExpression(), !30, ptr %3, !DIExpression(), !25)
  %4 = load i32, ptr %2, align 4, !dbg !31, !tbaa !10
  %5 = sext i32 %4 to i64, !dbg !32
  %6 = getelementptr inbounds [4 x i32], ptr %3, i64 0, i64 %5, !dbg !32
  store i32 0, ptr %6, align 4, !dbg !33, !tbaa !10
  call void @stop(), !dbg !34
  %7 = load i32, ptr %2, align 4, !dbg !35, !tbaa !10
  %8 = sext i32 %7 to i64, !dbg !36
  %9 = getelementptr inbounds [4 x i32], ptr %3, i64 0, i64 %8, !dbg !36
  store i32 0, ptr %9, align 4, !dbg !37, !tbaa !10
  %10 = getelementptr inbounds [4 x i32], ptr %3, i64 0, i64 0, !dbg !38
  %11 = load i32, ptr %10, align 16, !dbg !39, !tbaa !10
  call void @llvm.lifetime.end.p0(ptr %3) #5, !dbg !40
  ret i32 %11, !dbg !41
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

declare !dbg !42 void @stop() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #4 !dbg !45 {
  %1 = call i32 @f0(i32 noundef 0), !dbg !48
  ret i32 0, !dbg !49
}

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "fbf604951b3b053022149ba46ccd6990")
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
!14 = distinct !DISubprogram(name: "f0", scope: !1, file: !1, line: 2, type: !15, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{!17, !17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !20}
!19 = !DILocalVariable(name: "b", arg: 1, scope: !14, file: !1, line: 2, type: !17)
!20 = !DILocalVariable(name: "h", scope: !14, file: !1, line: 3, type: !21)
!21 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 128, elements: !22)
!22 = !{!23}
!23 = !DISubrange(count: 4)
!24 = distinct !DIAssignID()
!25 = !DILocation(line: 0, scope: !14)
!26 = distinct !DIAssignID()
!27 = distinct !DIAssignID()
!28 = !DILocation(line: 3, column: 3, scope: !14)
!29 = !DILocation(line: 3, column: 7, scope: !14, atomGroup: 1, atomRank: 1)
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 4, column: 5, scope: !14)
!32 = !DILocation(line: 4, column: 3, scope: !14)
!33 = !DILocation(line: 4, column: 8, scope: !14, atomGroup: 2, atomRank: 1)
!34 = !DILocation(line: 5, column: 3, scope: !14)
!35 = !DILocation(line: 6, column: 5, scope: !14)
!36 = !DILocation(line: 6, column: 3, scope: !14)
!37 = !DILocation(line: 6, column: 8, scope: !14, atomGroup: 3, atomRank: 1)
!38 = !DILocation(line: 7, column: 10, scope: !14)
!39 = !DILocation(line: 7, column: 10, scope: !14, atomGroup: 5, atomRank: 2)
!40 = !DILocation(line: 8, column: 1, scope: !14)
!41 = !DILocation(line: 7, column: 3, scope: !14, atomGroup: 5, atomRank: 1)
!42 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !43, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!43 = !DISubroutineType(types: !44)
!44 = !{null}
!45 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 9, type: !46, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!46 = !DISubroutineType(types: !47)
!47 = !{!17}
!48 = !DILocation(line: 9, column: 18, scope: !45)
!49 = !DILocation(line: 9, column: 25, scope: !45, atomGroup: 1, atomRank: 1)
