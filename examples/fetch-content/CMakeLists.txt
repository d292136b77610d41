# Builds sente too: cmake -B build -DCMAKE_BUILD_TYPE=Release -DSENTE_URL=URL && cmake --build build
cmake_minimum_required(VERSION 3.25)
project(example LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(sente GIT_REPOSITORY "${SENTE_URL}" GIT_TAG main)
FetchContent_MakeAvailable(sente)

add_executable(example ../main.cpp)
target_link_libraries(example PRIVATE sente::sente)
