#!/bin/sh
# gpuenum --emit, the slow checks: the linters of Rust and Python on every shipped type, and every name
# in the standard headers as a --name.
# shellcheck disable=SC2046 # lists of types
. tests/support.sh

every_type() {
    awk '$1 == "type" { print $5 }' "$ROOT"/generated/gpuenum_manifest.txt
}

# the_rust_passes_clippy ATTRIBUTE OPTION...
the_rust_passes_clippy() {
    [ -x /usr/bin/clippy-driver ] || skip "Debian's clippy is not installed"
    write lib.rs '//! A crate.' "#![$1]" '/// Names.' 'pub mod status;'
    shift
    "$GPUENUM" --emit rust "$@" $(every_type) >status.rs
    # Debian's tools, and any newer ones that come first on the PATH.
    for clippy in $(lines /usr/bin/clippy-driver "$(command -v clippy-driver)" | uniq); do
        "$clippy" --sysroot "$("${clippy%/*}/rustc" --print sysroot)" --edition 2021 \
            --crate-type lib --emit metadata -D warnings -D missing_docs \
            -D clippy::pedantic -D clippy::nursery -D clippy::unwrap_used lib.rs
        "${clippy%/*}/rustfmt" --check status.rs
    done
}
check the_rust_passes_clippy 'forbid(unsafe_code)' --notes
check the_rust_passes_clippy no_std --no-std --unknown NULL

# the_python_passes_ruff_and_mypy ARGUMENT...
the_python_passes_ruff_and_mypy() {
    ruff=$(sdk_folder ruff)
    [ -x /usr/bin/mypy ] || skip "Debian's mypy is not installed"
    "$GPUENUM" --emit python "$@" >names.py
    # Every rule but those on the length of lines and the case of names, which are the vendors'.
    "$ruff/bin/ruff" check --isolated --select ALL --ignore E501,N801,N815 names.py
    "$ruff/bin/ruff" format --isolated --diff names.py
    /usr/bin/mypy --strict names.py
}
check the_python_passes_ruff_and_mypy --notes $(every_type)
check the_python_passes_ruff_and_mypy cl_status --unknown NULL --name Status
check the_python_passes_ruff_and_mypy CUctx_flags --unknown other

the_python_that_the_tests_use_is_typed() {
    [ -x /usr/bin/mypy ] || skip "Debian's mypy is not installed"
    /usr/bin/mypy --strict "$ROOT"/tests/programs/emitted.py
}
check the_python_that_the_tests_use_is_typed

# Every word of the real headers is either refused or good.
no_name_clashes_with_the_standard_headers() {
    write unit.c '#include <stddef.h>' '#include <stdio.h>'
    for word in $({ gcc -D_GNU_SOURCE -E -P unit.c && gcc -D_GNU_SOURCE -E -dM unit.c | cut -d ' ' -f 2; } |
        grep -o '\b[A-Za-z][A-Za-z0-9_]*' | sort -u) _IOFBF __linux__; do
        "$GPUENUM" --emit c cl_map_flags --name "$word" >>names.c 2>>refusals || test $? = 2
    done
    grep -q "'FILE'" refusals
    gcc -D_GNU_SOURCE -fsyntax-only names.c
}
check no_name_clashes_with_the_standard_headers

finish
