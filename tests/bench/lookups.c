/* Times look-ups beside their peers. Every contender is in another object file, and gets the same
 * known codes in the same random order. */
#include <gpuenum.h>

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Too long a sequence for a branch predictor to learn. */
enum { CALLS = 1 << 18, ROUNDS = 25, MOST_CONTENDERS = 5 };
static int statuses[CALLS];
static const char *names[CALLS];
static const char *formatted[CALLS]; /* as gpuenum_format writes them */

/* Each contender has a loop of its own, since a call through a pointer would cost more than a
 * look-up. With `check` it counts wrong answers. */
typedef uintptr_t Loop(bool check);

#define LOOP(id, function, input, is_wrong)          \
    static uintptr_t loop_##id(bool check)           \
    {                                                \
        uintptr_t sum = 0;                           \
        for (size_t i = 0; !check && i < CALLS; i++) \
            sum += (uintptr_t)function(input[i]);    \
        for (size_t i = 0; check && i < CALLS; i++)  \
            sum += (is_wrong);                       \
        return sum;                                  \
    }
#define NAMER_AS(id, function) \
    LOOP(id, function, statuses, strcmp(function(statuses[i]), names[i]) != 0)
#define NAMER(function) NAMER_AS(function, function)
#define PARSER(function) LOOP(function, function, names, function(names[i]) != statuses[i])

