# For those who work on the search. Like the tests, it reaches into the libraries' sources.
set(sources estimate.cpp ladder.cpp main.cpp proof_shape.cpp scaling.cpp)
list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
sente_unify(sources)
add_executable(sente-lab ${sources} tune.cpp)
target_include_directories(sente-lab PRIVATE .. ../../solver/src ../../rulesets/src)
target_link_libraries(sente-lab PRIVATE sente::rulesets absl::strings)
# It has copies of the engines, and times them.
target_compile_options(sente-lab PRIVATE $<$<CONFIG:Release>:-O2>)
