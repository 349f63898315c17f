#pragma once

#include "core/rd-training.h"
#include "store/rd-row.h"

G_BEGIN_DECLS

/* What the tables of training have in common. In each, the seal is the last column. */

/* Rows, columns, variant and cells. */
#define RD_BOARD_COLUMNS 4

/* Reads an element from a sealed row, and returns whether that makes sense. */
typedef gboolean (*RdRowFunc) (RdQuery *query, const RdValue *row, gpointer element);

void rd_training_row_set_board (RdValue *columns, const RdBoard *board, RdVariant variant);
gboolean rd_training_row_get_board (const RdValue *columns, RdBoard *board, RdVariant *variant);

/* Appends an element for each row of @query, and finishes it. */
gboolean rd_training_rows_read (RdQuery query,
                                guint n_columns,
                                RdRowFunc read,
                                GArray *elements,
                                GError **error);

G_END_DECLS
