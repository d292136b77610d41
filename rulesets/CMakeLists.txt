file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
if(SENTE_FEW_GAMES)
  # Between them, these use every kit but that of pieces, for which the tests have a game.
  set(few "/src/(catalogue|games/(domineering|cram|octal|nim|clobber|toads_and_frogs|col_and_snort)|(kits|graphs)/.*).cpp$")
  list(FILTER sources INCLUDE REGEX ${few})
endif()
if(CMAKE_BUILD_TYPE STREQUAL "Checked")
  sente_unify(sources)
else()
  # How much of a game's engines is inlined must not depend on the other games.
  sente_unify(sources EXCEPT "/src/games/[^/]*$")
endif()
add_library(sente_rulesets STATIC ${sources})
add_library(sente::rulesets ALIAS sente_rulesets)
target_include_directories(sente_rulesets PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                           PRIVATE src)
target_compile_definitions(sente_rulesets PRIVATE SENTE_BUILT_IN_GAMES)
target_link_libraries(sente_rulesets PUBLIC sente::solver
                      PRIVATE absl::strings PkgConfig::CGRAPH pugixml::pugixml sente::libcsv)
include(${PROJECT_SOURCE_DIR}/cmake/Plugins.cmake)
