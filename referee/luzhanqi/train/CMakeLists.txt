# The trainer is built here, above the referee, since it may run a program as its opponent.
add_executable(train main.cpp program_opponent.cpp)
target_link_libraries(train PRIVATE training referee_luzhanqi CLI11::CLI11)
