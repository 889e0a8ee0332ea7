/* Writes the lines of the files that `gpuenum --tables` reads. */
#include "emit/table_file.h"

#include "emit/files.h"
#include "tsv_format.h"

GString *table_file_new(void)
{
    return g_string_new(TABLE_FILE_MAGIC "\t" TABLE_FILE_FORMAT "\t" FILE_BANNER "\n");
}

static void append_field(GString *file, const char *text)
{
    for (; *text; text++) {
        if (*text == '\\' || *text == '\n')
            g_string_append(file, *text == '\n' ? "\\n" : "\\\\");
        else if (*text == ' ' && !text[1])
            g_string_append(file, "\\s");
        else
            g_string_append_c(file, g_ascii_iscntrl(*text) ? ' ' : *text);
    }
}

void table_file_add(GString *file, ...)
{
    if (!file)
        return;
    va_list fields;
    va_start(fields, file);
    for (const char *field; (field = va_arg(fields, const char *));) {
        append_field(file, field);
        g_string_append_c(file, '\t');
    }
    va_end(fields);
    /* Editors strip the blanks at the end of a line, which would spoil the checksum. */
    while (file->str[file->len - 1] == '\t')
        g_string_truncate(file, file->len - 1);
    g_string_append_c(file, '\n');
}

void table_file_add_text(GString *file, guint64 key, const char *text)
{
    g_autofree char *number = g_strdup_printf("0x%" G_GINT64_MODIFIER "x", key);
    table_file_add(file, "text", number, text, NULL);
}

GString *table_file_end(GString *file)
{
    g_string_append_printf(file, "end\t%08x\n", table_file_checksum(file->str, file->len));
    return file;
}
