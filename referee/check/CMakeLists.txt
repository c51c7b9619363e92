add_folder_library(referee_check LINK base host replays spdlog::spdlog)
