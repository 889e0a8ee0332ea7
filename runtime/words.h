/* The words for the library's enums, in their order, as initialisers. The generator reads them in
 * profiles and notes, and the library and the command print them. */
#ifndef GPUENUM_WORDS_H
#define GPUENUM_WORDS_H

#define GPUENUM_KIND_WORDS_ "enum", "flags", "status"
#define GPUENUM_ROLE_WORDS_ "value", "alias", "mask", "marker"

/* From GPUENUM_CATEGORY_SUCCESS on. */
#define GPUENUM_CATEGORY_WORDS_                                                                    \
    "success", "not-ready", "invalid-argument", "invalid-pointer", "invalid-handle",               \
        "invalid-state", "out-of-memory", "out-of-resources", "no-device", "installation",         \
        "unsupported", "build", "device-fault", "not-found", "not-permitted", "timeout", "system", \
        "internal", "information"

#endif
