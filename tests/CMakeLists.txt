find_package(GTest REQUIRED)
include(GoogleTest)

# Tests spend their time in the libraries; optimising the tests themselves only slows the build.
add_compile_options(-O0)

# Helpers for all the tests. It also precompiles GoogleTest, once for them all.
file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SENTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC GTest::gmock GTest::gtest_main)
target_precompile_headers(test_support PRIVATE <gmock/gmock.h> <gtest/gtest.h>)

# The tests that run under the sanitizers: all but those of the program.
add_custom_target(library_tests)

# One program per folder of tests, named FOLDER_test. Its tests are named FOLDER.Suite.Test.
function(sente_add_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_test ${sources})
  target_link_libraries(${folder}_test PRIVATE ${ARGN} test_support)
  target_precompile_headers(${folder}_test REUSE_FROM test_support)
  set(label program)
  if(NOT folder STREQUAL "apps")
    set(label library)
    add_dependencies(library_tests ${folder}_test)
  endif()
  gtest_discover_tests(${folder}_test TEST_PREFIX ${folder}. NO_PRETTY_VALUES
                       DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS ${label})
endfunction()

sente_add_tests(core sente::core)
