#!/bin/sh
# The releases that the lock file records before each SDK's pin.
. tests/support.sh

# dump API RELEASE: writes dump.json, and leaves the generator's warnings in $output.
dump() {
    api=$1
    in_sdk_scripts include_folders "$@" >folders
    set --
    while read -r folder; do set -- "$@" -I "$folder"; done <folders
    output=$(cd "$ROOT" && "$GEN" dump "$api" "$@" 2>&1 >"$scratch/dump.json") || fail "$output"
}

# The tables can tell releases apart only by their version macros, if they have any.
every_release_is_claimed_whole_and_has_macros_of_its_own() {
    prints true jq '[.releases[].stamp // empty] | length == (unique | length)' "$ROOT/generated/$1.json"
    for release in $(in_sdk_scripts releases_of "$(in_sdk_scripts own_sdk "$1")" | sed '$d'); do
        in_sdk_scripts has_release "$1" "$release" || continue
        dump "$1" "$release"
        [ -z "$output" ] || fail "$1 $release: $output"
    done
    [ -f dump.json ] || skip_even_in_ci "no earlier release of $1 is to be had"
}
apis=$(awk '!/^#/ && $2 { print $1 }' gen/sdk/apis)
for api in $apis; do check every_release_is_claimed_whole_and_has_macros_of_its_own "$api"; done

# a_constant_is_sorted_rightly API RELEASE CONSTANT 'TYPE VALUE ROLE'
a_constant_is_sorted_rightly() {
    sdk_folder "$1" "$2" >folder
    dump "$1" "$2"
    # shellcheck disable=SC2016 # jq's dollars
    prints "$4" jq -r --arg name "$3" \
        '.types[] as $type | $type.constants[] | select(.name == $name) | "\($type.name) \(.value) \(.role)"' dump.json
}
check a_constant_is_sorted_rightly cudnn 8.9.7 CUDNN_STATUS_BAD_PARAM 'cudnnStatus_t 3 value'
check a_constant_is_sorted_rightly cusparse 11.7.5 CUSPARSE_SPMV_ALG_DEFAULT 'cusparseSpMVAlg_t 0 value'
check a_constant_is_sorted_rightly hipblas 5.5.1 HIPBLAS_R_32F 'hipblasDatatype_t 151 value'
check a_constant_is_sorted_rightly hipsolver 5.5.1 HIPSOLVER_OP_N 'hipsolverOperation_t 111 value'
check a_constant_is_sorted_rightly nvml 11.8.86 NVML_POWER_MODE_ID_MAX 'nvmlPowerModeId_t 1 value'

# neighbours_have_comments_of_their_own RELEASE CONSTANT CONSTANT
neighbours_have_comments_of_their_own() {
    sdk_folder cuda "$1" >folder
    dump cuda "$1"
    # shellcheck disable=SC2016 # jq's dollars
    prints 2 jq --arg a "$2" --arg b "$3" \
        '[.types[].constants[] | select(.name == ($a, $b)) | .doc // empty] | unique | length' dump.json
}
check neighbours_have_comments_of_their_own 12.0 CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES
check neighbours_have_comments_of_their_own 12.9 CIG_DATA_TYPE_D3D12_COMMAND_QUEUE CIG_DATA_TYPE_NV_BLOB

headers_have_only_numbers_that_were_right_in_their_day() {
    for release in $(in_sdk_scripts releases_of "$1" | sed '$d'); do
        ! release_is_gone "$1" "$release" || continue
        "$GPUENUM" --check "$(sdk_folder "$1" "$release")" >answer || test $? -eq 1
        output=$(sed '/, which was right up to /d' answer)
        lacks ': wrong '
    done
    [ -f answer ] || skip_even_in_ci "no earlier release of $1 is to be had"
}
for sdk in $(in_sdk_scripts all_sdks); do check headers_have_only_numbers_that_were_right_in_their_day "$sdk"; done

