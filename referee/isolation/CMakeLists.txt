add_folder_library(isolation LINK host replays nlohmann_json::nlohmann_json spdlog::spdlog)
