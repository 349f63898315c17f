#include "config.h"

#include "ui/dialogs/daily/rd-calendar.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#include "library/rd-daily.h"
#include "library/rd-display.h"
#include "ui/util/rd-widget.h"
#include "ui/widgets/board/rd-thumbnail.h"
#include "ui/widgets/cards/rd-card.h"

#define DAYS_PER_WEEK 7
#define BADGE_SIZE 32
#define A_SUNDAY 20230101

struct _RdCalendar
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkGrid *grid;

  GArray *results;
  RdDay today;
  RdDay month; /* its first day */
  RdDay day;
};

static guint day_selected_signal;

G_DEFINE_FINAL_TYPE (RdCalendar, rd_calendar, GTK_TYPE_BOX)

static RdDay
get_first_of_month (RdDay day)
{
  return day / 100 * 100 + 1;
}

/* From 0 for Sunday. Only the GNU C library knows the locale's. */
static int
get_first_weekday (void)
{
#ifdef __GLIBC__
  return nl_langinfo (_NL_TIME_FIRST_WEEKDAY)[0] - 1;
#else
  return 1;
#endif
}

static int
get_column (RdDay day)
{
  g_autoptr (GDateTime) time = rd_day_to_date_time (day);

  return (g_date_time_get_day_of_week (time) + DAYS_PER_WEEK - get_first_weekday ()) % DAYS_PER_WEEK;
}

static char *
format_day (RdDay day, const char *format)
{
  g_autoptr (GDateTime) time = rd_day_to_date_time (day);

  return g_date_time_format (time, format);
}

static void
add_weekday (RdCalendar *self, RdDay day)
{
  g_autofree char *name = format_day (day, "%a");
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, "caption");
  gtk_grid_attach (self->grid, label, get_column (day), 0, 1, 1);
}

static void
describe_day (GtkWidget *button, RdDay day, const RdDailyResult *result)
{
  g_autofree char *date = rd_display_date (day);
  g_autofree char *points = result != NULL ? rd_card_text_points (result->score) : NULL;

  gtk_widget_set_tooltip_text (button, points);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, date,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  points != NULL ? points : _ ("Not played"), -1);
}

static GtkWidget *
create_day (RdCalendar *self, RdDay day)
{
  const RdDailyResult *result = rd_daily_results_find (self->results, day);
  g_autofree char *number = g_strdup_printf ("%u", day % 100);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *badge = rd_thumbnail_new (BADGE_SIZE);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE, NULL);

  rd_thumbnail_set_tile (RD_THUMBNAIL (badge), result != NULL ? MAX (result->top_exponent, 0) : 0);
  gtk_widget_set_halign (badge, GTK_ALIGN_CENTER);
  gtk_widget_set_opacity (badge, result != NULL ? 1 : day <= self->today ? 0.3 : 0);
  gtk_box_append (box, gtk_label_new (number));
  gtk_box_append (box, badge);
  if (day == self->today)
    gtk_widget_add_css_class (button, "today");
  if (result != NULL && result->is_on_time)
    gtk_widget_add_css_class (button, "on-time");

  if (day <= self->today)
    {
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", day);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "calendar.day");
    }
  else
    gtk_widget_set_sensitive (button, FALSE);

  describe_day (button, day, result);
  return button;
}

static void
show_month (RdCalendar *self, RdDay month)
{
  /* Translators: a month and a year, in the notation of g_date_time_format(). */
  /* xgettext: no-c-format */
  g_autofree char *title = format_day (month, _ ("%OB %Y"));
  int cell = DAYS_PER_WEEK + get_column (month);

  self->month = month;
  gtk_label_set_text (self->title, title);
  gtk_widget_set_sensitive (self->previous_button, rd_day_add (month, -1) != 0);
  if (month == get_first_of_month (self->today) && gtk_widget_is_focus (self->next_button))
    gtk_widget_grab_focus (self->previous_button);
  gtk_widget_set_sensitive (self->next_button, month < get_first_of_month (self->today));

  rd_widget_remove_children (GTK_WIDGET (self->grid));
  for (RdDay day = A_SUNDAY; day < A_SUNDAY + DAYS_PER_WEEK; day++)
    add_weekday (self, day);
  for (RdDay day = month; rd_day_is_valid (day); day++, cell++)
    gtk_grid_attach (self->grid, create_day (self, day), cell % DAYS_PER_WEEK, cell / DAYS_PER_WEEK, 1, 1);
}

static void
on_previous_clicked (RdCalendar *self)
{
  show_month (self, get_first_of_month (rd_day_add (self->month, -1)));
}

static void
on_next_clicked (RdCalendar *self)
{
  show_month (self, get_first_of_month (rd_day_add (self->month, 31)));
}

static void
change_day (GSimpleAction *action, GVariant *day, gpointer user_data)
{
  RdCalendar *self = user_data;

  self->day = g_variant_get_uint32 (day);
  g_simple_action_set_state (action, day);
  g_signal_emit (self, day_selected_signal, 0);
}

static void
rd_calendar_finalize (GObject *object)
{
  g_clear_pointer (&RD_CALENDAR (object)->results, g_array_unref);

  G_OBJECT_CLASS (rd_calendar_parent_class)->finalize (object);
}

static void
rd_calendar_class_init (RdCalendarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_calendar_finalize;

  day_selected_signal =
      g_signal_new ("day-selected", RD_TYPE_CALENDAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/dialogs/daily/rd-calendar.ui");
  gtk_widget_class_bind_template_child (widget_class, RdCalendar, title);
  gtk_widget_class_bind_template_child (widget_class, RdCalendar, previous_button);
  gtk_widget_class_bind_template_child (widget_class, RdCalendar, next_button);
  gtk_widget_class_bind_template_child (widget_class, RdCalendar, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_next_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_previous_clicked);
  gtk_widget_class_set_css_name (widget_class, "dailycalendar");
}

static void
rd_calendar_init (RdCalendar *self)
{
  static const GActionEntry entries[] = { { "day", NULL, "u", "uint32 0", change_day } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "calendar", G_ACTION_GROUP (actions));
}

void
rd_calendar_set_results (RdCalendar *self, GArray *results)
{
  g_return_if_fail (RD_IS_CALENDAR (self) && results != NULL);

  g_clear_pointer (&self->results, g_array_unref);
  self->results = g_array_ref (results);
  self->today = rd_day_today ();
  show_month (self, get_first_of_month (self->today));
  gtk_widget_activate_action (GTK_WIDGET (self), "calendar.day", "u", self->today);
}

RdDay
rd_calendar_get_day (RdCalendar *self)
{
  g_return_val_if_fail (RD_IS_CALENDAR (self), 0);

  return self->day;
}
