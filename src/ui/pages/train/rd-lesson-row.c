#include "config.h"

#include "ui/pages/train/rd-lesson-row.h"

#include <glib/gi18n.h>

#include "ui/pages/train/rd-train-words.h"
#include "ui/util/rd-widget.h"

static GtkWidget *
create_line (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes", (const char *[]){ css_class, NULL },
                       NULL);
}

/* An AdwActionRow's box lays its text out some fifty times, which would make the page slow to open. */
GtkWidget *
rd_lesson_row_new (const RdLesson *lesson)
{
  GtkGrid *grid = GTK_GRID (gtk_grid_new ());
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, NULL);
  GtkWidget *title = create_line (lesson->title, "title");
  GtkWidget *count =
      g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "count", "numeric", NULL }, NULL);
  GtkWidget *arrow = g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic", "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (grid), "lesson");
  gtk_grid_attach (grid, title, 0, 0, 1, 1);
  gtk_grid_attach (grid, create_line (NULL, "subtitle"), 0, 1, 1, 1);
  gtk_grid_attach (grid, count, 1, 0, 1, 2);
  gtk_grid_attach (grid, arrow, 2, 0, 1, 2);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", lesson->cause);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "train.open-lesson");
  gtk_accessible_update_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY, title, NULL, -1);
  return row;
}

void
rd_lesson_row_show (GtkListBoxRow *row, const RdLessonProgress *progress, gboolean is_costliest)
{
  GtkGrid *grid = GTK_GRID (gtk_list_box_row_get_child (row));
  const RdLesson *lesson = progress->lesson;
  const char *subtitle = is_costliest ? _ ("Your costliest habit") : lesson->summary;
  g_autofree char *count = rd_train_words_count (progress->n_solved, lesson->exercises->len);
  g_autofree char *description = g_strjoin (" · ", subtitle, count, NULL);

  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (grid, 0, 1)), subtitle);
  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (grid, 1, 0)), count);
  rd_widget_set_css_class (row, "costliest", is_costliest);
  rd_widget_set_css_class (row, "solved", progress->n_solved == lesson->exercises->len);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}
