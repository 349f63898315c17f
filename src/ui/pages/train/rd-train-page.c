#include "config.h"

#include "ui/pages/train/rd-train-page.h"

#include "ui/pages/train/rd-endgame-list.h"
#include "ui/pages/train/rd-endgame-screen.h"
#include "ui/pages/train/rd-lesson-screen.h"
#include "ui/pages/train/rd-round-screen.h"
#include "ui/pages/train/rd-train-overview.h"
#include "ui/util/rd-toast.h"

struct _RdTrainPage
{
  RdPage parent_instance;

  GtkStack *screens; /* the last one shows */
  RdTrainOverview *overview;
};

G_DEFINE_FINAL_TYPE (RdTrainPage, rd_train_page, RD_TYPE_PAGE)

static GtkWidget *
get_screen (RdTrainPage *self)
{
  return gtk_stack_get_visible_child (self->screens);
}

static void
push (RdTrainPage *self, GtkWidget *screen)
{
  gtk_stack_add_child (self->screens, screen);
  gtk_stack_set_visible_child (self->screens, screen);
  gtk_widget_grab_focus (screen);
}

/* The stack gives the focus back to where it was, but the list of endgames has new rows by then. */
static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RdTrainPage *self = RD_TRAIN_PAGE (widget);
  GtkWidget *screen = get_screen (self);

  if (screen == GTK_WIDGET (self->overview))
    return;

  /* Before the focus arrives, or a screen reader says what has changed twice. */
  if (gtk_widget_get_prev_sibling (screen) == GTK_WIDGET (self->overview))
    rd_train_overview_refresh (self->overview, rd_page_get_library (self));
  gtk_stack_set_visible_child (self->screens, gtk_widget_get_prev_sibling (screen));
  gtk_stack_remove (self->screens, screen);
  if (get_screen (self) != GTK_WIDGET (self->overview) ||
      gtk_widget_get_focus_child (get_screen (self)) == NULL)
    gtk_widget_grab_focus (widget);
}

static void
practice (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RdTrainPage *self = RD_TRAIN_PAGE (widget);
  const RdLesson *lesson = RD_IS_LESSON_SCREEN (get_screen (self))
                               ? rd_lesson_screen_get_lesson (RD_LESSON_SCREEN (get_screen (self)))
                               : NULL;
  g_autoptr (GError) error = NULL;
  GtkWidget *screen = rd_round_screen_new (rd_page_get_library (self), lesson, &error);

  if (screen == NULL)
    {
      rd_toast_show_text (widget, error->message);
      return;
    }

  /* A round takes the place of its lesson, so that it ends at the overview. */
  go_back (widget, NULL, NULL);
  push (self, screen);
}

static void
open_lesson (GtkWidget *widget, const char *action, GVariant *cause)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) lessons = rd_library_list_lessons (rd_page_get_library (widget), &error);

  if (lessons == NULL)
    rd_toast_show_text (widget, error->message);

  for (guint i = 0; lessons != NULL && i < lessons->len; i++)
    if (g_array_index (lessons, RdLessonProgress, i).lesson->cause == g_variant_get_uint32 (cause))
      push (RD_TRAIN_PAGE (widget), rd_lesson_screen_new (&g_array_index (lessons, RdLessonProgress, i)));
}

static void
on_endgame_chosen (RdTrainPage *self, const RdEndgameInfo *info)
{
  push (self, rd_endgame_screen_new (rd_page_get_library (self), info));
}

static void
choose_endgame (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWidget *list = rd_endgame_list_new (rd_page_get_library (widget));

  g_signal_connect_swapped (list, "chosen", G_CALLBACK (on_endgame_chosen), widget);
  push (RD_TRAIN_PAGE (widget), list);
}

static void
rd_train_page_refresh (RdPage *page)
{
  RdTrainPage *self = RD_TRAIN_PAGE (page);

  if (get_screen (self) == GTK_WIDGET (self->overview))
    rd_train_overview_refresh (self->overview, rd_page_get_library (self));
}

static gboolean
rd_train_page_key_pressed (RdPage *page, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *screen = get_screen (RD_TRAIN_PAGE (page));

  return RD_IS_TRAIN_SCREEN (screen) && rd_train_screen_handle_key (screen, keyval, keycode, state);
}

static gboolean
rd_train_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_screen (RD_TRAIN_PAGE (widget)));
}

/* Exercises fall due while the window is left open. */
static void
rd_train_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rd_train_page_parent_class)->root (widget);

  g_signal_connect_object (gtk_widget_get_root (widget), "notify::is-active",
                           G_CALLBACK (rd_page_queue_refresh), widget, G_CONNECT_SWAPPED);
}

static void
rd_train_page_class_init (RdTrainPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = rd_train_page_grab_focus;
  widget_class->root = rd_train_page_root;
  RD_PAGE_CLASS (klass)->refresh = rd_train_page_refresh;
  RD_PAGE_CLASS (klass)->key_pressed = rd_train_page_key_pressed;

  g_type_ensure (RD_TYPE_TRAIN_OVERVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/train/rd-train-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RdTrainPage, screens);
  gtk_widget_class_bind_template_child (widget_class, RdTrainPage, overview);

  gtk_widget_class_install_action (widget_class, "train.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "train.practice", NULL, practice);
  gtk_widget_class_install_action (widget_class, "train.open-lesson", "u", open_lesson);
  gtk_widget_class_install_action (widget_class, "train.choose-endgame", NULL, choose_endgame);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "train.back", NULL);
}

static void
rd_train_page_init (RdTrainPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
