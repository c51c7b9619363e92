add_folder_library(replays_castle LINK nlohmann_json::nlohmann_json base replays sim_castle)
install(FILES replay.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/${PROJECT_NAME}
        RENAME castle-replay.schema.json)
