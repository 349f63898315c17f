#pragma once

#include "formats/rd-contents.h"

G_BEGIN_DECLS

/* Whether @file is an SQLite database on this computer, such as a backup. */
gboolean rd_import_is_database (GFile *file);

/* Like rd_contents_read(), for such a file, which is not changed. */
RdContents *rd_import_read_database (GFile *file, const RdReadOptions *options, GError **error);

G_END_DECLS
