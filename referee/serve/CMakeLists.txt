add_folder_library(referee_serve LINK arena base host isolation referee_view replays_viewer
                   fmt::fmt nlohmann_json::nlohmann_json spdlog::spdlog)

add_dependencies(referee_serve serve_listener)
set(listener ${CMAKE_CURRENT_BINARY_DIR}/listener/libserve_listener.so)
set_source_files_properties(listener_image.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            SKIP_PRECOMPILE_HEADERS ON OBJECT_DEPENDS ${listener}
                            COMPILE_DEFINITIONS LISTENER_FILE="${listener}")
