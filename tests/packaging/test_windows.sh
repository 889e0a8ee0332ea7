#!/bin/sh
# The library and the command, built for Windows with MinGW-w64 and run under Wine.
# shellcheck disable=SC2086 # lists of options
. tests/support.sh

MINGW=x86_64-w64-mingw32
BUILT=$COMMON/build_for_windows
WINE=$(command -v wine64 || echo /usr/lib/wine/wine64)
WINESERVER=$(command -v wineserver || echo /usr/lib/wine/wineserver)
# Without .NET and a browser, which Wine would offer to download.
export WINEPREFIX="$COMMON/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
unset DISPLAY
trap '[ ! -d "$WINEPREFIX" ] || "$WINESERVER" --kill' EXIT

# MSVC has no GNU extensions or arrays of variable length, and a stack of 1 MB. -pedantic also holds
# each string literal to 4,095 bytes, which is a quarter of MSVC's limit.
build_for_windows() {
    command -v $MINGW-g++ || skip "$MINGW-g++ is not installed"
    cmake -S "$ROOT" -B . -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$MINGW-gcc \
        -DCMAKE_C_FLAGS="-std=c99 $STRICT -Wvla -Wstack-usage=131072"
    cmake --build . -j 2
}

# The server stays, or else each run would wait for Wine to start again.
start_wine() {
    [ -x "$WINE" ] || skip 'wine64 is not installed'
    mkdir -p "$WINEPREFIX"
    "$WINESERVER" --persistent=60 9<&-
    "$WINE" wineboot --init >/dev/null 2>&1 9<&-
}

on_windows() {
    once build_for_windows
    once start_wine
    "$@"
}

gpuenum() {
    "$WINE" "$BUILT/gpuenum.exe" "$@"
}

files_in() {
    gpuenum --explain --json "$@" >found.json
    jq -r '[.[].file] | sort[]' found.json
}

programs_link_through_cmake_and_from_a_copy() {
    $MINGW-gcc $STRICT -I "$BUILT/include" "$CONSUMERS/everything.c" "$BUILT/libgpuenum.a" -o c.exe
    make_in_root vendor DEST="$PWD/copy"
    $MINGW-g++ $STRICT -static -I copy "$CONSUMERS/everything.cpp" copy/gpuenum.c -o cxx.exe
    for program in c.exe cxx.exe; do
        "$WINE" ./$program >said 2>reports
        prints ok tr -d '\r' <said
    done
}
check on_windows programs_link_through_cmake_and_from_a_copy

the_command_writes_and_replaces_a_copy() {
    mkdir -p bin share/gpuenum
    cp "$BUILT/gpuenum.exe" bin
    cp -R "$ROOT/LICENSE" "$ROOT/runtime" "$ROOT/generated" share/gpuenum
    "$WINE" bin/gpuenum.exe --vendor 'deep\größe' hip
    "$WINE" bin/gpuenum.exe --vendor 'deep\größe' opencl
    "$GPUENUM" --vendor native opencl
    diff -r native deep/größe
}
check on_windows the_command_writes_and_replaces_a_copy

# MinGW has unistd.h and dirent.h, so a build with it would not tell.
the_command_includes_only_headers_that_msvc_has() {
    cd "$ROOT"
    exits 0 $CC -M -MG -nostdinc -undef -D_WIN32 -D_MSC_VER=1930 -I cli -I runtime -I generated cli/*.c cli/*/*.c cli/*/*/*.c
    has windows.h
    standard='assert|ctype|errno|float|inttypes|limits|locale|math|signal|std(arg|bool|def|int|io|lib)|string|time'
    others=$(lines $output | grep '\.h$' | grep -Ev "^(cli|runtime|generated)/|^($standard)\.h" | sort -u)
    prints 'direct.h fcntl.h io.h process.h windows.h' echo $others
}
check the_command_includes_only_headers_that_msvc_has

