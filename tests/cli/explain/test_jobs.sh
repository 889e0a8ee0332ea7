#!/bin/sh
# The cause of a failed job. The logs are model-written, in the shapes that real ones have.
# shellcheck disable=SC2016 # awk's and jq's dollars
. tests/support.sh

MEMORY='torch.OutOfMemoryError: CUDA out of memory. Wanted 9 GiB'
ASSERT='RuntimeError: CUDA error: device-side assert triggered'
LAUNCH='RuntimeError: CUDA error: unspecified launch failure'
TIMEOUT='[E402 10:11:12.5 Group.cpp:689] Watchdog caught collective operation timeout: Work(SeqNum=9)'
REMOTE='NCCL error: remote process exited or there was a network error'
TRACEBACK='Traceback (most recent call last):'
OFF_THE_BUS='Apr  2 10:11:12 node1 kernel: NVRM: Xid (PCI:0000:41:00): 79, pid=77'

# "NAME BLAME RANKS" for each finding, in one line.
verdicts() {
    "$GPUENUM" --explain --json "$@" >answer || test $? -eq 1
    jq -r 'map([.name, .blame, (.ranks | values | join(","))] | join(" ")) | join("; ")' answer
}

# gives VERDICTS LINE...
gives() {
    expected=$1
    shift
    write log "$@"
    prints "$expected" verdicts log
}

# on RANKS LINE: that line from each rank.
on() {
    for rank in $1; do echo "[rank$rank]: $2"; done
}

# work RANK ENQUEUED COMPLETED
work() {
    echo "[rank$1]:[E402 10:11:13.5 Group.cpp:9] [PG ID 0 PG GUID 0(all) Rank $1] last enqueued work: $2, last completed work: $3"
}

steps() {
    seq -f 'step %g' "$1"
}

exited() {
    echo "E0402 10:11:14.5 9 api.py:986] failed (exitcode: $1) local_rank: $2 (pid: 7$2) of binary: python"
}

# A timeout or a lost peer is an echo, wherever its cause stands.
check gives 'collective-timeout echo 0,1,3; cudaErrorMemoryAllocation cause 2' "$(on '0 1 3' "$TIMEOUT")" "$(on 2 "$MEMORY")"
check gives 'program-exception cause 2; ncclRemoteError echo 3' "$(on 2 'KeyError: 7')" "$(on 3 "$REMOTE")" "$(on 3 'OSError: gone')"
check gives 'ncclRemoteError echo 0,1,3; program-exception cause 2' "$(on '0 1 3' "$REMOTE")" "$(on 2 'KeyError: 7')"
check gives 'ncclRemoteError echo 3; worker-stopped echo; worker-killed cause 2' "$(on 3 "$REMOTE")" \
    'Sending process 73 closing signal SIGTERM' "$(exited -9 2)"
check gives 'collective-timeout echo 0,1; rank-behind cause 3' "$(on '0 1' "$TIMEOUT")" "$(work 0 9 8)" "$(work 1 10 8)" "$(work 3 8 8)"
check gives 'collective-timeout echo 0,1,3; rank-silent cause 2' "$(on '0 1 3' "$TIMEOUT")"
check gives 'collective-timeout echo 1; rank-silent cause 0' "$(on 0 'step 1')" "$(on 1 "$TIMEOUT")"
check gives 'collective-timeout echo 0,2,3; worker-aborted echo 0; rank-silent cause 1' "$(on '0 2 3' "$TIMEOUT")" "$(exited -6 0)"

# Where the log does not show the cause, nothing is blamed.
check gives 'collective-timeout echo 0,1,2,3' "$(on '0 1 2 3' "$TIMEOUT")"
check gives 'collective-timeout echo 0,3,4' "$(on '0 3 4' "$TIMEOUT")"
check gives 'collective-timeout echo 0,1' "$(on '0 1' "$TIMEOUT")" "$(work 0 9 8)" "$(work 1 12 8)"
check gives 'collective-timeout echo 0' "$(on 0 "$TIMEOUT")" "$(work 0 9 8)" "$(work 1 8 8)" "$(work 2 8 8)" "$(work 3 8 8)"
check gives 'collective-timeout echo; worker-aborted echo 1' "$TIMEOUT" "$(exited -6 1)"
check gives 'ncclSystemError echo 1; peer-lost echo 1' "$(on 1 ncclSystemError)" 'Last error:' 'Connection closed by remote peer node2<4>'
check gives 'cudaErrorNoDevice other; collective-timeout echo' 'init.py:9: UserWarning: cudaErrorNoDevice' "$TIMEOUT"

