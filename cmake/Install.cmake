# The installed tree is laid out as the build tree is, so it can be moved.

set_target_properties(locfuzz locfuzz-fuzzer locfuzz-lldb PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS locfuzz locfuzz-fuzzer DESTINATION bin)
install(FILES ${PROJECT_BINARY_DIR}/bin/locfuzz-back-end-fuzzer DESTINATION bin)
install(PROGRAMS scripts/nightly DESTINATION bin RENAME locfuzz-nightly)
install(PROGRAMS scripts/cluster/slurm-nightly DESTINATION bin RENAME locfuzz-slurm-nightly)
install(TARGETS locfuzz-lldb DESTINATION libexec/locfuzz)
install(DIRECTORY corpus harness/report/page ${LOCFUZZ_DATA_DIR}/support DESTINATION share/locfuzz)
install(FILES oracles/lldb/externals.c DESTINATION share/locfuzz)
install(DIRECTORY docs DESTINATION share/doc/locfuzz)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/locfuzz)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The locfuzz project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Finds where LLVM's debug info lies about a variable")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The programs that it runs, and what they need to link for ARM.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "clang-22, lld-22, lldb-22, llvm-22, llvm-22-tools, qemu-user, \
libc6-dev-arm64-cross, libgcc-12-dev-arm64-cross, libc6-dev-armhf-cross, libgcc-12-dev-armhf-cross")
include(CPack)
