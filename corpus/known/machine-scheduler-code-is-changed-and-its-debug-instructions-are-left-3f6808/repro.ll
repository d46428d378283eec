; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@in0 = dso_local global i32 14, align 4, !dbg !0
@g1 = dso_local global <{ i32, [63 x i32] }> <{ i32 71, [63 x i32] zeroinitializer }>, align 4, !dbg !5

; Function Attrs: minsize nounwind optsize uwtable
define dso_local i32 @main() #0 !dbg !25 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !31
    #dbg_assign(i1 poison, !29, !DIExpression(), !31, ptr %2, !DIExpression(), !32)
  %3 = alloca i32, align 4, !DIAssignID !33
    #dbg_assign(i1 poison, !30, !DIExpression(), !33, ptr %3, !DIExpression(), !32)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #2, !dbg !34
  %4 = load volatile i32, ptr @in0, align 4, !dbg !35, !tbaa !21
  store i32 %4, ptr %2, align 4, !dbg !36, !tbaa !21, !DIAssignID !37
    #dbg_assign(i32 %4, !29, !DIExpression(), !37, ptr %2, !DIExpression(), !32)
  call void @llvm.lifetime.start.p0(ptr %3) #2, !dbg !38
  store i32 0, ptr %3, align 4, !dbg !39, !tbaa !21, !DIAssignID !40
    #dbg_assign(i32 0, !30, !DIExpression(), !40, ptr %3, !DIExpression(), !32)
  br label %5, !dbg !41

5:                                                ; preds = %12, %0
  %6 = load i32, ptr %3, align 4, !dbg !42, !tbaa !21
  %7 = icmp slt i32 %6, 64, !dbg !45
  br i1 %7, label %8, label %15, !dbg !46

8:                                                ; preds = %5
  %9 = load i32, ptr %3, align 4, !dbg !47, !tbaa !21
  %10 = sext i32 %9 to i64, !dbg !48
  %11 = getelementptr inbounds [64 x i32], ptr @g1, i64 0, i64 %10, !dbg !48
  store i32 3, ptr %11, align 4, !dbg !49, !tbaa !21
  br label %12, !dbg !50

12:                                               ; preds = %8
  %13 = load i32, ptr %3, align 4, !dbg !51, !tbaa !21
  %14 = add nsw i32 %13, 1, !dbg !52
  store i32 %14, ptr %3, align 4, !dbg !53, !tbaa !21, !DIAssignID !54
    #dbg_assign(i32 %14, !30, !DIExpression(), !54, ptr %3, !DIExpression(), !32)
  br label %5, !dbg !55, !llvm.loop !56

15:                                               ; preds = %5
  call void @llvm.lifetime.end.p0(ptr %3) #2, !dbg !60
  call void @llvm.lifetime.end.p0(ptr %2) #2, !dbg !60
  %16 = load i32, ptr %1, align 4, !dbg !61
  ret i32 %16, !dbg !62
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { minsize nounwind optsize uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!12, !13, !14, !15, !16, !17, !18, !19}
!llvm.ident = !{!20}
!llvm.errno.tbaa = !{!21}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 1, type: !11, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "434be33599224daff715fea580b9c913")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "g1", scope: !2, file: !3, line: 2, type: !7, isLocal: false, isDefinition: true)
!7 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 2048, elements: !9)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !{!10}
!10 = !DISubrange(count: 64)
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
!25 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 3, type: !26, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !28, keyInstructions: true)
!26 = !DISubroutineType(types: !27)
!27 = !{!8}
!28 = !{!29, !30}
!29 = !DILocalVariable(name: "c", scope: !25, file: !3, line: 4, type: !8)
!30 = !DILocalVariable(name: "p", scope: !25, file: !3, line: 5, type: !8)
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 0, scope: !25)
!33 = distinct !DIAssignID()
!34 = !DILocation(line: 4, column: 3, scope: !25)
!35 = !DILocation(line: 4, column: 11, scope: !25, atomGroup: 1, atomRank: 2)
!36 = !DILocation(line: 4, column: 7, scope: !25, atomGroup: 1, atomRank: 1)
!37 = distinct !DIAssignID()
!38 = !DILocation(line: 5, column: 3, scope: !25)
!39 = !DILocation(line: 5, column: 7, scope: !25, atomGroup: 2, atomRank: 1)
!40 = distinct !DIAssignID()
!41 = !DILocation(line: 6, column: 3, scope: !25)
!42 = !DILocation(line: 6, column: 10, scope: !43)
!43 = distinct !DILexicalBlock(scope: !44, file: !3, line: 6, column: 3)
!44 = distinct !DILexicalBlock(scope: !25, file: !3, line: 6, column: 3)
!45 = !DILocation(line: 6, column: 12, scope: !43, atomGroup: 3, atomRank: 1)
!46 = !DILocation(line: 6, column: 3, scope: !44, atomGroup: 4, atomRank: 1)
!47 = !DILocation(line: 7, column: 8, scope: !43)
!48 = !DILocation(line: 7, column: 5, scope: !43)
!49 = !DILocation(line: 7, column: 11, scope: !43, atomGroup: 5, atomRank: 1)
!50 = !DILocation(line: 7, column: 5, scope: !43, atomGroup: 7, atomRank: 1)
!51 = !DILocation(line: 6, column: 19, scope: !43)
!52 = !DILocation(line: 6, column: 19, scope: !43, atomGroup: 6, atomRank: 2)
!53 = !DILocation(line: 6, column: 19, scope: !43, atomGroup: 6, atomRank: 1)
!54 = distinct !DIAssignID()
!55 = !DILocation(line: 6, column: 3, scope: !43)
!56 = distinct !{!56, !57, !58, !59}
!57 = !DILocation(line: 6, column: 3, scope: !44)
!58 = !DILocation(line: 7, column: 13, scope: !44)
!59 = !{!"llvm.loop.mustprogress"}
!60 = !DILocation(line: 8, column: 1, scope: !25)
!61 = !DILocation(line: 8, column: 1, scope: !25, atomGroup: 8, atomRank: 2)
!62 = !DILocation(line: 8, column: 1, scope: !25, atomGroup: 8, atomRank: 1)
