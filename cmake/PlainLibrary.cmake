# Makes the target Knightline::NAME for a library that distributions ship without a CMake package.
function(knightline_find_plain_library name header)
    find_path(${name}_INCLUDE_DIR ${header})
    find_library(${name}_LIBRARY ${name})
    if(${name}_INCLUDE_DIR AND ${name}_LIBRARY AND NOT TARGET Knightline::${name})
        add_library(Knightline::${name} UNKNOWN IMPORTED)
        set_target_properties(Knightline::${name} PROPERTIES IMPORTED_LOCATION ${${name}_LIBRARY}
                                                             INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
    endif()
endfunction()
