#include "config.h"

#include "ui/pages/play/branches/rd-branch.h"

#include <glib/gi18n.h>

#include "core/rd-text.h"
#include "library/rd-display.h"

G_DEFINE_FINAL_TYPE (RdBranch, rd_branch, G_TYPE_OBJECT)

static void
rd_branch_finalize (GObject *object)
{
  g_free (RD_BRANCH (object)->title);

  G_OBJECT_CLASS (rd_branch_parent_class)->finalize (object);
}

static void
rd_branch_class_init (RdBranchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_branch_finalize;
}

static void
rd_branch_init (RdBranch *self)
{
}

RdBranch *
rd_branch_new (RdGame *game, const RdLine *line)
{
  RdBranch *self = g_object_new (RD_TYPE_BRANCH, NULL);
  const char *name = rd_game_get_line_name (game, line->start_node);

  self->line = *line;
  self->end = rd_history_get_position (rd_game_get_history (game), line->end_node);
  self->title = name != NULL ? rd_text_escape (name) : rd_line_describe_start (line);
  self->current_score = rd_history_get_end_position (rd_game_get_history (game))->score;
  return self;
}

char *
rd_line_describe_start (const RdLine *line)
{
  g_autofree char *moves = rd_display_number (line->fork_moves);

  if (line->is_first)
    /* Translators: the moves that a game began with, before any branch. */
    return g_strdup (_ ("First line"));
  if (line->fork_moves == 0)
    return g_strdup (_ ("Branch from the opening"));

  /* Translators: %s is a move's number. */
  return g_strdup_printf (_ ("Branch after move %s"), moves);
}
