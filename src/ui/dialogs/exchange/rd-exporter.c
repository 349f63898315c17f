#include "config.h"

#include "ui/dialogs/exchange/rd-exporter.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-text.h"
#include "library/rd-display.h"
#include "library/rd-export.h"
#include "library/rd-sharing.h"
#include "ui/util/rd-sheet.h"
#include "ui/util/rd-toast.h"
#include "ui/widgets/board/rd-board-image.h"

#define PICTURE_SIZE 1024
/* In characters of up to four bytes, of the 255 that a file name may have. */
#define MAX_STEM_LENGTH 60

typedef enum
{
  SUBJECT_OPEN_GAME,
  SUBJECT_GAME,
  SUBJECT_GAMES,
  SUBJECT_UNSAVED,
  SUBJECT_ALL,
  SUBJECT_BYTES,
} Subject;

typedef struct
{
  Subject subject;
  RdOpenGame *open_game;
  gint64 id;
  GArray *ids;
  GBytes *bytes;
  const char *suffix; /* for bytes */

  RdLibrary *library;
  GtkWindow *window;         /* weak, so that a closed window does not linger behind a new one */
  GApplication *application; /* held while the file is written, even if the window closes */
  GFile *file;
} Job;

static void
job_free (Job *job)
{
  g_clear_object (&job->open_game);
  g_clear_pointer (&job->ids, g_array_unref);
  g_clear_pointer (&job->bytes, g_bytes_unref);
  g_clear_object (&job->library);
  g_clear_weak_pointer (&job->window);
  g_clear_pointer (&job->application, g_application_release);
  g_clear_object (&job->file);
  g_free (job);
}

static void
report (GtkWindow *window, GFile *file, gboolean is_written, const GError *error)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *saved = g_strdup_printf (_ ("Saved “%s”"), rd_text_excerpt (name).text);

  if (error == NULL)
    rd_toast_show_text (GTK_WIDGET (window), saved);
  else
    rd_sheet_present_message (window, is_written ? _ ("Export Is Incomplete") : _ ("Export Failed"),
                              error->message);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Job *job = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) written = rd_export_run_finish (result, &error);

  if (job->window != NULL && gtk_window_get_application (job->window) != NULL)
    report (job->window, job->file, written != NULL, error);
  else if (error != NULL)
    g_printerr ("%s: %s\n", g_get_prgname (), error->message);

  if (job->subject == SUBJECT_UNSAVED && written != NULL && job->window != NULL)
    gtk_window_destroy (job->window);
  job_free (job);
}

static RdExport *
start_export (const Job *job)
{
  switch (job->subject)
    {
    case SUBJECT_OPEN_GAME:
      return rd_export_new_for_open_game (job->open_game);
    case SUBJECT_GAME:
      return rd_export_new_for_games (job->library, &job->id, 1);
    case SUBJECT_GAMES:
      return rd_export_new_for_games (job->library, (const gint64 *) job->ids->data, job->ids->len);
    case SUBJECT_UNSAVED:
      return rd_export_new_for_unsaved (job->library);
    case SUBJECT_BYTES:
      return rd_export_new_for_bytes (job->bytes);
    default:
      return rd_export_new_for_all (job->library);
    }
}

static void
on_file_chosen (GtkFileChooser *chooser, int response, Job *job)
{
  job->file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  g_object_unref (chooser);
  if (job->file == NULL)
    {
      job_free (job);
      return;
    }

  job->application = g_application_get_default ();
  g_application_hold (job->application);
  rd_export_run_async (start_export (job), job->file, on_saved, job);
}

/* Takes what @request holds. */
static void
ask_and_save (GtkWindow *window, RdLibrary *library, const Job *request, const char *title, const char *stem)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, window, GTK_FILE_CHOOSER_ACTION_SAVE, _ ("_Save"), _ ("_Cancel"));
  Job *job = g_memdup2 (request, sizeof *request);
  g_autofree char *short_stem = g_utf8_substring (stem, 0, MIN (g_utf8_strlen (stem, -1), MAX_STEM_LENGTH));
  g_autofree char *name =
      g_strconcat (short_stem, job->suffix != NULL ? job->suffix : RD_EXPORT_SUFFIX, NULL);

  job->library = g_object_ref (library);
  g_set_weak_pointer (&job->window, window);
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), g_strdelimit (name, "/\\:*?\"<>|", '-'));
  g_signal_connect (chooser, "response", G_CALLBACK (on_file_chosen), job);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static char *
