#pragma once

#include "core/rd-history.h"
#include "core/rd-mode.h"
#include "core/rd-standing.h"

G_BEGIN_DECLS

/* What is known of a game without its history: enough for a list, and for the command line's states. */
typedef struct
{
  gint64 id;
  char *name; /* owned, or NULL */
  RdRules rules;
  RdChallenge challenge;
  RdAttemptState attempt;
  RdStanding standing;
  gboolean is_foreign; /* someone else's game */
  gint64 last_played;  /* microseconds since 1970, UTC */
  guint total_moves;
  RdPosition current;
  RdPosition end; /* of the current line: lists describe a game by this */
} RdSummary;

/* Only what orders a list of games, and what a search looks at. */
typedef struct
{
  gint64 id;
  char *name;
  gint64 last_played;
  guint64 score : 63; /* at the end of the current line */
  guint64 is_finished : 1;
} RdBrief;

static inline void
rd_summary_clear (RdSummary *summary)
{
  g_clear_pointer (&summary->name, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RdSummary, rd_summary_clear)

G_END_DECLS
