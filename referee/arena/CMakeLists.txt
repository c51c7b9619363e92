add_folder_library(arena LINK arena_statistics base host replays Boost::headers fmt::fmt
                   nlohmann_json::nlohmann_json spdlog::spdlog Threads::Threads)
