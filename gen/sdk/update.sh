#!/bin/sh
# Adds the newest release of each SDK to the lock file, regenerates, and reports what changed.
set -eu
. gen/sdk/common.sh
. gen/sdk/clients.sh

# release_of SOURCE VERSION: how a package's version is named in the lock file.
release_of() {
    case $1 in
    pip) echo "$2" | cut -d . -f 1-2 ;;
    wheel) echo "$2" | cut -d . -f 1-3 ;;
    apt:*) debian_release "$2" ;;
    conda) echo "${2%=*}" ;;
    esac
}

# take_newest SDK: sets $source, $version and $sha256 to those of the current row's newest package.
take_newest() {
    newest=$(newest_version "$source" "$package") || return
    version=${newest#* }
    found="$1: found $package $version ($(where_asked "$source" "$package"))"
    if is_newer "$source" "$version" "$pinned"; then
        say "$found, which is newer than the pinned $pinned"
        download "${newest% *}" "$package" "$version" "$work/archive" || return
        source=${newest% *} sha256=$(digest_of "$source" "$work/archive") || return
        mv "$work/archive" "$CACHE/downloads/$sha256"
    elif is_newer "$source" "$pinned" "$version"; then
        say "$found, and nothing newer, not even the pinned $pinned"
        version=$pinned unasked="$unasked $1"
    else
        say "$found, which is pinned"
        source=${newest% *} version=$pinned
    fi
}

# newest_rows SDK: lock rows for its newest packages. Fails if any cannot be reached.
newest_rows() {
    release=
    pins_of "$1" "$(pinned_release "$1")" >"$work/pins"
    while read -r source package pinned sha256; do
        take_newest "$1" || return
        release=${release:-$(release_of "$source" "$version")}
        printf '%-10s %-10s %-12s %-24s %-23s %s\n' "$1" "$release" "$source" "$package" "$version" "$sha256"
    done <"$work/pins"
}

# Puts the rows after the SDK's last, in place of any for the same release.
pin() {
    awk -v sdk="$1" '
        FNR == 1 { pass++ }
        pass == 1 { rows = rows $0 "\n"; release = $2; next }
        pass == 2 { if ($1 == sdk) last = FNR; next }
        $1 != sdk || $2 "" != release "" { print }
        FNR == last { printf "%s", rows }' "$work/rows" "$LOCK" "$LOCK" >"$work/lock"
    diff -b "$work/lock" "$LOCK" >/dev/null || cp "$work/lock" "$LOCK"
}

# our_release NAME: the pin of an SDK, or the release in the profile of an API that has no headers.
our_release() {
    pinned_release "$1" | grep . || jq -r .sdk "${GENERATED:-generated}/$1.json"
}

# Writes a line to $work/ahead for each row of $LOCK.signs whose package shows a release that we lack.
read_signs() {
    [ ! -f "$LOCK.signs" ] || rows "$LOCK.signs" >"$work/signs"
    while read -r source package parts names; do
        if [ -n "$(lacking "$source")" ] || ! newest=$(newest_version "$source" "$package"); then
            say "cannot ask for $package, which shows the newest release of: $names"
            unasked="$unasked $names"
            continue
        fi
        theirs=$(echo "${newest#* }" | cut -d = -f 1 | cut -d . -f "1-$parts")
        for name in $names; do
            ours=$(our_release "$name")
            ! is_newer pip "$theirs" "$ours" ||
                echo "  $name: $package shows $theirs, and the pin is $ours" >>"$work/ahead"
        done
    done <"$work/signs"
}

make_work_folder
: >"$work/signs"
unasked=
for sdk in $(all_sdks); do
    need=$(need_of "$sdk" "$(pinned_release "$sdk")")
    if [ -n "$need" ] && [ -z "${CI-}" ]; then
        pass_over "$sdk" "$need"
        unasked="$unasked $sdk"
    elif newest_rows "$sdk" >"$work/rows"; then
        pin "$sdk"
    else
        say "$sdk: cannot reach its registry${need:+ without $need}, so its pin stays at $(pinned_release "$sdk")"
        [ -z "${CI-}" ] || exit 2
        unasked="$unasked $sdk"
    fi
done
say_passed_over
read_signs

gen/sdk/fetch.sh
gen/sdk/record-headers.sh
gen/sdk/pinned.sh check --no-docs --mend 'git diff  # the tables are regenerated: review, and commit' \
    >"$work/report" 2>"$work/log" || [ $? -eq 1 ] || { cat "$work/log" >&2 && exit 2; }
gen/sdk/pinned.sh generate >&2
{
    [ ! -f "$work/ahead" ] || { echo "Their makers are ahead, and no package that is followed has the headers:" && cat "$work/ahead"; }
    [ -z "$unasked" ] || echo "Could not tell whether these have a newer release:$unasked"
} >"$work/doubts"
if [ -s "$work/doubts" ]; then
    qualify_report "$(cat "$work/doubts")" <"$work/report"
else
    cat "$work/report"
fi
