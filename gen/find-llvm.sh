#!/bin/sh
# Prints the prefix of the newest LLVM, 14 or later, that has libclang's headers; or nothing.
for prefix in $(printf '%s\n' /usr/lib/llvm-* | sort -rV) "$(llvm-config --prefix 2>/dev/null)" \
    "${CONDA_PREFIX-}" /usr/local /usr; do
    case $prefix in '' | /usr/lib/llvm-? | /usr/lib/llvm-1[0-3]) continue ;; esac
    if [ -f "$prefix/include/clang-c/Index.h" ]; then
        echo "$prefix"
        break
    fi
done
