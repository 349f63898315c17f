#include "config.h"

#include "library/rd-export.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "library/rd-library-private.h"
#include "library/rd-store-task.h"
#include "store/rd-files.h"
#include "store/rd-games.h"
#include "store/rd-training-store.h"

struct _RdExport
{
  RdLibrary *library; /* NULL if nothing is wanted from the store */
  RdGameFile *open;
  GArray *open_ids; /* gint64 */
  RdGameFile *stored;
  gboolean wants_all;
  GArray *ids; /* of the stored games that are wanted otherwise */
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
  g_clear_pointer (&self->open, rd_game_file_free);
  g_clear_pointer (&self->open_ids, g_array_unref);
  g_clear_pointer (&self->stored, rd_game_file_free);
  g_clear_pointer (&self->ids, g_array_unref);
  g_clear_object (&self->file);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_error (&self->omission);
  g_clear_error (&self->error);
  g_free (self);
}

static RdExport *
export_new (const GPtrArray *open_games)
{
  RdExport *self = g_new0 (RdExport, 1);

  self->open = rd_game_file_new ();
  self->open_ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->stored = rd_game_file_new ();
  for (guint i = 0; i < open_games->len; i++)
    {
      rd_game_file_add_game (self->open, rd_open_game_get_game (open_games->pdata[i]));
      g_array_append_vals (self->open_ids, &(gint64){ rd_open_game_get_id (open_games->pdata[i]) }, 1);
    }

  return self;
}

static int
compare_by_id (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const RdSummary *) a)->id;
  gint64 second = ((const RdSummary *) b)->id;

  return (first > second) - (first < second);
}

/* Only the first error is kept. */
static GError **
note_omission (RdExport *self)
{
  return self->omission == NULL ? &self->omission : NULL;
}

/* Damaged rows are noted first, and only then passed over, so that nothing is left out in silence. */
static GArray *
list_readable (RdExport *self,
               RdConnection *connection,
               GArray *(*list) (RdConnection *, GError **),
               GError **error)
{
  GArray *rows;

  rd_connection_set_lenient (connection, FALSE);
  rows = list (connection, note_omission (self));
  rd_connection_set_lenient (connection, TRUE);
  return rows != NULL ? rows : list (connection, error);
}

static gboolean
add_stored_game (RdExport *self, RdConnection *connection, gint64 id, GError **error)
{
  g_autoptr (RdGame) game = rd_store_load_game (connection, id, NULL, error);

  if (game != NULL)
    rd_game_file_add_game (self->stored, game);

  return game != NULL;
}

static void
add_training (RdExport *self, RdConnection *connection)
{
  gboolean is_read = FALSE;

  for (int is_lenient = FALSE; is_lenient <= TRUE && !is_read; is_lenient++)
    {
      g_autoptr (RdTraining) training = rd_training_new ();

      rd_connection_set_lenient (connection, is_lenient);
      if ((is_read = rd_store_read_training (connection, training, note_omission (self))))
        rd_game_file_take_training (self->stored, g_steal_pointer (&training));
    }
}

/* Every game that is not open, the scores without one, and the training. What cannot be read is passed over.
 */
static gboolean
read_all (RdExport *self, RdConnection *connection, GError **error)
{
  g_autoptr (GArray) games = list_readable (self, connection, rd_store_list_games, error);
  g_autoptr (GArray) entries =
      games != NULL ? list_readable (self, connection, rd_store_list_gameless_entries, error) : NULL;

  if (entries == NULL)
    return FALSE;

  /* An import then gives out ids in the same order. */
  g_array_sort (games, compare_by_id);
  for (guint i = 0; i < games->len; i++)
    if (!rd_ids_contain (self->open_ids, g_array_index (games, RdSummary, i).id))
      add_stored_game (self, connection, g_array_index (games, RdSummary, i).id, note_omission (self));

  for (guint i = 0; i < entries->len; i++)
    rd_game_file_add_entry (self->stored, &g_array_index (entries, RdEntry, i));

  add_training (self, connection);
  return TRUE;
}

