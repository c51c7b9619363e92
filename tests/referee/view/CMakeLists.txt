add_folder_tests(view_tests LINK referee_view rapidcheck NEEDS referee)
