#pragma once

#include <gtk/gtk.h>

#include "coach/review/rd-review.h"

G_BEGIN_DECLS

/* The card on one move of a review. Its buttons use the actions review.try and
 * review.answer. Each of these functions replaces what it shows. */
#define RD_TYPE_MOVE_CARD (rd_move_card_get_type ())
G_DECLARE_FINAL_TYPE (RdMoveCard, rd_move_card, RD, MOVE_CARD, GtkBox)

/* @index may be of a move with no grade yet, or of the end of the line. */
void rd_move_card_show_move (RdMoveCard *self, const RdReview *review, guint index);

/* Try It Yourself, for a move with a grade: the question, and the verdict on the possible move @tried. */
void rd_move_card_show_question (RdMoveCard *self, guint index);
void rd_move_card_show_verdict (RdMoveCard *self, const RdReview *review, guint index, RdDirection tried);

/* As rd_reason_view_set_compact(). */
void rd_move_card_set_compact (RdMoveCard *self, gboolean is_compact);

/* Has a screen reader say what it shows. */
void rd_move_card_announce (RdMoveCard *self);

G_END_DECLS
