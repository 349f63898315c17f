#include "config.h"

#include "ui/dialogs/exchange/rd-import-bar.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"
#include "library/rd-import.h"
#include "ui/util/rd-settings.h"
#include "ui/util/rd-sheet.h"
#include "ui/util/rd-toast.h"

#define MAX_FAILURES_SHOWN 4

typedef struct
{
  GPtrArray *files;
  GInputStream *text;
  gboolean gnome_dealt_fours;
} Request;

struct _RdImportBar
{
  AdwBin parent_instance;

  RdLibrary *library;
  GtkBuilder *parts; /* built when first shown */
  gboolean is_offering;

  GQueue requests;           /* Request, not yet started */
  GCancellable *cancellable; /* while one runs */
  gint64 started;
  RdImport *waiting; /* for the player's answer */
};

G_DEFINE_FINAL_TYPE (RdImportBar, rd_import_bar, ADW_TYPE_BIN)

static void start_next (RdImportBar *self);

static void
request_free (gpointer data)
{
  Request *request = data;

  g_clear_pointer (&request->files, g_ptr_array_unref);
  g_clear_object (&request->text);
  g_free (request);
}

/* NULL once it has closed. */
static GtkWindow *
get_window (RdImportBar *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  return root != NULL && gtk_window_get_application (GTK_WINDOW (root)) != NULL ? GTK_WINDOW (root) : NULL;
}

static void
hide_bar (RdImportBar *self)
{
  self->is_offering = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
answer (RdImportBar *self, RdImportAnswer given)
{
  if (self->waiting != NULL)
    rd_import_answer (g_steal_pointer (&self->waiting), given);
}

static void
cancel_all (RdImportBar *self)
{
  g_queue_clear_full (&self->requests, request_free);
  g_cancellable_cancel (self->cancellable);
  answer (self, RD_IMPORT_ANSWER_CANCEL);
}

static void
on_offer_accepted (RdImportBar *self)
{
  g_autoptr (GPtrArray) folders = rd_import_find_gnome_folders ();
  GtkCheckButton *fours = GTK_CHECK_BUTTON (gtk_builder_get_object (self->parts, "fours_button"));

  hide_bar (self);
  rd_import_bar_import_files (self, folders, gtk_check_button_get_active (fours));
}

static void
show_part (RdImportBar *self, const char *name)
{
  if (self->parts == NULL)
    {
      g_autoptr (GtkBuilderScope) scope = gtk_builder_cscope_new ();

      gtk_builder_cscope_add_callback (scope, hide_bar);
      gtk_builder_cscope_add_callback (scope, cancel_all);
      gtk_builder_cscope_add_callback (scope, on_offer_accepted);
      self->parts = g_object_new (GTK_TYPE_BUILDER, "scope", scope, "current-object", self, NULL);
      gtk_builder_add_from_resource (self->parts, "/app/redouble/Redouble/dialogs/exchange/rd-import-bar.ui",
                                     NULL);
    }

  if (adw_bin_get_child (ADW_BIN (self)) != GTK_WIDGET (gtk_builder_get_object (self->parts, name)))
    adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (gtk_builder_get_object (self->parts, name)));
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

static void
offer_gnome (RdImportBar *self)
{
  g_autoptr (GPtrArray) folders = NULL;

  if (g_settings_get_boolean (rd_settings_get (), "gnome-import-offered"))
    return;

  folders = rd_import_find_gnome_folders ();
  if (folders->len == 0)
    return;

  self->is_offering = TRUE;
  show_part (self, "offer");
}

static void
on_progress (const char *name, double fraction, gpointer user_data)
{
  RdImportBar *self = user_data;
  g_autofree char *text =
      name != NULL ? g_strdup_printf (_ ("Importing “%s”…"), name) : g_strdup (_ ("Importing…"));

  if (get_window (self) == NULL)
    return;

  show_part (self, "progress");
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (self->parts, "progress_label")), text);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (gtk_builder_get_object (self->parts, "progress_bar")),
                                 fraction);
}

