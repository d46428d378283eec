; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 3, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca [32 x i32], align 16, !DIAssignID !27
    #dbg_assign(i1 poison, !23, !DIExpression(), !27, ptr %1, !DIExpression(), !28)
  call void @llvm.lifetime.start.p0(ptr %1) #4, !dbg !29
  call void @llvm.memset.p0.i64(ptr align 16 %1, i8 0, i64 128, i1 false), !dbg !30, !DIAssignID !31
    #dbg_assign(i8 0, !23, !DIExpression(), !31, ptr %1, !DIExpression(), !28)
  %2 = getelementptr inbounds [32 x i32], ptr %1, i64 0, i64 20, !dbg !32
  call void @llvm.memset.p0.i64(ptr align 16 %2, i8 1, i64 48, i1 false), !dbg !33, !DIAssignID !34
    #dbg_assign(i1 poison, !23, !DIExpression(DW_OP_LLVM_fragment, 640, 384), !34, ptr %2, !DIExpression(), !28)
  call void @stop(), !dbg !35
  %3 = getelementptr inbounds [32 x i32], ptr %1, i64 0, i64 26, !dbg !36
  call void @llvm.memset.p0.i64(ptr align 8 %3, i8 3, i64 24, i1 false), !dbg !37, !DIAssignID !38
    #dbg_assign(i1 poison, !23, !DIExpression(DW_OP_LLVM_fragment, 832, 192), !38, ptr %3, !DIExpression(), !28)
  %4 = load volatile i32, ptr @in0, align 4, !dbg !39, !tbaa !15
  %5 = sext i32 %4 to i64, !dbg !40
  %6 = getelementptr inbounds [32 x i32], ptr %1, i64 0, i64 %5, !dbg !40
  %7 = load i32, ptr %6, align 4, !dbg !40, !tbaa !15
  call void @sink(i32 noundef %7), !dbg !41
  call void @llvm.lifetime.end.p0(ptr %1) #4, !dbg !42
  ret i32 0, !dbg !43
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

declare !dbg !44 void @stop() #3

declare !dbg !47 void @sink(i32 noundef) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "1b197f34869f9f9343ad77688d4a61a7")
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
!23 = !DILocalVariable(name: "m", scope: !19, file: !3, line: 4, type: !24)
!24 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 1024, elements: !25)
!25 = !{!26}
!26 = !DISubrange(count: 32)
!27 = distinct !DIAssignID()
!28 = !DILocation(line: 0, scope: !19)
!29 = !DILocation(line: 4, column: 3, scope: !19)
!30 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 5, column: 21, scope: !19)
!33 = !DILocation(line: 5, column: 3, scope: !19, atomGroup: 2, atomRank: 1)
!34 = distinct !DIAssignID()
!35 = !DILocation(line: 6, column: 3, scope: !19)
!36 = !DILocation(line: 7, column: 21, scope: !19)
!37 = !DILocation(line: 7, column: 3, scope: !19, atomGroup: 3, atomRank: 1)
!38 = distinct !DIAssignID()
!39 = !DILocation(line: 8, column: 10, scope: !19)
!40 = !DILocation(line: 8, column: 8, scope: !19)
!41 = !DILocation(line: 8, column: 3, scope: !19)
!42 = !DILocation(line: 9, column: 1, scope: !19)
!43 = !DILocation(line: 9, column: 1, scope: !19, atomGroup: 4, atomRank: 1)
!44 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !45, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!45 = !DISubroutineType(types: !46)
!46 = !{null}
!47 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !48, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!48 = !DISubroutineType(types: !49)
!49 = !{null, !6}
