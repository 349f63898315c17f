#include "config.h"

#include "ui/pages/play/modes/rd-sprint-cards.h"

#include "library/rd-display.h"
#include "library/rd-splits.h"
#include "ui/util/rd-widget.h"
#include "ui/widgets/cards/rd-stat-card.h"

/* Often enough to look alive, and a prime, so that the last digit does not stand still. */
#define TICK_MS 53

struct _RdSprintCards
{
  RdGameBox parent_instance;

  RdStatCard *time;
  RdStatCard *best;
  RdStatCard *pace;

  gint64 time_to_beat;
  guint timer;
};

G_DEFINE_FINAL_TYPE (RdSprintCards, rd_sprint_cards, RD_TYPE_GAME_BOX)

static guint
get_target (RdSprintCards *self)
{
  RdGame *game = rd_game_box_get_game (self);

  return game != NULL ? rd_game_get_record (game)->challenge.target_exponent : 0;
}

/* The clock stops at the target, whatever is played after it. */
static RdSplit
read_clock (RdSprintCards *self)
{
  RdOpenGame *open_game = rd_game_controller_get_open_game (rd_game_box_get_controller (self));
  RdGame *game = rd_game_box_get_game (self);
  RdSplit finish = rd_game_find_split (game, get_target (self));
  const RdPosition *position = rd_game_get_position (game);

  if (finish.moves > 0)
    return finish;

  return (RdSplit){ position->moves,
                    rd_game_is_sprinting (game) ? rd_open_game_get_play_ms (open_game) : position->play_ms };
}

static void
show_best (RdSprintCards *self)
{
  RdGame *game = rd_game_box_get_game (self);
  gboolean has_rival = self->time_to_beat != RD_UNKNOWN;
  gint64 best_ms = self->time_to_beat;
  g_autofree char *text = NULL;
  RdEntry own;

  if (rd_game_get_entry (game, rd_standing_get_best_table (rd_game_get_standing (game)), &own))
    best_ms = has_rival ? MIN (best_ms, own.play_ms) : own.play_ms;

  text = best_ms != RD_UNKNOWN ? rd_display_time (best_ms) : g_strdup ("–");
  rd_stat_card_set_value (self->best, text);
  rd_widget_set_css_class (self->best, "record", has_rival && best_ms < self->time_to_beat);
}

static void
update (gpointer user_data)
{
  RdSprintCards *self = user_data;
  g_autofree char *time = NULL;
  g_autofree char *pace = NULL;
  RdSplit clock;

  g_clear_handle_id (&self->timer, g_source_remove);
  if (get_target (self) == 0 || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  clock = read_clock (self);
  time = rd_display_time (clock.play_ms);
  pace = g_strdup_printf ("%.1f", rd_moves_per_second (clock.moves, clock.play_ms));
  rd_stat_card_set_value (self->time, time);
  rd_stat_card_set_value (self->pace, pace);
  show_best (self);
  if (rd_game_is_sprinting (rd_game_box_get_game (self)))
    self->timer = g_timeout_add_once (TICK_MS, update, self);
}

static void
reread (RdSprintCards *self)
{
  guint target = get_target (self);

  if (target != 0)
    self->time_to_beat =
        rd_library_get_times_to_beat (rd_game_controller_get_library (rd_game_box_get_controller (self)),
                                      rd_game_box_get_game (self))
            .ms[target];

  gtk_widget_set_visible (GTK_WIDGET (self), target != 0);
  update (self);
}

static void
rd_sprint_cards_dispose (GObject *object)
{
  g_clear_handle_id (&RD_SPRINT_CARDS (object)->timer, g_source_remove);

  G_OBJECT_CLASS (rd_sprint_cards_parent_class)->dispose (object);
}

static void
rd_sprint_cards_class_init (RdSprintCardsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_sprint_cards_dispose;

  g_type_ensure (RD_TYPE_STAT_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/play/modes/rd-sprint-cards.ui");
  gtk_widget_class_bind_template_child (widget_class, RdSprintCards, time);
  gtk_widget_class_bind_template_child (widget_class, RdSprintCards, best);
  gtk_widget_class_bind_template_child (widget_class, RdSprintCards, pace);
  gtk_widget_class_bind_template_callback (widget_class, reread);
}

static void
rd_sprint_cards_init (RdSprintCards *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rd_game_box_connect (self, "notify::game", G_CALLBACK (reread));
  rd_game_box_connect (self, "notify::standing", G_CALLBACK (reread));
  rd_game_box_connect (self, "position-changed", G_CALLBACK (update));
}
