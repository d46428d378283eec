# Run before each build: rewrites STAMP if any file that HEADER includes is another than before.
#
# A package manager gives files the time at which they were packaged. So after an upgrade Ninja
# sees nothing newer than the precompiled header, and the compiler then refuses that as outdated.

list(TRANSFORM INCLUDES PREPEND -isystem)
execute_process(COMMAND ${COMPILER} -std=c++20 -M -x c++ ${INCLUDES} ${HEADER}
  OUTPUT_VARIABLE rule COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "^[^:]*:|\\\\\n" " " rule "${rule}")
separate_arguments(files UNIX_COMMAND "${rule}")
foreach(file ${COMPILER} ${files})
  file(TIMESTAMP ${file} time %s)
  file(SIZE ${file} size)
  string(APPEND state "${file} ${time} ${size}\n")
endforeach()
string(SHA1 hash "${state}")
file(CONFIGURE OUTPUT ${STAMP} CONTENT "// ${hash}\n")
