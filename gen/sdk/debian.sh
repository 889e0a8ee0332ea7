# shellcheck shell=sh disable=SC2034,SC2154
# Finds packages in Debian's archive, with the machine's apt and a state of its own.
# Sourced by clients.sh, which makes $work.

# Where new releases appear, and where else a release may go from there.
NEW_SUITES='sid experimental'
LATER_SUITES='testing stable oldstable'

# archives [OPTION | FILTER]...: those that this machine installs from.
# shellcheck disable=SC2016 # $(FIELD) is apt's syntax.
archives() {
    apt-get indextargets --format '$(REPO_URI)' "$@" 2>/dev/null | sort -u
}

apt_state() {
    mkdir -p "$CACHE/apt/$1/lists/partial" && absolute "$CACHE/apt/$1"
}

# The machine's Debian archive. Only an index tells its origin, so missing ones are fetched aside.
debian_mirror() {
    set -- 'Origin: Debian' 'Label: Debian'
    archives "$@" | grep -m 1 . && return
    [ "$(archives --no-release-info)" != "$(archives)" ] || return
    own=$(apt_state own)
    set -- -oDir::State::Lists="$own/lists" -oDir::Cache="$own" "$@"
    [ -f "$work/asked-own" ] || apt-get -qq "$1" "$2" -oAPT::Sandbox::User="$(id -un)" update \
        -oAcquire::Languages=none -oAcquire::Check-Valid-Until=false >"$work/asked-own" 2>&1
    archives "$@" | grep -m 1 .
}

# private_apt SUITE PROGRAM ARGUMENT...: runs apt as on amd64, whatever this machine is.
private_apt() {
    state=$apt_root/$1 program=$2
    shift 2
    "$program" -qq -oDir::Etc::SourceList="$state/sources.list" -oDir::Etc::SourceParts=- \
        -oDir::State::Lists="$state/lists" -oDir::State::status=/dev/null -oDir::Cache="$state" \
        -oDir::Cache::pkgcache=pkgcache.bin -oAPT::Architecture=amd64 -oAPT::Architectures=amd64 \
        -oAPT::Sandbox::User="$(id -un)" -oAcquire::Languages=none \
        ${any_index_age:+-oAcquire::Check-Valid-Until=false} "$@"
}

# Fetches a suite's index, once for each run of the calling script.
open_suite() {
    apt_root=$(apt_state "$1") && apt_root=${apt_root%/*}
    [ ! -f "$work/opened-$1" ] || return 0
    mirror=$(debian_mirror) || return
    keyring=/usr/share/keyrings/debian-archive-keyring.gpg
    echo "deb [arch=amd64 signed-by=$keyring] $mirror $1 main" >"$apt_root/$1/sources.list"
    private_apt "$1" apt-get update --allow-releaseinfo-change --error-on=any >&2 &&
        : >"$work/opened-$1"
}

# debian_offers PACKAGE SUITE...: "apt:SUITE VERSION" for each. Fails if a suite cannot be read.
debian_offers() {
    offered=$1 unread=0
    shift
    for suite in $(printf '%s\n' "$@" | awk '!seen[$0]++'); do
        open_suite "$suite" || { unread=1 && continue; }
        private_apt "$suite" apt-cache show "$offered" 2>/dev/null | sed -n "s/^Version: /apt:$suite /p"
    done </dev/null
    return $unread
}

# debian_release VERSION: the vendor's own, without what Debian adds. A date after "~" is the release.
# What marks a candidate or a snapshot of the vendor's repository stays.
debian_release() {
    echo "$1" | sed -E -e 's/-[^-]*$//' -e 's/^[0-9]*://' -e 's/.*\+really//' \
        -e 's/^[0-9.]*~([0-9]{4}\.)/\1/' -e 's/[+~.](dfsg|ds|repack)[0-9.]*//g'
}

# Of the lines of debian_offers, passes on those for a release.
only_releases() {
    while read -r offered_in offered; do
        case $(debian_release "$offered") in
        *[!0-9.]*) say "passed over $offered in Debian's ${offered_in#apt:}, which is no release" ;;
        *) echo "$offered_in $offered" ;;
        esac
    done
}
