# Installs into a scratch prefix, runs the installed programs, and builds the documented example against it.
set(scratch ${BUILD}/install_test)
file(REMOVE_RECURSE ${scratch})

function(run)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

function(require_in text part)
    string(FIND "${text}" "${part}" at)
    if(at LESS 0 OR part STREQUAL "")
        message(FATAL_ERROR "Expected to find\n${part}\nin\n${text}")
    endif()
endfunction()

run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${scratch}/prefix)
run(${scratch}/prefix/bin/knightline-cli game --knight c5 --pawns b7 h2 c6)
require_in("${output}" "10")

run(${CMAKE_COMMAND} -S ${SOURCE}/example -B ${scratch}/example -G Ninja -DCMAKE_PREFIX_PATH=${scratch}/prefix
    -DCMAKE_CXX_COMPILER=${COMPILER})
run(${CMAKE_COMMAND} --build ${scratch}/example)
run(${scratch}/example/example)
require_in("${output}" "total 10")

file(READ ${SOURCE}/docs/developers/library.md page)
file(READ ${SOURCE}/example/main.cpp code)
require_in("${page}" "${code}")
require_in("${page}" "${output}")
