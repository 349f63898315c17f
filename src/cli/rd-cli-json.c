#include "cli/rd-cli-json.h"

#include <math.h>
#include <time.h>

#include "cli/rd-cli-output.h"
#include "core/rd-text.h"

#define OUTPUT_BLOCK_SIZE 65536

json_t *
rd_json_figure (gint64 number)
{
  return number >= 0 ? json_integer (number) : json_null ();
}

json_t *
rd_json_real (double number)
{
  return isfinite (number) ? json_real (number) : json_null ();
}

json_t *
rd_json_date (gint64 date)
{
  time_t seconds = date / G_USEC_PER_SEC;
  char text[sizeof "9999-12-31T23:59:59Z"];
  struct tm parts;

  if (date < 0 || gmtime_r (&seconds, &parts) == NULL || strftime (text, sizeof text, "%FT%TZ", &parts) == 0)
    return json_null ();

  return json_string (text);
}

json_t *
rd_json_board (const RdBoard *board)
{
  /* Shared, since making and freeing a value for each cell slows a bot down. */
  static json_t *tiles[RD_MAX_EXPONENT + 1];
  json_t *rows = json_array ();

  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    {
      guint exponent = board->cells[cell];

      if (tiles[exponent] == NULL)
        tiles[exponent] = json_integer ((json_int_t) rd_exponent_to_value (exponent));
      if (cell % board->columns == 0)
        json_array_append_new (rows, json_array ());
      json_array_append (json_array_get (rows, cell / board->columns), tiles[exponent]);
    }

  return rows;
}

char *
rd_json_free_to_text (json_t *value)
{
  g_autofree char *text = json_dumps (value, JSON_COMPACT | JSON_REAL_PRECISION (12));

  json_decref (value);
  return rd_text_escape_json (text);
}

gboolean
rd_cli_print_json (json_t *value, GError **error)
{
  g_autofree char *text = rd_json_free_to_text (value);
  g_autofree char *line = g_strconcat (text, "\n", NULL);

  return rd_cli_write (line, error);
}

gboolean
rd_cli_print_json_array (GArray *elements, RdToJsonFunc to_json, GError **error)
{
  g_autoptr (GString) output = g_string_new ("[");
  gsize size = g_array_get_element_size (elements);

  for (guint i = 0; i < elements->len; i++)
    {
      g_autofree char *text = rd_json_free_to_text (to_json (elements->data + i * size));

      g_string_append_printf (output, i > 0 ? ",%s" : "%s", text);
      if (output->len < OUTPUT_BLOCK_SIZE)
        continue;
      if (!rd_cli_write (output->str, error))
        return FALSE;
      g_string_truncate (output, 0);
    }

  return rd_cli_write (g_string_append (output, "]\n")->str, error);
}
