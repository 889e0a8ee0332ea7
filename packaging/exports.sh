#!/bin/sh
# Adds the tables that generated/ declares to exports.txt, the names that the shared library must export.
# It removes none, so a table that vanishes later fails the tests. Functions are added by hand.
set -eu
list=packaging/exports.txt
tables=$(${CC:-cc} -E -P -DGPUENUM_BUILD_SHARED_ -Iruntime -Igenerated runtime/shared.c |
    tr -cs 'A-Za-z0-9_' '\n' | sed -n 's/^id_\(gpuenum_table_\)/\1/p')
merged=$(printf '%s\n' "$tables" | LC_ALL=C sort -u - $list)
[ "$merged" = "$(cat $list)" ] || printf '%s\n' "$merged" >$list
