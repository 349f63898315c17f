#include "config.h"

#include "ui/pages/train/rd-columns-layout.h"

#define MIN_COLUMN_WIDTH 275
#define GAP 16

struct _RdColumnsLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (RdColumnsLayout, rd_columns_layout, GTK_TYPE_LAYOUT_MANAGER)

static int
get_minimum_width (GtkWidget *widget)
{
  int first, second;

  gtk_widget_measure (gtk_widget_get_first_child (widget), GTK_ORIENTATION_HORIZONTAL, -1, &first, NULL, NULL,
                      NULL);
  gtk_widget_measure (gtk_widget_get_last_child (widget), GTK_ORIENTATION_HORIZONTAL, -1, &second, NULL, NULL,
                      NULL);
  return MAX (first, second);
}

/* It is all of @width if the children do not fit side by side. */
static int
get_column_width (GtkWidget *widget, int width)
{
  int share = (width - GAP) / 2;

  return share >= MAX (MIN_COLUMN_WIDTH, get_minimum_width (widget)) ? share : width;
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
  int column_width = for_size < 0 ? G_MAXSHORT : get_column_width (widget, for_size);
  int first, second;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = get_minimum_width (widget);
      *natural = MAX (*minimum, 2 * (MIN_COLUMN_WIDTH + GAP));
      return;
    }

  first = get_height (gtk_widget_get_first_child (widget), column_width);
  second = get_height (gtk_widget_get_last_child (widget), column_width);
  *minimum = column_width == for_size ? first + GAP + second : MAX (first, second);
  *natural = *minimum;
}

static void
rd_columns_layout_allocate (GtkLayoutManager *manager, GtkWidget *widget, int width, int height, int baseline)
{
  GtkAllocation first = { 0, 0, get_column_width (widget, width), height };
  GtkAllocation second = first;

  if (first.width == width)
    {
      first.height = get_height (gtk_widget_get_first_child (widget), width);
      second.y = first.height + GAP;
      second.height = get_height (gtk_widget_get_last_child (widget), width);
    }
  else if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    first.x = second.width + GAP;
  else
    second.x = first.width + GAP;

  gtk_widget_size_allocate (gtk_widget_get_first_child (widget), &first, -1);
  gtk_widget_size_allocate (gtk_widget_get_last_child (widget), &second, -1);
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
