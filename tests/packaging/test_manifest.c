/* A folder's manifest: what `gpuenum --vendor` learns from it. */
#include "outside.h"

#define VENDOR_FROM_TABLES "\"$GPUENUM\" --vendor copy --tables tables "

static void generate_paint(void)
{
    write_file("paint.h", "enum colour { RED, GREEN };\nenum finish { MATT };\n"
                          "enum tool { BRUSH, ROLLER };\n");
    must_run("\"$GEN\" generate paint.h -o tables");
}

static const struct {
    const char *types, *kept, *layout;
} cuts[] = {{"colour", "colour ", "."},
            {"tool", "tool ", "-c ."},
            {"colour,tool", "colour tool ", "-S --tab ."}};

START_TEST(a_snapshot_is_cut_whatever_the_spacing_of_the_files)
{
    generate_paint();
    must_run("jq %s tables/paint.json >laid && mv laid tables/paint.json && "
             "sed -i 's/^    /  /' tables/*.[ch]",
             cuts[_i].layout);
    must_run(VENDOR_FROM_TABLES "--types %s", cuts[_i].types);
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
    {"sed -i '$d' tables/paint.json", "paint.json is not as gpuenum-gen wrote it"},
    {"jq 'del(.types[0])' tables/paint.json >less && mv less tables/paint.json",
     "paint.json is not as gpuenum-gen wrote it"},
};

START_TEST(a_manifest_that_is_out_of_date_is_refused)
{
    generate_paint();
    must_run("cp tables/gpuenum_manifest.txt . && %s && cp gpuenum_manifest.txt tables",
             mismatches[_i].edit);
    assert_contains(run(VENDOR_FROM_TABLES).err, mismatches[_i].message);
    must_run("test ! -e copy");
}
END_TEST

START_TEST(an_edited_manifest_is_drift)
{
    generate_paint();
    must_run("sed -i /tool/d tables/gpuenum_manifest.txt");
    const Result result = run("\"$GEN\" check paint.h -o tables");
    ck_assert_int_eq(result.status, 1);
    assert_contains(result.out, "tables/gpuenum_manifest.txt");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_outside(&tests);
    ADD_CASES(tests, a_snapshot_is_cut_whatever_the_spacing_of_the_files, cuts);
    ADD_CASES(tests, a_manifest_that_is_out_of_date_is_refused, mismatches);
    tcase_add_test(tests, an_edited_manifest_is_drift);
    return result;
}
