# zlib's own build always makes a shared library too, and Debian's archive lacks the parts that this needs for Windows.
cmake_minimum_required(VERSION 3.25)
project(zlib LANGUAGES C)
file(GLOB sources ${ZLIB_SOURCE}/*.c)
list(FILTER sources EXCLUDE REGEX "/gz[a-z]*[.]c$")
add_library(z STATIC ${sources})
install(TARGETS z)
install(FILES ${ZLIB_SOURCE}/zlib.h ${ZLIB_SOURCE}/zconf.h TYPE INCLUDE)
