/* CMake's gpuenum_generate(), in folders whose names have spaces. */
#include "outside.h"

#define INSTALLED "find_package(gpuenum REQUIRED)\n"
#define SUBPROJECT "add_subdirectory(\"$ENV{ROOT}\" gpuenum)\n"
#define CONFIGURE "cmake -S 'my app' -B 'my build' -DCMAKE_PREFIX_PATH=\"$PWD/my prefix\" "
#define BUILD "cmake --build 'my build' -j 4 2>&1"
#define STEP "Generating the gpuenum tables"

/* `add_program(NAME SOURCE INPUT...)` is defined for `body`. */
static void write_project(const char *languages, const char *way, const char *body)
{
    must_run(MAKE "install PREFIX=\"$PWD/my prefix\"");
    write_file("my app/CMakeLists.txt",
               keep(g_strdup_printf("cmake_minimum_required(VERSION 3.18)\nproject(app %s)\n%s"
                                    "add_compile_options(" STRICT ")\n"
                                    "function(add_program name source)\n"
                                    "  add_executable(${name} ${source})\n"
                                    "  target_link_libraries(${name} gpuenum::gpuenum)\n"
                                    "  gpuenum_generate(${name} ${ARGN})\n"
                                    "endfunction()\n%s",
                                    languages, way, body)));
}

/* The include guard of no header may matter, so the check macros' comes first. */
static void write_main(const char *name, const char *before, const char *arguments)
{
    write_file(name, keep(g_strdup_printf("#include <gpuenum_check.h>\n#include <stdio.h>\n%s\n"
                                          "int main(void) { printf(%s); return 0; }\n",
                                          before, arguments)));
}

static const char *const generators[] = {"Unix Makefiles", "Ninja"};

START_TEST(it_runs_again_when_what_it_read_changes_and_not_otherwise)
{
    /* clang-format off */
    static const struct {
        const char *change, *output;
        int steps;
    } changes[] = {
        {"true", "SQUARE PUMP_DRY 0 SQUARE", 2},
        {"true", "SQUARE PUMP_DRY 0 SQUARE", 0},
        {"touch main.c unused.h CMakeLists.txt", "SQUARE PUMP_DRY 0 SQUARE", 0},
        {"sed -i s/SQUARE/STAR/ shapes.h", "STAR PUMP_DRY 0 STAR", 2},
        {"echo '#define FIRST 1' >'../else where/first.h'", "CIRCLE PUMP_DRY 0 CIRCLE", 2},
        {"echo 'status = pump' >>pump.ini", "CIRCLE PUMP_DRY 2 CIRCLE", 1},
        {"sed -i /status/d pump.ini", "CIRCLE PUMP_DRY 0 CIRCLE", 1},
        {"echo 'target_compile_definitions(main PRIVATE WET)' >>CMakeLists.txt", "CIRCLE PUMP_WET 0 CIRCLE", 1},
        {"echo 'enum shape { OVAL = 1 };' >shapes.h && rm '../else where/first.h'", "OVAL PUMP_WET 0 OVAL", 2},
        {"true", "OVAL PUMP_WET 0 OVAL", 0},
    };
    /* clang-format on */
    write_project("C", INSTALLED,
                  "include_directories(\"../else where\" absent)\n"
                  "add_program(main main.c shapes.h)\ngpuenum_generate(main pump.ini)\n"
                  "add_program(other other.c shapes.h)\n");
    write_file("else where/first.h", "#define FIRST 0\n");
    write_file("my app/shapes.h", "#include <first.h>\nenum shape { CIRCLE = FIRST, SQUARE };\n");
    write_file("my app/pump.ini", "[api]\nname = pump\nheaders = pump.h\n");
    write_file("my app/pump.h", "#ifdef WET\nenum pump { PUMP_WET };\n#else\n"
                                "enum pump { PUMP_DRY };\n#endif\n");
    write_main("my app/main.c", "",
               "\"%s %s %d \", gpuenum_name(GPUENUM(shape), 1), gpuenum_name(GPUENUM(pump), 0), "
               "(int)gpuenum_type_kind(GPUENUM(pump))");
    write_main("my app/other.c", "", "\"%s\", gpuenum_name(GPUENUM(shape), 1)");
    must_run(CONFIGURE "-G '%s'", generators[_i]);
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_auto(GStrv) parts =
            g_strsplit(must_run("(cd 'my app' && %s) && " BUILD, changes[i].change), STEP, -1);
        const int steps = (int)g_strv_length(parts) - 1;
        ck_assert_msg(steps == changes[i].steps, "row %zu: %d steps", i, steps);
        ck_assert_str_eq(must_run("'my build'/main && 'my build'/other"), changes[i].output);
    }
}
END_TEST

