/* The types of xid. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_H_FOR_xid
#define GPUENUM_H_FOR_xid

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 2
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_xid "2"

#define GPUENUM_TYPES_xid(X) \
    X(gpuenum_table_xid_event) \

#define GPUENUM_FORMER_TYPES_xid(X) \

#define GPUENUM_CHANGED_TYPES_xid(X) \
    X(gpuenum_table_xid_event, GPUENUM_EDITIONS_xid_event, 0, 0) \

GPUENUM_TYPES_xid(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_xid(GPUENUM_DECLARE_)

#ifndef GPUENUM_WITHOUT_TYPE_xid_event
#define GPUENUM_EDITIONS_xid_event(X_, key_) \
    X_(gpuenum_table_xid_event_until_1, key_ < 2000000000000, 0) \

GPUENUM_EDITIONS_xid_event(GPUENUM_DECLARE_EDITION_, 0)
#define GPUENUM_TYPE_xid_event ~, ( \
    GPUENUM_EDITIONS_xid_event(GPUENUM_BY_SDK_, 0) GPUENUM_AT_(gpuenum_table_xid_event))
GPUENUM_EXTERN_ const char *gpuenum_xid_name(int status);
#endif

#endif
