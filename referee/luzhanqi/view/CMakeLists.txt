add_folder_library(luzhanqi_view LINK arena base player_luzhanqi referee_luzhanqi referee_view
                   replays_luzhanqi replays_viewer sim_luzhanqi fmt::fmt
                   nlohmann_json::nlohmann_json)
