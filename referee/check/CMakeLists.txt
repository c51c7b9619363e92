add_folder_library(referee_check LINK base host isolation replays fmt::fmt
                   nlohmann_json::nlohmann_json spdlog::spdlog Threads::Threads)
