/* What the command needs of the operating system. posix.c and windows.c each give all of it. */
#ifndef SYSTEM_H
#define SYSTEM_H

#include <stdbool.h>
#include <stdint.h>

/* Makes every stream and file carry its bytes unchanged. Call it first. */
void open_streams(void);

/* After a failed write: whether the program that read the output has ended, which needs no word. */
bool has_reader_left(void);

/* The characters that part a path's folders. */
extern const char slashes[];

typedef enum { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_LINK_TO_FOLDER, PATH_DEVICE } PathKind;

PathKind kind_of_path(const char *path);

/* Equal for all paths to one folder, or 0 if the system does not tell. */
uint64_t identity_of(const char *folder);

typedef void Function(void);

/* A function of a shared library, which is loaded at the first call; or NULL. Every call names the
 * same library. */
Function *library_function(const char *library, int version, const char *name);

typedef void TakeEntry(void *context, const char *folder, const char *name);

/* Calls `take` for each name in the folder. Returns whether it could read them all. */
bool list_folder(const char *folder, TakeEntry *take, void *context);

#endif
