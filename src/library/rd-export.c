#include "config.h"

#include "library/rd-export.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "formats/rd-game-file.h"
#include "library/rd-library-private.h"
#include "library/rd-worker.h"
#include "store/rd-games.h"

struct _RdExport
{
  RdLibrary *library;
  RdGameFile *taken; /* the games from memory */
  GArray *taken_ids; /* gint64 */
  gboolean wants_all;
  gboolean wants_stored_game;
  gint64 id;
  GFile *file;

  GBytes *bytes;
  GError *omission; /* the first thing that could not be read */
  GError *error;
};

static void
export_free (gpointer data)
{
  RdExport *self = data;

  g_clear_object (&self->library);
  g_clear_pointer (&self->taken, rd_game_file_free);
  g_clear_pointer (&self->taken_ids, g_array_unref);
  g_clear_object (&self->file);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_error (&self->omission);
  g_clear_error (&self->error);
  g_free (self);
}

static RdExport *
export_new (RdLibrary *library)
{
  RdExport *self = g_new0 (RdExport, 1);

  self->library = g_object_ref (library);
  self->taken = rd_game_file_new ();
  self->taken_ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  return self;
}

static void
take_open_game (RdExport *self, RdOpenGame *open_game)
{
  rd_game_file_add_game (self->taken, rd_open_game_get_game (open_game));
  g_array_append_vals (self->taken_ids, &(gint64){ rd_open_game_get_id (open_game) }, 1);
}

static gboolean
is_taken (const RdExport *self, gint64 id)
{
  for (guint i = 0; i < self->taken_ids->len; i++)
    if (g_array_index (self->taken_ids, gint64, i) == id)
      return TRUE;

  return FALSE;
}

static gboolean
add_stored_game (RdGameFile *file, RdConnection *connection, gint64 id, GError **error)
{
  g_autoptr (RdGame) game = rd_store_load_game (connection, id, NULL, error);

  if (game != NULL)
    rd_game_file_add_game (file, game);

  return game != NULL;
}

static int
compare_by_id (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const RdSummary *) a)->id;
  gint64 second = ((const RdSummary *) b)->id;

  return (first > second) - (first < second);
}

/* Where to put the error of something that the export can do without. */
static GError **
omit (RdExport *self)
{
  return self->omission == NULL ? &self->omission : NULL;
}

/* Damaged rows are noted first, and only then passed over, so that nothing is left out in silence. */
static GArray *
list_what_can_be (RdExport *self,
                  RdConnection *connection,
                  GArray *(*list) (RdConnection *, GError **),
                  GError **error)
{
  GArray *rows;

  rd_connection_set_lenient (connection, FALSE);
  rows = list (connection, omit (self));
  rd_connection_set_lenient (connection, TRUE);
  return rows != NULL ? rows : list (connection, error);
}

/* In the order of their ids, which an import then gives out in the same order. */
static gboolean
add_all_stored (RdExport *self, RdGameFile *file, RdConnection *connection, GError **error)
{
  g_autoptr (GArray) games = list_what_can_be (self, connection, rd_store_list_games, error);
  g_autoptr (GArray) entries =
      games != NULL ? list_what_can_be (self, connection, rd_store_list_gameless_entries, error) : NULL;

  if (entries == NULL)
    return FALSE;

  g_array_sort (games, compare_by_id);
  for (guint i = 0; i < games->len; i++)
    if (!is_taken (self, g_array_index (games, RdSummary, i).id))
      add_stored_game (file, connection, g_array_index (games, RdSummary, i).id, omit (self));

  for (guint i = 0; i < entries->len; i++)
    rd_game_file_add_entry (file, &g_array_index (entries, RdEntry, i));

  return TRUE;
}

