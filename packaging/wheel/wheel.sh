#!/bin/sh
# Builds a wheel for Linux with glibc 2.17 or later into BUILD/wheel, and has it checked as PyPI would.
# usage: wheel.sh BUILD     Its tools stay in BUILD/wheel-tools for the next run.
set -eu
. gen/sdk/common.sh
. gen/sdk/clients.sh

machine=$(uname -m)
case "$(uname -s) $machine" in
'Linux x86_64') platform=linux-64 ;;
'Linux aarch64') platform=linux-aarch64 ;;
*) say "wheel: this is for Linux on x86-64 and Arm; elsewhere, run 'pip wheel .'" && exit 2 ;;
esac

mkdir -p "$1/wheel" "$1/wheel-tools"
out=$(absolute "$1/wheel") tools=$(absolute "$1/wheel-tools")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 2' HUP INT TERM

CARRIED=packaging/wheel/carried.txt

# glibc, and the carried libraries with their headers. auditwheel does not start without patchelf.
# shellcheck disable=SC2046 # a list of words
fetch_libraries() {
    client=$(conda_client) || { say "wheel: fetching glibc 2.17 needs $(lacking conda)" && exit 2; }
    rm -rf "$tools/conda" "$tools/packages"
    CONDA_PKGS_DIRS=$tools/packages "$client" create --quiet --yes --no-deps --override-channels \
        -c conda-forge -p "$tools/conda" "sysroot_$platform=2.17" "kernel-headers_$platform" patchelf \
        $(rows $CARRIED | awk '{ print $1 "=" $2 } $1 == "libglib" { print "glib=" $2 }') >/dev/null
    cp $CARRIED "$tools/conda"
}

# Each library is taken from its package, since the environment's copy holds this machine's paths.
stage_libraries() {
    mkdir -p "$work/carried/lib" "$work/carried/licenses"
    cp $CARRIED "$work/carried/licenses"
    rows $CARRIED | while read -r package version library _; do
        from=$(find "$tools/packages" -type d -name "$package-${version%=*}-*" -prune)
        cp -L "$from/lib/$library" "$work/carried/lib"
        cp -R "$from/info/licenses" "$work/carried/licenses/$package"
        find "$from" -path '*/share/doc/*' -name 'LICEN[CS]E*' -exec cp {} "$work/carried/licenses/$package" \;
        cp -R "$from/info/recipe" "$work/carried/licenses/$package"
    done
}

# The whole of libarchive would bring libxml2 and ICU along. This takes what the command asks for.
# shellcheck disable=SC2046 # lists of options
link_libarchive() {
    lib=$work/carried/lib
    rm "$lib/libarchive.so.13"
    ${CC:-cc} --sysroot="$old" -B"$old/usr/lib64" -L"$old/usr/lib64" -shared -s -o "$work/libarchive.so.13" \
        $(grep -o '"archive_[a-z0-9_]*"' cli/explain/input/stream.c | sed 's/"\(.*\)"/-Wl,-u,\1/') \
        "$tools/conda/lib/libarchive.a" -Wl,--as-needed,-z,defs,-soname,libarchive.so.13,-rpath,\$ORIGIN "$lib"/*
    mv "$work/libarchive.so.13" "$lib"
}

install_checkers() {
    python3 -m venv --clear "$tools/venv"
    "$tools/venv/bin/pip" install --quiet --no-compile auditwheel twine
}

sysroot=$tools/conda/$machine-conda-linux-gnu/sysroot
cmp -s $CARRIED "$tools/conda/carried.txt" || fetch_libraries
[ -x "$tools/venv/bin/twine" ] || install_checkers
PATH=$tools/venv/bin:$tools/conda/bin:$PATH
stage_libraries

# Only these of LLVM's headers, as its prefix may be /usr, with those of this machine's C library.
llvm=$(gen/find-llvm.sh)
[ -n "$llvm" ] || { say "wheel: the generator needs libclang's headers: run 'make setup wheel'" && exit 2; }
ln -sfn "$llvm/include/clang-c" "$tools/conda/include/clang-c"

# The flags are split into words, so they reach the sysroot by a path that has no spaces. Debian's
# compilers look in the machine's own folders before a sysroot's lib64, unless -B and -L say otherwise.
old=$work/sysroot
ln -s "$sysroot" "$old"
link_libarchive
CFLAGS="${CFLAGS-} --sysroot=$old" LDFLAGS="${LDFLAGS-} -B$old/usr/lib64 -L$old/usr/lib64" \
    pip wheel --quiet --wheel-dir "$work" --config-settings cmake.define.GPUENUM_CARRIED="$work/carried" \
    --config-settings cmake.define.GPUENUM_LIBRARIES="$tools/conda" .

auditwheel repair --only-plat --plat "manylinux_2_17_$machine" --wheel-dir "$work/tagged" \
    "$work"/*.whl 2>"$work/log" || { cat "$work/log" >&2 && exit 2; }
twine --no-color check --strict "$work"/tagged/*.whl >"$work/log" || { cat "$work/log" >&2 && exit 2; }
rm -f "$out"/gpuenum-*.whl
mv "$work"/tagged/*.whl "$out"
echo "wheel: wrote" "$1"/wheel/gpuenum-*.whl
