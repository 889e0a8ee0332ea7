#!/bin/sh
# Measures `gpuenum --explain` beside grep and ripgrep with the same names. docs/figures.md has the figures.
# usage: logs.sh [MEGABYTES]
set -eu

BUILD=${BUILD:-build}
out=$BUILD/bench-logs
size=${1:-100}
rm -rf "$out" && mkdir -p "$out"
trap 'rm -rf "$out"' EXIT
${CC:-cc} -O2 -o "$out/measure" tests/bench/measure.c

for api in $("$BUILD/gpuenum" --json --list | jq -r '.[].api'); do
    for type in $("$BUILD/gpuenum" --json --list "$api" | jq -r '.[] | select(.kind == "status").type'); do
        "$BUILD/gpuenum" --json --list "$type" | jq -r '.[].name'
    done
done >"$out/names"

# job SHAPE BYTES [RANK]
job() {
    awk -v shape="$1" -v bytes="$2" -v only="${3-}" -f tests/bench/job.awk
}

# compare LABEL PATH. grep would stop at the first match if its output were /dev/null.
compare() {
    "$out/measure" 3 "LC_ALL=C grep -rcwFf $out/names $2 >$out/count || test \$? = 1" \
        "rg --no-ignore -j 1 -cwFf $out/names $2 >$out/count || test \$? = 1" \
        "$BUILD/gpuenum --explain $2 >$out/report 2>&1 || test \$? = 1" | paste -s - | awk -v label="$1" '{
        printf "  %-28s %5d ms (%.2fx grep, %.2fx ripgrep) %3d MB\n", label, $5, $5 / $1, $5 / $3, $6 }'
}

echo "Explaining $size MB of logs, beside grep and ripgrep on one thread with $(wc -l <"$out/names") names"
job training "${size}000000" >"$out/log"
compare "training" "$out/log"
job start "${size}000000" >"$out/log"
compare "NCCL_DEBUG=INFO" "$out/log"
job json "${size}000000" >"$out/log"
compare "JSON lines" "$out/log"
job server "${size}000000" >"$out/log"
compare "a server's requests" "$out/log"

mkdir "$out/ranks"
for rank in $(seq 0 1023); do
    { job start 2000 "$rank" && job training $((size * 1000000 / 1024 - 4000)) "$rank" &&
        job failure 2000 "$rank"; } >"$out/ranks/rank$rank.log"
done
compare "a folder of 1,024 ranks" "$out/ranks"

job failure "${size}000000" >"$out/log"
compare "nothing but failures" "$out/log"
explain="$BUILD/gpuenum --explain >$out/report"
"$out/measure" 3 "cat $out/log | $explain" "for n in $(seq -s ' ' 10); do cat $out/log; done | $explain" |
    paste -s - | awk '{ printf "  %-28s %5d ms (%.1fx the time) %3d MB\n", "ten times that, from a pipe", $3, $3 / $1, $4 }'
tr '\n' ' ' <"$out/log" >"$out/line" && mv "$out/line" "$out/log"
compare "that, all on one line" "$out/log"
