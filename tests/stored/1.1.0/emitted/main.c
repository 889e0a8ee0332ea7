/* Uses each kind of function that 1.1.0 emitted, with the types that it had. */
#include "names.h"
#include "renamed.h"
#include "stored.h"
#include <stdio.h>

int main(void)
{
    const char *(*const status)(int) = cl_status_name;
    const char *(*const summary)(int) = cl_status_summary;
    const char *(*const flag)(unsigned long long) = cl_mem_flags_name;
    size_t (*const wide)(char *, size_t, unsigned long long) = cl_mem_flags_format;
    size_t (*const narrow)(char *, size_t, unsigned) = CUctx_flags_format;
    const int query = 0x102B;
    char text[3][64];
    wide(text[0], sizeof text[0], 0x4000000000000021);
    narrow(text[1], sizeof text[1], 10);
    const size_t length = show_flags(text[2], 7, 1);
    printf("%s, %s, %d %d, %s\n", status(-5), status(-7777), !summary(-5), !summary(-7777), flag(4));
    printf("%s, %s, %s %d\n", text[0], text[1], text[2], (int)length);
    printf("%s, %s, %s\n", cl_device_info_name(query), error_name(700), nvrtcResult_name(0));
    return 0;
}
