# Test programs stay out of bin/, which holds only what users run.
set(PROGRAM_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
# The GoogleTest programs and what they run, without the benchmarks.
add_custom_target(test_programs)
add_folders(${CMAKE_CURRENT_SOURCE_DIR})
