#pragma once

#include "store/rd-connection-private.h"

G_BEGIN_DECLS

/* Statements and their values, for the store's own files. */

/* A value to bind. It borrows its bytes. */
typedef struct
{
  int type;
  gint64 number;
  const void *bytes;
  gsize length;
} RdValue;

static inline RdValue
rd_value_int (gint64 number)
{
  return (RdValue){ .type = SQLITE_INTEGER, .number = number };
}

/* NULL gives NULL. */
static inline RdValue
rd_value_text (const char *text)
{
  return text == NULL ? (RdValue){ .type = SQLITE_NULL } : (RdValue){ SQLITE_TEXT, 0, text, strlen (text) };
}

/* No bytes give NULL. */
static inline RdValue
rd_value_blob (const void *bytes, gsize length)
{
  return length == 0 ? (RdValue){ .type = SQLITE_NULL } : (RdValue){ SQLITE_BLOB, 0, bytes, length };
}

/* Spells out the two arguments "values, n_values". */
#define RD_VALUES(...)                                                                                       \
  (const RdValue[]){ __VA_ARGS__ }, sizeof ((RdValue[]){ __VA_ARGS__ }) / sizeof (RdValue)
#define RD_NO_VALUES NULL, 0

/* A running statement. Its first error sticks, so only rd_query_finish() needs checking. */
typedef struct
{
  RdConnection *connection;
  sqlite3_stmt *statement;
  GError *error;
  guint seal_column; /* 0 until a sealed row has been read */
} RdQuery;

/* A statement with a table's name or the like in it, which lives as long as a literal does. Values do not go
 * in here: bind them. */
const char *rd_sql_format (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* @sql must be a literal or come from rd_sql_format(): its address is the key to its prepared statement. */
RdQuery rd_query_start (RdConnection *connection, const char *sql, const RdValue *values, guint n_values);
gboolean rd_query_next (RdQuery *query);
gboolean rd_query_finish (RdQuery *query, GError **error);
void rd_query_clear (RdQuery *query);

/* Valid until the next row. */
RdValue rd_query_get_value (RdQuery *query, int column);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RdQuery, rd_query_clear)

gboolean rd_sql_run (RdConnection *connection,
                     const char *sql,
                     const RdValue *values,
                     guint n_values,
                     GError **error);
/* The first column of the first row, or 0 if there is no row. */
gboolean rd_sql_get_int (RdConnection *connection,
                         const char *sql,
                         const RdValue *values,
                         guint n_values,
                         gint64 *number,
                         GError **error);
/* Any number of statements, not kept. */
gboolean rd_sql_run_script (RdConnection *connection, const char *script, GError **error);

/* Runs a "PRAGMA integrity_check", and makes its first complaint an error. */
gboolean rd_sql_check_integrity (RdConnection *connection, const char *pragma, GError **error);

/* Far past any real use, and small enough to be exact in JSON. */
#define RD_MAX_ID (G_GINT64_CONSTANT (1) << 48)

/* The highest id ever given to a game or an entry, and the way to set it. */
gboolean rd_sql_get_last_id (RdConnection *connection, RdCounter counter, gint64 *id, GError **error);
gboolean rd_sql_set_last_id (RdConnection *connection, RdCounter counter, gint64 id, GError **error);
gboolean rd_sql_take_id (RdConnection *connection, RdCounter counter, gint64 *id, GError **error);

G_END_DECLS
