#include "config.h"

#include "ui/play/rd-play-layout.h"

/* The rows around the board stay usable beside a slim board, and in one piece beside a wide one. */
#define MIN_COLUMN_WIDTH 440
#define MAX_COLUMN_WIDTH 960

enum
{
  ROW_CARDS,
  ROW_BOARD,
  ROW_GAME_OVER,
  ROW_CONTROLS,
  N_ROWS,
};

struct _RdPlayLayout
{
  GtkWidget parent_instance;

  double aspect;
};

G_DEFINE_FINAL_TYPE (RdPlayLayout, rd_play_layout, GTK_TYPE_WIDGET)

static int
get_minimum (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (child, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static void
rd_play_layout_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  *minimum = 0;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int size = get_minimum (child, orientation, -1);

      *minimum = orientation == GTK_ORIENTATION_VERTICAL ? *minimum + size : MAX (*minimum, size);
    }
  *natural = *minimum;
}

static void
rd_play_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  double aspect = RD_PLAY_LAYOUT (widget)->aspect;
  GtkWidget *rows[N_ROWS];
  int heights[N_ROWS];
  int column_width = MIN_COLUMN_WIDTH;
  int room;
  int y;

  for (guint i = 0; i < N_ROWS; i++)
    {
      rows[i] = i == 0 ? gtk_widget_get_first_child (widget) : gtk_widget_get_next_sibling (rows[i - 1]);
      heights[i] = get_minimum (rows[i], GTK_ORIENTATION_VERTICAL, -1);
      column_width = MAX (column_width, get_minimum (rows[i], GTK_ORIENTATION_HORIZONTAL, -1));
    }

  /* The width takes no notice of the game-over card, or the timeline would shrink under the pointer. */
  room = height - heights[ROW_CARDS] - heights[ROW_CONTROLS];
  column_width = MIN (width, MAX (column_width, MIN ((int) (room * aspect), MAX_COLUMN_WIDTH)));
  room -= heights[ROW_GAME_OVER];
  heights[ROW_BOARD] = MAX (heights[ROW_BOARD], MIN (room, (int) (width / aspect)));

  y = (room - heights[ROW_BOARD]) / 2;
  for (guint i = 0; i < N_ROWS; i++)
    {
      int row_width = column_width;

      if (i == ROW_BOARD)
        row_width = CLAMP ((int) (heights[i] * aspect), column_width, width);

      gtk_widget_size_allocate (rows[i],
                                &(GtkAllocation){ (width - row_width) / 2, y, row_width, heights[i] }, -1);
      y += heights[i];
    }
}

static void
rd_play_layout_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (rd_play_layout_parent_class)->dispose (object);
}

static void
rd_play_layout_class_init (RdPlayLayoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_play_layout_dispose;
  widget_class->measure = rd_play_layout_measure;
  widget_class->size_allocate = rd_play_layout_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "playlayout");
}

static void
rd_play_layout_init (RdPlayLayout *self)
{
  self->aspect = 1;
}

void
rd_play_layout_set_aspect (RdPlayLayout *self, double aspect)
{
  self->aspect = aspect;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
