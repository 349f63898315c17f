#include "config.h"

#include "ui/pages/play/rd-game-over.h"

#include <glib/gi18n.h>
#include <math.h>

#include "library/rd-display.h"
#include "library/rd-kept-reviews.h"
#include "ui/util/rd-announce.h"
#include "ui/widgets/cards/rd-stat-card.h"

struct _RdGameOver
{
  RdGameBox parent_instance;

  GtkLabel *verdict;
  RdStatCard *score;
  RdStatCard *top_tile;
  RdStatCard *rank;
  RdStatCard *accuracy;
  GtkActionable *again;

  RdRanking ranking;
};

static guint dismissed_signal;

G_DEFINE_FINAL_TYPE (RdGameOver, rd_game_over, RD_TYPE_GAME_BOX)

static char *
describe_rank (const RdRanking *ranking)
{
  g_autofree char *rank = rd_display_number (ranking->rank);
  g_autofree char *total = rd_display_number (ranking->n_entries);

  if (ranking->rank == 0)
    return g_strdup (_ ("Not ranked"));

  /* Translators: a rank, as in "3 of 46". */
  return g_strdup_printf (C_ ("rank", "%s of %s"), rank, total);
}

static char *
compare_with_usual (guint64 score, const RdRanking *ranking)
{
  g_autofree char *usual = rd_display_number (ranking->usual);
  g_autofree char *gap = rd_display_number (MAX (score, ranking->usual) - MIN (score, ranking->usual));

  if (ranking->rank == 0)
    return g_strdup (_ ("A practice game"));
  if (ranking->usual == 0)
    return g_strdup (_ ("Your score to beat"));
  if (score == ranking->usual)
    return g_strdup (_ ("Just your usual score"));
  if (score > ranking->usual)
    /* Translators: both are scores, as in "1,200 above your usual 8,400". */
    return g_strdup_printf (_ ("%s above your usual %s"), gap, usual);

  /* Translators: both are scores, as in "1,200 below your usual 8,400". */
  return g_strdup_printf (_ ("%s below your usual %s"), gap, usual);
}

static void
show_accuracy (RdGameOver *self)
{
  RdGameController *controller = rd_game_box_get_controller (self);
  double accuracy =
      rd_library_get_accuracy (rd_game_controller_get_library (controller),
                               rd_open_game_get_id (rd_game_controller_get_open_game (controller)));
  /* Translators: a percentage. */
  g_autofree char *text = isnan (accuracy) ? g_strdup ("–") : g_strdup_printf (_ ("%.0f%%"), accuracy);

  rd_stat_card_set_value (self->accuracy, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->accuracy),
                               isnan (accuracy) ? _ ("Known once the coach has gone over the game") : NULL);
}

static void
show_result (RdGameOver *self, RdGame *game)
{
  const RdPosition *end = rd_game_get_position (game);
  guint exponent = rd_board_get_top_exponent (&end->board);
  g_autofree char *score = rd_display_number (end->score);
  RdChallenge challenge = rd_game_get_record (game)->challenge;
  g_autofree char *verdict = challenge.mode == RD_MODE_SPRINT
                                 ? rd_challenge_describe (challenge)
                                 : compare_with_usual (end->score, &self->ranking);
  g_autofree char *tile = g_strdup_printf ("%" G_GUINT64_FORMAT, rd_exponent_to_value (exponent));
  g_autofree char *rank = describe_rank (&self->ranking);

  rd_stat_card_set_value (self->score, score);
  gtk_label_set_text (self->verdict, verdict);
  rd_stat_card_set_value (self->top_tile, tile);
  rd_stat_card_set_value (self->rank, rank);
  if (self->ranking.rank > 0 && self->ranking.table == RD_TABLE_ALL)
    /* Translators: the rank in the score table "All". It is on a small card. */
    g_object_set (self->rank, "title", _ ("Rank in All"), NULL);

  if (self->ranking.rank == 1 && self->ranking.n_entries > 1 && end->score == self->ranking.best)
    {
      /* Translators: over the score of a finished game, on a small card. */
      g_object_set (self->score, "title", _ ("Your Best Yet"), NULL);
      gtk_widget_add_css_class (GTK_WIDGET (self->score), "record");
    }
}

static void
on_close_clicked (RdGameOver *self)
{
  g_signal_emit (self, dismissed_signal, 0);
}

static void
rd_game_over_class_init (RdGameOverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  dismissed_signal =
      g_signal_new ("dismissed", RD_TYPE_GAME_OVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (RD_TYPE_STAT_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/play/rd-game-over.ui");
  gtk_widget_class_bind_template_child (widget_class, RdGameOver, score);
  gtk_widget_class_bind_template_child (widget_class, RdGameOver, verdict);
  gtk_widget_class_bind_template_child (widget_class, RdGameOver, top_tile);
  gtk_widget_class_bind_template_child (widget_class, RdGameOver, rank);
  gtk_widget_class_bind_template_child (widget_class, RdGameOver, accuracy);
  gtk_widget_class_bind_template_child (widget_class, RdGameOver, again);
  gtk_widget_class_bind_template_callback (widget_class, on_close_clicked);
  gtk_widget_class_set_css_name (widget_class, "gameover");
}

static void
rd_game_over_init (RdGameOver *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rd_game_over_new (RdGameController *controller)
{
  RdGameOver *self = g_object_new (RD_TYPE_GAME_OVER, "controller", controller, NULL);
  RdLibrary *library = rd_game_controller_get_library (controller);
  RdGame *game = rd_game_controller_get_game (controller);

  self->ranking = rd_library_get_ranking (library, rd_game_controller_get_open_game (controller));
  show_result (self, game);
  show_accuracy (self);
  g_signal_connect_object (library, "changed", G_CALLBACK (show_accuracy), self, G_CONNECT_SWAPPED);
  g_object_bind_property (controller, "purist", self->accuracy, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  if (rd_game_get_standing (game) == RD_STANDING_PRACTICE ||
      rd_game_get_record (game)->challenge.mode == RD_MODE_SPRINT)
    g_object_set (self->again, "label", _ ("Try Again"), "action-name", "win.restart", NULL);

  return GTK_WIDGET (self);
}

void
rd_game_over_announce (RdGameOver *self)
{
  g_autofree char *rank = describe_rank (&self->ranking);
  /* Translators: %s is as in "3 of 46". */
  g_autofree char *spoken_rank = g_strdup_printf (_ ("Rank %s"), rank);

  rd_announce (GTK_WIDGET (self), _ ("Game Over"));
  if (gtk_widget_has_css_class (GTK_WIDGET (self->score), "record"))
    rd_announce (GTK_WIDGET (self), _ ("Your Best Yet"));
  rd_announce (GTK_WIDGET (self), self->ranking.rank > 0 ? spoken_rank : rank);
  rd_announce (GTK_WIDGET (self), gtk_label_get_text (self->verdict));
}

void
rd_game_over_play_again (RdGameOver *self)
{
  /* From the window, since the action removes this card. */
  gtk_widget_activate_action (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))),
                              gtk_actionable_get_action_name (self->again), NULL);
}