# a_new_folder_starts_from_the_built_in_history API RELEASE
a_new_folder_starts_from_the_built_in_history() {
    older=$(sdk_folder "$1" "$2")
    "$GEN" generate "$1" -I "$older/include" --strict -o out
    prints "$(jq -c 'del(.default_sdk)' "$ROOT/generated/$1.json")" jq -c 'del(.default_sdk)' "out/$1.json"
    prints "$3" jq -r .default_sdk "out/$1.json"
    prints 'No drift.' "$GEN" check "$1" -I "$older/include" -o out
}
check a_new_folder_starts_from_the_built_in_history opencl 2024.10.24 2024.10.24
check a_new_folder_starts_from_the_built_in_history hip 5.7.1 5.7.31921
check a_new_folder_starts_from_the_built_in_history nvml 12.4.127 12.4.127

# nppi.h has no version macros.
npp_is_recognised_without_its_main_header() {
    npp=$(sdk_folder npp 12.4.1)
    cuda=$(sdk_folder cuda 12.4)
    "$GPUENUM" --emit c NppStatus >names.h
    write main.c '#include "gpuenum.h"' '#include "names.h"' '#include <nppi.h>' '#include <stdio.h>' \
        'int main(void) { printf("%s %s", gpuenum_npp_name(NPP_STEP_ERROR), NppStatus_name(NPP_STEP_ERROR)); }'
    # shellcheck disable=SC2086 # a list of options
    $CC $STRICT -isystem "$npp/include" -isystem "$cuda/include" -I "$ROOT/runtime" -I "$ROOT/generated" main.c "$LIB"
    prints 'NPP_STEP_ERROR NPP_STEP_ERROR' ./a.out
}
check npp_is_recognised_without_its_main_header

# In HIP 5, hipMemoryTypeHost was 0 and hipMemoryTypeDevice 1.
an_older_sdks_tables_can_be_vendored_with_their_numbers_and_comments() {
    older=$(sdk_folder hip 5.7.1)
    cuda=$(sdk_folder cuda)
    "$GEN" generate hip cudart -I "$older/include" -I "$cuda/include" -o old
    make_in_root vendor GENERATED="$PWD/old" DEST="$PWD/copy" APIS='cudart hip' DOCS=yes \
        TYPES='status cudaMemoryType hipMemoryType'
    write main.c '#include "gpuenum.h"' '#include <stdio.h>' 'int main(void) {' \
        '    int64_t host = -1;' \
        '    gpuenum_translate(GPUENUM(cudaMemoryType), 1, GPUENUM(hipMemoryType), &host);' \
        '    printf("%s %d\n", gpuenum_name(GPUENUM(hipMemoryType), 0), (int)host);' \
        '    return !gpuenum_summary(GPUENUM(hipError_t), 2) || !gpuenum_doc(GPUENUM(hipError_t), 0);' '}'
    $CC -I copy main.c copy/gpuenum.c -o main
    prints 'hipMemoryTypeHost 0' ./main
}
check an_older_sdks_tables_can_be_vendored_with_their_numbers_and_comments

snapshots_let_the_generator_check_only_the_vendored_types() {
    cp -R "$(sdk_folder hip 5.7.1)/include" sdk
    sed -i 's/hipMemoryTypeDevice *= *1/hipMemoryTypeDevice = 77/' sdk/hip/hip_runtime_api.h
    make_in_root vendor DEST="$PWD/copy" APIS=hip TYPES=status SNAPSHOTS=yes
    exits 0 "$GEN" check hip --fail-on wrong -o copy -I sdk
    make_in_root vendor DEST="$PWD/copy" APIS=hip TYPES='status hipMemoryType' SNAPSHOTS=yes
    exits 1 "$GEN" check hip --fail-on wrong -o copy -I sdk
    has 'hipMemoryTypeDevice: 1 -> 77'
}
check snapshots_let_the_generator_check_only_the_vendored_types

finish
