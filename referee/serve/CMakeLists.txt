add_folder_library(referee_serve LINK arena base host isolation referee_view replays_viewer
                   fmt::fmt nlohmann_json::nlohmann_json spdlog::spdlog)
target_link_libraries(referee_serve PRIVATE PkgConfig::httplib)
