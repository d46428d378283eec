; ModuleID = 'repro.ll'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@__const = private unnamed_addr constant [4 x i8] c"\097\00\00", align 4

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !4 {
b0:
  %v1.sroa.0.0.copyload = load i32, ptr @__const, align 4, !dbg !15
    #dbg_value(i32 %v1.sroa.0.0.copyload, !9, !DIExpression(), !16)
  %v4 = and i32 %v1.sroa.0.0.copyload, -256, !dbg !17
  %v5 = or i32 %v4, 6, !dbg !17
    #dbg_value(i32 %v5, !9, !DIExpression(), !16)
  %v8 = lshr i32 %v5, 0, !dbg !18
  %v9 = and i32 %v8, 255, !dbg !18
  call void @sink(i32 noundef %v9), !dbg !18
  %v12 = and i32 %v5, -256, !dbg !19
  %v13 = or i32 %v12, 1, !dbg !19
    #dbg_value(i32 %v13, !9, !DIExpression(), !16)
  call void @stop(), !dbg !20
  ret i32 0, !dbg !21
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

declare !dbg !22 void @sink(i32 noundef)

declare !dbg !25 void @stop()

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 7, !"Dwarf Version", i32 5}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !5, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !8)
!5 = !DISubroutineType(types: !6)
!6 = !{!7}
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !{!9}
!9 = !DILocalVariable(name: "c", scope: !4, file: !3, line: 4, type: !10)
!10 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !3, line: 1, size: 32, elements: !11)
!11 = !{!12, !14}
!12 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !10, file: !3, line: 1, baseType: !13, size: 8, flags: DIFlagBitField, extraData: i64 0)
!13 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!14 = !DIDerivedType(tag: DW_TAG_member, name: "m1", scope: !10, file: !3, line: 1, baseType: !7, size: 19, offset: 8, flags: DIFlagBitField, extraData: i64 0)
!15 = !DILocation(line: 4, column: 3, scope: !4)
!16 = !DILocation(line: 0, scope: !4)
!17 = !DILocation(line: 5, column: 3, scope: !4)
!18 = !DILocation(line: 6, column: 3, scope: !4)
!19 = !DILocation(line: 7, column: 3, scope: !4)
!20 = !DILocation(line: 8, column: 3, scope: !4)
!21 = !DILocation(line: 9, column: 1, scope: !4)
!22 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 2, type: !23, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!23 = !DISubroutineType(types: !24)
!24 = !{null, !7}
!25 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 2, type: !26, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!26 = !DISubroutineType(types: !27)
!27 = !{null}
