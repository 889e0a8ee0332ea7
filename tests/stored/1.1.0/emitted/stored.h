// SPDX-License-Identifier: MIT
// Names from nvrtc 13.2.51, cuda 13.5. Do not edit; write it again with:
//   gpuenum --emit c nvrtcResult CUctx_flags

#ifndef GPUENUM_EMITTED_nvrtcResult_name
#define GPUENUM_EMITTED_nvrtcResult_name
static inline const char *nvrtcResult_name(int value)
{
    switch (value) {
    case 0: return "NVRTC_SUCCESS";
    case 1: return "NVRTC_ERROR_OUT_OF_MEMORY";
    case 2: return "NVRTC_ERROR_PROGRAM_CREATION_FAILURE";
    case 3: return "NVRTC_ERROR_INVALID_INPUT";
    case 4: return "NVRTC_ERROR_INVALID_PROGRAM";
    case 5: return "NVRTC_ERROR_INVALID_OPTION";
    case 6: return "NVRTC_ERROR_COMPILATION";
    case 7: return "NVRTC_ERROR_BUILTIN_OPERATION_FAILURE";
    case 8: return "NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION";
    case 9: return "NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION";
    case 10: return "NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID";
    case 11: return "NVRTC_ERROR_INTERNAL_ERROR";
    case 12: return "NVRTC_ERROR_TIME_FILE_WRITE_FAILED";
    case 13: return "NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED";
    case 14: return "NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED";
    case 15: return "NVRTC_ERROR_PCH_CREATE";
    case 16: return "NVRTC_ERROR_CANCELLED";
    case 17: return "NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED";
    default: return "unknown nvrtcResult";
    }
}
#endif

#ifndef GPUENUM_EMITTED_CUctx_flags_name
#define GPUENUM_EMITTED_CUctx_flags_name
#include <stdio.h>

static const struct CUctx_flags_table {
    unsigned bits;
    unsigned mask; // more than the bits for one choice of a field
    const char *name;
} CUctx_flags_table[] = {
    {0x0, 0x0, "CU_CTX_SCHED_AUTO"},
    {0x1, 0x7, "CU_CTX_SCHED_SPIN"},
    {0x2, 0x7, "CU_CTX_SCHED_YIELD"},
    {0x4, 0x7, "CU_CTX_SCHED_BLOCKING_SYNC"},
    {0x8, 0x8, "CU_CTX_MAP_HOST"},
    {0x10, 0x10, "CU_CTX_LMEM_RESIZE_TO_MAX"},
    {0x20, 0x20, "CU_CTX_COREDUMP_ENABLE"},
    {0x40, 0x40, "CU_CTX_USER_COREDUMP_ENABLE"},
    {0x80, 0x80, "CU_CTX_SYNC_MEMOPS"},
};

static inline const char *CUctx_flags_name(unsigned value)
{
    for (size_t i = 0; i < sizeof CUctx_flags_table / sizeof *CUctx_flags_table; i++)
        if (CUctx_flags_table[i].bits == value)
            return CUctx_flags_table[i].name;
    return "unknown CUctx_flags";
}
#endif

#ifndef GPUENUM_EMITTED_CUctx_flags_format
#define GPUENUM_EMITTED_CUctx_flags_format
// Writes "A | B | 0x400". Like snprintf, it returns the length of the whole text.
static inline size_t CUctx_flags_format(char *buf, size_t size, unsigned value)
{
    const size_t count = sizeof CUctx_flags_table / sizeof *CUctx_flags_table;
    const char *parts[65];
    size_t first = 64, end = 64, length = 0;
    unsigned long long rest = value;
    char hex[19];

    // From the highest down, so that a set is taken before its members.
    for (size_t i = count; i-- > 0;) {
        const unsigned bits = CUctx_flags_table[i].bits;
        if ((rest & CUctx_flags_table[i].mask) == bits && (bits != 0 || value == 0)) {
            parts[--first] = CUctx_flags_table[i].name;
            rest -= bits;
            i = rest != 0 ? count : 0; // again, as fields may overlap
        }
    }
    if (rest != 0 || first == end) {
        snprintf(hex, sizeof hex, "%#llx", rest);
        parts[end++] = hex;
    }
    for (size_t i = first; i < end; i++) {
        const size_t room = buf && length < size ? size - length : 0;
        length += (size_t)snprintf(room ? buf + length : NULL, room, "%s%s",
                                   i > first ? " | " : "", parts[i]);
    }
    return length;
}
#endif
