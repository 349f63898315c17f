#include "config.h"

#include "ui/pages/train/rd-train-screen.h"

#include "ui/widgets/board/rd-keys.h"
#include "ui/widgets/rd-panel-layout.h"

typedef struct
{
  RdBoardView *board;
  GtkLabel *title;
  GtkLabel *status;
  AdwBin *button_holder;
  GtkScrolledWindow *scroller;
  AdwBin *content_holder;

  RdBoardMarks *marks;
} RdTrainScreenPrivate;

enum
{
  PROP_TITLE = 1,
  PROP_STATUS,
  PROP_BUTTON,
  PROP_CONTENT,
  N_PROPS,
};

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RdTrainScreen, rd_train_screen, ADW_TYPE_BIN)

static RdTrainScreenPrivate *
get_private (gpointer self)
{
  return rd_train_screen_get_instance_private (RD_TRAIN_SCREEN (self));
}

static void
on_move (RdTrainScreen *self, RdDirection direction)
{
  if (RD_TRAIN_SCREEN_GET_CLASS (self)->move != NULL)
    RD_TRAIN_SCREEN_GET_CLASS (self)->move (self, direction);
}

static void
rd_train_screen_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RdTrainScreenPrivate *priv = get_private (object);

  if (id == PROP_TITLE || id == PROP_STATUS)
    gtk_label_set_text (id == PROP_TITLE ? priv->title : priv->status, g_value_get_string (value));
  else
    adw_bin_set_child (id == PROP_BUTTON ? priv->button_holder : priv->content_holder,
                       g_value_get_object (value));
}

static void
rd_train_screen_class_init (RdTrainScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", flags),
    [PROP_STATUS] = g_param_spec_string ("status", NULL, NULL, "", flags),
    [PROP_BUTTON] = g_param_spec_object ("button", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_CONTENT] = g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, flags),
  };

  G_OBJECT_CLASS (klass)->set_property = rd_train_screen_set_property;
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  g_type_ensure (RD_TYPE_BOARD_VIEW);
  g_type_ensure (RD_TYPE_PANEL_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/train/rd-train-screen.ui");
  gtk_widget_class_bind_template_child_private (widget_class, RdTrainScreen, board);
  gtk_widget_class_bind_template_child_private (widget_class, RdTrainScreen, title);
  gtk_widget_class_bind_template_child_private (widget_class, RdTrainScreen, status);
  gtk_widget_class_bind_template_child_private (widget_class, RdTrainScreen, button_holder);
  gtk_widget_class_bind_template_child_private (widget_class, RdTrainScreen, scroller);
  gtk_widget_class_bind_template_child_private (widget_class, RdTrainScreen, content_holder);
  gtk_widget_class_bind_template_callback (widget_class, on_move);
}

static void
rd_train_screen_init (RdTrainScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  get_private (self)->marks = rd_board_marks_new (get_private (self)->board);
}

RdBoardView *
rd_train_screen_get_board (gpointer self)
{
  return get_private (self)->board;
}

RdBoardMarks *
rd_train_screen_get_marks (gpointer self)
{
  return get_private (self)->marks;
}

void
rd_train_screen_set_board (gpointer self, const RdBoard *board)
{
  rd_board_view_set_board (get_private (self)->board, board);
  rd_board_marks_clear (get_private (self)->marks);
}

void
rd_train_screen_scroll_to_top (gpointer self)
{
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (get_private (self)->scroller), 0);
}

/* The focus stays where it is, so that one arrow too many does not take it from the main button. */
gboolean
rd_train_screen_handle_key (gpointer self, guint keyval, guint keycode, GdkModifierType state)
{
  RdDirection direction;

  if (RD_TRAIN_SCREEN_GET_CLASS (self)->move == NULL ||
      !rd_keys_get_direction (keyval, keycode, state, &direction))
    return GDK_EVENT_PROPAGATE;

  on_move (self, direction);
  return GDK_EVENT_STOP;
}
