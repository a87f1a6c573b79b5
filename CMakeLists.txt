cmake_minimum_required(VERSION 3.25)
project(Knightline VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Teach A* and minimax with a knight on a chessboard")

option(KNIGHTLINE_TESTS "Build the tests" ON)
option(KNIGHTLINE_BENCHMARKS "Build the benchmarks" OFF)
option(KNIGHTLINE_FUZZERS "Build the libFuzzer targets; needs Clang" OFF)
option(KNIGHTLINE_WARNINGS_AS_ERRORS "Fail the build on a warning" OFF)
set(KNIGHTLINE_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
include(cmake/Targets.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
include(cmake/Install.cmake)
if(KNIGHTLINE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
