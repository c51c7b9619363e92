add_folder_library(replays LINK base)
