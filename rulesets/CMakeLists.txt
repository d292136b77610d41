file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(sente_rulesets STATIC ${sources})
add_library(sente::rulesets ALIAS sente_rulesets)
target_include_directories(sente_rulesets PUBLIC include PRIVATE src)
target_link_libraries(sente_rulesets PUBLIC sente::solver PRIVATE absl::strings)

# Static, because the shared Boost.Graph loads ICU, which would slow every start of the program.
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost REQUIRED COMPONENTS graph regex)
target_link_libraries(sente_rulesets PRIVATE Boost::graph Boost::regex)
