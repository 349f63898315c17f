#pragma once

#include "core/rd-board.h"
#include "core/rd-mode.h"
#include "core/rd-standing.h"
#include "core/rd-uuid.h"

G_BEGIN_DECLS

/* For a figure that an imported score does not give. */
#define RD_UNKNOWN (-1)

/* Dates are microseconds since 1970, UTC, up to the end of the year 9999. */
#define RD_MAX_DATE G_GINT64_CONSTANT (253402300799999999)

/* Splits run from 512 to 2^25, the most that a game's moves can add up to. */
#define RD_FIRST_SPLIT_EXPONENT 9
#define RD_N_SPLITS 17
/* A sprint's run from 16 to the highest target. */
#define RD_FIRST_SPRINT_SPLIT_EXPONENT 4

/* When a tile was first made: 0 moves if it never was. */
typedef struct
{
  guint moves;
  gint64 play_ms;
} RdSplit;

/* How a finished line ended. */
typedef struct
{
  guint64 score;
  int top_exponent;
} RdResult;

/* A line in a score table or, if it is a sprint's, in a table of times. */
typedef struct
{
  RdUuid uuid;
  RdTable table;
  RdRules rules;
  RdChallenge challenge;
  guint64 score;
  int top_exponent; /* this and the next three may be RD_UNKNOWN */
  gint64 moves;
  gint64 play_ms;
  gint64 date;
  gboolean finished;     /* the game ended while it qualified for this table */
  RdResult lower_result; /* of its best finished line, if an unfinished one has passed that; else zero */
  guint node;            /* the position in its game */
  RdSplit splits[RD_N_SPLITS]; /* in the Unassisted table, and of a sprint in All too */

  /* Filled in by the store. */
  gint64 id;
  gint64 game_id;       /* 0 if the game is gone */
  gboolean in_progress; /* its game can still raise it */
} RdEntry;

/* The tile that the first of a game's splits stands for. */
guint rd_mode_get_first_split_exponent (RdMode mode);

/* A finished score from another program, for All. @source tells it from every other score, so that
 * importing it twice adds nothing. */
RdEntry rd_entry_foreign (RdRules rules, guint64 score, gint64 date, const char *source);

/* What statistics count a finished entry as: its best finished line. */
RdResult rd_entry_get_result (const RdEntry *entry);

/* Whether @entry has got further than @other of the same game, so that it rests on moves that @other lacks.
 */
gboolean rd_entry_is_past (const RdEntry *entry, const RdEntry *other);

/* Checks that every figure is one that an entry can have. */
gboolean rd_entry_check (const RdEntry *entry, GError **error);

/* Sorts RdEntry of one table best first, by score or by a sprint's time, and of equals the earlier first. */
int rd_entry_compare_rank (gconstpointer a, gconstpointer b);

G_END_DECLS