static const char *const ways[] = {INSTALLED, SUBPROJECT};

START_TEST(a_targets_own_sdk_wins_whatever_the_order_of_linking)
{
    write_project("C", ways[_i],
                  "add_library(old STATIC old.c)\ngpuenum_generate(old hip)\n"
                  "target_include_directories(old SYSTEM PRIVATE ${SDK}/include)\n"
                  "target_link_libraries(old PRIVATE gpuenum::gpuenum)\n"
                  "add_executable(main main.c)\n"
                  "target_link_libraries(main PRIVATE gpuenum::gpuenum old)\n");
    /* With the library's tables, this SDK would give the renumbering warning. */
    write_file(
        "my app/old.c",
        "#include <hip/hip_version.h>\n#include <gpuenum.h>\n#include <stdio.h>\n"
        "void old(void) { printf(\"%.3s %s %s %s \", gpuenum_api_sdk(\"hip\"),\n"
        "    gpuenum_name(GPUENUM(hipMemoryType), 1),\n"
        "    gpuenum_name(gpuenum_type_named(\"hipMemoryType\"), 1), gpuenum_cuda_name(0)); }\n");
    write_main("my app/main.c", "void old(void);",
               "\"%s\", (old(), gpuenum_name(gpuenum_type_named(\"hipMemoryType\"), 1))");
    static const char *const sdks[][2] = {
        {"6.4.3", "6.4 hipMemoryTypeHost hipMemoryTypeHost CUDA_SUCCESS hipMemoryTypeHost"},
        {"5.7.1", "5.7 hipMemoryTypeDevice hipMemoryTypeDevice CUDA_SUCCESS hipMemoryTypeHost"}};
    for (size_t i = 0; i < G_N_ELEMENTS(sdks); i++) {
        must_run(CONFIGURE "-G '%s' -DGPUENUM_GEN=\"$GEN\" -DSDK='%s'", generators[_i],
                 sdk_folder("hip", sdks[i][0]));
        assert_lacks(must_run(BUILD), "warning");
        ck_assert_str_eq(must_run("'my build'/main"), sdks[i][1]);
    }
}
END_TEST

/* The fetched tree has no generator built, and is fetched outside the folder that uses it. */
START_TEST(a_fetched_copy_serves_a_sibling_folder_with_the_generator_on_the_path)
{
    copy_tree("origin");
    commit_tree("origin");
    write_project("C", "add_subdirectory(deps)\n", "add_subdirectory(src)\n");
    write_file("my app/deps/CMakeLists.txt",
               "include(FetchContent)\n"
               "FetchContent_Declare(gpuenum GIT_REPOSITORY \"${FROM}\" GIT_TAG main)\n"
               "FetchContent_MakeAvailable(gpuenum)\n");
    write_file("my app/src/CMakeLists.txt", "add_program(main main.c shapes.h)\n");
    write_file("my app/src/shapes.h", "enum shape { CIRCLE, SQUARE };\n");
    write_main("my app/src/main.c", "",
               "\"%s %s\", gpuenum_name(GPUENUM(shape), 1), gpuenum_cuda_name(0)");
    must_run("PATH=\"$(dirname \"$GEN\"):$PATH\" " CONFIGURE "-DFROM=\"file://$PWD/origin\"");
    must_run(BUILD);
    ck_assert_str_eq(must_run("'my build'/src/main"), "SQUARE CUDA_SUCCESS");
}
END_TEST

