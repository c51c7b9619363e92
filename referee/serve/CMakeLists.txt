add_folder_library(referee_serve LINK arena base host isolation referee_view replays_viewer
                   serve_listener_image fmt::fmt nlohmann_json::nlohmann_json spdlog::spdlog)
