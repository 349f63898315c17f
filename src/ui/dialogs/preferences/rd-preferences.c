#include "config.h"

#include "ui/dialogs/preferences/rd-preferences.h"

#include <glib/gi18n.h>

#include "library/rd-coaching.h"
#include "ui/util/rd-settings.h"
#include "ui/util/rd-sheet.h"
#include "ui/widgets/board/rd-thumbnail.h"

#define SAMPLE_SIZE 44
#define N_SAMPLES 12

/* Each control in rd-preferences.ui is named after its key. A choice lists its values in their order. */
static const char *const choice_keys[] = { "color-scheme", "palette", "animation-speed" };
static const char *const switch_keys[] = { "purist-mode", "ask-before-assist", "ask-before-branch",
                                           "review-finished-games", "live-coach" };

static void
show_choice (AdwComboRow *row, const char *key)
{
  adw_combo_row_set_selected (row, g_settings_get_enum (rd_settings_get (), key));
}

static void
store_choice (AdwComboRow *row, GParamSpec *pspec, const char *key)
{
  int value = (int) adw_combo_row_get_selected (row);

  if (value != g_settings_get_enum (rd_settings_get (), key))
    g_settings_set_enum (rd_settings_get (), key, value);
}

static void
bind_choice (AdwComboRow *row, const char *key)
{
  g_autofree char *signal = g_strconcat ("changed::", key, NULL);

  g_signal_connect_object (rd_settings_get (), signal, G_CALLBACK (show_choice), row, G_CONNECT_SWAPPED);
  show_choice (row, key);
  g_signal_connect (row, "notify::selected", G_CALLBACK (store_choice), (gpointer) key);
}

static void
add_samples (GtkGrid *grid)
{
  for (int i = 0; i < N_SAMPLES; i++)
    {
      GtkWidget *sample = rd_thumbnail_new (SAMPLE_SIZE);

      rd_thumbnail_set_tile (RD_THUMBNAIL (sample), i + 1);
      gtk_grid_attach (grid, sample, i % (N_SAMPLES / 2), i / (N_SAMPLES / 2), 1, 1);
    }
}

static AdwActionRow *
get_row (GtkWidget *button)
{
  return ADW_ACTION_ROW (gtk_widget_get_ancestor (button, ADW_TYPE_ACTION_ROW));
}

static void
show_tables_size (GtkWidget *button)
{
  RdTableCache *tables = rd_coach_get_tables (rd_coaching_get_coach ());
  guint64 size = rd_table_cache_get_size (tables);
  g_autofree char *used = g_format_size (size);
  g_autofree char *limit = g_format_size (rd_table_cache_get_limit (tables));
  /* Translators: two sizes, such as 170 MB and 1.0 GB. */
  g_autofree char *subtitle = g_markup_printf_escaped (_ ("%s of at most %s"), used, limit);

  /* Translators: no table takes any space. */
  adw_action_row_set_subtitle (get_row (button), size > 0 ? subtitle : _ ("No space used"));
  gtk_widget_set_sensitive (button, size > 0);
}

static void
clear_tables_in_thread (GTask *task, gpointer source, gpointer coach, GCancellable *cancellable)
{
  GError *error = NULL;

  if (rd_table_cache_clear (rd_coach_get_tables (coach), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_tables_cleared (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) button = user_data;
  g_autoptr (GError) error = NULL;

  /* The row was disposed with its window. */
  if (gtk_widget_get_root (button) == NULL)
    return;

  show_tables_size (button);
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      g_autofree char *message = g_markup_escape_text (error->message, -1);

      adw_action_row_set_subtitle (get_row (button), message);
    }
}

static void
clear_tables (GtkWidget *button)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_tables_cleared, g_object_ref (button));

  /* The button is about to be disabled, and the focus must stay somewhere. */
  gtk_widget_grab_focus (GTK_WIDGET (get_row (button)));
  gtk_widget_set_sensitive (button, FALSE);
  g_task_set_task_data (task, rd_coaching_get_coach (), NULL);
  g_task_run_in_thread (task, clear_tables_in_thread);
}

void
rd_preferences_present (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/app/redouble/Redouble/dialogs/preferences/rd-preferences.ui");
  GtkWidget *clear_button = GTK_WIDGET (gtk_builder_get_object (builder, "clear_tables"));

  for (gsize i = 0; i < G_N_ELEMENTS (choice_keys); i++)
    bind_choice (ADW_COMBO_ROW (gtk_builder_get_object (builder, choice_keys[i])), choice_keys[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (switch_keys); i++)
    g_settings_bind (rd_settings_get (), switch_keys[i], gtk_builder_get_object (builder, switch_keys[i]),
                     "active", G_SETTINGS_BIND_DEFAULT);
  add_samples (GTK_GRID (gtk_builder_get_object (builder, "samples")));
  show_tables_size (clear_button);
  g_signal_connect (clear_button, "clicked", G_CALLBACK (clear_tables), NULL);

  rd_sheet_present (parent, _ ("Preferences"), GTK_WIDGET (gtk_builder_get_object (builder, "page")));
}
