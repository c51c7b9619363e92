add_folder_tests(referee_tests SLOW LINK fmt::fmt check_hunt host player_luzhanqi referee_luzhanqi
                 replays_luzhanqi sim_luzhanqi nlohmann_json::nlohmann_json Threads::Threads NEEDS
                 referee mock_player play4500 playccgc sparring)
