add_folder_tests(luzhanqi_player_tests LINK luzhanqi_reference player_luzhanqi sim_luzhanqi training
                 NEEDS play4500 sparring train)
