function(has_jsonschema result python)
  execute_process(COMMAND ${python} -c "import jsonschema" RESULT_VARIABLE status ERROR_QUIET)
  if(NOT status EQUAL 0)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
# Without one, the tests that need it fail.
find_program(TEST_PYTHON python3 VALIDATOR has_jsonschema)
# That may be a version manager's script, which takes longer to start than Python does.
execute_process(COMMAND ${TEST_PYTHON} -c "import sys; print(sys.executable, end='')"
                OUTPUT_VARIABLE python ERROR_QUIET)

add_folder_library(test_support)
target_link_libraries(test_support PRIVATE base)
target_compile_options(test_support PRIVATE -O0)
set_source_files_properties(paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "PYTHON_PATH=\"${python}\";SOURCE_DIRECTORY=\"${PROJECT_SOURCE_DIR}\";PROGRAM_DIRECTORY=\"${PROGRAM_DIRECTORY}\";TEST_PROGRAM_DIRECTORY=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
