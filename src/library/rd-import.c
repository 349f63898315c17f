#include "config.h"

#include "library/rd-import.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "core/rd-text.h"
#include "library/rd-import-gnome.h"
#include "library/rd-import-merge.h"
#include "library/rd-library-private.h"
#include "library/rd-worker.h"

#define FIRST_PROGRESS_DELAY (200 * G_TIME_SPAN_MILLISECOND)
#define PROGRESS_INTERVAL (50 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  RdLibrary *library;
  GPtrArray *files; /* or else a stream */
  GInputStream *stream;
  GCancellable *cancellable;
  RdImportProgressFunc progress;
  gpointer user_data;
  RdImportReport *report;

  /* Of the file in hand. */
  char *name;
  RdContents *contents;
  double fraction;
  gint64 next_progress;
} Import;

typedef struct
{
  RdLibrary *library;
  gint64 id;
  RdGame *game;
  gboolean extend;
  gboolean is_open;
  RdKinship kinship;
} Meeting;

static void
import_free (gpointer data)
{
  Import *import = data;

  g_clear_pointer (&import->files, g_ptr_array_unref);
  g_clear_object (&import->stream);
  g_clear_object (&import->cancellable);
  g_clear_pointer (&import->report, rd_import_report_free);
  g_free (import->name);
  g_free (import);
}

static void
meet_in_main (gpointer data)
{
  Meeting *meeting = data;
  g_autoptr (GPtrArray) open_games = rd_library_list_open_games (meeting->library);

  for (guint i = 0; i < open_games->len; i++)
    {
      RdGame *open = rd_open_game_get_game (open_games->pdata[i]);

      if (rd_open_game_get_id (open_games->pdata[i]) != meeting->id)
        continue;

      meeting->is_open = TRUE;
      meeting->kinship = rd_history_compare (rd_game_get_history (open), rd_game_get_history (meeting->game));
      if (meeting->extend && meeting->kinship == RD_KINSHIP_EXTENDED)
        rd_game_extend (open, meeting->game);
    }
}

static gboolean
meet_open_game (gint64 id, RdGame *game, gboolean extend, RdKinship *kinship, gpointer library)
{
  Meeting meeting = { library, id, game, extend };

  rd_worker_call_main (meet_in_main, &meeting);
  *kinship = meeting.kinship;
  return meeting.is_open;
}

static void
tell_progress (gpointer data)
{
  Import *import = data;
  g_autofree char *name = import->name != NULL ? g_path_get_basename (import->name) : NULL;

  import->progress (name, import->fraction, import->user_data);
}

static void
on_read_progress (double fraction, gpointer data)
{
  Import *import = data;

  if (import->progress == NULL || g_get_monotonic_time () < import->next_progress)
    return;

  import->fraction = fraction;
  rd_worker_call_main (tell_progress, import);
  import->next_progress = g_get_monotonic_time () + PROGRESS_INTERVAL;
}

static gboolean
merge_contents (RdConnection *connection, gboolean is_last_try, gpointer data, GError **error)
{
  Import *import = data;
  RdImportTarget target = { connection, rd_library_get_folder (import->library), import->cancellable,
                            meet_open_game, import->library };

  return rd_import_merge (&target, import->contents, import->report, error);
}

static void
note_failure (Import *import, const GError *error)
{
  if (g_cancellable_is_cancelled (import->cancellable))
    import->report->was_cancelled = TRUE;
  else if (import->name == NULL)
    g_ptr_array_add (import->report->failures, g_strdup (error->message));
  else
    g_ptr_array_add (import->report->failures,
                     /* Translators: a file's name, and why it was not imported. */
                     g_strdup_printf (C_ ("file: cause", "%s: %s"), import->name, error->message));
}

