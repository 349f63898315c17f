#pragma once

#include "core/rd-game.h"

G_BEGIN_DECLS

/* What the command line asks for. */
typedef struct
{
  gboolean wants_version;
  gboolean wants_new_game;
  RdSetup setup;
  gint64 game_id;   /* or 0 */
  const char *page; /* or NULL */
  GStrv files;      /* to import, or NULL */
} RdLaunch;

static inline void
rd_launch_clear (RdLaunch *self)
{
  g_clear_pointer (&self->files, g_strfreev);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RdLaunch, rd_launch_clear)

/* @rules fill in what @arguments leave out. For --help this prints the help and ends the process, so the
 * process that was given the arguments reads them before any other does. */
gboolean rd_launch_parse (RdLaunch *self, char **arguments, RdRules rules, GError **error);

G_END_DECLS
