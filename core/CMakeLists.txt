file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
sente_unify(sources)
add_library(sente_core STATIC ${sources})
add_library(sente::core ALIAS sente_core)
target_compile_features(sente_core PUBLIC cxx_std_20)
target_include_directories(sente_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                           PRIVATE src)
target_link_libraries(sente_core PUBLIC Threads::Threads
                      PRIVATE absl::flat_hash_map absl::flat_hash_set absl::strings Boost::boost
                              PkgConfig::GMP ${CMAKE_DL_LIBS})
