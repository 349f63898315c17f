#pragma once

#include "core/rd-game-filter.h"
#include "library/rd-library.h"

G_BEGIN_DECLS

/* Finds and orders games, and reads the store only when that has changed. It reads as little as it can and
 * checks no seal, so it gives nothing but ids: what is shown comes from rd_library_get_summary(). */
typedef struct _RdGameIndex RdGameIndex;

typedef struct
{
  const RdGameFilter *filter;
  const char *text;   /* a part of the name, whatever its letter case, its accents and the spaces around it */
  GHashTable *hidden; /* a set of gint64 ids to leave out */
  gboolean by_score;  /* else the last played comes first */
} RdGameSearch;

/* @library must outlive it. */
RdGameIndex *rd_game_index_new (RdLibrary *library);
void rd_game_index_free (RdGameIndex *self);

/* gint64: first the games in progress, whose number goes to @n_in_progress, and then the finished. */
GArray *rd_game_index_search (RdGameIndex *self,
                              const RdGameSearch *search,
                              guint *n_in_progress,
                              GError **error);
/* For when a game that it gave cannot be read: the next search checks every game, which starts a repair, or
 * leaves out what is damaged. */
void rd_game_index_distrust (RdGameIndex *self);
/* The RD_SIZE_BIT of each size that a game has. */
guint64 rd_game_index_get_sizes (RdGameIndex *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdGameIndex, rd_game_index_free)

G_END_DECLS
