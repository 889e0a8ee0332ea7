/* What the real pip and apt see when gen/sdk asks them. They read only folders and servers made
 * here. */
#include "support.h"

/* Runs shell code with gen/sdk's functions, and with clients that know nothing of this machine. */
static Result ask(const char *code)
{
    return run("export CACHE=\"$PWD/cache\" APT_CONFIG=\"$PWD/apt.conf\" PIP_NO_INDEX=1 "
               "PIP_CONFIG_FILE=/dev/null PIP_FIND_LINKS=wheels && ln -sfn \"$ROOT/gen\" gen && "
               ". gen/sdk/common.sh && . gen/sdk/clients.sh && make_work_folder && %s",
               code);
}

static const char *const tags[] = {
    "any",
    "manylinux1_x86_64",
    "manylinux2014_x86_64",
    "manylinux_2_17_x86_64",
    "manylinux_2_24_x86_64",
    "manylinux_2_25_x86_64",
    "manylinux_2_27_x86_64",
    "manylinux_2_39_x86_64",
};

START_TEST(pip_sees_a_wheel_for_any_x86_64_linux_and_no_other)
{
    must_run("mkdir wheels && cd wheels && touch toy-1.0-py3-none-manylinux2014_x86_64.whl "
             "toy-2.0-py3-none-%s.whl toy-3.0-py3-none-manylinux_2_27_aarch64.whl",
             tags[_i]);
    ck_assert_str_eq(ask("newest_version pip toy").out, "pip 2.0\n");
}
END_TEST

/* clang-format off */
static const struct {
    const char *index, *heavy;
    bool is_fetched, is_by_ranges;
} servers[] = {
    {"ranges", "",    true,  true},
    {"ranges", "yes", true,  true},
    {"flaky",  "",    true,  true},
    {"yanked", "",    true,  true},
    {"whole",  "",    false, false},
    {"whole",  "yes", true,  false},
};
/* clang-format on */

/* The wheel has 8 MB of library on either side of its header. */
START_TEST(only_the_headers_of_a_wheel_are_downloaded_unless_heavy_ones_are_allowed)
{
    if (ask("lacking wheel | grep .").status == 0)
        skip("pip or fsspec is not installed");
    write_file("toy/include/toy.h", "enum mode { SLOW };\n");
    write_file("toy-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: toy\nVersion: 1.0\n");
    write_file("toy-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n");
    must_run("mkdir -p simple/toy toy/bin toy/lib && head -c 8M /dev/urandom | tee toy/bin/toy "
             ">toy/lib/toy && "
             "python3 -m zipfile -c simple/toy/toy-1.0-py3-none-any.whl toy toy-1.0.dist-info && "
             "echo toy 1.0 wheel toy 1.0 $(cd toy && sha256sum include/toy.h | sha256sum | cut -c "
             "-64) >lock");
    if (g_str_equal(servers[_i].index, "yanked"))
        write_file("simple/toy/index.html",
                   "<!DOCTYPE html><a href=\"toy-1.0-py3-none-any.whl\" data-yanked=\"\">toy</a>");
    const char *said = must_run(
        "env -u PIP_FIND_LINKS -u PIP_EXTRA_INDEX_URL PIP_CONFIG_FILE=/dev/null PIP_NO_CACHE_DIR=1 "
        "no_proxy=127.0.0.1 LOCK=lock "
        "CACHE=cache HEAVY=%s python3 \"$ROOT/tests/mocks/index.py\" %s gen/sdk/fetch.sh toy 2>&1",
        servers[_i].heavy, servers[_i].index);
    if (servers[_i].is_fetched) {
        ck_assert_str_eq(read_file("cache/sdk/toy-1.0/include/toy.h"), "enum mode { SLOW };\n");
        ck_assert_str_eq(must_run("ls cache/sdk/toy-1.0"), "include\npins\n");
    } else {
        assert_contains(said, "HEAVY=yes takes the whole wheel");
    }
    if (servers[_i].is_by_ranges)
        must_run("awk '{ sum += $1 } END { exit sum > 1000000 }' sent");
}
END_TEST

