# Refuses a compiler or a library that is too old, before it fails with pages of errors.
# docs/installing.md has the same list.

# Says nothing if the version is not known, as when the library is not used.
function(sente_need_version name found least)
  if(found AND found VERSION_LESS least)
    message(FATAL_ERROR "sente needs ${name} ${least} or later, but found ${found}. "
                        "docs/installing.md lists the least versions.")
  endif()
endfunction()

if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR NOT CMAKE_SIZEOF_VOID_P EQUAL 8)
  message(FATAL_ERROR "sente needs 64-bit Linux.")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  sente_need_version(GCC "${CMAKE_CXX_COMPILER_VERSION}" 11)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  sente_need_version(Clang "${CMAKE_CXX_COMPILER_VERSION}" 14)
endif()

sente_need_version(oneTBB "${TBB_VERSION}" 2021.5)
sente_need_version(Abseil "${absl_VERSION}" 20210324)
sente_need_version(Boost "${Boost_VERSION}" 1.74)
sente_need_version(GMP "${GMP_VERSION}" 6.2)
sente_need_version(Graphviz "${CGRAPH_VERSION}" 2.42)
sente_need_version(pugixml "${pugixml_VERSION}" 1.11)

sente_need_version(SQLite "${SQLite3_VERSION}" 3.34)
sente_need_version(SQLiteCpp "${SQLiteCpp_VERSION}" 3.2)

# solver and apps look for these again, and say so if one is missing.
block()
  find_package(nlohmann_json QUIET)
  sente_need_version(nlohmann-json "${nlohmann_json_VERSION}" 3.10)
  if(SENTE_BUILD_PROGRAM)
    find_package(CLI11 QUIET)
    sente_need_version(CLI11 "${CLI11_VERSION}" 2.1)
  endif()
endblock()
