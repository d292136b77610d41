find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

# Tests spend their time in the libraries; optimising the tests themselves only slows the build.
add_compile_options(-O0)
# A precompiled header must be made with the flags of the programs that use it.
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)

# Helpers for all the tests. It also precompiles GoogleTest, once for them all.
file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
sente_unify(sources)
add_library(test_support STATIC ${sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SENTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC GTest::gmock GTest::gtest_main)
target_precompile_headers(test_support PRIVATE <gmock/gmock.h> <gtest/gtest.h>)

# One program per folder of tests, named FOLDER_test. Its tests are named FOLDER.Suite.Test.
function(sente_add_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  sente_unify(sources EXCEPT "/(domineering_bounds|verification|planted)_test.cpp$")
  add_executable(${folder}_test ${sources})
  target_link_libraries(${folder}_test PRIVATE ${ARGN} test_support)
  target_precompile_headers(${folder}_test REUSE_FROM test_support)
  gtest_discover_tests(${folder}_test TEST_PREFIX ${folder}. NO_PRETTY_VALUES
                       DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

sente_add_tests(core sente::solver)
sente_add_tests(solver sente::rulesets absl::flat_hash_map)
target_include_directories(solver_test PRIVATE ../solver/src ../rulesets/src)
# The linker would take their unoptimised copies of the engines' inline functions for the library's.
set_source_files_properties(solver/domineering_bounds_test.cpp solver/verification_test.cpp
                            proof/planted_test.cpp PROPERTIES
                            COMPILE_OPTIONS $<$<CONFIG:Release>:-O2> SKIP_PRECOMPILE_HEADERS ON)
target_sources(solver_test PRIVATE ../examples/plugins/ski_jumps.cpp)
if(SENTE_FEW_GAMES)
  target_compile_definitions(solver_test PRIVATE SENTE_FEW_GAMES)
  return()
endif()
sente_add_tests(rulesets sente::rulesets)
target_include_directories(rulesets_test PRIVATE ../solver/src ../rulesets/src)
sente_add_tests(geometry sente::rulesets)
sente_add_tests(graphs sente::rulesets)
sente_add_tests(fuzz sente::rulesets)
sente_add_tests(apps sente_app nlohmann_json::nlohmann_json)
target_compile_definitions(apps_test PRIVATE SENTE_BINARY_DIR="$<TARGET_FILE_DIR:sente>"
                           SENTE_HAS_MPI=$<AND:$<BOOL:${SENTE_MPI}>,$<BOOL:${OPEN_MPI_FOUND}>>)
add_executable(query_example ../examples/query.cpp)
target_link_libraries(query_example PRIVATE sente::sente)
sente_add_tests(proof sente_app)
target_include_directories(proof_test PRIVATE ../rulesets/src)
target_compile_definitions(proof_test PRIVATE SENTE_BINARY_DIR="$<TARGET_FILE_DIR:sente>")
add_dependencies(proof_test sente)
add_subdirectory(lab)
sente_add_tests(research sente::rulesets nlohmann_json::nlohmann_json)
target_sources(research_test PRIVATE lab/proof_shape.cpp)
target_include_directories(research_test PRIVATE ../solver/src)
target_compile_definitions(research_test PRIVATE SENTE_BINARY_DIR="$<TARGET_FILE_DIR:sente>")
add_dependencies(research_test sente sente-lab)
sente_add_tests(explore sente_app)
target_compile_definitions(explore_test PRIVATE SENTE_BINARY_DIR="$<TARGET_FILE_DIR:sente>")
add_dependencies(explore_test sente)
add_executable(release_program release/program.cc)
target_link_libraries(release_program PRIVATE sente::sente)
add_dependencies(apps_test sente query_example release_program)

if(SENTE_BUILD_PYTHON)
  foreach(test sente.Values sente.Solving sente.PythonRulesets sente.Package positions.Positions
               families.Families files.Stores files.Certificates executors.Executors)
    string(REGEX REPLACE ".*[.]" "" suite ${test})
    add_test(python.${suite} ${SENTE_PYTHON} -B -m unittest -v test_${test})
    set_property(TEST python.${suite} PROPERTY ENVIRONMENT_MODIFICATION
                 PATH=path_list_prepend:${PROJECT_BINARY_DIR}/bin
                 PYTHONPATH=set:${PROJECT_BINARY_DIR}/python:${CMAKE_CURRENT_SOURCE_DIR}/python
                 SENTE_BUILD_DIR=set:${PROJECT_BINARY_DIR}
                 SENTE_CXXFLAGS=set:-O0
                 XDG_CACHE_HOME=set:${CMAKE_CURRENT_BINARY_DIR}/cache)
  endforeach()
  add_test(browser.Explorer ${SENTE_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/browser/test_explorer.py -v)
  set_property(TEST browser.Explorer PROPERTY ENVIRONMENT_MODIFICATION
               PATH=path_list_prepend:${PROJECT_BINARY_DIR}/bin)
endif()

# Never built. It gives the lint the flags for files that only a fuzzer or a test compiles.
file(GLOB harnesses CONFIGURE_DEPENDS fuzz/harness/*.cpp apps/plugins/*.cpp)
add_library(sente_harnesses OBJECT EXCLUDE_FROM_ALL ${harnesses})
target_include_directories(sente_harnesses PRIVATE . ../apps)
target_link_libraries(sente_harnesses PRIVATE sente::rulesets)

if(SENTE_FUZZ)
  add_custom_target(fuzzers)
  foreach(parser position expression graph cells)
    add_executable(fuzz_${parser} fuzz/harness/${parser}.cpp fuzz/properties.cpp
                   fuzz/text_properties.cpp)
    target_include_directories(fuzz_${parser} PRIVATE .)
    target_link_libraries(fuzz_${parser} PRIVATE sente::rulesets)
    target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${parser})
  endforeach()
  file(GLOB sources ../apps/referee/*.cpp)
  list(FILTER sources EXCLUDE REGEX /main.cpp$)
  add_executable(fuzz_certificate fuzz/harness/certificate.cpp ${sources})
  target_include_directories(fuzz_certificate PRIVATE ../apps)
  target_link_options(fuzz_certificate PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_certificate)
endif()
