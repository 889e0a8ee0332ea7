#!/bin/sh
# Checks formatting, runs the static analysers, and compiles the product with warnings as errors.
# Run by `make lint`, which passes the compiler flags.
set -eu
. gen/sdk/common.sh

BUILD=${BUILD:-build}
RUNTIME_FLAGS='-std=c99 -Icli -Iruntime -Igenerated'

# Fixtures are input: their odd layout is what they are for.
sources() {
    find "$@" -type f -name '*.*' ! -path 'tests/fixtures/*' ! -path 'tests/fuzz/corpus/*' \
        ! -path 'tests/stored/[0-9]*' | sort
}

# tidy FLAGS, with the files on standard input. Adds what it finds to $findings.
tidy() {
    xargs -P "$(nproc)" -I {} sh -c "clang-tidy --quiet {} -- \$0 2>&1 || echo 'error: in {}'" "$1" |
        grep 'error:' >>"$findings" || true
}

mkdir -p "$BUILD/lint"
gen/sdk/fetch.sh cuda opencl actionlint biome

echo "lint: clang-format"
sources cli gen runtime tests packaging | grep -E '\.(c|h|cpp|hpp|cu)$' | xargs clang-format --dry-run --Werror

echo "lint: stages"
tests/stages.sh

echo "lint: shellcheck"
sources gen tests packaging | grep -E '\.(sh|bash)$' | xargs shellcheck -x .ci/run

echo "lint: flake8"
sources gen tests packaging | grep '\.py$' | xargs flake8

echo "lint: biome"
if is_fetched biome; then
    "$(folder_of biome)/bin/biome" ci --error-on-warnings --indent-style=space --indent-width=4 \
        --line-width=100 packaging/site
else
    echo "skipped: biome comes from conda-forge, and could not be fetched"
fi

echo "lint: mandoc"
mandoc -Tlint -Wwarning packaging/man/*

echo "lint: actionlint"
if is_fetched actionlint; then
    "$(folder_of actionlint)/bin/actionlint" .github/workflows/*.yml
else
    echo "skipped: actionlint comes from conda-forge, and could not be fetched"
fi

for compiler in gcc clang; do
    echo "lint: $compiler, with warnings as errors"
    make --silent all gen BUILD="$BUILD/lint/$compiler" CC=$compiler \
        WARNINGS='-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Werror'
done

echo "lint: clang-tidy"
findings=$BUILD/lint/findings
: >"$findings"
sdks="-isystem $(folder_in_reach cuda)/include -isystem $(folder_in_reach opencl)/include"
sources cli runtime packaging | grep '\.c$' | grep -v shared.c | tidy "$RUNTIME_FLAGS"
echo runtime/shared.c | tidy "$RUNTIME_FLAGS -DGPUENUM_BUILD_SHARED_"
sources gen | grep '\.c$' | tidy "$GEN_FLAGS -idirafter cli"
# Some of the tests' programs include tables of their own. editions.c includes what its test writes.
own=$BUILD/lint/own stored=tests/stored/1.0.0
rm -rf "$own"
for sdk in sdk1 sdk2; do
    "$BUILD/lint/gcc/gpuenum-gen" generate $stored/pump.ini -I $stored/$sdk -o "$own/pump" >"$BUILD/lint/log"
done
"$BUILD/lint/gcc/gpuenum-gen" generate $stored/libraries/*.ini -I $stored/libraries/sdk -o "$own/libraries" >"$BUILD/lint/log"
echo tests/consumers/pump.c | tidy "$TEST_FLAGS -I$own/pump -I$stored/sdk2"
echo tests/consumers/own_tables.c | tidy "$TEST_FLAGS -I$own/libraries"
sources tests | grep '\.c$' | grep -Ev '/(editions|pump|own_tables).c' | tidy "$TEST_FLAGS -iquote gen $sdks"
sources tests | grep '\.cpp$' | tidy "-std=c++14 -Iruntime -Igenerated $sdks"
sort -u "$findings"
[ ! -s "$findings" ]
