option(SENTE_BUILD_PROGRAM "Build the program as well as the libraries" ${PROJECT_IS_TOP_LEVEL})
option(SENTE_BUILD_PYTHON "Build the Python package as well as the program" OFF)
option(SENTE_BUILD_TESTS "Build the tests" OFF)
option(SENTE_WERROR "Treat compiler warnings as errors" OFF)
option(SENTE_FUZZ "Build the libFuzzer harnesses, with the tests; needs Clang" OFF)
option(SENTE_FEW_GAMES "Build only the core and solver tests, and the games that they play" OFF)
option(SENTE_UNIFY "Compile the sources of each folder as one, which is twice as fast" ON)
set(SENTE_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# Pairing the two halves of a bitboard in a vector register stalls the search.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -fno-tree-slp-vectorize -DNDEBUG")
# The Python package links the libraries too.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_compile_options(-Wall -Wextra -Wshadow)
# The hot paths join conditions with & and | on purpose, to save branches.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-bitwise-instead-of-logical>)
# GCC takes a source that is included for a header, in which a local type would be a mistake.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
add_compile_options(-fno-semantic-interposition)
if(SENTE_WERROR)
  add_compile_options(-Werror)
endif()
if(SENTE_SANITIZE)
  add_compile_options(-fsanitize=${SENTE_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${SENTE_SANITIZE})
endif()
