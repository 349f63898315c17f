#pragma once

#include "store/rd-tables.h"

G_BEGIN_DECLS

/* Reads the file's version. A file that is not ours is RD_ERROR_DAMAGED, and a later one RD_ERROR_NEWER. */
gboolean rd_schema_get_version (RdConnection *connection, guint *version, GError **error);

/* Whether each table and index is defined just as the current version has it. Others may be there too. */
gboolean rd_schema_check (RdConnection *connection, GError **error);

/* Reads the file at @path, which may be in use, without changing it. One of an earlier version is copied into
 * memory and upgraded there. */
RdConnection *rd_schema_open_to_read (const char *path, GError **error);

/* Runs the migrations from @version on, in one transaction. */
gboolean rd_schema_migrate (RdConnection *connection, guint version, GError **error);

/* Takes a scratch copy as far as its damage allows. It fails only if the disk does. */
gboolean rd_schema_migrate_damaged (RdConnection *connection, guint version, GError **error);
/* Starts each table on the page where it starts in every database of this version, however that came to it.
 * Salvage counts on this when it replaces a destroyed first page. */
gboolean rd_schema_lay_out (RdConnection *connection, GError **error);

/* An empty database of the current version at @path, in place of any file there. It has no journal and
 * never syncs, since it is thrown away if anything fails. */
RdConnection *rd_schema_create_draft (const char *path, GError **error);
/* Makes a draft, or a copy, fit to be the real database. Close it next. */
gboolean rd_schema_finish_draft (RdConnection *draft, GError **error);

G_END_DECLS
