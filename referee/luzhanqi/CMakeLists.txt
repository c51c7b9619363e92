add_folder_library(referee_luzhanqi LINK base host isolation player_luzhanqi referee_human
                   replays_luzhanqi sim_luzhanqi fmt::fmt spdlog::spdlog)
