/* An API's releases in order, and which of them answers for any other. */
#include "releases/timeline.h"

#include "base/text.h"
#include "release.h"

#include <inttypes.h>
#include <string.h>

#define MINOR_DIGIT ((int64_t)GPUENUM_RELEASE_RADIX_)
#define MAJOR_DIGIT (MINOR_DIGIT * MINOR_DIGIT)

/* What one major and one minor release add to a key. Both are 0 if that is not known. */
typedef struct {
    int64_t major, minor;
} Weights;

int64_t timeline_sdk_key(const Api *api, const char *stamp)
{
    g_auto(GStrv) parts = g_strsplit(stamp ? stamp : "", "_", -1);
    const bool is_single = api->version_macros->len == 1;
    gint64 number = NO_KEY;
    for (char **part = parts; *part; part++)
        if (!g_ascii_string_to_signed(*part, 10, 0, is_single ? INT64_MAX / 2 : MINOR_DIGIT - 1,
                                      &number, NULL))
            return NO_KEY;
    if (!parts[0] || api->version_macros->len == 0 || (is_single && parts[1]))
        return NO_KEY;
    return is_single ? number : gpuenum_read_release_(stamp);
}

char *timeline_sdk_expression(const Api *api)
{
    GString *text = g_string_new("(");
    int64_t weight = api->version_macros->len == 1 ? 1 : MAJOR_DIGIT;
    EACH (char, macro, api->version_macros) {
        if (weight > 0)
            g_string_append_printf(text, "%sGPUENUM_READ_(%s) * %" PRId64 "LL",
                                   text->len > 1 ? " + " : "", macro, weight);
        weight /= MINOR_DIGIT;
    }
    return g_string_free(g_string_append_c(text, ')'), false);
}

static int64_t key_of(const Api *api, const Release *release, Scale scale)
{
    return scale == BY_SDK ? timeline_sdk_key(api, release->stamp)
                           : gpuenum_read_release_(release->sdk);
}

static bool keys_follow(const Api *api, Scale scale, Weights weights)
{
    EACH (Release, release, api->releases) {
        const int64_t key = key_of(api, release, scale);
        const int64_t name = key_of(api, release, BY_RELEASE);
        if (key != NO_KEY &&
            (key / weights.major != name / MAJOR_DIGIT ||
             key % weights.major / weights.minor != name / MINOR_DIGIT % MINOR_DIGIT))
            return false;
    }
    return true;
}

/* A single macro, such as one that is 12040 for 12.4, has weights that are powers of ten. */
static Weights weights_of(const Api *api, Scale scale)
{
    if (keys_follow(api, scale, (Weights){MAJOR_DIGIT, MINOR_DIGIT}))
        return (Weights){MAJOR_DIGIT, MINOR_DIGIT};
    for (int64_t major = 1; major < MAJOR_DIGIT; major *= 10)
        for (int64_t minor = 1; minor <= major; minor *= 10)
            if (keys_follow(api, scale, (Weights){major, minor}))
                return (Weights){major, minor};
    return (Weights){0, 0};
}

/* The lowest key that is nearer to `newer` than to `older`, in the first part in which they differ.
 * So a release goes with those of its own major version. */
static int64_t halfway(int64_t older, int64_t newer, Weights weights)
{
    int64_t step = 1;
    if (weights.minor && older / weights.minor != newer / weights.minor)
        step = older / weights.major != newer / weights.major ? weights.major : weights.minor;
    return ((older / step + newer / step) / 2 + 1) * step;
}

/* The key of the first release after all those that "10" or "10.0" stands for; or NO_KEY. */
static int64_t key_after(const char *release, Weights weights)
{
    const int64_t name = gpuenum_read_release_(release);
    const bool has_minor = strchr(release, '.') && weights.minor < weights.major;
    if (name < 0 || weights.major == 0)
        return NO_KEY;
    return name / MAJOR_DIGIT * weights.major +
           (has_minor ? (name / MINOR_DIGIT % MINOR_DIGIT + 1) * weights.minor : weights.major);
}

