# shellcheck shell=sh disable=SC2154
# Finds and downloads wheels, whole or their headers alone, from the index that pip is set to use.
# Sourced by clients.sh, which makes $work.

# run_pip ARGUMENT...: for any x86-64 Linux and any Python. pip takes each tag literally, and of
# several wheels it takes the one whose tag comes first.
# shellcheck disable=SC2046 # a list of words
run_pip() {
    TMPDIR=$work PIP_DISABLE_PIP_VERSION_CHECK=1 python3 -m pip "$@" --only-binary=:all: \
        --ignore-requires-python --platform=manylinux_2_28_x86_64 --platform=manylinux2014_x86_64 \
        $(seq -f --platform=manylinux_2_%g_x86_64 5 99) --platform=linux_x86_64
}

ask_index() {
    run_pip index versions -vv --no-color "$1" 2>"$work/index.log" ||
        { tail -n 1 "$work/index.log" >&2 && false; }
}

# pip_listing PACKAGE: pip's own account of where it looked and what it found.
pip_listing() {
    ask_once "listing-$1" ask_index "$1"
}

# wheel_links PACKAGE: "VERSION URL" for each wheel, also a yanked one, which pip's listing leaves out.
# pip names them all when it is asked for a version that cannot exist.
wheel_links() {
    run_pip download -vv --no-color --no-deps --dest "$work/download" "$1<0" 2>&1 |
        awk '/^ *Found link [^ ]*\.whl[# ,]/ { sub(/(#.*|,)$/, "", $3); print $NF, $3 }' | grep .
}

# pip_setting NAME: pip lists the environment's first, then the command's, then the global one.
pip_setting() {
    ask_once pip-settings python3 -m pip config list |
        sed -n -E "s/^(:env:|download|global)\.$1='(.*)'/\2/p" | sed -n 1p
}

# A Python that has fsspec. Debian installs it for its own, which may not be the first on the PATH.
range_reader() {
    for python in python3 /usr/bin/python3; do
        "$python" -c 'import fsspec.implementations.http' 2>/dev/null && echo "$python" && return
    done
    return 1
}

download_wheel() {
    run_pip download --quiet --no-deps --dest "$work/download" "$1==$2"
}

# read_headers URL: with the certificates and the proxy that pip would use.
read_headers() (
    certificates=$(pip_setting cert) proxy=$(pip_setting proxy)
    [ -z "$certificates" ] || export SSL_CERT_FILE="$certificates"
    [ -z "$proxy" ] || export http_proxy="$proxy" https_proxy="$proxy"
    for _ in 1 2 3; do
        "$(ask_once reader range_reader)" gen/sdk/wheel_headers.py "$1" "$work/headers.zip" &&
            mv "$work/headers.zip" "$work/download" && return
    done
    return 1
)

# download_headers PACKAGE VERSION: of a wheel in a local folder, it takes the whole.
download_headers() {
    url=$(ask_once "links-$1" wheel_links "$1" | awk -v version="$2" '$1 "" == version "" { print $2; exit }')
    case $url in
    '') echo "pip finds no wheel of $1 $2" && false ;;
    file:*) download_wheel "$@" ;;
    *)
        read_headers "$url" && return
        [ -z "${HEAVY-}" ] || { download_wheel "$@" && return; }
        echo "its headers could not be read by range requests; HEAVY=yes takes the whole wheel" && false
        ;;
    esac
}
