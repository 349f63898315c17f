#include "config.h"

#include "library/rd-import-database.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-error.h"
#include "store/rd-games.h"
#include "store/rd-store.h"
#include "store/rd-training-store.h"

static const char signature[] = "SQLite format 3";

static gboolean
read_games (RdConnection *connection, RdContents *contents, GError **error)
{
  const RdReadOptions *options = contents->options;
  g_autoptr (GArray) ids = rd_store_list_game_ids (connection, error);

  for (guint i = 0; ids != NULL && i < ids->len; i++)
    {
      gint64 id = g_array_index (ids, gint64, i);
      gboolean is_disposable;

      if (g_cancellable_is_cancelled (options->cancellable))
        return rd_fail (error, RD_ERROR_CANCELLED, _ ("The import was cancelled"));
      if (!rd_store_is_disposable (connection, id, &is_disposable, error) ||
          (!is_disposable &&
           !rd_contents_add_game (contents, rd_store_load_game (connection, id, NULL, error))))
        return FALSE;
      if (options->progress != NULL)
        options->progress ((i + 1.0) / ids->len, options->user_data);
    }

  return ids != NULL;
}

static gboolean
read_rest (RdConnection *connection, RdContents *contents, GError **error)
{
  g_autoptr (GArray) entries = rd_store_list_gameless_entries (connection, error);

  if (entries != NULL)
    g_array_append_vals (contents->entries, entries->data, entries->len);

  return entries != NULL && rd_store_read_training (connection, contents->training, error);
}

gboolean
rd_import_is_database (GFile *file)
{
  /* What is read from a pipe would be gone. */
  gboolean is_regular =
      g_file_is_native (file) && g_file_test (g_file_peek_path (file), G_FILE_TEST_IS_REGULAR);
  g_autoptr (GFileInputStream) stream = is_regular ? g_file_read (file, NULL, NULL) : NULL;
  char head[sizeof signature];

  return stream != NULL &&
         g_input_stream_read (G_INPUT_STREAM (stream), head, sizeof head, NULL, NULL) == sizeof head &&
         memcmp (head, signature, sizeof head) == 0;
}

RdContents *
rd_import_read_database (GFile *file, const RdReadOptions *options, GError **error)
{
  g_autoptr (RdConnection) connection = rd_store_open_file (g_file_peek_path (file), error);
  g_autoptr (RdContents) contents = rd_contents_new (options);

  if (connection == NULL || !rd_connection_begin_reading (connection, error) ||
      !rd_connection_end (connection,
                          read_games (connection, contents, error) && read_rest (connection, contents, error),
                          error))
    return NULL;

  return g_steal_pointer (&contents);
}
