# shellcheck shell=sh
# Asks pip, apt and conda for packages, as the machine has them configured, and installs nothing.
# A source is "pip", "wheel", "conda" or "apt:SUITE": see the lock file. Sourced after common.sh.
. gen/sdk/debian.sh
. gen/sdk/pip.sh

have() {
    command -v "$1" >/dev/null 2>&1
}

absolute() {
    (cd "$1" && pwd)
}

# ask_once NAME COMMAND...: what the command prints. Once it has succeeded, this script and those that
# it starts are given the same answer again.
ask_once() (
    answer=$SDK_ANSWERS/$1
    shift
    exec 9>"$answer.lock" && flock 9
    [ -f "$answer" ] || { "$@" >"$answer.new" && mv "$answer.new" "$answer"; } || exit
    cat "$answer"
)

conda_client() {
    for client in micromamba mamba conda; do
        have "$client" && echo "$client" && return
    done
    return 1
}

# lacking SOURCE: what this machine would need in order to ask that source, or nothing.
lacking() {
    case $1 in
    pip) python3 -c 'import pip' || echo "pip (python3-pip)" ;;
    wheel)
        lacking pip | grep . || ask_once reader range_reader >&2 ||
            echo "fsspec (python3-fsspec, python3-aiohttp and python3-requests)"
        ;;
    apt:*) debian_mirror >&2 || echo "Debian's apt (a Debian container will do)" ;;
    conda) conda_client >&2 || echo "a conda client (micromamba, mamba or conda)" ;;
    esac 2>/dev/null
}

# need_of SDK RELEASE: what this machine lacks for one of its packages.
need_of() {
    for needed in $(pins_of "$1" "$2" | awk '{ print $1 }'); do
        ask_once "lacking-${needed%:*}" lacking "$needed"
    done | sed -n 1p
}

# pass_over NAME NEED: notes it for say_passed_over, which gives one line to each need.
pass_over() {
    printf '%s|%s\n' "$2" "$1" >>"$work/passed-over"
}

say_passed_over() {
    [ ! -f "$work/passed-over" ] || awk -F '|' '
        { names[$1] = names[$1] " " $2 }
        END { for (need in names) print "passed over, for want of " need ":" names[need] }' \
        "$work/passed-over" | sort >&2
}

# show_progress PACKAGE: until its download ends. The clients' own bars go to a log with their errors.
# Each keeps the package under a name of its own, and pip in several copies: it is the largest new file.
show_progress() {
    while sleep 5 >/dev/null 2>&1 && [ -d "$work/download" ]; do
        bytes=$(find "$work" -type f -newer "$work/started" -printf '%s\n' 2>/dev/null | sort -n | tail -n 1)
        say "  $1: $((${bytes:-0} / 1000000)) MB so far"
    done
}

# ask_client SOURCE PACKAGE VERSION. The platform is fixed, so every machine gets the same bytes.
ask_client() {
    case $1 in
    pip) download_wheel "$2" "$3" ;;
    wheel) download_headers "$2" "$3" ;;
    apt:*)
        open_suite "${1#apt:}" &&
            (cd "$work/download" && private_apt "${1#apt:}" apt-get download "$2=$3")
        ;;
    conda)
        client=$(conda_client) &&
            CONDA_SUBDIR=linux-64 CONDA_PKGS_DIRS=$work/conda "$client" create --quiet --yes \
                --no-deps --override-channels -c conda-forge -p "$work/download/env" "$2=$3" &&
            find "$work/conda" -name "$2-$(echo "$3" | tr '=' -).conda" \
                -exec mv {} "$work/download" \;
        ;;
    *) say "$LOCK: unknown source '$1'" && false ;;
    esac
}

# download SOURCE PACKAGE VERSION FILE
download() {
    rm -rf "$work/download" "$4" && mkdir "$work/download" && echo >"$work/started"
    show_progress "$2" </dev/null >/dev/null &
    progress=$!
    ask_client "$@" >"$work/client.log" 2>&1 </dev/null &&
        find "$work/download" -maxdepth 1 -type f -exec mv {} "$4" \;
    kill $progress 2>/dev/null || true
    rm -rf "$work/download"
    [ -f "$4" ] || { grep . "$work/client.log" | tail -n 2 | cut -c 1-200 | sed 's/^/  /' >&2 && false; }
}

