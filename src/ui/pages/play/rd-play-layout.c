#include "config.h"

#include "ui/pages/play/rd-play-layout.h"

/* The rows around the board stay usable beside a slim board, and in one piece beside a wide one. */
#define MIN_COLUMN_WIDTH 440
#define MAX_COLUMN_WIDTH 960

/* In a low, wide window they make a panel beside the board, which then has the whole height. */
#define MAX_PANEL_HEIGHT 800
#define PANEL_WIDTH 380
#define PANEL_GAP 24

enum
{
  ROW_CARDS,
  ROW_BOARD,
  ROW_GAME_OVER,
  ROW_CONTROLS,
  N_ROWS,
};

typedef struct
{
  GtkWidget *widgets[N_ROWS];
  int heights[N_ROWS];
  int min_width;
  int left;
} Rows;

struct _RdPlayLayout
{
  GtkWidget parent_instance;

  double aspect;
};

G_DEFINE_FINAL_TYPE (RdPlayLayout, rd_play_layout, GTK_TYPE_WIDGET)

static int
get_minimum (GtkWidget *child, GtkOrientation orientation)
{
  int minimum;

  gtk_widget_measure (child, orientation, -1, &minimum, NULL, NULL, NULL);
  return minimum;
}

static void
place (const Rows *rows, guint row, int x, int y, int width)
{
  gtk_widget_size_allocate (rows->widgets[row],
                            &(GtkAllocation){ rows->left + x, y, width, rows->heights[row] }, -1);
}

/* The coach's cards wrap their text. */
static void
fit_game_over_row (Rows *rows, int width)
{
  gtk_widget_measure (rows->widgets[ROW_GAME_OVER], GTK_ORIENTATION_VERTICAL, width,
                      &rows->heights[ROW_GAME_OVER], NULL, NULL, NULL);
}

static void
arrange_in_column (Rows *rows, double aspect, int width, int height)
{
  int room = height - rows->heights[ROW_CARDS] - rows->heights[ROW_CONTROLS];
  /* The width takes no notice of the game-over card, or the timeline would shrink under the pointer. */
  int column_width =
      MIN (width, MAX (rows->min_width, CLAMP ((int) (room * aspect), MIN_COLUMN_WIDTH, MAX_COLUMN_WIDTH)));
  int y;

  fit_game_over_row (rows, column_width);
  room -= rows->heights[ROW_GAME_OVER];
  rows->heights[ROW_BOARD] = MAX (rows->heights[ROW_BOARD], MIN (room, (int) (width / aspect)));

  y = (room - rows->heights[ROW_BOARD]) / 2;
  for (guint row = 0; row < N_ROWS; row++)
    {
      int row_width = column_width;

      if (row == ROW_BOARD)
        row_width = CLAMP ((int) (rows->heights[row] * aspect), column_width, width);

      place (rows, row, (width - row_width) / 2, y, row_width);
      y += rows->heights[row];
    }
}

/* Returns FALSE, having done nothing, if the board at full height leaves no room for the rest. */
static gboolean
arrange_side_by_side (Rows *rows, double aspect, int width, int height, gboolean is_rtl)
{
  int board_width =
      MAX ((int) (height * aspect), get_minimum (rows->widgets[ROW_BOARD], GTK_ORIENTATION_HORIZONTAL));
  int panel_width = MAX (PANEL_WIDTH, rows->min_width);
  int margin = (width - board_width - PANEL_GAP - panel_width) / 2;
  int y;

  if (margin < 0)
    return FALSE;

  fit_game_over_row (rows, panel_width);
  y = (height - rows->heights[ROW_CARDS] - rows->heights[ROW_GAME_OVER] - rows->heights[ROW_CONTROLS]) / 2;
  rows->heights[ROW_BOARD] = height;
  place (rows, ROW_BOARD, is_rtl ? width - margin - board_width : margin, 0, board_width);
  for (guint row = 0; row < N_ROWS; row++)
    if (row != ROW_BOARD)
      {
        place (rows, row, is_rtl ? margin : width - margin - panel_width, y, panel_width);
        y += rows->heights[row];
      }

  return TRUE;
}

/* Takes the side panel's room out of @width or @height, unless it is empty. */
static void
place_side_panel (GtkWidget *panel, Rows *rows, int *width, int *height, gboolean is_rtl)
{
  int panel_width = MAX (PANEL_WIDTH, get_minimum (panel, GTK_ORIENTATION_HORIZONTAL));
  int minimum, natural;
  int spare = *height;
  GtkAllocation box = { 0, 0, *width, 0 };

  gtk_widget_measure (panel, GTK_ORIENTATION_VERTICAL, *width, &minimum, &natural, NULL, NULL);
  for (guint row = 0; row < N_ROWS; row++)
    spare -= rows->heights[row];

  if (natural > 0 && *width >= MAX (MIN_COLUMN_WIDTH, rows->min_width) + PANEL_GAP + panel_width)
    {
      box = (GtkAllocation){ is_rtl ? 0 : *width - panel_width, 0, panel_width, *height };
      rows->left = is_rtl ? panel_width + PANEL_GAP : 0;
      *width -= panel_width + PANEL_GAP;
    }
  else
    {
      /* The board and the panel share what the window has to spare. */
      box.height = CLAMP ((spare + minimum) / 2, minimum, natural);
      box.y = *height -= box.height;
    }
  gtk_widget_size_allocate (panel, &box, -1);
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
      int size = get_minimum (child, orientation);

      *minimum = orientation == GTK_ORIENTATION_VERTICAL ? *minimum + size : MAX (*minimum, size);
    }
  *natural = *minimum;
}

static void
rd_play_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  double aspect = RD_PLAY_LAYOUT (widget)->aspect;
  gboolean is_rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  GtkWidget *child = gtk_widget_get_first_child (widget);
  Rows rows = { 0 };

  for (guint row = 0; row < N_ROWS; row++, child = gtk_widget_get_next_sibling (child))
    {
      rows.widgets[row] = child;
      rows.heights[row] = get_minimum (child, GTK_ORIENTATION_VERTICAL);
      rows.min_width = MAX (rows.min_width, get_minimum (child, GTK_ORIENTATION_HORIZONTAL));
    }

  place_side_panel (child, &rows, &width, &height, is_rtl);
  if (height > MAX_PANEL_HEIGHT || !arrange_side_by_side (&rows, aspect, width, height, is_rtl))
    arrange_in_column (&rows, aspect, width, height);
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
