add_folder_library(luzhanqi_check LINK base check_hunt host referee_check referee_luzhanqi
                   replays_luzhanqi sim_luzhanqi Boost::headers fmt::fmt spdlog::spdlog)
