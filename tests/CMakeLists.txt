add_library(knightline_test_support STATIC support/oracles.cpp support/test_program.cpp)
knightline_configure_qt(knightline_test_support)
target_link_libraries(knightline_test_support PUBLIC Knightline::core Qt6::Test Threads::Threads)

# Makes one program of a folder's tests, and one CTest entry of each file.
function(knightline_add_tests program folder main)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    add_executable(${program} ${files} ${main})
    knightline_configure_qt(${program})
    target_link_libraries(${program} PRIVATE knightline_test_support ${ARGN})
    target_compile_definitions(${program} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM_DIR="${PROJECT_BINARY_DIR}/bin")
    # The tests' own code needs no optimising, and is most of the build's time with it.
    target_compile_options(${program} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0> $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    foreach(file IN LISTS files)
        cmake_path(GET file STEM name)
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()

knightline_add_tests(core_tests core support/plain_main.cpp hwy::hwy)
if(CMAKE_CROSSCOMPILING) # The rest need a shell or a display, and tests/packages tries what they do.
    return()
endif()
knightline_add_tests(app_tests app support/plain_main.cpp)

add_library(knightline_driver STATIC support/window_driver.cpp support/painted_text.cpp)
knightline_configure_qt(knightline_driver)
target_link_libraries(knightline_driver PUBLIC knightline_widgets knightline_test_support)
knightline_add_tests(window_tests ui support/window_main.cpp knightline_driver)

# The tests that are about background work run once more, with it done in slices as in the page. The sanitizers cannot
# follow a switch of stacks.
if(NOT KNIGHTLINE_SANITIZERS AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    foreach(name job_test files_test saving_test monkey_test)
        add_test(NAME ${name}_threadless COMMAND window_tests ${name})
        set_tests_properties(${name}_threadless PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;KNIGHTLINE_THREADLESS=1")
    endforeach()
endif()
# The longest begin first, so that no core is idle at the end.
set_tests_properties(legibility_test monkey_test PROPERTIES COST 100)
# These run programs on all cores by themselves.
set_tests_properties(verdict_test check_test PROPERTIES RUN_SERIAL ON)

# The page's own code is only compiled here, for the warnings and the linter.
file(GLOB page_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ui/platform/web/*.cpp
     ${PROJECT_SOURCE_DIR}/ui/platform/process/web/*.cpp ${PROJECT_SOURCE_DIR}/ui/judge/web/*.cpp )
add_library(knightline_page_check OBJECT ${page_sources})
knightline_configure(knightline_page_check)
target_link_libraries(knightline_page_check PRIVATE knightline_widgets)
set_target_properties(knightline_page_check PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

add_library(knightline_empty_window_check OBJECT packages/empty_window.cpp)
knightline_configure(knightline_empty_window_check)
target_link_libraries(knightline_empty_window_check PRIVATE Qt6::Widgets)

add_test(NAME translations_test COMMAND ${PROJECT_SOURCE_DIR}/scripts/translations --check)
set_tests_properties(translations_test PROPERTIES ENVIRONMENT LUPDATE=$<TARGET_FILE:Qt6::lupdate>)

if(NOT KNIGHTLINE_SANITIZERS)
    add_test(NAME install_test
             COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
                     -DCOMPILER=${CMAKE_CXX_COMPILER} -P ${CMAKE_CURRENT_SOURCE_DIR}/app/install_test.cmake)
endif()
# install_test builds the example as a student would. This copy is for the warnings and the linter.
add_library(knightline_example OBJECT ${PROJECT_SOURCE_DIR}/example/main.cpp)
knightline_configure(knightline_example)
target_link_libraries(knightline_example PRIVATE Knightline::core)

add_subdirectory(fuzz)
if(KNIGHTLINE_BENCHMARKS)
    add_subdirectory(bench)
endif()
