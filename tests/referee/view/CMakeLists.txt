add_folder_tests(view_tests LINK castle_view luzhanqi_view rapidcheck referee_castle referee_human
                 referee_luzhanqi referee_view replays_castle replays_luzhanqi sim_castle
                 nlohmann_json::nlohmann_json NEEDS referee)
