add_folder_library(referee_project LINK base host fmt::fmt tomlplusplus::tomlplusplus)
