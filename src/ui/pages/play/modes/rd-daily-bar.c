#include "config.h"

#include "ui/pages/play/modes/rd-daily-bar.h"

#include <glib/gi18n.h>

#include "library/rd-daily.h"
#include "library/rd-display.h"

struct _RdDailyBar
{
  RdGameBox parent_instance;

  GtkLabel *status;
};

G_DEFINE_FINAL_TYPE (RdDailyBar, rd_daily_bar, RD_TYPE_GAME_BOX)

static guint
read_streak (RdDailyBar *self)
{
  g_autoptr (GArray) results = rd_library_list_daily_results (
      rd_game_controller_get_library (rd_game_box_get_controller (self)), NULL);

  return results != NULL ? rd_daily_results_get_streak (results, rd_day_today ()).current : 0;
}

static void
update (RdDailyBar *self)
{
  RdGame *game = rd_game_box_get_game (self);
  RdDay day = game != NULL ? rd_game_get_record (game)->challenge.day : 0;
  g_autofree char *date = NULL;
  g_autofree char *run = NULL;
  g_autofree char *status = NULL;
  guint streak;

  gtk_widget_set_visible (GTK_WIDGET (self), day != 0);
  if (day == 0)
    return;

  date = rd_display_date (day);
  streak = day == rd_day_today () ? read_streak (self) : 0;
  if (streak > 1)
    run = g_strdup_printf (ngettext ("%u day in a row", "%u days in a row", streak), streak);
  status = g_strjoin (" · ", date, run, NULL);
  gtk_label_set_text (self->status, status);
}

/* The first points are what puts a day in the streak. */
static void
on_position_changed (RdDailyBar *self, const RdChange *change)
{
  guint64 points = change->step.slide.points;

  if (change->is_new && points > 0 && points == rd_game_get_position (rd_game_box_get_game (self))->score)
    update (self);
}

static void
rd_daily_bar_class_init (RdDailyBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/play/modes/rd-daily-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, RdDailyBar, status);
}

static void
rd_daily_bar_init (RdDailyBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rd_game_box_connect (self, "notify::game", G_CALLBACK (update));
  rd_game_box_connect (self, "position-changed", G_CALLBACK (on_position_changed));
}
