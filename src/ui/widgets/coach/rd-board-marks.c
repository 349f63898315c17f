#include "config.h"

#include "ui/widgets/coach/rd-board-marks.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/widgets/board/rd-geometry.h"
#include "ui/widgets/coach/rd-coach-words.h"

/* How far a mark may reach outside the board's widget, which is less than the margin round that. */
#define MAX_OVERHANG 11
/* How far it should reach into the board at most, in cells; and towards the side of a number, which is wide.
 */
#define MAX_COVER 0.22F
#define MAX_SIDE_COVER 0.15F
/* A label of ordinary text is no higher than this, and never shrinks. */
#define MIN_HEIGHT 24.0F

#define CENTER RD_N_DIRECTIONS
#define N_PLACES (RD_N_DIRECTIONS + 1)

struct _RdBoardMarks
{
  GtkWidget parent_instance;

  RdBoardView *board;
  guint8 rows;
  GtkWidget *marks[N_PLACES];
};

G_DEFINE_FINAL_TYPE (RdBoardMarks, rd_board_marks, GTK_TYPE_WIDGET)

static void
put (RdBoardMarks *self, guint place, GtkWidget *mark, const char *css_class)
{
  self->marks[place] = mark;
  gtk_widget_add_css_class (mark, css_class);
  gtk_widget_set_parent (mark, GTK_WIDGET (self));
}

static float
get_pitch (RdBoardMarks *self)
{
  return rd_board_view_get_board_rect (self->board).size.height / (float) MAX (self->rows, 1);
}

/* How far a label may reach in from the edge at @side. With an even number of rows, it points between two. */
static float
get_cover (RdBoardMarks *self, graphene_point_t side)
{
  return get_pitch (self) * (side.x != 0 && self->rows % 2 == 1 ? MAX_SIDE_COVER : MAX_COVER);
}

/* The room for a label across the edge at @side. */
static float
get_room (RdBoardMarks *self, graphene_point_t side)
{
  graphene_size_t board = rd_board_view_get_board_rect (self->board).size;
  float spare = side.x != 0 ? (float) gtk_widget_get_width (GTK_WIDGET (self)) - board.width
                            : (float) gtk_widget_get_height (GTK_WIDGET (self)) - board.height;

  return spare / 2 + MAX_OVERHANG + get_cover (self, side);
}

/* Large text shrinks, all labels alike, until each fits its room or else the space between two rows' numbers.
 */
static float
find_scale (RdBoardMarks *self)
{
  float scale = 1;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (self->marks[direction] != NULL)
      {
        graphene_point_t side = rd_direction_get_vector (direction);
        GtkRequisition size;
        float height;

        gtk_widget_get_preferred_size (self->marks[direction], NULL, &size);
        height = side.x == 0 ? get_room (self, side)
                             : MAX (get_room (self, side) * (float) size.height / (float) size.width,
                                    2 * MAX_COVER * get_pitch (self));
        scale = MIN (scale, MAX (height, MIN_HEIGHT) / (float) size.height);
      }
  return scale;
}

static gboolean
is_too_wide (RdBoardMarks *self, RdDirection direction, float scale)
{
  GtkRequisition size = { 0 };

  if (self->marks[direction] != NULL)
    gtk_widget_get_preferred_size (self->marks[direction], NULL, &size);
  return floorf (scale * (float) size.width) > get_room (self, rd_direction_get_vector (direction));
}

/* A label is centred on its edge, or lies further out if that would cover much of a tile. If one at the sides
 * has no room to, both keep to a gap between two rows, or it would hide the number of the middle tile. */
static void
allocate_mark (RdBoardMarks *self, GtkWidget *mark, graphene_point_t side, float scale)
{
  graphene_size_t board = rd_board_view_get_board_rect (self->board).size;
  graphene_point_t origin;
  GtkRequisition size;
  float length, outside;

  gtk_widget_get_preferred_size (mark, NULL, &size);
  length = scale * (float) (side.x != 0 ? size.width : size.height);
  outside =
      MIN (MAX (length / 2, length - get_cover (self, side)), get_room (self, side) - get_cover (self, side));
  origin.x = ((float) gtk_widget_get_width (GTK_WIDGET (self)) - scale * (float) size.width +
              side.x * (board.width + 2 * outside - length)) /
             2;
  origin.y = ((float) gtk_widget_get_height (GTK_WIDGET (self)) - scale * (float) size.height +
              side.y * (board.height + 2 * outside - length)) /
             2;
  if (side.x != 0 && self->rows % 2 == 1 &&
      (is_too_wide (self, RD_DIRECTION_LEFT, scale) || is_too_wide (self, RD_DIRECTION_RIGHT, scale)))
    origin.y -= get_pitch (self) / 2;

  origin = GRAPHENE_POINT_INIT (truncf (origin.x), truncf (origin.y));
  gtk_widget_allocate (mark, size.width, size.height, -1,
                       gsk_transform_scale (gsk_transform_translate (NULL, &origin), scale, scale));
}

