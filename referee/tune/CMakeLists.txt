add_folder_library(referee_tune LINK arena arena_statistics base host referee_view fmt::fmt
                   nlohmann_json::nlohmann_json)
