#pragma once

#include "core/rd-game.h"
#include "core/rd-lines.h"

G_BEGIN_DECLS

/* One line of a game as it was when this was made: an item of a list. Its fields are read-only. */
#define RD_TYPE_BRANCH (rd_branch_get_type ())
G_DECLARE_FINAL_TYPE (RdBranch, rd_branch, RD, BRANCH, GObject)

struct _RdBranch
{
  GObject parent_instance;

  RdLine line;
  RdPosition end;
  char *title;
  guint64 current_score; /* at the end of the game's current line */
};

RdBranch *rd_branch_new (RdGame *game, const RdLine *line);

/* What a line with no name is called. */
char *rd_line_describe_start (const RdLine *line);

G_END_DECLS
