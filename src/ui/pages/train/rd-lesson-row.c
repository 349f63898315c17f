#include "config.h"

#include "ui/pages/train/rd-lesson-row.h"

#include <glib/gi18n.h>

#include "ui/pages/train/rd-train-words.h"
#include "ui/util/rd-widget.h"

struct _RdLessonRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *count;
};

G_DEFINE_FINAL_TYPE (RdLessonRow, rd_lesson_row, GTK_TYPE_LIST_BOX_ROW)

static void
rd_lesson_row_class_init (RdLessonRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/train/rd-lesson-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RdLessonRow, title);
  gtk_widget_class_bind_template_child (widget_class, RdLessonRow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, RdLessonRow, count);
}

static void
rd_lesson_row_init (RdLessonRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rd_lesson_row_show (RdLessonRow *self, const RdLessonProgress *progress, gboolean is_costliest)
{
  const RdLesson *lesson = progress->lesson;
  const char *subtitle = is_costliest ? _ ("Your costliest habit") : lesson->summary;
  g_autofree char *count = rd_train_words_count (progress->n_solved, lesson->exercises->len);
  g_autofree char *description = g_strjoin (" · ", subtitle, count, NULL);

  g_return_if_fail (RD_IS_LESSON_ROW (self));

  gtk_label_set_text (self->title, lesson->title);
  gtk_label_set_text (self->subtitle, subtitle);
  gtk_label_set_text (self->count, count);
  rd_widget_set_css_class (self, "costliest", is_costliest);
  rd_widget_set_css_class (self, "solved", progress->n_solved == lesson->exercises->len);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "u", lesson->cause);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "train.open-lesson");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description,
                                  -1);
}
