#include "config.h"

#include "ui/pages/play/branches/rd-comparison.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"
#include "ui/widgets/board/rd-thumbnail.h"
#include "ui/widgets/cards/rd-card.h"

#define BOARD_SIZE 152

/* The width of a window that has room for larger boards, and their size. */
#define ROOMY_WIDTH 540
#define ROOMY_BOARD_SIZE 220

typedef struct
{
  RdThumbnail *board;
  GtkLabel *score;
  GtkLabel *state;

  GArray *nodes; /* from the line's end back to where the two part */
} Side;

struct _RdComparison
{
  AdwWindow parent_instance;

  GtkBox *sides;
  Side first;
  Side second;
  GtkWidget *scale;
  GtkAdjustment *moves;
  GtkLabel *place;

  RdGame *game;
  guint shared_moves;
};

G_DEFINE_FINAL_TYPE (RdComparison, rd_comparison, ADW_TYPE_WINDOW)

static void
show_side (RdComparison *self, Side *side, guint moves)
{
  guint last = side->nodes->len - 1;
  guint node = g_array_index (side->nodes, guint, last - MIN (last, moves - self->shared_moves));
  RdPosition position = rd_history_get_position (rd_game_get_history (self->game), node);
  g_autofree char *points = rd_card_text_points (position.score);
  g_autofree char *tile = rd_card_text_tile (rd_board_get_top_exponent (&position.board));
  g_autofree char *count = rd_card_text_moves (position.moves);
  g_autofree char *state =
      g_strjoin (" · ", rd_board_is_over (&position.board) ? _ ("Game Over") : tile, count, NULL);

  rd_thumbnail_set_board (side->board, &position.board);
  gtk_label_set_text (side->score, points);
  gtk_label_set_text (side->state, state);
}

static void
show_move (RdComparison *self)
{
  guint moves = (guint) gtk_adjustment_get_value (self->moves);
  g_autofree char *shown = rd_display_number (moves);
  g_autofree char *parting = rd_display_number (self->shared_moves + 1);
  /* Translators: both are numbers of moves. "They" are two branches of a game. */
  g_autofree char *place = g_strdup_printf (_ ("After move %s. They part at move %s."), shown, parting);

  show_side (self, &self->first, moves);
  show_side (self, &self->second, moves);
  gtk_label_set_text (self->place, place);
}

static GtkWidget *
create_side (Side *side, const RdHistory *history, const RdBranch *branch, guint parting, int size)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));

  side->nodes = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint node = branch->line.end_node; node != parting; node = rd_history_get_move (history, node).parent)
    g_array_append_val (side->nodes, node);
  g_array_append_val (side->nodes, parting);

  side->board = RD_THUMBNAIL (rd_thumbnail_new (size));
  side->score = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                              (const char *[]){ "title-3", "numeric", NULL }, NULL);
  side->state = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, "max-width-chars",
                              16, "css-classes", (const char *[]){ "caption", NULL }, NULL);
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", branch->title, "ellipsize", PANGO_ELLIPSIZE_END,
                                     "max-width-chars", 12, "css-classes",
                                     (const char *[]){ "heading", NULL }, NULL));
  gtk_box_append (box, GTK_WIDGET (side->board));
  gtk_box_append (box, GTK_WIDGET (side->score));
  gtk_box_append (box, GTK_WIDGET (side->state));
  return GTK_WIDGET (box);
}

static void
rd_comparison_finalize (GObject *object)
{
  RdComparison *self = RD_COMPARISON (object);

  g_clear_pointer (&self->first.nodes, g_array_unref);
  g_clear_pointer (&self->second.nodes, g_array_unref);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (rd_comparison_parent_class)->finalize (object);
}

static void
rd_comparison_class_init (RdComparisonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_comparison_finalize;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/play/branches/rd-comparison.ui");
  gtk_widget_class_bind_template_child (widget_class, RdComparison, sides);
  gtk_widget_class_bind_template_child (widget_class, RdComparison, scale);
  gtk_widget_class_bind_template_child (widget_class, RdComparison, moves);
  gtk_widget_class_bind_template_child (widget_class, RdComparison, place);
  gtk_widget_class_bind_template_callback (widget_class, show_move);
}

static void
rd_comparison_init (RdComparison *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
rd_comparison_new (GtkWindow *parent, RdGame *game, RdBranch *first, RdBranch *second)
{
  RdComparison *self = g_object_new (RD_TYPE_COMPARISON, "transient-for", parent, NULL);
  const RdHistory *history = rd_game_get_history (game);
  guint parting = rd_history_find_parting (history, first->line.end_node, second->line.end_node);
  guint last_move = MAX (first->end.moves, second->end.moves);
  int size = gtk_widget_get_width (GTK_WIDGET (parent)) >= ROOMY_WIDTH ? ROOMY_BOARD_SIZE : BOARD_SIZE;

  self->game = g_object_ref (game);
  self->shared_moves = rd_history_get_depth (history, parting);
  gtk_box_append (self->sides, create_side (&self->first, history, first, parting, size));
  gtk_box_append (self->sides, create_side (&self->second, history, second, parting, size));
  gtk_adjustment_configure (self->moves, last_move, self->shared_moves, last_move, 1, 10, 0);
  gtk_widget_grab_focus (self->scale);
  return GTK_WINDOW (self);
}
