#include "config.h"

#include "ui/pages/train/rd-lesson-screen.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/pages/train/rd-train-words.h"
#include "ui/widgets/coach/rd-reason-view.h"
#include "ui/widgets/rd-focus-box.h"

#define SCENE_MS 1500

/* The example is acted out once, and then rests on its position. */
typedef enum
{
  SCENE_BEFORE_MISTAKE,
  SCENE_MISTAKE,
  SCENE_BEFORE_BEST,
  SCENE_BEST,
  SCENE_END,
} Scene;

struct _RdLessonScreen
{
  RdTrainScreen parent_instance;

  GtkWidget *text_card;
  GtkLabel *text;
  RdReasonView *reason;
  GtkLabel *legend;

  const RdLesson *lesson;
  Scene scene;
  guint scene_id;
};

G_DEFINE_FINAL_TYPE (RdLessonScreen, rd_lesson_screen, RD_TYPE_TRAIN_SCREEN)

static void
show_scene (RdLessonScreen *self)
{
  const RdExercise *example = &self->lesson->example;
  RdBoardMarks *marks = rd_train_screen_get_marks (self);
  double risks[RD_N_DIRECTIONS] = { NAN, NAN, NAN, NAN };

  rd_train_screen_set_board (self, &example->board);
  if (self->scene == SCENE_MISTAKE || self->scene == SCENE_BEST)
    rd_board_view_show_slide (rd_train_screen_get_board (self), &example->board, example->variant,
                              self->scene == SCENE_BEST ? example->best : example->mistake);

  if (self->scene != SCENE_BEFORE_BEST && self->scene != SCENE_BEST)
    risks[example->mistake] = example->risks[example->mistake];
  if (self->scene >= SCENE_BEFORE_BEST)
    risks[example->best] = example->risks[example->best];
  rd_board_marks_show_risks (marks, &example->board, risks, example->best);
  if (!isnan (risks[example->mistake]))
    rd_board_marks_show_played (marks, example->mistake, RD_GRADE_BLUNDER);
}

static gboolean
show_next_scene (gpointer user_data)
{
  RdLessonScreen *self = user_data;

  self->scene++;
  show_scene (self);
  if (self->scene == SCENE_END)
    self->scene_id = 0;
  return self->scene_id != 0;
}

static void
watch (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RdLessonScreen *self = RD_LESSON_SCREEN (widget);

  g_clear_handle_id (&self->scene_id, g_source_remove);
  self->scene = SCENE_BEFORE_MISTAKE;
  self->scene_id = g_timeout_add (SCENE_MS, show_next_scene, self);
  show_scene (self);
}

static void
show_words (RdLessonScreen *self, const RdLesson *lesson)
{
  const RdExercise *example = &lesson->example;
  g_autofree char *legend = rd_train_words_legend (example);
  g_autofree char *reason = NULL;
  g_autofree char *spoken = NULL;

  gtk_label_set_text (self->text, lesson->text);
  gtk_label_set_text (self->legend, legend);
  rd_reason_view_show (self->reason,
                       &(RdContrast){ &example->board, example->variant, example->mistake, example->best,
                                      example->risks, .worse_role = C_ ("whose move", "Worse") });

  reason = rd_reason_view_describe (self->reason);
  /* Translators: a screen reader says this of a lesson: its text, and then the example on the board. */
  spoken = g_strdup_printf (_ ("%s Example: %s"), lesson->text, reason);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->text_card), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  lesson->title, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken, -1);
}

static gboolean
rd_lesson_screen_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (RD_LESSON_SCREEN (widget)->text_card);
}

static void
rd_lesson_screen_dispose (GObject *object)
{
  g_clear_handle_id (&RD_LESSON_SCREEN (object)->scene_id, g_source_remove);

  G_OBJECT_CLASS (rd_lesson_screen_parent_class)->dispose (object);
}

static void
rd_lesson_screen_class_init (RdLessonScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_lesson_screen_dispose;
  widget_class->grab_focus = rd_lesson_screen_grab_focus;

  g_type_ensure (RD_TYPE_FOCUS_BOX);
  g_type_ensure (RD_TYPE_REASON_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/train/rd-lesson-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, RdLessonScreen, text_card);
  gtk_widget_class_bind_template_child (widget_class, RdLessonScreen, text);
  gtk_widget_class_bind_template_child (widget_class, RdLessonScreen, reason);
  gtk_widget_class_bind_template_child (widget_class, RdLessonScreen, legend);

  gtk_widget_class_install_action (widget_class, "lesson.watch", NULL, watch);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, 0, "train.practice", NULL);
}

static void
rd_lesson_screen_init (RdLessonScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rd_lesson_screen_new (const RdLessonProgress *progress)
{
  const RdLesson *lesson = progress->lesson;
  g_autofree char *count = rd_train_words_count (progress->n_solved, lesson->exercises->len);
  /* Translators: as in "4 of 10 solved". */
  g_autofree char *status = g_strdup_printf (_ ("%s solved"), count);
  RdLessonScreen *self = g_object_new (RD_TYPE_LESSON_SCREEN, "title", lesson->title, "status", status, NULL);

  self->lesson = lesson;
  show_words (self, lesson);
  watch (GTK_WIDGET (self), NULL, NULL);
  return GTK_WIDGET (self);
}

const RdLesson *
rd_lesson_screen_get_lesson (RdLessonScreen *self)
{
  return self->lesson;
}
