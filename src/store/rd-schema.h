#pragma once

#include "store/rd-connection.h"

G_BEGIN_DECLS

typedef struct
{
  const char *const *steps; /* step N takes a database from version N to N + 1 */
  guint version;
} RdSchema;

const RdSchema *rd_schema_get (void);
/* Lets a test stand for another release, until it passes NULL. No connection may be in use. */
void rd_schema_override (const RdSchema *other);

/* Reads the file's version. A file that is not ours is RD_ERROR_DAMAGED, and a later one RD_ERROR_NEWER. */
gboolean rd_schema_get_version (RdConnection *connection, guint *version, GError **error);

/* Whether each table and index is defined just as the current version has it. Others may be there too. */
gboolean rd_schema_check (RdConnection *connection, GError **error);

/* Runs the steps from @version on, in one transaction. */
gboolean rd_schema_migrate (RdConnection *connection, guint version, GError **error);

/* An empty database of the current version at @path, in place of any file there. It has no journal and
 * never syncs, since it is thrown away if anything fails. */
RdConnection *rd_schema_create_draft (const char *path, GError **error);
/* Makes a draft, or a copy, fit to be the real database. Close it next. */
gboolean rd_schema_finish_draft (RdConnection *draft, GError **error);

G_END_DECLS