static gboolean
read_chosen (RdExport *self, RdConnection *connection, GError **error)
{
  for (guint i = 0; i < self->ids->len; i++)
    if (!add_stored_game (self, connection, g_array_index (self->ids, gint64, i), error))
      return FALSE;

  return TRUE;
}

static gboolean
read_in_thread (RdConnection *connection, gboolean is_last_try, gpointer task, GError **error)
{
  RdExport *self = g_task_get_task_data (task);
  gboolean is_read;

  g_clear_error (&self->omission);
  rd_game_file_free (self->stored);
  self->stored = rd_game_file_new ();
  if (!rd_connection_begin_reading (connection, error))
    return FALSE;

  is_read = self->wants_all ? read_all (self, connection, error) : read_chosen (self, connection, error);
  return rd_connection_end (connection, is_read, error) &&
         (is_last_try || !g_error_matches (self->omission, RD_ERROR, RD_ERROR_DAMAGED) ||
          rd_fail (error, RD_ERROR_DAMAGED, "%s", self->omission->message));
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  RdExport *self = data;

  if (self->bytes == NULL)
    {
      rd_game_file_add_all (self->stored, self->open);
      self->bytes = rd_game_file_free_to_bytes (g_steal_pointer (&self->stored));
    }

  if (self->file != NULL && !rd_file_replace (self->file, self->bytes, 0666, &self->error))
    g_clear_pointer (&self->bytes, g_bytes_unref);
  else if (self->omission != NULL)
    /* Translators: %s is the cause, such as "Game 3 is damaged". */
    g_set_error (&self->error, RD_ERROR, self->omission->code,
                 _ ("The export holds only what could be read. %s"), self->omission->message);

  g_task_return_boolean (task, TRUE);
}

static void
on_read (gpointer data, const GError *error)
{
  g_autoptr (GTask) task = data;
  RdExport *self = g_task_get_task_data (task);

  /* The task may be released in its thread, where the library must not be. */
  g_clear_object (&self->library);
  if (error != NULL && self->open_ids->len == 0)
    {
      self->error = g_error_copy (error);
      g_task_return_boolean (task, FALSE);
      return;
    }

  if (error != NULL)
    {
      g_clear_error (&self->omission);
      self->omission = g_error_copy (error);
    }
  g_task_run_in_thread (task, write_in_thread);
}

RdExport *
rd_export_new_for_open_game (RdOpenGame *open_game)
{
  g_autoptr (GPtrArray) open_games = g_ptr_array_new ();

  g_ptr_array_add (open_games, open_game);
  return export_new (open_games);
}

RdExport *
rd_export_new_for_games (RdLibrary *library, const gint64 *ids, guint n_ids)
{
  g_autoptr (GPtrArray) open_games = g_ptr_array_new ();
  GArray *stored = g_array_new (FALSE, FALSE, sizeof (gint64));
  RdExport *self;

  for (guint i = 0; i < n_ids; i++)
    {
      RdOpenGame *open_game = rd_library_find_open_game (library, ids[i]);

      if (open_game != NULL)
        g_ptr_array_add (open_games, open_game);
      else
        g_array_append_val (stored, ids[i]);
    }

  self = export_new (open_games);
  self->library = stored->len > 0 ? g_object_ref (library) : NULL;
  self->ids = stored;
  return self;
}

RdExport *
rd_export_new_for_unsaved (RdLibrary *library)
{
  g_autoptr (GPtrArray) open_games = rd_library_list_unsaved (library);

  return export_new (open_games);
}

RdExport *
rd_export_new_for_all (RdLibrary *library)
{
  RdExport *self = rd_export_new_for_unsaved (library);

  self->library = g_object_ref (library);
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
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_set_object (&self->file, file);
  g_task_set_task_data (task, self, export_free);
  if (self->library != NULL)
    rd_store_task_run (self->library, read_in_thread, on_read, g_object_ref (task));
  else
    g_task_run_in_thread (task, write_in_thread);
}

GBytes *
rd_export_run_finish (GAsyncResult *result, GError **error)
{
  RdExport *self = g_task_get_task_data (G_TASK (result));

  if (self->error != NULL)
    g_propagate_error (error, g_steal_pointer (&self->error));

  return g_steal_pointer (&self->bytes);
}
