find_package(Catch2 2 REQUIRED)
find_program(DEVHDR_LIT lit HINTS /usr/lib/llvm-22/bin REQUIRED)

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(devhdr-unit ${unit_sources})
target_link_libraries(devhdr-unit PRIVATE devhdr-load Catch2::Catch2WithMain)
# Catch2's macros take several times longer to optimise than to run.
target_compile_options(devhdr-unit PRIVATE -O0)
target_compile_definitions(devhdr-unit PRIVATE DEVHDR_TEST_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
add_test(NAME unit COMMAND devhdr-unit)

add_test(NAME lit COMMAND "${DEVHDR_LIT}" -v "${CMAKE_CURRENT_SOURCE_DIR}/lit")
set_tests_properties(lit PROPERTIES ENVIRONMENT "DEVHDR=$<TARGET_FILE:devhdr>")