name_open_game (RdOpenGame *open_game)
{
  return rd_display_file_stem (rd_open_game_get_id (open_game),
                               rd_game_get_name (rd_open_game_get_game (open_game)));
}

static char *
name_with_date (const char *name)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");

  return g_strjoin (" ", name, date, NULL);
}

static GtkWindow *
get_window (void)
{
  return gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));
}

static void
activate_export (GSimpleAction *action, GVariant *parameter, gpointer library)
{
  RdOpenGame *open_game = rd_library_get_current (library);
  g_autofree char *stem = name_open_game (open_game);

  ask_and_save (get_window (), library, &(Job){ SUBJECT_OPEN_GAME, .open_game = g_object_ref (open_game) },
                _ ("Export Game"), stem);
}

static void
activate_export_game (GSimpleAction *action, GVariant *parameter, gpointer library)
{
  gint64 id = g_variant_get_int64 (parameter);
  g_auto (RdSummary) summary = { 0 };
  g_autofree char *stem = NULL;

  /* Only for the name: a game that cannot be read is reported by the export itself. */
  rd_library_get_summary (library, id, &summary, NULL);
  stem = rd_display_file_stem (id, summary.name);
  ask_and_save (get_window (), library, &(Job){ SUBJECT_GAME, .id = id }, _ ("Export Game"), stem);
}

static void
activate_export_all (GSimpleAction *action, GVariant *parameter, gpointer library)
{
  /* Translators: the name of a file, which a date follows. */
  g_autofree char *stem = name_with_date (_ ("All Games"));

  ask_and_save (get_window (), library, &(Job){ SUBJECT_ALL }, _ ("Export Everything"), stem);
}

static void
activate_save_picture (GSimpleAction *action, GVariant *parameter, gpointer library)
{
  RdOpenGame *open_game = rd_library_get_current (library);
  g_autoptr (GdkTexture) texture =
      rd_board_image_render (rd_open_game_get_game (open_game), GTK_WIDGET (get_window ()), PICTURE_SIZE);
  g_autofree char *stem = name_open_game (open_game);

  ask_and_save (get_window (), library,
                &(Job){ SUBJECT_BYTES, .suffix = ".png", .bytes = gdk_texture_save_to_png_bytes (texture) },
                _ ("Save Picture"), stem);
}

static void
activate_export_replay (GSimpleAction *action, GVariant *parameter, gpointer library)
{
  RdOpenGame *open_game = rd_library_get_current (library);
  g_autofree char *stem = name_open_game (open_game);
  g_autoptr (GError) error = NULL;
  char *replay = rd_game_to_verse_replay (rd_open_game_get_game (open_game), &error);

  if (replay == NULL)
    rd_sheet_present_message (get_window (), _ ("Export Failed"), error->message);
  else
    ask_and_save (
        get_window (), library,
        &(Job){ SUBJECT_BYTES, .suffix = ".vrs", .bytes = g_bytes_new_take (replay, strlen (replay)) },
        _ ("Export Replay"), stem);
}

void
rd_exporter_add_actions (GActionMap *map, RdLibrary *library)
{
  static const GActionEntry entries[] = {
    { "export", activate_export },
    { "export-game", activate_export_game, "x" },
    { "export-all", activate_export_all },
    { "export-replay", activate_export_replay },
    { "save-picture", activate_save_picture },
  };

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), library);
}

void
rd_exporter_save_games (GtkWindow *window, RdLibrary *library, GArray *ids)
{
  /* Translators: the name of a file, which a date follows. */
  g_autofree char *stem = name_with_date (_ ("Selected Games"));

  ask_and_save (window, library, &(Job){ SUBJECT_GAMES, .ids = g_array_ref (ids) }, _ ("Export Games"), stem);
}

void
rd_exporter_save_unsaved_and_close (GtkWindow *window, RdLibrary *library)
{
  /* Translators: the name of a file, which a date follows. */
  g_autofree char *stem = name_with_date (_ ("Unsaved Games"));

  ask_and_save (window, library, &(Job){ SUBJECT_UNSAVED }, _ ("Export Unsaved Games"), stem);
}
