/* The APIs that the command knows: the built-in ones, and a user's own. */
#include "common/apis.h"

#include "common/failure.h"
#include "common/own_api.h"
#include "common/paths.h"
#include "common/system.h"
#include "internal.h"
#include "tsv_format.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each has the texts of its two files, into which its strings point. */
static struct {
    OwnApi api;
    char *texts[2];
} * own;
static size_t own_count;

static const OwnApi *own_named(const char *api)
{
    for (size_t i = own_count; i-- > 0;)
        if (strcmp(own[i].api.name, api) == 0)
            return &own[i].api;
    return NULL;
}

/* Returns what went wrong, or NULL. */
static const char *read_whole(const char *path, char **text, size_t *length)
{
    enum { LARGEST_FILE = 256 << 20 };
    FILE *file = fopen(path, "rb");
    if (!file)
        return strerror(errno);
    const long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    const char *fault = size > LARGEST_FILE ? "it is larger than the limit of 256 MiB" : NULL;
    if (!fault) {
        *length = size < 0 ? 0 : (size_t)size;
        *text = allocate_zeroes(*length + 1);
        if (fseek(file, 0, SEEK_SET) != 0 || fread(*text, 1, *length, file) != *length)
            fault = "it cannot be read whole";
    }
    fclose(file);
    return fault;
}

static bool load_file(const char *path, char **text, OwnApi *api, bool (*read)(OwnApi *, Tsv *))
{
    Tsv tsv = {0};
    size_t length = 0;
    char sense[100];
    const char *fault = read_whole(path, text, &length);
    fault = fault ? fault : tsv_open(&tsv, *text, length);
    if (!fault && !read(api, &tsv)) {
        snprintf(sense, sizeof sense, "line %zu is not as gpuenum-gen writes it", tsv.number);
        fault = sense;
    }
    if (fault)
        complain_of_reading(path, fault);
    return !fault;
}

static bool has_suffix(const char *name)
{
    const size_t length = strlen(name);
    return length > strlen(TABLE_FILE_SUFFIX) &&
           strcmp(name + length - strlen(TABLE_FILE_SUFFIX), TABLE_FILE_SUFFIX) == 0;
}

static void take_file(void *context, const char *folder, const char *name)
{
    Paths *paths = context;
    if (!has_suffix(name) || *name == '.')
        return;
    const size_t size = strlen(folder) + strlen(name) + sizeof "/";
    paths->items = room_for_one_more(paths->items, paths->count, sizeof *paths->items);
    snprintf(paths->items[paths->count++] = reallocate(NULL, size), size, "%s/%s", folder, name);
}

static int compare_paths(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

/* The comments are in a file beside it, if there is one. The two suffixes have one length. */
static bool load_api(char *path)
{
    own = room_for_one_more(own, own_count, sizeof *own);
    memset(&own[own_count], 0, sizeof *own);
    OwnApi *api = &own[own_count].api;
    char **texts = own[own_count++].texts;
    if (!load_file(path, &texts[0], api, own_api_read))
        return false;
    memcpy(path + strlen(path) - strlen(TABLE_FILE_SUFFIX), DOCS_FILE_SUFFIX,
           sizeof DOCS_FILE_SUFFIX);
    return !path_exists(path) || load_file(path, &texts[1], api, own_api_read_docs);
}

bool load_tables(const char *folder)
{
    Paths paths = {NULL, 0};
    bool is_loaded = false;
    if (!is_folder(folder))
        complain("there is no folder of tables called ", folder, "");
    else if (!list_folder(folder, take_file, &paths))
        complain_of_reading(folder, strerror(errno));
    else if (!(is_loaded = paths.count > 0))
        complain("", folder,
                 " has no tables for this command; write them with 'gpuenum-gen generate'");
    if (is_loaded)
        qsort(paths.items, paths.count, sizeof *paths.items, compare_paths);
    for (size_t i = 0; is_loaded && i < paths.count; i++)
        is_loaded = load_api(paths.items[i]);
    paths_free(&paths);
    return is_loaded;
}

const char *api_at(size_t index)
{
    if (gpuenum_api_at(index))
        return gpuenum_api_at(index);
    for (size_t i = 0; own_count > 0 && gpuenum_api_at(i); i++)
        index--;
    for (size_t i = 0; i < own_count; i++) {
        const char *name = own[i].api.name;
        if (!gpuenum_api_sdk(name) && own_named(name) == &own[i].api && index-- == 0)
            return name;
    }
    return NULL;
}

const char *api_sdk(const char *api)
{
    return own_named(api) ? own_named(api)->sdk : gpuenum_api_sdk(api);
}

const gpuenum_type *api_type_at(const char *api, size_t index)
{
    const OwnApi *found = own_named(api);
    if (!found)
        return (gpuenum_type_at)(api, index);
    return index < found->type_count ? found->types[index].by_default : NULL;
}

const gpuenum_type *api_type_named(const char *name)
{
    for (size_t i = own_count; i-- > 0;) {
        const OwnType *type = own_type_named(&own[i].api, name);
        if (type && own_named(own[i].api.name) == &own[i].api)
            return type->by_default;
    }
    const gpuenum_type *type = (gpuenum_type_named)(name);
    return type && !own_named(gpuenum_type_api(type)) ? type : NULL;
}

const gpuenum_type *edition_for(const gpuenum_type *type, const char *release)
{
    const OwnApi *api = own_named(gpuenum_type_api(type));
    if (api) {
        const OwnType *found = own_type_named(api, gpuenum_type_name(type));
        const int64_t key = key_of_release(api->name, release);
        for (size_t i = 0; i < found->edition_count; i++)
            if (found->editions[i].from >= 0 && found->editions[i].from <= key)
                return found->editions[i].type;
        return found->by_default;
    }
    /* The library knows a type only by its own pointers, and is slow to find one by name. */
    static const gpuenum_type *asked, *known;
    if (type != asked)
        known = (gpuenum_type_named)(gpuenum_type_name(asked = type));
    return gpuenum_release_key_(release) < 0 ? known : gpuenum_for_release(known, release);
}

const Milestone *own_history(const char *api)
{
    return own_named(api) ? own_named(api)->milestones : NULL;
}

const char *constant_doc(const gpuenum_type *type, const char *constant)
{
    const OwnApi *api = own_named(gpuenum_type_api(type));
    return api ? own_doc(api, gpuenum_type_name(type), constant) : gpuenum_doc_of_(type, constant);
}
