add_test(NAME browser_tests COMMAND node --test-reporter=spec ${CMAKE_CURRENT_SOURCE_DIR}/all.js)
set_tests_properties(browser_tests PROPERTIES LABELS browser TIMEOUT 600
                     ENVIRONMENT
  "PROGRAMS=${PROGRAM_DIRECTORY};TEST_PROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
