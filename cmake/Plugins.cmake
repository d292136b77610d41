# What sente_rulesets needs to compile and recognise plugins.

# Staged now for the lint, which builds nothing, and again whenever a header changes.
set(stage ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBINARY=${PROJECT_BINARY_DIR}
          -DVERSION=${PROJECT_VERSION} -P ${CMAKE_CURRENT_LIST_DIR}/StageHeaders.cmake)
execute_process(COMMAND ${stage} COMMAND_ERROR_IS_FATAL ANY)
set(headers "")
foreach(library core solver rulesets)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${library}/include/*.h)
  list(APPEND headers ${found})
endforeach()
add_custom_command(OUTPUT staged COMMAND ${stage} COMMAND ${CMAKE_COMMAND} -E touch staged
                   BYPRODUCTS ${PROJECT_BINARY_DIR}/generated/sente/internal/build.h
                   DEPENDS ${headers} COMMENT "Staging the headers" VERBATIM)
target_sources(sente_rulesets PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/staged)
target_include_directories(sente_rulesets PUBLIC $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/generated>)

# A plugin is compiled as the built-in games are.
string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
if(NOT type)
  set(type RELEASE)
endif()
set(flags "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}}")
if(SENTE_SANITIZE)
  string(APPEND flags " -fsanitize=${SENTE_SANITIZE}")
endif()
file(RELATIVE_PATH route ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/plugins/toolchain.h CONTENT [[
// Written by the build.
#pragma once

#define SENTE_BUILD_CXX R"~(${CMAKE_CXX_COMPILER})~"
#define SENTE_BUILD_FLAGS R"~(${flags})~"
#define SENTE_HEADERS_FROM_PROGRAM R"~(${route})~"
]])
