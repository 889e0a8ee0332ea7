#!/bin/sh
# `make site`, in a tree as `make generate` leaves it. test_site.py tries the page in a browser.
. tests/support.sh

TREE=$COMMON/build_site/tree

build_site() {
    command -v wasm-ld || skip "there is no linker for WebAssembly; 'make setup test-all' installs it"
    sdk=$(sdk_folder cuda)
    copy_tree tree
    "$GEN" generate cuda cudart -I "$sdk/include" -o tables
    cp tables/*_docs.def tree/generated
    make -s -C tree site BUILD=build
}

the_site_holds_nothing_of_the_vendors() {
    once build_site
    vendors_sentences 300 "$TREE"/generated/*_docs.def
    test -s "$TREE"/build/site/gpuenum.wasm
    # The library of the same tree shows that they would be found.
    make -s -C "$TREE" BUILD=build CFLAGS=-O0 build/static/docs.o
    prints "$TREE/build/static/docs.o" grep -rlFf sentences "$TREE"/build
}
check the_site_holds_nothing_of_the_vendors

a_missing_toolchain_is_named() {
    exits 2 make -s -C "$ROOT" site BUILD="$PWD/build" WASM_CC=false
    has "run 'make setup site'"
}
check a_missing_toolchain_is_named

the_page_works_in_a_browser() {
    command -v chromium-headless-shell || skip "there is no Chromium; 'make setup test-all' installs it"
    once build_site
    SITE=$TREE/build/site python3 -B "$ROOT"/tests/packaging/test_site.py
}
check the_page_works_in_a_browser

finish