static void
import_stream (Import *import, GInputStream *stream, const char *file_name)
{
  RdReadOptions options = { file_name, import->cancellable, on_read_progress, import };
  g_autoptr (GError) error = NULL;

  import->contents = rd_contents_read (stream, &options, &error);
  if (import->contents == NULL || !rd_worker_use_store (import->library, merge_contents, import, &error))
    note_failure (import, error);

  g_clear_pointer (&import->contents, rd_contents_free);
}

static void
set_name (Import *import, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);

  g_free (import->name);
  import->name = rd_text_escape (g_file_is_native (file) ? g_file_peek_path (file) : name);
}

/* GIO's own messages repeat the path, unescaped. */
static void
note_open_failure (Import *import, const GError *cause)
{
  const char *colon = g_strrstr (cause->message, ": ");
  g_autofree char *message = rd_text_escape (colon != NULL ? colon + 2 : cause->message);

  note_failure (import, &(GError){ RD_ERROR, RD_ERROR_STORAGE, message });
}

static void
import_file (Import *import, GFile *file)
{
  g_autofree char *file_name = g_file_get_basename (file);
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream = NULL;

  set_name (import, file);
  if (g_file_has_uri_scheme (file, "https") || g_file_has_uri_scheme (file, "http"))
    stream = g_memory_input_stream_new_from_data (g_file_get_uri (file), -1, g_free);
  else
    stream = G_INPUT_STREAM (g_file_read (file, import->cancellable, &error));

  if (error == NULL)
    import_stream (import, stream, file_name);
  else
    note_open_failure (import, error);
}

static void
import_folder (Import *import, GFile *folder)
{
  g_autoptr (GPtrArray) files = rd_import_list_gnome_files (folder);

  set_name (import, folder);
  if (files->len == 0)
    note_failure (import, &(GError){ RD_ERROR, RD_ERROR_INVALID,
                                     _ ("This folder holds no game or scores from GNOME 2048") });

  for (guint i = 0; i < files->len && !import->report->was_cancelled; i++)
    import_file (import, files->pdata[i]);
}

static void
import_all (gpointer data)
{
  Import *import = data;

  if (import->stream != NULL)
    import_stream (import, import->stream, NULL);

  for (guint i = 0; import->files != NULL && i < import->files->len && !import->report->was_cancelled; i++)
    {
      GFile *file = import->files->pdata[i];

      if (g_file_is_native (file) && g_file_test (g_file_peek_path (file), G_FILE_TEST_IS_DIR))
        import_folder (import, file);
      else
        import_file (import, file);
    }
}

/* Takes what @request holds, but for its cancellable. */
static void
start (const Import *request, GAsyncReadyCallback callback)
{
  GTask *task = g_task_new (request->library, NULL, callback, request->user_data);
  Import *import = g_memdup2 (request, sizeof *request);

  import->cancellable = request->cancellable != NULL ? g_object_ref (request->cancellable) : NULL;
  import->next_progress = g_get_monotonic_time () + FIRST_PROGRESS_DELAY;
  import->report = rd_import_report_new ();
  g_task_set_task_data (task, import, import_free);
  rd_worker_start (task, import_all);
}

void
rd_library_import_files_async (RdLibrary *self,
                               GPtrArray *files,
                               GCancellable *cancellable,
                               RdImportProgressFunc progress,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  start (&(Import){ self, g_ptr_array_ref (files), NULL, cancellable, progress, user_data }, callback);
}

void
rd_library_import_stream_async (RdLibrary *self,
                                GInputStream *stream,
                                const char *name,
                                GCancellable *cancellable,
                                RdImportProgressFunc progress,
                                GAsyncReadyCallback callback,
                                gpointer user_data)
{
  start (&(Import){ self, NULL, g_object_ref (stream), cancellable, progress, user_data,
                    .name = g_strdup (name) },
         callback);
}

RdImportReport *
rd_library_import_finish (RdLibrary *self, GAsyncResult *result)
{
  Import *import = g_task_get_task_data (G_TASK (result));

  rd_library_emit_changed (self);
  return g_steal_pointer (&import->report);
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
