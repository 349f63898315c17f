#include "config.h"

#include "ui/pages/play/modes/rd-splits-view.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"
#include "library/rd-splits.h"
#include "ui/pages/play/modes/rd-lead.h"
#include "ui/util/rd-widget.h"
#include "ui/widgets/board/rd-thumbnail.h"
#include "ui/widgets/cards/rd-card.h"
#include "ui/widgets/rd-focus-box.h"

#define BADGE_SIZE 34

enum
{
  COLUMN_TILE,
  COLUMN_MOVES,
  COLUMN_TIME,
  COLUMN_LEAD,
};

struct _RdSplitsView
{
  RdGameBox parent_instance;

  GtkWidget *panel;
  GtkGrid *grid;

  RdTimesToBeat times;
  guint top_exponent; /* of the position that the rows were made for */
};

G_DEFINE_FINAL_TYPE (RdSplitsView, rd_splits_view, RD_TYPE_GAME_BOX)

static GtkLabel *
add_label (RdSplitsView *self, int column, int row, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_grid_attach (self->grid, label, column, row, 1, 1);
  return GTK_LABEL (label);
}

/* A tile that is still to come shows the time to beat. */
static void
add_row (RdSplitsView *self, int row, guint exponent, GString *speech)
{
  RdGame *game = rd_game_box_get_game (self);
  gboolean is_sprint = rd_game_get_record (game)->challenge.mode == RD_MODE_SPRINT;
  gboolean is_timed = rd_history_get_end_position (rd_game_get_history (game))->play_ms > 0;
  RdSplit split = rd_game_find_split (game, exponent);
  gint64 best_ms = self->times.ms[exponent];
  gint64 shown_ms = split.moves == 0 ? best_ms : is_timed ? split.play_ms : RD_UNKNOWN;
  g_autofree char *time = shown_ms == RD_UNKNOWN
                              ? g_strdup ("–")
                              : (is_sprint ? rd_display_time : rd_display_duration) (shown_ms);
  g_autofree char *count = rd_display_number (split.moves);
  g_autofree char *moves = rd_card_text_moves (split.moves);
  g_autofree char *tile = rd_card_text_tile (exponent);
  GtkWidget *badge = rd_thumbnail_new (BADGE_SIZE);
  GtkLabel *time_label = add_label (self, COLUMN_TIME, row, time, "numeric");
  GtkLabel *lead;

  rd_thumbnail_set_tile (RD_THUMBNAIL (badge), exponent);
  gtk_widget_set_halign (badge, GTK_ALIGN_START);
  gtk_grid_attach (self->grid, badge, COLUMN_TILE, row, 1, 1);
  if (split.moves == 0)
    {
      gtk_widget_add_css_class (badge, "dim-label");
      gtk_widget_add_css_class (GTK_WIDGET (time_label), "dim-label");
      return;
    }

  add_label (self, COLUMN_MOVES, row, count, "numeric");
  lead = add_label (self, COLUMN_LEAD, row, "", "numeric");
  rd_lead_show (lead, split.play_ms, is_timed ? best_ms : RD_UNKNOWN, is_sprint);
  g_string_append_printf (speech, "%s%s · %s · %s", speech->len > 0 ? "\n" : "", tile, moves, time);
  if (gtk_widget_get_tooltip_text (GTK_WIDGET (lead)) != NULL)
    g_string_append_printf (speech, " · %s", gtk_widget_get_tooltip_text (GTK_WIDGET (lead)));
}

static guint
get_top_exponent (RdSplitsView *self)
{
  return rd_board_get_top_exponent (&rd_game_get_position (rd_game_box_get_game (self))->board);
}

static void
show_rows (RdSplitsView *self)
{
  g_autoptr (GString) speech = g_string_new (NULL);
  guint first, last;

  self->top_exponent = get_top_exponent (self);
  rd_game_get_split_range (rd_game_box_get_game (self), &first, &last);
  rd_widget_remove_children (GTK_WIDGET (self->grid));
  gtk_label_set_xalign (add_label (self, COLUMN_TILE, 0, _ ("Splits"), "caption-heading"), 0);
  add_label (self, COLUMN_MOVES, 0, _ ("Moves"), "caption");
  add_label (self, COLUMN_TIME, 0, _ ("Time"), "caption");
  /* Translators: heads a narrow column of times ahead of or behind the player's best. */
  add_label (self, COLUMN_LEAD, 0, _ ("± Best"), "caption");
  for (guint exponent = first; exponent <= last; exponent++)
    add_row (self, (int) (exponent - first) + 1, exponent, speech);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->panel), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  speech->str, -1);
}

static gboolean
is_shown (RdSplitsView *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self)) && rd_game_box_get_game (self) != NULL;
}

static void
reread (RdSplitsView *self)
{
  if (!is_shown (self))
    return;

  self->times = rd_library_get_times_to_beat (
      rd_game_controller_get_library (rd_game_box_get_controller (self)), rd_game_box_get_game (self));
  show_rows (self);
}

static void
on_position_changed (RdSplitsView *self, const RdChange *change)
{
  if (is_shown (self) && (change->kind == RD_CHANGE_JUMP || get_top_exponent (self) != self->top_exponent))
    show_rows (self);
}

static void
rd_splits_view_class_init (RdSplitsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RD_TYPE_FOCUS_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/play/modes/rd-splits-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RdSplitsView, panel);
  gtk_widget_class_bind_template_child (widget_class, RdSplitsView, grid);
  gtk_widget_class_bind_template_callback (widget_class, reread);
  gtk_widget_class_set_css_name (widget_class, "splits");
}

static void
rd_splits_view_init (RdSplitsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rd_game_box_connect (self, "notify::game", G_CALLBACK (reread));
  rd_game_box_connect (self, "notify::over", G_CALLBACK (reread));
  rd_game_box_connect (self, "notify::standing", G_CALLBACK (reread));
  rd_game_box_connect (self, "position-changed", G_CALLBACK (on_position_changed));
}
