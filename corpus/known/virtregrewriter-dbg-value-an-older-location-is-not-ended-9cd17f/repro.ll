; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@in0 = dso_local global i32 -11, align 4, !dbg !0
@g1 = dso_local global [8 x i32] [i32 3, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0], align 4, !dbg !5

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !25 {
  %1 = alloca i32, align 4, !DIAssignID !32
    #dbg_assign(i1 poison, !29, !DIExpression(), !32, ptr %1, !DIExpression(), !33)
  %2 = alloca ptr, align 8, !DIAssignID !34
    #dbg_assign(i1 poison, !30, !DIExpression(), !34, ptr %2, !DIExpression(), !33)
  call void @llvm.lifetime.start.p0(ptr %1) #3, !dbg !35
  %3 = load volatile i32, ptr @in0, align 4, !dbg !36, !tbaa !21
  store i32 %3, ptr %1, align 4, !dbg !37, !tbaa !21, !DIAssignID !38
    #dbg_assign(i32 %3, !29, !DIExpression(), !38, ptr %1, !DIExpression(), !33)
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !39
  store ptr @g1, ptr %2, align 8, !dbg !40, !tbaa !41, !DIAssignID !44
    #dbg_assign(ptr @g1, !30, !DIExpression(), !44, ptr %2, !DIExpression(), !33)
  %4 = load ptr, ptr %2, align 8, !dbg !45, !tbaa !41
  %5 = load i32, ptr %4, align 4, !dbg !46, !tbaa !21
  call void @sink(i32 noundef %5), !dbg !47
  %6 = load ptr, ptr %2, align 8, !dbg !48, !tbaa !41
  %7 = getelementptr inbounds nuw i32, ptr %6, i32 1, !dbg !49
  store ptr %7, ptr %2, align 8, !dbg !50, !tbaa !41, !DIAssignID !51
    #dbg_assign(ptr %7, !30, !DIExpression(), !51, ptr %2, !DIExpression(), !33)
  call void @stop(), !dbg !52
  %8 = load ptr, ptr %2, align 8, !dbg !53, !tbaa !41
  store i32 8, ptr %8, align 4, !dbg !54, !tbaa !21
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !55
  call void @llvm.lifetime.end.p0(ptr %1) #3, !dbg !55
  ret i32 0, !dbg !56
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !57 void @sink(i32 noundef) #2

declare !dbg !60 void @stop() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!12, !13, !14, !15, !16, !17, !18, !19}
!llvm.ident = !{!20}
!llvm.errno.tbaa = !{!21}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !11, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "ec85b9fe2f42f0bc497a5cce84b3595f")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "g1", scope: !2, file: !3, line: 3, type: !7, isLocal: false, isDefinition: true)
!7 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 256, elements: !9)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !{!10}
!10 = !DISubrange(count: 8)
!11 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !8)
!12 = !{i32 7, !"Dwarf Version", i32 5}
!13 = !{i32 2, !"Debug Info Version", i32 3}
!14 = !{i32 1, !"wchar_size", i32 4}
!15 = !{i32 8, !"PIC Level", i32 2}
!16 = !{i32 7, !"PIE Level", i32 2}
!17 = !{i32 7, !"uwtable", i32 2}
!18 = !{i32 7, !"frame-pointer", i32 4}
!19 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!20 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!21 = !{!22, !22, i64 0}
!22 = !{!"int", !23, i64 0}
!23 = !{!"omnipotent char", !24, i64 0}
!24 = !{!"Simple C/C++ TBAA"}
!25 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 4, type: !26, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !28, keyInstructions: true)
!26 = !DISubroutineType(types: !27)
!27 = !{!8}
!28 = !{!29, !30}
!29 = !DILocalVariable(name: "h", scope: !25, file: !3, line: 5, type: !8)
!30 = !DILocalVariable(name: "j", scope: !25, file: !3, line: 6, type: !31)
!31 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !8, size: 64)
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 0, scope: !25)
!34 = distinct !DIAssignID()
!35 = !DILocation(line: 5, column: 3, scope: !25)
!36 = !DILocation(line: 5, column: 11, scope: !25, atomGroup: 1, atomRank: 2)
!37 = !DILocation(line: 5, column: 7, scope: !25, atomGroup: 1, atomRank: 1)
!38 = distinct !DIAssignID()
!39 = !DILocation(line: 6, column: 3, scope: !25)
!40 = !DILocation(line: 6, column: 8, scope: !25, atomGroup: 2, atomRank: 1)
!41 = !{!42, !42, i64 0}
!42 = !{!"p1 int", !43, i64 0}
!43 = !{!"any pointer", !23, i64 0}
!44 = distinct !DIAssignID()
!45 = !DILocation(line: 7, column: 9, scope: !25)
!46 = !DILocation(line: 7, column: 8, scope: !25)
!47 = !DILocation(line: 7, column: 3, scope: !25)
!48 = !DILocation(line: 8, column: 4, scope: !25)
!49 = !DILocation(line: 8, column: 4, scope: !25, atomGroup: 3, atomRank: 2)
!50 = !DILocation(line: 8, column: 4, scope: !25, atomGroup: 3, atomRank: 1)
!51 = distinct !DIAssignID()
!52 = !DILocation(line: 9, column: 3, scope: !25)
!53 = !DILocation(line: 10, column: 4, scope: !25)
!54 = !DILocation(line: 10, column: 6, scope: !25, atomGroup: 4, atomRank: 1)
!55 = !DILocation(line: 11, column: 1, scope: !25)
!56 = !DILocation(line: 11, column: 1, scope: !25, atomGroup: 5, atomRank: 1)
!57 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !58, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!58 = !DISubroutineType(types: !59)
!59 = !{null, !8}
!60 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !61, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!61 = !DISubroutineType(types: !62)
!62 = !{null}
