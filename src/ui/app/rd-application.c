#include "config.h"

#include "library/rd-daily.h"
#include "library/rd-import.h"
#include "library/rd-preload.h"
#include "library/rd-review-queue.h"
#include "ui/app/rd-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdlib.h>

#include "ui/app/rd-launch.h"
#include "ui/app/rd-renderer.h"
#include "ui/app/rd-window.h"
#include "ui/dialogs/help/rd-help.h"
#include "ui/dialogs/preferences/rd-preferences.h"
#include "ui/util/rd-compat.h"
#include "ui/util/rd-environment.h"
#include "ui/util/rd-settings.h"
#include "ui/util/rd-toast.h"

static const int quit_signals[] = { SIGHUP, SIGINT, SIGTERM };

struct _RdApplication
{
  AdwApplication parent_instance;

  RdLibrary *library;
  RdReviewQueue *review_queue;
  RdWindow *window;
  guint signal_sources[G_N_ELEMENTS (quit_signals)];
};

G_DEFINE_FINAL_TYPE (RdApplication, rd_application, ADW_TYPE_APPLICATION)

static void
set_accelerators (GtkApplication *application)
{
  static const struct
  {
    const char *action;
    const char *keys[2];
  } accelerators[] = {
    { "app.quit", { "<Control>q" } },
    { "window.close", { "<Control>w" } },
    { "win.new-game", { "<Control>n" } },
    { "win.import", { "<Control>o" } },
    { "win.export", { "<Control>e" } },
    { "win.fullscreen", { "F11" } },
    { "app.preferences", { "<Control>comma" } },
    { "app.shortcuts", { "<Control>question" } },
    { "app.help", { "F1" } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (application, accelerators[i].action, accelerators[i].keys);
}

static void
apply_color_scheme (GSettings *settings)
{
  /* In the order of the schema's values. */
  static const AdwColorScheme schemes[] = { ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                            ADW_COLOR_SCHEME_FORCE_DARK };

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      schemes[g_settings_get_enum (settings, "color-scheme")]);
}

static void
apply_style (AdwStyleManager *manager, GParamSpec *pspec, GtkCssProvider *sheet)
{
  gtk_css_provider_load_from_resource (sheet, adw_style_manager_get_high_contrast (manager)
                                                  ? "/app/redouble/Redouble/high-contrast.css"
                                                  : "/app/redouble/Redouble/style.css");
}

static void
load_style (void)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();
  g_autoptr (GtkCssProvider) sheet = gtk_css_provider_new ();

  g_signal_connect_object (manager, "notify::high-contrast", G_CALLBACK (apply_style), sheet,
                           G_CONNECT_DEFAULT);
  apply_style (manager, NULL, sheet);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (sheet),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
warn_of_risk (RdApplication *self)
{
  g_autofree char *risk = rd_library_describe_risk (self->library);

  if (risk != NULL)
    rd_toast_show_text (GTK_WIDGET (self->window), risk);
}

/* The window comes first, so that it hears of whatever goes wrong as the library opens. */
static gboolean
launch (RdApplication *self, const RdLaunch *request, GError **error)
{
  g_autoptr (RdOpenGame) open_game = NULL;
  gboolean is_first = self->window == NULL;
  gboolean may_fail = request->wants_new_game || request->game_id != 0;

  if (is_first)
    g_set_weak_pointer (&self->window, rd_window_new (GTK_APPLICATION (self), self->library));
  /* A long game is still being replayed meanwhile. But on X11, GTK goes on using a window that was
   * realised and then destroyed without being shown. */
  if (is_first && !may_fail)
    gtk_widget_realize (GTK_WIDGET (self->window));
  rd_library_finish_preloading (self->library);

  if (request->wants_new_game)
    open_game = rd_library_start_or_resume (self->library, &request->setup, error);
  else if (request->game_id != 0)
    open_game = rd_library_open_game (self->library, request->game_id, error);
  else if (is_first)
    open_game = rd_library_resume (self->library, request->setup.rules);
  else
    open_game = g_object_ref (rd_library_get_current (self->library));

  if (open_game == NULL)
    {
      if (is_first)
        gtk_window_destroy (GTK_WINDOW (self->window));
      return FALSE;
    }

  rd_library_set_current (self->library, open_game);
  if (request->page != NULL)
    rd_window_show_page (self->window, request->page);
  gtk_window_present (GTK_WINDOW (self->window));
  /* The window has its renderer now. */
  if (is_first)
    {
      rd_environment_restore (NULL);
      rd_renderer_reuse_frame_memory (GTK_NATIVE (self->window));
      warn_of_risk (self);
    }
  return TRUE;
}

static void
present_over_window (RdApplication *self, void (*present) (GtkWindow *parent))
{
  if (self->window != NULL)
    present (GTK_WINDOW (self->window));
}

static void
activate_preferences (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  present_over_window (application, rd_preferences_present);
}

static void
activate_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  present_over_window (application, rd_help_present_shortcuts);
}

