#include "ui/widgets/rd-panel-layout.h"
#include "ui/util/rd-widget.h"

#define MIN_STAGE_WIDTH 320
#define MIN_PANEL_WIDTH 340
#define MAX_PANEL_WIDTH 480
#define PANEL_SHARE 0.38
/* Over a panel, the board has this share of the height, unless it is too narrow to use it. */
#define STAGE_SHARE 0.48
#define CONTROLS_HEIGHT 48

struct _RdPanelLayout
{
  GtkWidget parent_instance;

  gboolean is_narrow;
  guint notify_id;
};

enum
{
  PROP_NARROW = 1,
};

G_DEFINE_FINAL_TYPE (RdPanelLayout, rd_panel_layout, GTK_TYPE_WIDGET)

static int
get_minimum (GtkWidget *child, GtkOrientation orientation)
{
  int minimum;

  gtk_widget_measure (child, orientation, -1, &minimum, NULL, NULL, NULL);
  return minimum;
}

/* Widgets may not change while they are being laid out. */
static void
notify_narrow (gpointer user_data)
{
  RdPanelLayout *self = user_data;

  self->notify_id = 0;
  rd_widget_set_css_class (self, "narrow", self->is_narrow);
  g_object_notify (G_OBJECT (self), "narrow");
}

static void
rd_panel_layout_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  int stage = get_minimum (gtk_widget_get_first_child (widget), orientation);
  int panel = get_minimum (gtk_widget_get_last_child (widget), orientation);

  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL ? stage + panel : MAX (stage, panel);
}

static void
rd_panel_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RdPanelLayout *self = RD_PANEL_LAYOUT (widget);
  GtkWidget *stage = gtk_widget_get_first_child (widget);
  GtkWidget *panel = gtk_widget_get_last_child (widget);
  gboolean is_rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int panel_width = MAX (CLAMP ((int) (width * PANEL_SHARE), MIN_PANEL_WIDTH, MAX_PANEL_WIDTH),
                         get_minimum (panel, GTK_ORIENTATION_HORIZONTAL));
  int stage_width = width - panel_width;
  gboolean is_narrow = stage_width < MAX (MIN_STAGE_WIDTH, get_minimum (stage, GTK_ORIENTATION_HORIZONTAL));
  int stage_height = CLAMP (MIN ((int) (height * STAGE_SHARE), width + CONTROLS_HEIGHT),
                            get_minimum (stage, GTK_ORIENTATION_VERTICAL),
                            height - get_minimum (panel, GTK_ORIENTATION_VERTICAL));

  if (is_narrow)
    {
      gtk_widget_size_allocate (stage, &(GtkAllocation){ 0, 0, width, stage_height }, -1);
      gtk_widget_size_allocate (panel, &(GtkAllocation){ 0, stage_height, width, height - stage_height }, -1);
    }
  else
    {
      gtk_widget_size_allocate (stage, &(GtkAllocation){ is_rtl ? panel_width : 0, 0, stage_width, height },
                                -1);
      gtk_widget_size_allocate (panel, &(GtkAllocation){ is_rtl ? 0 : stage_width, 0, panel_width, height },
                                -1);
    }

  if (is_narrow != self->is_narrow && self->notify_id == 0)
    self->notify_id = g_idle_add_once (notify_narrow, self);
  self->is_narrow = is_narrow;
}

static void
rd_panel_layout_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, RD_PANEL_LAYOUT (object)->is_narrow);
}

static void
rd_panel_layout_dispose (GObject *object)
{
  g_clear_handle_id (&RD_PANEL_LAYOUT (object)->notify_id, g_source_remove);
  rd_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (rd_panel_layout_parent_class)->dispose (object);
}

static void
rd_panel_layout_class_init (RdPanelLayoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = rd_panel_layout_get_property;
  G_OBJECT_CLASS (klass)->dispose = rd_panel_layout_dispose;
  widget_class->measure = rd_panel_layout_measure;
  widget_class->size_allocate = rd_panel_layout_size_allocate;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_NARROW,
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "panellayout");
}

static void
rd_panel_layout_init (RdPanelLayout *self)
{
}
