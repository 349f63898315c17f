#include "library/rd-export-file.h"

#include "formats/rd-game-file.h"
#include "store/rd-games.h"
#include "store/rd-training-store.h"

struct _RdExportFile
{
  RdGameFile *stored;
  RdGameFile *open;
  GArray *open_ids; /* gint64 */
};

static int
compare_by_id (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const RdSummary *) a)->id;
  gint64 second = ((const RdSummary *) b)->id;

  return (first > second) - (first < second);
}

/* Only the first error is kept. */
static GError **
unless_set (GError **omission)
{
  return *omission == NULL ? omission : NULL;
}

/* Damaged rows are noted first, and only then passed over, so that nothing is left out in silence. */
static GArray *
list_readable (RdConnection *connection,
               GArray *(*list) (RdConnection *, GError **),
               GError **omission,
               GError **error)
{
  GArray *rows;

  rd_connection_set_lenient (connection, FALSE);
  rows = list (connection, unless_set (omission));
  rd_connection_set_lenient (connection, TRUE);
  return rows != NULL ? rows : list (connection, error);
}

RdExportFile *
rd_export_file_new (const GPtrArray *open_games)
{
  RdExportFile *self = g_new (RdExportFile, 1);

  *self =
      (RdExportFile){ rd_game_file_new (), rd_game_file_new (), g_array_new (FALSE, FALSE, sizeof (gint64)) };
  for (guint i = 0; i < open_games->len; i++)
    {
      rd_game_file_add_game (self->open, rd_open_game_get_game (open_games->pdata[i]));
      g_array_append_vals (self->open_ids, &(gint64){ rd_open_game_get_id (open_games->pdata[i]) }, 1);
    }

  return self;
}

void
rd_export_file_free (RdExportFile *self)
{
  g_clear_pointer (&self->stored, rd_game_file_free);
  rd_game_file_free (self->open);
  g_array_unref (self->open_ids);
  g_free (self);
}

gboolean
rd_export_file_add_stored_game (RdExportFile *self, RdConnection *connection, gint64 id, GError **error)
{
  g_autoptr (RdGame) game = rd_store_load_game (connection, id, NULL, error);

  if (game != NULL)
    rd_game_file_add_game (self->stored, game);

  return game != NULL;
}

static void
add_training (RdExportFile *self, RdConnection *connection, GError **omission)
{
  gboolean is_read = FALSE;

  for (int is_lenient = FALSE; is_lenient <= TRUE && !is_read; is_lenient++)
    {
      g_autoptr (RdTraining) training = rd_training_new ();

      rd_connection_set_lenient (connection, is_lenient);
      if ((is_read = rd_store_read_training (connection, training, unless_set (omission))))
        rd_game_file_add_training (self->stored, training);
    }
}

gboolean
rd_export_file_add_all_stored (RdExportFile *self,
                               RdConnection *connection,
                               GError **omission,
                               GError **error)
{
  g_autoptr (GArray) games = list_readable (connection, rd_store_list_games, omission, error);
  g_autoptr (GArray) entries =
      games != NULL ? list_readable (connection, rd_store_list_gameless_entries, omission, error) : NULL;

  if (entries == NULL)
    return FALSE;

  /* An import then gives out ids in the same order. */
  g_array_sort (games, compare_by_id);
  for (guint i = 0; i < games->len; i++)
    if (!rd_ids_contain (self->open_ids, g_array_index (games, RdSummary, i).id))
      rd_export_file_add_stored_game (self, connection, g_array_index (games, RdSummary, i).id,
                                      unless_set (omission));

  for (guint i = 0; i < entries->len; i++)
    rd_game_file_add_entry (self->stored, &g_array_index (entries, RdEntry, i));

  add_training (self, connection, omission);
  return TRUE;
}

void
rd_export_file_drop_stored (RdExportFile *self)
{
  rd_game_file_free (self->stored);
  self->stored = rd_game_file_new ();
}

GBytes *
rd_export_file_free_to_bytes (RdExportFile *self)
{
  RdGameFile *whole = g_steal_pointer (&self->stored);

  rd_game_file_add_all (whole, self->open);
  rd_export_file_free (self);
  return rd_game_file_free_to_bytes (whole);
}

/* GIO's own replacement writes a new local file in place, where a kill would leave half of it. */
gboolean
rd_export_write (GFile *file, GBytes *bytes, int mode, GError **error)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);

  if (!g_file_is_native (file))
    return g_file_replace_contents (file, data, length, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL, error);

  return g_file_set_contents_full (g_file_peek_path (file), data, length,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode, error);
}
