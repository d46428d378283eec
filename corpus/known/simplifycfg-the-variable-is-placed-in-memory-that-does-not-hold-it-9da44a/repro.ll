; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 10, align 4, !dbg !0

; Function Attrs: noinline nounwind uwtable
define dso_local void @f0(ptr noundef %0) #0 !dbg !19 {
  %2 = alloca ptr, align 8, !DIAssignID !25
    #dbg_assign(i1 poison, !24, !DIExpression(), !25, ptr %2, !DIExpression(), !26)
  store ptr %0, ptr %2, align 8, !tbaa !27, !DIAssignID !30
    #dbg_assign(ptr %0, !24, !DIExpression(), !30, ptr %2, !DIExpression(), !26)
  %3 = load ptr, ptr %2, align 8, !dbg !31, !tbaa !27
  %4 = load i32, ptr %3, align 4, !dbg !32, !tbaa !15
  call void @sink(i32 noundef %4), !dbg !33
  ret void, !dbg !34
}

declare !dbg !35 void @sink(i32 noundef) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #2 !dbg !38 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !43
    #dbg_assign(i1 poison, !42, !DIExpression(), !43, ptr %2, !DIExpression(), !44)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #4, !dbg !45
  store i32 2, ptr %2, align 4, !dbg !46, !tbaa !15, !DIAssignID !47
    #dbg_assign(i32 2, !42, !DIExpression(), !47, ptr %2, !DIExpression(), !44)
  call void @f0(ptr noundef %2), !dbg !48
  %3 = load volatile i32, ptr @in0, align 4, !dbg !49, !tbaa !15
  %4 = icmp ne i32 %3, 0, !dbg !51
  br i1 %4, label %5, label %6, !dbg !52

5:                                                ; preds = %0
  store i32 14, ptr %2, align 4, !dbg !53, !tbaa !15, !DIAssignID !54
    #dbg_assign(i32 14, !42, !DIExpression(), !54, ptr %2, !DIExpression(), !44)
  br label %6, !dbg !55

6:                                                ; preds = %5, %0
  call void @stop(), !dbg !56
  call void @llvm.lifetime.end.p0(ptr %2) #4, !dbg !57
  %7 = load i32, ptr %1, align 4, !dbg !58
  ret i32 %7, !dbg !59
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

declare !dbg !60 void @stop() #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "87d9d3d90f3b4dfe7f41b29e93451815")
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
!19 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !20, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !23, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{null, !22}
!22 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !6, size: 64)
!23 = !{!24}
!24 = !DILocalVariable(name: "a", arg: 1, scope: !19, file: !3, line: 3, type: !22)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 0, scope: !19)
!27 = !{!28, !28, i64 0}
!28 = !{!"p1 int", !29, i64 0}
!29 = !{!"any pointer", !17, i64 0}
!30 = distinct !DIAssignID()
!31 = !DILocation(line: 3, column: 51, scope: !19)
!32 = !DILocation(line: 3, column: 50, scope: !19)
!33 = !DILocation(line: 3, column: 45, scope: !19)
!34 = !DILocation(line: 3, column: 55, scope: !19, atomGroup: 1, atomRank: 1)
!35 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !36, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!36 = !DISubroutineType(types: !37)
!37 = !{null, !6}
!38 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 4, type: !39, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !41, keyInstructions: true)
!39 = !DISubroutineType(types: !40)
!40 = !{!6}
!41 = !{!42}
!42 = !DILocalVariable(name: "b", scope: !38, file: !3, line: 5, type: !6)
!43 = distinct !DIAssignID()
!44 = !DILocation(line: 0, scope: !38)
!45 = !DILocation(line: 5, column: 3, scope: !38)
!46 = !DILocation(line: 5, column: 7, scope: !38, atomGroup: 1, atomRank: 1)
!47 = distinct !DIAssignID()
!48 = !DILocation(line: 6, column: 3, scope: !38)
!49 = !DILocation(line: 7, column: 7, scope: !50)
!50 = distinct !DILexicalBlock(scope: !38, file: !3, line: 7, column: 7)
!51 = !DILocation(line: 7, column: 7, scope: !50, atomGroup: 2, atomRank: 2)
!52 = !DILocation(line: 7, column: 7, scope: !50, atomGroup: 2, atomRank: 1)
!53 = !DILocation(line: 8, column: 7, scope: !50, atomGroup: 3, atomRank: 1)
!54 = distinct !DIAssignID()
!55 = !DILocation(line: 8, column: 5, scope: !50)
!56 = !DILocation(line: 9, column: 3, scope: !38)
!57 = !DILocation(line: 10, column: 1, scope: !38)
!58 = !DILocation(line: 10, column: 1, scope: !38, atomGroup: 4, atomRank: 2)
!59 = !DILocation(line: 10, column: 1, scope: !38, atomGroup: 4, atomRank: 1)
!60 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !61, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!61 = !DISubroutineType(types: !62)
!62 = !{null}
