#!/bin/sh
# Installs or removes gpuenum. `make install` runs it from the root of the source tree, with the
# Makefile's variables in the environment. One list of files serves both directions, and
# neither replaces or removes a file that gpuenum did not install.
# usage: install.sh install|uninstall
set -eu
: "${PREFIX?}" "${LIBDIR:?}" "${DESTDIR=}" "${BUILD:?}" "${GENERATED:?}" "${VERSION:?}"
: "${SHARED:?}" "${SONAME:?}" "${SHIPPED:?}"
action=$1
umask 022

die() {
    printf '%s: %s\n' "$action" "$*" >&2
    exit 2
}

case $PREFIX in \~/*) PREFIX=$HOME/${PREFIX#??} ;; esac
case $LIBDIR in \~/*) LIBDIR=$HOME/${LIBDIR#??} ;; esac
case $PREFIX/ in /*) ;; *) die "PREFIX=$PREFIX: the path must be absolute" ;; esac
case $LIBDIR in /*) ;; *) die "LIBDIR=$LIBDIR: the path must be absolute" ;; esac
PREFIX=${PREFIX%/}
LIBDIR=$(printf '%s\n' "$LIBDIR" | sed -e 's|//*|/|g' -e 's|/$||')
root=$DESTDIR$PREFIX
lib=$DESTDIR$LIBDIR
data=$root/share/gpuenum

# The data in share/gpuenum is known by its checksums, since people add to it and edit it. Any other
# file has gpuenum in its path, and is ours if it mentions it too, and is no part of a vendored copy.
is_ours() {
    case $1 in
    "$data/installed") ;;
    "$data"/*) (cd "$data" && cksum "${1#"$data"/}") | grep -qxFf "$known" ;;
    *) [ -L "$1" ] || { grep -q gpuenum "$1" && ! head -c 4096 "$1" | grep -qE '^ \*   (gpuenum --vendor|make vendor) '; } ;;
    esac
}

# usage: put MODE PATH COMMAND...     The file gets the command's output, or with the mode "link" is
# a link to it. It replaces any old file by renaming, since a running program may have that mapped.
put() {
    mode=$1 path=$2
    shift 2
    case $pass in
    check) [ ! -e "$path" ] || is_ours "$path" || die "$path is not gpuenum's, or was edited; move it. No file was changed" ;;
    uninstall) if [ ! -e "$path" ] || is_ours "$path"; then rm -f "$path"; else printf '%s\n' "$path" >>"$known.kept"; fi ;;
    install)
        mkdir -p "${path%/*}"
        staged=${path%/*}/.gpuenum-new
        rm -f "$staged"
        if [ "$mode" = link ]; then ln -s "$1" "$staged"; else "$@" >"$staged" && chmod "$mode" "$staged"; fi ||
            { rm -f "$staged" && die "cannot write $path"; }
        mv -f "$staged" "$path"
        ;;
    esac
}

# A header with the generated ones inside it, so that only names starting gpuenum are installed.
joined() {
    kind=${1#*.}
    sed '/^#include "gpuenum_apis\./,$d' "runtime/$1"
    grep -q '^#include "gpuenum_apis\.' "runtime/$1" || return 0
    cat "$GENERATED"/*_tables."$kind" "$GENERATED/gpuenum_apis.$kind" | grep -v '^#include "'
    sed '1,/^#include "gpuenum_apis\./d' "runtime/$1"
}

# A template with each @NAME@ replaced by that environment variable.
filled() {
    awk '{
        for (done = ""; match($0, /@[A-Z_]+@/); $0 = substr($0, RSTART + RLENGTH))
            done = done substr($0, 1, RSTART - 1) ENVIRON[substr($0, RSTART + 1, RLENGTH - 2)]
        print done $0
    }' "packaging/$1"
}

for_pkg_config() {
    printf '%s\n' "$1" | sed "s/[ #\"'\\\\]/\\\\&/g"
}

# Paths are written relative to the prefix where they can be, so that the install can be moved.
PC_PREFIX=$(for_pkg_config "$PREFIX")
case $LIBDIR in
"$PREFIX"/*)
    PC_LIBDIR="\${prefix}"$(for_pkg_config "${LIBDIR#"$PREFIX"}")
    CMAKE_PREFIX="\${_gpuenum_lib}"$(printf '%s\n' "${LIBDIR#"$PREFIX"}" | sed 's|/[^/]*|/..|g')
    ;;
*) PC_LIBDIR=$(for_pkg_config "$LIBDIR") CMAKE_PREFIX=$PREFIX ;;
esac
case $SONAME in *.dylib) DROP_UNUSED=-dead_strip ;; *) DROP_UNUSED=--gc-sections ;; esac
export PC_PREFIX PC_LIBDIR CMAKE_PREFIX DROP_UNUSED VERSION SONAME

library() {
    for header in gpuenum.h gpuenum_check.h gpuenum_table.h gpuenum.hpp; do
        put 644 "$root/include/$header" joined $header
    done
    put 644 "$lib/libgpuenum.a" cat "$SHIPPED/libgpuenum.a"
    put 755 "$lib/$SONAME" cat "$SHIPPED/$SONAME"
    put link "$lib/$SHARED" "$SONAME"
    put link "$lib/gpuenum/libgpuenum.a" ../libgpuenum.a
    case $pass,$SONAME in install,*.dylib) install_name_tool -id "$LIBDIR/$SONAME" "$lib/$SONAME" ;; esac
    for file in gpuenum.pc gpuenum-libdir.pc; do
        put 644 "$lib/pkgconfig/$file" filled $file.in
    done
    for file in gpuenumConfig.cmake gpuenumConfigVersion.cmake; do
        put 644 "$lib/cmake/gpuenum/$file" filled $file.in
    done
    for file in packaging/cmake/*.cmake runtime/registry.c runtime/type_named.c; do
        put 644 "$lib/cmake/gpuenum/${file##*/}" cat "$file"
    done
    put 644 "$root/share/man/man3/gpuenum.3" cat packaging/man/gpuenum.3
    put 644 "$root/share/doc/gpuenum/LICENSE" cat LICENSE
}

