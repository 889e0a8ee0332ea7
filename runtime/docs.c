/* The vendors' comments, for the APIs whose docs were generated on this machine. */
#include "hash.h"
#include "internal.h"

#ifndef GPUENUM_WITHOUT_DOCS_
/* They may not be passed on, so a build has them only if it asks. A user's tables carry their own.
 */
#if defined(GPUENUM_VENDOR_DOCS) || defined(GPUENUM_VENDORED_)
#include "gpuenum_apis_text.def"
#else
#define GPUENUM_ALL_DOCS_(X, T)
#endif

GPUENUM_TEXT_TABLE_(vendor_docs, GPUENUM_ALL_DOCS_);

static const char *doc_of(const gpuenum_type *type, const char *constant)
{
    const gpuenum_type *table = table_of(type);
    if (!table)
        return NULL;
    const uint64_t key = gpuenum_doc_key_(gpuenum_type_name(table), constant);
    const char *own = text_in(table, table->texts, key);
    return own ? own : text_in(&vendor_docs, 0, key);
}

const char *gpuenum_doc(const gpuenum_type *type, int64_t value)
{
    gpuenum_constant constant;
    return gpuenum_find(type, value, &constant) ? doc_of(type, constant.name) : NULL;
}
#else
const char *gpuenum_doc(const gpuenum_type *type, int64_t value)
{
    (void)type;
    (void)value;
    return NULL;
}
#endif

#ifndef GPUENUM_VENDORED_
const char *gpuenum_doc_of_(const gpuenum_type *type, const char *constant)
{
#ifdef GPUENUM_WITHOUT_DOCS_
    (void)type;
    (void)constant;
    return NULL;
#else
    return doc_of(type, constant);
#endif
}
#endif
