include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(data_folder "${CMAKE_INSTALL_DATADIR}/devhdr")
set(header_folder "${data_folder}/include")
set(package_folder "${CMAKE_INSTALL_DATADIR}/cmake/devhdr")

foreach(target devhdr devhdr-runtime devhdr-runtime-shared)
  if(TARGET ${target})
    install(TARGETS ${target} EXPORT devhdrTargets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  endif()
endforeach()
# `devhdr run` looks for them from its own folder.
if(TARGET devhdr-layer)
  cmake_path(SET run_folder NORMALIZE "${CMAKE_INSTALL_BINDIR}/../lib/devhdr")
  install(TARGETS devhdr-layer devhdr-preload DESTINATION "${run_folder}")
endif()
install(DIRECTORY generator/runtime/devhdr TYPE INCLUDE)
install(DIRECTORY headers/ DESTINATION "${header_folder}")
install(DIRECTORY tablegen defs DESTINATION "${data_folder}")
install(DIRECTORY docs examples DESTINATION "${CMAKE_INSTALL_DOCDIR}" USE_SOURCE_PERMISSIONS)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}")

configure_package_config_file(cmake/devhdrConfig.cmake.in devhdrConfig.cmake
  INSTALL_DESTINATION "${package_folder}" PATH_VARS header_folder)
write_basic_package_version_file(devhdrConfigVersion.cmake
  COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(EXPORT devhdrTargets NAMESPACE devhdr:: DESTINATION "${package_folder}")
install(FILES cmake/AddHeaders.cmake "${PROJECT_BINARY_DIR}/devhdrConfig.cmake"
  "${PROJECT_BINARY_DIR}/devhdrConfigVersion.cmake" DESTINATION "${package_folder}")

# Its paths are relative to itself, so that the tarball can be unpacked anywhere.
file(RELATIVE_PATH includes_from_pkgconfig
  "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(TRANSFORM cxx_libraries PREPEND -l OUTPUT_VARIABLE cxx_link_flags)
list(JOIN cxx_link_flags " " cxx_link_flags)
configure_file(cmake/devhdr.pc.in devhdr.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/devhdr.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The devhdr maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
