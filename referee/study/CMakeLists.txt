add_folder_library(referee_study LINK arena base host isolation fmt::fmt
                   nlohmann_json::nlohmann_json Threads::Threads)
