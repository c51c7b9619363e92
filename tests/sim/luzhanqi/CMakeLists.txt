# Plain second versions of the rules, for tests and benchmarks to compare with.
add_library(luzhanqi_reference STATIC plain_rules.cpp exact_odds.cpp)
target_compile_options(luzhanqi_reference PRIVATE -O2)
target_link_libraries(luzhanqi_reference PUBLIC sim_luzhanqi)

add_folder_tests(luzhanqi_rules_tests LINK luzhanqi_reference rapidcheck sim_luzhanqi
                 nlohmann_json::nlohmann_json)
