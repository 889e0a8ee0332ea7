#!/bin/sh
# gpuenum --sdk, and every reading of a number without it.
# shellcheck disable=SC2016 # text that holds dollars and backquotes
. tests/support.sh

# names ARGUMENT...: those in the answer, on one line.
names() {
    "$GPUENUM" --json "$@" | jq -r '[.[] | .name, .once[]?.name] | join(" ")'
}

a_look_up_answers_for_the_release() {
    prints hipMemoryTypeDevice names --sdk hip=5.7 hipMemoryType 1
    prints CUDNN_STATUS_BAD_PARAM names cudnn 3 --sdk cudnn=8.9 --sdk hip=6
    prints 0 sh -c '"$0" --json --sdk hip=5.7 hipMemoryTypeHost | jq -r ".[0].value"' "$GPUENUM"
    exits 1 "$GPUENUM" --sdk cuda=12.0 CUDA_ERROR_CONTAINED
    has 'has no'
}
check a_look_up_answers_for_the_release

without_a_release_a_number_gets_every_reading() {
    prints 'hipMemoryTypeHost hipMemoryTypeDevice' names hipMemoryType 1
    prints 'hipGraphNodeTypeMemAlloc hipGraphNodeTypeMemcpyFromSymbol' names hipGraphNodeType 10
    prints CUFFT_LICENSE_ERROR names cufft 15
    exits 0 "$GPUENUM" cusparse CUSPARSE_CSRMV_ALG1
}
check without_a_release_a_number_gets_every_reading

a_list_has_only_what_the_release_had() {
    exits 0 "$GPUENUM" --list cuda --sdk cuda=11.8
    has CUresult
    lacks CUcoredumpSettings
    exits 0 "$GPUENUM" --list CUresult --sdk cuda=11.8
    lacks CUDA_ERROR_CONTAINED
    exits 0 sh -c '"$0" --list | grep "^cuda  *11.8 to 1[3-9]"' "$GPUENUM"
    prints 11.8 sh -c '"$0" --list --json | jq -r ".[] | select(.api == \"cuda\").releases[0]"' "$GPUENUM"
}
check a_list_has_only_what_the_release_had

each_language_is_emitted_for_the_release() {
    "$GPUENUM" --emit python hipMemoryType --sdk hip=5.7 >names.py
    prints hipMemoryTypeDevice python3 -B -c 'import names; print(names.hipMemoryType(1).name)'
    exits 0 "$GPUENUM" --emit rust hipMemoryType --sdk hip=5.7
    has 'hipMemoryTypeDevice: Self = Self(1)'
    exits 0 "$GPUENUM" --emit rust hipMemoryType
    has 'add --sdk hip=RELEASE'
    exits 0 "$GPUENUM" --emit c hipMemoryType --sdk hip=5.7
    has 'case 1: return "hipMemoryTypeDevice"'
    lacks HIP_VERSION_MAJOR
}
check each_language_is_emitted_for_the_release

a_table_is_checked_against_the_release() {
    write old.py 'CUDNN_STATUS_BAD_PARAM = 3'
    write new.py 'CUDNN_STATUS_BAD_PARAM = 2000'
    exits 0 "$GPUENUM" --check old.py --sdk cudnn=8.9
    exits 1 "$GPUENUM" --check new.py --sdk cudnn=8.9
    has 'is 3, not 2000'
    exits 1 "$GPUENUM" --check old.py
}
check a_table_is_checked_against_the_release

# a_mistake_is_named COMPLAINT ARGUMENT...
a_mistake_is_named() {
    complaint=$1
    shift
    exits 2 "$GPUENUM" 700 "$@"
    has "$complaint"
}
check a_mistake_is_named 'write --sdk API=RELEASE' --sdk
check a_mistake_is_named 'write --sdk API=RELEASE' --sdk hip
check a_mistake_is_named 'write --sdk API=RELEASE' --sdk 'hip=5.7 */'
check a_mistake_is_named 'no API is called' --sdk rocm=5.7

a_release_older_than_any_known_warns_if_the_api_was_renumbered() {
    exits 0 "$GPUENUM" --sdk hip=4.5 hip 1
    has 'the oldest release that is known is 5.2'
    exits 0 "$GPUENUM" --sdk nvrtc=9 nvrtc 1
    lacks warning
}
check a_release_older_than_any_known_warns_if_the_api_was_renumbered

finish
