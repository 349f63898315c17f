#include "config.h"

#include "ui/pages/scores/rd-tile-tables.h"

#include <glib/gi18n.h>

#include "core/rd-lines.h"
#include "library/rd-display.h"
#include "ui/util/rd-widget.h"
#include "ui/widgets/board/rd-thumbnail.h"
#include "ui/widgets/cards/rd-card.h"

#define BADGE_SIZE 36
/* A small board has no big tiles, so it shows its few biggest. */
#define MIN_REACHED_ROWS 4

static void
attach_badge (GtkGrid *grid, int row, guint exponent)
{
  GtkWidget *badge = rd_thumbnail_new (BADGE_SIZE);

  rd_thumbnail_set_tile (RD_THUMBNAIL (badge), exponent);
  gtk_grid_attach (grid, badge, 0, row, 1, 1);
}

static GtkWidget *
attach_label (GtkGrid *grid, int column, int row, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_grid_attach (grid, label, column, row, 1, 1);

  return label;
}

static char *
explain_emptiness (GtkGrid *grid, const char *text)
{
  g_object_set (attach_label (grid, 0, 0, text, "dim-label"), "xalign", 0.0, "wrap", TRUE, NULL);

  return g_strdup (text);
}

static void
speak_row (GString *speech, guint exponent, const char *first, const char *second)
{
  g_autofree char *tile = rd_card_text_tile (exponent);

  g_string_append_printf (speech, "%s%s · %s · %s", speech->len > 0 ? "\n" : "", tile, first, second);
}

static void
add_reached_row (GtkGrid *grid, int row, const RdStatistics *statistics, guint exponent, GString *speech)
{
  guint n_games = statistics->n_reached[exponent];
  g_autofree char *count = rd_display_number (n_games);
  g_autofree char *games = g_strdup_printf (ngettext ("%s game", "%s games", n_games), count);
  g_autofree char *percent = rd_percent_to_text (rd_statistics_get_percent_reached (statistics, exponent));
  GtkWidget *bar =
      g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", (double) n_games / statistics->n_reached[0], "hexpand",
                    TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *tile = rd_card_text_tile (exponent);

  gtk_accessible_update_property (GTK_ACCESSIBLE (bar), GTK_ACCESSIBLE_PROPERTY_LABEL, tile, -1);
  attach_badge (grid, row, exponent);
  gtk_grid_attach (grid, bar, 1, row, 1, 1);
  attach_label (grid, 2, row, percent, "heading");
  attach_label (grid, 3, row, games, "caption");
  speak_row (speech, exponent, percent, games);
}

char *
rd_tile_table_fill_reached (GtkGrid *grid, const RdStatistics *statistics)
{
  const guint *n_reached = statistics->n_reached;
  guint top = RD_MAX_EXPONENT;
  GString *speech;

  rd_widget_remove_children (GTK_WIDGET (grid));
  if (n_reached[1] == 0)
    return explain_emptiness (grid, _ ("Finish a game to see how often you reach each tile."));

  while (n_reached[top] == 0)
    top--;

  speech = g_string_new (NULL);
  for (guint exponent = top; exponent > 0; exponent--)
    {
      int row = (int) (top - exponent);

      add_reached_row (grid, row, statistics, exponent, speech);
      if (n_reached[exponent] == n_reached[0] ||
          (exponent <= RD_FIRST_MILESTONE_EXPONENT && row + 1 >= MIN_REACHED_ROWS))
        break;
    }

  return g_string_free (speech, FALSE);
}

static void
add_split_row (GtkGrid *grid, int row, RdBestSplit split, guint exponent, RdMode mode, GString *speech)
{
  char *(*display) (gint64) = mode == RD_MODE_SPRINT ? rd_display_time : rd_display_duration;
  g_autofree char *time = split.fastest_ms != RD_UNKNOWN ? display (split.fastest_ms) : g_strdup ("–");
  g_autofree char *count = rd_display_number (split.fewest_moves);
  g_autofree char *moves = rd_card_text_moves (split.fewest_moves);

  attach_badge (grid, row, exponent);
  attach_label (grid, 1, row, time, "numeric");
  attach_label (grid, 2, row, count, "numeric");
  speak_row (speech, exponent, time, moves);
}

char *
rd_tile_table_fill_splits (GtkGrid *grid, const RdStatistics *statistics, RdMode mode)
{
  g_autoptr (GString) speech = g_string_new (NULL);
  int n_rows = 0;

  rd_widget_remove_children (GTK_WIDGET (grid));

  for (guint i = RD_N_SPLITS; i-- > 0;)
    if (statistics->splits[i].fewest_moves > 0)
      add_split_row (grid, ++n_rows, statistics->splits[i], rd_mode_get_first_split_exponent (mode) + i, mode,
                     speech);

  if (n_rows == 0 && mode == RD_MODE_SPRINT)
    return explain_emptiness (grid, _ ("Splits start at 16."));
  if (n_rows == 0)
    return explain_emptiness (grid, _ ("Reach 512 on your own to set your first time."));

  gtk_widget_set_hexpand (attach_label (grid, 1, 0, _ ("Fastest time"), "caption"), TRUE);
  gtk_widget_set_hexpand (attach_label (grid, 2, 0, _ ("Fewest moves"), "caption"), TRUE);

  return g_string_free (g_steal_pointer (&speech), FALSE);
}

char *
rd_percent_to_text (int percent)
{
  /* Translators: a percentage, as in "30%". */
  return percent != RD_UNKNOWN ? g_strdup_printf (_ ("%d%%"), percent) : g_strdup ("–");
}
