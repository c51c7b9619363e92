add_folder_library(referee_luzhanqi LINK host player_luzhanqi replays_luzhanqi spdlog::spdlog)
