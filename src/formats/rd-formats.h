#pragma once

#include <gio/gio.h>

#include "core/rd-game.h"

G_BEGIN_DECLS

/* All that one file holds. */
typedef struct
{
  const char *format; /* its nick, as in docs/formats.md */
  GPtrArray *games;   /* RdGame */
  GArray *entries;    /* RdEntry, without a game */
} RdContents;

typedef void (*RdReadProgressFunc) (double fraction, gpointer user_data);

/* Every member may be NULL. */
typedef struct
{
  /* Never tells the format. GNOME's score tables keep their board's size nowhere else. */
  const char *file_name;
  GCancellable *cancellable;
  RdReadProgressFunc progress;
  gpointer user_data;
} RdReadOptions;

/* Detects the format of @stream, then reads and checks all of it. It blocks, and suits any thread.
 * Errors are in the RD_ERROR domain, and do not name the file. */
RdContents *rd_contents_read (GInputStream *stream, const RdReadOptions *options, GError **error);
void rd_contents_free (RdContents *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdContents, rd_contents_free)

G_END_DECLS