the_output_is_the_same_bytes_as_here() {
    printf 'step 1\r\n\032 größe CUDA error: out of memory\r\nstep 2\n' >log
    "$GPUENUM" "$@" <log >here 2>&1 || echo $? >>here
    gpuenum "$@" <log >there 2>&1 || echo $? >>there
    test -s here
    cmp here there
}
check on_windows the_output_is_the_same_bytes_as_here --emit c CUresult cl_mem_flags
check on_windows the_output_is_the_same_bytes_as_here --emit rust hipError_t
check on_windows the_output_is_the_same_bytes_as_here --json cl_mem_flags 0x100000021
check on_windows the_output_is_the_same_bytes_as_here --explain log
check on_windows the_output_is_the_same_bytes_as_here --annotate
check on_windows the_output_is_the_same_bytes_as_here --no-such-option
check on_windows the_output_is_the_same_bytes_as_here 'why größe? *** CUDA error: out of memory ***'

a_table_is_checked_as_it_is_here() {
    printf '/* \032 */\r\ncase -36: return "CL_INVALID_VALUE";\r\ncase -1: return "CL_DEVICE_NOT_FOUND";\r\n' >größe.c
    exits 1 "$GPUENUM" --check größe.c
    here=$output
    exits 1 gpuenum --check '*.c'
    prints "$here" printf %s "$output"
}
check on_windows a_table_is_checked_as_it_is_here

a_closed_pipe_is_no_error_but_a_full_disk_is() {
    yes 'step 1' | { gpuenum --annotate 2>errors || echo $? >status; } | head -n 1 >first
    prints "$(lines 'step 1' 2)" cat first errors status
    gpuenum --list cl_status >/dev/full 2>errors || echo $? >status
    prints "$(lines 'gpuenum: cannot write to standard output: No space left on device' 2)" cat errors status
}
check on_windows a_closed_pipe_is_no_error_but_a_full_disk_is

paths_name_these_files() {
    write 'my jöb/a.log' CUDA_ERROR_ASSERT
    write 'my jöb/größe-日本.log' CL_INVALID_VALUE
    write 'my jöb/ранг/out' hipErrorNoDevice
    write 'my jöb/.git/log' ncclSystemError
    ln -s .. 'my jöb/ранг/loop'
    path=$1
    shift
    prints "$(lines "$@")" files_in "$path"
}
check on_windows paths_name_these_files 'my jöb/größe-日本.log' 'my jöb/größe-日本.log'
check on_windows paths_name_these_files 'my jöb\*.log' 'my jöb\a.log' 'my jöb\größe-日本.log'
check on_windows paths_name_these_files 'my jöb' 'my jöb/a.log' 'my jöb/größe-日本.log' 'my jöb/ранг/out'
# shellcheck disable=SC1003 # as a Windows shell completes a folder's name
check on_windows paths_name_these_files 'my jöb\ранг\' 'my jöb\ранг\out'

a_path_needs_no_option_and_a_missing_one_is_named() {
    write größe.log CL_INVALID_VALUE
    exits 0 gpuenum '*.log'
    has größe.log:1
    exits 2 gpuenum --explain '*.txt'
    has "cannot read '*.txt'"
}
check on_windows a_path_needs_no_option_and_a_missing_one_is_named

# The lines that cibuildwheel runs on each wheel, joined as it joins them.
the_release_workflows_trial_passes_in_both_shells() {
    trial=$(python3 -c 'import sys, tomllib
print(" && ".join(tomllib.load(sys.stdin.buffer)["tool"]["cibuildwheel"]["test-command"]))' <"$ROOT/pyproject.toml")
    exits 0 env PATH="$BUILD:$PATH" sh -c "$trial"
    has job/größe.log:1
    rm -r job
    cp "$BUILT/gpuenum.exe" .
    exits 0 "$WINE" cmd /c "$trial"
    has job/größe.log:1
    lacks 'cannot read'
}
check on_windows the_release_workflows_trial_passes_in_both_shells

finish
