#!/bin/sh
# Measures `gpuenum --explain` beside grep with the same names. docs/logs.md explains the figures.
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

# log EVERY: a job's log, in which one line in EVERY is from the tests' errors and near misses.
log() {
    awk -F '\t' -v every="$1" -v bytes="${size}000000" 'NR > 1 { hard[count++] = $3 } END {
        srand(1)
        for (n = 1; total < bytes; n++) {
            pick = rand()
            if (n % every == 0)
                line = hard[int(rand() * count)]
            else if (pick < 0.5)
                line = sprintf("2031-04-02 10:%02d:%02d,%03d [rank%d] INFO trainer: step %d | loss %.4f | lr %.2e | %d tokens/s", n / 60 % 60, n % 60, n % 1000, n % 8, n, rand() * 9, rand() / 1000, rand() * 90000)
            else if (pick < 0.7)
                line = sprintf("Epoch %d: %d%%|#####     | %d/5000 [01:%02d<03:10, %.2fit/s]", n / 5000, n % 100, n % 5000, n % 60, rand() * 20)
            else if (pick < 0.85)
                line = sprintf("INFO loader.py:%d] Reading shard /data/train/part-%05d.parquet with %d workers", n % 700, n % 99999, n % 16)
            else if (pick < 0.95)
                line = sprintf("{\"level\": \"info\", \"msg\": \"request served\", \"latency_ms\": %d, \"device\": \"cuda:%d\"}", rand() * 900, n % 8)
            else
                line = sprintf("node%d:%d:%d [%d] NCCL INFO Channel %02d : %d -> %d via P2P/IPC", n % 4, n % 9999, n % 7777, n % 8, n % 32, n % 8, (n + 1) % 8)
            print line
            total += length(line) + 1
        }
    }' tests/data/log-lines.tsv >"$out/log"
}

# compare LABEL. grep would stop at the first match if its output were /dev/null.
compare() {
    "$out/measure" 3 "LC_ALL=C grep -cwFf $out/names $out/log >$out/count" \
        "$BUILD/gpuenum --explain $out/log >$out/report" | paste -s - | awk -v label="$1" '{
        printf "  %-28s %5d ms (%.2fx grep) %3d MB\n", label, $3, $3 / $1, $4 }'
}

echo "Explaining a log of $size MB, beside grep -cwFf with $(wc -l <"$out/names") names"
log 10
compare "one hard line in 10"
log 1000
compare "one hard line in 1,000"
explain="$BUILD/gpuenum --explain >$out/report"
"$out/measure" 3 "cat $out/log | $explain" "for n in $(seq -s ' ' 10); do cat $out/log; done | $explain" |
    paste -s - | awk '{ printf "  %-28s %5d ms (%.1fx the time) %3d MB\n", "ten times that, from a pipe", $3, $3 / $1, $4 }'
tr '\n' ' ' <"$out/log" >"$out/line" && mv "$out/line" "$out/log"
"$out/measure" 3 "$explain <$out/log" | awk '{ printf "  %-28s %5d ms %3d MB\n", "all on one line", $1, $2 }'
