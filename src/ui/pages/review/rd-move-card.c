#include "config.h"

#include "ui/pages/review/rd-move-card.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/util/rd-announce.h"
#include "ui/widgets/coach/rd-coach-words.h"
#include "ui/widgets/coach/rd-reason-view.h"

/* What the card shows. Whatever is NULL or FALSE is hidden. */
typedef struct
{
  const char *title;
  const char *grade; /* the dot's style class */
  gboolean is_losing;
  const char *text;
  gboolean has_reason;
  const char *luck;
  GtkWidget *buttons[2];
} Content;

struct _RdMoveCard
{
  GtkBox parent_instance;

  GtkWidget *dot;
  GtkLabel *title;
  GtkLabel *badge;
  GtkLabel *text;
  RdReasonView *reason;
  GtkLabel *luck;
  GtkWidget *buttons;
  GtkWidget *line_button;
  GtkWidget *answer_button;
  GtkWidget *try_button;
  GtkWidget *again_button;
};

G_DEFINE_FINAL_TYPE (RdMoveCard, rd_move_card, GTK_TYPE_BOX)

static void
set_text (GtkLabel *label, const char *text)
{
  g_object_set (label, "label", text != NULL ? text : "", "visible", text != NULL, NULL);
}

static void
show_content (RdMoveCard *self, const Content *content)
{
  set_text (self->title, content->title);
  set_text (self->text, content->text);
  set_text (self->luck, content->luck);
  gtk_widget_set_css_classes (self->dot, (const char *[]){ "grade", content->grade, NULL });
  gtk_widget_set_visible (self->dot, content->grade != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->badge), content->is_losing);
  gtk_widget_set_visible (GTK_WIDGET (self->reason), content->has_reason);
  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ "card", content->is_losing ? "losing" : NULL, NULL });

  gtk_widget_set_visible (self->buttons, content->buttons[0] != NULL);
  for (GtkWidget *button = gtk_widget_get_first_child (self->buttons); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_visible (button, button == content->buttons[0] || button == content->buttons[1]);
}

/* @contrast comes with its two moves, and any words of its own. */
static void
show_reason (RdMoveCard *self, const RdReview *review, const RdGradedMove *move, RdContrast contrast)
{
  contrast.board = &move->board;
  contrast.variant = review->rules.variant;
  contrast.risks = move->risks;
  contrast.chances = move->target_exponent != 0 ? move->chances : NULL;
  rd_reason_view_show (self->reason, &contrast);
}

static void
show_end (RdMoveCard *self, const RdReview *review, const char *title)
{
  g_autofree char *luck =
      review->first_graded < review->n_moves ? rd_explain_luck (review, review->n_moves - 1) : NULL;
  const char *text = review->is_lost ? _ ("No move is left.") : _ ("The game goes on from here.");

  show_content (self, &(Content){ title, .text = luck == NULL ? text : NULL, .luck = luck });
}

static void
show_graded (RdMoveCard *self, const RdReview *review, guint index, const char *title)
{
  const RdGradedMove *move = &review->moves[index];
  g_autofree char *text = rd_explain_move (review, index);
  g_autofree char *luck = rd_explain_luck (review, index);
  Content content = { title, rd_grade_get_nick (move->grade), review->losing_move == (int) index, text,
                      .luck = luck };

  if (move->grade >= RD_GRADE_MISTAKE)
    {
      show_reason (self, review, move,
                   (RdContrast){ .worse = move->played, .better = move->best, .sentence = text });
      content.text = NULL;
      content.has_reason = TRUE;
      content.buttons[0] = self->line_button;
      content.buttons[1] = self->try_button;
    }
  show_content (self, &content);
}

/* What the review would have said, had @tried been played. */
static char *
explain_tried (const RdReview *review, guint index, RdDirection tried)
{
  RdGradedMove move = review->moves[index];

  move.played = tried;
  move.grade = rd_review_grade_attempt (review, index, tried);
  move.cause = RD_CAUSE_NONE;
  if (isnan (move.chances[tried]))
    move.target_exponent = 0;
  return rd_explain_move (&(RdReview){ review->rules, .n_moves = 1, .moves = &move, .losing_move = -1 }, 0);
}

