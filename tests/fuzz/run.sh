#!/bin/sh
# Builds the fuzz targets under ASan and UBSan and runs each, from the seeds in corpus/.
# usage: run.sh SECONDS [TARGET...]     An input that fails is kept in $BUILD/fuzz/findings/.
set -eu

seconds=${1:?usage: run.sh SECONDS [TARGET...]}
shift
out=${BUILD:-build}/fuzz
clang=${FUZZ_CC:-clang}
flags='-O1 -g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all'

# What is fuzzed lies outside the files that use libclang.
objects=$(printf '%s\n' gen/*/*.c cli/*/*.c cli/*/*/*.c | sed -e '/^gen.scan/d' -e "s|\(.*\)c$|$out/\1o|")
# shellcheck disable=SC2086 # a list of words
{
    make -s BUILD="$out" CC="$clang" CFLAGS="$flags" $objects "$out/libgpuenum.a"
    rm -f "$out/libgen.a" && ar rcs "$out/libgen.a" $objects
}

export G_DEBUG=fatal-warnings G_SLICE=always-malloc
targets=${*:-$(ls tests/fuzz/corpus)}
for target in $targets; do
    # shellcheck disable=SC2046,SC2086 # lists of words
    "$clang" -std=c11 -D_GNU_SOURCE $flags -fsanitize=fuzzer -iquote gen -Icli -Iruntime -Igenerated \
        -o "$out/$target" "tests/fuzz/$target.c" "$out/libgen.a" "$out/libgpuenum.a" \
        $(pkg-config --cflags --libs glib-2.0 jansson)
    rm -rf "$out/corpus/$target"
    mkdir -p "$out/corpus/$target" "$out/findings"
    if ! "$out/$target" -seed=1 -max_total_time="$seconds" -max_len=4096 -timeout=25 \
        -close_fd_mask=3 -artifact_prefix="$out/findings/$target-" \
        "$out/corpus/$target" "tests/fuzz/corpus/$target" >"$out/$target.log" 2>&1; then
        tail -n 60 "$out/$target.log" >&2
        echo "fuzz $target: failed; the whole log is $out/$target.log" >&2
        exit 1
    fi
    echo "fuzz $target: $(grep '^Done' "$out/$target.log")"
done
