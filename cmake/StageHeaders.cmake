# Copies the libraries' headers to BINARY/include, as an installation has them, and adds build.h with
# their hash. The program compiles plugins against that copy, which editing a source cannot change.
#
#   cmake -DSOURCE=FOLDER -DBINARY=FOLDER -DVERSION=X.Y.Z -P StageHeaders.cmake
cmake_minimum_required(VERSION 3.25)

set(staged ${BINARY}/include)
set(build_h sente/internal/build.h)
file(GLOB_RECURSE stale RELATIVE ${staged} ${staged}/*.h)
list(REMOVE_ITEM stale ${build_h})

set(hashes "")
foreach(library core solver rulesets)
  set(include ${SOURCE}/${library}/include)
  file(GLOB_RECURSE headers RELATIVE ${include} ${include}/*.h)
  foreach(header IN LISTS headers)
    configure_file(${include}/${header} ${staged}/${header} COPYONLY)
    file(SHA256 ${include}/${header} hash)
    string(APPEND hashes "${header} ${hash}\n")
    list(REMOVE_ITEM stale ${header})
  endforeach()
endforeach()
foreach(header IN LISTS stale)
  file(REMOVE ${staged}/${header})
endforeach()

string(SHA256 hash "${hashes}")
string(SUBSTRING ${hash} 0 16 hash)
file(CONFIGURE OUTPUT ${BINARY}/generated/${build_h} CONTENT [[
// Written by the build.
#pragma once

#define SENTE_VERSION "${VERSION}"
#define SENTE_HEADERS_HASH "${hash}"
]])
configure_file(${BINARY}/generated/${build_h} ${staged}/${build_h} COPYONLY)
