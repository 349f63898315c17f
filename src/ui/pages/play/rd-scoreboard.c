#include "config.h"

#include "ui/pages/play/rd-scoreboard.h"

#include "library/rd-display.h"
#include "ui/pages/play/modes/rd-sprint-cards.h"
#include "ui/util/rd-widget.h"
#include "ui/widgets/cards/rd-stat-card.h"

/* From here on, the cards with long figures take room from the others. */
#define FIRST_LONG_SCORE 10000000

struct _RdScoreboard
{
  RdGameBox parent_instance;

  RdStatCard *score;
  RdStatCard *best;
  RdStatCard *time;

  guint64 score_to_beat;
  gboolean holds_record;
  guint clock_timer;
};

static guint record_passed_signal;

G_DEFINE_FINAL_TYPE (RdScoreboard, rd_scoreboard, RD_TYPE_GAME_BOX)

static char *
format_number (RdScoreboard *self, guint64 number)
{
  return rd_display_number (number);
}

static char *
format_count (RdScoreboard *self, guint count)
{
  return rd_display_number (count);
}

/* NULL while the cards are out of sight, and for a game that is not saved. */
static RdOpenGame *
get_shown_game (RdScoreboard *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self))
             ? rd_game_controller_get_open_game (rd_game_box_get_controller (self))
             : NULL;
}

static void
update_clock (gpointer user_data)
{
  RdScoreboard *self = user_data;
  RdOpenGame *open_game = get_shown_game (self);
  gint64 play_ms = open_game != NULL ? rd_open_game_get_play_ms (open_game) : 0;
  g_autofree char *text = rd_display_duration (play_ms);

  g_clear_handle_id (&self->clock_timer, g_source_remove);
  if (open_game == NULL)
    return;

  rd_stat_card_set_value (self->time, text);
  /* One wake-up for each second shown, and none while the clock stands. */
  if (rd_open_game_is_clock_running (open_game))
    self->clock_timer = g_timeout_add_once ((guint) (1000 - play_ms % 1000), update_clock, self);
}

/* The game's own entry comes from memory, so a move reads no table. */
static void
show_best (RdScoreboard *self)
{
  RdGame *game = rd_game_box_get_game (self);
  RdTable table = rd_standing_get_best_table (rd_game_get_standing (game));
  RdEntry own = { 0 };
  guint64 best =
      rd_game_get_entry (game, table, &own) ? MAX (own.score, self->score_to_beat) : self->score_to_beat;
  g_autofree char *text = rd_display_number (best);

  self->holds_record = self->score_to_beat > 0 && best > self->score_to_beat;
  rd_stat_card_set_value (self->best, text);
  gtk_box_set_homogeneous (GTK_BOX (self), MAX (rd_game_get_position (game)->score, best) < FIRST_LONG_SCORE);
  rd_widget_set_css_class (self->best, "record", self->holds_record);
}

/* Other pages and other programs change the tables, so they are read whenever the cards come into view. */
static void
reread (RdScoreboard *self)
{
  if (get_shown_game (self) == NULL)
    return;

  self->score_to_beat = rd_library_get_score_to_beat (
      rd_game_controller_get_library (rd_game_box_get_controller (self)), rd_game_box_get_game (self));
  show_best (self);
  update_clock (self);
}

static void
on_position_changed (RdScoreboard *self, const RdChange *change)
{
  gboolean is_forwards = change->kind == RD_CHANGE_MOVE || change->kind == RD_CHANGE_REDO;
  gboolean held_record = self->holds_record;

  if (is_forwards && change->step.slide.points > 0)
    {
      g_autofree char *points = rd_display_number (change->step.slide.points);
      g_autofree char *gain = g_strconcat ("+", points, NULL);

      rd_stat_card_show_gain (self->score, gain);
    }

  show_best (self);
  update_clock (self);

  if (change->is_new && !held_record && self->holds_record)
    g_signal_emit (self, record_passed_signal, 0, self->score_to_beat);
}

static void
rd_scoreboard_dispose (GObject *object)
{
  RdScoreboard *self = RD_SCOREBOARD (object);

  g_clear_handle_id (&self->clock_timer, g_source_remove);

  G_OBJECT_CLASS (rd_scoreboard_parent_class)->dispose (object);
}

static void
rd_scoreboard_class_init (RdScoreboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_scoreboard_dispose;

  record_passed_signal = g_signal_new ("record-passed", RD_TYPE_SCOREBOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 1, G_TYPE_UINT64);

  g_type_ensure (RD_TYPE_SPRINT_CARDS);
  g_type_ensure (RD_TYPE_STAT_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/play/rd-scoreboard.ui");
  gtk_widget_class_bind_template_child (widget_class, RdScoreboard, score);
  gtk_widget_class_bind_template_child (widget_class, RdScoreboard, best);
  gtk_widget_class_bind_template_child (widget_class, RdScoreboard, time);
  gtk_widget_class_bind_template_callback (widget_class, format_count);
  gtk_widget_class_bind_template_callback (widget_class, format_number);
  gtk_widget_class_bind_template_callback (widget_class, reread);
}

static void
rd_scoreboard_init (RdScoreboard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rd_game_box_connect (self, "notify::game", G_CALLBACK (reread));
  rd_game_box_connect (self, "notify::standing", G_CALLBACK (reread));
  rd_game_box_connect (self, "notify::watched", G_CALLBACK (update_clock));
  rd_game_box_connect (self, "position-changed", G_CALLBACK (on_position_changed));
}
