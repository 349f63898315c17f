#include "config.h"

#include "ui/widgets/rd-focus-box.h"

G_DEFINE_TYPE (RdFocusBox, rd_focus_box, GTK_TYPE_BOX)

static gboolean
rd_focus_box_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return !gtk_widget_is_focus (widget) && gtk_widget_grab_focus (widget);
}

static void
rd_focus_box_class_init (RdFocusBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = rd_focus_box_focus;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
rd_focus_box_init (RdFocusBox *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}
