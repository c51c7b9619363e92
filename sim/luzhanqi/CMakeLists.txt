add_folder_library(sim_luzhanqi HOT)
