add_library(serve_listener MODULE listener.cpp)
set_target_properties(serve_listener PROPERTIES CXX_VISIBILITY_PRESET hidden UNITY_BUILD OFF)
target_link_libraries(serve_listener PRIVATE nlohmann_json::nlohmann_json PkgConfig::httplib)
