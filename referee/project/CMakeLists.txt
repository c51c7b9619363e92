add_folder_library(referee_project LINK base host isolation referee_check Boost::headers fmt::fmt
                   LibArchive::LibArchive tomlplusplus::tomlplusplus)
