include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(data_folder "${CMAKE_INSTALL_DATADIR}/devhdr")
set(header_folder "${data_folder}/include")
set(package_folder "${CMAKE_INSTALL_DATADIR}/cmake/devhdr")

install(TARGETS devhdr EXPORT devhdrTargets)
install(DIRECTORY headers/ DESTINATION "${header_folder}")
install(DIRECTORY tablegen defs DESTINATION "${data_folder}")
install(DIRECTORY docs examples DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES README.md CHANGELOG.md LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}")

configure_package_config_file(cmake/devhdrConfig.cmake.in devhdrConfig.cmake
  INSTALL_DESTINATION "${package_folder}" PATH_VARS header_folder)
write_basic_package_version_file(devhdrConfigVersion.cmake
  COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(EXPORT devhdrTargets NAMESPACE devhdr:: DESTINATION "${package_folder}")
install(FILES cmake/AddHeaders.cmake "${PROJECT_BINARY_DIR}/devhdrConfig.cmake"
  "${PROJECT_BINARY_DIR}/devhdrConfigVersion.cmake" DESTINATION "${package_folder}")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The devhdr maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
