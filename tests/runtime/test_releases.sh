#!/bin/sh
# The SDK in hand answers. Its headers are stand-ins here; generated/test_editions.sh has the real ones.
# shellcheck disable=SC2086 # lists of options
. tests/support.sh

GPUENUM_HEADERS="-I $COMMON/root/runtime -I $COMMON/root/generated"

# hip MAJOR MINOR
hip() {
    host=1
    [ "$1" -ge 6 ] || host=0
    write sdk.h "#define HIP_VERSION_MAJOR $1" "#define HIP_VERSION_MINOR ($2)" \
        "typedef enum { hipMemoryTypeHost = $host, hipMemoryTypeDevice } hipMemoryType;"
}

cudnn_8() {
    write sdk.h '#define CUDNN_MAJOR 8' '#define CUDNN_MINOR 9' '#define CUDNN_PATCHLEVEL 7' \
        'typedef enum { CUDNN_STATUS_SUCCESS, CUDNN_STATUS_NOT_INITIALIZED, CUDNN_STATUS_ALLOC_FAILED,' \
        '    CUDNN_STATUS_BAD_PARAM } cudnnStatus_t;'
}

# gives TEXT HEADER STATEMENT...: with each compiler, and the SDK's header first in half of them.
gives() {
    answer=$1 header=$2
    shift 2
    write main.c '#include <stdio.h>' 'int main(void) {' "$@" 'return 0; }'
    for compiler in "gcc -std=c99 -include sdk.h -include $header" "clang -std=c99 -include $header -include sdk.h" \
        "g++ -x c++ -std=c++11 -include $header -include sdk.h" "clang++ -x c++ -std=c++11 -include sdk.h -include $header"; do
        case $header,$compiler in *.hpp,*-std=c99*) continue ;; esac
        $compiler $STRICT -Wundef -Wshadow $GPUENUM_HEADERS main.c -x none "$LIB"
        prints "$answer" ./a.out
    done
}

# the_name_is_that_of_the_sdk MAJOR MINOR
the_name_is_that_of_the_sdk() {
    hip "$@"
    "$GPUENUM" --emit c hipMemoryType >names.h
    gives hipMemoryTypeDevice gpuenum.h 'static const gpuenum_type *const type = GPUENUM(hipMemoryType);' \
        'puts(gpuenum_name(type, hipMemoryTypeDevice));'
    gives hipMemoryTypeDevice names.h 'hipMemoryType value = hipMemoryTypeDevice;' 'puts(hipMemoryType_name(value));'
    gives hipMemoryTypeDevice gpuenum.hpp 'puts(gpuenum::name(hipMemoryTypeDevice));'
    gives 'hipMemoryTypeDevice 1' gpuenum.h 'const gpuenum_type *type = gpuenum_type_named("hipMemoryType");' \
        'size_t index = 0;' 'while (gpuenum_type_at("hip", index) && gpuenum_type_at("hip", index) != type) index++;' \
        'printf("%s %d", gpuenum_name(type, hipMemoryTypeDevice), gpuenum_type_at("hip", index) == GPUENUM(hipMemoryType));'
}
check the_name_is_that_of_the_sdk 5 6
check the_name_is_that_of_the_sdk 6 0
check the_name_is_that_of_the_sdk 99 0

statuses_follow_in_every_function() {
    cudnn_8
    gives "$(lines 'CUDNN_STATUS_BAD_PARAM invalid-argument 3 2' 'CUDNN_STATUS_BAD_PARAM (3)')" gpuenum.h \
        'static const char *(*const name)(int) = &gpuenum_cudnn_name;' 'int64_t parsed = 0, code = 0;' 'char text[99];' \
        'gpuenum_parse(GPUENUM(cudnnStatus_t), "CUDNN_STATUS_BAD_PARAM", &parsed);' \
        'gpuenum_translate(GPUENUM(CUresult), 2, GPUENUM(cudnnStatus_t), &code);' \
        'printf("%s %s %d %d\n", name(3), gpuenum_category_name(gpuenum_category_of(GPUENUM(cudnnStatus_t), 3)),' \
        '    (int)parsed, (int)code);' 'gpuenum_format(text, sizeof text, GPUENUM(cudnnStatus_t), 3);' 'puts(text);'
    write log.h '#define GPUENUM_LOGGER log_name' '#include <gpuenum_check.h>' \
        'static void log_name(void *context, const gpuenum_report *report) { (void)context; puts(report->name); }'
    gives CUDNN_STATUS_BAD_PARAM log.h 'GPUENUM_CHECK(cudnnStatus_t, CUDNN_STATUS_BAD_PARAM);'
}
check statuses_follow_in_every_function

cxx_may_qualify_a_function_that_follows() {
    cudnn_8
    "$GPUENUM" --emit c cudnnStatus_t >names.h
    write both.hpp '#include <gpuenum.h>' '#include "names.h"'
    gives 'CUDNN_STATUS_BAD_PARAM CUDNN_STATUS_BAD_PARAM' both.hpp \
        'constexpr auto name = &::gpuenum_cudnn_name;' 'printf("%s %s", name(3), ::cudnnStatus_t_name(3));'
}
check cxx_may_qualify_a_function_that_follows