static void
activate_help (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  present_over_window (application, rd_help_present_how_to_play);
}

static void
activate_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  present_over_window (application, rd_help_present_about);
}

/* Through the window, which may have unsaved moves to ask about. */
static void
activate_quit (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RdApplication *self = user_data;

  if (self->window != NULL)
    gtk_window_close (GTK_WINDOW (self->window));
}

static void
quit_now (gpointer application)
{
  g_action_group_activate_action (application, "quit", NULL);
}

/* GTK holds the dialog while it handles the key, and a dialog must not outlive its parent. */
static gboolean
on_quit_key (GtkWidget *window, GVariant *arguments, gpointer application)
{
  g_idle_add_once (quit_now, application);
  return GDK_EVENT_STOP;
}

/* Accelerators reach only the main window. This gives the key to every dialog, GTK's own too. */
static void
add_quit_keys (GListModel *windows, guint position, guint n_removed, guint n_added, RdApplication *self)
{
  for (guint i = position; i < position + n_added; i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);
      GtkEventController *controller = gtk_shortcut_controller_new ();

      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (controller),
          gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_q, GDK_CONTROL_MASK),
                            gtk_callback_action_new (on_quit_key, self, NULL)));
      gtk_widget_add_controller (window, controller);
    }
}

/* Nobody is there to answer a question, so this goes straight to the last attempt to save. */
static gboolean
on_quit_signal (gpointer application)
{
  g_application_quit (application);
  return G_SOURCE_CONTINUE;
}

static void
import_arguments (RdApplication *self, GApplicationCommandLine *command_line, GStrv arguments)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; arguments != NULL && arguments[i] != NULL; i++)
    g_ptr_array_add (files,
                     rd_import_find_file (arguments[i], g_application_command_line_get_cwd (command_line)));

  rd_window_import_files (self->window, files);
}

static int
rd_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  g_auto (GStrv) arguments = g_application_command_line_get_arguments (command_line, NULL);
  g_autoptr (GError) error = NULL;
  g_auto (RdLaunch) request = { 0 };

  if (rd_launch_parse (&request, arguments, rd_settings_get_rules (), &error) &&
      launch (RD_APPLICATION (application), &request, &error))
    {
      import_arguments (RD_APPLICATION (application), command_line, request.files);
      return EXIT_SUCCESS;
    }

  g_application_command_line_printerr (command_line, "%s: %s\n", g_get_prgname (), error->message);
  return EXIT_FAILURE;
}

static void
rd_application_activate (GApplication *application)
{
  launch (RD_APPLICATION (application), &(RdLaunch){ .setup.rules = rd_settings_get_rules () }, NULL);
}

static void
enable_review_queue (RdReviewQueue *queue)
{
  GSettings *settings = rd_settings_get ();

  g_object_set (queue, "enabled",
                g_settings_get_boolean (settings, "review-finished-games") &&
                    !g_settings_get_boolean (settings, "purist-mode"),
                NULL);
}

