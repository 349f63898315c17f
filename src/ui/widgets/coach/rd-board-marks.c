#include "config.h"

#include "ui/widgets/coach/rd-board-marks.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/widgets/board/rd-geometry.h"
#include "ui/widgets/coach/rd-coach-words.h"

/* How far a mark may reach outside the board's widget, which is less than the margin round that. */
#define MAX_OVERHANG 11
/* How far it should reach into the board at most, in cells. */
#define MAX_COVER 0.22F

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

/* A label is centred on its edge, or lies further out if that would cover much of a tile. One that has no
 * room to keeps to a gap between two rows, or it would hide the number of the middle tile. */
static void
allocate_mark (RdBoardMarks *self, GtkWidget *mark, graphene_point_t side)
{
  graphene_rect_t board = rd_board_view_get_board_rect (self->board);
  float pitch = board.size.height / (float) MAX (self->rows, 1);
  graphene_point_t center = GRAPHENE_POINT_INIT (gtk_widget_get_width (GTK_WIDGET (self)) / 2.0F,
                                                 gtk_widget_get_height (GTK_WIDGET (self)) / 2.0F);
  GtkRequisition size;
  float outward;
  int x, y, fitting_x;

  gtk_widget_get_preferred_size (mark, NULL, &size);
  outward = MAX (0, (float) size.width / 2 - pitch * MAX_COVER);
  x = (int) (center.x + side.x * (board.size.width / 2 + outward) - (float) size.width / 2);
  y = (int) (center.y + (side.y * board.size.height - (float) size.height) / 2);

  fitting_x = CLAMP (x, -MAX_OVERHANG, gtk_widget_get_width (GTK_WIDGET (self)) + MAX_OVERHANG - size.width);
  if (side.x != 0 && self->rows % 2 == 1 && fitting_x != x)
    y -= (int) (pitch / 2);

  gtk_widget_size_allocate (mark, &(GtkAllocation){ fitting_x, y, size.width, size.height }, -1);
}

static void
rd_board_marks_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RdBoardMarks *self = RD_BOARD_MARKS (widget);

  for (guint place = 0; place < N_PLACES; place++)
    if (self->marks[place] != NULL)
      allocate_mark (self, self->marks[place],
                     place == CENTER ? GRAPHENE_POINT_INIT (0, 0) : rd_direction_get_vector (place));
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