static void
on_answered (RdImportBar *self, const char *response)
{
  if (g_str_equal (response, "count"))
    answer (self, RD_IMPORT_ANSWER_COUNT);
  else if (g_str_equal (response, "practice"))
    answer (self, RD_IMPORT_ANSWER_PRACTICE);
  else
    cancel_all (self);
}

static void
ask_whose_games (RdImportBar *self, const char *name, guint n_games)
{
  g_autofree char *number = rd_display_number (n_games);
  g_autofree char *found =
      name != NULL
          /* Translators: a file's name, and then a number. */
          ? g_strdup_printf (ngettext ("“%s” has %s game that is new here.",
                                       "“%s” has %s games that are new here.", n_games),
                             name, number)
          : g_strdup_printf (ngettext ("The text has %s game that is new here.",
                                       "The text has %s games that are new here.", n_games),
                             number);
  g_autofree char *body = g_strjoin (
      " ", found, _ ("Someone else’s games can be watched and reviewed without counting as yours."), NULL);
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (get_window (self), _ ("Count this in your scores?"), body));

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "practice", _ ("_Don’t Count"), "count",
                                    _ ("C_ount It"), NULL);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_answered), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_question (RdImport *import, const char *name, guint n_games, gpointer user_data)
{
  RdImportBar *self = user_data;

  self->waiting = import;
  if (get_window (self) == NULL || g_cancellable_is_cancelled (self->cancellable))
    cancel_all (self);
  else
    ask_whose_games (self, name, n_games);
}

static void
show_failures (GtkWindow *window, GPtrArray *failures)
{
  g_autoptr (GString) body = g_string_new (NULL);
  guint n_shown = MIN (failures->len, MAX_FAILURES_SHOWN);
  guint n_more = failures->len - n_shown;

  for (guint i = 0; i < n_shown; i++)
    g_string_append_printf (body, "%s\n\n", (const char *) failures->pdata[i]);
  if (n_more > 0)
    g_string_append_printf (
        body, ngettext ("%u more file was not imported.", "%u more files were not imported.", n_more),
        n_more);

  rd_sheet_present_message (window, _ ("Could Not Import"), g_strchomp (body->str));
}

static gboolean
has_played_since (RdLibrary *library, gint64 time)
{
  RdOpenGame *open_game = rd_library_get_current (library);
  RdGame *game = rd_open_game_get_game (open_game);

  return rd_game_get_record (game)->last_played > time &&
         rd_history_get_n_moves (rd_game_get_history (game)) > 0 &&
         rd_game_get_record (game)->last_played <= g_get_real_time ();
}

/* A position that was imported before and then played on is still shown as it came. */
static void
show_last_game (RdImportBar *self, const RdImportReport *report, AdwToast *toast)
{
  gint64 id = g_array_index (report->game_ids, gint64, report->game_ids->len - 1);
  gboolean rewinds = report->is_last_unplayed && report->counts.n_games_present == report->game_ids->len;
  const char *action = rewinds ? "win.open-position" : "win.open-game";
  GVariant *target = rewinds ? g_variant_new ("(xu)", id, RD_OPENING) : g_variant_new_int64 (id);

  /* The board must not change under a player's fingers. */
  if (has_played_since (self->library, self->started))
    {
      adw_toast_set_button_label (toast, _ ("_Open"));
      adw_toast_set_action_name (toast, action);
      adw_toast_set_action_target_value (toast, target);
    }
  else
    gtk_widget_activate_action_variant (GTK_WIDGET (self), action, target);
}

