#include "config.h"

#include "store/rd-training-row.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"

void
rd_training_row_set_board (RdValue *columns, const RdBoard *board, RdVariant variant)
{
  columns[0] = rd_value_int (board->rows);
  columns[1] = rd_value_int (board->columns);
  columns[2] = rd_value_int (variant);
  columns[3] = rd_value_blob (board->cells, rd_board_get_n_cells (board));
}

gboolean
rd_training_row_get_board (const RdValue *columns, RdBoard *board, RdVariant *variant)
{
  if (!rd_size_check (columns[0].number, columns[1].number, NULL) ||
      (guint64) columns[2].number >= RD_N_VARIANTS ||
      columns[3].length != (gsize) (columns[0].number * columns[1].number))
    return FALSE;

  *board = rd_board_empty (columns[0].number, columns[1].number);
  *variant = columns[2].number;
  memcpy (board->cells, columns[3].bytes, columns[3].length);
  return rd_board_get_top_exponent (board) <= RD_MAX_EXPONENT;
}

gboolean
rd_training_rows_read (RdQuery query, guint n_columns, RdRowFunc read, GArray *elements, GError **error)
{
  RdValue row[RD_MAX_COLUMNS];

  while (rd_query_next (&query))
    {
      guint index = elements->len;

      g_array_set_size (elements, index + 1);
      if (rd_query_get_sealed_row (&query, row, n_columns) &&
          read (&query, row, elements->data + (gsize) index * g_array_get_element_size (elements)))
        continue;

      g_array_set_size (elements, index);
      if (!query.connection->is_lenient)
        g_set_error_literal (&query.error, RD_ERROR, RD_ERROR_DAMAGED, _ ("A record of training is damaged"));
    }

  return rd_query_finish (&query, error);
}
