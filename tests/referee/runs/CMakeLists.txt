add_executable(half-time-player half_time_main.cpp)
target_link_libraries(half-time-player PRIVATE player_luzhanqi)

add_folder_tests(runs_tests SLOW LINK fuzz_targets nlohmann_json::nlohmann_json
                 NEEDS referee sparring play670 half-time-player)
