#!/bin/sh
# Every constant of every recorded release gets its own name back, in a program that is compiled with
# that release's real headers, and one committed copy passes the drift check against them all.
# APIS_TO_TRY in the environment narrows it to some APIs.
# shellcheck disable=SC2016,SC2046,SC2086 # jq's dollars, and lists of options
. tests/support.sh

# The value of a key in an API's profile.
profile_key() {
    sed -e :a -e '/\\$/{N; s/\\\n//; ba' -e '}' "$ROOT/gen/profiles/$1.ini" | sed -n "s/^$2 *= *//p"
}

# use_release API RELEASE: writes sdk.h, and sets $folders and $options for the compiler.
use_release() {
    folders=''
    in_sdk_scripts include_folders "$@" >folders
    count=0
    while read -r folder; do
        count=$((count + 1))
        ln -sfn "$(cd "$ROOT" && cd "$folder" && pwd)" sdk$count
        folders="$folders -I sdk$count"
    done <folders
    options="$(echo "$folders" | sed 's/-I/-isystem/g') -isystem stubs -I runtime -I generated -I programs"
    for define in $(profile_key "$1" defines); do options="$options -D$define"; done
    for header in $(cd sdk1 && eval echo "$(profile_key "$1" headers | tr -d '~')"); do
        [ ! -f "sdk1/$header" ] || echo "#include <$header>"
    done >sdk.h
}

# The rows that programs/editions.c expands: what that release's headers alone give.
write_rows() {
    "$GEN" dump "$1" $folders >dump.json
    jq -r '.types[] | . as $type | [.constants[] | select(.source | not)] | select(length > 0) |
        (map(select(.role == "value") | {(.value): .name}) | add) as $names |
        "TYPE(\($type.name), GPUENUM(\($type.name)))", (.[] | "CONSTANT(\(.name), \"\(.name)\", \($names[.value] // "" | tojson), " +
            "\(.role | ascii_upcase), \(.deprecated // false))"), "END",
        (map(select(.role == "value" and (.macro | not)))[0] // empty | select($type.c_enum) |
            "ENUM(\($type.name), \(.name))"),
        (select($type.kind == "status") | "STATUS(\($type.name), GPUENUM(\($type.name)))")' dump.json >rows.h
}

# The program is C with the SDK's headers last and C++ with them first, and then the other way about.
each_constant_gets_its_own_name() {
    api=$1 order=-DSDK_FIRST other=-USDK_FIRST
    ln -s "$ROOT"/runtime "$ROOT"/generated "$ROOT"/gen/stubs "$ROOT"/tests/programs .
    "$GPUENUM" --emit c $(jq -r '.types[] | .name, .former_names[]?' "generated/$api.json") >emitted.h
    has_macros=$(jq '.version_macros | length' "generated/$api.json")
    once vendor_snapshots
    for release in $(in_sdk_scripts releases_of "$(in_sdk_scripts own_sdk "$api")"); do
        in_sdk_scripts has_release "$api" "$release" || continue
        use_release "$api" "$release"
        write_rows "$api"
        name=$(jq -r '.sdk' dump.json)
        set -- -Wall -Wextra -Werror -Wno-deprecated-declarations -DCL_TARGET_OPENCL_VERSION=300 $options -I . -DDROP_IN="gpuenum_${api}_name" \
            -DRELEASE="\"${name:-$release}\"" programs/editions.c -x none "$LIB"
        echo "$api $release"
        if [ "$(profile_key "$api" language)" = c ]; then
            $CC $order "$@" -DCOUNTS=$has_macros
            ./a.out
            $CXX -x c++ $other "$@" -DCOUNTS=0
        else
            $CXX -x c++ $other "$@" -DCOUNTS=$has_macros
        fi
        ./a.out
        prints 'No drift.' sh -c '"$@" 2>log' sh "$GEN" check "$api" $folders --fail-on missing -o "$COMMON/vendor_snapshots/copy"
        set -- $other $order
        order=$1 other=$2
    done
    [ -f a.out ] || skip_even_in_ci "no release of $api is to be had"
}

vendor_snapshots() {
    "$GPUENUM" --vendor copy all >log
}

apis=$(awk '!/^#/ && $2 { print $1 }' gen/sdk/apis)
for api in ${APIS_TO_TRY:-$apis}; do check each_constant_gets_its_own_name "$api"; done

finish
