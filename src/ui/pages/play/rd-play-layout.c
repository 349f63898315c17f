#include "config.h"

#include "ui/pages/play/rd-play-layout.h"

#include "ui/util/rd-widget.h"

/* The rows around the board stay usable beside a slim board, and in one piece beside a wide one. */
#define MIN_COLUMN_WIDTH 440
#define MAX_COLUMN_WIDTH 960

#define MIN_SIDE_WIDTH 340
#define MAX_SIDE_WIDTH 560
#define SIDE_GAP 24
#define ROW_GAP 12

/* In a lower window the controls go beside the board, which then has the whole height. */
#define MIN_HEIGHT_FOR_CONTROLS 440

/* How far Game Over reaches past the rows that it covers, which is its padding. */
#define FRAME_WIDTH 8

typedef enum
{
  PART_SCOREBOARD,
  PART_CONTROLS,
  PART_GAME_OVER,
  PART_BANNER,
  PART_BOARD,
  PART_CARDS,
  PART_FIGURES,
  N_PARTS,
} Part;

/* Where everything goes, as for left-to-right text. A part whose box has no width is not shown. */
typedef struct
{
  GtkWidget *parts[N_PARTS];
  GtkAllocation boxes[N_PARTS];
  int width;
  int height;
  double aspect;
  gboolean is_framed;
} Plan;

struct _RdPlayLayout
{
  GtkWidget parent_instance;

  double aspect;
};

G_DEFINE_FINAL_TYPE (RdPlayLayout, rd_play_layout, GTK_TYPE_WIDGET)

static int
get_width (const Plan *plan, Part part)
{
  int minimum;

  gtk_widget_measure (plan->parts[part], GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
  return minimum;
}

static int
get_height (const Plan *plan, Part part, int width)
{
  int minimum;

  gtk_widget_measure (plan->parts[part], GTK_ORIENTATION_VERTICAL,
                      width < 0 ? -1 : MAX (width, get_width (plan, part)), &minimum, NULL, NULL, NULL);
  return minimum;
}

static Plan
start_plan (RdPlayLayout *self, int width, int height)
{
  Plan plan = { .width = width, .height = height, .aspect = self->aspect };
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self));

  for (Part part = 0; part < N_PARTS; part++, child = gtk_widget_get_next_sibling (child))
    plan.parts[part] = child;

  return plan;
}

static int
get_least_width (const Plan *plan)
{
  int width = 0;

  for (Part part = 0; part < N_PARTS; part++)
    if (part != PART_FIGURES)
      width = MAX (width, get_width (plan, part));
  return width;
}

/* The height that a column takes besides the board. */
static int
get_rows_height (const Plan *plan, int width)
{
  return get_height (plan, PART_SCOREBOARD, width) + ROW_GAP + get_height (plan, PART_CARDS, width) +
         get_height (plan, PART_CONTROLS, width);
}

/* Puts @part at the top of @rest, and takes that room out of it. */
static void
stack (Plan *plan, Part part, GtkAllocation *rest, int height, int gap)
{
  plan->boxes[part] = (GtkAllocation){ rest->x, rest->y, rest->width, height };
  rest->y += height > 0 ? height + gap : 0;
  rest->height -= height > 0 ? height + gap : 0;
}

static void
stack_row (Plan *plan, Part part, GtkAllocation *rest, int gap)
{
  stack (plan, part, rest, get_height (plan, part, rest->width), gap);
}

static GtkWidget *
get_status_row (const Plan *plan)
{
  return gtk_widget_get_first_child (plan->parts[PART_CONTROLS]);
}

/* Game Over goes behind the board, and shows above and below it, so that the board stays as it was. */
static void
frame_board (Plan *plan)
{
  const GtkAllocation *board = &plan->boxes[PART_BOARD];
  int top = plan->boxes[PART_SCOREBOARD].y - FRAME_WIDTH;
  int status_height;

  gtk_widget_measure (get_status_row (plan), GTK_ORIENTATION_VERTICAL, -1, &status_height, NULL, NULL, NULL);
  plan->boxes[PART_GAME_OVER] = (GtkAllocation){ board->x - FRAME_WIDTH, top, board->width + 2 * FRAME_WIDTH,
                                                 plan->boxes[PART_CONTROLS].y + status_height - top };
  plan->is_framed = TRUE;
}

/* It takes no notice of the cards, or the timeline would shrink under the pointer. */
static int
get_column_board_width (const Plan *plan)
{
  return (int) (plan->aspect * (plan->height - get_height (plan, PART_SCOREBOARD, -1) - ROW_GAP -
                                get_height (plan, PART_CONTROLS, -1)));
}

