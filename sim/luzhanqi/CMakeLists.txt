add_folder_library(sim_luzhanqi HOT)
file(GLOB dialects CONFIGURE_DEPENDS dialects/*.cpp)
target_sources(sim_luzhanqi PRIVATE ${dialects})
install_rules(luzhanqi)
