#!/bin/sh
# pipx, `pip install` and `make wheel`, each into a fresh virtual environment outside the checkout.
. tests/support.sh

CHECKOUT="$COMMON/furnish/the checkout"
SENTENCES=$COMMON/furnish/sentences
export CFLAGS=-O0 SKBUILD_CMAKE_BUILD_TYPE=None

# A checkout as `make generate` leaves it, with a version of its own and a user's file. It has one
# API, to build quickly.
furnish() {
    sdk=$(sdk_folder cuda) || return
    python3 -m venv tools
    tools/bin/pip -q install --no-compile scikit-build-core || skip 'pip cannot reach scikit-build-core'
    copy_tree "$CHECKOUT"
    sed -i '/define GPUENUM_VERSION /s/".*"/"1.98.7"/' "$CHECKOUT"/runtime/gpuenum.h
    rm -r "$CHECKOUT"/generated
    "$GEN" generate cuda -I "$sdk/include" -o "$CHECKOUT"/generated
    commit_tree "$CHECKOUT"
    vendors_sentences 100 "$CHECKOUT"/generated/cuda_docs.def &&
        cp sentences "$CHECKOUT"/dump.json
}

check_out() {
    once furnish
    cp -a "$CHECKOUT" .
}

list_checkout() {
    find 'the checkout' -name .git -prune -o -print | sort
}

# One pip serves every environment, since installing it takes seconds.
pip_install() {
    python3 -m venv --without-pip venv
    "$COMMON/furnish/tools/bin/pip" -q --python venv install "$@"
}

with_pipx() {
    command -v pipx || skip 'pipx is not installed'
    PIPX_HOME=$PWD/pipx PIPX_BIN_DIR=$PWD/bin pipx install './the checkout'
    prints 'gpuenum 1.98.7' bin/gpuenum --version
    mv pipx/venvs/gpuenum venv
    rm venv/pipx_metadata.json
}

from_git() {
    pip_install "git+file://$PWD/the%20checkout"
}

from_wheel() {
    (cd "$ROOT" && . gen/sdk/clients.sh && conda_client) || skip 'there is no conda client'
    make -s -C 'the checkout' wheel BUILD="$PWD/build"
    machine=$(uname -m)
    set -- build/wheel/*
    prints "build/wheel/gpuenum-1.98.7-py3-none-manylinux2014_$machine.manylinux_2_17_$machine.whl" echo "$@"
    pip_install --no-index "$1"

    # The loader is not simply run with the program as its argument: in 2.17, that breaks any PIE.
    old=$(echo "$PWD"/build/wheel-tools/conda/*/sysroot/lib64)
    build/wheel-tools/conda/bin/patchelf --set-interpreter "$old/ld-2.17.so" --set-rpath "$old" \
        --output on-old-glibc venv/bin/gpuenum
    exits 0 env LD_TRACE_LOADED_OBJECTS=1 ./on-old-glibc
    has "libc.so.6 => $old/"
    write job/rank0/out CUDA_ERROR_OUT_OF_MEMORY
    exits 0 ./on-old-glibc job
    has job/rank0/out:1
}

pip_installs_the_command_and_nothing_of_the_vendors() {
    check_out
    before=$(list_checkout)
    "$1"
    prints "$before" list_checkout
    rm -rf 'the checkout'
    exits 0 venv/bin/gpuenum 700
    has CUDA_ERROR_ILLEGAL_ADDRESS
    prints 'gpuenum 1.98.7' venv/bin/gpuenum --version
    ls -d venv/lib/*/site-packages/gpuenum-1.98.7.dist-info
    prints venv/bin/gpuenum find venv -name '*gpuenum*' ! -name '*.dist-info'
    exits 1 grep -rqFf "$SENTENCES" venv
}
check pip_installs_the_command_and_nothing_of_the_vendors with_pipx
check pip_installs_the_command_and_nothing_of_the_vendors from_git
check pip_installs_the_command_and_nothing_of_the_vendors from_wheel

the_sdist_builds_and_holds_nothing_of_the_vendors() {
    check_out
    rm 'the checkout'/.gitignore
    (cd 'the checkout' &&
        "$COMMON/furnish/tools/bin/python" -c 'import scikit_build_core.build as b; b.build_sdist("..")')
    tar -xzf gpuenum-1.98.7.tar.gz
    exits 1 grep -rqFf "$SENTENCES" gpuenum-1.98.7
    ls gpuenum-1.98.7/packaging/windows/gpuenum.rc
    pip_install gpuenum-1.98.7.tar.gz
    exits 0 venv/bin/gpuenum 700
    has CUDA_ERROR_ILLEGAL_ADDRESS
}
check the_sdist_builds_and_holds_nothing_of_the_vendors

finish
