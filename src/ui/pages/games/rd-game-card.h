#pragma once

#include <gtk/gtk.h>

#include "core/rd-summary.h"

G_BEGIN_DECLS

/* A row of the Games page. */
#define RD_TYPE_GAME_CARD (rd_game_card_get_type ())
G_DECLARE_FINAL_TYPE (RdGameCard, rd_game_card, RD, GAME_CARD, GtkBox)

/* @accuracy is NAN if the game has no review. */
void rd_game_card_show (RdGameCard *self, const RdSummary *summary, double accuracy, gboolean is_current);
/* While games are being selected, a tick takes the place of the menu. */
void rd_game_card_show_tick (RdGameCard *self, gboolean is_selecting, gboolean is_selected);

G_END_DECLS