static gboolean
read_store (RdConnection *connection, gboolean is_last_try, gpointer data, GError **error)
{
  RdExport *self = data;
  g_autoptr (RdGameFile) file = rd_game_file_new ();

  g_clear_error (&self->omission);
  if (!rd_connection_begin_reading (connection, error) ||
      !rd_connection_end (connection,
                          self->wants_all ? add_all_stored (self, file, connection, error)
                                          : add_stored_game (file, connection, self->id, error),
                          error))
    return FALSE;

  if (!is_last_try && g_error_matches (self->omission, RD_ERROR, RD_ERROR_DAMAGED))
    {
      g_propagate_error (error, g_steal_pointer (&self->omission));
      return FALSE;
    }

  rd_game_file_add_all (file, self->taken);
  rd_game_file_free (self->taken);
  self->taken = g_steal_pointer (&file);
  return TRUE;
}

static gboolean
gather (RdExport *self)
{
  if ((self->wants_all || self->wants_stored_game) &&
      !rd_worker_use_store (self->library, read_store, self, &self->error))
    {
      if (self->taken_ids->len == 0)
        return FALSE;

      g_clear_error (&self->omission);
      self->omission = g_steal_pointer (&self->error);
    }

  self->bytes = rd_game_file_free_to_bytes (g_steal_pointer (&self->taken));
  return TRUE;
}

/* GIO's own replacement writes a new local file in place, where a kill would leave half of it. */
static gboolean
write_file (GFile *file, GBytes *bytes, GError **error)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);

  if (!g_file_is_native (file))
    return g_file_replace_contents (file, data, length, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL, error);

  return g_file_set_contents_full (g_file_peek_path (file), data, length,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666, error);
}

static void
run (gpointer data)
{
  RdExport *self = data;

  if (self->bytes == NULL && !gather (self))
    return;

  if (self->file != NULL && !write_file (self->file, self->bytes, &self->error))
    g_clear_pointer (&self->bytes, g_bytes_unref);
  else if (self->omission != NULL)
    /* Translators: %s is the cause, such as "Game 3 is damaged". */
    g_set_error (&self->error, RD_ERROR, self->omission->code,
                 _ ("The export holds only what could be read. %s"), self->omission->message);
}

RdExport *
rd_export_new_for_open_game (RdLibrary *library, RdOpenGame *open_game)
{
  RdExport *self = export_new (library);

  take_open_game (self, open_game);
  return self;
}

RdExport *
rd_export_new_for_game (RdLibrary *library, gint64 id)
{
  g_autoptr (GPtrArray) open_games = rd_library_list_open_games (library);
  RdExport *self;

  for (guint i = 0; i < open_games->len; i++)
    if (rd_open_game_get_id (open_games->pdata[i]) == id)
      return rd_export_new_for_open_game (library, open_games->pdata[i]);

  self = export_new (library);
  self->wants_stored_game = TRUE;
  self->id = id;
  return self;
}

RdExport *
rd_export_new_for_unsaved (RdLibrary *library)
{
  g_autoptr (GPtrArray) open_games = rd_library_list_unsaved (library);
  RdExport *self = export_new (library);

  for (guint i = 0; i < open_games->len; i++)
    take_open_game (self, open_games->pdata[i]);

  return self;
}

RdExport *
rd_export_new_for_all (RdLibrary *library)
{
  RdExport *self = rd_export_new_for_unsaved (library);

  self->wants_all = TRUE;
  return self;
}

RdExport *
rd_export_new_for_bytes (GBytes *bytes)
{
  RdExport *self = g_new0 (RdExport, 1);

  self->bytes = g_bytes_ref (bytes);
  return self;
}

void
rd_export_run_async (RdExport *self, GFile *file, GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new (NULL, NULL, callback, user_data);

  g_set_object (&self->file, file);
  g_task_set_task_data (task, self, export_free);
  rd_worker_start (task, run);
}

GBytes *
rd_export_run_finish (GAsyncResult *result, GError **error)
{
  RdExport *self = g_task_get_task_data (G_TASK (result));

  if (self->error != NULL)
    g_propagate_error (error, g_steal_pointer (&self->error));

  return g_steal_pointer (&self->bytes);
}
