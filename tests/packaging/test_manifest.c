/* A folder's manifest: what `make vendor` learns from it, and how it does without one. */
#include "outside.h"

#define VENDOR_FROM_TABLES MAKE "vendor GENERATED=\"$PWD/tables\" SNAPSHOTS=yes "

static void generate_paint(void)
{
    write_file("paint.h", "enum colour { RED, GREEN };\nenum finish { MATT };\n"
                          "enum tool { BRUSH, ROLLER };\n");
    must_run("\"$GEN\" generate paint.h -o tables");
}

/* clang-format off */
static const struct {
    const char *folder, *type, *api, *name_of_0;
} released[] = {
    {"1.0.0/own", "pump_status", "pump", "PUMP_OK\n"},
    {"1.0.0/built-in", "CUresult", "cuda", "CUDA_SUCCESS\n"},
    {"1.1.0/own", "dial_status", "dial", "DIAL_OK\n"},
    {"1.1.0/added", "gauge_status", "gauge", "GAUGE_SUCCESS\n"},
};
/* clang-format on */

/* The script is run without make, so that nothing can build a generator for it. */
START_TEST(a_released_folder_vendors_with_no_manifest_and_no_generator)
{
    must_run("cp -R \"$ROOT\"/tests/stored/%s tables && chmod -R u+w tables && "
             "test ! -e tables/gpuenum_manifest.txt",
             released[_i].folder);
    const char *vendor = keep(g_strdup_printf(
        "(cd \"$ROOT\" && DEST=$OLDPWD/$1 GENERATED=$OLDPWD/tables TYPES=%s SNAPSHOTS=yes "
        "VERSION=1 packaging/vendor/vendor.sh)",
        released[_i].type));
    must_run("set -- copy && %s", vendor);
    write_file(
        "main.c",
        "#include \"copy/gpuenum.h\"\n#include <stdio.h>\n"
        "int main(void) { puts(gpuenum_name(gpuenum_type_at(gpuenum_api_at(0), 0), 0)); }\n");
    ck_assert_str_eq(must_run("$CC main.c copy/gpuenum.c && ./a.out"), released[_i].name_of_0);
    ck_assert_str_eq(must_run("jq -j '.types[].name' copy/%s.json", released[_i].api),
                     released[_i].type);

    /* A run for another API leaves these tables as they are, and lists them in a manifest. */
    generate_paint();
    must_run("test -s tables/gpuenum_manifest.txt && set -- again && %s", vendor);
    must_run("cmp copy/gpuenum.h again/gpuenum.h && cmp copy/%s.json again/%s.json",
             released[_i].api, released[_i].api);
}
END_TEST

static const struct {
    const char *types, *kept;
} cuts[] = {{"colour", "colour "}, {"tool", "tool "}, {"colour,tool", "colour tool "}};

START_TEST(a_snapshot_is_cut_whatever_the_spacing_of_the_files)
{
    generate_paint();
    must_run("sed -i 's/^ */\\t/; s/\": /\" : /g' tables/paint.json && "
             "sed -i 's/^    /  /' tables/*.[ch]");
    must_run(VENDOR_FROM_TABLES "DEST=\"$PWD/copy\" TYPES=%s", cuts[_i].types);
    ck_assert_str_eq(must_run("jq -j '.types[].name + \" \"' copy/paint.json"), cuts[_i].kept);
    must_run(MAKE "vendor DEST=\"$PWD/copy\" APIS=nvrtc && test ! -e copy/paint.json");
}
END_TEST

static const struct {
    const char *edit, *message;
} mismatches[] = {
    {"echo 'enum size { BIG };' >>paint.h && \"$GEN\" generate paint.h -o tables",
     "gpuenum_manifest.txt does not match the tables"},
    {"echo 'enum size { BIG };' >tin.h && \"$GEN\" generate tin.h -o tables",
     "gpuenum_manifest.txt does not match the tables"},
    {"jq . tables/paint.json >wide && mv wide tables/paint.json",
     "paint.json is not as gpuenum-gen wrote it"},
};

START_TEST(a_manifest_that_is_out_of_date_is_refused)
{
    generate_paint();
    must_run("cp tables/gpuenum_manifest.txt . && %s && cp gpuenum_manifest.txt tables",
             mismatches[_i].edit);
    assert_contains(run(VENDOR_FROM_TABLES "DEST=\"$PWD/copy\"").err, mismatches[_i].message);
    must_run("test ! -e copy");
}
END_TEST

START_TEST(an_edited_manifest_is_drift_but_an_absent_one_is_not)
{
    generate_paint();
    must_run("sed -i /tool/d tables/gpuenum_manifest.txt");
    const Result result = run("\"$GEN\" check paint.h -o tables");
    ck_assert_int_eq(result.status, 1);
    assert_contains(result.out, "tables/gpuenum_manifest.txt");
    ck_assert_str_eq(must_run("rm tables/*.txt && \"$GEN\" check paint.h -o tables"),
                     "No drift.\n");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_outside(&tests);
    ADD_CASES(tests, a_released_folder_vendors_with_no_manifest_and_no_generator, released);
    ADD_CASES(tests, a_snapshot_is_cut_whatever_the_spacing_of_the_files, cuts);
    ADD_CASES(tests, a_manifest_that_is_out_of_date_is_refused, mismatches);
    tcase_add_test(tests, an_edited_manifest_is_drift_but_an_absent_one_is_not);
    return result;
}
