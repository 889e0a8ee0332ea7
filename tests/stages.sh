#!/bin/sh
# Fails on an include that gen/README.md or cli/README.md forbids: one that points up the generator's stages,
# or from one job of the command to another. Run from the root of a source tree.
set -eu

# check FOLDER RANK...: a file may include from its own folder and from those of a later rank.
# Folders of one rank are joined with commas.
check() (
    cd "$1"
    shift
    find . -name '*.[ch]' ! -path './stubs/*' ! -path './sdk/*' -exec awk -v ranks="$*" '
    BEGIN {
        for (i = split(ranks, all, " "); i; i--)
            for (j = split(all[i], peers, ","); j; j--)
                rank[peers[j]] = i
    }
    function stage(path) { sub(/^\.\//, "", path); return sub(/\/.*/, "", path) ? path : "." }
    function fault(what) { print FILENAME ":" FNR ": error: " what; failed = 1 }
    FNR == 1 && !((own = stage(FILENAME)) in rank) { fault("its folder is not a stage") }
    /^ *# *include *<clang-c/ && own != "scan" { fault("only scan/ may use libclang") }
    split($0, parts, "\"") > 1 && /^ *# *include/ {
        other = stage(parts[2])
        if (parts[2] ~ /\.\./)
            fault("write an include from the top folder, without ..")
        else if ((getline line < parts[2]) >= 0 && close(parts[2]) >= 0 && other != own && rank[other] <= rank[own])
            fault(parts[2] " is of a stage " (rank[other] < rank[own] ? "above" : "beside") " this one")
    }
    END { exit failed }' {} +
)

status=0
check gen . check folder emit releases classify scan comments config model base || status=1
check cli . check,emit,explain,lookup,vendor common || status=1
check cli/explain . report blame input runs match decode rules || status=1
exit $status
