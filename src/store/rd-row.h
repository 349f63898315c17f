#pragma once

#include "store/rd-sql.h"

G_BEGIN_DECLS

/* Whole rows, as arrays of values in the order of their table's columns.
 *
 * The column "seal" holds a checksum of the others, which shows damage that SQLite cannot see. A column after
 * it, which is one that a later version added, counts only when it is neither NULL nor 0. So adding one
 * leaves every seal right. */

#define RD_MAX_COLUMNS 64

/* Sets the value at @seal_column from the others. */
void rd_row_seal (RdValue *row, guint n_columns, guint seal_column);

/* Reads the first @n_columns of a "SELECT *", and returns whether they match their seal. */
gboolean rd_query_get_sealed_row (RdQuery *query, RdValue *row, guint n_columns);
guint rd_query_get_n_columns (RdQuery *query);

typedef enum
{
  RD_CONFLICT_FAIL,
  RD_CONFLICT_IGNORE,
  RD_CONFLICT_REPLACE,
} RdConflict;

/* @conflict says what to do if @table has a row with the same key. */
gboolean rd_row_insert (RdConnection *connection,
                        const char *table,
                        RdConflict conflict,
                        const RdValue *row,
                        guint n_columns,
                        GError **error);
/* Seals a row whose last column is its seal, and inserts it. */
gboolean rd_row_put (RdConnection *connection,
                     const char *table,
                     RdConflict conflict,
                     RdValue *row,
                     guint n_columns,
                     GError **error);

/* For a migration: runs "UPDATE @table SET @assignments" and seals the rows again. A row whose seal is wrong
 * is left alone, so that damage never comes to look sound. @table must have a rowid. */
gboolean rd_rows_update (RdConnection *connection,
                         const char *table,
                         const char *assignments,
                         GError **error);

G_END_DECLS
