#!/bin/sh
# Runs the generator on every API: on its pinned headers if the cache has them, or else its snapshot.
# usage: pinned.sh generate|check [OPTION]...
set -eu
. gen/sdk/common.sh

GENERATED=${GENERATED:-generated}
[ "$1" != generate ] || gen/sdk/messages.sh
included=' ' absent=
for api in $(all_apis); do
    if ! has_headers "$api"; then
        absent="$absent $api"
        [ ! -f "$GENERATED/$api.json" ] || set -- "$@" "$GENERATED/$api.json"
        continue
    fi
    set -- "$@" "$api"
    [ -z "$(own_sdk "$api")" ] || set -- "$@" --sdk "$api=$(pinned_release "$(own_sdk "$api")")"
    for sdk in $(sdks_of "$api"); do
        case $included in *" $sdk "*) continue ;; esac
        included="$included$sdk "
        set -- "$@" -I "$(folder_of "$sdk")/include"
    done
done
[ "$included" != ' ' ] || [ -f "$GENERATED/gpuenum_apis.h" ] ||
    { say "error: none of the pinned headers could be fetched" && exit 2; }
[ -z "$absent" ] || say "their headers were not fetched, so these come from their snapshots:$absent"
set -- "${GEN:-build/gpuenum-gen}" "$@" --owner library -o "$GENERATED"
if [ "$2" != check ] || [ -z "$absent" ]; then exec "$@"; fi
status=0
report=$("$@") || status=$?
[ $status -gt 1 ] ||
    printf '%s\n' "$report" | qualify_report "Could not check these against their headers:$absent"
exit $status
