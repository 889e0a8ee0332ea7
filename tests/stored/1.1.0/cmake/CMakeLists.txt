cmake_minimum_required(VERSION 3.21)
project(old C)
find_package(gpuenum 1.1 REQUIRED)

add_executable(main main.c)
target_link_libraries(main PRIVATE gpuenum::gpuenum)
target_include_directories(main PRIVATE ../sdk)
target_compile_definitions(main PRIVATE ROUND)
gpuenum_generate(main ../dial.ini shapes.h)

add_executable(other main.c)
target_link_libraries(other PRIVATE gpuenum::shared)
gpuenum_generate(other ../own/dial.json)
gpuenum_generate(other shapes.h)
