# cmake --install, and the Debian package that cpack makes of it.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/sente)
foreach(library core solver rulesets all)
  set_target_properties(sente_${library} PROPERTIES EXPORT_NAME ${library})
  install(TARGETS sente_${library} EXPORT sente INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endforeach()
set_target_properties(sente_all PROPERTIES EXPORT_NAME sente)
install(EXPORT sente NAMESPACE sente:: FILE senteTargets.cmake DESTINATION ${package_dir})
# A program written for one release works with every later one.
write_basic_package_version_file(senteConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/senteConfig.cmake cmake/Dependencies.cmake
              ${PROJECT_BINARY_DIR}/senteConfigVersion.cmake DESTINATION ${package_dir})
install(DIRECTORY ${PROJECT_BINARY_DIR}/include/sente TYPE INCLUDE)
install(FILES README.md LICENSE CITATION.cff TYPE DOC)
install(DIRECTORY docs examples TYPE DOC PATTERN build EXCLUDE)

if(SENTE_BUILD_PROGRAM)
  install(TARGETS sente sente-referee)
  if(TARGET sente_http)
    install(TARGETS sente_http LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/sente)
  endif()
  set(manual ${PROJECT_BINARY_DIR}/manual)
  set(share ${CMAKE_INSTALL_DATADIR})
  install(FILES ${manual}/man DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME sente.1)
  install(FILES ${manual}/bash DESTINATION ${share}/bash-completion/completions RENAME sente)
  install(FILES ${manual}/zsh DESTINATION ${share}/zsh/vendor-completions RENAME _sente)
  install(FILES ${manual}/fish DESTINATION ${share}/fish/vendor_completions.d RENAME sente.fish)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The sente authors")
set(CPACK_PACKAGE_DESCRIPTION "Finds canonical values, outcomes and best moves in combinatorial games.
Holds the program, and the headers and libraries for plugins and C++ projects.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# A plugin's source needs the compiler; only find_package(sente) needs the rest.
set(CPACK_DEBIAN_PACKAGE_DEPENDS g++)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "cmake, pkg-config, libabsl-dev, libtbb-dev, libgmp-dev, libboost-dev, libgraphviz-dev, \
libpugixml-dev, libcsv-dev, libsqlitecpp-dev, libsqlite3-dev")
include(CPack)
