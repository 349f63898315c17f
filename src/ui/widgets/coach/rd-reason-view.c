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
};

G_DEFINE_FINAL_TYPE (RdReasonView, rd_reason_view, GTK_TYPE_BOX)

static void
show_outcome (RdOutcomeView *view,
              const RdContrast *contrast,
              RdDirection direction,
              const char *role,
              const gboolean is_marked[RD_MAX_CELLS])
{
  double figure = (contrast->chances != NULL ? contrast->chances : contrast->risks)[direction];
  g_autofree char *move = isnan (figure)              ? g_strdup (rd_explain_direction (direction))
                          : contrast->chances != NULL ? rd_coach_words_chance (direction, figure)
                                                      : rd_coach_words_risk (direction, figure);
  /* Translators: whose move it is, and the move, as in "You: Right · loses 24%". */
  g_autofree char *caption = g_strdup_printf (C_ ("whose move", "%s: %s"), role, move);

  rd_outcome_view_show (view, contrast->board, contrast->variant, direction, is_marked, caption);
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
rd_reason_view_show (RdReasonView *self, const RdContrast *contrast)
{
  /* Translators: these stand before a move, as in "You: Right · loses 24%" and "Better: Down · loses 9%". */
  const char *you = C_ ("whose move", "You"), *better = C_ ("whose move", "Better");
  g_autofree char *sentence = NULL;
  RdReason reason;

  g_return_if_fail (RD_IS_REASON_VIEW (self));
  g_return_if_fail (rd_board_can_slide (contrast->board, contrast->worse));
  g_return_if_fail (rd_board_can_slide (contrast->board, contrast->better));

  reason = rd_reason_find (contrast->board, contrast->variant, contrast->worse, contrast->better);
  sentence = rd_explain_reason (&reason, contrast->worse, contrast->better);
  gtk_label_set_text (self->sentence, contrast->sentence != NULL ? contrast->sentence : sentence);
  show_outcome (self->worse, contrast, contrast->worse,
                contrast->worse_role != NULL ? contrast->worse_role : you, reason.played.is_marked);
  show_outcome (self->better, contrast, contrast->better,
                contrast->better_role != NULL ? contrast->better_role : better, reason.better.is_marked);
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
