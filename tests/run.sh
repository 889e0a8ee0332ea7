#!/bin/sh
# Runs suites side by side, in the environment that support.h describes, and adds up their results.
# usage: BUILD=build tests/run.sh SUITE...     They start in that order.
set -eu

ROOT=$PWD
BUILD=$(cd "${BUILD:-build}" && pwd)
GEN=$BUILD/gpuenum-gen GPUENUM=$BUILD/gpuenum LIB=$BUILD/libgpuenum.a
COMMON=$(mktemp -d)
trap 'rm -rf "$COMMON"' EXIT
trap 'exit 2' HUP INT TERM
mkdir "$COMMON/logs" "$COMMON/reports"

# $CC is split into words, so it reaches the tree by a path that has no spaces.
ln -s "$ROOT" "$COMMON/root"
flags="${CFLAGS-} -I$COMMON/root/runtime -I$COMMON/root/generated"
CC="${CC:-cc} $flags" CXX="${CXX:-c++} $flags"
export ROOT BUILD GEN GPUENUM LIB COMMON CC CXX
# A sanitizer's report goes to a file, since a pipe or a condition can hide the exit status.
export ASAN_OPTIONS="exitcode=99:log_path=$COMMON/reports/sanitizer"
export UBSAN_OPTIONS="$ASAN_OPTIONS:halt_on_error=1:print_stacktrace=1"
unset CFLAGS MAKEFLAGS MFLAGS MAKELEVEL COLUMNS GENERATED SUITES

# shellcheck disable=SC2016 # expanded by the inner shell
printf '%s\n' "$@" | xargs -P "$(nproc)" -I {} sh -c '
    file=tests/${1%/*}/test_${1##*/} log=$COMMON/logs/$(echo "$1" | tr / -) start=$(date +%s)
    if [ -f "$file.sh" ]; then "$file.sh"; else "$BUILD/$file.suite"; fi >"$log" 2>&1 || echo "FAILED $1" >>"$log"
    echo "Suite $1, in $(($(date +%s) - start)) s" | cat - "$log" | grep -v "^Running suite"' sh {}

# ASan also writes a mere warning there, when libclang recovers from a crash on its large stack.
for report in "$COMMON"/reports/*; do
    ! grep -qsE 'ERROR|runtime error' "$report" || { cat "$report" && echo "FAILED under a sanitizer" >"$COMMON/logs/sanitizers"; }
done
cat "$COMMON"/logs/* | awk -F '[:,] *' '
    /^[0-9]+%: Checks/ { checks += $3; failed += $5 + $7 }
    /^SKIP / { skipped++ }
    /^FAILED / { broken++ }
    END {
        if (broken && !failed) failed = broken
        printf "%d passed, %d failed, %d skipped\n", checks - failed - skipped, failed, skipped
        exit failed || !checks
    }'
