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
