#!/bin/sh
# Rebuilds the generated folder from nothing, by generating each release in the lock file in turn.
set -eu
. gen/sdk/common.sh
. gen/sdk/clients.sh

GEN=${GEN:-build/gpuenum-gen}
GENERATED=${GENERATED:-generated}

# replay API RELEASE. An older release lacks things that the rules and notes name, so of its warnings
# only a constant that no rule claims and a code that has no note matter.
replay() {
    api=$1 release=$2
    set --
    include_folders "$api" "$release" >"$work/folders"
    while read -r folder; do
        set -- "$@" -I "$folder"
    done <"$work/folders"
    "$GEN" generate "$api" --sdk "$api=$release" --no-docs --no-history "$@" -o "$work/tables" \
        >"$work/log" 2>&1 || { cat "$work/log" >&2 && exit 2; }
    grep -e "^$api .* constant" -e 'no rule claims' -e 'has no note' "$work/log"
}

gen/sdk/fetch.sh --history
make_work_folder
mkdir -p "$GENERATED"
incomplete=
for api in $(all_apis); do
    if has_history "$api"; then
        for release in $(releases_of "$(own_sdk "$api")"); do
            replay "$api" "$release"
        done
    else
        incomplete="$incomplete $api"
    fi
done
[ -z "$incomplete" ] || say "not every release was fetched, so these keep their history:$incomplete"
[ ! -d "$work/tables" ] || mv "$work"/tables/*.json "$GENERATED"
gen/sdk/pinned.sh generate >/dev/null
