; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.s1 = type { i64, i32 }

@in0 = dso_local global i32 -3, align 4, !dbg !0
@__const.main.i = private unnamed_addr constant { i64, i32, [4 x i8] } { i64 1, i32 0, [4 x i8] zeroinitializer }, align 8

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4, !DIAssignID !32
    #dbg_assign(i1 poison, !23, !DIExpression(), !32, ptr %1, !DIExpression(), !33)
  %2 = alloca %struct.s1, align 8, !DIAssignID !34
    #dbg_assign(i1 poison, !24, !DIExpression(), !34, ptr %2, !DIExpression(), !33)
  %3 = alloca %struct.s1, align 8, !DIAssignID !35
    #dbg_assign(i1 poison, !31, !DIExpression(), !35, ptr %3, !DIExpression(), !33)
  call void @llvm.lifetime.start.p0(ptr %1) #5, !dbg !36
  %4 = load volatile i32, ptr @in0, align 4, !dbg !37, !tbaa !15
  store i32 %4, ptr %1, align 4, !dbg !38, !tbaa !15, !DIAssignID !39
    #dbg_assign(i32 %4, !23, !DIExpression(), !39, ptr %1, !DIExpression(), !33)
  call void @llvm.lifetime.start.p0(ptr %2) #5, !dbg !40
  %5 = getelementptr inbounds nuw %struct.s1, ptr %2, i32 0, i32 0, !dbg !41
  %6 = load i32, ptr %1, align 4, !dbg !42, !tbaa !15
  %7 = sext i32 %6 to i64, !dbg !43
  store i64 %7, ptr %5, align 8, !dbg !44, !tbaa !45, !DIAssignID !48
    #dbg_assign(i64 %7, !24, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !48, ptr %5, !DIExpression(), !33)
  %8 = getelementptr inbounds nuw %struct.s1, ptr %2, i32 0, i32 1, !dbg !41
  store i32 0, ptr %8, align 8, !dbg !44, !tbaa !49, !DIAssignID !50
    #dbg_assign(i32 0, !24, !DIExpression(DW_OP_LLVM_fragment, 64, 32), !50, ptr %8, !DIExpression(), !33)
  %9 = getelementptr i8, ptr %2, i64 12, !dbg !41
  call void @llvm.memset.p0.i64(ptr align 4 %9, i8 0, i64 4, i1 false), !dbg !41, !DIAssignID !51
    #dbg_assign(i8 0, !24, !DIExpression(DW_OP_LLVM_fragment, 96, 32), !51, ptr %9, !DIExpression(), !33)
  call void @llvm.lifetime.start.p0(ptr %3) #5, !dbg !52
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %3, ptr align 8 @__const.main.i, i64 16, i1 false), !dbg !53, !DIAssignID !54
    #dbg_assign(i1 poison, !31, !DIExpression(), !54, ptr %3, !DIExpression(), !33)
  %10 = getelementptr inbounds nuw %struct.s1, ptr %2, i32 0, i32 0, !dbg !55
  %11 = load i64, ptr %10, align 8, !dbg !55, !tbaa !45
  call void @sinkl(i64 noundef %11), !dbg !56
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 %3, i64 16, i1 false), !dbg !57, !tbaa.struct !58, !DIAssignID !60
    #dbg_assign(i1 poison, !24, !DIExpression(), !60, ptr %2, !DIExpression(), !33)
  call void @sinkp(ptr noundef %2), !dbg !61
  %12 = load i32, ptr %1, align 4, !dbg !62, !tbaa !15
  call void @sink(i32 noundef %12), !dbg !63
  call void @llvm.lifetime.end.p0(ptr %3) #5, !dbg !64
  call void @llvm.lifetime.end.p0(ptr %2) #5, !dbg !64
  call void @llvm.lifetime.end.p0(ptr %1) #5, !dbg !64
  ret i32 0, !dbg !65
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

declare !dbg !66 void @sinkl(i64 noundef) #4

declare !dbg !70 void @sinkp(ptr noundef) #4

declare !dbg !75 void @sink(i32 noundef) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 3, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "ca402936eac630d6bfd5cf4b3642a22a")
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
!19 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 4, type: !20, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!6}
!22 = !{!23, !24, !31}
!23 = !DILocalVariable(name: "b", scope: !19, file: !3, line: 5, type: !6)
!24 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 6, type: !25)
!25 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !3, line: 1, size: 128, elements: !26)
!26 = !{!27, !29}
!27 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !25, file: !3, line: 1, baseType: !28, size: 64)
!28 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!29 = !DIDerivedType(tag: DW_TAG_member, name: "m1", scope: !25, file: !3, line: 1, baseType: !30, size: 32, offset: 64)
!30 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!31 = !DILocalVariable(name: "i", scope: !19, file: !3, line: 7, type: !25)
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 0, scope: !19)
!34 = distinct !DIAssignID()
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 5, column: 3, scope: !19)
!37 = !DILocation(line: 5, column: 11, scope: !19, atomGroup: 1, atomRank: 2)
!38 = !DILocation(line: 5, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!39 = distinct !DIAssignID()
!40 = !DILocation(line: 6, column: 3, scope: !19)
!41 = !DILocation(line: 6, column: 17, scope: !19)
!42 = !DILocation(line: 6, column: 18, scope: !19, atomGroup: 2, atomRank: 3)
!43 = !DILocation(line: 6, column: 18, scope: !19, atomGroup: 2, atomRank: 2)
!44 = !DILocation(line: 6, column: 17, scope: !19, atomGroup: 2, atomRank: 1)
!45 = !{!46, !47, i64 0}
!46 = !{!"s1", !47, i64 0, !16, i64 8}
!47 = !{!"long long", !17, i64 0}
!48 = distinct !DIAssignID()
!49 = !{!46, !16, i64 8}
!50 = distinct !DIAssignID()
!51 = distinct !DIAssignID()
!52 = !DILocation(line: 7, column: 3, scope: !19)
!53 = !DILocation(line: 7, column: 13, scope: !19, atomGroup: 3, atomRank: 1)
!54 = distinct !DIAssignID()
!55 = !DILocation(line: 8, column: 11, scope: !19)
!56 = !DILocation(line: 8, column: 3, scope: !19)
!57 = !DILocation(line: 9, column: 7, scope: !19, atomGroup: 4, atomRank: 1)
!58 = !{i64 0, i64 8, !59, i64 8, i64 4, !15}
!59 = !{!47, !47, i64 0}
!60 = distinct !DIAssignID()
!61 = !DILocation(line: 10, column: 3, scope: !19)
!62 = !DILocation(line: 11, column: 8, scope: !19)
!63 = !DILocation(line: 11, column: 3, scope: !19)
!64 = !DILocation(line: 12, column: 1, scope: !19)
!65 = !DILocation(line: 12, column: 1, scope: !19, atomGroup: 5, atomRank: 1)
!66 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 2, type: !67, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!67 = !DISubroutineType(types: !68)
!68 = !{null, !69}
!69 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!70 = !DISubprogram(name: "sinkp", scope: !3, file: !3, line: 2, type: !71, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!71 = !DISubroutineType(types: !72)
!72 = !{null, !73}
!73 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !74, size: 64)
!74 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!75 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 2, type: !76, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!76 = !DISubroutineType(types: !77)
!77 = !{null, !6}
