# With the tests of the rules, which saves building a second program.
add_folder_tests(castle_tests LINK castle_training player_castle sim_castle rapidcheck)
file(GLOB rule_tests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/sim/castle/*_test.cpp)
target_sources(castle_tests PRIVATE ${rule_tests})
