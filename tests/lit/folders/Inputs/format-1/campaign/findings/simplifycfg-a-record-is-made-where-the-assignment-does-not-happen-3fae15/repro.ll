; ModuleID = 'repro.c'
source_filename = "repro.c"

@in0 = dso_local global i32 -1, align 4, !dbg !0
@in1 = dso_local global i32 33, align 4, !dbg !5
@in2 = dso_local global i32 2147483638, align 4, !dbg !9
@in3 = dso_local global i32 2753, align 4, !dbg !11
@in4 = dso_local global i16 2, align 2, !dbg !13
@in5 = dso_local global i32 88, align 4, !dbg !17
@in6 = dso_local global i32 -2147483639, align 4, !dbg !19
@__const = private unnamed_addr constant { i64, i16, i64, i64, i64 } { i64 -9223372036854775804, i16 -10, i64 82, i64 -9223372036854775794, i64 2330951604645998376 }, align 8

; Function Attrs: noinline nounwind
define dso_local i64 @f0(i16 noundef signext %0, i32 noundef %1, i32 noundef %2) #0 !dbg !23 {
  %4 = alloca i16, align 2
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i16, align 2
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca { i64, i16, i64, i64, i64 }, align 8
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  store i16 %0, ptr %4, align 2, !tbaa !46
    #dbg_declare(ptr %4, !28, !DIExpression(), !50)
  store i32 %1, ptr %5, align 4, !tbaa !51
    #dbg_declare(ptr %5, !29, !DIExpression(), !50)
  store i32 %2, ptr %6, align 4, !tbaa !51
    #dbg_declare(ptr %6, !30, !DIExpression(), !50)
  call void @llvm.lifetime.start.p0(ptr %7), !dbg !53
    #dbg_declare(ptr %7, !31, !DIExpression(), !53)
  %14 = load i32, ptr %6, align 4, !dbg !53, !tbaa !51
  %15 = icmp sle i32 %14, 2, !dbg !53
  br i1 %15, label %16, label %20, !dbg !53

16:                                               ; preds = %3
  %17 = load i32, ptr %5, align 4, !dbg !53, !tbaa !51
  %18 = load i32, ptr %6, align 4, !dbg !53, !tbaa !51
  %19 = icmp sge i32 %17, %18, !dbg !53
  br label %20, !dbg !53

20:                                               ; preds = %16, %3
  %21 = phi i1 [ false, %3 ], [ %19, %16 ], !dbg !53
  %22 = zext i1 %21 to i32, !dbg !53
  %23 = xor i32 %22, -1, !dbg !53
  %24 = trunc i32 %23 to i16, !dbg !53
  store i16 %24, ptr %7, align 2, !dbg !53, !tbaa !46
  call void @stop(), !dbg !54
  %25 = load i16, ptr %4, align 2, !dbg !55, !tbaa !46
  %26 = sext i16 %25 to i32, !dbg !55
  %27 = load i16, ptr %7, align 2, !dbg !55, !tbaa !46
  %28 = sext i16 %27 to i32, !dbg !55
  %29 = sub nsw i32 %26, %28, !dbg !55
  call void @sink(i32 noundef %29), !dbg !55
  call void @stop(), !dbg !56
  %30 = load i32, ptr %5, align 4, !dbg !57, !tbaa !51
  %31 = icmp ne i32 %30, 0, !dbg !57
  %32 = xor i1 %31, true, !dbg !57
  %33 = zext i1 %32 to i32, !dbg !57
  %34 = load i32, ptr %6, align 4, !dbg !57, !tbaa !51
  %35 = load i16, ptr %4, align 2, !dbg !57, !tbaa !46
  %36 = sext i16 %35 to i32, !dbg !57
  %37 = add nsw i32 %34, %36, !dbg !57
  %38 = icmp sle i32 %33, %37, !dbg !57
  %39 = zext i1 %38 to i32, !dbg !57
  store i32 %39, ptr %5, align 4, !dbg !57, !tbaa !51
  call void @llvm.lifetime.start.p0(ptr %8), !dbg !58
    #dbg_declare(ptr %8, !32, !DIExpression(), !58)
  %40 = load i32, ptr %6, align 4, !dbg !58, !tbaa !51
  %41 = ashr i32 %40, 4, !dbg !58
  store i32 %41, ptr %8, align 4, !dbg !58, !tbaa !51
  call void @stop(), !dbg !59
  %42 = load i32, ptr %6, align 4, !dbg !60, !tbaa !51
  %43 = icmp slt i32 %42, 4, !dbg !60
  br i1 %43, label %44, label %46, !dbg !60

