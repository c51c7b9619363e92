# Firefox is the slower, so it takes only the tests that work each screen by keys, mouse and touch.
set(firefox_tests analysis play run touch)
foreach(browser chromium firefox)
  add_test(NAME browser_tests_${browser}
           COMMAND node --test-reporter=spec ${CMAKE_CURRENT_SOURCE_DIR}/all.js ${${browser}_tests})
  set_tests_properties(browser_tests_${browser} PROPERTIES LABELS browser COST 90 TIMEOUT 600 ENVIRONMENT
    "BROWSER=${browser};PROGRAMS=${PROGRAM_DIRECTORY};TEST_PROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
endforeach()
