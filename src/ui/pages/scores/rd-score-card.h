#pragma once

#include <gtk/gtk.h>

#include "core/rd-entry.h"

G_BEGIN_DECLS

/* A row of the Scores page. */
#define RD_TYPE_SCORE_CARD (rd_score_card_get_type ())
G_DECLARE_FINAL_TYPE (RdScoreCard, rd_score_card, RD, SCORE_CARD, GtkBox)

void rd_score_card_show (RdScoreCard *self,
                         const RdEntry *entry,
                         guint rank,
                         guint last_rank,
                         gboolean is_current);

G_END_DECLS