#define CONTENDERS(type, api)                                                 \
    const char *switch_##type(int status), *magic_name_##type(int status);    \
    int gperf_##type(const char *name), magic_value_##type(const char *name); \
    static int parse_##type(const char *name)                                 \
    {                                                                         \
        int64_t value = -1;                                                   \
        gpuenum_parse(GPUENUM(type), name, &value);                           \
        return (int)value;                                                    \
    }                                                                         \
    NAMER_AS(ours_##api, gpuenum_##api##_name)                                \
    NAMER(switch_##type)                                                      \
    NAMER(magic_name_##type)                                                  \
    PARSER(parse_##type)                                                      \
    static int parse_formatted_##type(const char *text)                       \
    {                                                                         \
        return parse_##type(text);                                            \
    }                                                                         \
    LOOP(parse_formatted_##type, parse_formatted_##type, formatted,           \
         parse_##type(formatted[i]) != statuses[i])                           \
    PARSER(gperf_##type)                                                      \
    PARSER(magic_value_##type)
CONTENDERS(CUresult, cuda)
CONTENDERS(cudaError_t, cudart)
CONTENDERS(cl_status, opencl)
CONTENDERS(hipError_t, hip)

const char *empty_call(int status);
static const char *(*cudaGetErrorName)(int status);
LOOP(empty_call, empty_call, statuses, false)
NAMER(cudaGetErrorName)

#define SUBJECT(type, api, vendors)                                                        \
    {                                                                                      \
        GPUENUM(type),                                                                     \
            {loop_ours_##api, loop_empty_call, loop_switch_##type, loop_magic_name_##type, \
             vendors},                                                                     \
        {                                                                                  \
            loop_parse_##type, loop_gperf_##type, loop_magic_value_##type,                 \
                loop_parse_formatted_##type                                                \
        }                                                                                  \
    }

static const struct {
    const gpuenum_type *type;
    Loop *namers[MOST_CONTENDERS], *parsers[MOST_CONTENDERS];
} subjects[] = {SUBJECT(CUresult, cuda, NULL), SUBJECT(cudaError_t, cudart, loop_cudaGetErrorName),
                SUBJECT(cl_status, opencl, NULL), SUBJECT(hipError_t, hip, NULL)};

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

/* The names are copies, as text from outside would be. Codes that magic_enum lacks are left out. */
static void shuffle(const gpuenum_type *type, bool repeated)
{
    static char copies[512][128];
    static char texts[512][128];
    int known[512];
    size_t count = 0;
    gpuenum_constant constant;
    for (size_t i = 0; count < 512 && gpuenum_constant_at(type, i, &constant); i++) {
        if (constant.role == GPUENUM_ROLE_VALUE && constant.value < 2000) {
            snprintf(copies[count], sizeof *copies, "%s", constant.name);
            gpuenum_format(texts[count], sizeof *texts, type, constant.value);
            known[count++] = (int)constant.value;
        }
    }
    uint64_t state = 700;
    for (size_t i = 0; count > 0 && i < CALLS; i++) {
        state = state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
        const size_t pick = repeated ? count / 2 : (state >> 33) % count;
        statuses[i] = known[pick];
        names[i] = copies[pick];
        formatted[i] = texts[pick];
    }
}

/* Contenders take turns, and each keeps its best round, so that a busy machine is fair to all. */
static void race(const gpuenum_type *type, Loop *const *loops, const char *const *labels,
                 bool repeated)
{
    double best[MOST_CONTENDERS] = {0};
    shuffle(type, repeated);
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < MOST_CONTENDERS && loops[i]; i++) {
            if (round == 0 && loops[i](true) != 0) {
                fprintf(stderr, "%s gives wrong answers\n", labels[i]);
                exit(1);
            }
            const double start = now();
            loops[i](false);
            const double time = (now() - start) / CALLS;
            best[i] = round == 0 || time < best[i] ? time : best[i];
        }
    }
    printf("  %-12s gpuenum %4.1f ns", gpuenum_type_name(type), best[0]);
    for (size_t i = 1; i < MOST_CONTENDERS && loops[i]; i++)
        printf("   %s %4.1f (%.2fx)", labels[i], best[i], best[i] / best[0]);
    putchar('\n');
}

static size_t miss_a_type(void)
{
    if (gpuenum_type_named("cl_no_such_type"))
        exit(1);
    return 1;
}

/* Between the two largest types that have counterparts. */
static size_t translate_each(void)
{
    const gpuenum_type *from = GPUENUM(CUdevice_attribute);
    gpuenum_constant constant;
    size_t count = 0;
    for (int64_t result = 0; gpuenum_constant_at(from, count, &constant); count++)
        gpuenum_translate(from, constant.value, GPUENUM(hipDeviceAttribute_t), &result);
    return count;
}

/* For what has no peer. `calls` returns how many calls it made. */
static void time_alone(const char *label, size_t (*calls)(void))
{
    double best = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const double start = now();
        const size_t count = calls();
        const double time = (now() - start) / (double)count;
        best = round == 0 || time < best ? time : best;
    }
    printf("%s: %.1f us\n", label, best / 1e3);
}

int main(int argc, char **argv)
{
    static const char *const namers[] = {"gpuenum", "empty call", "switch", "magic_enum",
                                         "cudaGetErrorName"};
    static const char *const parsers[] = {"gpuenum", "gperf", "magic_enum", "formatted text", ""};
    void *cudart = argc > 1 ? dlopen(argv[1], RTLD_NOW) : NULL;
    if (!cudart) {
        fputs("usage: lookups LIBCUDART\n", stderr);
        return 2;
    }
    cudaGetErrorName = (const char *(*)(int))dlsym(cudart, "cudaGetErrorName");

    puts("Value to name (in brackets, the peer's time over gpuenum's)");
    for (size_t i = 0; i < sizeof subjects / sizeof *subjects; i++)
        race(subjects[i].type, subjects[i].namers, namers, false);
    puts("Value to name, one code over and over");
    for (size_t i = 0; i < sizeof subjects / sizeof *subjects; i++)
        race(subjects[i].type, subjects[i].namers, namers, true);
    puts("Name to value");
    for (size_t i = 0; i < sizeof subjects / sizeof *subjects; i++)
        race(subjects[i].type, subjects[i].parsers, parsers, false);
    time_alone("gpuenum_type_named, on a miss", miss_a_type);
    time_alone("gpuenum_translate, CUdevice_attribute to hipDeviceAttribute_t", translate_each);
    return 0;
}
