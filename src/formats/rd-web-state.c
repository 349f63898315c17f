/* The original web game's "gameState", alone or with the rest of a browser's local storage. */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-error.h"
#include "core/rd-notation.h"
#include "formats/rd-foreign.h"
#include "formats/rd-format.h"
#include "formats/rd-json.h"

/* A state of the largest board takes 5,000 characters. */
#define MAX_STORED_LENGTH 100000

static gboolean
read_cell (RdJson *json, json_t *cell, guint x, guint y, RdBoard *board, GError **error)
{
  g_autofree char *value =
      g_strdup_printf ("%" G_GINT64_FORMAT, rd_json_get_int (json, cell, "value", 0, G_MAXINT64));

  /* If the two disagree, nothing says which is right. */
  if (rd_json_find (cell, "position") != NULL)
    {
      json_t *position = rd_json_get (json, cell, "position", JSON_OBJECT);

      if (rd_json_get_int (json, position, "x", 0, RD_MAX_SIDE) != x ||
          rd_json_get_int (json, position, "y", 0, RD_MAX_SIDE) != y)
        rd_json_refuse (json, "position");
    }

  return rd_json_check (json, error) && rd_board_parse_cell (board, y, x, value, error);
}

static gboolean
read_grid (RdJson *json, json_t *grid, RdBoard *board, GError **error)
{
  guint64 size = rd_json_get_int (json, grid, "size", 0, G_MAXINT64);
  json_t *columns = rd_json_get (json, grid, "cells", JSON_ARRAY);

  if (!rd_json_check (json, error) || !rd_size_check (size, size, error))
    return FALSE;

  *board = rd_board_empty (size, size);
  for (guint x = 0; x < size; x++)
    {
      json_t *column = rd_json_get_at (json, columns, x, "cells", JSON_ARRAY);

      if (json_array_size (columns) != size || json_array_size (column) != size)
        return rd_fail (error, RD_ERROR_INVALID, _ ("The grid’s cells do not match its size"));

      for (guint y = 0; y < size; y++)
        if (!json_is_null (json_array_get (column, y)) &&
            !read_cell (json, rd_json_get_at (json, column, y, "cells", JSON_OBJECT), x, y, board, error))
          return FALSE;
    }

  return TRUE;
}

static gboolean
read_state (RdJson *json, json_t *state, RdBoard *board, RdContents *contents, GError **error)
{
  gint64 score = rd_json_get_int (json, state, "score", 0, G_MAXINT64);

  return read_grid (json, rd_json_get (json, state, "grid", JSON_OBJECT), board, error) &&
         rd_contents_add_position (contents, board, score, RD_VARIANT_CLASSIC, error);
}

/* Local storage holds only strings, so its values are JSON within JSON. */
static void
parse_stored_value (json_t *storage, const char *key)
{
  const char *text = json_string_value (rd_json_find (storage, key));
  json_t *value =
      text != NULL && strlen (text) < MAX_STORED_LENGTH ? json_loads (text, JSON_DECODE_ANY, NULL) : NULL;

  if (value != NULL)
    json_object_set_new (storage, key, value);
}

static gboolean
read_best_score (RdJson *json, json_t *storage, RdRules rules, RdContents *contents, GError **error)
{
  gint64 score = rd_json_get_int (json, storage, "bestScore", 0, RD_MAX_OPENING_SCORE);
  g_autofree char *identity = g_strdup_printf ("web best %u %" G_GINT64_FORMAT, rules.rows, score);
  RdEntry entry = rd_entry_foreign (rules, score, RD_UNKNOWN, identity);

  if (score > 0)
    g_array_append_val (contents->entries, entry);

  return rd_json_check (json, error);
}

/* A lost game leaves only the best score. */
static gboolean
read_storage (RdJson *json, json_t *storage, RdContents *contents, GError **error)
{
  RdBoard board = rd_board_empty (4, 4);

  parse_stored_value (storage, "gameState");
  parse_stored_value (storage, "bestScore");
  if (rd_json_find (storage, "gameState") != NULL &&
      !read_state (json, rd_json_get (json, storage, "gameState", JSON_OBJECT), &board, contents, error))
    return FALSE;

  return rd_json_find (storage, "bestScore") == NULL ||
         read_best_score (json, storage, (RdRules){ board.rows, board.columns, RD_VARIANT_CLASSIC }, contents,
                          error);
}

static gboolean
matches (const char *head)
{
  return rd_json_head_has_key (head, "grid") || rd_json_head_has_key (head, "gameState") ||
         rd_json_head_has_key (head, "bestScore");
}

static gboolean
read_states (RdSource *source, RdContents *contents, GError **error)
{
  g_auto (RdJson) json = { source };
  json_t *object;

  while ((object = rd_json_read_object (&json)) != NULL)
    {
      gboolean is_storage =
          rd_json_find (object, "grid") == NULL &&
          (rd_json_find (object, "gameState") != NULL || rd_json_find (object, "bestScore") != NULL);
      RdBoard board;

      if (!(is_storage ? read_storage (&json, object, contents, error)
                       : read_state (&json, object, &board, contents, error)))
        return rd_fail_at_line (error, json.line);
    }

  return rd_json_check (&json, error) || rd_fail_at_line (error, json.line);
}

const RdFormat rd_format_web_state = { "web", matches, read_states };
