/* Runs shell commands in turn, several times over, and prints a line for each: its median time in
 * milliseconds and its peak memory in MB. The best time would give unsteady ratios, as one lucky
 * run of one command decides it. usage: measure RUNS COMMAND... */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static int compare_times(const void *left, const void *right)
{
    const double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}

enum { MOST_COMMANDS = 8, MOST_RUNS = 100 };

int main(int argc, char **argv)
{
    double times[MOST_COMMANDS][MOST_RUNS];
    struct rusage usage[MOST_COMMANDS];
    const int count = argc - 2;
    const long runs = count > 0 && count <= MOST_COMMANDS ? strtol(argv[1], NULL, 10) : 0;
    if (runs < 1 || runs > MOST_RUNS)
        return 2;
    for (long run = 0; run < runs; run++) {
        for (int i = 0; i < count; i++) {
            const double start = now();
            const pid_t child = fork();
            if (child == 0) {
                dup2(STDERR_FILENO, STDOUT_FILENO);
                execlp("sh", "sh", "-c", argv[2 + i], (char *)NULL);
                _exit(127);
            }
            int status = 1;
            if (wait4(child, &status, 0, &usage[i]) != child || status != 0) {
                fprintf(stderr, "failed: %s\n", argv[2 + i]);
                return 1;
            }
            times[i][run] = now() - start;
        }
    }
    for (int i = 0; i < count; i++) {
        qsort(times[i], (size_t)runs, sizeof **times, compare_times);
        printf("%.1f %.0f\n", times[i][(runs - 1) / 2], (double)usage[i].ru_maxrss * 1024 / 1e6);
    }
    return 0;
}
