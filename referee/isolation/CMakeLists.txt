add_folder_library(isolation LINK base host Boost::headers nlohmann_json::nlohmann_json
                   spdlog::spdlog Threads::Threads)