44:                                               ; preds = %20
  %45 = load i32, ptr %8, align 4, !dbg !60, !tbaa !51
  br label %47, !dbg !60

46:                                               ; preds = %20
  br label %47, !dbg !60

47:                                               ; preds = %46, %44
  %48 = phi i32 [ %45, %44 ], [ 9, %46 ], !dbg !60
  call void @sink(i32 noundef %48), !dbg !60
  call void @stop(), !dbg !61
  call void @llvm.lifetime.start.p0(ptr %9), !dbg !62
    #dbg_declare(ptr %9, !33, !DIExpression(), !62)
  %49 = load i16, ptr %4, align 2, !dbg !62, !tbaa !46
  %50 = sext i16 %49 to i32, !dbg !62
  %51 = load i32, ptr %5, align 4, !dbg !62, !tbaa !51
  %52 = icmp sge i32 %50, %51, !dbg !62
  br i1 %52, label %53, label %55, !dbg !62

53:                                               ; preds = %47
  %54 = load i32, ptr %6, align 4, !dbg !62, !tbaa !51
  br label %56, !dbg !62

55:                                               ; preds = %47
  br label %56, !dbg !62

56:                                               ; preds = %55, %53
  %57 = phi i32 [ %54, %53 ], [ 368388300, %55 ], !dbg !62
  %58 = load i32, ptr %5, align 4, !dbg !62, !tbaa !51
  %59 = mul nsw i32 %57, %58, !dbg !62
  %60 = load i32, ptr %6, align 4, !dbg !62, !tbaa !51
  %61 = sub nsw i32 %59, %60, !dbg !62
  store i32 %61, ptr %9, align 4, !dbg !62, !tbaa !51
  %62 = load i32, ptr %5, align 4, !dbg !63, !tbaa !51
  %63 = and i32 %62, 3, !dbg !63
  %64 = icmp ne i32 %63, 0, !dbg !63
  br i1 %64, label %65, label %77, !dbg !63

65:                                               ; preds = %56
  store i32 69, ptr %9, align 4, !dbg !65, !tbaa !51
  %66 = load i32, ptr %5, align 4, !dbg !67, !tbaa !51
  %67 = load i16, ptr %4, align 2, !dbg !67, !tbaa !46
  %68 = sext i16 %67 to i32, !dbg !67
  %69 = icmp sge i32 %66, %68, !dbg !67
  br i1 %69, label %70, label %76, !dbg !67

70:                                               ; preds = %65
  %71 = load i32, ptr %6, align 4, !dbg !69, !tbaa !51
  %72 = shl i32 %71, 9, !dbg !69
  %73 = sext i32 %72 to i64, !dbg !69
  %74 = icmp sgt i64 %73, -4194369, !dbg !69
  %75 = zext i1 %74 to i32, !dbg !69
  call void @sink(i32 noundef %75), !dbg !69
  br label %76, !dbg !69

76:                                               ; preds = %70, %65
  br label %77, !dbg !70

77:                                               ; preds = %76, %56
  %78 = load i32, ptr %5, align 4, !dbg !71, !tbaa !51
  call void @sink(i32 noundef %78), !dbg !71
  call void @llvm.lifetime.start.p0(ptr %10), !dbg !72
    #dbg_declare(ptr %10, !34, !DIExpression(), !72)
  %79 = load i32, ptr %6, align 4, !dbg !72, !tbaa !51
  %80 = load i32, ptr %5, align 4, !dbg !72, !tbaa !51
  %81 = srem i32 %80, 14, !dbg !72
  %82 = sub nsw i32 %79, %81, !dbg !72
  store i32 %82, ptr %10, align 4, !dbg !72, !tbaa !51
  %83 = load i32, ptr %6, align 4, !dbg !73, !tbaa !51
  %84 = icmp ne i32 %83, 75, !dbg !73
  br i1 %84, label %85, label %91, !dbg !73

85:                                               ; preds = %77
  store i32 8, ptr %10, align 4, !dbg !75, !tbaa !51
  %86 = load i32, ptr %6, align 4, !dbg !77, !tbaa !51
  %87 = and i32 %86, 2, !dbg !77
  %88 = icmp ne i32 %87, 0, !dbg !77
  br i1 %88, label %89, label %90, !dbg !77

