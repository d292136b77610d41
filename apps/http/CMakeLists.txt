# cpp-httplib brings OpenSSL with it, which would slow the start of every command. So the little
# that uses it is a module, which only `sente explore` loads. It calls into the program.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
           OUTPUT_VARIABLE from_program)
file(CONFIGURE OUTPUT ../generated/http_module.inc CONTENT "\"@from_program@/sente/http.so\"\n" @ONLY)

# The library's classes change with each minor version.
pkg_check_modules(HTTPLIB IMPORTED_TARGET cpp-httplib>=0.11 cpp-httplib<0.12)
if(NOT HTTPLIB_FOUND)
  message(WARNING "cpp-httplib 0.11 was not found, so 'sente explore' will not work")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
sente_unify(sources)
add_library(sente_http MODULE ${sources})
target_include_directories(sente_http PRIVATE
                           $<TARGET_PROPERTY:sente_app,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(sente_http PRIVATE PkgConfig::HTTPLIB absl::strings)
set_target_properties(sente_http PROPERTIES PREFIX "" OUTPUT_NAME http LIBRARY_OUTPUT_DIRECTORY
                      ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${from_program}/sente)
add_dependencies(sente sente_http)