# A failure that is not the GPU's is a cause too, but one of the GPU comes first.
check gives 'program-exception cause 2; worker-failed echo 2' "$(on 2 'KeyError: 7')" "$(exited 1 2)"
check gives 'worker-killed cause 2' "$(exited -9 2)"
check gives 'cudaErrorAssert cause 1' "$(on 2 'KeyError: 7')" "$(on 1 "$ASSERT")"

# An error that the job survived is not the cause.
check gives 'cudaErrorMemoryAllocation other 1; cudaErrorAssert cause 2' "$(on 1 "$TRACEBACK")" "$(on 1 "$MEMORY")" \
    'step 7' 'step 8' "$(on 2 "$ASSERT")"
check gives 'cudaErrorMemoryAllocation other 1' "$(on 1 "$TRACEBACK")" "$(on 1 "$MEMORY")" "$(steps 10 | sed 's/^/INFO /')"
check gives 'cudaErrorMemoryAllocation other 2; worker-killed cause 2' "$(on 2 "$MEMORY")" "$(steps 10)" "$(exited -9 2)"
check gives 'cudaErrorMemoryAllocation other 2; program-exception cause 2; ncclRemoteError echo 0' "$(on 2 "$MEMORY")" \
    "$(steps 10)" "$(on 2 'KeyError: 7')" "$(on 0 "$REMOTE")"
check gives 'cudaErrorMemoryAllocation cause 2' "$(on 0 "$MEMORY")" "$(steps 10)" "$(on 2 "$MEMORY")"
check gives 'cudaErrorMemoryAllocation cause 1; ncclRemoteError echo 0' "$(on 1 "$TRACEBACK")" "$(on 1 "$MEMORY")" \
    'step 7' 'step 8' "$(on 0 "$REMOTE")"
check gives 'collective-timeout echo 0,1' "$(on 1 'KeyError: 7')" "$(on 1 'step 7')" "$(on '0 1' "$TIMEOUT")"
check gives 'nccl-trace harmless; cudaErrorAssert cause' 'n:7:7 [0] NCCL INFO net_ib.cc:852 -> 3' "$ASSERT"

# Buffered lines, a script's last words and another rank's success are no survival.
check gives 'cudaErrorAssert cause 1; worker-failed echo 1' "$(on 1 "$ASSERT")" "$(on 1 'step 1')" "$(steps 20)" "$(exited 1 1)"
check gives 'cudaErrorMemoryAllocation cause 1' "$(on 1 "$TRACEBACK")" "$(on 1 "$MEMORY")" 'epoch 3' 'Training finished'
check gives 'cudaErrorMemoryAllocation cause 1; worker-failed echo 1' "$(on 1 "$MEMORY")" 'Process 7 exits successfully' "$(exited 1 1)"
check gives 'worker-killed cause 2' "$(exited -9 2)" 'Training finished'

# Any class may end a traceback, even if the same line has been seen outside one.
for exception in 'zipfile.BadZipFile: short' 'socket.timeout: timed out' StopIteration; do
    check gives 'program-exception cause 2; ncclRemoteError echo 0' "$(on 2 "$exception")" "$(on 2 "$TRACEBACK")" \
        "$(on 2 '    Loader')" "$(on 2 "$exception")" "$(on 0 "$REMOTE")"
done

# A rank that waits after its exception was not the one to leave, unless no other did.
check gives 'collective-timeout echo 0,1,3; rank-silent cause 2' "$(on 0 "$TRACEBACK")" "$(on 0 'OSError: offline')" "$(on '0 1 3' "$TIMEOUT")"
check gives 'program-exception cause 0; collective-timeout echo 0,1' "$(on 0 "$TRACEBACK")" "$(on 0 'OSError: full')" "$(on '0 1' "$TIMEOUT")"

