# Links an installed sente: cmake -B build -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build
cmake_minimum_required(VERSION 3.25)
project(example LANGUAGES CXX)

find_package(sente 0.1 REQUIRED)

add_executable(example ../main.cpp)
target_link_libraries(example PRIVATE sente::sente)
