#!/bin/sh
# Which enum of a header that has no profile is taken for its status codes.
. tests/support.sh

# the_status_type_is TYPE FILE TEXT
the_status_type_is() {
    write "$2" "$3"
    "$GEN" dump "$2" >dump.json
    prints "$1" jq -r '.types[] | select(.kind == "status").name' dump.json
}
check the_status_type_is tensorStatus_t api.h 'typedef enum { TENSOR_STATUS_SUCCESS, TENSOR_STATUS_BUSY } tensorStatus_t;'
check the_status_type_is zipResult api.h 'enum zipResult { zipSuccess, zipFull };'
check the_status_type_is io_error api.h 'enum io_error { IO_LATE = -1, IO_NO_ERROR };'
check the_status_type_is outcome api.h 'enum outcome { O_OK, O_ERR_SIZE, O_FAILED };'
check the_status_type_is net::Status api.hpp 'namespace net { enum class Status { Ok, Closed }; }'
check the_status_type_is result api.h 'enum query_result { Q_OK, Q_NONE }; enum result { R_OK, R_A, R_B };'
check the_status_type_is '' api.h 'enum door_status { DOOR_OPEN, DOOR_SHUT };'
check the_status_type_is '' api.h 'enum job_status { JOB_WAITING, JOB_SUCCESS, JOB_FAILED };'
check the_status_type_is '' api.h 'enum loan_status { LOAN_BOOK, LOAN_FILM };'
check the_status_type_is '' api.h 'enum button { BUTTON_OK, BUTTON_CANCEL, BUTTON_ERROR };'
check the_status_type_is '' api.h 'enum { X_OK, X_ERROR_A, X_ERROR_B };'

it_gets_a_name_function_but_a_profile_decides_for_itself() {
    write api.h 'enum api_status { API_OK, API_BUSY };'
    write main.c '#include "api_tables.h"' '#include <stdio.h>' 'int main(void) { puts(gpuenum_api_name(1)); }'
    "$GEN" generate api.h -o out
    $CC -I out -I "$ROOT/runtime" -I "$ROOT/generated" main.c out/*.c "$LIB" -o main
    prints API_BUSY ./main
    write api.ini '[api]' 'name = api' 'headers = api.h'
    "$GEN" dump api.ini >dump.json
    prints enum jq -r '.types[].kind' dump.json
}
check it_gets_a_name_function_but_a_profile_decides_for_itself

finish
