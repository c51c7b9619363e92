# The one list of the games.
add_referee(referee luzhanqi castle)
install(TARGETS referee)
add_dependencies(programs referee)
