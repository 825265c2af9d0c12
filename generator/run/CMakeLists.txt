# The two libraries that `devhdr run` puts into a program. They sit at the same
# place beside the command in the build folder and when installed.
find_path(OPENCL_LAYER_INCLUDE_DIR CL/cl_layer.h REQUIRED
  DOC "Where the Khronos OpenCL headers are (Debian's opencl-c-headers)")

function(add_run_library name)
  add_library(devhdr-${name} MODULE ${ARGN})
  target_link_libraries(devhdr-${name} PRIVATE devhdr-options ${CMAKE_DL_LIBS})
  set_target_properties(devhdr-${name} PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/devhdr")
  # A program may bring a C++ library of its own, newer or older than ours.
  target_link_options(devhdr-${name} PRIVATE -static-libstdc++ -static-libgcc
    "LINKER:-z,nodelete,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/${name}.map")
  add_dependencies(devhdr devhdr-${name})
endfunction()

# Every process loads this one, so it is tiny.
add_run_library(preload Preload.cpp)
# In every kind of build it needs tail calls, and nothing that only glibc has.
target_compile_options(devhdr-preload PRIVATE
  -O2 -foptimize-sibling-calls -fno-exceptions -fno-lto -U_FORTIFY_SOURCE)

# hipRTC's slices come from an index without the other dialects and targets, which Clang would have
# to skip on every compile.
add_index(HiprtcIndex --language hip
  --assume-defined __AMDGCN__,DEVHDR_AS_HIPRTC,DEVHDR_RESERVE_NAMES
  --assume-undefined __NVPTX__,__SPIRV__,__GLIBCXX__,_LIBCPP_VERSION,DEVHDR_HOST_LIBRARY)
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/HiprtcIndex.cpp" PROPERTIES
  COMPILE_DEFINITIONS builtInIndexFile=hiprtcIndexFile)

add_run_library(layer Comgr.cpp Hiprtc.cpp HiprtcIndex.cpp Layer.cpp Pocl.cpp Report.cpp
  RuntimeHeader.cpp Shadows.cpp Slicing.cpp)
# As a file, since the target would bring the shared C++ library.
target_link_libraries(devhdr-layer PRIVATE $<TARGET_FILE:devhdr-runtime>)
add_dependencies(devhdr-layer devhdr-runtime)
target_include_directories(devhdr-layer PRIVATE ../runtime)
target_include_directories(devhdr-layer SYSTEM PRIVATE "${OPENCL_LAYER_INCLUDE_DIR}")
