#pragma once

#include "store/rd-connection.h"

G_BEGIN_DECLS

/* The registry of the database's tables, and the migrations that make them. */

typedef enum
{
  /* Its rows are sealed and it has a primary key, so it is checked and salvaged row by row. */
  RD_SCHEMA_SEALED = 1 << 0,
  /* Its column "game" holds the id of the game that a row belongs to and is deleted with. */
  RD_SCHEMA_OF_GAME = 1 << 1,
  /* It is checked and salvaged by replaying games and reading entries, so it needs no more. */
  RD_SCHEMA_REPLAYED = 1 << 2,
  /* Its rows are values by name, which are salvaged as they are but are no reason for a backup. */
  RD_SCHEMA_NAMED_VALUES = 1 << 3,
} RdSchemaFlags;

typedef struct
{
  const char *name;
  RdSchemaFlags flags;
} RdSchemaTable;

typedef struct
{
  const char *sql;
  /* Runs after the SQL, for what that cannot do, such as sealing rows again. It may be NULL. */
  gboolean (*run) (RdConnection *connection, GError **error);
} RdMigration;

typedef struct
{
  const RdSchemaTable *tables;
  guint n_tables;
  const RdMigration *migrations; /* number N takes a database from version N to N + 1 */
  guint version;
} RdSchema;

const RdSchema *rd_schema_get (void);
/* Lets a test stand for another release, until it passes NULL. No other thread may be using the store. */
void rd_schema_override (const RdSchema *other);

G_END_DECLS
