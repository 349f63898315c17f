#include "config.h"

#include "ui/pages/play/branches/rd-comparison.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"
#include "ui/widgets/board/rd-thumbnail.h"
#include "ui/widgets/cards/rd-card.h"

/* The width of a window that has room for larger boards, and their size. */
#define ROOMY_WIDTH 540
#define ROOMY_BOARD_SIZE 220

typedef struct
{
  GtkLabel *title;
  RdThumbnail *board;
  GtkLabel *score;
  GtkLabel *state;

  GArray *nodes; /* from the line's end back to where the two part */
} Side;

struct _RdComparison
{
  AdwWindow parent_instance;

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

static void
fill_side (Side *side, const RdHistory *history, const RdBranch *branch, guint parting, gboolean is_roomy)
{
  side->nodes = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint node = branch->line.end_node; node != parting; node = rd_history_get_move (history, node).parent)
    g_array_append_val (side->nodes, node);
  g_array_append_val (side->nodes, parting);

  gtk_label_set_text (side->title, branch->title);
  if (is_roomy)
    g_object_set (side->board, "size", ROOMY_BOARD_SIZE, NULL);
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

#define BIND_SIDE_CHILD(side, child)                                                                         \
  gtk_widget_class_bind_template_child_full (widget_class, #side "_" #child, FALSE,                          \
                                             G_STRUCT_OFFSET (RdComparison, side.child))

static void
rd_comparison_class_init (RdComparisonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_comparison_finalize;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (RD_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/play/branches/rd-comparison.ui");
  BIND_SIDE_CHILD (first, title);
  BIND_SIDE_CHILD (first, board);
  BIND_SIDE_CHILD (first, score);
  BIND_SIDE_CHILD (first, state);
  BIND_SIDE_CHILD (second, title);
  BIND_SIDE_CHILD (second, board);
  BIND_SIDE_CHILD (second, score);
  BIND_SIDE_CHILD (second, state);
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
  gboolean is_roomy = gtk_widget_get_width (GTK_WIDGET (parent)) >= ROOMY_WIDTH;

  self->game = g_object_ref (game);
  self->shared_moves = rd_history_get_depth (history, parting);
  fill_side (&self->first, history, first, parting, is_roomy);
  fill_side (&self->second, history, second, parting, is_roomy);
  gtk_adjustment_configure (self->moves, last_move, self->shared_moves, last_move, 1, 10, 0);
  gtk_widget_grab_focus (self->scale);
  return GTK_WINDOW (self);
}
