#pragma once

#include <gio/gio.h>

#include "core/rd-game.h"
#include "core/rd-progress-func.h"
#include "core/rd-training.h"

G_BEGIN_DECLS

/* Every member may be NULL. */
typedef struct
{
  /* Never tells the format. GNOME's score tables keep their board's size nowhere else. */
  const char *file_name;
  GCancellable *cancellable;
  RdProgressFunc progress;
  gpointer user_data;
  /* This is lent each game as it is read, and the contents then keep none. What follows may be refused. */
  void (*take_game) (RdGame *game, gpointer user_data);
  /* For GNOME 2048's files and for positions as text, which do not say theirs. */
  const RdVariant *variant;
} RdReadOptions;

/* All that one file holds. */
typedef struct
{
  const char *format; /* its nick, as in docs/formats.md */
  GPtrArray *games;   /* RdGame */
  GArray *entries;    /* RdEntry, without a game */
  RdTraining *training;
  GPtrArray *notes; /* sentences for the player, about what was skipped */

  const RdReadOptions *options; /* while it is being read */
} RdContents;

RdContents *rd_contents_new (const RdReadOptions *options);
void rd_contents_free (RdContents *self);

/* Takes @game, and returns whether there is one. */
gboolean rd_contents_add_game (RdContents *self, RdGame *game);

static inline RdVariant
rd_contents_get_variant (const RdContents *self, RdVariant usual)
{
  return self->options->variant != NULL ? *self->options->variant : usual;
}

/* These say where @error happened, and return FALSE. */
gboolean rd_fail_at_line (GError **error, guint line);
gboolean rd_fail_at_record (GError **error, guint record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdContents, rd_contents_free)

G_END_DECLS
