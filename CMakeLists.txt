cmake_minimum_required(VERSION 3.25)
project(sente VERSION 0.1.0 DESCRIPTION "Exact solver for combinatorial games" LANGUAGES CXX)

include(cmake/BuildOptions.cmake)

find_package(Threads REQUIRED)
find_package(absl REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmpxx)

find_package(TBB REQUIRED)

add_subdirectory(core)
add_subdirectory(solver)
add_subdirectory(rulesets)
add_subdirectory(apps)

if(SENTE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
