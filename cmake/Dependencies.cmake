# What the libraries link to. It is installed too, for find_package(sente).
find_package(Threads REQUIRED)
find_package(absl REQUIRED)
find_package(TBB REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmpxx)
find_package(Boost REQUIRED)
find_package(pugixml REQUIRED)
pkg_check_modules(CGRAPH REQUIRED IMPORTED_TARGET libcgraph)
# libcsv comes with no file for CMake or pkg-config.
if(NOT TARGET sente::libcsv)
  find_library(SENTE_CSV_LIBRARY csv REQUIRED)
  find_path(SENTE_CSV_INCLUDE_DIR csv.h REQUIRED)
  add_library(sente::libcsv UNKNOWN IMPORTED)
  set_target_properties(sente::libcsv PROPERTIES IMPORTED_LOCATION ${SENTE_CSV_LIBRARY}
                        INTERFACE_INCLUDE_DIRECTORIES ${SENTE_CSV_INCLUDE_DIR})
endif()