# A number is not taken for a rank where it is a node's, or that of a smaller group.
check gives 'collective-timeout echo 2,3,4,5,6,7' "$(on "$(seq 2 7)" "$TIMEOUT")"
check gives 'collective-timeout echo 0,1,2,3,4,5,6,7; worker-killed cause' "$(on "$(seq 0 7)" "$TIMEOUT")" 'srun: error: n: task 1: Killed'
check gives 'cudaErrorAssert cause 11' 'n:7:7 [3] NCCL INFO comm 0x1 rank 11 nranks 16' \
    'n:7:7 [3] NCCL INFO comm 0x2 rank 1 nranks 2' "n:7:7 [3] $ASSERT"
check gives 'cudaErrorAssert cause' 'a:7:7 [1] NCCL INFO comm 0x1 rank 1 nranks 16' "b:7:7 [1] $ASSERT"

# A setting is no status.
check gives 'gpuenum: found no GPU error' 'NCCL_TIMEOUT=1800' 'on failure, raise NCCL_TIMEOUT'

# A wrapper yields to the error inside it, and the driver's and the runtime's names are one.
check gives 'ncclUnhandledCudaError echo 2; cudaErrorMemoryAllocation cause 2' "$(on 2 ncclUnhandledCudaError)" \
    'Last error:' "Cuda failure 2 'out of memory'"
check gives 'CUBLAS_STATUS_NOT_INITIALIZED echo; cudaErrorIllegalAddress cause' CUBLAS_STATUS_NOT_INITIALIZED cudaErrorIllegalAddress
check gives 'cudaErrorIllegalAddress cause; cudaErrorInvalidValue echo' cudaErrorIllegalAddress cudaErrorInvalidValue
check gives 'cudaErrorMemoryAllocation cause; cudaErrorIllegalAddress other' cudaErrorMemoryAllocation cudaErrorIllegalAddress
check gives 'cudaErrorMemoryAllocation cause; cudaErrorInvalidValue other' cudaErrorMemoryAllocation cudaErrorInvalidValue
check gives 'cudaErrorIllegalAddress cause' cudaErrorIllegalAddress CUDA_ERROR_ILLEGAL_ADDRESS
check gives 'XID_PAGE_FAULT echo; cudaErrorIllegalAddress cause' XID_PAGE_FAULT cudaErrorIllegalAddress

# A library's refusal of an argument follows from its earlier failure, in the same process only.
check gives 'CUDNN_STATUS_INTERNAL_ERROR cause; CUDNN_STATUS_BAD_PARAM echo' CUDNN_STATUS_INTERNAL_ERROR CUDNN_STATUS_BAD_PARAM
check gives 'CUFFT_INTERNAL_ERROR cause; CUFFT_INVALID_PLAN echo' CUFFT_INTERNAL_ERROR CUFFT_INVALID_PLAN
check gives 'CUDNN_STATUS_BAD_PARAM cause; CUDNN_STATUS_INTERNAL_ERROR echo' CUDNN_STATUS_BAD_PARAM CUDNN_STATUS_INTERNAL_ERROR
check gives 'CUDNN_STATUS_INTERNAL_ERROR echo; cudaErrorInvalidValue cause' CUDNN_STATUS_INTERNAL_ERROR cudaErrorInvalidValue
check gives 'CUDNN_STATUS_INTERNAL_ERROR other 0; CUDNN_STATUS_BAD_PARAM cause 1' "$(on 0 CUDNN_STATUS_INTERNAL_ERROR)" \
    "$(on 1 CUDNN_STATUS_BAD_PARAM)"

# A note says more than a status in its line, and a status that is only some of its words is none.
check gives 'gpu-header-missing cause' "blur.hip:1:10: fatal error: 'hip/hip_runtime.h' file not found"

# A line is not passed over for being like an earlier one.
check gives 'cudaErrorMemoryAllocation cause' 'cudaMalloc returned 0' 'cudaMalloc returned 2'
check gives 'worker-killed cause 2' "$(exited -3 2)" "$(exited -9 2)"
check gives 'collective-timeout echo 1; rank-silent cause 0' "$(on '1 0' 'ready')" "$(on 1 "$TIMEOUT")"

