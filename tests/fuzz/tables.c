/* Fuzzes the reader of `gpuenum --tables`, and then the library on whatever tables it accepts. The
 * input is what stands between a file's first and last line. */
#include "fuzz.h"

#include "common/own_api.h"
#include "emit/table_file.h"

static void use_type(const gpuenum_type *type)
{
    gpuenum_constant constant;
    for (size_t i = 0; gpuenum_constant_at(type, i, &constant); i++) {
        char text[64];
        int64_t value = 0;
        g_assert(gpuenum_parse(type, constant.name, &value));
        g_assert(constant.role != GPUENUM_ROLE_VALUE ||
                 g_str_equal(gpuenum_name(type, constant.value), constant.name));
        gpuenum_format(text, sizeof text, type, constant.value | 1);
        gpuenum_summary(type, constant.value);
        gpuenum_hint(type, constant.value);
        gpuenum_translate(type, constant.value, type, &value);
        gpuenum_translate(type, constant.value, GPUENUM(cudaMemcpyKind), &value);
        gpuenum_translate(GPUENUM(CUresult), 2, type, &value);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GString) file =
        g_string_append_len(table_file_new(), (const char *)data, (gssize)size);
    g_autoptr(GString) raw = g_string_new_len((const char *)data, (gssize)size);
    table_file_end(file);
    Tsv tsv;
    OwnApi api = {0};
    if (!tsv_open(&tsv, raw->str, raw->len))
        own_api_read_docs(&api, &tsv);
    if (!tsv_open(&tsv, file->str, file->len) && own_api_read(&api, &tsv))
        for (size_t i = 0; i < api.type_count; i++)
            for (size_t j = 0; j < api.types[i].edition_count; j++)
                use_type(api.types[i].editions[j].type);
    own_api_free(&api);
    return 0;
}
