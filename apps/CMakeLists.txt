find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(EDIT REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(ICU REQUIRED IMPORTED_TARGET icu-uc)

add_subdirectory(referee)

# Nothing here is on the solver's path, so a quicker build is worth more than optimisation. At this
# level GCC takes the unused members of a variant for uninitialised reads.
add_compile_options($<$<CONFIG:Release>:-O1> $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

# What the program and the Python package share.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER sources EXCLUDE REGEX "/src/main.cpp$")
sente_unify(sources)
# The exception: every position of a certificate passes through src/proof.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/UnifiedSource-proof.cpp PROPERTIES
                            COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
add_library(sente_app STATIC ${sources})
target_link_libraries(sente_app PUBLIC referee)
target_include_directories(sente_app PUBLIC src)
target_link_libraries(sente_app PUBLIC sente::rulesets absl::strings nlohmann_json::nlohmann_json
                      PRIVATE absl::str_format absl::flat_hash_map Boost::boost CLI11::CLI11
                              PkgConfig::EDIT PkgConfig::ICU
                              ${CMAKE_DL_LIBS})

# Plugins call into the program, so it holds and exports all of the libraries. Each shared library
# that is loaded adds to the start-up time.
set(whole_libraries "WHOLE_ARCHIVE;sente_rulesets;sente_solver;sente_core")
add_link_options(LINKER:--as-needed)
add_executable(sente src/main.cpp)
target_link_libraries(sente PRIVATE sente_app)
add_dependencies(sente sente-referee)
set_target_properties(sente PROPERTIES ENABLE_EXPORTS ON LINK_LIBRARY_OVERRIDE "${whole_libraries}")

# What `sente new` writes, as string literals.
file(GLOB templates CONFIGURE_DEPENDS templates/*.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${templates})
foreach(template IN LISTS templates)
  cmake_path(GET template STEM kit)
  file(READ ${template} text)
  file(CONFIGURE OUTPUT generated/templates/${kit}.inc CONTENT "R\"cpp(@text@)cpp\"" @ONLY)
endforeach()
target_include_directories(sente_app PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

# The explorer's page, likewise.
file(GLOB page CONFIGURE_DEPENDS explorer/*.html explorer/*.css explorer/*.js explorer/*.svg)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
set(page_files "")
foreach(file IN LISTS page)
  cmake_path(GET file FILENAME name)
  file(READ ${file} text)
  string(APPEND page_files "{\"${name}\", R\"sente_page(${text})sente_page\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/page_files.cpp @ONLY CONTENT [[
#include "explore/page_files.h"
std::vector<sente::app::explore::PageFile> sente::app::explore::page_files() {
  return {@page_files@};
}
]])
target_sources(sente_app PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated/page_files.cpp)
add_subdirectory(http)

add_custom_command(TARGET sente POST_BUILD VERBATIM
                   COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:sente>
                           -DFOLDER=${PROJECT_BINARY_DIR}/manual
                           -P ${PROJECT_SOURCE_DIR}/cmake/WriteManual.cmake)

if(SENTE_BUILD_PYTHON)
  add_subdirectory(python)
endif()

# Never built. It gives the lint the flags for these files.
add_library(sente_templates OBJECT EXCLUDE_FROM_ALL ${templates})
target_link_libraries(sente_templates PRIVATE sente::rulesets)
