#pragma once

#include "core/rd-history.h"

G_BEGIN_DECLS

/* Simple 4x4 players of several styles and strengths, which share no judgement with the coach. */
typedef struct _Rung Rung;

guint ladder_count (void);
const Rung *ladder_get (guint index);
const Rung *ladder_find (const char *name);

const char *rung_get_name (const Rung *rung);
/* Whether it was kept out of all tuning of the review. */
gboolean rung_is_held_out (const Rung *rung);

/* A whole game of classic 4x4. */
RdHistory *rung_play (const Rung *rung, guint64 seed);
/* The share of @n_trials in which it loses within @n_moves of a board that has just slid. */
double rung_find_risk (const Rung *rung, const RdBoard *slid, guint n_moves, guint n_trials, guint64 seed);

G_END_DECLS
