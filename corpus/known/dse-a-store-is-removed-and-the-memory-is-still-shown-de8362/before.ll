; ModuleID = 'repro.ll'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@__const = private unnamed_addr constant { i32 } { i32 -3 }, align 4

; Function Attrs: nounwind
define dso_local i32 @main() local_unnamed_addr #0 !dbg !4 {
b0:
  %v1 = alloca { i32 }, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %v1), !dbg !13
    #dbg_declare(ptr %v1, !9, !DIExpression(), !13)
  store i32 -3, ptr %v1, align 4, !dbg !13
  call void @stop() #3, !dbg !14
  store i32 0, ptr %v1, align 4, !dbg !15
  call void @sinkp(ptr noundef nonnull %v1) #3, !dbg !16
  call void @llvm.lifetime.end.p0(ptr nonnull %v1), !dbg !17
  ret i32 0, !dbg !17
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

declare !dbg !18 void @stop() local_unnamed_addr

declare !dbg !21 void @sinkp(ptr noundef) local_unnamed_addr

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind }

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
!9 = !DILocalVariable(name: "e", scope: !4, file: !3, line: 4, type: !10)
!10 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !3, line: 1, size: 32, elements: !11)
!11 = !{!12}
!12 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !10, file: !3, line: 1, baseType: !7, size: 32)
!13 = !DILocation(line: 4, column: 3, scope: !4)
!14 = !DILocation(line: 5, column: 3, scope: !4)
!15 = !DILocation(line: 6, column: 3, scope: !4)
!16 = !DILocation(line: 7, column: 3, scope: !4)
!17 = !DILocation(line: 8, column: 1, scope: !4)
!18 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 2, type: !19, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!19 = !DISubroutineType(types: !20)
!20 = !{null}
!21 = !DISubprogram(name: "sinkp", scope: !3, file: !3, line: 2, type: !22, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!22 = !DISubroutineType(types: !23)
!23 = !{null, !24}
!24 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !25)
!25 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
