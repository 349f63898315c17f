#include "config.h"

#include "ui/widgets/coach/rd-board-marks.h"

#include <glib/gi18n.h>

#include "ui/widgets/board/rd-geometry.h"
#include "ui/widgets/coach/rd-coach-words.h"

/* How far a mark may reach outside the board, which is less than the margin round it. */
#define MAX_OVERHANG 11

#define CENTER RD_N_DIRECTIONS
#define N_PLACES (RD_N_DIRECTIONS + 1)

struct _RdBoardMarks
{
  GtkWidget parent_instance;

  RdBoardView *board;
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

static void
put_arrow (RdBoardMarks *self, RdDirection direction, const char *description)
{
  GtkWidget *arrow = gtk_image_new_from_icon_name ("rd-arrow-symbolic");

  gtk_accessible_update_property (GTK_ACCESSIBLE (arrow), GTK_ACCESSIBLE_PROPERTY_LABEL, description, -1);
  put (self, direction, arrow, rd_direction_get_nick (direction));
}

static void
put_label (RdBoardMarks *self, RdDirection direction, const char *text, RdGrade grade)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
  gtk_widget_add_css_class (label, "grade");
  put (self, direction, label, rd_grade_get_nick (grade));
}

/* Labels run along their edge, so those at the sides are turned. */
static void
allocate_mark (GtkWidget *mark, const graphene_rect_t *board, graphene_point_t side)
{
  gboolean is_label = GTK_IS_LABEL (mark);
  GtkRequisition minimum, size;
  graphene_point_t center;
  GskTransform *transform;
  int inset;

  gtk_widget_get_preferred_size (mark, &minimum, &size);
  if (is_label)
    size.width = MAX (minimum.width, MIN (size.width, side.x != 0 ? board->size.height : board->size.width));

  inset = MAX (0, size.height / 2 - MAX_OVERHANG);
  graphene_rect_get_center (board, &center);
  center.x = (int) (center.x + side.x * (board->size.width / 2 - inset));
  center.y = (int) (center.y + side.y * (board->size.height / 2 - inset));

  transform = gsk_transform_translate (NULL, &center);
  transform = gsk_transform_rotate (transform, is_label ? 90 * side.x : 0);
  transform =
      gsk_transform_translate (transform, &GRAPHENE_POINT_INIT (-(size.width >> 1), -(size.height >> 1)));
  gtk_widget_allocate (mark, size.width, size.height, -1, transform);
}

static void
rd_board_marks_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RdBoardMarks *self = RD_BOARD_MARKS (widget);
  graphene_rect_t board = rd_board_view_get_board_rect (self->board);

  for (guint place = 0; place < N_PLACES; place++)
    if (self->marks[place] != NULL)
      allocate_mark (self->marks[place], &board,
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

void
rd_board_marks_show_advice (RdBoardMarks *self, const RdAnalysis *analysis)
{
  const RdAdvice *advice = &analysis->advice;
  g_autofree char *description = rd_coach_words_hint (analysis);

  rd_board_marks_clear (self);
  put_arrow (self, advice->best, description);
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (advice->possible[direction] && direction != advice->best)
      {
        g_autofree char *text = rd_coach_words_compare (analysis, direction);

        put_label (self, direction, text, analysis->grades[direction]);
      }
}

void
rd_board_marks_show_move (RdBoardMarks *self, const RdGradedMove *move)
{
  /* Translators: marks the move that was played. %s is its grade, such as "Blunder". */
  g_autofree char *text = g_strdup_printf (_ ("Played: %s"), rd_grade_get_title (move->grade));

  rd_board_marks_clear (self);
  put_label (self, move->played, text, move->grade);
  if (move->best != move->played)
    put_arrow (self, move->best, _ ("The better move"));
}
