# shellcheck shell=sh disable=SC2034,SC2153
# What the shell suites share. They use gpuenum as another project would. Each test_*.sh sources this,
# names each test with `check`, and ends with `finish`. support.h describes their environment.

CONSUMERS=$ROOT/tests/consumers
STRICT='-Wall -Wextra -Wconversion -pedantic -Werror'
HELLO=CL_INVALID_COMMAND_QUEUE # what consumers/hello.c prints
INSTALLED="$COMMON/install_once/my prefix"
SMALL_TABLES=$COMMON/generate_small_tables/tables

# Without the options that lead to gpuenum's headers.
CC=${CC%% -*} CXX=${CXX%% -*}
unset DESTDIR PREFIX GPUENUM_DATA LDFLAGS

checks=0 failures=0

# check TEST [ARGUMENT...]: runs a function in an empty folder. It fails at its first command that does.
check() {
    checks=$((checks + 1))
    scratch=$(mktemp -d "$COMMON/test-XXXXXX")
    # Not as a condition, where the shell would ignore set -e.
    (
        set -eu
        cd "$scratch"
        "$@"
    ) >"$scratch.log" 2>&1 </dev/null
    case $? in
    0) ;;
    77) echo "SKIP $1: $(tail -n 1 "$scratch.log")" ;;
    *) failures=$((failures + 1)) && echo "$0: F: $*" && tail -n 40 "$scratch.log" | cut -c 1-400 ;;
    esac
    rm -rf "$scratch" "$scratch.log"
}

# In the words that Check uses, which run.sh adds up.
finish() {
    echo "$((100 * (checks - failures) / checks))%: Checks: $checks, Failures: $failures, Errors: 0"
    [ "$failures" -eq 0 ]
}

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

skip_even_in_ci() {
    echo "$1" >&2
    exit 77
}

skip() {
    [ -z "${CI-}" ] || fail "cannot skip in CI: $1"
    skip_even_in_ci "$1"
}

# Assertions. Those that take a COMMAND leave all that it printed in $output.

# exits STATUS COMMAND...
exits() {
    wanted=$1 status=0
    shift
    output=$("$@" 2>&1) || status=$?
    [ "$status" -eq "$wanted" ] || fail "$output" "exit status $status, not $wanted, from: $*"
}

# prints TEXT COMMAND...: it succeeds, and prints just that.
prints() {
    text=$1
    shift
    exits 0 "$@"
    [ "$output" = "$text" ] || fail "expected: $text" "but got:  $output" "from: $*"
}

# has PART, lacks PART: in $output.
has() {
    case $output in *"$1"*) ;; *) fail "$output" "expected to find: $1" ;; esac
}

lacks() {
    case $output in *"$1"*) fail "$output" "expected not to find: $1" ;; esac
}

lines() {
    printf '%s\n' "$@"
}

# write FILE LINE...
write() {
    mkdir -p "$(dirname "$1")"
    file=$1
    shift
    lines "$@" >"$file"
}

# The pinned headers.

# release_is_gone SDK RELEASE: it is before the pin and could not be fetched. Archives drop those.
release_is_gone() (
    cd "$ROOT" && . gen/sdk/common.sh
    releases_of "$1" | sed '$d' | grep -qxF "$2" && ! is_fetched "$1" "$2"
)

# sdk_folder SDK [RELEASE]: the absolute folder, with include/ inside. With no release, it is the pin
# or, if that is gone, the newest in reach. Assign it to a variable, so that the test is skipped if it
# has not been fetched.
sdk_folder() (
    cd "$ROOT" && . gen/sdk/common.sh
    set -- "$1" "${2:-$(release_in_reach "$1")}"
    if is_gone "$@" || release_is_gone "$@"; then skip_even_in_ci "$* is not to be had"; fi
    is_fetched "$@" || skip "the headers of $1 are not in the cache; 'make setup fetch' takes every pin"
    cd "$(folder_of "$@")" && printf %s "$PWD"
)

# pinned_folder SDK: the same, for a test that only the tables' own release can pass.
pinned_folder() (
    cd "$ROOT" && . gen/sdk/common.sh
    sdk_folder "$1" "$(pinned_release "$1")"
)

# in_sdk_scripts FUNCTION ARGUMENT...: runs a function of gen/sdk/common.sh.
in_sdk_scripts() (
    cd "$ROOT" && . gen/sdk/common.sh && "$@"
)

# The project, in the forms that users have it.

make_in_root() {
    make -s -C "$ROOT" BUILD="$BUILD" "$@"
}

# once FUNCTION: runs it in $COMMON/FUNCTION, unless some suite has. Tests only read what it leaves.
once() (
    mkdir -p "$COMMON/$1" && cd "$COMMON/$1" && exec 9<. && flock 9
    [ ! -e finished ] || exit 0
    "$1" >&2
    made=$? # for a caller in whose condition `set -e` is off
    [ $made -eq 0 ] && : >finished
)

# Fills $INSTALLED.
install_once() {
    make_in_root install PREFIX="$INSTALLED"
}

# Fills $COMMON/vendor_all/copy.
vendor_all() {
    make_in_root vendor DEST="$PWD/copy" APIS=all
}

