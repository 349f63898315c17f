#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A row of the Scores page. Property: "item", the RdScoreItem that it shows. */
#define RD_TYPE_SCORE_CARD (rd_score_card_get_type ())
G_DECLARE_FINAL_TYPE (RdScoreCard, rd_score_card, RD, SCORE_CARD, GtkBox)

G_END_DECLS
