#!/bin/sh
# Measures `gpuenum --check` beside grep with the same names. docs/figures.md has the figures.
set -eu
. gen/sdk/common.sh

BUILD=${BUILD:-build}
out=$BUILD/bench-check
rm -rf "$out" && mkdir -p "$out/plain"
trap 'rm -rf "$out"' EXIT
${CC:-cc} -O2 -o "$out/measure" tests/bench/measure.c
jq -r '.types[].constants[].name' generated/*.json >"$out/names"
check="$BUILD/gpuenum --check --fail-on wrong"

# compare LABEL FOLDER. grep would stop at the first match if its output were /dev/null.
compare() {
    "$out/measure" 3 "LC_ALL=C grep -rIcwFf $out/names $2 >$out/count" "$check $2 >$out/report 2>&1" |
        paste -s - | awk -v label="$1" -v size="$(du -sm "$2" | cut -f 1)" '{
        printf "  %-34s %4d MB %5d ms (%.2fx grep) %3d MB\n", label, size, $3, $3 / $1, $4 }'
}

# copies COUNT FOLDER FROM...
copies() {
    count=$1 folder=$2
    shift 2
    for copy in $(seq "$count"); do
        mkdir -p "$folder/$copy" && cp -R "$@" "$folder/$copy"
    done
}

echo "Checking a folder, beside grep -rIcwFf with $(wc -l <"$out/names") names"
copies 50 "$out/plain" cli gen runtime
compare "this project's source" "$out/plain"
compare "the system's headers" /usr/include
copies 10 "$out/headers" "$(folder_of cuda)/include"
compare "CUDA's headers" "$out/headers"
for _ in $(seq 3000); do "$BUILD/gpuenum" --emit c CUresult; done >"$out/rows"
compare "one file of nothing but rows" "$out/rows"
"$out/measure" 1 "for n in $(seq -s ' ' 10); do cat $out/rows; done | tr '\n' ' ' | $check - >$out/report 2>&1" |
    awk '{ printf "  %-42s %5d ms %16d MB\n", "ten times that, on one line", $1, $2 }'
