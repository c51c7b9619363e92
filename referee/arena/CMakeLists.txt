add_folder_library(arena LINK arena_statistics host base nlohmann_json::nlohmann_json spdlog::spdlog)