89:                                               ; preds = %85
  call void @stop(), !dbg !79
  br label %90, !dbg !79

90:                                               ; preds = %89, %85
  br label %91, !dbg !80

91:                                               ; preds = %90, %77
  %92 = load i32, ptr %6, align 4, !dbg !81, !tbaa !51
  call void @sink(i32 noundef %92), !dbg !81
  call void @llvm.lifetime.start.p0(ptr %11), !dbg !82
    #dbg_declare(ptr %11, !35, !DIExpression(), !82)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %11, ptr align 8 @__const, i64 40, i1 false), !dbg !82
  %93 = getelementptr inbounds i8, ptr %11, i32 32, !dbg !83
  %94 = load i64, ptr %93, align 8, !dbg !83, !tbaa !84
  %95 = load i32, ptr %6, align 4, !dbg !83, !tbaa !51
  %96 = sext i32 %95 to i64, !dbg !83
  %97 = getelementptr inbounds i8, ptr %11, i32 24, !dbg !83
  %98 = load i64, ptr %97, align 8, !dbg !83, !tbaa !84
  %99 = or i64 %96, %98, !dbg !83
  %100 = urem i64 %94, %99, !dbg !83
  %101 = getelementptr inbounds i8, ptr %11, i32 0, !dbg !83
  store i64 %100, ptr %101, align 8, !dbg !83, !tbaa !84
  call void @stop(), !dbg !86
  %102 = getelementptr inbounds i8, ptr %11, i32 0, !dbg !87
  %103 = load i64, ptr %102, align 8, !dbg !87, !tbaa !84
  %104 = getelementptr inbounds i8, ptr %11, i32 0, !dbg !87
  %105 = load i64, ptr %104, align 8, !dbg !87, !tbaa !84
  %106 = getelementptr inbounds i8, ptr %11, i32 32, !dbg !87
  %107 = load i64, ptr %106, align 8, !dbg !87, !tbaa !84
  %108 = and i64 %105, %107, !dbg !87
  %109 = urem i64 %103, %108, !dbg !87
  %110 = getelementptr inbounds i8, ptr %11, i32 0, !dbg !87
  store i64 %109, ptr %110, align 8, !dbg !87, !tbaa !84
  call void @sinkp(ptr noundef %11), !dbg !88
  call void @llvm.lifetime.start.p0(ptr %12), !dbg !89
    #dbg_declare(ptr %12, !44, !DIExpression(), !89)
  %111 = load i32, ptr %5, align 4, !dbg !89, !tbaa !51
  %112 = shl i32 %111, 2, !dbg !89
  %113 = sext i32 %112 to i64, !dbg !89
  store i64 %113, ptr %12, align 8, !dbg !89, !tbaa !84
  %114 = getelementptr inbounds i8, ptr %11, i32 0, !dbg !90
  %115 = load i64, ptr %114, align 8, !dbg !90, !tbaa !84
  %116 = icmp ne i64 %115, 0, !dbg !90
  br i1 %116, label %117, label %118, !dbg !90

117:                                              ; preds = %91
  store i64 74, ptr %12, align 8, !dbg !92, !tbaa !84
  br label %118, !dbg !92

118:                                              ; preds = %117, %91
  %119 = load i32, ptr %6, align 4, !dbg !93, !tbaa !51
  %120 = icmp sle i32 %119, -1643054549, !dbg !93
  br i1 %120, label %121, label %126, !dbg !93

121:                                              ; preds = %118
  %122 = getelementptr inbounds i8, ptr %11, i32 8, !dbg !93
  %123 = load i16, ptr %122, align 2, !dbg !93, !tbaa !46
  %124 = sext i16 %123 to i32, !dbg !93
  %125 = icmp eq i32 %124, 16391, !dbg !93
  br label %126, !dbg !93