static void
rd_move_card_class_init (RdMoveCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RD_TYPE_REASON_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/review/rd-move-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RdMoveCard, dot);
  gtk_widget_class_bind_template_child (widget_class, RdMoveCard, title);
  gtk_widget_class_bind_template_child (widget_class, RdMoveCard, badge);
  gtk_widget_class_bind_template_child (widget_class, RdMoveCard, text);
  gtk_widget_class_bind_template_child (widget_class, RdMoveCard, reason);
  gtk_widget_class_bind_template_child (widget_class, RdMoveCard, luck);
  gtk_widget_class_bind_template_child (widget_class, RdMoveCard, buttons);
  gtk_widget_class_bind_template_child (widget_class, RdMoveCard, line_button);
  gtk_widget_class_bind_template_child (widget_class, RdMoveCard, answer_button);
  gtk_widget_class_bind_template_child (widget_class, RdMoveCard, try_button);
  gtk_widget_class_bind_template_child (widget_class, RdMoveCard, again_button);
  gtk_widget_class_bind_template_callback (widget_class, rd_reason_view_play_lines);
  gtk_widget_class_set_css_name (widget_class, "movecard");
}

static void
rd_move_card_init (RdMoveCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rd_move_card_show_move (RdMoveCard *self, const RdReview *review, guint index)
{
  g_autofree char *title = rd_coach_words_title (review, index);

  if (index == review->n_moves)
    show_end (self, review, title);
  else if (index < review->first_graded)
    show_content (self, &(Content){ title, .text = _ ("The coach has not come to this move yet.") });
  else
    show_graded (self, review, index, title);
}

void
rd_move_card_show_question (RdMoveCard *self, guint index)
{
  g_autofree char *move = rd_coach_words_move (index + 1);
  /* Translators: as in "Move 412: Your Turn". */
  g_autofree char *title = g_strdup_printf (_ ("%s: Your Turn"), move);

  show_content (
      self,
      &(Content){
          title,
          .text =
              _ ("Find the best move, and make it with an arrow key or a swipe. Your game stays as it was."),
          .buttons = { self->answer_button } });
}

/* A wrong move is set against the best one, and a right one against the mistake in the game. */
void
rd_move_card_show_verdict (RdMoveCard *self, const RdReview *review, guint index, RdDirection tried)
{
  const RdGradedMove *move = &review->moves[index];
  RdGrade grade = rd_review_grade_attempt (review, index, tried);
  g_autofree char *text = grade < RD_GRADE_MISTAKE ? explain_tried (review, index, tried) : NULL;
  Content content = { grade <= RD_GRADE_GOOD ? _ ("Well Done") : _ ("Not Quite"), rd_grade_get_nick (grade),
                      .text = text, .has_reason = grade != RD_GRADE_INACCURACY,
                      .buttons = { self->answer_button, self->again_button } };

  if (grade >= RD_GRADE_MISTAKE)
    show_reason (self, review, move, (RdContrast){ .worse = tried, .better = move->best });
  else if (grade <= RD_GRADE_GOOD)
    show_reason (self, review, move,
                 (RdContrast){ .worse = move->played,
                               .better = tried,
                               /* Translators: these stand before a move, as in "Then: Right · loses 24%" and
                                  "Now: Down · loses 9%". */
                               .worse_role = C_ ("whose move", "Then"),
                               .better_role = C_ ("whose move", "Now") });

  if (content.has_reason)
    content.buttons[0] = self->line_button;
  show_content (self, &content);
}

void
rd_move_card_set_compact (RdMoveCard *self, gboolean is_compact)
{
  rd_reason_view_set_compact (self->reason, is_compact);
}

void
rd_move_card_announce (RdMoveCard *self)
{
  GtkWidget *parts[] = { GTK_WIDGET (self->title), GTK_WIDGET (self->badge), GTK_WIDGET (self->text),
                         GTK_WIDGET (self->reason), GTK_WIDGET (self->luck) };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (gtk_widget_get_visible (parts[i]))
      {
        g_autofree char *text = GTK_IS_LABEL (parts[i]) ? g_strdup (gtk_label_get_text (GTK_LABEL (parts[i])))
                                                        : rd_reason_view_describe (self->reason);

        rd_announce (GTK_WIDGET (self), text);
      }
}
