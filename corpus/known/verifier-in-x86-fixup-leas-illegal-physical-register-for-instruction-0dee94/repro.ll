; ModuleID = 'repro.c'
source_filename = "repro.c"

; Function Attrs: nounwind
define dso_local void @f0(i8 noundef zeroext %0) #0 !dbg !4 {
  %2 = alloca i8, align 1
  %3 = alloca i64, align 8
  store i8 %0, ptr %2, align 1
    #dbg_declare(ptr %2, !9, !DIExpression(), !12)
  call void @llvm.lifetime.start.p0(ptr %3), !dbg !13
    #dbg_declare(ptr %3, !10, !DIExpression(), !13)
  %4 = load i8, ptr %2, align 1, !dbg !13
  %5 = zext i8 %4 to i32, !dbg !13
  %6 = add nsw i32 %5, 1, !dbg !13
  %7 = sext i32 %6 to i64, !dbg !13
  store i64 %7, ptr %3, align 8, !dbg !13, !tbaa !14
  %8 = load i64, ptr %3, align 8, !dbg !18, !tbaa !14
  %9 = load i8, ptr %2, align 1, !dbg !18
  %10 = zext i8 %9 to i64, !dbg !18
  %11 = mul i64 %8, %10, !dbg !18
  call void @sinkl(i64 noundef %11), !dbg !18
  call void @llvm.lifetime.end.p0(ptr %3), !dbg !19
  ret void, !dbg !19
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !20 void @sinkl(i64 noundef)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind
define dso_local i32 @main() #0 !dbg !24 {
  call void @f0(i8 noundef zeroext 31), !dbg !28
  ret i32 0, !dbg !29
}

attributes #0 = { nounwind "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 7, !"Dwarf Version", i32 5}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 2, type: !5, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !8)
!5 = !DISubroutineType(types: !6)
!6 = !{null, !7}
!7 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!8 = !{!9, !10}
!9 = !DILocalVariable(name: "c", arg: 1, scope: !4, file: !3, line: 2, type: !7)
!10 = !DILocalVariable(name: "u", scope: !4, file: !3, line: 3, type: !11)
!11 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!12 = !DILocation(line: 2, column: 1, scope: !4)
!13 = !DILocation(line: 3, column: 3, scope: !4)
!14 = !{!15, !15, i64 0}
!15 = !{!"long long", !16, i64 0}
!16 = !{!"omnipotent char", !17, i64 0}
!17 = !{!"Simple C/C++ TBAA"}
!18 = !DILocation(line: 4, column: 3, scope: !4)
!19 = !DILocation(line: 5, column: 1, scope: !4)
!20 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 1, type: !21, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!21 = !DISubroutineType(types: !22)
!22 = !{null, !23}
!23 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!24 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 6, type: !25, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!25 = !DISubroutineType(types: !26)
!26 = !{!27}
!27 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!28 = !DILocation(line: 6, column: 18, scope: !24)
!29 = !DILocation(line: 6, column: 1, scope: !24)
