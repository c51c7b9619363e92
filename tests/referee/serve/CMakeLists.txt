add_folder_tests(serve_tests LINK host nlohmann_json::nlohmann_json NEEDS referee)