static void
plan_column (Plan *plan)
{
  int wanted = CLAMP (get_column_board_width (plan), MIN_COLUMN_WIDTH, MAX_COLUMN_WIDTH);
  int width = MIN (plan->width, MAX (get_least_width (plan), wanted));
  int room = plan->height - get_rows_height (plan, width);
  int board = MAX (get_height (plan, PART_BOARD, -1), MIN (room, (int) (plan->width / plan->aspect)));
  GtkAllocation rest = { (plan->width - width) / 2, MAX (0, room - board) / 2, width, 0 };
  GtkAllocation *board_box = &plan->boxes[PART_BOARD];

  stack_row (plan, PART_SCOREBOARD, &rest, ROW_GAP);
  stack (plan, PART_BOARD, &rest, board, 0);
  board_box->width = CLAMP ((int) (board * plan->aspect), width, plan->width);
  board_box->x = (plan->width - board_box->width) / 2;
  stack_row (plan, PART_CARDS, &rest, 0);
  stack_row (plan, PART_CONTROLS, &rest, 0);

  if (get_height (plan, PART_GAME_OVER, width) > 0)
    frame_board (plan);
}

static void
plan_side (Plan *plan, GtkAllocation side, gboolean has_controls)
{
  int controls = has_controls ? get_height (plan, PART_CONTROLS, side.width) : 0;
  int game_over = get_height (plan, PART_GAME_OVER, side.width);
  GtkAllocation below;

  if (has_controls)
    {
      side.height -= controls;
      plan->boxes[PART_CONTROLS] = (GtkAllocation){ side.x, side.y + side.height, side.width, controls };
    }

  /* Game Over covers the scoreboard if there is no room for both. */
  below = side;
  stack_row (plan, PART_SCOREBOARD, &below, ROW_GAP);
  if (game_over == 0 || game_over + ROW_GAP + get_height (plan, PART_CARDS, side.width) <= below.height)
    side = below;

  stack (plan, PART_GAME_OVER, &side, game_over, ROW_GAP);
  stack_row (plan, PART_CARDS, &side, ROW_GAP);
  if (side.height >= get_height (plan, PART_FIGURES, side.width))
    stack (plan, PART_FIGURES, &side, side.height, 0);
}

/* Returns FALSE, having done nothing, if a column serves the board better. */
static gboolean
plan_side_by_side (Plan *plan)
{
  gboolean is_low = plan->height < MIN_HEIGHT_FOR_CONTROLS;
  int controls = is_low ? 0 : get_height (plan, PART_CONTROLS, -1);
  int least_side = MAX (MAX (MIN_SIDE_WIDTH, get_least_width (plan)), get_width (plan, PART_FIGURES));
  int least_main = get_width (plan, is_low ? PART_BOARD : PART_CONTROLS);
  int room = plan->width - SIDE_GAP - least_side;
  int width, side_width, board;
  GtkAllocation rest;

  if (room < MAX (least_main, get_column_board_width (plan)))
    return FALSE;

  width = (int) (plan->aspect * (plan->height - controls));
  width = CLAMP (MAX (width, is_low ? 0 : MIN_COLUMN_WIDTH), least_main, room);
  side_width = MAX (least_side, MIN (plan->width - SIDE_GAP - width, MAX_SIDE_WIDTH));
  board =
      MAX (get_height (plan, PART_BOARD, -1), MIN (plan->height - controls, (int) (width / plan->aspect)));
  rest = (GtkAllocation){ (plan->width - width - SIDE_GAP - side_width) / 2,
                          MAX (0, plan->height - controls - board) / 2, width, plan->height };

  stack (plan, PART_BOARD, &rest, board, 0);
  if (!is_low)
    stack (plan, PART_CONTROLS, &rest, controls, 0);
  plan_side (plan, (GtkAllocation){ rest.x + width + SIDE_GAP, 0, side_width, plan->height }, is_low);
  return TRUE;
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
  Plan plan = start_plan (RD_PLAY_LAYOUT (widget), 0, 0);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = get_least_width (&plan);
  else
    *minimum = get_rows_height (&plan, -1) + get_height (&plan, PART_BOARD, -1);
  *natural = *minimum;
}

static void
rd_play_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Plan plan = start_plan (RD_PLAY_LAYOUT (widget), width, height);
  GtkAllocation *banner = &plan.boxes[PART_BANNER];

  if (!plan_side_by_side (&plan))
    plan_column (&plan);

  gtk_widget_set_child_visible (get_status_row (&plan), !plan.is_framed);
  *banner = plan.boxes[PART_SCOREBOARD];
  banner->height = MAX (banner->height, get_height (&plan, PART_BANNER, banner->width));

  for (Part part = 0; part < N_PARTS; part++)
    {
      GtkAllocation box = plan.boxes[part];

      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        box.x = width - box.x - box.width;
      gtk_widget_set_child_visible (plan.parts[part], box.width > 0);
      if (box.width > 0)
        gtk_widget_size_allocate (plan.parts[part], &box, -1);
    }
}

/* The figures read the score tables when they are mapped, which must wait until they have a place. */
static void
rd_play_layout_root (GtkWidget *widget)
{
  gtk_widget_set_child_visible (start_plan (RD_PLAY_LAYOUT (widget), 0, 0).parts[PART_FIGURES], FALSE);

  GTK_WIDGET_CLASS (rd_play_layout_parent_class)->root (widget);
}

static void
rd_play_layout_dispose (GObject *object)
{
  rd_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (rd_play_layout_parent_class)->dispose (object);
}

static void
rd_play_layout_class_init (RdPlayLayoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_play_layout_dispose;
  widget_class->root = rd_play_layout_root;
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
