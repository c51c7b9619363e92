add_folder_library(check_hunt HOT LINK sim_luzhanqi)
