#include "config.h"

#include "ui/dialogs/preferences/rd-preferences.h"

#include <glib/gi18n.h>

#include "ui/dialogs/preferences/rd-tables-row.h"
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

void
rd_preferences_present (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = NULL;

  g_type_ensure (RD_TYPE_TABLES_ROW);
  builder = gtk_builder_new_from_resource ("/app/redouble/Redouble/dialogs/preferences/rd-preferences.ui");

  for (gsize i = 0; i < G_N_ELEMENTS (choice_keys); i++)
    bind_choice (ADW_COMBO_ROW (gtk_builder_get_object (builder, choice_keys[i])), choice_keys[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (switch_keys); i++)
    g_settings_bind (rd_settings_get (), switch_keys[i], gtk_builder_get_object (builder, switch_keys[i]),
                     "active", G_SETTINGS_BIND_DEFAULT);
  add_samples (GTK_GRID (gtk_builder_get_object (builder, "samples")));

  rd_sheet_present (parent, _ ("Preferences"), GTK_WIDGET (gtk_builder_get_object (builder, "page")));
}
