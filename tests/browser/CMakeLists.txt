foreach(browser chromium firefox)
  add_test(NAME browser_tests_${browser}
           COMMAND node --test-reporter=spec ${CMAKE_CURRENT_SOURCE_DIR}/all.js)
  set_tests_properties(browser_tests_${browser} PROPERTIES LABELS browser TIMEOUT 600 ENVIRONMENT
    "BROWSER=${browser};PROGRAMS=${PROGRAM_DIRECTORY};TEST_PROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
endforeach()
