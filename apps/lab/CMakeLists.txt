# For those who work on the search. It is built with the tests, and is not installed.
set(sources estimate.cpp main.cpp proof_shape.cpp scaling.cpp)
list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
sente_unify(sources)
add_executable(sente-lab ${sources} tune.cpp)
target_include_directories(sente-lab PRIVATE .. ../../solver/src ../../rulesets/src)
target_link_libraries(sente-lab PRIVATE sente::rulesets absl::strings)
# The tuner has a copy of the engines.
set_source_files_properties(tune.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
