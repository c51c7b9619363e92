add_folder_library(sim_castle HOT LINK EXPAT::EXPAT)
install_rules(castle EXPAT)

# Debian 12 has this function in an Expat whose version number predates it.
include(CheckCXXSymbolExists)
set(CMAKE_REQUIRED_LIBRARIES EXPAT::EXPAT)
check_cxx_symbol_exists(XML_SetReparseDeferralEnabled expat.h EXPAT_DEFERS_REPARSE)
if(EXPAT_DEFERS_REPARSE)
  target_compile_definitions(sim_castle PRIVATE EXPAT_DEFERS_REPARSE)
endif()
