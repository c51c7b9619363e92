add_folder_tests(project_tests LINK nlohmann_json::nlohmann_json NEEDS referee sparring play670)
