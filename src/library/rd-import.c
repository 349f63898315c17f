#include "config.h"

#include "library/rd-import.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "core/rd-text.h"
#include "formats/rd-formats.h"
#include "library/rd-import-database.h"
#include "library/rd-import-merge.h"
#include "library/rd-library-private.h"
#include "library/rd-store-task.h"

#define FIRST_PROGRESS_DELAY (200 * G_TIME_SPAN_MILLISECOND)
#define PROGRESS_INTERVAL_MS 50
#define PROGRESS_STEPS 1000

/* The main thread takes each file through three steps, and lends the import to a thread for each:
 * read, compare and write. */
struct _RdImport
{
  RdLibrary *library;
  GTask *task;
  GQueue files; /* GFile, not yet begun */
  GCancellable *cancellable;
  RdImportOptions options;
  gpointer user_data;
  RdImportReport *report;
  gint64 started;
  guint progress_source;

  /* These are of the file in hand. */
  GFile *file;
  GInputStream *stream;
  char *name;
  RdMerge *merge;
  GPtrArray *notes;
  guint n_strangers;
  gboolean is_asking;
  GArray *open_ids; /* gint64 */
  int steps_read;   /* atomic */
};

static void begin_next_file (RdImport *import);
static void write_rest (RdImport *import);

static gboolean
on_progress_due (gpointer data)
{
  RdImport *import = data;
  g_autofree char *name = import->name != NULL ? g_path_get_basename (import->name) : NULL;

  if (!import->is_asking && g_get_monotonic_time () - import->started >= FIRST_PROGRESS_DELAY)
    import->options.progress (name, (double) g_atomic_int_get (&import->steps_read) / PROGRESS_STEPS,
                              import->user_data);

  return G_SOURCE_CONTINUE;
}

static void
note_progress (double fraction, gpointer import)
{
  g_atomic_int_set (&((RdImport *) import)->steps_read, (int) (fraction * PROGRESS_STEPS));
}

static char *
name_message (RdImport *import, const char *message)
{
  /* Translators: a file's name, and why it or a part of it was not imported. */
  return import->name != NULL ? g_strdup_printf (C_ ("file: cause", "%s: %s"), import->name, message)
                              : g_strdup (message);
}

/* @error is NULL if the file was imported. */
static void
end_file (RdImport *import, const GError *error)
{
  if (error == NULL)
    rd_merge_report (import->merge, import->report);
  else if (g_cancellable_is_cancelled (import->cancellable) ||
           g_error_matches (error, RD_ERROR, RD_ERROR_CANCELLED))
    import->report->was_cancelled = TRUE;
  else
    g_ptr_array_add (import->report->failures, name_message (import, error->message));

  for (guint i = 0; error == NULL && import->notes != NULL && i < import->notes->len; i++)
    g_ptr_array_add (import->report->notes, name_message (import, import->notes->pdata[i]));

  g_clear_pointer (&import->notes, g_ptr_array_unref);
  g_clear_object (&import->file);
  g_clear_object (&import->stream);
  g_clear_pointer (&import->name, g_free);
  g_clear_pointer (&import->merge, rd_merge_free);
  begin_next_file (import);
}

static gboolean
write_in_thread (RdConnection *connection, gboolean is_last_try, gpointer data, GError **error)
{
  RdImport *import = data;

  return rd_merge_write (import->merge, connection, import->open_ids, error);
}

static void
on_written (gpointer data, const GError *error)
{
  RdImport *import = data;
  g_autoptr (GPtrArray) open_games = rd_library_list_open_games (import->library);

  if (error != NULL)
    {
      end_file (import, error);
      return;
    }

  for (guint i = 0; i < open_games->len; i++)
    rd_merge_into_open_game (import->merge, rd_open_game_get_id (open_games->pdata[i]),
                             rd_open_game_get_game (open_games->pdata[i]));

  /* Something is left only if the player has just moved in such a game, or closed it. */
  write_rest (import);
}

static void
write_rest (RdImport *import)
{
  g_autoptr (GPtrArray) open_games = rd_library_list_open_games (import->library);

  g_array_set_size (import->open_ids, open_games->len);
  for (guint i = 0; i < open_games->len; i++)
    g_array_index (import->open_ids, gint64, i) = rd_open_game_get_id (open_games->pdata[i]);

  if (rd_merge_is_done (import->merge))
    end_file (import, NULL);
  else
    rd_store_task_run (import->library, write_in_thread, on_written, import);
}

static gboolean
compare_in_thread (RdConnection *connection, gboolean is_last_try, gpointer data, GError **error)
{
  RdImport *import = data;

  return rd_merge_compare (import->merge, connection,
                           import->options.ask != NULL ? &import->n_strangers : NULL, error);
}

static void
on_compared (gpointer data, const GError *error)
{
  RdImport *import = data;
  g_autofree char *name = import->name != NULL ? g_path_get_basename (import->name) : NULL;

  if (error != NULL)
    end_file (import, error);
  else if (import->n_strangers == 0)
    write_rest (import);
  else
    {
      import->is_asking = TRUE;
      import->options.ask (import, name, import->n_strangers, import->user_data);
    }
}

static gboolean
open_file (RdImport *import, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *message = NULL;
  const char *colon;

  if (g_file_has_uri_scheme (import->file, "https") || g_file_has_uri_scheme (import->file, "http"))
    import->stream = g_memory_input_stream_new_from_data (g_file_get_uri (import->file), -1, g_free);
  else
    import->stream = G_INPUT_STREAM (g_file_read (import->file, import->cancellable, &cause));
  if (cause == NULL)
    return TRUE;

  /* GIO's own messages repeat the path, unescaped. */
  colon = g_strrstr (cause->message, ": ");
  message = rd_text_escape (colon != NULL ? colon + 2 : cause->message);
  return rd_fail (error, RD_ERROR_STORAGE, "%s", message);
}

