#pragma once

#include "coach/exact/rd-layout.h"

G_BEGIN_DECLS

/* Finds what can follow a position. It remembers lines that it has slid, so each thread needs its own. */
typedef struct _RdMover RdMover;

/* A move after one of the tiles that can appear. */
typedef struct
{
  /* The normalized board after the slide, or 0 if the move wins. */
  RdKey key;
  /* The points of its merges in a whole game. In an endgame, 1 if it wins. */
  gint64 gain;
  /* Which tile came: twice the number of its cell among the empty ones, and one more for a 4. */
  guint tile;
} RdFollower;

#define RD_MAX_FOLLOWERS (RD_MAX_FREE_CELLS * 2 * RD_N_DIRECTIONS)

/* @layout must outlive it. Free it with g_free(). */
RdMover *rd_mover_new (const RdLayout *layout);

/* Lists the allowed moves after every tile that can appear on @slid. Returns how many there are. */
guint rd_mover_list_followers (RdMover *self, RdKey slid, RdFollower *followers, guint *n_empty);

G_END_DECLS
