#pragma once

#include "store/rd-entries.h"

G_BEGIN_DECLS

/* How much of a game the store has, so that a save writes only the rest, and what it has beside the
 * RdGame. All zero for a new game. */
typedef struct
{
  gint64 id;
  gboolean disposable; /* a random opening made by the window, or its sprint short of the target */
  guint32 clock_ms;    /* play time since the last move, which the next one takes */
  gint64 seal;
  guint n_moves;
  guint n_choices;
  guint line_names_serial;
  RdSavedEntry entries[RD_N_TABLES];
} RdSaved;

G_END_DECLS
