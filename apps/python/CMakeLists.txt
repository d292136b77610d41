# The package is put together in python/sente under the build folder, where the tests import it.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_path(PYBIND11_INCLUDE_DIR pybind11/pybind11.h REQUIRED)
set(SENTE_PYTHON ${Python3_EXECUTABLE} CACHE INTERNAL "")

set(package ${PROJECT_BINARY_DIR}/python/sente)
file(MAKE_DIRECTORY ${package})
file(GLOB scripts CONFIGURE_DEPENDS sente/*.py sente/*.pyi sente/py.typed)
foreach(script IN LISTS scripts)
  configure_file(${script} ${package}/ COPYONLY)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
sente_unify(sources)
Python3_add_library(sente_python MODULE WITH_SOABI ${sources})
target_include_directories(sente_python SYSTEM PRIVATE ${PYBIND11_INCLUDE_DIR})
target_link_libraries(sente_python PRIVATE sente_app)
# The libraries' own calls stay direct, as they are in the program.
target_link_options(sente_python PRIVATE LINKER:-Bsymbolic-functions)
set_target_properties(sente_python PROPERTIES OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY ${package}
                      CXX_VISIBILITY_PRESET hidden LINK_LIBRARY_OVERRIDE "${whole_libraries}")
