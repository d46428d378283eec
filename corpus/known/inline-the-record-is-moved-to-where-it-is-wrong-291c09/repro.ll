; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 -3, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4, !DIAssignID !24
    #dbg_assign(i1 poison, !23, !DIExpression(), !24, ptr %1, !DIExpression(), !25)
  %2 = load volatile i32, ptr @in0, align 4, !dbg !26, !tbaa !15
  %3 = call i32 @f0(i32 noundef %2), !dbg !27
  call void @sink(i32 noundef %3), !dbg !28
  call void @llvm.lifetime.start.p0(ptr %1) #3, !dbg !29
  %4 = call i32 @f0(i32 noundef 3), !dbg !30
  store i32 %4, ptr %1, align 4, !dbg !31, !tbaa !15, !DIAssignID !32
    #dbg_assign(i32 %4, !23, !DIExpression(), !32, ptr %1, !DIExpression(), !25)
  call void @llvm.lifetime.end.p0(ptr %1) #3, !dbg !33
  ret i32 0, !dbg !34
}

declare !dbg !35 void @sink(i32 noundef) #1

; Function Attrs: nounwind uwtable
define internal i32 @f0(i32 noundef %0) #0 !dbg !38 {
  %2 = alloca i32, align 4, !DIAssignID !44
    #dbg_assign(i1 poison, !42, !DIExpression(), !44, ptr %2, !DIExpression(), !45)
  %3 = alloca i32, align 4, !DIAssignID !46
    #dbg_assign(i1 poison, !43, !DIExpression(), !46, ptr %3, !DIExpression(), !45)
  store i32 %0, ptr %2, align 4, !tbaa !15, !DIAssignID !47
    #dbg_assign(i32 %0, !42, !DIExpression(), !47, ptr %2, !DIExpression(), !45)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !48
  store i32 -3, ptr %3, align 4, !dbg !49, !tbaa !15, !DIAssignID !50
    #dbg_assign(i32 -3, !43, !DIExpression(), !50, ptr %3, !DIExpression(), !45)
  %4 = load i32, ptr %2, align 4, !dbg !51, !tbaa !15
  %5 = icmp sgt i32 %4, 1, !dbg !53
  br i1 %5, label %6, label %12, !dbg !54

6:                                                ; preds = %1
  store i32 1, ptr %3, align 4, !dbg !55, !tbaa !15, !DIAssignID !57
    #dbg_assign(i32 1, !43, !DIExpression(), !57, ptr %3, !DIExpression(), !45)
  %7 = load i32, ptr %2, align 4, !dbg !58, !tbaa !15
  %8 = and i32 %7, 7, !dbg !60
  %9 = icmp ne i32 %8, 0, !dbg !61
  br i1 %9, label %10, label %11, !dbg !62

10:                                               ; preds = %6
  call void @stop(), !dbg !63
  br label %11, !dbg !63

11:                                               ; preds = %10, %6
  br label %12, !dbg !64

12:                                               ; preds = %11, %1
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !65
  ret i32 0, !dbg !66
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

declare !dbg !67 void @stop() #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!7, !8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "2037bf1e4ea840cefb02a3683a480219")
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
!19 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 12, type: !20, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !22, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!6}
!22 = !{!23}
!23 = !DILocalVariable(name: "b", scope: !19, file: !3, line: 14, type: !6)
!24 = distinct !DIAssignID()
!25 = !DILocation(line: 0, scope: !19)
!26 = !DILocation(line: 13, column: 11, scope: !19)
!27 = !DILocation(line: 13, column: 8, scope: !19)
!28 = !DILocation(line: 13, column: 3, scope: !19)
!29 = !DILocation(line: 14, column: 3, scope: !19)
!30 = !DILocation(line: 14, column: 11, scope: !19, atomGroup: 1, atomRank: 2)
!31 = !DILocation(line: 14, column: 7, scope: !19, atomGroup: 1, atomRank: 1)
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 15, column: 1, scope: !19)
!34 = !DILocation(line: 15, column: 1, scope: !19, atomGroup: 2, atomRank: 1)
!35 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !36, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!36 = !DISubroutineType(types: !37)
!37 = !{null, !6}
!38 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 3, type: !39, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !41, keyInstructions: true)
!39 = !DISubroutineType(types: !40)
!40 = !{!6, !6}
!41 = !{!42, !43}
!42 = !DILocalVariable(name: "b", arg: 1, scope: !38, file: !3, line: 3, type: !6)
!43 = !DILocalVariable(name: "c", scope: !38, file: !3, line: 4, type: !6)
!44 = distinct !DIAssignID()
!45 = !DILocation(line: 0, scope: !38)
!46 = distinct !DIAssignID()
!47 = distinct !DIAssignID()
!48 = !DILocation(line: 4, column: 3, scope: !38)
!49 = !DILocation(line: 4, column: 7, scope: !38, atomGroup: 1, atomRank: 1)
!50 = distinct !DIAssignID()
!51 = !DILocation(line: 5, column: 7, scope: !52)
!52 = distinct !DILexicalBlock(scope: !38, file: !3, line: 5, column: 7)
!53 = !DILocation(line: 5, column: 9, scope: !52, atomGroup: 2, atomRank: 2)
!54 = !DILocation(line: 5, column: 9, scope: !52, atomGroup: 2, atomRank: 1)
!55 = !DILocation(line: 6, column: 7, scope: !56, atomGroup: 3, atomRank: 1)
!56 = distinct !DILexicalBlock(scope: !52, file: !3, line: 5, column: 14)
!57 = distinct !DIAssignID()
!58 = !DILocation(line: 7, column: 9, scope: !59)
!59 = distinct !DILexicalBlock(scope: !56, file: !3, line: 7, column: 9)
!60 = !DILocation(line: 7, column: 11, scope: !59)
!61 = !DILocation(line: 7, column: 11, scope: !59, atomGroup: 4, atomRank: 2)
!62 = !DILocation(line: 7, column: 11, scope: !59, atomGroup: 4, atomRank: 1)
!63 = !DILocation(line: 8, column: 7, scope: !59)
!64 = !DILocation(line: 9, column: 3, scope: !56)
!65 = !DILocation(line: 11, column: 1, scope: !38)
!66 = !DILocation(line: 10, column: 3, scope: !38, atomGroup: 6, atomRank: 1)
!67 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 1, type: !68, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!68 = !DISubroutineType(types: !69)
!69 = !{null}