/* Of releases that have one key, the default answers, or else the newest. */
static bool is_hidden(const Api *api, size_t index, Scale scale)
{
    const Release *release = api->releases->pdata[index];
    const int64_t key = key_of(api, release, scale);
    const bool is_default = g_strcmp0(release->sdk, api_default_release(api)) == 0;
    for (size_t i = 0; i < api->releases->len && !is_default; i++) {
        const Release *other = api->releases->pdata[i];
        if (i != index && key_of(api, other, scale) == key &&
            (i > index || g_strcmp0(other->sdk, api_default_release(api)) == 0))
            return true;
    }
    return key == NO_KEY;
}

/* A supplement's release answers from the end of the minor release before it, up to its own end. */
static void set_keys(Timeline *timeline, const Api *api, Scale scale)
{
    const Weights weights = weights_of(api, scale);
    int64_t last = NO_KEY; /* of the last release that was read */
    int64_t told_until = 0;
    size_t index = 0;
    for (Moment *moment = timeline->moments; moment < timeline->moments + timeline->count;
         moment++) {
        moment->from[scale] = NO_KEY;
        if (moment->is_told) {
            const int64_t after = key_after(moment->release, weights);
            const int64_t from =
                last == NO_KEY || !weights.minor ? 0 : last - last % weights.minor + weights.minor;
            moment->from[scale] = after > MAX(from, told_until) ? MAX(from, told_until) : NO_KEY;
            told_until = MAX(after, told_until);
            continue;
        }
        int64_t key = key_of(api, api->releases->pdata[index], scale);
        const bool is_named = scale == BY_RELEASE && api->tier == TIER_USER && key != NO_KEY;
        const bool is_lost = is_hidden(api, index++, scale) || key <= last;
        if (is_lost && !is_named)
            continue;
        moment->needs_name |= key <= last;
        key = MAX(key, last + 1);
        moment->from[scale] =
            told_until > last ? MIN(told_until, key) : halfway(last, key, weights);
        if (last == NO_KEY && scale == BY_SDK)
            timeline->oldest_sdk = weights.minor ? key - key % weights.minor : key;
        last = key;
    }
}

static int compare_releases(const void *left, const void *right)
{
    return text_compare_versions(*(char *const *)left, *(char *const *)right);
}

/* The releases that were read, and those before the newest up to which a supplement's value lasted.
 */
static GPtrArray *releases_known(const Api *api)
{
    GPtrArray *known = g_ptr_array_new();
    EACH (Release, release, api->releases)
        g_ptr_array_add(known, release->sdk);
    EACH (Type, type, api->types)
        EACH (Constant, constant, type->constants)
            EACH (Former, former, constant->formerly)
                if (former->source && known->len > 0 &&
                    text_compare_versions(former->until, api->sdk) < 0 &&
                    !g_ptr_array_find_with_equal_func(known, former->until, g_str_equal, NULL))
                    g_ptr_array_add(known, former->until);
    g_ptr_array_sort(known, compare_releases);
    return known;
}

Timeline *timeline_new(const Api *api)
{
    g_autoptr(GPtrArray) known = releases_known(api);
    Timeline *timeline = g_new0(Timeline, 1);
    timeline->moments = g_new0(Moment, known->len + 1);
    timeline->oldest_sdk = NO_KEY;
    size_t read = 0;
    EACH (char, release, known) {
        const bool is_read = release == ((const Release *)api->releases->pdata[read])->sdk;
        read += is_read;
        if (g_str_equal(release, api_default_release(api)))
            timeline->by_default = timeline->count;
        timeline->moments[timeline->count++] = (Moment){.release = release, .is_told = !is_read};
    }
    for (Scale scale = 0; scale < SCALES; scale++)
        set_keys(timeline, api, scale);
    timeline->count = MAX(timeline->count, 1);
    return timeline;
}

void timeline_free(Timeline *timeline)
{
    g_free(timeline->moments);
    g_free(timeline);
}

size_t timeline_find(const Timeline *timeline, Scale scale, int64_t key)
{
    size_t found = timeline->by_default;
    for (size_t i = 0; i < timeline->count; i++)
        if (timeline->moments[i].from[scale] != NO_KEY && timeline->moments[i].from[scale] <= key)
            found = i;
    return found;
}
