/* The enums and flags of nvrtc. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "nvrtc_tables.h"

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

#ifndef GPUENUM_WITHOUT_TYPE_nvrtcInstallHeadersFlags
#define GPUENUM_VALUES_nvrtcInstallHeadersFlags(X, T) \
    X(T, 0x0, NVRTC_INSTALL_HEADERS_SKIP_IF_EXISTS, VALUE, 0x4cf9, 0) \
    X(T, 0x1, NVRTC_INSTALL_HEADERS_FORCE_OVERWRITE, VALUE, 0xfb95, 0) \
    X(T, 0x2, NVRTC_INSTALL_HEADERS_NO_WAIT, VALUE, 0xdaf3, 0) \

GPUENUM_TABLE_(gpuenum_table_nvrtcInstallHeadersFlags, "nvrtcInstallHeadersFlags", "nvrtc", FLAGS, uint32_t, 0, 3,
    GPUENUM_VALUES_nvrtcInstallHeadersFlags, GPUENUM_NONE_, GPUENUM_NONE_, GPUENUM_NONE_);
#endif
