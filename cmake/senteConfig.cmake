# find_package(sente) gives the target sente::sente, and its parts sente::core, sente::solver and
# sente::rulesets.
include("${CMAKE_CURRENT_LIST_DIR}/Dependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/senteTargets.cmake")
