# The referee depends on nothing else here: `g++ -std=c++20 -O2 *.cpp` builds it too.
set(sources boards.cpp graphs.cpp heaps.cpp referee.cpp values.cpp)
list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
sente_unify(sources)
add_library(referee STATIC ${sources})
target_include_directories(referee INTERFACE ..)

add_executable(sente-referee main.cpp)
target_link_libraries(sente-referee PRIVATE referee)
