# These test no code that a sanitizer could watch, so only the other builds have them.
if(NOT CMAKE_CXX_FLAGS_DEBUG MATCHES sanitize)
  add_test(NAME submission
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/submission_test.sh ${PROGRAM_DIRECTORY}/referee)
  set_tests_properties(submission PROPERTIES COST 80)
  add_test(NAME castle_submission
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/castle_submission_test.sh ${PROGRAM_DIRECTORY}/referee)
  foreach(language IN ITEMS python java cpp)
    set(test ${CMAKE_CURRENT_SOURCE_DIR}/starter_test.sh ${PROGRAM_DIRECTORY}/referee ${language})
    add_test(NAME ${language}_starter COMMAND ${test})
    add_test(NAME ${language}_castle_starter COMMAND ${test} --castle)
    set_tests_properties(${language}_starter ${language}_castle_starter PROPERTIES SKIP_RETURN_CODE 77)
  endforeach()
  add_test(NAME fmt_includes COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/fmt_includes_test.sh)
  add_test(NAME installation
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installation_test.sh ${PROJECT_BINARY_DIR})
endif()
