find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(EDIT REQUIRED IMPORTED_TARGET libedit)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_executable(sente ${sources})
target_include_directories(sente PRIVATE src)
# Nothing here is on the solver's path, so a quicker build is worth more than optimisation.
target_compile_options(sente PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(sente PRIVATE sente::rulesets sente::solver sente::core absl::strings
                                    CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::EDIT)
find_package(SQLite3 REQUIRED)
target_link_libraries(sente PRIVATE SQLite::SQLite3 absl::flat_hash_map ${CMAKE_DL_LIBS})
# Checkpoints belong to one build.
target_link_options(sente PRIVATE LINKER:--build-id)

# Only the header is needed: src/work/ranks.cpp loads the library when mpirun starts the program.
option(SENTE_MPI "Run on clusters, if Open MPI is found" ON)
if(SENTE_MPI)
  pkg_check_modules(OPEN_MPI QUIET ompi-c)
endif()
if(SENTE_MPI AND OPEN_MPI_FOUND)
  list(TRANSFORM OPEN_MPI_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE mpi_flags)
  set_source_files_properties(src/work/ranks.cpp PROPERTIES
                              COMPILE_OPTIONS "${mpi_flags}" COMPILE_DEFINITIONS SENTE_WITH_MPI)
endif()

# Each shared library that is loaded adds to the start-up time.
target_link_options(sente PRIVATE LINKER:--as-needed)

# Plugins call into the program, so it holds and exports all of the libraries.
set_target_properties(sente PROPERTIES ENABLE_EXPORTS ON
                      LINK_LIBRARY_OVERRIDE "WHOLE_ARCHIVE;sente_rulesets;sente_solver;sente_core")

# What `sente new` writes, as string literals.
file(GLOB templates CONFIGURE_DEPENDS templates/*.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${templates})
foreach(template IN LISTS templates)
  cmake_path(GET template STEM kit)
  file(READ ${template} text)
  file(CONFIGURE OUTPUT generated/templates/${kit}.inc CONTENT "R\"cpp(@text@)cpp\"" @ONLY)
endforeach()
target_include_directories(sente PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

add_custom_command(TARGET sente POST_BUILD VERBATIM
                   COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:sente>
                           -DFOLDER=${PROJECT_BINARY_DIR}/manual
                           -P ${PROJECT_SOURCE_DIR}/cmake/WriteManual.cmake)