# Hardware comes first whatever the order, unless it is another machine's or another day's, or explains nothing.
check gives 'cudaErrorLaunchFailure echo 2; XID_OFF_THE_BUS cause' "$(on 2 "$LAUNCH")" "$OFF_THE_BUS"
check gives 'XID_OFF_THE_BUS cause; cudaErrorLaunchFailure echo 2' "$OFF_THE_BUS" 'step 1' 'step 2' "$(on 2 "$LAUNCH")"
check gives 'XID_OFF_THE_BUS other; cudaErrorLaunchFailure cause 2' "$OFF_THE_BUS" "node2: $(on 2 "$LAUNCH")"
check gives 'XID_OFF_THE_BUS other; cudaErrorLaunchFailure cause 2' "$OFF_THE_BUS" "2031-04-09 10:11:12 $(on 2 "$LAUNCH")"
check gives 'XID_OFF_THE_BUS cause; cudaErrorLaunchFailure echo 2' "$OFF_THE_BUS" "2031-04-03 00:11:12 $(on 2 "$LAUNCH")"
check gives 'XID_OFF_THE_BUS other; cudaErrorLaunchFailure cause 2' '2030-04-02 10:11:12 NVRM: Xid 79' "2031-04-02 10:11:12 $(on 2 "$LAUNCH")"
check gives 'XID_OFF_THE_BUS cause; cudaErrorLaunchFailure echo 2' '2031-02-28 23:59:00 NVRM: Xid 79' "2031-03-01 00:01:00 $(on 2 "$LAUNCH")"
check gives 'XID_OFF_THE_BUS other; cudaErrorMemoryAllocation cause 2' "$OFF_THE_BUS" "$(on 2 "$MEMORY")"
check gives 'sxid-nonfatal-12028 other; program-exception cause 2; ncclRemoteError echo 0' 'SXid 12028' \
    "$(on 2 'KeyError: 7')" "$(on 0 "$REMOTE")"

# xid TIME GPU NUMBER_AND_TEXT
xid() {
    echo "Apr $1 node1 kernel: NVRM: Xid (PCI:0000:$2:00): $3"
}
check gives 'XID_ENGINE_EXCEPTION cause; XID_CONTEXT_SWITCH_TIMEOUT echo' "$(xid '2 10:11:12' 41 13)" "$(xid '2 10:11:17' 41 109)"
check gives 'XID_ENGINE_EXCEPTION echo; XID_CONTEXT_SWITCH_TIMEOUT cause' "$(xid '2 10:11:12' 42 13)" "$(xid '2 10:11:17' 41 109)"
check gives 'XID_ENGINE_EXCEPTION echo; XID_OFF_THE_BUS cause' "$(xid '2 10:11:12' 41 13)" "$(xid '2 10:11:17' 41 79)"
check gives 'XID_ENGINE_EXCEPTION cause; XID_PAGE_FAULT other' "$(xid '2 10:11:12' 41 13)" "$(xid '7 10:11:17' 41 31)"
check gives 'XID_CLEANUP echo' "$(xid '2 10:11:12' 41 45)"
check gives 'XID_CLEANUP echo; XID_OFF_THE_BUS cause' "$(xid '2 10:11:12' 41 '45, Ch 01 caused by previous Xid 79')"
check gives 'ncclInternalError cause; peer-lost echo' 'Test NCCL failure: ncclInternalError' \
    'node2:7:9 [0] misc/socket.cc:50 NCCL WARN socketProgress: Connection closed by remote peer node1<40318>'

an_xid_names_each_gpu_and_says_that_the_machine_needs_attention() {
    write log "$OFF_THE_BUS" "$(echo "$OFF_THE_BUS" | sed s/41:00/c1:00/)"
    "$GPUENUM" --json log >answer
    prints '[true,["node1"],["0000:41:00","0000:c1:00"]]' jq -c '.[0] | [.hardware, .hosts, .gpus]' answer
    exits 0 "$GPUENUM" log
    has 'host node1; GPUs 0000:41:00, 0000:c1:00'
    has 'The machine needs attention'
}
check an_xid_names_each_gpu_and_says_that_the_machine_needs_attention

a_failure_with_no_status_has_the_keys_of_a_finding() {
    write log "$(on 2 'KeyError: 7')" "$(on 3 "$REMOTE")"
    "$GPUENUM" --json log >answer
    prints 'api name summary hint category file line count matched or blame ranks log rule fault run' jq -r '.[0] | keys_unsorted | join(" ")' answer
    prints 'job [rank2]: KeyError: 7' jq -r '.[0] | "\(.api) \(.log)"' answer
}
check a_failure_with_no_status_has_the_keys_of_a_finding