static void
rd_board_marks_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RdBoardMarks *self = RD_BOARD_MARKS (widget);
  float scale = find_scale (self);

  for (guint place = 0; place < N_PLACES; place++)
    if (self->marks[place] != NULL)
      allocate_mark (self, self->marks[place],
                     place == CENTER ? GRAPHENE_POINT_INIT (0, 0) : rd_direction_get_vector (place), scale);
}

static void
rd_board_marks_dispose (GObject *object)
{
  rd_board_marks_clear (RD_BOARD_MARKS (object));

  G_OBJECT_CLASS (rd_board_marks_parent_class)->dispose (object);
}

static void
rd_board_marks_class_init (RdBoardMarksClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_board_marks_dispose;
  widget_class->size_allocate = rd_board_marks_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "boardmarks");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
rd_board_marks_init (RdBoardMarks *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Coach’s Marks"),
                                  -1);
}

RdBoardMarks *
rd_board_marks_new (RdBoardView *board)
{
  RdBoardMarks *self = g_object_new (RD_TYPE_BOARD_MARKS, NULL);

  self->board = board;
  gtk_overlay_add_overlay (GTK_OVERLAY (gtk_widget_get_parent (GTK_WIDGET (board))), GTK_WIDGET (self));
  return self;
}

void
rd_board_marks_clear (RdBoardMarks *self)
{
  for (guint place = 0; place < N_PLACES; place++)
    g_clear_pointer (&self->marks[place], gtk_widget_unparent);
}

void
rd_board_marks_show_spinner (RdBoardMarks *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, NULL));
  gtk_box_append (GTK_BOX (box), gtk_label_new (_ ("Thinking…")));
  rd_board_marks_clear (self);
  put (self, CENTER, box, "osd");
}

static void
show_figures (RdBoardMarks *self,
              const RdBoard *board,
              const double figures[RD_N_DIRECTIONS],
              RdDirection best,
              char *(*format) (double figure),
              char *(*describe) (RdDirection direction, double figure))
{
  rd_board_marks_clear (self);
  self->rows = board->rows;
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (!isnan (figures[direction]))
      {
        g_autofree char *figure = format (figures[direction]);
        g_autofree char *text = g_strjoin (" ", rd_coach_words_arrow (direction), figure, NULL);
        g_autofree char *name = describe (direction, figures[direction]);
        GtkWidget *label = gtk_label_new (text);

        gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
        put (self, direction, label, "grade");
        if (direction == best)
          gtk_widget_add_css_class (label, rd_grade_get_nick (RD_GRADE_BEST));
      }
}

void
rd_board_marks_show_risks (RdBoardMarks *self,
                           const RdBoard *board,
                           const double risks[RD_N_DIRECTIONS],
                           RdDirection best)
{
  g_return_if_fail (RD_IS_BOARD_MARKS (self));

  show_figures (self, board, risks, best, rd_explain_chance, rd_coach_words_risk);
}

void
rd_board_marks_show_chances (RdBoardMarks *self,
                             const RdBoard *board,
                             const double chances[RD_N_DIRECTIONS],
                             RdDirection best)
{
  g_return_if_fail (RD_IS_BOARD_MARKS (self));

  show_figures (self, board, chances, best, rd_explain_exact_chance, rd_coach_words_chance);
}

void
rd_board_marks_show_played (RdBoardMarks *self, RdDirection played, RdGrade grade)
{
  g_return_if_fail (RD_IS_BOARD_MARKS (self));
  g_return_if_fail (self->marks[played] != NULL);

  gtk_widget_add_css_class (self->marks[played], "played");
  gtk_widget_add_css_class (self->marks[played], rd_grade_get_nick (grade));
}

void
rd_board_marks_show_move (RdBoardMarks *self, const RdGradedMove *move)
{
  if (move->target_exponent != 0)
    rd_board_marks_show_chances (self, &move->board, move->chances, move->best);
  else
    rd_board_marks_show_risks (self, &move->board, move->risks, move->best);
  rd_board_marks_show_played (self, move->played, move->grade);
}
