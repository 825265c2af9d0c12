# The target libdevhdr-source: the library as plain source, with its index.
set(archive "${PROJECT_BINARY_DIR}/libdevhdr-${PROJECT_VERSION}-source.tar.gz")
file(GLOB templates CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/cmake/source-package/*")
add_index(OpenCLOnly --language opencl)
add_custom_command(OUTPUT "${archive}"
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DPROJECT_VERSION=${PROJECT_VERSION}"
          "-DSOURCES=${common_sources};${api_sources}" "-DARCHIVE=${archive}"
          -P "${PROJECT_SOURCE_DIR}/cmake/source-package/Write.cmake"
  # The library is built again whenever one of its files changes.
  DEPENDS devhdr-runtime OpenCLOnly.cpp ${templates}
  COMMENT "Writing the library's source package"
  VERBATIM)
# The tests build it.
if(DEVHDR_BUILD_TESTS)
  set(by_default ALL)
endif()
add_custom_target(libdevhdr-source ${by_default} DEPENDS "${archive}")
