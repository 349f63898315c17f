#include "config.h"

#include "core/rd-history.h"

#include <glib/gi18n.h>
#include <sys/mman.h>

#include "core/rd-error.h"
#include "core/rd-notation.h"
#include "core/rd-random.h"
#include "core/rd-replayer.h"

/* Nodes hold no board. One in this many along a line has a keyframe, and the rest replay from there. */
#define KEYFRAME_INTERVAL 32

#define HUGE_PAGE_SIZE (2 << 20)

typedef struct
{
  guint32 parent;
  guint32 first_child;
  guint32 next_sibling;
  guint32 redo_child;
  guint32 depth;
  guint32 keyframe;
  guint32 duration_ms;
  guint8 direction;
  guint8 top_exponent;
  RdTile tile;
} Node;

/* A position in the form that is quick to play on from. */
typedef struct
{
  RdReplayer replayer;
  guint moves;
  gint64 play_ms;
} Walk;

struct _RdHistory
{
  RdRules rules;
  Node *nodes;
  guint n_nodes;
  guint *line; /* by depth */
  guint line_length;
  guint capacity;     /* of both. Appending to a GArray would be a tenth of the time to load a long game. */
  GArray *keyframes;  /* Walk */
  GArray *forks;      /* guint */
  GArray *endings;    /* guint */
  GArray *choice_log; /* guint */
  guint current;
  RdPosition current_position;
  RdPosition end_position;
  RdPosition newest_position;
  Walk newest_walk;
  guint64 moves_hash;
  guint64 choices_hash;
};

static Node *
node_at (const RdHistory *self, guint node)
{
  return &self->nodes[node];
}

static guint
line_end (const RdHistory *self)
{
  return self->line[self->line_length - 1];
}

static RdPosition
read_walk (const Walk *walk)
{
  RdPosition position = { .moves = walk->moves, .play_ms = walk->play_ms };

  position.score = rd_replayer_read (&walk->replayer, &position.board);
  return position;
}

static gboolean
walk_to (Walk *walk, const Node *node, guint number, GError **error)
{
  if (!rd_replayer_slide (&walk->replayer, node->direction))
    return rd_fail (error, RD_ERROR_INVALID, _ ("Move %u is illegal: it moves no tile"), number);
  if (!rd_replayer_place (&walk->replayer, node->tile))
    return rd_fail (error, RD_ERROR_INVALID, _ ("Move %u is illegal: its new tile is not on an empty cell"),
                    number);

  walk->moves++;
  walk->play_ms += node->duration_ms;
  return TRUE;
}

static Walk
replay_to (const RdHistory *self, guint node)
{
  guint path[KEYFRAME_INTERVAL];
  guint length = 0;
  Walk walk;

  for (; node_at (self, node)->depth % KEYFRAME_INTERVAL != 0; node = node_at (self, node)->parent)
    path[length++] = node;

  walk = g_array_index (self->keyframes, Walk, node_at (self, node)->keyframe);
  while (length-- > 0)
    walk_to (&walk, node_at (self, path[length]), path[length], NULL);

  return walk;
}

static void
choose (RdHistory *self, guint child)
{
  Node *parent = node_at (self, node_at (self, child)->parent);

  if (parent->redo_child == child)
    return;

  /* Exclusive or makes the hash depend on the choices that hold, and not on how they came about. */
  self->choices_hash ^= rd_mix (parent->redo_child) ^ rd_mix (child);
  parent->redo_child = child;
  g_array_append_val (self->choice_log, child);
}

static void
rebuild_line_after (RdHistory *self, guint node)
{
  self->line_length = node_at (self, node)->depth + 1;
  while ((node = node_at (self, node)->redo_child) != RD_OPENING)
    self->line[self->line_length++] = node;

  self->end_position = rd_history_get_position (self, line_end (self));
}

static void
link_to_parent (RdHistory *self, guint child)
{
  guint parent_number = node_at (self, child)->parent;
  Node *parent = node_at (self, parent_number);
  Node *eldest;

  if (parent->first_child == RD_OPENING)
    {
      parent->first_child = parent->redo_child = child;
      return;
    }

  eldest = node_at (self, parent->first_child);
  if (eldest->next_sibling == RD_OPENING)
    g_array_append_val (self->forks, parent_number);

  node_at (self, child)->next_sibling = eldest->next_sibling;
  eldest->next_sibling = child;
}

static void
make_room (RdHistory *self, guint n_moves)
{
  if (n_moves < self->capacity)
    return;

  self->capacity = 1u << g_bit_storage (n_moves);
  self->nodes = g_renew (Node, self->nodes, self->capacity);
  self->line = g_renew (guint, self->line, self->capacity);
}

static guint64
hash_move (guint64 state, const RdMove *move)
{
  state = rd_hash_word (state, (guint64) move->parent << 32 | move->duration_ms);
  return rd_hash_word (state, (guint64) move->direction << 16 | move->tile.cell << 8 | move->tile.exponent);
}

