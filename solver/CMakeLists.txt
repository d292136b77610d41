find_package(nlohmann_json REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
sente_unify(sources EXCEPT "/helper_tasks.cpp$")
if(SENTE_SANITIZE MATCHES thread)
  # Optimised, or it would call other files' instrumented copies of the inline functions.
  set_source_files_properties(src/parallel/helper_tasks.cpp PROPERTIES
                              COMPILE_OPTIONS "-fno-sanitize=thread;-O2")
endif()
add_library(sente_solver STATIC ${sources})
add_library(sente::solver ALIAS sente_solver)
target_include_directories(sente_solver PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                           PRIVATE src)
# Until then, task_group::defer was a preview.
if(TBB_VERSION VERSION_LESS 2021.6)
  target_compile_definitions(sente_solver PRIVATE TBB_PREVIEW_TASK_GROUP_EXTENSIONS=1)
endif()
target_link_libraries(sente_solver PUBLIC sente::core PRIVATE TBB::tbb absl::flat_hash_map)
target_link_libraries(sente_solver PRIVATE absl::strings SQLiteCpp
                                           $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# Checkpoints belong to one build, which its id tells.
target_link_options(sente_solver INTERFACE LINKER:--build-id)

# The query library is not on the solver's path, so a quicker build is worth more than optimisation.
# At this level GCC takes the unused members of a variant for uninitialised reads.
list(FILTER sources INCLUDE REGEX "/src/query/|-(query|jobs|store).cpp$")
set_property(SOURCE ${sources} PROPERTY COMPILE_OPTIONS
             $<$<CONFIG:Release>:-O1> $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
set_property(SOURCE ${sources} PROPERTY COMPILE_DEFINITIONS SENTE_SOLVER_VERSION="${PROJECT_VERSION}")

# Only the header is needed: src/query/jobs/ranks.cpp loads the library under mpirun.
option(SENTE_MPI "Run on clusters, if Open MPI is found" ON)
if(SENTE_MPI)
  pkg_check_modules(OPEN_MPI QUIET ompi-c)
endif()
if(SENTE_MPI AND OPEN_MPI_FOUND)
  list(TRANSFORM OPEN_MPI_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE mpi_flags)
  set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS ${mpi_flags} -DSENTE_WITH_MPI)
endif()
