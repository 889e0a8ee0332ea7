#!/bin/sh
# Stands in for pip, apt or a conda client, by the name that it is called with. It serves the
# files $REGISTRY/PACKAGE/VERSION, and logs each download in $REGISTRY.log. Of apt's suites, only
# the one named in the file $REGISTRY.suites/VERSION has that version, if there is such a file.
# The script $REGISTRY.meanwhile, if any, runs before a download ends.
set -eu

for word; do
    [ "${previous-}" != --dest ] || destination=$word
    previous=$word
    case $word in
    -oDir::Cache=*) suite=${word##*/} ;;
    -*) ;;
    *) last=$word ;;
    esac
done
package=${last%%=*}
version=${last#*=}
version=${version#=}

is_offered() {
    [ -f "$REGISTRY/$package/$1" ] &&
        { [ ! -f "$REGISTRY.suites/$1" ] || grep -qx "${suite-.*}" "$REGISTRY.suites/$1"; }
}

serve() {
    is_offered "$version" || { seq -f 'the client says %g' 50 && exit 1; }
    mkdir -p "${1%/*}"
    cp "$REGISTRY/$package/$version" "$1"
    echo "$package $version" >>"$REGISTRY.log"
    [ ! -f "$REGISTRY.meanwhile" ] || /bin/sh "$REGISTRY.meanwhile"
}

versions() {
    find "$REGISTRY/$package" -type f | sed 's|.*/||' | sort -rV | while read -r found; do
        ! is_offered "$found" || echo "$found"
    done
}

case "${0##*/} $*" in
"python3 -c import "* | "python3 -m pip config list" | apt-get*" update "*) ;;
"python3 -m pip download"*"<0"*)
    package=${package%<0}
    versions | sed "s|.*|  Found link mock:/$package/&/toy.whl (from mock:/$package), version: &|"
    exit 1
    ;;
"python3 -m pip download"*) serve "$destination/$package.whl" ;;
"python3 -m pip index"*)
    echo "* mock:/$package"
    versions | sed -n "1s/.*/$package (&)/p"
    ;;
"python3 gen/sdk/wheel_headers.py"*)
    package=$(echo "$2" | cut -d / -f 2) version=$(echo "$2" | cut -d / -f 3)
    serve "$3"
    ;;
"apt-get indextargets"*) echo "file:$REGISTRY/debian/" ;;
apt-get*" download "*) serve "./$package.deb" ;;
apt-cache*" show "*) versions | sed 's/^/Version: /' ;;
"micromamba create"*) serve "$CONDA_PKGS_DIRS/$package-$(echo "$version" | tr '=' -).conda" ;;
"micromamba search"*)
    versions | jq -R 'split("=") | {version: .[0], build: .[1], build_number: 0}' |
        jq -s '{result: {pkgs: .}}'
    ;;
*) echo "unexpected: $0 $*" >&2 && exit 99 ;;
esac
