#include "config.h"

#include "ui/pages/train/rd-columns-layout.h"

#define MIN_COLUMN_WIDTH 275
#define GAP 16

struct _RdColumnsLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (RdColumnsLayout, rd_columns_layout, GTK_TYPE_LAYOUT_MANAGER)

static GPtrArray *
list_shown_children (GtkWidget *widget)
{
  GPtrArray *children = g_ptr_array_new ();

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      g_ptr_array_add (children, child);
  return children;
}

static int
get_minimum_width (const GPtrArray *children)
{
  int widest = 0;

  for (guint i = 0; i < children->len; i++)
    {
      int width;

      gtk_widget_measure (children->pdata[i], GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
      widest = MAX (widest, width);
    }
  return widest;
}

/* It is all of @width if the children do not fit side by side. */
static int
get_column_width (const GPtrArray *children, int width)
{
  int share = (width + GAP) / MAX ((int) children->len, 1) - GAP;

  return share >= MAX (MIN_COLUMN_WIDTH, get_minimum_width (children)) ? share : width;
}

static int
get_height (GtkWidget *child, int width)
{
  int height;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  return height;
}

static GtkSizeRequestMode
rd_columns_layout_get_request_mode (GtkLayoutManager *manager, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
rd_columns_layout_measure (GtkLayoutManager *manager,
                           GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  g_autoptr (GPtrArray) children = list_shown_children (widget);
  int column_width = for_size < 0 ? G_MAXSHORT : get_column_width (children, for_size);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = get_minimum_width (children);
      *natural = MAX (*minimum, (int) children->len * (MIN_COLUMN_WIDTH + GAP));
      return;
    }

  *minimum = 0;
  for (guint i = 0; i < children->len; i++)
    {
      int height = get_height (children->pdata[i], column_width);

      *minimum = column_width == for_size ? *minimum + (i > 0 ? GAP : 0) + height : MAX (*minimum, height);
    }
  *natural = *minimum;
}

static void
rd_columns_layout_allocate (GtkLayoutManager *manager, GtkWidget *widget, int width, int height, int baseline)
{
  g_autoptr (GPtrArray) children = list_shown_children (widget);
  gboolean is_rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  GtkAllocation box = { 0, 0, get_column_width (children, width), height };

  for (guint i = 0; i < children->len; i++)
    {
      if (box.width == width)
        {
          box.y += i > 0 ? box.height + GAP : 0;
          box.height = get_height (children->pdata[i], width);
        }
      else
        box.x = (int) (is_rtl ? children->len - 1 - i : i) * (box.width + GAP);
      gtk_widget_size_allocate (children->pdata[i], &box, -1);
    }
}

static void
rd_columns_layout_class_init (RdColumnsLayoutClass *klass)
{
  GtkLayoutManagerClass *manager_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  manager_class->get_request_mode = rd_columns_layout_get_request_mode;
  manager_class->measure = rd_columns_layout_measure;
  manager_class->allocate = rd_columns_layout_allocate;
}

static void
rd_columns_layout_init (RdColumnsLayout *self)
{
}
