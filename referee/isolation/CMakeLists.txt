add_folder_library(isolation LINK host base nlohmann_json::nlohmann_json spdlog::spdlog)
