#!/bin/sh
# Downloads releases of the lock file in turn, checks them and unpacks them. fetch.sh runs several.
# usage: fetch-releases.sh SDK RELEASE [SDK RELEASE]...
set -eu
. gen/sdk/common.sh
. gen/sdk/clients.sh

# Downloads another packaging of the same release, from any suite, if its headers are the pinned ones.
download_repackaged() {
    [ -n "$headers" ] || return
    say "  looking for the same headers in Debian's suites"
    tried=' '
    for place in "${source#apt:}" $NEW_SUITES $LATER_SUITES; do
        for other in $(debian_offers "$package" "$place" 2>/dev/null | cut -d ' ' -f 2); do
            case $tried in *" $other "*) continue ;; esac
            [ "$(debian_release "$other")" = "$(debian_release "$version")" ] || continue
            download "apt:$place" "$package" "$other" "$work/archive" || continue
            if [ "$(headers_digest "$source" "$work/archive")" = "$headers" ]; then
                say "  taking $other from $place"
                return 0
            fi
            say "  $other in $place has other headers"
            tried="$tried$other "
        done
    done
    return 1
}

# fetch_package SDK RELEASE: sets $archive to the package of the current row, in the cache.
fetch_package() {
    for archive in "$CACHE/downloads/$sha256" "$CACHE/downloads/headers-$headers"; do
        [ ! -f "$archive" ] || return 0
    done
    [ -z "$(need_of "$1" "$2")" ] || return 1
    is_asked=yes
    say "fetching $package $version"
    if download "$source" "$package" "$version" "$work/archive"; then
        archive=$CACHE/downloads/$sha256
    elif ! download_repackaged; then
        say "cannot reach $package $version ($source), so $1-$2 is passed over."
        return 1
    fi
    mv "$work/archive" "$archive"
}

cannot_unpack() {
    say "error: cannot unpack $package $version; 'make setup' installs the tools for that"
    exit 2
}

# Stops the run, and drops the archive, unless it is the pinned package or has its headers.
check_archive() {
    actual=$(digest_of "$source" "$archive") || cannot_unpack
    [ "$actual" != "$sha256" ] || return 0
    [ "${archive##*/}" = "$sha256" ] || [ "$(headers_digest "$source" "$archive")" != "$headers" ] ||
        return 0
    say "error: $package $version has SHA-256 $actual, but $LOCK says $sha256"
    rm -f "$archive"
    exit 2
}

# fetch_release SDK RELEASE
fetch_release() {
    rm -rf "$work/sdk" && mkdir "$work/sdk"
    pins_of "$1" "$2" >"$work/sdk/pins"
    while read -r source package version sha256; do
        headers=$(pinned_headers "$sha256")
        fetch_package "$1" "$2" || return
        check_archive
        unpack "$source" "$archive" "$work/sdk" || cannot_unpack
    done <"$work/sdk/pins"
    [ ! -f "$LOCK.only" ] || rows "$LOCK.only" | while read -r sdk name; do
        [ "$sdk" != "$1" ] || find "$work/sdk/include" ! -type d ! -name "$name" -delete
    done
    rm -rf "$(folder_of "$1" "$2")"
    mv "$work/sdk" "$(folder_of "$1" "$2")"
}

# A pin is old on purpose and is checked by its SHA-256, so a mirror that lags will do.
any_index_age=yes
make_work_folder
while [ $# -gt 0 ]; do
    is_asked=no
    if fetch_release "$1" "$2" || [ $is_asked = no ]; then
        rm -f "$(folder_of "$1" "$2").gone"
    else
        : >"$(folder_of "$1" "$2").gone"
    fi
    shift 2
done
