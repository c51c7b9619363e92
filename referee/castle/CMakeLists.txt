add_folder_library(referee_castle LINK arena arena_statistics base host isolation player_castle
                   replays_castle sim_castle fmt::fmt nlohmann_json::nlohmann_json spdlog::spdlog)
