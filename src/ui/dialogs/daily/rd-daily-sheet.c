#include "config.h"

#include "ui/dialogs/daily/rd-daily-sheet.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"
#include "ui/dialogs/daily/rd-calendar.h"
#include "ui/util/rd-announce.h"
#include "ui/util/rd-sheet.h"
#include "ui/util/rd-toast.h"
#include "ui/util/rd-widget.h"
#include "ui/widgets/cards/rd-card.h"
#include "ui/widgets/cards/rd-stat-card.h"

struct _RdDailySheet
{
  GtkBox parent_instance;

  RdStatCard *streak;
  RdStatCard *longest;
  RdStatCard *played;
  RdCalendar *calendar;
  GtkLabel *date;
  GtkLabel *summary;
  GtkButton *copy_button;
  GtkButton *play_button;

  RdLibrary *library;
  GArray *results; /* RdDailyResult */
};

G_DEFINE_FINAL_TYPE (RdDailySheet, rd_daily_sheet, GTK_TYPE_BOX)

static void
put_on_clipboard (GtkWidget *widget, const RdDailyResult *result, const GArray *results)
{
  gboolean has_streak = results != NULL && result->day == rd_day_today ();
  g_autofree char *text = rd_daily_result_to_text (
      result, has_streak ? rd_daily_results_get_streak (results, result->day).current : 0);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
}

static char *
describe_day (RdDay day, const RdDailyResult *result)
{
  g_autofree char *points = NULL;

  if (result == NULL)
    return g_strdup (day == rd_day_today ()
                         ? _ ("Everyone gets the same tiles today. Your first game is the one that counts.")
                         : _ ("Not played. You still can, but it will not add to your streak."));

  points = rd_card_text_points (result->score);
  return g_strjoin (" · ", points,
                    result->is_unassisted ? _ ("First try, no help") : _ ("With help or a second try"),
                    result->is_finished ? NULL : _ ("Not finished"), NULL);
}

static void
on_day_selected (RdDailySheet *self)
{
  RdDay day = rd_calendar_get_day (self->calendar);
  const RdDailyResult *result = rd_daily_results_find (self->results, day);
  g_autofree char *date = rd_display_date (day);
  g_autofree char *summary = describe_day (day, result);

  gtk_label_set_text (self->date, date);
  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_visible (GTK_WIDGET (self->copy_button), result != NULL);
  gtk_button_set_label (self->copy_button, _ ("_Copy Result"));
  if (rd_library_find_unfinished_daily (self->library, day) != 0)
    gtk_button_set_label (self->play_button, _ ("C_ontinue"));
  else
    gtk_button_set_label (self->play_button, result != NULL ? _ ("_Play Again") : _ ("_Play"));
}

/* A toast would be behind this window. */
static void
on_copy_clicked (RdDailySheet *self)
{
  put_on_clipboard (GTK_WIDGET (self),
                    rd_daily_results_find (self->results, rd_calendar_get_day (self->calendar)),
                    self->results);
  gtk_button_set_label (self->copy_button, _ ("_Copied"));
  rd_announce (GTK_WIDGET (self), _ ("Result copied"));
}

static void
on_play_clicked (RdDailySheet *self)
{
  GtkWindow *sheet = rd_widget_get_window (self);

  gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (sheet)), "win.play-daily", "u",
                              rd_calendar_get_day (self->calendar));
  gtk_window_close (sheet);
}

static void
show_count (RdStatCard *card, guint count)
{
  g_autofree char *text = rd_display_number (count);

  rd_stat_card_set_value (card, text);
}

static void
rd_daily_sheet_finalize (GObject *object)
{
  RdDailySheet *self = RD_DAILY_SHEET (object);

  g_clear_object (&self->library);
  g_clear_pointer (&self->results, g_array_unref);

  G_OBJECT_CLASS (rd_daily_sheet_parent_class)->finalize (object);
}

static void
rd_daily_sheet_class_init (RdDailySheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_daily_sheet_finalize;

  g_type_ensure (RD_TYPE_CALENDAR);
  g_type_ensure (RD_TYPE_STAT_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/dialogs/daily/rd-daily-sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, RdDailySheet, streak);
  gtk_widget_class_bind_template_child (widget_class, RdDailySheet, longest);
  gtk_widget_class_bind_template_child (widget_class, RdDailySheet, played);
  gtk_widget_class_bind_template_child (widget_class, RdDailySheet, calendar);
  gtk_widget_class_bind_template_child (widget_class, RdDailySheet, date);
  gtk_widget_class_bind_template_child (widget_class, RdDailySheet, summary);
  gtk_widget_class_bind_template_child (widget_class, RdDailySheet, copy_button);
  gtk_widget_class_bind_template_child (widget_class, RdDailySheet, play_button);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_day_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_play_clicked);
  gtk_widget_class_set_css_name (widget_class, "dailysheet");
}

static void
rd_daily_sheet_init (RdDailySheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rd_daily_sheet_present (GtkWindow *parent, RdLibrary *library)
{
  RdDailySheet *self = g_object_new (RD_TYPE_DAILY_SHEET, NULL);
  g_autoptr (GError) error = NULL;
  RdStreak streak;

  self->library = g_object_ref (library);
  self->results = rd_library_list_daily_results (library, &error);
  if (self->results == NULL)
    self->results = g_array_new (FALSE, FALSE, sizeof (RdDailyResult));

  streak = rd_daily_results_get_streak (self->results, rd_day_today ());
  show_count (self->streak, streak.current);
  show_count (self->longest, streak.longest);
  show_count (self->played, self->results->len);
  rd_calendar_set_results (self->calendar, self->results);
  if (error != NULL)
    gtk_label_set_text (self->summary, error->message);

  rd_sheet_present (parent, _ ("Daily Challenge"), GTK_WIDGET (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->play_button));
}

void
rd_daily_copy_result (GtkWidget *widget, const RdDailyResult *result, const GArray *results)
{
  put_on_clipboard (widget, result, results);
  rd_toast_show_text (widget, _ ("Result copied"));
}
