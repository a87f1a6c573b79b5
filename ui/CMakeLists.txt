add_library(knightline_console STATIC platform/console/console.cpp platform/console/interruption.cpp)
knightline_configure(knightline_console)
target_link_libraries(knightline_console PUBLIC Knightline::core)

# One folder of platform/ is the platform's own. What in there needs widgets goes with the widgets.
if(EMSCRIPTEN)
    file(GLOB platform_sources CONFIGURE_DEPENDS platform/*.h platform/*.cpp platform/web/*.h platform/web/*.cpp
         judge/web/*)
else()
    file(GLOB platform_sources CONFIGURE_DEPENDS platform/*.h platform/*.cpp platform/desktop/*)
endif()
if(WIN32)
    list(FILTER platform_sources EXCLUDE REGEX "/sliced_runner")
endif()
set(platform_widget_sources ${platform_sources})
set(needs_widgets "/(application|file_dialogs|host|inspection|speech)[.]")
list(FILTER platform_widget_sources INCLUDE REGEX ${needs_widgets})
list(FILTER platform_sources EXCLUDE REGEX ${needs_widgets})

# Running students' programs, and the wording, need Qt Core alone, so that knightline-cli can use them.
if(EMSCRIPTEN)
    file(GLOB process_sources CONFIGURE_DEPENDS platform/process/*.h platform/process/web/*)
elseif(WIN32)
    file(GLOB process_sources CONFIGURE_DEPENDS platform/process/*.* platform/process/windows/*)
else()
    file(GLOB process_sources CONFIGURE_DEPENDS platform/process/*.* platform/process/linux/*)
endif()
file(GLOB_RECURSE judge_sources CONFIGURE_DEPENDS judge/* text/*)
list(FILTER judge_sources EXCLUDE REGEX "/judge/web/") # It goes with the page's platform code, which it calls.
if(EMSCRIPTEN)
    list(FILTER judge_sources EXCLUDE REGEX "/local_runner[.]cpp")
endif()
add_library(knightline_judge STATIC ${judge_sources} ${process_sources})
knightline_configure_qt(knightline_judge)
target_link_libraries(knightline_judge PUBLIC Knightline::core Qt6::Core Threads::Threads
                                       PRIVATE $<TARGET_NAME_IF_EXISTS:Knightline::seccomp>)

# The session needs no widgets, and cannot reach them.
file(GLOB session_sources CONFIGURE_DEPENDS session/*)
add_library(knightline_session STATIC ${session_sources} ${platform_sources})
knightline_configure_qt(knightline_session)
target_link_libraries(knightline_session PUBLIC knightline_judge Qt6::Gui nlohmann_json::nlohmann_json)

file(GLOB widget_sources CONFIGURE_DEPENDS board/* check/* commands/* controls/* export/* files/* formats/* game/* homework/* look/* marking/* path/* teaching/*
     widgets/* window/*)
add_library(knightline_widgets STATIC ${widget_sources} ${platform_widget_sources})
knightline_configure_qt(knightline_widgets <QtWidgets> <QtSvg> <bit> <filesystem> <set> <span> <thread>)
target_link_libraries(knightline_widgets PUBLIC knightline_session knightline_console Qt6::Widgets Qt6::Svg PRIVATE Knightline::cgif Knightline::zip)
target_compile_definitions(knightline_widgets PUBLIC KNIGHTLINE_VERSION="${PROJECT_VERSION}")
# Layout and wiring gain nothing from -O3 but compile time.
set(optimises $<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>)
target_compile_options(knightline_judge PRIVATE $<${optimises}:-O1>)
target_compile_options(knightline_session PRIVATE $<${optimises}:-O2>)
target_compile_options(knightline_widgets PRIVATE $<${optimises}:-O2>)
# Except for the loops over every pixel, which GCC vectorises only at -O3.
set_source_files_properties(board/ground_painter.cpp game/table_map.cpp path/search_ground.cpp PROPERTIES COMPILE_OPTIONS
                            $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB resource_files CONFIGURE_DEPENDS ${resources}/icons/* ${resources}/pieces/* ${resources}/lessons/*
     ${resources}/code/*)
qt_add_resources(knightline_widgets assets PREFIX / BASE ${resources}
                 FILES ${resource_files} ${resources}/style.qss ${resources}/phone.qss ${resources}/desktop/knightline.svg)

file(GLOB translations CONFIGURE_DEPENDS ${resources}/translations/knightline_*.ts)
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM name)
    add_custom_command(OUTPUT ${name}.qm DEPENDS ${translation} COMMAND ${lrelease} -silent ${translation} -qm ${name}.qm)
    list(APPEND catalogues ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    # Qt's own, for its standard buttons. Without it they stay in English.
    string(REPLACE knightline qtbase qt_name ${name})
    find_file(${qt_name} ${qt_name}.qm PATHS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} /usr/share/qt6/translations
              NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    if(${qt_name})
        list(APPEND catalogues ${${qt_name}})
    endif()
endforeach()

# Uncompressed, so that they are read where they lie.
function(knightline_embed name prefix)
    foreach(file IN LISTS ARGN)
        cmake_path(GET file FILENAME alias)
        set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${alias})
    endforeach()
    qt_add_resources(knightline_widgets ${name} PREFIX ${prefix} FILES ${ARGN} OPTIONS --no-compress)
endfunction()
knightline_embed(translations /translations ${catalogues})
knightline_embed(fonts /fonts ${fonts})
knightline_embed(notices / ${notices})
