add_folder_library(referee_cli LINK arena base host isolation referee_check referee_grade
                   referee_serve referee_study referee_tune referee_view replays Boost::headers
                   referee_project CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json spdlog::spdlog)
target_compile_definitions(referee_cli PRIVATE VERSION="${PROJECT_VERSION}")