# usage: program NAME FOLDER
program() {
    put 755 "$root/bin/$1" cat "$2/$1"
    put 644 "$root/share/man/man1/$1.1" cat "packaging/man/$1.1"
    put 644 "$root/share/bash-completion/completions/$1" cat "packaging/completion/$1.bash"
}

# What the generator reads, and what a vendored copy is made from.
data_checksums() {
    (cd gen && find profiles notes stubs folders.txt -type f -exec cksum {} +)
    cksum LICENSE runtime/*.[ch] runtime/*.hpp generated/*.json generated/*.[ch] generated/*.hpp generated/gpuenum_manifest.txt \
        generated/gpuenum_notes.def
}

# The generator reads every file in these folders, so those of an earlier release must not stay.
shared_data() {
    cut -d ' ' -f 3- "$known" | sort -u | while IFS= read -r file; do
        case $file in LICENSE | runtime/* | generated/*) from=$file ;; *) from=gen/$file ;; esac
        if [ -f "$from" ]; then
            put 644 "$data/$file" cat "$from"
        elif [ "$pass" != check ] && [ -f "$data/$file" ] && is_ours "$data/$file"; then
            rm "$data/$file"
        fi
    done
    put 644 "$data/installed" data_checksums
}

known=$(mktemp)
trap 'rm -f "$known" "$known.kept"' EXIT
{ data_checksums && { cat "$data/installed" 2>/dev/null || true; }; } >"$known"
case $action in install) passes='check install' ;; *) passes=uninstall ;; esac
for pass in $passes; do
    library
    program gpuenum "$SHIPPED"
    shared_data
    if [ "$pass" = uninstall ] || [ -x "$BUILD/gpuenum-gen" ]; then
        program gpuenum-gen "$BUILD"
    elif [ "$pass" = install ]; then
        echo "install: gpuenum-gen is left out, since it cannot be built here; 'make gen' says why"
    fi
done

if [ "$action" = uninstall ]; then
    find "$data" "$lib/gpuenum" "$lib/cmake/gpuenum" "$root/share/doc/gpuenum" -depth -type d \
        -exec rmdir {} \; 2>/dev/null || true
    { cat "$known.kept" || true; find "$data" ! -type d; } 2>/dev/null | sort -u | sed "s/.*/uninstall: kept &, which is yours/"
    echo "uninstall: removed gpuenum from ${root:-/}"
else
    echo "install: gpuenum $VERSION is in ${root:-/}"
fi
