; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !14 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4, !DIAssignID !23
    #dbg_assign(i1 poison, !19, !DIExpression(), !23, ptr %2, !DIExpression(), !24)
  %3 = alloca i32, align 4, !DIAssignID !25
    #dbg_assign(i1 poison, !20, !DIExpression(), !25, ptr %3, !DIExpression(), !24)
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !26
  store i32 3, ptr %2, align 4, !dbg !27, !tbaa !10, !DIAssignID !28
    #dbg_assign(i32 3, !19, !DIExpression(), !28, ptr %2, !DIExpression(), !24)
  call void @sinkp(ptr noundef %2), !dbg !29
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !30
  store i32 0, ptr %3, align 4, !dbg !31, !tbaa !10, !DIAssignID !32
    #dbg_assign(i32 0, !20, !DIExpression(), !32, ptr %3, !DIExpression(), !24)
  br label %5, !dbg !33

4:                                                ; preds = %10
    #dbg_label(!21, !34)
  call void @stop(), !dbg !35
  br label %5, !dbg !35

5:                                                ; preds = %4, %0
    #dbg_label(!22, !36)
  store i32 32761, ptr %2, align 4, !dbg !37, !tbaa !10, !DIAssignID !38
    #dbg_assign(i32 32761, !19, !DIExpression(), !38, ptr %2, !DIExpression(), !24)
  call void @stop(), !dbg !39
  %6 = load i32, ptr %3, align 4, !dbg !40, !tbaa !10
  %7 = add nsw i32 %6, 1, !dbg !41
  store i32 %7, ptr %3, align 4, !dbg !42, !tbaa !10, !DIAssignID !43
    #dbg_assign(i32 %7, !20, !DIExpression(), !43, ptr %3, !DIExpression(), !24)
  %8 = load i32, ptr %3, align 4, !dbg !44, !tbaa !10
  %9 = icmp slt i32 %8, 5, !dbg !46
  br i1 %9, label %10, label %11, !dbg !47

10:                                               ; preds = %5
  br label %4, !dbg !48

11:                                               ; preds = %5
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !49
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !49
  %12 = load i32, ptr %1, align 4, !dbg !50
  ret i32 %12, !dbg !51
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !52 void @sinkp(ptr noundef) #2

declare !dbg !57 void @stop() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "6fc7b3ca0808f5caceca78507bb60b6e")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!9 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
!14 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 2, type: !15, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{!17}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !20, !21, !22}
!19 = !DILocalVariable(name: "a", scope: !14, file: !1, line: 3, type: !17)
!20 = !DILocalVariable(name: "i", scope: !14, file: !1, line: 5, type: !17)
!21 = !DILabel(scope: !14, name: "L7", file: !1, line: 7, column: 1)
!22 = !DILabel(scope: !14, name: "L8", file: !1, line: 9, column: 1)
!23 = distinct !DIAssignID()
!24 = !DILocation(line: 0, scope: !14)
!25 = distinct !DIAssignID()
!26 = !DILocation(line: 3, column: 3, scope: !14)
!27 = !DILocation(line: 3, column: 7, scope: !14, atomGroup: 1, atomRank: 1)
!28 = distinct !DIAssignID()
!29 = !DILocation(line: 4, column: 3, scope: !14)
!30 = !DILocation(line: 5, column: 3, scope: !14)
!31 = !DILocation(line: 5, column: 7, scope: !14, atomGroup: 2, atomRank: 1)
!32 = distinct !DIAssignID()
!33 = !DILocation(line: 6, column: 3, scope: !14, atomGroup: 3, atomRank: 1)
!34 = !DILocation(line: 7, column: 1, scope: !14)
!35 = !DILocation(line: 8, column: 3, scope: !14)
!36 = !DILocation(line: 9, column: 1, scope: !14)
!37 = !DILocation(line: 10, column: 5, scope: !14, atomGroup: 4, atomRank: 1)
!38 = distinct !DIAssignID()
!39 = !DILocation(line: 11, column: 3, scope: !14)
!40 = !DILocation(line: 12, column: 4, scope: !14)
!41 = !DILocation(line: 12, column: 4, scope: !14, atomGroup: 5, atomRank: 2)
!42 = !DILocation(line: 12, column: 4, scope: !14, atomGroup: 5, atomRank: 1)
!43 = distinct !DIAssignID()
!44 = !DILocation(line: 13, column: 7, scope: !45)
!45 = distinct !DILexicalBlock(scope: !14, file: !1, line: 13, column: 7)
!46 = !DILocation(line: 13, column: 9, scope: !45, atomGroup: 6, atomRank: 2)
!47 = !DILocation(line: 13, column: 9, scope: !45, atomGroup: 6, atomRank: 1)
!48 = !DILocation(line: 14, column: 5, scope: !45, atomGroup: 7, atomRank: 1)
!49 = !DILocation(line: 15, column: 1, scope: !14)
!50 = !DILocation(line: 15, column: 1, scope: !14, atomGroup: 8, atomRank: 2)
!51 = !DILocation(line: 15, column: 1, scope: !14, atomGroup: 8, atomRank: 1)
!52 = !DISubprogram(name: "sinkp", scope: !1, file: !1, line: 1, type: !53, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!53 = !DISubroutineType(types: !54)
!54 = !{null, !55}
!55 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !56, size: 64)
!56 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!57 = !DISubprogram(name: "stop", scope: !1, file: !1, line: 1, type: !58, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!58 = !DISubroutineType(types: !59)
!59 = !{null}