# is_newer SOURCE VERSION OTHER. Another build of the same conda version is no news.
is_newer() {
    case $1 in
    apt:*) dpkg --compare-versions "$2" gt "$3" ;;
    *) ! printf '%s\n' "${2%=*}" "${3%=*}" | sort -C -V ;;
    esac
}

# The first of the newest among lines of "SOURCE VERSION".
newest_offer() {
    read -r best_source best || return
    while read -r other_source other; do
        ! is_newer "$other_source" "$other" "$best" || best_source=$other_source best=$other
    done
    echo "$best_source $best"
}

# newest_version SOURCE PACKAGE: gives "SOURCE VERSION", as it may be in another of Debian's suites.
# shellcheck disable=SC2086 # a list of words
newest_version() {
    case $1 in
    pip | wheel) pip_listing "$2" | sed -n "s/^$2 (\(.*\))$/$1 \1/p" ;;
    apt:*)
        debian_offers "$2" "${1#apt:}" $NEW_SUITES >"$work/offers" &&
            only_releases <"$work/offers" | newest_offer
        ;;
    conda)
        client=$(conda_client) &&
            CONDA_SUBDIR=linux-64 "$client" search --json --override-channels -c conda-forge "$2" |
            jq -r '.. | objects | select(.build and .version) | "\(.version) \(.build_number) \(.build)"' |
                sort -k 1,1V -k 2,2n | awk 'END { if (NR) print "conda", $1 "=" $3 }'
        ;;
    esac </dev/null | grep .
}

# where_asked SOURCE PACKAGE: the places in which newest_version looks.
# shellcheck disable=SC2086 # a list of words
where_asked() {
    case $1 in
    pip | wheel) pip_listing "$2" | awk '$1 == "*" { places = places " " $2 } END { print "pip:" places }' ;;
    apt:*) printf '%s\n' Debian: "${1#apt:}" $NEW_SUITES | awk '!seen[$0]++' | paste -s -d ' ' ;;
    conda) echo "conda: conda-forge" ;;
    esac
}

# extract SOURCE FILE FOLDER
extract() {
    case $1 in
    pip) unzip -q -o "$2" -d "$3" ;;
    wheel) unzip -q -o "$2" '*/include/*' -d "$3" ;;
    apt:*) dpkg-deb -x "$2" "$3" ;;
    conda)
        unzip -p "$2" 'pkg-*' >"$work/tar.zst" && zstd -qdf "$work/tar.zst" &&
            tar -xf "$work/tar" -C "$3"
        ;;
    esac
}

# Merges the headers, libraries and programs of an extracted package into one plain layout.
gather() {
    for part in include lib bin; do
        find "$1" -type d -name "$part" -prune | while read -r found; do
            mkdir -p "$2/$part" && cp -RP "$found/." "$2/$part"
        done
    done
}

# unpack SOURCE FILE FOLDER
unpack() {
    rm -rf "$work/package" && mkdir "$work/package" &&
        extract "$1" "$2" "$work/package" && gather "$work/package" "$3"
}

# headers_digest SOURCE FILE: a SHA-256 of the names and contents of a package's headers.
headers_digest() {
    rm -rf "$work/headers" && mkdir -p "$work/headers/include" && unpack "$1" "$2" "$work/headers" &&
        (cd "$work/headers" && find include -type f -exec sha256sum {} + -o -type l -printf '%p %l\n') |
        LC_ALL=C sort | sha256sum | cut -d ' ' -f 1
}

# digest_of SOURCE FILE: what the lock file holds for that download.
digest_of() {
    if [ "$1" = wheel ]; then headers_digest "$@"; else sha256_of "$2"; fi
}

# A private folder inside the cache, so that finished work moves into place by renaming.
make_work_folder() {
    mkdir -p "$CACHE/sdk" "$CACHE/downloads"
    work=$(mktemp -d "$(absolute "$CACHE")/work.XXXXXX")
    export SDK_ANSWERS="${SDK_ANSWERS:-$work}"
    trap 'rm -rf "$work"' EXIT
    trap 'exit 2' HUP INT TERM
}
