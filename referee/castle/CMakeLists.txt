add_folder_library(referee_castle LINK arena host isolation player_castle replays_castle spdlog::spdlog)
