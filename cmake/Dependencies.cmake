# Looks for everything before it complains, so that one run names all that is missing.
find_package(Threads REQUIRED)
find_package(Qt6 6.4 QUIET COMPONENTS Core Gui Widgets Svg Test LinguistTools)
find_package(CLI11 QUIET)
find_package(nlohmann_json 3.11 QUIET)
find_package(hwy 1.0 QUIET)
find_path(MUPARSER_INCLUDE_DIR muParser.h)
find_library(MUPARSER_LIBRARY muparser)
find_path(CGIF_INCLUDE_DIR cgif.h)
find_library(CGIF_LIBRARY cgif)

set(missing "")
macro(knightline_need found name)
    if(NOT ${found})
        string(APPEND missing "  ${name}\n")
    endif()
endmacro()
knightline_need(Qt6_FOUND "Qt 6.4 or later, with Widgets, Svg, Test and LinguistTools")
knightline_need(CLI11_FOUND "CLI11")
knightline_need(nlohmann_json_FOUND "nlohmann/json 3.11 or later")
knightline_need(hwy_FOUND "Highway 1.0 or later")
knightline_need(MUPARSER_INCLUDE_DIR "muParser")
knightline_need(CGIF_INCLUDE_DIR "cgif")
if(missing)
    message(FATAL_ERROR "Knightline needs these libraries, with their headers:\n${missing}"
                        "On Debian and Ubuntu, scripts/run installs them.")
endif()

# Distributions ship no CMake package for these two.
add_library(Knightline::muparser UNKNOWN IMPORTED)
set_target_properties(Knightline::muparser PROPERTIES IMPORTED_LOCATION ${MUPARSER_LIBRARY}
                                                      INTERFACE_INCLUDE_DIRECTORIES ${MUPARSER_INCLUDE_DIR})
add_library(Knightline::cgif UNKNOWN IMPORTED)
set_target_properties(Knightline::cgif PROPERTIES IMPORTED_LOCATION ${CGIF_LIBRARY}
                                                  INTERFACE_INCLUDE_DIRECTORIES ${CGIF_INCLUDE_DIR})
