/* The gpuenum command with only --vendor in it, which `make vendor` runs from the source tree. */
#include "vendor/command.h"

int main(int argc, char **argv)
{
    return vendor(argv + (argc > 0), ".");
}
