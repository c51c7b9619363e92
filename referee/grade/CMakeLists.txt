add_folder_library(referee_grade LINK arena base host isolation referee_check referee_project
                   Boost::headers fmt::fmt nlohmann_json::nlohmann_json spdlog::spdlog
                   tomlplusplus::tomlplusplus)
