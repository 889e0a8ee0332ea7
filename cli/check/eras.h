/* The other numbers that a constant has had, in any release of its SDK. */
#ifndef ERAS_H
#define ERAS_H

#include "check/catalog.h"

/* A value of 32 bits may be written with either sign. */
bool is_same_number(int64_t left, int64_t right);

/* The constant as a release has it. False if that release lacks it. */
bool constant_in(const Entry *entry, const char *release, gpuenum_constant *out);

/* When the constant had this number, or NULL if it never had, or has had no other. */
const Era *era_of(const Entry *entry, int64_t number);

#endif
