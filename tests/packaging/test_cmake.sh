#!/bin/sh
# The three ways to get gpuenum::gpuenum in CMake, each with no compiler but one for C.
. tests/support.sh

configure() {
    CXX=/nowhere cmake -S "$CONSUMERS" -B build "$@"
}

consumer_works() {
    exits 0 cmake --build build
    lacks warning
    prints "$HELLO" build/hello
    # It pays only for what it calls.
    exits 0 nm build/hello
    has gpuenum_table_cl_status
    lacks gpuenum_table_cl_mem_flags
    lacks gpuenum_type_api
    exits 0 nm -D build/libplugin.so
    lacks gpuenum
}

find_package_finds_an_install_that_has_moved() {
    make_in_root install PREFIX="$PWD/first" LIBDIR="$PWD/first/$1"
    mv first 'my prefix'
    configure -DWAY=find_package -DFROM="$PWD/my prefix"
    consumer_works
    prints "$HELLO" build/hello-shared
    exits 0 readelf -d build/hello-shared
    has '[libgpuenum.so.1]'
}
check find_package_finds_an_install_that_has_moved lib
check find_package_finds_an_install_that_has_moved "lib/$($CC -print-multiarch)"

find_package_takes_only_a_version_that_serves() {
    once install_once
    for version in 1 "$("$GPUENUM" --version | cut -d ' ' -f 2);EXACT" 0.1...2; do
        configure -DWAY=find_package -DFROM="$INSTALLED" -DWANTED="$version"
    done
    for version in 0.9 1.999 2 '0.1...<1'; do
        exits 1 configure -DWAY=find_package -DFROM="$INSTALLED" -DWANTED="$version"
    done
}
check find_package_takes_only_a_version_that_serves

targets() {
    find build -name DependInfo.cmake | sed 's|.*/\(.*\).dir/.*|\1|' | sort
}

add_subdirectory_adds_the_library_and_nothing_else() {
    copy_small_tree 'the source'
    touch before
    configure -DWAY=add_subdirectory -DFROM="$PWD/the source" -DBUILD_SHARED_LIBS=ON
    consumer_works
    prints "$(lines gpuenum hello plugin)" targets
    cmake --install build --prefix "$PWD/prefix"
    test ! -e prefix
    exits 1 grep CMAKE_PROJECT_VERSION build/CMakeCache.txt
    prints '' find build/gpuenum/include -type f ! -name 'gpuenum*' ! -name '*_tables.h*'
    prints '' find 'the source' -newer before
}
check add_subdirectory_adds_the_library_and_nothing_else

fetch_content_takes_it_from_a_git_url() {
    copy_small_tree origin
    commit_tree origin
    configure -DWAY=FetchContent -DFROM="file://$PWD/origin"
    consumer_works
}
check fetch_content_takes_it_from_a_git_url

# a_static_library_can_be_exported INSTALL_LINE
# shellcheck disable=SC2016 # CMake's dollars
a_static_library_can_be_exported() {
    copy_small_tree origin
    commit_tree origin
    write mine/CMakeLists.txt 'cmake_minimum_required(VERSION 3.18)' 'project(mine C)' 'include(FetchContent)' \
        'FetchContent_Declare(gpuenum GIT_REPOSITORY "${FROM}" GIT_TAG main)' 'FetchContent_MakeAvailable(gpuenum)' \
        'add_subdirectory(src)'
    write mine/src/CMakeLists.txt 'add_library(mine STATIC mine.c)' \
        'target_link_libraries(mine PRIVATE gpuenum::gpuenum)' "$1" \
        'install(EXPORT mine NAMESPACE mine:: DESTINATION lib/cmake/mine FILE mineConfig.cmake)'
    write mine/src/mine.c '#include <gpuenum.h>' 'const char *mine(void) { return gpuenum_opencl_name(-36); }'
    cmake -S mine -B mine/build -DFROM="file://$PWD/origin"
    cmake --build mine/build
    cmake --install mine/build --prefix "$PWD/my prefix"
    rm -rf mine origin
    write user/CMakeLists.txt 'cmake_minimum_required(VERSION 3.18)' 'project(user C)' \
        'find_package(gpuenum 1.0 REQUIRED)' 'find_package(mine REQUIRED)' \
        'add_executable(user user.c)' 'target_link_libraries(user mine::mine gpuenum::gpuenum)'
    write user/user.c '#include <gpuenum_check.h>' 'const char *mine(void);' 'int main(void) { puts(mine()); }'
    cmake -S user -B build -DCMAKE_PREFIX_PATH="$PWD/my prefix"
    cmake --build build
    prints "$HELLO" build/user
}
check a_static_library_can_be_exported 'install(TARGETS mine EXPORT mine)'
check a_static_library_can_be_exported 'install(TARGETS mine gpuenum EXPORT mine)'

a_parent_project_can_use_its_own_tables() {
    sdk=$(sdk_folder opencl)
    "$GEN" generate opencl -I "$sdk/include" -o tables
    configure -DWAY=add_subdirectory -DFROM="$ROOT" -DGPUENUM_GENERATED="$PWD/tables"
    consumer_works
    exits 0 nm build/gpuenum/libgpuenum.a
    lacks CUresult
}
check a_parent_project_can_use_its_own_tables

by_itself_it_builds_the_command_too() {
    cmake -S "$ROOT" -B build
    cmake --build build
    exits 0 build/gpuenum -36
    has CL_INVALID_COMMAND_QUEUE
}
check by_itself_it_builds_the_command_too

finish
