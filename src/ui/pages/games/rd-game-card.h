#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A row of the Games page. Property: "item", the RdGameItem that it shows. */
#define RD_TYPE_GAME_CARD (rd_game_card_get_type ())
G_DECLARE_FINAL_TYPE (RdGameCard, rd_game_card, RD, GAME_CARD, GtkBox)

G_END_DECLS
