#pragma once

#include "store/rd-store.h"

G_BEGIN_DECLS

/* Step N takes a database from version N to N + 1, so the first creates it. The list ends with NULL.
 * A released step never changes, and each version has a fixture in tests/fixtures/store. */
extern const char *const rd_schema_steps[];

/* Reads the file's version. A file that is not ours is RD_ERROR_DAMAGED, and one past @steps RD_ERROR_NEWER.
 */
gboolean rd_schema_get_version (RdConnection *connection,
                                const char *const *steps,
                                guint *version,
                                GError **error);

/* Whether each table and index is defined just as the current version has it. Others may be there too. */
gboolean rd_schema_check (RdConnection *connection, GError **error);

/* Runs the steps from @version on, in one transaction. */
gboolean rd_schema_migrate (RdConnection *connection,
                            const char *const *steps,
                            guint version,
                            GError **error);

/* An empty database of the current version at @path, in place of any file there. It has no journal and
 * never syncs, since it is thrown away if anything fails. */
RdConnection *rd_schema_create_draft (const char *path, GError **error);
/* Makes a draft, or a copy, fit to be the real database. Close it next. */
gboolean rd_schema_finish_draft (RdConnection *draft, GError **error);

G_END_DECLS
