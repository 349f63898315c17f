#pragma once

#include "core/rd-entry.h"
#include "core/rd-history.h"

G_BEGIN_DECLS

/* A game's best position for one table. It follows the line while the score stands still, so that a
 * finished game's entry is its last position. A sprint's is where it reached its target. */
typedef struct
{
  guint node; /* RD_OPENING if the game has no entry */
  gint64 date;
  gboolean finished;
} RdPeak;

/* All that is kept of a game besides its history and its name. Dates are microseconds since 1970, UTC. */
typedef struct
{
  RdUuid uuid;
  guint64 seed;
  RdStanding standing;
  gboolean is_foreign; /* someone else's game, which is practice and has no entry */
  gint64 created;
  gint64 last_played;
  RdPeak peaks[RD_N_TABLES];
  RdChallenge challenge;
  RdAttemptState attempt;
} RdRecord;

/* Checks that a game with @history can have @record. */
gboolean rd_record_check (const RdRecord *record, const RdHistory *history, GError **error);

G_END_DECLS
