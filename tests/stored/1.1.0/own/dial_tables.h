/* The types of dial. Written by gpuenum-gen; do not edit. */
#ifndef GPUENUM_TABLES_dial
#define GPUENUM_TABLES_dial

#include "gpuenum.h"

#if GPUENUM_TABLE_FORMAT_ != 1
#error "gpuenum: tables and runtime differ in format. Regenerate the tables with this runtime's gpuenum-gen."
#endif

#define GPUENUM_SDK_dial "2.0"

#define GPUENUM_TYPES_dial(X) \
    X(dial_status) /* type dial_status */ \
    X(dial_turn) /* type dial_turn */ \
    X(knob_turn) /* type knob_turn */ \

#define GPUENUM_FORMER_TYPES_dial(X) \

GPUENUM_TYPES_dial(GPUENUM_DECLARE_)
GPUENUM_FORMER_TYPES_dial(GPUENUM_DECLARE_)

#define GPUENUM_TYPE_dial_status GPUENUM_KNOWN_ /* type dial_status */
#define GPUENUM_TYPE_dial_turn GPUENUM_KNOWN_ /* type dial_turn */
#define GPUENUM_TYPE_knob_turn GPUENUM_KNOWN_ /* type knob_turn */

GPUENUM_EXTERN_ const char *gpuenum_dial_name(int status); /* type dial_status */

#endif
