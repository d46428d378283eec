; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.s1 = type { i32 }

@__const.main.i = private unnamed_addr constant %struct.s1 { i32 -2147483645 }, align 4

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !14 {
  %1 = alloca %struct.s1, align 4, !DIAssignID !25
    #dbg_assign(i1 poison, !19, !DIExpression(), !25, ptr %1, !DIExpression(), !26)
  %2 = alloca i32, align 4, !DIAssignID !27
    #dbg_assign(i1 poison, !24, !DIExpression(), !27, ptr %2, !DIExpression(), !26)
  call void @llvm.lifetime.start.p0(ptr %1) #4, !dbg !28
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %1, ptr align 4 @__const.main.i, i64 4, i1 false), !dbg !29, !DIAssignID !30
    #dbg_assign(i1 poison, !19, !DIExpression(), !30, ptr %1, !DIExpression(), !26)
  call void @sinkp(ptr noundef %1), !dbg !31
  call void @llvm.lifetime.start.p0(ptr %2) #4, !dbg !32
  %3 = getelementptr inbounds nuw %struct.s1, ptr %1, i32 0, i32 0, !dbg !33
  %4 = load i32, ptr %3, align 4, !dbg !34, !tbaa !35
  store i32 %4, ptr %2, align 4, !dbg !37, !tbaa !10, !DIAssignID !38
    #dbg_assign(i32 %4, !24, !DIExpression(), !38, ptr %2, !DIExpression(), !26)
  %5 = load i32, ptr %2, align 4, !dbg !39, !tbaa !10
  %6 = and i32 %5, 65535, !dbg !40
  call void @sink(i32 noundef %6), !dbg !41
  call void @llvm.lifetime.end.p0(ptr %2) #4, !dbg !42
  call void @llvm.lifetime.end.p0(ptr %1) #4, !dbg !42
  ret i32 0, !dbg !43
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

declare !dbg !44 void @sinkp(ptr noundef) #3

declare !dbg !49 void @sink(i32 noundef) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "750a2bf20f4089e39899cffca7557aea")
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
!14 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 3, type: !15, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{!17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !24}
!19 = !DILocalVariable(name: "i", scope: !14, file: !1, line: 4, type: !20)
!20 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !1, line: 1, size: 32, elements: !21)
!21 = !{!22}
!22 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !20, file: !1, line: 1, baseType: !23, size: 32)
!23 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!24 = !DILocalVariable(name: "j", scope: !14, file: !1, line: 6, type: !17)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 0, scope: !14)
!27 = distinct !DIAssignID()
!28 = !DILocation(line: 4, column: 3, scope: !14)
!29 = !DILocation(line: 4, column: 13, scope: !14, atomGroup: 1, atomRank: 1)
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 5, column: 3, scope: !14)
!32 = !DILocation(line: 6, column: 3, scope: !14)
!33 = !DILocation(line: 6, column: 13, scope: !14)
!34 = !DILocation(line: 6, column: 13, scope: !14, atomGroup: 2, atomRank: 2)
!35 = !{!36, !11, i64 0}
!36 = !{!"s1", !11, i64 0}
!37 = !DILocation(line: 6, column: 7, scope: !14, atomGroup: 2, atomRank: 1)
!38 = distinct !DIAssignID()
!39 = !DILocation(line: 7, column: 8, scope: !14)
!40 = !DILocation(line: 7, column: 10, scope: !14)
!41 = !DILocation(line: 7, column: 3, scope: !14)
!42 = !DILocation(line: 8, column: 1, scope: !14)
!43 = !DILocation(line: 8, column: 1, scope: !14, atomGroup: 3, atomRank: 1)
!44 = !DISubprogram(name: "sinkp", scope: !1, file: !1, line: 2, type: !45, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!45 = !DISubroutineType(types: !46)
!46 = !{null, !47}
!47 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !48, size: 64)
!48 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!49 = !DISubprogram(name: "sink", scope: !1, file: !1, line: 2, type: !50, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!50 = !DISubroutineType(types: !51)
!51 = !{null, !17}
