#include "config.h"

#include "ui/pages/play/rd-scoreboard.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"
#include "ui/util/rd-toast.h"
#include "ui/widgets/cards/rd-stat-card.h"

/* From here on, the cards with long figures take room from the others. */
#define FIRST_LONG_SCORE 10000000

struct _RdScoreboard
{
  GtkBox parent_instance;

  RdStatCard *score;
  RdStatCard *best;
  RdStatCard *moves;
  RdStatCard *time;

  RdPlayer *player;
  RdRanking ranking;
  guint clock_timer;
};

G_DEFINE_FINAL_TYPE (RdScoreboard, rd_scoreboard, GTK_TYPE_BOX)

static void
show_number (RdStatCard *card, guint64 number)
{
  g_autofree char *text = rd_display_number (number);

  rd_stat_card_set_value (card, text);
}

static gboolean
holds_record (const RdRanking *ranking)
{
  return ranking->best_rival > 0 && ranking->best > ranking->best_rival;
}

static void
read_ranking (RdScoreboard *self)
{
  self->ranking =
      rd_library_get_ranking (rd_player_get_library (self->player), rd_player_get_open_game (self->player));
}

/* Keeps the ranking true from the game alone, since reading it at each move would be slow. */
static void
follow_ranking (RdScoreboard *self)
{
  RdGame *game = rd_player_get_game (self->player);
  RdEntry entry;

  if (rd_standing_get_best_table (rd_game_get_standing (game)) != self->ranking.table)
    read_ranking (self);
  else if (rd_game_get_entry (game, self->ranking.table, &entry))
    self->ranking.best = MAX (self->ranking.best, entry.score);
}

static void
update (RdScoreboard *self)
{
  const RdPosition *position = rd_game_get_position (rd_player_get_game (self->player));

  follow_ranking (self);
  show_number (self->score, position->score);
  show_number (self->best, self->ranking.best);
  show_number (self->moves, position->moves);
  rd_scoreboard_update_clock (self);

  gtk_box_set_homogeneous (GTK_BOX (self), MAX (position->score, self->ranking.best) < FIRST_LONG_SCORE);
  if (holds_record (&self->ranking))
    gtk_widget_add_css_class (GTK_WIDGET (self->best), "record");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self->best), "record");
}

static void
announce_record (RdScoreboard *self)
{
  g_autofree char *old_record = rd_display_number (self->ranking.best_rival);
  /* Translators: %s is the score that was the best until now. */
  g_autofree char *text = g_strdup_printf (_ ("New record! You passed %s."), old_record);

  rd_toast_show_text (GTK_WIDGET (self), text);
}

static void
on_position_changed (RdScoreboard *self, const RdChange *change)
{
  gboolean is_forwards = change->kind == RD_CHANGE_MOVE || change->kind == RD_CHANGE_REDO;
  gboolean held_record = holds_record (&self->ranking);

  if (is_forwards && change->step.slide.points > 0)
    {
      g_autofree char *points = rd_display_number (change->step.slide.points);
      g_autofree char *gain = g_strconcat ("+", points, NULL);

      rd_stat_card_show_gain (self->score, gain);
    }

  follow_ranking (self);
  if (change->is_new && !held_record && holds_record (&self->ranking))
    announce_record (self);
}

/* Other pages and other programs change the tables, so they are read whenever the cards come into view. */
static void
reread (RdScoreboard *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  read_ranking (self);
  update (self);
}

static void
on_changed (RdScoreboard *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    update (self);
}

static void
on_clock_tick (gpointer user_data)
{
  RdScoreboard *self = user_data;

  self->clock_timer = 0;
  rd_scoreboard_update_clock (self);
}

static void
rd_scoreboard_dispose (GObject *object)
{
  RdScoreboard *self = RD_SCOREBOARD (object);

  g_clear_handle_id (&self->clock_timer, g_source_remove);
  g_clear_object (&self->player);

  G_OBJECT_CLASS (rd_scoreboard_parent_class)->dispose (object);
}

static void
rd_scoreboard_class_init (RdScoreboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_scoreboard_dispose;

  g_type_ensure (RD_TYPE_STAT_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/play/rd-scoreboard.ui");
  gtk_widget_class_bind_template_child (widget_class, RdScoreboard, score);
  gtk_widget_class_bind_template_child (widget_class, RdScoreboard, best);
  gtk_widget_class_bind_template_child (widget_class, RdScoreboard, moves);
  gtk_widget_class_bind_template_child (widget_class, RdScoreboard, time);
  gtk_widget_class_bind_template_callback (widget_class, reread);
}

static void
rd_scoreboard_init (RdScoreboard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rd_scoreboard_set_player (RdScoreboard *self, RdPlayer *player)
{
  self->player = g_object_ref (player);
  g_signal_connect_object (player, "game-opened", G_CALLBACK (reread), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (player, "position-changed", G_CALLBACK (on_position_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (player, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}

void
rd_scoreboard_update_clock (RdScoreboard *self)
{
  RdOpenGame *open_game = rd_player_get_open_game (self->player);
  gint64 play_ms = rd_open_game_get_play_ms (open_game);
  g_autofree char *text = rd_display_duration (play_ms);

  rd_stat_card_set_value (self->time, text);

  /* One wake-up for each second shown, and none while the clock stands. */
  g_clear_handle_id (&self->clock_timer, g_source_remove);
  if (rd_open_game_is_clock_running (open_game))
    self->clock_timer = g_timeout_add_once ((guint) (1000 - play_ms % 1000), on_clock_tick, self);
}
