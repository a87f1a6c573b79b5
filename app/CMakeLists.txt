file(GLOB window_sources CONFIGURE_DEPENDS window/*.cpp window/*.h)
qt_add_executable(knightline WIN32 ${window_sources})
knightline_configure_qt(knightline)
target_link_libraries(knightline PRIVATE knightline_widgets)

if(EMSCRIPTEN)
    qt_import_plugins(knightline EXCLUDE_BY_TYPE imageformats iconengines)
    set(imports ${PROJECT_SOURCE_DIR}/ui/platform/web/imports.js)
    set_target_properties(knightline PROPERTIES LINK_DEPENDS ${imports})
    # Little optimised, and with names: scripts/cross/web.sh must first find the functions that a fiber can suspend in.
    target_link_options(knightline PRIVATE -O1 --profiling-funcs --js-library=${imports} -sENVIRONMENT=web)

    # For scripts/bench alone.
    qt_add_executable(empty_window ${PROJECT_SOURCE_DIR}/tests/packages/empty_window.cpp)
    set_target_properties(empty_window PROPERTIES EXCLUDE_FROM_ALL ON)
    knightline_configure_qt(empty_window)
    target_link_libraries(empty_window PRIVATE Qt6::Widgets)
    qt_import_plugins(empty_window EXCLUDE_BY_TYPE imageformats iconengines)
    target_link_options(empty_window PRIVATE -O1 --js-library=${imports} -sENVIRONMENT=web)
    return()
endif()

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(knightline-cli ${cli_sources})
knightline_configure_qt(knightline-cli)
target_compile_definitions(knightline-cli PRIVATE KNIGHTLINE_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to optimise, and gains nothing from it.
target_compile_options(knightline-cli PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
target_link_libraries(knightline-cli PRIVATE knightline_judge knightline_console CLI11::CLI11)

if(WIN32)
    # The icon, the version in Properties, and a manifest.
    enable_language(RC)
    find_program(rsvg_convert rsvg-convert REQUIRED)
    find_program(icotool icotool REQUIRED)
    set(drawing ${PROJECT_SOURCE_DIR}/resources/desktop/knightline.svg)
    foreach(side 16 24 32 48 256)
        add_custom_command(OUTPUT icon-${side}.png DEPENDS ${drawing}
                           COMMAND ${rsvg_convert} -w ${side} -h ${side} -o icon-${side}.png ${drawing})
        list(APPEND pictures icon-${side}.png)
    endforeach()
    add_custom_command(OUTPUT knightline.ico DEPENDS ${pictures} COMMAND ${icotool} -c -o knightline.ico ${pictures})
    configure_file(${PROJECT_SOURCE_DIR}/resources/windows/knightline.rc.in knightline.rc)
    set(script ${CMAKE_CURRENT_BINARY_DIR}/knightline.rc)
    set_source_files_properties(${script} PROPERTIES OBJECT_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/knightline.ico)
    add_library(knightline_identity OBJECT ${script})
    target_link_libraries(knightline PRIVATE knightline_identity)
    target_link_libraries(knightline-cli PRIVATE knightline_identity)
endif()
