#include "config.h"

#include "ui/widgets/coach/rd-coach-bar.h"

#include "ui/util/rd-announce.h"

static void
remove_bar (GtkWidget *bar)
{
  GtkWidget *holder = gtk_widget_get_parent (bar);

  if (gtk_widget_get_focus_child (bar) != NULL)
    gtk_widget_grab_focus (holder);
  gtk_box_remove (GTK_BOX (holder), bar);
}

GtkWidget *
rd_coach_bar_add (GtkBox *holder, const char *text, GtkWidget *button)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/app/redouble/Redouble/widgets/coach/rd-coach-bar.ui");
  GtkWidget *bar = GTK_WIDGET (gtk_builder_get_object (builder, "bar"));
  GtkWidget *label = GTK_WIDGET (gtk_builder_get_object (builder, "label"));

  gtk_label_set_text (GTK_LABEL (label), text);
  if (button != NULL)
    {
      gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
      gtk_box_insert_child_after (GTK_BOX (bar), button, gtk_widget_get_parent (label));
    }

  g_signal_connect_swapped (gtk_builder_get_object (builder, "close"), "clicked", G_CALLBACK (remove_bar),
                            bar);
  gtk_box_append (holder, bar);
  rd_announce (bar, text);
  return bar;
}

void
rd_coach_bar_append (GtkWidget *bar, GtkWidget *line)
{
  gtk_box_append (GTK_BOX (gtk_widget_get_first_child (bar)), line);
}

void
rd_coach_bar_clear (GtkWidget **bar)
{
  if (*bar != NULL && gtk_widget_get_parent (*bar) != NULL)
    remove_bar (*bar);
  g_clear_weak_pointer (bar);
}

void
rd_coach_bar_add_notice (GtkBox *holder, const char *notice)
{
  /* The coach's data is loaded once in a process, so there is only one notice. */
  static gboolean was_shown;
  GtkWidget *bar;

  if (notice == NULL || was_shown)
    return;

  was_shown = TRUE;
  bar = rd_coach_bar_add (holder, notice, NULL);
  gtk_widget_add_css_class (bar, "notice");
  /* A narrow window shortens the text. */
  gtk_widget_set_tooltip_text (bar, notice);
}
