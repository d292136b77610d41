find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(EDIT REQUIRED IMPORTED_TARGET libedit)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_executable(sente ${sources})
target_include_directories(sente PRIVATE src)
# Nothing here is on the solver's path, so a quicker build is worth more than optimisation.
target_compile_options(sente PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(sente PRIVATE sente::rulesets sente::solver sente::core absl::strings
                                    CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::EDIT)
# Each shared library that is loaded adds to the start-up time.
target_link_options(sente PRIVATE LINKER:--as-needed)
set_source_files_properties(src/cli/dispatch.cpp PROPERTIES
                            COMPILE_DEFINITIONS SENTE_VERSION="${PROJECT_VERSION}")
