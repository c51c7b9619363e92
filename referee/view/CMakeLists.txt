add_folder_library(referee_view LINK arena base host replays_viewer fmt::fmt nlohmann_json::nlohmann_json
                   spdlog::spdlog)