# CUDA 12.8 brought code 226, and its driver may serve a program that was built with 12.0.
a_later_code_is_named_but_is_no_translation() {
    write sdk.h '#define CUDA_VERSION 12000'
    gives 'CUDA_ERROR_CONTAINED 1 1 1' gpuenum.h 'gpuenum_constant found;' 'int64_t code = 0, count = 0;' \
        'gpuenum_find(GPUENUM(CUresult), 226, &found);' \
        'gpuenum_translate(GPUENUM(cudaError_t), 226, GPUENUM(CUresult), &code);' \
        'gpuenum_parse(GPUENUM(CUdevice_attribute), "CU_DEVICE_ATTRIBUTE_MAX", &count);' \
        'printf("%s %d %d %d", found.name, found.later, code != 226, count < 135);'
}
check a_later_code_is_named_but_is_no_translation

# a_release_is_answered_by_the_nearest TYPE RELEASE VALUE NAME
a_release_is_answered_by_the_nearest() {
    write main.c '#include <gpuenum.h>' '#include <stdio.h>' \
        "int main(void) { puts(gpuenum_name(gpuenum_for_release(gpuenum_for_release(GPUENUM($1), \"0\"), $2), $3)); }"
    $CC $GPUENUM_HEADERS main.c "$BUILD/libgpuenum.so" -Wl,-rpath,"$BUILD"
    prints "$4" ./a.out
}
check a_release_is_answered_by_the_nearest hipMemoryType '"5.9"' 1 hipMemoryTypeDevice
check a_release_is_answered_by_the_nearest hipMemoryType '"v5.9"' 1 hipMemoryTypeDevice
check a_release_is_answered_by_the_nearest hipMemoryType '"6"' 1 hipMemoryTypeHost
check a_release_is_answered_by_the_nearest hipMemoryType '"99999999999999999999.1"' 1 hipMemoryTypeHost
check a_release_is_answered_by_the_nearest hipMemoryType '"latest"' 1 unknown
check a_release_is_answered_by_the_nearest hipMemoryType NULL 1 hipMemoryTypeDevice
check a_release_is_answered_by_the_nearest hipGraphNodeType '"5.2.1"' 1 hipGraphNodeTypeKernel
check a_release_is_answered_by_the_nearest hipGraphNodeType '"5.3"' 10 hipGraphNodeTypeMemcpyFromSymbol
check a_release_is_answered_by_the_nearest hipGraphNodeType '"5.5"' 10 hipGraphNodeTypeMemAlloc
check a_release_is_answered_by_the_nearest cudaError_t '"10.0.130"' 77 cudaErrorIllegalAddress
check a_release_is_answered_by_the_nearest cudaError_t '"10.1"' 700 cudaErrorIllegalAddress
check a_release_is_answered_by_the_nearest cl_status '"2020"' -5 CL_OUT_OF_RESOURCES

# only_an_sdk_older_than_any_known_warns COMPILER HEADER RENUMBERED OTHER
only_an_sdk_older_than_any_known_warns() {
    hip 4 5
    "$GPUENUM" --emit c hipMemoryType hipError_t >names.h
    write renumbered.c "const void *use(void) { return $3; }"
    write other.c "const void *use(void) { return $4; }"
    set -- $1 -Wall -Wextra -fsyntax-only $GPUENUM_HEADERS -include "$2" -include sdk.h
    exits 0 "$@" renumbered.c
    has 'this type has been renumbered'
    prints '' "$@" other.c
}
for compiler in gcc clang 'g++ -x c++' 'clang++ -x c++'; do
    check only_an_sdk_older_than_any_known_warns "$compiler" gpuenum.h 'GPUENUM(hipMemoryType)' 'GPUENUM(hipError_t)'
    check only_an_sdk_older_than_any_known_warns "$compiler" names.h 'hipMemoryType_name(1)' 'hipError_t_name(1)'
done

cxx_warns_of_a_numbering_that_no_release_had() {
    write main.cpp '#include <gpuenum.hpp>' 'enum hipMemoryType { hipMemoryTypeHost = 7 };' \
        'const char *name = gpuenum::name(hipMemoryTypeHost);'
    exits 0 $CXX $GPUENUM_HEADERS -fsyntax-only main.cpp
    has 'this type has been renumbered'
}
check cxx_warns_of_a_numbering_that_no_release_had

a_program_carries_only_its_own_releases_table() {
    cudnn_8
    gives CUDNN_STATUS_BAD_PARAM gpuenum.h 'puts(gpuenum_cudnn_name(3));'
    $CC $GPUENUM_HEADERS -include gpuenum.h -include sdk.h main.c "$LIB" -Wl,--gc-sections
    prints gpuenum_table_cudnnStatus_t_until_8_9_7 sh -c "nm a.out | grep -o ' R gpuenum_table_.*' | cut -c 4-"
}
check a_program_carries_only_its_own_releases_table

a_vendored_copy_follows_too() {
    cudnn_8
    make_in_root vendor DEST="$PWD" APIS=cudnn TYPES=status NAMESPACE=mine
    write main.c '#include "gpuenum.h"' '#include "sdk.h"' '#include <stdio.h>' \
        'int main(void) { printf("%s %s", gpuenum_cudnn_name(3), gpuenum_name(gpuenum_for_release(GPUENUM(cudnnStatus_t), "9"), 2000));' \
        '    return gpuenum_type_named("cudnnStatus_t") != GPUENUM(cudnnStatus_t); }'
    $CC $STRICT main.c gpuenum.c
    prints 'CUDNN_STATUS_BAD_PARAM CUDNN_STATUS_BAD_PARAM' ./a.out
    exits 1 sh -c 'nm a.out | grep " [TR] gpuenum_"'
}
check a_vendored_copy_follows_too

finish