the_answer_says_so_where_the_log_does_not_show_the_cause() {
    on '0 1 2' "$TIMEOUT" >log
    "$GPUENUM" log >answer
    output=$(tr '\n' ' ' <answer)
    has 'The log does not show the cause. Look in'
    has '(rank 3 first, if the job has one)'
}
check the_answer_says_so_where_the_log_does_not_show_the_cause

a_healthy_job_gets_nothing() {
    write log 'n:7:7 [0] NCCL INFO net_ib.cc:852 -> 3' 'n:7:7 [0] NCCL INFO Failed to initialize NET plugin IB' 'step 1'
    exits 1 "$GPUENUM" log
    test "$output" = 'The run has no word on how it ended, so it may have been cut off.
gpuenum: found no GPU error'
}
check a_healthy_job_gets_nothing

a_missing_log_is_no_healthy_job() {
    write here 'step 1'
    for paths in train.log logs/train 'here gone.out'; do
        # shellcheck disable=SC2086 # a list of names
        exits 2 "$GPUENUM" $paths
        has 'cannot read'
    done
    exits 2 "$GPUENUM" --explain ''
}
check a_missing_log_is_no_healthy_job

blanks_around_the_name_of_a_log_are_kept() {
    write log 'step 1'
    write 'log ' 'CUDA error: out of memory'
    exits 0 "$GPUENUM" 'log '
    has cudaErrorMemoryAllocation
}
check blanks_around_the_name_of_a_log_are_kept

a_dash_is_standard_input_without_explain_too() {
    write log "$MEMORY"
    prints "$("$GPUENUM" --explain --json - <log)" "$GPUENUM" --json - <log
    exits 2 "$GPUENUM" - gone.log
    has 'cannot read'
    for word in --list --search cuda; do exits 2 "$GPUENUM" "$word" -; done
}
check a_dash_is_standard_input_without_explain_too

the_word_job_lists_the_failures_that_have_no_status() {
    prints "$("$GPUENUM" --list job)" "$GPUENUM" job
}
check the_word_job_lists_the_failures_that_have_no_status

cause_in() {
    "$GPUENUM" --explain --json "$@" | jq -r '.[] | select(.blame == "cause") | "\(.name) \(.ranks)"'
}

# the_order_of_files_does_not_change_the_cause CAUSE LINE LINE LINE: each line is one rank's file.
the_order_of_files_does_not_change_the_cause() {
    write job/a/rank0.log "$2"
    write job/rank1.log "$3"
    write job/rank2.log "$4"
    prints "$1" cause_in job
    for order in 'a/rank0 rank2 rank1' 'rank1 a/rank0 rank2' 'rank1 rank2 a/rank0' 'rank2 a/rank0 rank1' 'rank2 rank1 a/rank0'; do
        # shellcheck disable=SC2046,SC2086 # a list of names
        prints "$1" cause_in $(printf 'job/%s.log ' $order)
    done
}
check the_order_of_files_does_not_change_the_cause 'cudaErrorMemoryAllocation [2]' "$TIMEOUT" "$REMOTE" "$MEMORY"
check the_order_of_files_does_not_change_the_cause 'cudaErrorAssert [1]' "$MEMORY" "$ASSERT" cudaErrorInvalidValue
check the_order_of_files_does_not_change_the_cause 'cudaErrorMemoryAllocation [2]' "00:00:01 $ASSERT" "$TIMEOUT" "23:59:58 $MEMORY"
check the_order_of_files_does_not_change_the_cause 'cudaErrorAssert [0]' "2031-12-31 10:00:00 $ASSERT" "$REMOTE" "2032-01-01 09:00:00 $MEMORY"
check the_order_of_files_does_not_change_the_cause 'cudaErrorMemoryAllocation [2]' "2032-03-01 01:00:00 $ASSERT" "$REMOTE" "2032-02-29 23:00:00 $MEMORY"
check the_order_of_files_does_not_change_the_cause 'rank-silent [1]' "$TIMEOUT" 'step 1' "$REMOTE"

an_error_is_first_where_it_is_earliest_and_fatal_where_it_lasts() {
    write late "10:00:00 $MEMORY"
    write early "09:00:00 $MEMORY"
    write twice "$MEMORY" "$(steps 10)" "$(on 1 "$MEMORY")"
    "$GPUENUM" --json late early >answer
    prints 'early null' jq -r '.[0] | "\(.file) \(.fatal_file)"' answer
    "$GPUENUM" --json twice >answer
    prints '1 12' jq -r '.[0] | "\(.line) \(.fatal_line)"' answer
}
check an_error_is_first_where_it_is_earliest_and_fatal_where_it_lasts

