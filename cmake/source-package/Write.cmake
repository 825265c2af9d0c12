# Writes ARCHIVE from the library's SOURCES under ROOT, and the generated files in the current folder.
cmake_minimum_required(VERSION 3.21)
set(package libdevhdr-${PROJECT_VERSION})
file(REMOVE_RECURSE ${package})

list(TRANSFORM SOURCES REPLACE "^.*/([^/]+/[^/]+)$" "\\1")
set(seen ${SOURCES})
set(pending ${SOURCES})
while(pending)
  list(POP_FRONT pending file)
  configure_file("${ROOT}/generator/${file}" ${package}/src/${file} COPYONLY)
  file(STRINGS "${ROOT}/generator/${file}" included REGEX "^#include \"[a-z]+/")
  list(TRANSFORM included REPLACE "^#include \"(.*)\".*" "\\1")
  list(REMOVE_ITEM included ${seen})
  list(APPEND seen ${included})
  list(APPEND pending ${included})
endwhile()

# It declares the same names as devhdr.h, so it is compiled apart.
list(REMOVE_ITEM SOURCES runtime/Unsized.cpp)
list(TRANSFORM SOURCES REPLACE ".+" "#include \"\\0\"\n")
file(WRITE ${package}/src/libdevhdr.cpp "// The library as one translation unit.\n" ${SOURCES})

file(COPY BuiltIn.cpp OpenCLOnly.cpp Version.h devhdr.def "${ROOT}/generator/runtime/exports.map"
  DESTINATION ${package}/src)
file(COPY "${ROOT}/generator/runtime/devhdr" DESTINATION ${package}/include)
file(COPY "${ROOT}/LICENSE" DESTINATION ${package})
foreach(file CMakeLists.txt meson.build meson_options.txt README.md)
  configure_file("${CMAKE_CURRENT_LIST_DIR}/${file}.in" ${package}/${file} @ONLY)
endforeach()
file(ARCHIVE_CREATE OUTPUT "${ARCHIVE}" PATHS ${package} FORMAT gnutar COMPRESSION GZip)
