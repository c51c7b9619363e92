add_folder_library(test_support)
target_compile_options(test_support PRIVATE -O0)
set_source_files_properties(paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "SOURCE_DIRECTORY=\"${PROJECT_SOURCE_DIR}\";PROGRAM_DIRECTORY=\"${PROGRAM_DIRECTORY}\";TEST_PROGRAM_DIRECTORY=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
