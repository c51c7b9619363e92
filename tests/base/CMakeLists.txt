add_folder_tests(base_tests LINK base rapidcheck nlohmann_json::nlohmann_json Threads::Threads)
