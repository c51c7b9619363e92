# Test programs stay out of bin/, which holds only what users run.
set(PROGRAM_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
add_folders(${CMAKE_CURRENT_SOURCE_DIR})