RdHistory *
rd_history_new (const RdBoard *opening, guint64 score, RdVariant variant, GError **error)
{
  RdPosition position = { .board = *opening, .score = score };
  RdHistory *self;

  g_return_val_if_fail (variant < RD_N_VARIANTS, NULL);

  if (!rd_board_check (opening, error))
    return NULL;
  if (score > RD_MAX_OPENING_SCORE)
    {
      g_set_error_literal (error, RD_ERROR, RD_ERROR_LIMIT, _ ("The score is larger than the limit of 2^53"));
      return NULL;
    }

  self = g_new0 (RdHistory, 1);
  self->rules = (RdRules){ opening->rows, opening->columns, variant };
  self->keyframes = g_array_new (FALSE, FALSE, sizeof (Walk));
  self->forks = g_array_new (FALSE, FALSE, sizeof (guint));
  self->endings = g_array_new (FALSE, FALSE, sizeof (guint));
  self->choice_log = g_array_new (FALSE, FALSE, sizeof (guint));
  self->current_position = self->end_position = self->newest_position = position;

  self->moves_hash = rd_hash_word (score, (guint64) variant << 16 | opening->rows << 8 | opening->columns);
  self->moves_hash = rd_hash_bytes (self->moves_hash, opening->cells, rd_board_get_n_cells (opening));

  make_room (self, 0);
  self->nodes[self->n_nodes++] = (Node){ .top_exponent = rd_board_get_top_exponent (opening) };
  self->line[self->line_length++] = RD_OPENING;
  rd_replayer_start (&self->newest_walk.replayer, opening, score, variant);
  g_array_append_val (self->keyframes, self->newest_walk);
  return self;
}

void
rd_history_free (RdHistory *self)
{
  g_free (self->nodes);
  g_free (self->line);
  g_array_unref (self->keyframes);
  g_array_unref (self->forks);
  g_array_unref (self->endings);
  g_array_unref (self->choice_log);
  g_free (self);
}

void
rd_history_reserve (RdHistory *self, guint n_moves)
{
  make_room (self, n_moves);

#ifdef MADV_HUGEPAGE
  /* Getting its memory in small pages would be a quarter of the time to load a long game. */
  if (n_moves * sizeof (Node) > HUGE_PAGE_SIZE)
    madvise ((char *) self->nodes + -(guintptr) self->nodes % HUGE_PAGE_SIZE,
             n_moves * sizeof (Node) - HUGE_PAGE_SIZE, MADV_HUGEPAGE);
#endif
}

RdRules
rd_history_get_rules (const RdHistory *self)
{
  return self->rules;
}

guint
rd_history_get_n_moves (const RdHistory *self)
{
  return self->n_nodes - 1;
}

guint64
rd_history_get_checksum (const RdHistory *self)
{
  return rd_hash_word (self->moves_hash, self->choices_hash);
}

static gboolean
add_node (RdHistory *self, const RdMove *move, GError **error)
{
  Walk *walk = &self->newest_walk;
  guint number = self->n_nodes;
  Node node = {
    .parent = move->parent,
    .duration_ms = move->duration_ms,
    .direction = move->direction,
    .tile = move->tile,
  };

  g_return_val_if_fail (move->direction < RD_N_DIRECTIONS, FALSE);

  if (number > RD_MAX_MOVES)
    return rd_fail (error, RD_ERROR_LIMIT, _ ("A game can hold at most 10,000,000 moves"));
  if (move->parent >= number)
    return rd_fail (error, RD_ERROR_INVALID, _ ("Move %u starts from a position that does not exist"),
                    number);
  if (rd_history_get_child (self, move->parent, move->direction) != RD_OPENING)
    return rd_fail (error, RD_ERROR_INVALID, _ ("Move %u repeats an earlier move"), number);
  if (move->tile.exponent != 1 && move->tile.exponent != 2)
    return rd_fail (error, RD_ERROR_INVALID, _ ("Move %u is illegal: its new tile is not a 2 or a 4"),
                    number);

  if (move->parent != number - 1)
    *walk = replay_to (self, move->parent);
  if (!walk_to (walk, &node, number, error))
    {
      *walk = replay_to (self, number - 1);
      return FALSE;
    }

  node.depth = walk->moves;
  node.top_exponent = walk->replayer.top_exponent;
  if (node.depth % KEYFRAME_INTERVAL == 0)
    {
      node.keyframe = self->keyframes->len;
      g_array_append_vals (self->keyframes, walk, 1);
    }

  if (rd_replayer_is_over (&walk->replayer))
    g_array_append_val (self->endings, number);

  make_room (self, number);
  self->nodes[self->n_nodes++] = node;
  link_to_parent (self, number);
  if (move->parent == line_end (self))
    self->line[self->line_length++] = number;

  self->moves_hash = hash_move (self->moves_hash, move);
  return TRUE;
}

