/* Fuzzes the reading of a snapshot. One that is accepted must survive being emitted, written and
 * read again, and being carried into a later release that has lost and moved some constants. */
#include "fuzz.h"

#include "base/read.h"
#include "check/report.h"
#include "emit/api_files.h"
#include "model/snapshot.h"
#include "releases/history.h"

static void check_round_trip(const Api *api)
{
    g_autoptr(GString) first = snapshot_write(api, false);
    g_autoptr(Api) again = snapshot_parse("again.json", first->str, NULL);
    g_assert(again);
    g_autoptr(GString) second = snapshot_write(again, false);
    g_assert(g_string_equal(first, second));

    g_autoptr(Notes) notes = notes_new();
    g_autoptr(GPtrArray) files = files_new();
    emit_api(api, notes, DOCS_WRITE, files);
}

/* Keeps the names that `choice` picks, and numbers them afresh. */
static Api *next_release(const Api *old, unsigned choice)
{
    Api *api = api_new(old->name);
    api->sdk = g_strdup("next");
    EACH (Type, before, old->types) {
        EACH (Constant, constant, before->constants) {
            choice = choice * 33 + g_str_hash(constant->name);
            if (choice % 3 == 0)
                continue;
            Type *type = api_add_type(api, choice % 7 ? before->name : "moved");
            const Value value = {type->constants->len, false};
            if (!type_constant(type, constant->name))
                type_add_constant(type, constant->name)->value = value;
        }
    }
    api_sort(api);
    return api;
}

static void check_history(const Api *old, unsigned choice)
{
    g_autoptr(Api) api = next_release(old, choice);
    history_carry(old, api, NULL);
    g_autoptr(GPtrArray) changes = changes_new();
    diff_apis(old, api, (DiffOptions){0}, changes);
    g_string_free(report_text(changes, "mend", NULL), true);
    g_string_free(report_json(changes, "mend"), true);
    if (!api_check(api, "next", NULL))
        return;
    check_round_trip(api);

    /* Generating twice changes nothing. */
    g_autoptr(Api) again = next_release(old, choice);
    history_carry(api, again, NULL);
    g_autoptr(GString) first = snapshot_write(api, false);
    g_autoptr(GString) second = snapshot_write(again, false);
    g_assert(g_string_equal(first, second));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = decode_text("toy.json", (const char *)data, size, &error);
    g_autoptr(Api) api = text ? snapshot_parse("toy.json", text, &error) : NULL;
    assert_one_of(api, error);
    if (api) {
        check_round_trip(api);
        check_history(api, (unsigned)size);
    }
    return 0;
}