START_TEST(the_environment_comes_before_pips_own_file)
{
    write_file("pip.conf",
               "[global]\ncert = global.pem\nproxy = global\n[download]\ncert = down load.pem\n");
    const Result result =
        ask("export PIP_CONFIG_FILE=pip.conf PIP_PROXY=environment && unset PIP_CERT && "
            "pip_setting cert && pip_setting proxy");
    ck_assert_str_eq(result.out, "down load.pem\nenvironment\n");
}
END_TEST

/* Makes a machine whose sources are archives at ORIGIN/debian/, one for each origin given. */
static void make_machine(const char *architecture, const char *origins)
{
    if (!g_file_test("/usr/bin/apt-get", G_FILE_TEST_EXISTS))
        skip("this machine has no apt");
    write_file("apt.conf",
               keep(g_strdup_printf("Dir \"%s\";\nAPT::Architecture \"%s\";\n"
                                    "APT::Sandbox::User \"%s\";\n",
                                    scratch_path("."), architecture, g_get_user_name())));
    write_file("Packages", "Package: toy-dev\nVersion: 1.9-1\nArchitecture: amd64\n");
    must_run(
        "mkdir -p etc/apt/apt.conf.d var/lib/apt/lists/partial var/cache/apt && "
        "for origin in %s; do suite=$origin/debian/dists/sid index=main/binary-amd64/Packages && "
        "install -D Packages $suite/$index && "
        "printf 'Origin: %%s\\nLabel: %%s\\nSuite: sid\\nDate: %%s\\nSHA256:\\n %%s %%s %%s\\n' "
        "$origin $origin \"$(date -Ru)\" $(sha256sum <Packages | cut -c -64) "
        "$(wc -c <Packages) $index >$suite/Release && "
        "echo \"deb [trusted=yes arch=amd64] file:$PWD/$origin/debian sid main\"; "
        "done >etc/apt/sources.list",
        origins);
}

static const struct {
    const char *origins;
    bool is_indexed, has_debian;
} machines[] = {
    {"Acme Debian", true, true},
    {"Acme Debian", false, true},
    {"Acme", true, false},
    {"Acme", false, false},
};

START_TEST(only_an_archive_whose_origin_is_debian_is_taken_for_it)
{
    make_machine("amd64", machines[_i].origins);
    if (machines[_i].is_indexed)
        must_run("APT_CONFIG=apt.conf apt-get -qq update");
    const char *debian = keep(g_strdup_printf("file:%s/\n", scratch_path("Debian/debian")));
    ck_assert_str_eq(ask("debian_mirror").out, machines[_i].has_debian ? debian : "");
}
END_TEST

/* The archive here is unsigned, so its suite is opened by hand. */
START_TEST(apt_on_arm64_sees_the_packages_for_amd64)
{
    make_machine("arm64", "Debian");
    const Result result = ask("cp etc/apt/sources.list \"$(apt_state sid)\" && "
                              ": >\"$work/opened-sid\" && open_suite sid && "
                              "private_apt sid apt-get update && debian_offers toy-dev sid");
    ck_assert_str_eq(result.out, "apt:sid 1.9-1\n");
}
END_TEST

Suite *suite(void)
{
    TCase *tests;
    Suite *result = suite_with(&tests);
    ADD_CASES(tests, pip_sees_a_wheel_for_any_x86_64_linux_and_no_other, tags);
    ADD_CASES(tests, only_an_archive_whose_origin_is_debian_is_taken_for_it, machines);
    ADD_CASES(tests, only_the_headers_of_a_wheel_are_downloaded_unless_heavy_ones_are_allowed,
              servers);
    tcase_add_test(tests, the_environment_comes_before_pips_own_file);
    tcase_add_test(tests, apt_on_arm64_sees_the_packages_for_amd64);
    return result;
}
