; ModuleID = 'repro.c'
source_filename = "repro.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@in0 = dso_local global i32 1, align 4, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4, !DIAssignID !31
    #dbg_assign(i1 poison, !23, !DIExpression(), !31, ptr %1, !DIExpression(), !32)
  %2 = alloca i32, align 4, !DIAssignID !33
    #dbg_assign(i1 poison, !25, !DIExpression(), !33, ptr %2, !DIExpression(), !32)
  %3 = alloca ptr, align 8, !DIAssignID !34
    #dbg_assign(i1 poison, !26, !DIExpression(), !34, ptr %3, !DIExpression(), !32)
  %4 = alloca i32, align 4, !DIAssignID !35
    #dbg_assign(i1 poison, !28, !DIExpression(), !35, ptr %4, !DIExpression(), !32)
  %5 = alloca ptr, align 8, !DIAssignID !36
    #dbg_assign(i1 poison, !29, !DIExpression(), !36, ptr %5, !DIExpression(), !32)
  call void @llvm.lifetime.start.p0(ptr %1) #3, !dbg !37
  %6 = load volatile i32, ptr @in0, align 4, !dbg !38, !tbaa !15
  store i32 %6, ptr %1, align 4, !dbg !39, !tbaa !15, !DIAssignID !40
    #dbg_assign(i32 %6, !23, !DIExpression(), !40, ptr %1, !DIExpression(), !32)
  call void @llvm.lifetime.start.p0(ptr %2) #3, !dbg !41
  store i32 3, ptr %2, align 4, !dbg !42, !tbaa !15, !DIAssignID !43
    #dbg_assign(i32 3, !25, !DIExpression(), !43, ptr %2, !DIExpression(), !32)
  call void @llvm.lifetime.start.p0(ptr %3) #3, !dbg !44
  store ptr %2, ptr %3, align 8, !dbg !45, !tbaa !46, !DIAssignID !49
    #dbg_assign(ptr %2, !26, !DIExpression(), !49, ptr %3, !DIExpression(), !32)
  %7 = load i32, ptr %1, align 4, !dbg !50, !tbaa !15
  %8 = add i32 %7, 3, !dbg !51
  %9 = load ptr, ptr %3, align 8, !dbg !52, !tbaa !46
  store i32 %8, ptr %9, align 4, !dbg !53, !tbaa !15
  call void @sink(i32 noundef 2), !dbg !54
  %10 = load ptr, ptr %3, align 8, !dbg !55, !tbaa !46
  %11 = load i32, ptr %10, align 4, !dbg !56, !tbaa !15
  call void @sink(i32 noundef %11), !dbg !57
  call void @llvm.lifetime.start.p0(ptr %4) #3, !dbg !58
  store i32 3, ptr %4, align 4, !dbg !59, !tbaa !15, !DIAssignID !60
    #dbg_assign(i32 3, !28, !DIExpression(), !60, ptr %4, !DIExpression(), !32)
  call void @llvm.lifetime.start.p0(ptr %5) #3, !dbg !61
  store ptr %4, ptr %5, align 8, !dbg !62, !tbaa !46, !DIAssignID !63
    #dbg_assign(ptr %4, !29, !DIExpression(), !63, ptr %5, !DIExpression(), !32)
  %12 = load i32, ptr %1, align 4, !dbg !64, !tbaa !15
  %13 = load ptr, ptr %3, align 8, !dbg !65, !tbaa !46
  %14 = load i32, ptr %13, align 4, !dbg !66, !tbaa !15
  %15 = icmp ule i32 %12, %14, !dbg !67
  %16 = zext i1 %15 to i32, !dbg !68
  %17 = load ptr, ptr %5, align 8, !dbg !69, !tbaa !46
  store i32 %16, ptr %17, align 4, !dbg !70, !tbaa !15
  %18 = load ptr, ptr %5, align 8, !dbg !71, !tbaa !46
  %19 = load i32, ptr %18, align 4, !dbg !72, !tbaa !15
  %20 = or i32 %19, 362714806, !dbg !73
  call void @sink(i32 noundef %20), !dbg !74
  call void @llvm.lifetime.end.p0(ptr %5) #3, !dbg !75
  call void @llvm.lifetime.end.p0(ptr %4) #3, !dbg !75
  call void @llvm.lifetime.end.p0(ptr %3) #3, !dbg !75
  call void @llvm.lifetime.end.p0(ptr %2) #3, !dbg !75
  call void @llvm.lifetime.end.p0(ptr %1) #3, !dbg !75
  ret i32 0, !dbg !76
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !77 void @sink(i32 noundef) #2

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
!3 = !DIFile(filename: "repro.c", directory: ".", checksumkind: CSK_MD5, checksum: "fa23bccd3493d09c2ce11d56226e0273")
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
!22 = !{!23, !25, !26, !28, !29}
!23 = !DILocalVariable(name: "c", scope: !19, file: !3, line: 4, type: !24)
!24 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!25 = !DILocalVariable(name: "h", scope: !19, file: !3, line: 5, type: !6)
!26 = !DILocalVariable(name: "i", scope: !19, file: !3, line: 6, type: !27)
!27 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !6, size: 64)
!28 = !DILocalVariable(name: "k", scope: !19, file: !3, line: 10, type: !24)
!29 = !DILocalVariable(name: "m", scope: !19, file: !3, line: 11, type: !30)
!30 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !24, size: 64)
!31 = distinct !DIAssignID()
!32 = !DILocation(line: 0, scope: !19)
!33 = distinct !DIAssignID()
!34 = distinct !DIAssignID()
!35 = distinct !DIAssignID()
!36 = distinct !DIAssignID()
!37 = !DILocation(line: 4, column: 3, scope: !19)
!38 = !DILocation(line: 4, column: 16, scope: !19, atomGroup: 1, atomRank: 2)
!39 = !DILocation(line: 4, column: 12, scope: !19, atomGroup: 1, atomRank: 1)
!40 = distinct !DIAssignID()
!41 = !DILocation(line: 5, column: 3, scope: !19)
!42 = !DILocation(line: 5, column: 7, scope: !19, atomGroup: 2, atomRank: 1)
!43 = distinct !DIAssignID()
!44 = !DILocation(line: 6, column: 3, scope: !19)
!45 = !DILocation(line: 6, column: 8, scope: !19, atomGroup: 3, atomRank: 1)
!46 = !{!47, !47, i64 0}
!47 = !{!"p1 int", !48, i64 0}
!48 = !{!"any pointer", !17, i64 0}
!49 = distinct !DIAssignID()
!50 = !DILocation(line: 7, column: 8, scope: !19)
!51 = !DILocation(line: 7, column: 10, scope: !19, atomGroup: 4, atomRank: 2)
!52 = !DILocation(line: 7, column: 4, scope: !19)
!53 = !DILocation(line: 7, column: 6, scope: !19, atomGroup: 4, atomRank: 1)
!54 = !DILocation(line: 8, column: 3, scope: !19)
!55 = !DILocation(line: 9, column: 9, scope: !19)
!56 = !DILocation(line: 9, column: 8, scope: !19)
!57 = !DILocation(line: 9, column: 3, scope: !19)
!58 = !DILocation(line: 10, column: 3, scope: !19)
!59 = !DILocation(line: 10, column: 12, scope: !19, atomGroup: 5, atomRank: 1)
!60 = distinct !DIAssignID()
!61 = !DILocation(line: 11, column: 3, scope: !19)
!62 = !DILocation(line: 11, column: 13, scope: !19, atomGroup: 6, atomRank: 1)
!63 = distinct !DIAssignID()
!64 = !DILocation(line: 12, column: 8, scope: !19)
!65 = !DILocation(line: 12, column: 14, scope: !19)
!66 = !DILocation(line: 12, column: 13, scope: !19)
!67 = !DILocation(line: 12, column: 10, scope: !19, atomGroup: 7, atomRank: 3)
!68 = !DILocation(line: 12, column: 10, scope: !19, atomGroup: 7, atomRank: 2)
!69 = !DILocation(line: 12, column: 4, scope: !19)
!70 = !DILocation(line: 12, column: 6, scope: !19, atomGroup: 7, atomRank: 1)
!71 = !DILocation(line: 13, column: 9, scope: !19)
!72 = !DILocation(line: 13, column: 8, scope: !19)
!73 = !DILocation(line: 13, column: 11, scope: !19)
!74 = !DILocation(line: 13, column: 3, scope: !19)
!75 = !DILocation(line: 14, column: 1, scope: !19)
!76 = !DILocation(line: 14, column: 1, scope: !19, atomGroup: 8, atomRank: 1)
!77 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 1, type: !78, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!78 = !DISubroutineType(types: !79)
!79 = !{null, !6}
