add_folder_tests(view_tests LINK castle_view luzhanqi_view rapidcheck NEEDS referee)
