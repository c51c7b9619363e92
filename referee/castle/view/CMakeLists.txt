add_folder_library(castle_view LINK player_castle referee_castle referee_view replays_castle
                   replays_viewer sim_castle fmt::fmt nlohmann_json::nlohmann_json)
