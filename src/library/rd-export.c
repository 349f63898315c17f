#include "config.h"

#include "library/rd-export.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "library/rd-library-private.h"
#include "library/rd-store-task.h"

struct _RdExport
{
  RdLibrary *library; /* NULL if nothing is wanted from the store */
  RdExportFile *contents;
  gboolean has_open_games;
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
  g_clear_pointer (&self->contents, rd_export_file_free);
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

  self->contents = rd_export_file_new (open_games);
  self->has_open_games = open_games->len > 0;
  return self;
}

static gboolean
read_chosen (RdExport *self, RdConnection *connection, GError **error)
{
  for (guint i = 0; i < self->ids->len; i++)
    if (!rd_export_file_add_stored_game (self->contents, connection, g_array_index (self->ids, gint64, i),
                                         error))
      return FALSE;

  return TRUE;
}

static gboolean
read_in_thread (RdConnection *connection, gboolean is_last_try, gpointer data, GError **error)
{
  RdExport *self = data;
  gboolean is_read;

  g_clear_error (&self->omission);
  rd_export_file_drop_stored (self->contents);
  if (!rd_connection_begin_reading (connection, error))
    return FALSE;

  is_read = self->wants_all
                ? rd_export_file_add_all_stored (self->contents, connection, &self->omission, error)
                : read_chosen (self, connection, error);
  return rd_connection_end (connection, is_read, error) &&
         (is_last_try || !g_error_matches (self->omission, RD_ERROR, RD_ERROR_DAMAGED) ||
          rd_fail (error, RD_ERROR_DAMAGED, "%s", self->omission->message));
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  RdExport *self = data;

  if (self->bytes == NULL)
    self->bytes = rd_export_file_free_to_bytes (g_steal_pointer (&self->contents));

  if (self->file != NULL && !rd_export_write (self->file, self->bytes, 0666, &self->error))
    g_clear_pointer (&self->bytes, g_bytes_unref);
  else if (self->omission != NULL)
    /* Translators: %s is the cause, such as "Game 3 is damaged". */
    g_set_error (&self->error, RD_ERROR, self->omission->code,
                 _ ("The export holds only what could be read. %s"), self->omission->message);

  g_task_return_boolean (task, TRUE);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  RdExport *self = g_task_get_task_data (task);

  /* The task may be released in its thread, where the library must not be. */
  g_clear_object (&self->library);
  if (!rd_store_task_run_finish (result, &self->error) && self->has_open_games)
    {
      g_clear_error (&self->omission);
      self->omission = g_steal_pointer (&self->error);
    }

  if (self->error == NULL)
    g_task_run_in_thread (task, write_in_thread);
  else
    g_task_return_boolean (task, FALSE);
}

RdExport *
rd_export_new_for_open_game (RdLibrary *library, RdOpenGame *open_game)
{
  g_autoptr (GPtrArray) open_games = g_ptr_array_new ();

  g_ptr_array_add (open_games, open_game);
  return export_new (open_games);
}

RdExport *
rd_export_new_for_game (RdLibrary *library, gint64 id)
{
  return rd_export_new_for_games (library, &id, 1);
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
    rd_store_task_run_async (self->library, read_in_thread, self, on_read, g_object_ref (task));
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
