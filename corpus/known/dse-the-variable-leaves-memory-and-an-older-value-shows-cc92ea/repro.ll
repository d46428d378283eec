; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define dso_local void @f0(ptr noundef %0) #0 !dbg !14 {
  %2 = alloca ptr, align 8, !DIAssignID !21
    #dbg_assign(i1 poison, !20, !DIExpression(), !21, ptr %2, !DIExpression(), !22)
  store ptr %0, ptr %2, align 8, !tbaa !23, !DIAssignID !26
    #dbg_assign(ptr %0, !20, !DIExpression(), !26, ptr %2, !DIExpression(), !22)
  %3 = load ptr, ptr %2, align 8, !dbg !27, !tbaa !23
  store i32 15, ptr %3, align 4, !dbg !28, !tbaa !10
  ret void, !dbg !29
}

; Function Attrs: noinline nounwind uwtable
define dso_local void @f1(i32 noundef %0) #0 !dbg !30 {
  %2 = alloca i32, align 4, !DIAssignID !35
    #dbg_assign(i1 poison, !34, !DIExpression(), !35, ptr %2, !DIExpression(), !36)
  store i32 %0, ptr %2, align 4, !tbaa !10, !DIAssignID !37
    #dbg_assign(i32 %0, !34, !DIExpression(), !37, ptr %2, !DIExpression(), !36)
  call void @stop(), !dbg !38
  ret void, !dbg !39
}

declare !dbg !40 void @stop() #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #2 !dbg !43 {
  %1 = alloca i32, align 4, !DIAssignID !48
    #dbg_assign(i1 poison, !47, !DIExpression(), !48, ptr %1, !DIExpression(), !49)
  call void @llvm.lifetime.start.p0(ptr %1) #4, !dbg !50
  store i32 67, ptr %1, align 4, !dbg !51, !tbaa !10, !DIAssignID !52
    #dbg_assign(i32 67, !47, !DIExpression(), !52, ptr %1, !DIExpression(), !49)
  call void @f0(ptr noundef %1), !dbg !53
  %2 = load i32, ptr %1, align 4, !dbg !54, !tbaa !10
  call void @f1(i32 noundef %2), !dbg !55
  call void @llvm.lifetime.end.p0(ptr %1) #4, !dbg !56
  ret i32 0, !dbg !57
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "0e74d7e31e3ffa0e55e37552b34ce214")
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
!16 = !{null, !17}
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!19 = !{!20}
!20 = !DILocalVariable(name: "a", arg: 1, scope: !14, file: !1, line: 2, type: !17)
!21 = distinct !DIAssignID()
!22 = !DILocation(line: 0, scope: !14)
!23 = !{!24, !24, i64 0}
!24 = !{!"p1 int", !25, i64 0}
!25 = !{!"any pointer", !12, i64 0}
!26 = distinct !DIAssignID()
!27 = !DILocation(line: 2, column: 46, scope: !14)
!28 = !DILocation(line: 2, column: 48, scope: !14, atomGroup: 1, atomRank: 1)
!29 = !DILocation(line: 2, column: 54, scope: !14, atomGroup: 2, atomRank: 1)
!30 = distinct !DISubprogram(name: "f1", scope: !1, file: !1, line: 3, type: !31, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !33, keyInstructions: true)
!31 = !DISubroutineType(types: !32)
!32 = !{null, !18}
!33 = !{!34}
!34 = !DILocalVariable(name: "b", arg: 1, scope: !30, file: !1, line: 3, type: !18)
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 0, scope: !30)
!37 = distinct !DIAssignID()
!38 = !DILocation(line: 3, column: 44, scope: !30)
!39 = !DILocation(line: 3, column: 52, scope: !30, atomGroup: 1, atomRank: 1)
!40 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !41, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!41 = !DISubroutineType(types: !42)
!42 = !{null}
!43 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 4, type: !44, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !46, keyInstructions: true)
!44 = !DISubroutineType(types: !45)
!45 = !{!18}
!46 = !{!47}
!47 = !DILocalVariable(name: "h", scope: !43, file: !1, line: 5, type: !18)
!48 = distinct !DIAssignID()
!49 = !DILocation(line: 0, scope: !43)
!50 = !DILocation(line: 5, column: 3, scope: !43)
!51 = !DILocation(line: 5, column: 7, scope: !43, atomGroup: 1, atomRank: 1)
!52 = distinct !DIAssignID()
!53 = !DILocation(line: 6, column: 3, scope: !43)
!54 = !DILocation(line: 7, column: 6, scope: !43)
!55 = !DILocation(line: 7, column: 3, scope: !43)
!56 = !DILocation(line: 8, column: 1, scope: !43)
!57 = !DILocation(line: 8, column: 1, scope: !43, atomGroup: 2, atomRank: 1)