126:                                              ; preds = %121, %118
  %127 = phi i1 [ false, %118 ], [ %125, %121 ], !dbg !93
  %128 = zext i1 %127 to i32, !dbg !93
  call void @sink(i32 noundef %128), !dbg !93
  call void @llvm.lifetime.start.p0(ptr %13), !dbg !94
    #dbg_declare(ptr %13, !45, !DIExpression(), !94)
  %129 = getelementptr inbounds i8, ptr %11, i32 0, !dbg !94
  %130 = load i64, ptr %129, align 8, !dbg !94, !tbaa !84
  %131 = load i32, ptr %6, align 4, !dbg !94, !tbaa !51
  %132 = and i32 %131, 15, !dbg !94
  %133 = sext i32 %132 to i64, !dbg !94
  %134 = shl i64 %130, %133, !dbg !94
  %135 = add i64 %134, -3904757330146642299, !dbg !94
  store i64 %135, ptr %13, align 8, !dbg !94, !tbaa !84
  call void @stop(), !dbg !95
  %136 = load i32, ptr %6, align 4, !dbg !96, !tbaa !51
  %137 = sext i32 %136 to i64, !dbg !96
  %138 = load i64, ptr %13, align 8, !dbg !96, !tbaa !84
  %139 = xor i64 %137, %138, !dbg !96
  call void @sinkl(i64 noundef %139), !dbg !96
  %140 = load i32, ptr %5, align 4, !dbg !97, !tbaa !51
  %141 = srem i32 %140, 42282, !dbg !97
  call void @sink(i32 noundef %141), !dbg !97
  %142 = getelementptr inbounds i8, ptr %11, i32 24, !dbg !98
  %143 = load i64, ptr %142, align 8, !dbg !98, !tbaa !84
  call void @sinkl(i64 noundef %143), !dbg !98
  %144 = load volatile i32, ptr @in0, align 4, !dbg !99, !tbaa !51
  %145 = mul nsw i32 %144, 2147483571, !dbg !99
  %146 = sext i32 %145 to i64, !dbg !99
  %147 = load i32, ptr %5, align 4, !dbg !99, !tbaa !51
  %148 = sext i32 %147 to i64, !dbg !99
  %149 = getelementptr inbounds i8, ptr %11, i32 0, !dbg !99
  %150 = load i64, ptr %149, align 8, !dbg !99, !tbaa !84
  %151 = mul i64 %148, %150, !dbg !99
  %152 = getelementptr inbounds i8, ptr %11, i32 16, !dbg !99
  %153 = load i64, ptr %152, align 8, !dbg !99, !tbaa !84
  %154 = sub i64 %151, %153, !dbg !99
  %155 = and i64 %146, %154, !dbg !99
  call void @llvm.lifetime.end.p0(ptr %13), !dbg !99
  call void @llvm.lifetime.end.p0(ptr %12), !dbg !99
  call void @llvm.lifetime.end.p0(ptr %11), !dbg !99
  call void @llvm.lifetime.end.p0(ptr %10), !dbg !99
  call void @llvm.lifetime.end.p0(ptr %9), !dbg !99
  call void @llvm.lifetime.end.p0(ptr %8), !dbg !99
  call void @llvm.lifetime.end.p0(ptr %7), !dbg !99
  ret i64 %155, !dbg !99
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !100 void @stop()

declare !dbg !103 void @sink(i32 noundef)

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

declare !dbg !106 void @sinkp(ptr noundef)

declare !dbg !111 void @sinkl(i64 noundef)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind
define dso_local i32 @main() #3 !dbg !114 {
  %1 = load volatile i32, ptr @in1, align 4, !dbg !117, !tbaa !51
  %2 = trunc i32 %1 to i16, !dbg !117
  %3 = load volatile i32, ptr @in2, align 4, !dbg !117, !tbaa !51
  %4 = load volatile i32, ptr @in3, align 4, !dbg !117, !tbaa !51
  %5 = call i64 @f0(i16 noundef signext %2, i32 noundef %3, i32 noundef %4), !dbg !117
  %6 = load volatile i16, ptr @in4, align 2, !dbg !118, !tbaa !46
  %7 = load volatile i32, ptr @in5, align 4, !dbg !118, !tbaa !51
  %8 = load volatile i32, ptr @in6, align 4, !dbg !118, !tbaa !51
  %9 = call i64 @f0(i16 noundef signext %6, i32 noundef %7, i32 noundef %8), !dbg !118
  ret i32 0, !dbg !119
}

; uselistorder directives
uselistorder ptr @llvm.lifetime.start.p0, { 6, 5, 4, 3, 2, 1, 0 }
uselistorder ptr @stop, { 6, 5, 4, 3, 2, 1, 0 }
uselistorder ptr @sink, { 6, 5, 4, 3, 2, 1, 0 }
uselistorder ptr @sinkl, { 1, 0 }
uselistorder ptr @llvm.lifetime.end.p0, { 6, 5, 4, 3, 2, 1, 0 }

attributes #0 = { noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" }

