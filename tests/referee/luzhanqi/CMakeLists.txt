add_folder_tests(referee_tests LINK referee_luzhanqi NEEDS referee mock_player play4500 sparring)