static void
take_game (RdGame *game, gpointer import)
{
  rd_merge_add_game (((RdImport *) import)->merge, game);
}

static void
read_contents (RdImport *import, GError **error)
{
  g_autofree char *file_name = import->file != NULL ? g_file_get_basename (import->file) : NULL;
  RdReadOptions options = { file_name, import->cancellable, note_progress,
                            import,    take_game,           .variant = import->options.variant };
  g_autoptr (RdContents) contents = NULL;

  if (import->file != NULL && rd_import_is_database (import->file))
    contents = rd_import_read_database (import->file, &options, error);
  else if (import->stream != NULL || open_file (import, error))
    contents = rd_contents_read (import->stream, &options, error);
  if (contents == NULL)
    return;

  rd_merge_add_contents (import->merge, contents, import->options.is_practice);
  import->notes = g_ptr_array_ref (contents->notes);
}

static gboolean
queue_folder (RdImport *import, GError **error)
{
  g_autoptr (GPtrArray) files = rd_import_list_gnome_files (import->file);

  for (guint i = files->len; i-- > 0;)
    g_queue_push_head (&import->files, g_object_ref (files->pdata[i]));

  return files->len > 0 ||
         rd_fail (error, RD_ERROR_INVALID, _ ("This folder holds no game or scores from GNOME 2048"));
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  RdImport *import = data;
  GError *error = NULL;

  if (import->file != NULL && g_file_is_native (import->file) &&
      g_file_test (g_file_peek_path (import->file), G_FILE_TEST_IS_DIR))
    queue_folder (import, &error);
  else
    read_contents (import, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  RdImport *import = data;
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error) || rd_merge_is_done (import->merge))
    end_file (import, error);
  else
    rd_store_task_run (import->library, compare_in_thread, on_compared, import);
}

static void
begin_reading (RdImport *import)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_read, import);

  import->merge = rd_merge_new (rd_library_get_folder (import->library), import->cancellable);
  import->steps_read = 0;
  g_task_set_task_data (task, import, NULL);
  g_task_run_in_thread (task, read_in_thread);
}

static void
finish (RdImport *import)
{
  g_autoptr (GTask) task = import->task;
  RdImportReport *report = import->report;

  g_clear_handle_id (&import->progress_source, g_source_remove);
  g_queue_clear_full (&import->files, g_object_unref);
  g_clear_object (&import->cancellable);
  g_array_unref (import->open_ids);
  g_free (import);
  g_task_return_pointer (task, report, (GDestroyNotify) rd_import_report_free);
}

static void
begin_next_file (RdImport *import)
{
  g_autofree char *name = NULL;

  if (import->report->was_cancelled || g_queue_is_empty (&import->files))
    {
      finish (import);
      return;
    }

  import->file = g_queue_pop_head (&import->files);
  name = g_file_get_parse_name (import->file);
  import->name = rd_text_escape (g_file_is_native (import->file) ? g_file_peek_path (import->file) : name);
  begin_reading (import);
}

static RdImport *
import_new (RdLibrary *library,
            const RdImportOptions *options,
            GCancellable *cancellable,
            GAsyncReadyCallback callback,
            gpointer user_data)
{
  RdImport *import = g_new0 (RdImport, 1);

  import->library = library;
  import->task = g_task_new (library, NULL, callback, user_data);
  g_set_object (&import->cancellable, cancellable);
  import->options = *options;
  import->user_data = user_data;
  import->report = rd_import_report_new ();
  import->started = g_get_monotonic_time ();
  import->open_ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  if (options->progress != NULL)
    import->progress_source = g_timeout_add (PROGRESS_INTERVAL_MS, on_progress_due, import);

  return import;
}

void
rd_library_import_files_async (RdLibrary *self,
                               GPtrArray *files,
                               const RdImportOptions *options,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  RdImport *import = import_new (self, options, cancellable, callback, user_data);

  for (guint i = 0; i < files->len; i++)
    g_queue_push_tail (&import->files, g_object_ref (files->pdata[i]));
  begin_next_file (import);
}

void
rd_library_import_stream_async (RdLibrary *self,
                                GInputStream *stream,
                                const char *name,
                                const RdImportOptions *options,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data)
{
  RdImport *import = import_new (self, options, cancellable, callback, user_data);

  import->stream = g_object_ref (stream);
  import->name = g_strdup (name);
  begin_reading (import);
}

void
rd_import_answer (RdImport *import, RdImportAnswer answer)
{
  g_return_if_fail (import->is_asking);

  import->is_asking = FALSE;
  import->started = g_get_monotonic_time ();
  if (answer == RD_IMPORT_ANSWER_PRACTICE)
    rd_merge_disown_strangers (import->merge);

  if (answer == RD_IMPORT_ANSWER_CANCEL)
    end_file (import, &(GError){ RD_ERROR, RD_ERROR_CANCELLED });
  else
    write_rest (import);
}

RdImportReport *
rd_library_import_finish (RdLibrary *self, GAsyncResult *result)
{
  rd_library_emit_changed (self);
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

GFile *
rd_import_find_file (const char *argument, const char *folder)
{
  /* An empty argument, as from a variable that is not set, must not come to mean the current folder. */
  g_autofree char *path = *argument != '\0' ? g_canonicalize_filename (argument, folder) : g_strdup ("");

  /* A file comes before a link, as "saved:old" could be either. */
  if (g_uri_peek_scheme (argument) != NULL && !g_file_test (path, G_FILE_TEST_EXISTS))
    return g_file_new_for_uri (argument);

  return g_file_new_for_path (path);
}
