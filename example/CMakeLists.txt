cmake_minimum_required(VERSION 3.25)
project(Example LANGUAGES CXX)

find_package(Knightline REQUIRED)
add_executable(example main.cpp)
target_link_libraries(example PRIVATE Knightline::core)
