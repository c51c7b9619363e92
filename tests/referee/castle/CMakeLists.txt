add_folder_tests(castle_referee_tests SLOW LINK replays_castle sim_castle nlohmann_json::nlohmann_json
                 Threads::Threads NEEDS referee play670)
