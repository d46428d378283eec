; ModuleID = 'repro.ll'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 2, align 4, !dbg !0

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !10 {
b0:
  %v1 = alloca [8 x i8], align 4, !DIAssignID !21
    #dbg_assign(i1 poison, !14, !DIExpression(), !21, ptr %v1, !DIExpression(), !22)
  call void @llvm.lifetime.start.p0(ptr %v1), !dbg !23
  call void @llvm.memset.p0.i64(ptr align 4 %v1, i8 0, i64 8, i1 false), !dbg !23, !DIAssignID !24
    #dbg_assign(i8 0, !14, !DIExpression(), !24, ptr %v1, !DIExpression(), !22)
  %v2 = getelementptr inbounds i8, ptr %v1, i32 0, !dbg !23
  store i32 1, ptr %v2, align 4, !dbg !23, !tbaa !25, !DIAssignID !29
    #dbg_assign(i32 1, !14, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !29, ptr %v2, !DIExpression(), !22)
  %v3 = load volatile i32, ptr @in0, align 4, !dbg !23, !tbaa !25
  %v4 = getelementptr inbounds i8, ptr %v1, i32 4, !dbg !23
  %v5 = load i32, ptr %v4, align 4, !dbg !23
  %v6 = and i32 %v3, 8191, !dbg !23
  %v7 = shl i32 %v6, 0, !dbg !23
  %v8 = and i32 %v5, -8192, !dbg !23
  %v9 = or i32 %v8, %v7, !dbg !23
  store i32 %v9, ptr %v4, align 4, !dbg !23, !DIAssignID !30
    #dbg_assign(i32 %v9, !14, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !30, ptr %v4, !DIExpression(), !22)
  %v10 = getelementptr inbounds i8, ptr %v1, i32 6, !dbg !23
  store i8 1, ptr %v10, align 1, !dbg !23, !tbaa !31, !DIAssignID !33
    #dbg_assign(i8 1, !14, !DIExpression(DW_OP_LLVM_fragment, 48, 8), !33, ptr %v10, !DIExpression(), !22)
  call void @llvm.lifetime.end.p0(ptr %v1), !dbg !34
  ret i32 0, !dbg !34
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }

!llvm.module.flags = !{!7, !8, !9}
!llvm.dbg.cu = !{!2}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = !{!0}
!5 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{i32 7, !"Dwarf Version", i32 5}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!10 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !11, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !13)
!11 = !DISubroutineType(types: !12)
!12 = !{!6}
!13 = !{!14}
!14 = !DILocalVariable(name: "i", scope: !10, file: !3, line: 3, type: !15)
!15 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !3, line: 1, size: 64, elements: !16)
!16 = !{!17, !18, !19}
!17 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !15, file: !3, line: 1, baseType: !6, size: 32)
!18 = !DIDerivedType(tag: DW_TAG_member, name: "m1", scope: !15, file: !3, line: 1, baseType: !6, size: 13, offset: 32, flags: DIFlagBitField, extraData: i64 32)
!19 = !DIDerivedType(tag: DW_TAG_member, name: "m2", scope: !15, file: !3, line: 1, baseType: !20, size: 8, offset: 48)
!20 = !DIBasicType(name: "_Bool", size: 8, encoding: DW_ATE_boolean)
!21 = distinct !DIAssignID()
!22 = !DILocation(line: 0, scope: !10)
!23 = !DILocation(line: 3, column: 18, scope: !10)
!24 = distinct !DIAssignID()
!25 = !{!26, !26, i64 0}
!26 = !{!"int", !27, i64 0}
!27 = !{!"omnipotent char", !28, i64 0}
!28 = !{!"Simple C/C++ TBAA"}
!29 = distinct !DIAssignID()
!30 = distinct !DIAssignID()
!31 = !{!32, !32, i64 0}
!32 = !{!"_Bool", !27, i64 0}
!33 = distinct !DIAssignID()
!34 = !DILocation(line: 3, column: 1, scope: !10)
