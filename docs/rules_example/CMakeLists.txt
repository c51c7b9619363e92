cmake_minimum_required(VERSION 3.16)
project(rules-example LANGUAGES CXX)

find_package(contest-suite REQUIRED COMPONENTS luzhanqi castle)

add_executable(random_games random_games.cpp)
target_link_libraries(random_games PRIVATE contest-suite::luzhanqi contest-suite::castle)
