#include <gpuenum_check.h>

int main(void)
{
    printf("%s %s %s %s\n", gpuenum_dial_name(99), gpuenum_name(GPUENUM(shape), 0),
           gpuenum_type_api(GPUENUM(dial_turn)), gpuenum_cuda_name(0));
    return 0;
}