a_rotated_log_may_start_with_a_hole() {
    mkdir job
    { head -c 5000 /dev/zero && echo "$ASSERT"; } >job/log
    exits 0 "$GPUENUM" job
    has cudaErrorAssert
}
check a_rotated_log_may_start_with_a_hole

a_folder_is_read_whole_but_for_what_is_no_log() {
    write job/deep/down/out "$ASSERT"
    write job/.git/log "$MEMORY"
    printf 'ELF\0\0\0\0 cudaErrorNoDevice' >job/core
    mkfifo job/pipe
    exits 0 "$GPUENUM" job/
    has 'once, at job/deep/down/out:1'
    has "passed over 'job/core'"
    lacks cudaErrorNoDevice
    lacks cudaErrorMemoryAllocation
}
check a_folder_is_read_whole_but_for_what_is_no_log

a_thousand_ranks_fit_on_a_screen() {
    seq 0 1023 | awk -v timeout="$TIMEOUT" -v remote="$REMOTE" -v cause="$ASSERT" '{
        prefix = "node" int($1 / 8) ": [rank" $1 "]: "
        print prefix ($1 == 777 ? cause : $1 % 3 ? timeout : remote)
        if ($1 == 777) print prefix "CUBLAS_STATUS_NOT_INITIALIZED" }' >log
    "$GPUENUM" log >answer
    prints 'cudaErrorAssert  710  cudart' sed -n 2p answer
    grep -qx '  where     rank 777; host node97' answer
    grep -q '^  collective-timeout .* ranks 1-2, 4-5 and 678 more at log:2$' answer
    test "$(wc -l <answer)" -le "$SCREEN"
}
SCREEN=24
check a_thousand_ranks_fit_on_a_screen

causes_do_not_hide_where_to_look() {
    on "$(seq 0 776) $(seq 778 1023)" "$TIMEOUT" >log
    "$GPUENUM" log >answer
    prints 'rank-silent  job' sed -n 2p answer
    grep -q '^  hint .* Read the end of' answer
    grep -q '^  cause 1 ' answer
    test "$(wc -l <answer)" -le "$SCREEN"
    for line in "$ASSERT" 'NCCL WARN Call to ibv_modify_qp failed with error Invalid argument'; do
        exits 0 "$GPUENUM" "$line"
        has '  cause 1 '
        lacks '  hint '
    done
}
check causes_do_not_hide_where_to_look

past_the_limit_ranks_are_not_told_apart() {
    { on "$(seq 65530 65540)" "$TIMEOUT" && on 70000 "$MEMORY"; } >log
    prints 'gpuenum: ranks from 65536 on are not told apart
collective-timeout echo 65530,65531,65532,65533,65534,65535; cudaErrorMemoryAllocation cause' verdicts log
}
check past_the_limit_ranks_are_not_told_apart

a_servers_many_exceptions_do_not_hide_its_last() {
    seq 1000 | tr 0-9 a-j | sed 's/.*/[rank1]: KeyError: &\n[rank1]: step 1/' >log
    { on 1 'OSError: disk full' && on 0 "$REMOTE"; } >>log
    exits 0 "$GPUENUM" log
    has 'log       [rank1]: OSError: disk full'
}
check a_servers_many_exceptions_do_not_hide_its_last

# tries COUNT: so many launches in one file, which fail in three ways on forty hosts.
tries() {
    seq "$1" | awk -v memory="$MEMORY" -v assertion="$ASSERT" '{
        print "Agent starting run with config:\nstep 1\nstep 2"
        print "node" ($1 % 2 ? 7 : $1 % 80) ": [rank1]: " ($1 % 3 == 0 ? memory : $1 % 3 == 1 ? assertion : "Killed") }'
}

