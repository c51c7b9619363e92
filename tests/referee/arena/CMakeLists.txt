add_folder_tests(arena_tests LINK arena arena_statistics referee_tune rapidcheck nlohmann_json::nlohmann_json
                 LABELS threads)