# vendors_and_updates FOLDER: the commands there write a copy, and take a later SDK into it.
vendors_and_updates() {
    sdk=$(pinned_folder opencl)
    cp -RL "$sdk/include" later
    echo '#define CL_BRAND_NEW -999' >new && sed -i '/define CL_INVALID_VALUE /r new' later/CL/cl.h
    "$1/gpuenum" --vendor copy opencl --types status
    "$1/gpuenum-gen" update copy -I later --sdk opencl=2999.01.01
    prints 'No drift.' "$1/gpuenum-gen" check -o copy -I "$sdk/include"
    grep -q CL_BRAND_NEW copy/gpuenum.c
    $CC -I copy "$CONSUMERS/hello.c" copy/gpuenum.c -o hello
    prints "$HELLO" ./hello
}

# Fills $SMALL_TABLES with three APIs, which build in a fraction of the time that all take.
generate_small_tables() {
    "$GEN" generate "$ROOT"/generated/cuda.json "$ROOT"/generated/hip.json \
        "$ROOT"/generated/opencl.json -o "$SMALL_TABLES"
}

# copy_tree FOLDER: the source tree, without git's history or the vendors' text.
copy_tree() {
    mkdir "$1"
    tar -C "$ROOT" -cf - --exclude='*_docs.def' .gitignore LICENSE README.md Makefile CMakeLists.txt \
        pyproject.toml cli gen generated packaging runtime tests/tests.mk | tar -xf - -C "$1"
}

copy_small_tree() {
    once generate_small_tables
    copy_tree "$1"
    rm -r "$1/generated"
    cp -R "$SMALL_TABLES" "$1/generated"
}

commit_tree() (
    export GIT_CONFIG_GLOBAL=/dev/null
    cd "$1" && git init -q -b main && git add -A &&
        git -c user.name=test -c user.email=test commit -q -m Start
)

# The two ways to install with pip. After `once install_from_wheel` or `once install_from_git`, both
# commands are in that function's "$COMMON/FUNCTION/venv/bin", and the checkout is deleted.

PIP_CHECKOUT="$COMMON/furnish_for_pip/the checkout"

# A checkout as `make generate` leaves it, with a version of its own, the vendors' comments and a
# user's file. One pip serves every environment, since installing it takes seconds.
furnish_for_pip() {
    sdk=$(pinned_folder cuda) || return
    python3 -m venv tools || return
    tools/bin/pip -q install --no-compile scikit-build-core || skip 'pip cannot reach scikit-build-core'
    copy_tree "$PIP_CHECKOUT" &&
        sed -i '/define GPUENUM_VERSION /s/".*"/"1.98.7"/' "$PIP_CHECKOUT"/runtime/gpuenum.h &&
        "$GEN" generate cuda -I "$sdk/include" -o "$PIP_CHECKOUT"/generated &&
        commit_tree "$PIP_CHECKOUT" &&
        vendors_sentences 100 "$PIP_CHECKOUT"/generated/cuda_docs.def &&
        cp sentences "$PIP_CHECKOUT"/dump.json
}

# with_checkout COMMAND...: runs it beside "./the checkout", which it must leave as it was.
with_checkout() {
    once furnish_for_pip && cp -a "$PIP_CHECKOUT" . || return
    before=$(find 'the checkout' -name .git -prune -o -print | sort)
    (export CFLAGS=-O0 SKBUILD_CMAKE_BUILD_TYPE=None && "$@") || return
    prints "$before" sh -c "find 'the checkout' -name .git -prune -o -print | sort"
    rm -rf 'the checkout'
}

# pip_install ARGUMENT...: into a new ./venv.
pip_install() {
    python3 -m venv --without-pip venv && "$COMMON/furnish_for_pip/tools/bin/pip" -q --python venv install "$@"
}

install_from_git() {
    with_checkout pip_install --no-cache-dir "git+file://$PWD/the%20checkout"
}

# It also leaves the wheel in build/wheel.
install_from_wheel() {
    (cd "$ROOT" && . gen/sdk/clients.sh && conda_client) || skip 'there is no conda client'
    with_checkout make -s -C 'the checkout' wheel BUILD="$PWD/build" &&
        pip_install --no-index build/wheel/*.whl
}

# everything_works INCLUDE LIBRARY...: builds and runs the consumers that use every public name.
# shellcheck disable=SC2086 # lists of options
everything_works() {
    include=$1
    shift
    for build in "$CC -std=c99 .c" "$CC -std=c99 -DQUIET .c" "$CXX -std=c++11 .cpp"; do
        ${build% *} $STRICT -I "$include" "$CONSUMERS/everything${build##* }" "$@" -o everything || return
        prints ok sh -c './everything 2>reports'
    done
}

# vendors_sentences LEAST DOCS...: writes the file `sentences`, with the starts of the vendors' comments.
vendors_sentences() {
    least=$1
    shift
    sed -n 's/^    X(T, [^"]*"\([^"\\]\{60\}\).*/\1/p' "$@" | grep ' .* .* .* ' >sentences
    test "$(wc -l <sentences)" -gt "$least"
}