gboolean
rd_history_add_moves (RdHistory *self, const RdMove *moves, guint n_moves, GError **error)
{
  guint old_end = line_end (self);
  guint n_added = 0;

  while (n_added < n_moves && add_node (self, &moves[n_added], error))
    n_added++;

  self->newest_position = read_walk (&self->newest_walk);
  if (line_end (self) != old_end)
    self->end_position = rd_history_get_position (self, line_end (self));

  return n_added == n_moves;
}

gboolean
rd_history_add (RdHistory *self, const RdMove *move, GError **error)
{
  return rd_history_add_moves (self, move, 1, error);
}

RdPosition
rd_history_get_position (const RdHistory *self, guint node)
{
  Walk walk;

  g_return_val_if_fail (node < self->n_nodes, self->current_position);

  if (node == self->n_nodes - 1)
    return self->newest_position;
  if (node == self->current)
    return self->current_position;

  walk = replay_to (self, node);
  return read_walk (&walk);
}

RdMove
rd_history_get_move (const RdHistory *self, guint node)
{
  const Node *found;

  g_return_val_if_fail (node != RD_OPENING && node < self->n_nodes, (RdMove){ 0 });

  found = node_at (self, node);
  return (RdMove){ found->parent, found->direction, found->tile, found->duration_ms };
}

RdStep
rd_history_get_step (const RdHistory *self, guint node)
{
  RdMove move = rd_history_get_move (self, node);
  RdStep step = {
    .before = rd_history_get_position (self, move.parent).board,
    .direction = move.direction,
    .tile = move.tile,
  };

  rd_board_slide (&step.before, self->rules.variant, move.direction, &step.slide);
  return step;
}

guint
rd_history_get_depth (const RdHistory *self, guint node)
{
  return node_at (self, node)->depth;
}

guint
rd_history_get_top_exponent (const RdHistory *self, guint node)
{
  return node_at (self, node)->top_exponent;
}

guint
rd_history_get_child (const RdHistory *self, guint node, RdDirection direction)
{
  guint child = node_at (self, node)->first_child;

  while (child != RD_OPENING && node_at (self, child)->direction != direction)
    child = node_at (self, child)->next_sibling;

  return child;
}

guint
rd_history_get_first_child (const RdHistory *self, guint node)
{
  return node_at (self, node)->first_child;
}

guint
rd_history_get_redo_child (const RdHistory *self, guint node)
{
  return node_at (self, node)->redo_child;
}

guint
rd_history_get_current (const RdHistory *self)
{
  return self->current;
}

const RdPosition *
rd_history_get_current_position (const RdHistory *self)
{
  return &self->current_position;
}

const RdPosition *
rd_history_get_end_position (const RdHistory *self)
{
  return &self->end_position;
}

guint
rd_history_get_line_node (const RdHistory *self, guint moves)
{
  g_return_val_if_fail (moves < self->line_length, RD_OPENING);

  return self->line[moves];
}

gboolean
rd_history_is_on_line (const RdHistory *self, guint node)
{
  guint depth = node_at (self, node)->depth;

  return depth < self->line_length && self->line[depth] == node;
}

void
rd_history_go_to (RdHistory *self, guint node)
{
  guint junction = node;

  g_return_if_fail (node < self->n_nodes);

  for (; !rd_history_is_on_line (self, junction); junction = node_at (self, junction)->parent)
    choose (self, junction);
  if (junction != node)
    rebuild_line_after (self, junction);

  self->current_position = rd_history_get_position (self, node);
  self->current = node;
}

const guint *
rd_history_get_forks (const RdHistory *self, guint *n_forks)
{
  *n_forks = self->forks->len;
  return (const guint *) self->forks->data;
}

const guint *
rd_history_get_endings (const RdHistory *self, guint *n_endings)
{
  *n_endings = self->endings->len;
  return (const guint *) self->endings->data;
}

const guint *
rd_history_get_choice_log (const RdHistory *self, guint *length)
{
  *length = self->choice_log->len;
  return (const guint *) self->choice_log->data;
}

gboolean
rd_history_restore (RdHistory *self, const guint *choices, guint n_choices, guint current, GError **error)
{
  for (guint i = 0; i < n_choices; i++)
    {
      if (choices[i] == RD_OPENING || choices[i] >= self->n_nodes)
        return rd_fail (error, RD_ERROR_INVALID, _ ("Redo leads to a position that does not exist"));
      choose (self, choices[i]);
    }

  if (n_choices > 0)
    rebuild_line_after (self, RD_OPENING);
  if (current >= self->n_nodes || !rd_history_is_on_line (self, current))
    return rd_fail (error, RD_ERROR_INVALID, _ ("The current position does not exist on the current line"));

  rd_history_go_to (self, current);
  return TRUE;
}
