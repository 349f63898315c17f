#include "config.h"

#include "ui/widgets/coach/rd-reason-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/widgets/coach/rd-coach-words.h"
#include "ui/widgets/coach/rd-outcome-view.h"

struct _RdReasonView
{
  GtkBox parent_instance;

  GtkLabel *sentence;
  RdOutcomeView *worse;
  RdOutcomeView *better;

  RdDirection played;
  RdDirection best;
  double figures[RD_N_DIRECTIONS];
  char *(*describe) (RdDirection direction, double figure);
};

G_DEFINE_FINAL_TYPE (RdReasonView, rd_reason_view, GTK_TYPE_BOX)

static char *
describe_move (RdReasonView *self, RdDirection direction)
{
  return isnan (self->figures[direction]) ? g_strdup (rd_explain_direction (direction))
                                          : self->describe (direction, self->figures[direction]);
}

static void
set_figures (RdReasonView *self, const double *figures, char *(*describe) (RdDirection, double) )
{
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    self->figures[direction] = figures != NULL ? figures[direction] : NAN;
  self->describe = describe;
  /* Translators: these stand before a move, as in "You: Right · loses 24%" and "Better: Down · loses 9%". */
  rd_reason_view_set_roles (self, C_ ("whose move", "You"), C_ ("whose move", "Better"));
}

static void
rd_reason_view_class_init (RdReasonViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RD_TYPE_OUTCOME_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/widgets/coach/rd-reason-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RdReasonView, sentence);
  gtk_widget_class_bind_template_child (widget_class, RdReasonView, worse);
  gtk_widget_class_bind_template_child (widget_class, RdReasonView, better);
  gtk_widget_class_set_css_name (widget_class, "reasonview");
}

static void
rd_reason_view_init (RdReasonView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rd_reason_view_show (RdReasonView *self,
                     const RdBoard *board,
                     RdVariant variant,
                     RdDirection played,
                     RdDirection better,
                     const double risks[RD_N_DIRECTIONS])
{
  g_autofree char *text = NULL;
  RdReason reason;

  g_return_if_fail (RD_IS_REASON_VIEW (self));
  g_return_if_fail (rd_board_can_slide (board, played) && rd_board_can_slide (board, better));

  reason = rd_reason_find (board, variant, played, better);
  text = rd_explain_reason (&reason, played, better);
  gtk_label_set_text (self->sentence, text);
  rd_outcome_view_show (self->worse, board, variant, played, reason.played.is_marked);
  rd_outcome_view_show (self->better, board, variant, better, reason.better.is_marked);
  self->played = played;
  self->best = better;
  set_figures (self, risks, rd_coach_words_risk);
}

void
rd_reason_view_set_chances (RdReasonView *self, const double chances[RD_N_DIRECTIONS])
{
  g_return_if_fail (RD_IS_REASON_VIEW (self));

  set_figures (self, chances, rd_coach_words_chance);
}

void
rd_reason_view_set_text (RdReasonView *self, const char *text)
{
  g_return_if_fail (RD_IS_REASON_VIEW (self));

  gtk_label_set_text (self->sentence, text);
}

void
rd_reason_view_set_roles (RdReasonView *self, const char *played, const char *better)
{
  g_autofree char *played_move = NULL;
  g_autofree char *better_move = NULL;

  g_return_if_fail (RD_IS_REASON_VIEW (self));

  played_move = describe_move (self, self->played);
  better_move = describe_move (self, self->best);
  rd_outcome_view_set_caption (self->worse, played, played_move);
  rd_outcome_view_set_caption (self->better, better, better_move);
}

void
rd_reason_view_set_compact (RdReasonView *self, gboolean is_compact)
{
  g_return_if_fail (RD_IS_REASON_VIEW (self));

  rd_outcome_view_set_compact (self->worse, is_compact);
  rd_outcome_view_set_compact (self->better, is_compact);
}

char *
rd_reason_view_describe (RdReasonView *self)
{
  g_return_val_if_fail (RD_IS_REASON_VIEW (self), NULL);

  return g_strdup_printf ("%s %s. %s.", gtk_label_get_text (self->sentence),
                          rd_outcome_view_get_caption (self->worse),
                          rd_outcome_view_get_caption (self->better));
}

void
rd_reason_view_play_lines (RdReasonView *self)
{
  g_return_if_fail (RD_IS_REASON_VIEW (self));

  rd_outcome_view_play_line (self->worse);
  rd_outcome_view_play_line (self->better);
}
