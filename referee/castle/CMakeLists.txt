add_folder_library(referee_castle LINK arena host player_castle replays_castle spdlog::spdlog)
