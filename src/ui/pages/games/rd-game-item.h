#pragma once

#include "library/rd-library.h"

G_BEGIN_DECLS

/* A saved game in a list model. What it says of the game never changes. */
#define RD_TYPE_GAME_ITEM (rd_game_item_get_type ())
G_DECLARE_FINAL_TYPE (RdGameItem, rd_game_item, RD, GAME_ITEM, GObject)

RdGameItem *rd_game_item_new (RdLibrary *library, const RdSummary *summary, gboolean is_current);

const RdSummary *rd_game_item_get_summary (RdGameItem *self);
gboolean rd_game_item_is_current (RdGameItem *self);
gboolean rd_game_item_is_finished (RdGameItem *self);
/* NAN if the game has no review. It is read when first asked for. */
double rd_game_item_get_accuracy (RdGameItem *self);

typedef enum
{
  RD_TICK_NONE, /* no games are being selected */
  RD_TICK_OFF,
  RD_TICK_ON,
} RdTick;

/* A change emits "tick-changed" (). */
RdTick rd_game_item_get_tick (RdGameItem *self);
void rd_game_item_set_tick (RdGameItem *self, RdTick tick);
/* Whether the two would make the same card. */
gboolean rd_game_item_equal (gconstpointer a, gconstpointer b);

/* Whether the name on its card holds @key, which comes from rd_search_key(). */
gboolean rd_game_item_matches (RdGameItem *self, const char *key);

/* @text without its letter case, its accents and the spaces around it. */
char *rd_search_key (const char *text);

G_END_DECLS
