# shellcheck shell=sh
# Reads the lock file and finds things in the cache. Sourced from the root of the source tree.

LOCK=${LOCK:-gen/sdk/lock}
CACHE=${CACHE:-.cache}

say() {
    printf '%s\n' "$*" >&2
}

# rows FILE: its lines without comments.
rows() {
    grep -v -e '^#' -e '^[[:space:]]*$' "$1"
}

all_apis() {
    rows gen/sdk/apis | awk '{ print $1 }'
}

# all_sdks: those that have an API's headers.
all_sdks() {
    rows gen/sdk/apis | awk 'NF > 1 && !seen[$2]++ { print $2 }'
}

# sdks_of API: its own SDK, then those that it includes.
sdks_of() {
    rows gen/sdk/apis | awk -v api="$1" '$1 == api { for (i = 2; i <= NF; i++) print $i }'
}

own_sdk() {
    sdks_of "$1" | sed -n 1p
}

# releases_of SDK: oldest first.
releases_of() {
    rows "$LOCK" | awk -v sdk="$1" '$1 == sdk && !seen[$2]++ { print $2 }'
}

pinned_release() {
    releases_of "$1" | tail -n 1
}

# pins_of SDK RELEASE: "source package version sha256" for each of its packages.
pins_of() {
    rows "$LOCK" | awk -v sdk="$1" -v release="$2" \
        '$1 == sdk && $2 "" == release "" { print $3, $4, $5, $6 }'
}

# pinned_headers SHA256: the digest of that package's headers, if one is recorded.
pinned_headers() {
    [ ! -f "$LOCK.headers" ] || awk -v sha256="$1" '$1 == sha256 { print $2; exit }' "$LOCK.headers"
}

# folder_of SDK [RELEASE]: where it is unpacked, with include/, lib/ and bin/ inside.
folder_of() {
    printf '%s\n' "$CACHE/sdk/$1-${2:-$(pinned_release "$1")}"
}

# is_fetched SDK [RELEASE]: whether the cache holds exactly what the lock file names.
is_fetched() {
    set -- "$1" "${2:-$(pinned_release "$1")}"
    [ -f "$(folder_of "$@")/pins" ] && pins_of "$@" | cmp -s - "$(folder_of "$@")/pins"
}

# is_gone SDK [RELEASE]: whether its registry was asked for it, and did not give it.
is_gone() {
    [ -f "$(folder_of "$@").gone" ] && ! is_fetched "$@"
}

# release_in_reach SDK: its pin, or if that is gone, the newest release that the cache has.
release_in_reach() {
    in_reach=$(pinned_release "$1")
    if is_gone "$1"; then
        for earlier in $(releases_of "$1"); do
            ! is_fetched "$1" "$earlier" || in_reach=$earlier
        done
    fi
    echo "$in_reach"
}

folder_in_reach() {
    folder_of "$1" "$(release_in_reach "$1")"
}

# releases_for API RELEASE: "SDK RELEASE" for that release of its own SDK, and then for each SDK that
# it includes, at the release that goes with it.
releases_for() (
    own=$(own_sdk "$1")
    echo "$own $2"
    for included in $(sdks_of "$1" | sed 1d); do
        echo "$included $(included_release "$own" "$2" "$included")"
    done
)

# included_release SDK RELEASE INCLUDED: from the first row of $LOCK.includes that fits, or the pin.
included_release() (
    [ -f "$LOCK.includes" ] && rows "$LOCK.includes" | while read -r sdk before included release; do
        [ "$sdk $included" != "$1 $3" ] || printf '%s\n' "$before" "$2" | sort -C -V || echo "$release"
    done | grep -m 1 . && exit
    pinned_release "$3"
)

# include_folders API RELEASE: the folders that a recorded release is compiled with, one a line.
include_folders() {
    releases_for "$1" "$2" | while read -r sdk release; do
        echo "$(folder_of "$sdk" "$release")/include"
    done
}

# has_release API RELEASE: whether all of those are in the cache.
has_release() {
    ! releases_for "$1" "$2" | while read -r sdk release; do
        is_fetched "$sdk" "$release" || echo lacking
    done | grep -q .
}

# has_headers API: whether every pinned SDK that it needs is in the cache.
has_headers() {
    for needed in $(sdks_of "$1"); do
        is_fetched "$needed" || return 1
    done
}

# has_history API: whether its SDK's earlier releases are there too.
has_history() {
    for earlier in $(releases_of "$(own_sdk "$1")"); do
        has_release "$1" "$earlier" || return 1
    done
}

# qualify_report LINE: copies a drift report, which may not say "No drift", and adds what it left out.
qualify_report() {
    sed 's/^No drift\.$/Nothing has drifted in what could be checked./'
    echo "$1"
}

sha256_of() {
    sha256sum <"$1" | cut -d ' ' -f 1
}
