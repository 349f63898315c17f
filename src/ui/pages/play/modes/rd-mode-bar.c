#include "config.h"

#include "ui/pages/play/modes/rd-mode-bar.h"

#include <glib/gi18n.h>

#include "library/rd-daily.h"
#include "library/rd-display.h"
#include "library/rd-splits.h"
#include "ui/pages/play/modes/rd-lead.h"
#include "ui/util/rd-announce.h"

struct _RdModeBar
{
  RdGameBox parent_instance;

  GtkLabel *title;
  GtkLabel *status;
  GtkWidget *daily_part;
  GtkWidget *sprint_part;
  GtkLabel *lead;

  RdTimesToBeat times;
  RdAttemptState attempt;
  guint split_exponent; /* of the latest split, or 0 */
};

static guint reached_signal;

G_DEFINE_FINAL_TYPE (RdModeBar, rd_mode_bar, RD_TYPE_GAME_BOX)

static void
show_daily (RdModeBar *self, RdDay day)
{
  RdLibrary *library = rd_game_controller_get_library (rd_game_box_get_controller (self));
  g_autoptr (GArray) results = day == rd_day_today () ? rd_library_list_daily_results (library, NULL) : NULL;
  guint streak = results != NULL ? rd_daily_results_get_streak (results, day).current : 0;
  g_autofree char *date = rd_display_date (day);
  g_autofree char *run = g_strdup_printf (ngettext ("%u day in a row", "%u days in a row", streak), streak);
  g_autofree char *status = g_strjoin (" · ", date, streak > 1 ? run : NULL, NULL);

  gtk_label_set_text (self->title, _ ("Daily Challenge"));
  gtk_label_set_text (self->status, status);
}

static guint
find_latest_split (RdGame *game)
{
  guint top = rd_board_get_top_exponent (&rd_game_get_position (game)->board);
  guint first, last;

  rd_game_get_split_range (game, &first, &last);
  return top >= first ? MIN (top, last) : 0;
}

static char *
describe_status (RdModeBar *self, RdSplit split)
{
  RdGame *game = rd_game_box_get_game (self);
  g_autofree char *time = rd_display_time (split.play_ms);

  if (self->attempt == RD_ATTEMPT_FAILED)
    return g_strdup (_ ("Attempt ended"));
  if (self->split_exponent != 0)
    /* Translators: a tile and a time, as in "256 in 0:41.250". */
    return g_strdup_printf (_ ("%u in %s"), 1U << self->split_exponent, time);
  if (rd_game_get_position (game)->moves == 0)
    return g_strdup (_ ("Your first move starts the clock"));

  return g_strdup (_ ("Press R to restart"));
}

static void
show_split (RdModeBar *self)
{
  RdGame *game = rd_game_box_get_game (self);
  g_autofree char *status = NULL;
  RdSplit split;

  self->attempt = rd_game_get_record (game)->attempt;
  self->split_exponent = self->attempt != RD_ATTEMPT_FAILED ? find_latest_split (game) : 0;
  split = rd_game_find_split (game, self->split_exponent);
  status = describe_status (self, split);
  gtk_label_set_text (self->status, status);
  rd_lead_show (self->lead, split.play_ms, self->times.ms[self->split_exponent], TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->lead), self->times.ms[self->split_exponent] != RD_UNKNOWN);
}

static void
show_sprint (RdModeBar *self, RdGame *game)
{
  g_autofree char *title = rd_challenge_describe (rd_game_get_record (game)->challenge);

  self->times =
      rd_library_get_times_to_beat (rd_game_controller_get_library (rd_game_box_get_controller (self)), game);
  gtk_label_set_text (self->title, title);
  show_split (self);
}

static void
reread (RdModeBar *self)
{
  RdGame *game = rd_game_box_get_game (self);
  RdMode mode = game != NULL ? rd_game_get_record (game)->challenge.mode : RD_MODE_NORMAL;

  gtk_widget_set_visible (self->daily_part, mode == RD_MODE_DAILY);
  gtk_widget_set_visible (self->sprint_part, mode == RD_MODE_SPRINT);
  gtk_widget_set_visible (GTK_WIDGET (self), mode != RD_MODE_NORMAL);
  if (mode == RD_MODE_DAILY)
    show_daily (self, rd_game_get_record (game)->challenge.day);
  else if (mode == RD_MODE_SPRINT)
    show_sprint (self, game);
}

static char *
describe_rank (RdModeBar *self)
{
  RdGameController *controller = rd_game_box_get_controller (self);
  RdRanking ranking = rd_library_get_ranking (rd_game_controller_get_library (controller),
                                              rd_game_controller_get_open_game (controller));
  g_autofree char *rank = rd_display_number (ranking.rank);
  g_autofree char *count = rd_display_number (ranking.n_entries);

  if (ranking.rank == 0)
    return g_strdup (_ ("Not ranked"));
  if (ranking.rank == 1)
    return g_strdup (ranking.n_entries > 1 ? _ ("Your best time yet!") : _ ("Your time to beat"));

  return g_strdup_printf (_ ("Rank %s of %s"), rank, count);
}

static void
follow_sprint (RdModeBar *self)
{
  RdAttemptState old_attempt = self->attempt;
  guint old_exponent = self->split_exponent;

  show_split (self);
  if (old_attempt == RD_ATTEMPT_OPEN && self->attempt == RD_ATTEMPT_REACHED)
    {
      g_autofree char *rank = describe_rank (self);

      g_signal_emit (self, reached_signal, 0, self->split_exponent, gtk_label_get_text (self->status), rank);
    }
  else if (old_attempt == RD_ATTEMPT_OPEN &&
           (self->attempt != old_attempt || self->split_exponent > old_exponent))
    rd_announce (GTK_WIDGET (self), gtk_label_get_text (self->status));
}

static void
on_position_changed (RdModeBar *self, const RdChange *change)
{
  guint64 points = change->step.slide.points;

  if (gtk_widget_get_visible (self->sprint_part))
    follow_sprint (self);
  /* The first points are what puts a day in the streak. */
  else if (change->is_new && points > 0 &&
           points == rd_game_get_position (rd_game_box_get_game (self))->score)
    reread (self);
}

static void
rd_mode_bar_class_init (RdModeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  reached_signal = g_signal_new ("reached", RD_TYPE_MODE_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 3, G_TYPE_UINT, G_TYPE_STRING, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/play/modes/rd-mode-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, RdModeBar, title);
  gtk_widget_class_bind_template_child (widget_class, RdModeBar, status);
  gtk_widget_class_bind_template_child (widget_class, RdModeBar, daily_part);
  gtk_widget_class_bind_template_child (widget_class, RdModeBar, sprint_part);
  gtk_widget_class_bind_template_child (widget_class, RdModeBar, lead);
  gtk_widget_class_bind_template_callback (widget_class, reread);
}

static void
rd_mode_bar_init (RdModeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rd_game_box_connect (self, "notify::game", G_CALLBACK (reread));
  rd_game_box_connect (self, "notify::standing", G_CALLBACK (reread));
  rd_game_box_connect (self, "position-changed", G_CALLBACK (on_position_changed));
}