!llvm.module.flags = !{!21, !22}
!llvm.dbg.cu = !{!2}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "in0", scope: !2, file: !3, line: 3, type: !7, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "locfuzz", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "repro.c", directory: "")
!4 = !{!0, !5, !9, !11, !13, !17, !19}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "in1", scope: !2, file: !3, line: 3, type: !7, isLocal: false, isDefinition: true)
!7 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !DIGlobalVariableExpression(var: !10, expr: !DIExpression())
!10 = distinct !DIGlobalVariable(name: "in2", scope: !2, file: !3, line: 3, type: !7, isLocal: false, isDefinition: true)
!11 = !DIGlobalVariableExpression(var: !12, expr: !DIExpression())
!12 = distinct !DIGlobalVariable(name: "in3", scope: !2, file: !3, line: 3, type: !7, isLocal: false, isDefinition: true)
!13 = !DIGlobalVariableExpression(var: !14, expr: !DIExpression())
!14 = distinct !DIGlobalVariable(name: "in4", scope: !2, file: !3, line: 4, type: !15, isLocal: false, isDefinition: true)
!15 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !16)
!16 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!17 = !DIGlobalVariableExpression(var: !18, expr: !DIExpression())
!18 = distinct !DIGlobalVariable(name: "in5", scope: !2, file: !3, line: 3, type: !7, isLocal: false, isDefinition: true)
!19 = !DIGlobalVariableExpression(var: !20, expr: !DIExpression())
!20 = distinct !DIGlobalVariable(name: "in6", scope: !2, file: !3, line: 5, type: !7, isLocal: false, isDefinition: true)
!21 = !{i32 7, !"Dwarf Version", i32 5}
!22 = !{i32 2, !"Debug Info Version", i32 3}
!23 = distinct !DISubprogram(name: "f0", scope: !3, file: !3, line: 6, type: !24, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !27)
!24 = !DISubroutineType(types: !25)
!25 = !{!26, !16, !8, !8}
!26 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!27 = !{!28, !29, !30, !31, !32, !33, !34, !35, !44, !45}
!28 = !DILocalVariable(name: "a", arg: 1, scope: !23, file: !3, line: 6, type: !16)
!29 = !DILocalVariable(name: "b", arg: 2, scope: !23, file: !3, line: 6, type: !8)
!30 = !DILocalVariable(name: "c", arg: 3, scope: !23, file: !3, line: 6, type: !8)
!31 = !DILocalVariable(name: "d", scope: !23, file: !3, line: 7, type: !16)
!32 = !DILocalVariable(name: "e", scope: !23, file: !3, line: 12, type: !8)
!33 = !DILocalVariable(name: "h", scope: !23, file: !3, line: 16, type: !8)
!34 = !DILocalVariable(name: "i", scope: !23, file: !3, line: 23, type: !8)
!35 = !DILocalVariable(name: "j", scope: !23, file: !3, line: 30, type: !36)
!36 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s1", file: !3, line: 1, size: 320, elements: !37)
!37 = !{!38, !39, !40, !42, !43}
!38 = !DIDerivedType(tag: DW_TAG_member, name: "m0", scope: !36, file: !3, line: 1, baseType: !26, size: 64)
!39 = !DIDerivedType(tag: DW_TAG_member, name: "m1", scope: !36, file: !3, line: 1, baseType: !16, size: 16, offset: 64)
!40 = !DIDerivedType(tag: DW_TAG_member, name: "m2", scope: !36, file: !3, line: 1, baseType: !41, size: 64, offset: 128)
!41 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!42 = !DIDerivedType(tag: DW_TAG_member, name: "m3", scope: !36, file: !3, line: 1, baseType: !26, size: 64, offset: 192)
!43 = !DIDerivedType(tag: DW_TAG_member, name: "m4", scope: !36, file: !3, line: 1, baseType: !26, size: 64, offset: 256)
!44 = !DILocalVariable(name: "k", scope: !23, file: !3, line: 35, type: !26)
!45 = !DILocalVariable(name: "m", scope: !23, file: !3, line: 39, type: !26)
!46 = !{!47, !47, i64 0}
!47 = !{!"short", !48, i64 0}
!48 = !{!"omnipotent char", !49, i64 0}
!49 = !{!"Simple C/C++ TBAA"}
!50 = !DILocation(line: 6, column: 1, scope: !23)
!51 = !{!52, !52, i64 0}
!52 = !{!"int", !48, i64 0}
!53 = !DILocation(line: 7, column: 3, scope: !23)
!54 = !DILocation(line: 8, column: 3, scope: !23)
!55 = !DILocation(line: 9, column: 3, scope: !23)
!56 = !DILocation(line: 10, column: 3, scope: !23)
!57 = !DILocation(line: 11, column: 3, scope: !23)
!58 = !DILocation(line: 12, column: 3, scope: !23)
!59 = !DILocation(line: 13, column: 3, scope: !23)
!60 = !DILocation(line: 14, column: 3, scope: !23)
!61 = !DILocation(line: 15, column: 3, scope: !23)
!62 = !DILocation(line: 16, column: 3, scope: !23)
!63 = !DILocation(line: 17, column: 3, scope: !64)
!64 = distinct !DILexicalBlock(scope: !23, file: !3, line: 17, column: 3)
!65 = !DILocation(line: 18, column: 5, scope: !66)
!66 = distinct !DILexicalBlock(scope: !64, file: !3, line: 17, column: 14)
!67 = !DILocation(line: 19, column: 5, scope: !68)
!68 = distinct !DILexicalBlock(scope: !66, file: !3, line: 19, column: 5)
!69 = !DILocation(line: 20, column: 7, scope: !68)
!70 = !DILocation(line: 21, column: 1, scope: !64)
!71 = !DILocation(line: 22, column: 3, scope: !23)
!72 = !DILocation(line: 23, column: 3, scope: !23)
!73 = !DILocation(line: 24, column: 3, scope: !74)
!74 = distinct !DILexicalBlock(scope: !23, file: !3, line: 24, column: 3)
!75 = !DILocation(line: 25, column: 5, scope: !76)
!76 = distinct !DILexicalBlock(scope: !74, file: !3, line: 24, column: 16)
!77 = !DILocation(line: 26, column: 5, scope: !78)
!78 = distinct !DILexicalBlock(scope: !76, file: !3, line: 26, column: 5)
!79 = !DILocation(line: 27, column: 7, scope: !78)
!80 = !DILocation(line: 28, column: 1, scope: !74)
!81 = !DILocation(line: 29, column: 3, scope: !23)
!82 = !DILocation(line: 30, column: 3, scope: !23)
!83 = !DILocation(line: 31, column: 3, scope: !23)
!84 = !{!85, !85, i64 0}
!85 = !{!"long long", !48, i64 0}
!86 = !DILocation(line: 32, column: 3, scope: !23)
!87 = !DILocation(line: 33, column: 3, scope: !23)
!88 = !DILocation(line: 34, column: 3, scope: !23)
!89 = !DILocation(line: 35, column: 3, scope: !23)
!90 = !DILocation(line: 36, column: 3, scope: !91)
!91 = distinct !DILexicalBlock(scope: !23, file: !3, line: 36, column: 3)
!92 = !DILocation(line: 37, column: 5, scope: !91)
!93 = !DILocation(line: 38, column: 3, scope: !23)
!94 = !DILocation(line: 39, column: 3, scope: !23)
!95 = !DILocation(line: 40, column: 3, scope: !23)
!96 = !DILocation(line: 41, column: 3, scope: !23)
!97 = !DILocation(line: 42, column: 3, scope: !23)
!98 = !DILocation(line: 43, column: 3, scope: !23)
!99 = !DILocation(line: 44, column: 3, scope: !23)
!100 = !DISubprogram(name: "stop", scope: !3, file: !3, line: 2, type: !101, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!101 = !DISubroutineType(types: !102)
!102 = !{null}
!103 = !DISubprogram(name: "sink", scope: !3, file: !3, line: 2, type: !104, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!104 = !DISubroutineType(types: !105)
!105 = !{null, !8}
!106 = !DISubprogram(name: "sinkp", scope: !3, file: !3, line: 2, type: !107, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!107 = !DISubroutineType(types: !108)
!108 = !{null, !109}
!109 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !110)
!110 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!111 = !DISubprogram(name: "sinkl", scope: !3, file: !3, line: 2, type: !112, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!112 = !DISubroutineType(types: !113)
!113 = !{null, !41}
!114 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 46, type: !115, scopeLine: 46, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!115 = !DISubroutineType(types: !116)
!116 = !{!8}
!117 = !DILocation(line: 47, column: 3, scope: !114)
!118 = !DILocation(line: 48, column: 3, scope: !114)
!119 = !DILocation(line: 49, column: 1, scope: !114)
