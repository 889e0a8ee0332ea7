/* An API as JSON: the snapshot that is stored beside the tables, and what `dump` prints. */
#ifndef MODEL_SNAPSHOT_H
#define MODEL_SNAPSHOT_H

#include "model/model.h"

enum { SNAPSHOT_FORMAT = 1 };

/* One constant a line. Without `docs`, a digest stands for each comment. */
GString *snapshot_write(const Api *api, bool docs);

/* Reads either form. `path` is for messages. */
Api *snapshot_parse(const char *path, const char *text, GError **error);
Api *snapshot_read(const char *path, GError **error);

#endif
