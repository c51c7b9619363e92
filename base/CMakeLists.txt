add_folder_library(base LINK Boost::headers fmt::fmt nlohmann_json::nlohmann_json
                   Threads::Threads)
target_link_libraries(base PRIVATE simdjson::simdjson tomlplusplus::tomlplusplus)