START_TEST(it_serves_cxx_alone_and_each_configuration)
{
    write_project("CXX", INSTALLED, "add_program(main main.cpp mode.h opencl)\n");
    write_file("my app/mode.h", "#ifdef NDEBUG\nenum mode { FAST };\n#else\n"
                                "enum mode { SLOW };\n#endif\n");
    write_main("my app/main.cpp", "#include \"mode.h\"",
               "\"%s %s\", gpuenum::name(mode()), gpuenum::name(gpuenum::cl_status(-5))");
    must_run("CXXFLAGS=\"-isystem '%s/include'\" " CONFIGURE "-G 'Ninja Multi-Config'",
             sdk_folder("opencl", "2023.02.06"));
    must_run(BUILD " --config Debug && " BUILD " --config Release");
    ck_assert_str_eq(must_run("'my build'/Debug/main"), "SLOW CL_OUT_OF_RESOURCES");
    ck_assert_str_eq(must_run("'my build'/Release/main"), "FAST CL_OUT_OF_RESOURCES");
    assert_lacks(must_run("nm 'my build'/Release/main"), "gpuenum_table_cl_mem_flags");
}
END_TEST

/* clang-format off */
static const struct {
    const char *body, *message;
} mistakes[] = {
    {"set(GPUENUM_GEN /nowhere)\nadd_program(main main.c a.h)", "cannot find gpuenum-gen"},
    {"gpuenum_generate(main a.h)", "after TARGET is added"},
    {"add_library(main INTERFACE)\ngpuenum_generate(main a.h)", "main is not a target that"},
    {"add_program(main main.c opencll)", "did you mean 'opencl'"},
    {"add_program(main main.c a.h more/a.h)", "an earlier input's"},
};
/* clang-format on */

START_TEST(a_mistake_is_named)
{
    write_project("C", INSTALLED, mistakes[_i].body);
    write_main("my app/main.c", "", "\"x\"");
    write_file("my app/a.h", "enum a { A };\n");
    write_file("my app/more/a.h", "enum b { B };\n");
    ck_assert_int_ne(run("(" CONFIGURE "&& " BUILD ") >log 2>&1").status, 0);
    assert_contains(must_run("tr -s ' \\n' ' ' <log"), mistakes[_i].message);
}
END_TEST

START_TEST(make_reads_the_depfile)
{
    write_file("a $b#/c.h", "enum c { C };\n");
    must_run("\"$GEN\" generate 'a $b#/c.h' -o tables --depfile tables.d");
    must_run(
        "printf 'include tables.d\\ntables.d: ; @echo again; touch $@\\nall: ; @:\\n' >Makefile");
    ck_assert_str_eq(must_run("make -s all"), "");
    ck_assert_str_eq(must_run("touch -d 2000-01-01 tables.d && make -s all"), "again\n");
    assert_contains(run("\"$GEN\" check cuda --depfile x").err, "--depfile is for generate");
}
END_TEST

Suite *suite(void)
{
    TCase *tests = NULL;
    Suite *result = suite_outside("cmake_generate", &tests);
    ADD_CASES(tests, it_runs_again_when_what_it_read_changes_and_not_otherwise, generators);
    ADD_CASES(tests, a_targets_own_sdk_wins_whatever_the_order_of_linking, ways);
    tcase_add_test(tests, a_fetched_copy_serves_a_sibling_folder_with_the_generator_on_the_path);
    tcase_add_test(tests, it_serves_cxx_alone_and_each_configuration);
    ADD_CASES(tests, a_mistake_is_named, mistakes);
    tcase_add_test(tests, make_reads_the_depfile);
    return result;
}
