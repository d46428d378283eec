; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 1, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !26
    #dbg_assign(i1 poison, !23, !DIExpression(), !26, ptr %2, !DIExpression(), !27)
  %3 = alloca i32, align 4, !DIAssignID !28
    #dbg_assign(i1 poison, !24, !DIExpression(), !28, ptr %3, !DIExpression(), !27)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !29
  %4 = load volatile i32, ptr @in0, align 4, !dbg !30, !tbaa !15
  store i32 %4, ptr %2, align 4, !dbg !31, !tbaa !15, !DIAssignID !32
    #dbg_assign(i32 %4, !23, !DIExpression(), !32, ptr %2, !DIExpression(), !27)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !33
  store i32 0, ptr %3, align 4, !dbg !34, !tbaa !15, !DIAssignID !35
    #dbg_assign(i32 0, !24, !DIExpression(), !35, ptr %3, !DIExpression(), !27)
  br label %5, !dbg !33

5:                                                ; preds = %13, %0
    #dbg_label(!25, !36)
  %6 = load i32, ptr %2, align 4, !dbg !37, !tbaa !15
  %7 = load i32, ptr %2, align 4, !dbg !38, !tbaa !15
  %8 = add nsw i32 %7, %6, !dbg !39
  store i32 %8, ptr %2, align 4, !dbg !40, !tbaa !15, !DIAssignID !41
    #dbg_assign(i32 %8, !23, !DIExpression(), !41, ptr %2, !DIExpression(), !27)
  call void @stop(), !dbg !42
  %9 = load i32, ptr %3, align 4, !dbg !43, !tbaa !15
  %10 = add nsw i32 %9, 1, !dbg !44
  store i32 %10, ptr %3, align 4, !dbg !45, !tbaa !15, !DIAssignID !46
    #dbg_assign(i32 %10, !24, !DIExpression(), !46, ptr %3, !DIExpression(), !27)
  %11 = load i32, ptr %3, align 4, !dbg !47, !tbaa !15
  %12 = icmp slt i32 %11, 2, !dbg !49
  br i1 %12, label %13, label %14, !dbg !50

13:                                               ; preds = %5
  br label %5, !dbg !51

14:                                               ; preds = %5
  %15 = load i32, ptr %2, align 4, !dbg !52, !tbaa !15
  call void @sink(i32 noundef %15), !dbg !53
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !54
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !54
  %16 = load i32, ptr %1, align 4, !dbg !55
  ret i32 %16, !dbg !56
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !57 void @stop() #2

declare !dbg !60 void @sink(i32 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "794f8ee986979c9c79a55c477cc0526a")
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
!22 = !{!23, !24, !25}
!23 = !DILocalVariable(name: "b", scope: !19, file: !3, line: 4, type: !6)
!24 = !DILocalVariable(name: "c", scope: !19, file: !3, line: 5, type: !6)
!25 = !DILabel(scope: !19, name: "L3", file: !3, line: 6, column: 1)
!26 = distinct !DIAssignID()
!27 = !DILocation(line: 0, scope: !19)
!28 = distinct !DIAssignID()
!29 = !DILocation(line: 4, column: 3, scope: !19)
!30 = !DILocation(line: 4, column: 11, scope: !19, atomGroup: 1, atomRank: 2)
!31 = !DILocation(line: 4, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 5, column: 3, scope: !19)
!34 = !DILocation(line: 5, column: 7, scope: !19, atomGroup: 2, atomRank: 1)
!35 = distinct !DIAssignID()
!36 = !DILocation(line: 6, column: 1, scope: !19)
!37 = !DILocation(line: 7, column: 8, scope: !19)
!38 = !DILocation(line: 7, column: 5, scope: !19)
!39 = !DILocation(line: 7, column: 5, scope: !19, atomGroup: 3, atomRank: 2)
!40 = !DILocation(line: 7, column: 5, scope: !19, atomGroup: 3, atomRank: 1)
!41 = distinct !DIAssignID()
!42 = !DILocation(line: 8, column: 3, scope: !19)
!43 = !DILocation(line: 9, column: 4, scope: !19)
!44 = !DILocation(line: 9, column: 4, scope: !19, atomGroup: 4, atomRank: 2)
!45 = !DILocation(line: 9, column: 4, scope: !19, atomGroup: 4, atomRank: 1)
!46 = distinct !DIAssignID()
!47 = !DILocation(line: 10, column: 7, scope: !48)
!48 = distinct !DILexicalBlock(scope: !19, file: !3, line: 10, column: 7)
!49 = !DILocation(line: 10, column: 9, scope: !48, atomGroup: 5, atomRank: 2)
!50 = !DILocation(line: 10, column: 9, scope: !48, atomGroup: 5, atomRank: 1)
!51 = !DILocation(line: 11, column: 5, scope: !48, atomGroup: 6, atomRank: 1)
!52 = !DILocation(line: 12, column: 8, scope: !19)
!53 = !DILocation(line: 12, column: 3, scope: !19)
!54 = !DILocation(line: 13, column: 1, scope: !19)
!55 = !DILocation(line: 13, column: 1, scope: !19, atomGroup: 7, atomRank: 2)
!56 = !DILocation(line: 13, column: 1, scope: !19, atomGroup: 7, atomRank: 1)
!57 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !58, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!58 = !DISubroutineType(types: !59)
!59 = !{null}
!60 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !61, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!61 = !DISubroutineType(types: !62)
!62 = !{null, !6}
