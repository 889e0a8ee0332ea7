/* Runs libclang so that no header can crash or stall the generator. */
#include "scan/guard.h"

#include "base/message.h"
#include "base/text.h"
#include "scan/limits.h"

#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

/* clang recurses once for each term of an expression. Only the pages that it touches are real. */
enum { STACK_MIB = 512 };

typedef struct {
    void *(*work)(void *data);
    void *data;
} Task;

static char *crash_message;

static void on_crash(int number)
{
    (void)number;
    _exit(write(STDERR_FILENO, crash_message, strlen(crash_message)) >= 0 ? 2 : 3);
}

/* The handler needs a stack of its own, since the usual crash is that the thread's is full. */
static void *run_task(void *data)
{
    static char spare[1 << 16];
    const Task *task = data;
    stack_t before;
    sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = sizeof spare}, &before);
    void *result = task->work(task->data);
    sigaltstack(&before, NULL);
    return result;
}

static G_GNUC_NORETURN void refuse(const char *header, const char *cause)
{
    g_autoptr(GError) error = NULL;
    fail(&error, header, "%s", cause);
    say("%s", error->message);
    _exit(2);
}

static void check_usage(const struct rusage *start, long shares, const char *header)
{
    struct rusage now;
    getrusage(RUSAGE_SELF, &now);
    const bool slow = now.ru_utime.tv_sec - start->ru_utime.tv_sec > shares * MAX_SECONDS;
    if (slow || (now.ru_maxrss - start->ru_maxrss) >> 20 >= shares * MAX_MEMORY_GIB)
        refuse(header,
               g_strdup_printf(
                   "libclang has passed the limit of %ld %s on it; look for macros that multiply",
                   shares * (slow ? MAX_SECONDS : MAX_MEMORY_GIB), slow ? "seconds" : "GiB"));
}

static long shares_for(const Sources *sources)
{
    int64_t bytes = 0;
    struct stat status;
    EACH (char, header, sources->headers)
        bytes += stat(header, &status) == 0 ? status.st_size : 0;
    return 1 + (long)(bytes >> 20) / ALLOWANCE_MIB;
}

void *guard_run(void *(*work)(void *data), void *data, const Sources *sources)
{
    const char *header = sources->headers->pdata[0];
    g_autofree char *printable = text_printable(header);
    crash_message = g_strdup_printf(
        "%s: error: libclang crashed on it; look for an expression of a great many terms\n",
        printable);
    /* libclang would parse on a small stack of its own, and could not survive its overflow. */
    g_setenv("LIBCLANG_NOTHREADS", "1", true);
    g_setenv("LIBCLANG_DISABLE_CRASH_RECOVERY", "1", true);
#ifdef M_ARENA_MAX
    mallopt(M_ARENA_MAX, 1); /* so that later stages reuse the memory that libclang frees */
#endif
    struct sigaction before;
    sigaction(SIGSEGV, &(struct sigaction){.sa_handler = on_crash, .sa_flags = SA_ONSTACK},
              &before);

    struct rusage start;
    getrusage(RUSAGE_SELF, &start);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, (size_t)STACK_MIB << 20);
    pthread_t thread;
    Task task = {work, data};
    if (pthread_create(&thread, &attributes, run_task, &task) != 0)
        refuse(header, "cannot start a thread to read it; is address space limited by ulimit -v?");
    pthread_attr_destroy(&attributes);

    const long shares = shares_for(sources);
    void *result = NULL;
    for (;; check_usage(&start, shares, header)) {
        const int64_t until = g_get_real_time() + G_USEC_PER_SEC / 10;
        const struct timespec deadline = {until / G_USEC_PER_SEC, until % G_USEC_PER_SEC * 1000};
        if (pthread_timedjoin_np(thread, &result, &deadline) == 0)
            break;
    }
    sigaction(SIGSEGV, &before, NULL);
    g_clear_pointer(&crash_message, g_free);
    return result;
}