static void
show_report (RdImportBar *self, const RdImportReport *report)
{
  g_autofree char *description = rd_import_report_describe (report);

  if (description != NULL)
    {
      AdwToast *toast = adw_toast_new (description);

      if (report->game_ids->len > 0 && !report->was_cancelled)
        show_last_game (self, report, toast);
      rd_toast_show (GTK_WIDGET (self), toast);
    }
  else if (report->was_cancelled)
    rd_toast_show_text (GTK_WIDGET (self), _ ("Import cancelled"));

  for (guint i = 0; i < MIN (report->notes->len, MAX_FAILURES_SHOWN); i++)
    rd_toast_show_text (GTK_WIDGET (self), report->notes->pdata[i]);
  if (report->failures->len > 0)
    show_failures (get_window (self), report->failures);
}

static void
on_imported (GObject *library, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RdImportBar) self = user_data;
  g_autoptr (RdImportReport) report = rd_library_import_finish (RD_LIBRARY (library), result);

  g_clear_object (&self->cancellable);
  if (get_window (self) == NULL)
    return;

  if (self->is_offering)
    show_part (self, "offer");
  else
    hide_bar (self);

  show_report (self, report);
  start_next (self);
}

static void
start_next (RdImportBar *self)
{
  static const RdVariant classic = RD_VARIANT_CLASSIC;
  RdImportOptions options = { on_progress, on_question };
  Request *request;

  if (self->cancellable != NULL || get_window (self) == NULL || g_queue_is_empty (&self->requests))
    return;

  request = g_queue_pop_head (&self->requests);
  options.variant = request->gnome_dealt_fours ? &classic : NULL;
  self->cancellable = g_cancellable_new ();
  self->started = g_get_real_time ();
  if (request->files != NULL)
    rd_library_import_files_async (self->library, request->files, &options, self->cancellable, on_imported,
                                   g_object_ref (self));
  else
    rd_library_import_stream_async (self->library, request->text, NULL, &options, self->cancellable,
                                    on_imported, g_object_ref (self));

  request_free (request);
}

static void
enqueue (RdImportBar *self, const Request *request)
{
  g_queue_push_tail (&self->requests, g_memdup2 (request, sizeof *request));
  start_next (self);
}

static void
rd_import_bar_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rd_import_bar_parent_class)->map (widget);

  if (RD_IMPORT_BAR (widget)->is_offering)
    g_settings_set_boolean (rd_settings_get (), "gnome-import-offered", TRUE);
}

static void
rd_import_bar_unrealize (GtkWidget *widget)
{
  cancel_all (RD_IMPORT_BAR (widget));

  GTK_WIDGET_CLASS (rd_import_bar_parent_class)->unrealize (widget);
}

static void
rd_import_bar_dispose (GObject *object)
{
  RdImportBar *self = RD_IMPORT_BAR (object);

  cancel_all (self);
  g_clear_object (&self->parts);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (rd_import_bar_parent_class)->dispose (object);
}

static void
rd_import_bar_class_init (RdImportBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_import_bar_dispose;
  GTK_WIDGET_CLASS (klass)->map = rd_import_bar_map;
  GTK_WIDGET_CLASS (klass)->unrealize = rd_import_bar_unrealize;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "importbar");
}

static void
rd_import_bar_init (RdImportBar *self)
{
  hide_bar (self);
}

RdImportBar *
rd_import_bar_new (RdLibrary *library)
{
  RdImportBar *self = g_object_new (RD_TYPE_IMPORT_BAR, NULL);

  self->library = g_object_ref (library);
  offer_gnome (self);
  return self;
}

RdLibrary *
rd_import_bar_get_library (RdImportBar *self)
{
  return self->library;
}

void
rd_import_bar_import_files (RdImportBar *self, GPtrArray *files, gboolean gnome_dealt_fours)
{
  if (files->len > 0)
    enqueue (self, &(Request){ .files = g_ptr_array_ref (files), .gnome_dealt_fours = gnome_dealt_fours });
}

void
rd_import_bar_import_text (RdImportBar *self, const char *text)
{
  enqueue (self, &(Request){ .text = g_memory_input_stream_new_from_data (g_strdup (text), -1, g_free) });
}
