add_folder_library(arena LINK arena_statistics host base replays nlohmann_json::nlohmann_json spdlog::spdlog)