only_the_last_run_has_the_cause() {
    tries 2 >log
    "$GPUENUM" --json log >answer
    prints '[[1,"other","gpu"],[2,"cause","host"]]' jq -c 'map([.run, .blame, .fault])' answer
    write log "$(tries 1)" 'Agent starting run with config:' 'final accuracy 0.9'
    "$GPUENUM" --runs --json log >answer
    prints '[[1,["log"],"failed","cudaErrorAssert"],[2,["log"],"finished",null]]' \
        jq -c 'map([.run, .files, .ending, .cause.name])' answer
    prints 'The last of 2 runs finished.

Earlier runs:
  1  failed    cudaErrorAssert  rank 1; host node7 at log:4' "$GPUENUM" log
}
check only_the_last_run_has_the_cause

three_hundred_runs_fit_on_a_screen() {
    tries 301 >log
    "$GPUENUM" log >answer
    grep -q '^  100  failed    cudaErrorAssert  *50 on node7, 2 on node4, 39 more hosts$' answer
    test "$(wc -l <answer)" -le "$SCREEN"
    test "$("$GPUENUM" --runs log | wc -l)" -eq 301
}
check three_hundred_runs_fit_on_a_screen

past_the_limit_the_oldest_runs_are_left_out() {
    tries 9000 >log
    exits 0 "$GPUENUM" log
    has 'The last of 2048 runs failed.'
    has 'at log:36000'
    has 'only the last 2048 runs are kept'
}
check past_the_limit_the_oldest_runs_are_left_out

a_program_beside_its_log_is_not_read() {
    write job/train.py "print('$MEMORY')"
    write job/launch '#!/bin/sh' "echo '$MEMORY'"
    write job/out 'step 1' 'final accuracy 0.9'
    exits 1 "$GPUENUM" job
    has 'The run finished.'
    exits 0 "$GPUENUM" job/train.py
}
check a_program_beside_its_log_is_not_read

a_drivers_reason_and_an_xids_action_are_said() {
    write log '[10:11:12.5][77][CUDA][E] The block is too large' '[10:11:12.5][77][CUDA][E] Returning 1 (CUDA_ERROR_INVALID_VALUE)'
    exits 0 "$GPUENUM" log
    has 'reason    [CUDA][E] The block is too large'
    for number in 46 109 155; do
        exits 0 "$GPUENUM" "$(xid '2 10:11:12' 41 "$number")"
        has 'The machine needs attention'
        has 'action    Reset the GPU'
    done
}
check a_drivers_reason_and_an_xids_action_are_said

# readings NAMES LINES [OPTION]...
readings() {
    expected=$1
    write log "$2"
    shift 2
    "$GPUENUM" --json "$@" log >answer
    prints "$expected" jq -r '.[0] | [.name] + .or | join(" ")' answer
    "$GPUENUM" --json "$@" "$(cat log)" >answer
    prints "${expected%% *}" jq -r '.[0].name' answer
    "$GPUENUM" --annotate "$@" <log | grep -q "^gpuenum: ${expected%% *} "
}
check readings 'cudaErrorCudartUnloading cudaErrorLaunchFailure' 'cudaMalloc failed with 4'
check readings cudaErrorLaunchFailure 'cudaMalloc failed with 4' --sdk cudart=10.0
check readings cudaErrorCudartUnloading 'cudaMalloc failed with 4' --sdk cudart=12.4
check readings cudaErrorCudartUnloading 'CUDA runtime version: 10.0
cudaMalloc failed with 4' --sdk cudart=12.4
check readings cudaErrorLaunchFailure 'CUDA runtime version: 10.0
cudaMalloc failed with 4'
check readings CUDNN_STATUS_BAD_PARAM 'cudnnCreate failed with 3' --sdk cudnn=8.9

# The driver may be newer than the SDK that the program was built with.
check readings cudaErrorContained 'cudaMalloc failed with 226' --sdk cudart=11.8

annotating_ends_with_the_cause() {
    { on 2 'KeyError: 7' && on 3 "$REMOTE"; } | "$GPUENUM" --annotate >out
    exits 0 tail -n 1 out
    has 'gpuenum: The likely cause is program-exception (rank 2; line 1): '
}
check annotating_ends_with_the_cause

# The pause makes the reading long by the clock.
progress_is_shown_only_on_a_terminal() {
    write slow 'yes step | head -c 21000000; sleep 1; echo cudaErrorAssert'
    exits 0 script -qec 'sh slow | "$GPUENUM"' /dev/null
    has ' MB read'
    exits 0 sh -c 'sh slow | "$GPUENUM"'
    lacks ' MB read'
}
check progress_is_shown_only_on_a_terminal

finish
