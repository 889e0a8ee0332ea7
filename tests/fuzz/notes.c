/* Fuzzes the reading of notes. Those that are accepted are tied to an API and emitted. */
#include "fuzz.h"

#include "base/read.h"
#include "classify/meanings.h"
#include "emit/api_files.h"
#include "emit/shared_notes.h"

static Api *toy_api(void)
{
    static const char *const names[] = {"OK", "FULL", "LOST", "BUSY"};
    Api *api = api_new("toy");
    Type *type = api_add_type(api, "toy_status");
    type->kind = KIND_STATUS;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        type_add_constant(type, names[i])->value.bits = (int64_t)i;
    return api;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = decode_text("notes.ini", (const char *)data, size, &error);
    g_autoptr(Ini) ini = text ? ini_parse("notes.ini", text, &error) : NULL;
    g_autoptr(Notes) notes = notes_new();
    g_autoptr(Api) api = toy_api();
    const bool accepted =
        ini && notes_add_file(notes, ini, (char *[]){"toy", "other", NULL}, size % 2, &error) &&
        meanings_attach(notes, api, &error);
    assert_one_of(accepted, error);
    if (!accepted)
        return 0;
    g_autoptr(GPtrArray) files = files_new();
    emit_api(api, notes, DOCS_REMOVE, files);
    emit_shared_notes(notes, files);
    EACH (File, file, files)
        g_assert(!file->text || g_str_has_suffix(file->name, ".tsv") ||
                 g_str_is_ascii(file->text->str));
    return 0;
}
