#!/bin/sh
# The manual's first page, from each kind of install, with the checkout gone. test_manual.c compares
# what its commands print.
. tests/support.sh

# Writes the page's files, and its commands into ./commands.
unpack_page() {
    mkdir -p .github/workflows
    awk '/^```$/ { file = ""; next }
        /^```/ { file = $1 == "```console" ? "commands" : $2; next }
        file != "commands" { if (file) print >file; next }
        sub(/^\$ /, "") || goes_on {
            goes_on = /\\$/
            if (sub(/  # exits non-zero$/, "")) $0 = "if " $0 "; then exit 1; fi"
            print >file
        }' "$ROOT/docs/start.md"
}

# the_page_works_from FUNCTION FOLDER: the install that the function makes, with its commands there.
the_page_works_from() {
    CUDA_PATH=$(pinned_folder cuda)
    once "$1"
    export CUDA_PATH PATH="$COMMON/$1/$2:$PATH"
    unpack_page
    exits 0 sh -e commands
    has "$(lines CUDA_ERROR_OUT_OF_MEMORY CUDA_ERROR_NEW 'No drift.')"

    # The workflow's last step, with each SDK of its matrix where pip would put it.
    sed -n 's/^ *- run: \(gpuenum-gen .*\)/\1/p' .github/workflows/gpuenum.yml >step
    for release in $(grep -o '==[0-9]*\.[0-9]*' .github/workflows/gpuenum.yml | tr -d =); do
        mkdir -p sdk/nvidia
        ln -sfn "$(sdk_folder cuda "$release")" sdk/nvidia/cuda_runtime
        prints 'No drift.' sh step
    done
    rm sdk/nvidia/cuda_runtime
    mkdir sdk/nvidia/cu99
    sed 's/CUDA_ERROR_NEW = 998/CUDA_ERROR_NEW = 997/' new/cuda.h >cuda.h
    ln -s "$PWD" sdk/nvidia/cu99/include
    exits 1 sh step
    has 'CUDA_ERROR_NEW: 998 -> 997'
}
check the_page_works_from install_once 'my prefix/bin'
check the_page_works_from install_from_git venv/bin
check the_page_works_from install_from_wheel venv/bin

finish
