find_package(GTest REQUIRED)

# One program per folder of tests, named FOLDER_test and labelled FOLDER.
function(sente_add_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_test ${sources})
  target_include_directories(${folder}_test PRIVATE .)
  target_compile_definitions(${folder}_test PRIVATE SENTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Tests spend their time in the libraries; optimising the tests themselves only slows the build.
  target_compile_options(${folder}_test PRIVATE -O0)
  target_link_libraries(${folder}_test PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  target_precompile_headers(${folder}_test PRIVATE <gmock/gmock.h> <gtest/gtest.h>)
  add_test(NAME ${folder} COMMAND ${folder}_test)
  set_tests_properties(${folder} PROPERTIES LABELS ${folder})
endfunction()

sente_add_tests(core sente::core)