static void
rd_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "preferences", activate_preferences },
    { "shortcuts", activate_shortcuts },
    { "help", activate_help },
    { "about", activate_about },
    { "quit", activate_quit },
  };
  RdApplication *self = RD_APPLICATION (application);

  for (guint i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    self->signal_sources[i] = g_unix_signal_add (quit_signals[i], on_quit_signal, self);

  self->library = rd_library_new (NULL, RD_LIBRARY_INTERACTIVE);
  rd_library_start_preloading (self->library);

  /* The theme that main() named must be gone before libadwaita looks for one. */
  gtk_init ();
  gtk_settings_get_default ();
  rd_environment_restore ("GTK_THEME");

  /* GTK reads the icon theme on a thread, and each path that is added later waits for that and discards it,
   * which is a sixth of the launch. So libadwaita adds its own first, and a base path adds none of ours. */
  g_application_set_resource_base_path (application, NULL);
  adw_init ();
  G_APPLICATION_CLASS (rd_application_parent_class)->startup (application);

  /* On Wayland a dialog is known by the program's name, and only the application's ID leads to its icon. */
  if (g_str_equal (G_OBJECT_TYPE_NAME (gdk_display_get_default ()), "GdkWaylandDisplay"))
    g_set_prgname (RD_APPLICATION_ID);

  rd_compat_mend_widgets ();
  g_set_application_name (_ ("Redouble 2048"));
  gtk_window_set_default_icon_name ("rd-window");
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  set_accelerators (GTK_APPLICATION (self));
  g_signal_connect_object (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (add_quit_keys), self,
                           G_CONNECT_DEFAULT);
  g_signal_connect (rd_settings_get (), "changed::color-scheme", G_CALLBACK (apply_color_scheme), NULL);
  apply_color_scheme (rd_settings_get ());
  load_style ();

  self->review_queue = rd_review_queue_new (self->library);
  g_signal_connect_object (rd_settings_get (), "changed::review-finished-games",
                           G_CALLBACK (enable_review_queue), self->review_queue, G_CONNECT_SWAPPED);
  g_signal_connect_object (rd_settings_get (), "changed::purist-mode", G_CALLBACK (enable_review_queue),
                           self->review_queue, G_CONNECT_SWAPPED);
  enable_review_queue (self->review_queue);
}

static void
rd_application_shutdown (GApplication *application)
{
  RdApplication *self = RD_APPLICATION (application);
  g_autoptr (GError) error = NULL;

  if (self->window != NULL)
    gtk_window_destroy (GTK_WINDOW (self->window));
  g_clear_weak_pointer (&self->window);

  rd_library_finish_preloading (self->library);
  g_clear_object (&self->review_queue);
  if (!rd_library_flush (self->library, &error))
    g_printerr ("%s: %s\n", g_get_prgname (), error->message);
  rd_library_close (self->library);
  g_clear_object (&self->library);

  for (guint i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);

  G_APPLICATION_CLASS (rd_application_parent_class)->shutdown (application);
}

/* An export may keep the program running, and a new launch must then get a new window. */
static void
rd_application_window_removed (GtkApplication *application, GtkWindow *window)
{
  RdApplication *self = RD_APPLICATION (application);

  if (window == GTK_WINDOW (self->window))
    g_clear_weak_pointer (&self->window);

  GTK_APPLICATION_CLASS (rd_application_parent_class)->window_removed (application, window);
}

static void
rd_application_class_init (RdApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = rd_application_startup;
  application_class->shutdown = rd_application_shutdown;
  application_class->activate = rd_application_activate;
  application_class->command_line = rd_application_command_line;
  GTK_APPLICATION_CLASS (klass)->window_removed = rd_application_window_removed;
}

static void
rd_application_init (RdApplication *self)
{
}

RdApplication *
rd_application_new (void)
{
  /* A registered session ends through shutdown at logout, like any other quit. */
  return g_object_new (RD_TYPE_APPLICATION, "application-id", RD_APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, "register-session", TRUE, NULL);
}
