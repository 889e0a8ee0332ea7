#!/bin/sh
# pipx, `pip install` and `make wheel`, each into a fresh virtual environment outside the checkout.
. tests/support.sh

SENTENCES=$COMMON/furnish_for_pip/sentences
WHEEL=$COMMON/install_from_wheel

# both_commands_work ENVIRONMENT
both_commands_work() {
    exits 0 "$1/bin/gpuenum" 700
    has CUDA_ERROR_ILLEGAL_ADDRESS
    prints 'gpuenum 1.98.7' "$1/bin/gpuenum" --version
    prints 'gpuenum-gen 1.98.7' "$1/bin/gpuenum-gen" --version
    echo cudaErrorAssert | gzip >log.gz
    exits 0 "$1/bin/gpuenum" log.gz
    write lamp.h '#include <stddef.h>' '#include <stdio.h>' 'enum lamp { DARK, LIT = sizeof(size_t) };'
    "$1/bin/gpuenum-gen" dump lamp.h >dump.json
    prints 8 jq -r '.types[].constants[1].value' dump.json

    # These take the profiles, notes, stubs and snapshots.
    sdk=$(pinned_folder opencl)
    "$1/bin/gpuenum-gen" generate opencl -I "$sdk/include" --strict -o tables
    for snapshot in "$ROOT"/generated/*.json; do cmp "$snapshot" "$1/share/gpuenum/generated/${snapshot##*/}"; done
    exits 1 grep -rqFf "$SENTENCES" "$1"
    vendors_and_updates "$1/bin"
}

pip_installs_both_commands_and_nothing_of_the_vendors() {
    once "$1"
    both_commands_work "$COMMON/$1/venv"
}
check pip_installs_both_commands_and_nothing_of_the_vendors install_from_git
check pip_installs_both_commands_and_nothing_of_the_vendors install_from_wheel

pipx_puts_both_commands_on_the_path() {
    command -v pipx || skip 'pipx is not installed'
    once install_from_wheel
    PIPX_HOME=$PWD/pipx PIPX_BIN_DIR=$PWD/bin pipx install "$WHEEL"/build/wheel/*.whl
    prints 'gpuenum 1.98.7' bin/gpuenum --version
    exits 0 bin/gpuenum-gen dump xid
}
check pipx_puts_both_commands_on_the_path

the_wheel_carries_its_libraries_with_their_licences() {
    once install_from_wheel
    machine=$(uname -m)
    prints "gpuenum-1.98.7-py3-none-manylinux2014_$machine.manylinux_2_17_$machine.whl" ls "$WHEEL/build/wheel"
    licences=$(echo "$WHEEL"/venv/lib/*/site-packages/gpuenum-1.98.7.dist-info/licenses)
    in_sdk_scripts rows packaging/wheel/carried.txt >carried
    prints "$(awk '{ print $3 }' carried | sort)" ls "$WHEEL/venv/lib/gpuenum"
    echo cudaErrorAssert | zstd >log.zst
    exits 0 env LD_DEBUG=libs "$WHEEL/venv/bin/gpuenum" log.zst
    has "calling init: $WHEEL/venv/bin/../lib/gpuenum/libarchive.so.13"
    exits 0 ldd "$WHEEL/venv/bin/gpuenum-gen" "$WHEEL/venv/lib/gpuenum/libarchive.so.13"
    while read -r package _ library _; do
        printf '%s\n' "$output" | grep -F -e "$library => $WHEEL/venv/" -e "/$library:"
        grep -ri --include='[CL]*' warrant "$licences/$package" >text
    done <carried
    exits 1 grep -rlF "$WHEEL" "$WHEEL/venv/lib/gpuenum"
}
check the_wheel_carries_its_libraries_with_their_licences

# The loader is not simply run with the program as its argument: in 2.17, that breaks any PIE.
the_wheel_runs_with_glibc_2_17() {
    once install_from_wheel
    cp -R "$WHEEL/venv" .
    old=$(echo "$WHEEL"/build/wheel-tools/conda/*/sysroot/lib64)
    for program in gpuenum gpuenum-gen; do
        "$WHEEL/build/wheel-tools/conda/bin/patchelf" --set-interpreter "$old/ld-2.17.so" "venv/bin/$program"
        exits 0 env LD_LIBRARY_PATH="$old" LD_TRACE_LOADED_OBJECTS=1 "venv/bin/$program"
        has "libc.so.6 => $old/"
    done
    write job/rank0/out CUDA_ERROR_OUT_OF_MEMORY
    tar -cJf job.txz job
    exits 0 env LD_LIBRARY_PATH="$old" venv/bin/gpuenum job.txz
    has job/rank0/out:1
    exits 0 env LD_LIBRARY_PATH="$old" venv/bin/gpuenum-gen generate xid -o tables
}
check the_wheel_runs_with_glibc_2_17

# The environment has the system's libclang, but a stddef.h of its own that shows where it came from.
# the_wheel_finds_libclang_in_a_conda_environment FOLDER VARIABLE...
the_wheel_finds_libclang_in_a_conda_environment() {
    once install_from_wheel
    cp -R "$WHEEL/venv" .
    lib=$PWD/$1/lib
    shift
    llvm=$("$ROOT"/gen/find-llvm.sh)
    mkdir -p "$lib" && ln -s "$llvm/lib/libclang.so" "$lib/libclang.so.13"
    for release in "$llvm"/lib/clang/*; do write "$lib/clang/${release##*/}/include/stddef.h" '#define CONDA 7'; done
    write api.h '#include <stddef.h>' 'enum found { FOUND = CONDA };'
    exits 0 env -u CONDA_PREFIX "$@" venv/bin/gpuenum-gen dump api.h
    has '"value": "7"'
}
check the_wheel_finds_libclang_in_a_conda_environment 'my env[1]' CONDA_PREFIX='my env[1]'
check the_wheel_finds_libclang_in_a_conda_environment 'my env' LIBCLANG_PATH='my env/lib/libclang.so.13'
check the_wheel_finds_libclang_in_a_conda_environment venv

build_sdist() {
    rm 'the checkout'/.gitignore
    (cd 'the checkout' &&
        "$COMMON/furnish_for_pip/tools/bin/python" -c 'import scikit_build_core.build as b; b.build_sdist("..")')
    cp "$ROOT"/.gitignore 'the checkout'
}

the_sdist_holds_nothing_of_the_vendors_and_builds_without_the_generators_libraries() {
    with_checkout build_sdist
    tar -xzf gpuenum-1.98.7.tar.gz
    exits 1 grep -rqFf "$SENTENCES" gpuenum-1.98.7
    ls gpuenum-1.98.7/packaging/windows/gpuenum.rc gpuenum-1.98.7/gen/profiles/cuda.ini
    unset CONDA_PREFIX
    CFLAGS=-O0 SKBUILD_CMAKE_BUILD_TYPE=None SKBUILD_CMAKE_DEFINE=CMAKE_IGNORE_PATH=/usr/include/glib-2.0 \
        pip_install --no-cache-dir gpuenum-1.98.7.tar.gz
    exits 0 venv/bin/gpuenum 700
    has CUDA_ERROR_ILLEGAL_ADDRESS
    exits 2 venv/bin/gpuenum-gen dump xid
    has 'for want of GLib 2.70 or later
'
    has 'conda install -c conda-forge clangdev glib jansson'
}
check the_sdist_holds_nothing_of_the_vendors_and_builds_without_the_generators_libraries

finish
