#include "config.h"

#include "core/rd-game.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-error.h"
#include "core/rd-kinship.h"
#include "core/rd-lines.h"
#include "core/rd-random.h"
#include "core/rd-text.h"

struct _RdGame
{
  GObject parent_instance;

  RdHistory *history;
  RdRecord record;
  char *name;
  GHashTable *line_names; /* by start node; NULL until there is one */
  guint line_names_serial;
  RdStanding notified_standing;

  /* Derived from the record, and kept because every move needs them. */
  RdPosition peak_positions[RD_N_TABLES];
  RdUuid entry_uuids[RD_N_TABLES];
  RdSplit splits[RD_N_SPLITS];
  RdResult best_result; /* of the lines that finished while they counted in All, or zero */
};

G_DEFINE_FINAL_TYPE (RdGame, rd_game, G_TYPE_OBJECT)

enum
{
  SIGNAL_MODIFIED,
  SIGNAL_POSITION_CHANGED,
  N_SIGNALS,
};

static GParamSpec *standing_property;
static guint signals[N_SIGNALS];

static gboolean
is_sprint (RdGame *self)
{
  return self->record.challenge.mode == RD_MODE_SPRINT;
}

static void
announce (RdGame *self, const RdChange *change)
{
  /* A handler may drop the last other reference. */
  g_object_ref (self);
  g_signal_emit (self, signals[SIGNAL_MODIFIED], 0);
  if (change != NULL)
    g_signal_emit (self, signals[SIGNAL_POSITION_CHANGED], 0, change);
  if (self->notified_standing != self->record.standing)
    {
      self->notified_standing = self->record.standing;
      g_object_notify_by_pspec (G_OBJECT (self), standing_property);
    }
  g_object_unref (self);
}

static void
arrive_at (RdGame *self, guint node, const RdChange *change)
{
  if (change->kind != RD_CHANGE_MOVE && rd_game_is_sprinting (self))
    self->record.attempt = RD_ATTEMPT_FAILED;

  rd_history_go_to (self->history, node);
  self->record.last_played = g_get_real_time ();
  announce (self, change);
}

static void
note_splits (RdGame *self, guint node)
{
  guint before =
      rd_history_get_top_exponent (self->history, rd_history_get_move (self->history, node).parent);
  guint after = rd_history_get_top_exponent (self->history, node);
  guint first = rd_mode_get_first_split_exponent (self->record.challenge.mode);

  for (guint exponent = MAX (before + 1, first); exponent <= after && exponent < first + RD_N_SPLITS;
       exponent++)
    {
      RdPosition position = rd_history_get_position (self->history, node);

      self->splits[exponent - first] = (RdSplit){ position.moves, position.play_ms };
    }
}

static void
note_result (RdGame *self, guint ending)
{
  guint64 score = rd_history_get_position (self->history, ending).score;

  if (score > self->best_result.score)
    self->best_result = (RdResult){ score, (int) rd_history_get_top_exponent (self->history, ending) };
}

/* The record does not say when a game became practice. It still counted at its peak, and at the next ending
 * if that is what marked the peak as finished. */
static void
find_best_result (RdGame *self)
{
  const RdPeak *peak = &self->record.peaks[RD_TABLE_ALL];
  gboolean counts_next = peak->finished && !rd_board_is_over (&self->peak_positions[RD_TABLE_ALL].board);
  guint n_endings;
  const guint *endings = rd_history_get_endings (self->history, &n_endings);

  self->best_result = (RdResult){ 0 };
  for (guint i = 0; i < n_endings; i++)
    {
      if (endings[i] > peak->node && !rd_standing_qualifies (self->record.standing, RD_TABLE_ALL))
        {
          if (counts_next)
            note_result (self, endings[i]);
          break;
        }
      note_result (self, endings[i]);
    }
}

static void
derive_from_record (RdGame *self)
{
  static const char *const purposes[RD_N_TABLES] = { "unassisted entry", "all entry" };
  const char *uuid = self->record.uuid.text;
  RdTable table_with_splits = is_sprint (self) ? RD_TABLE_ALL : RD_TABLE_UNASSISTED;

  for (RdTable table = 0; table < RD_N_TABLES; table++)
    {
      self->peak_positions[table] = rd_history_get_position (self->history, self->record.peaks[table].node);
      self->entry_uuids[table] = rd_uuid_derive (purposes[table], uuid, strlen (uuid));
    }

  find_best_result (self);
  memset (self->splits, 0, sizeof self->splits);
  for (guint node = self->record.peaks[table_with_splits].node; node != RD_OPENING;
       node = rd_history_get_move (self->history, node).parent)
    note_splits (self, node);
}

static void
raise_peaks (RdGame *self, guint parent, guint node)
{
  RdPosition position = rd_history_get_position (self->history, node);
  gboolean is_over = rd_board_is_over (&position.board);

  if (self->record.standing == RD_STANDING_UNASSISTED)
    note_splits (self, node);
  if (is_over && rd_standing_qualifies (self->record.standing, RD_TABLE_ALL))
    note_result (self, node);

  for (RdTable table = 0; table < RD_N_TABLES; table++)
    {
      RdPeak *peak = &self->record.peaks[table];

      if (position.score == 0 || !rd_standing_qualifies (self->record.standing, table))
        continue;

      if (position.score > self->peak_positions[table].score || parent == peak->node)
        {
          *peak = (RdPeak){ .node = node, .date = g_get_real_time () };
          self->peak_positions[table] = position;
        }
      peak->finished |= is_over;
    }
}

/* A sprint earns a time at its target, and never a score. */
static void
judge_attempt (RdGame *self, guint node)
{
  RdPosition position = rd_history_get_position (self->history, node);

  if (self->record.attempt != RD_ATTEMPT_OPEN)
    return;

  if (rd_history_get_top_exponent (self->history, node) >= self->record.challenge.target_exponent)
    {
      self->record.attempt = RD_ATTEMPT_REACHED;
      for (RdTable table = 0; table < RD_N_TABLES; table++)
        if (rd_standing_qualifies (self->record.standing, table))
          self->record.peaks[table] = (RdPeak){ node, g_get_real_time (), TRUE };
      derive_from_record (self);
    }
  else if (rd_board_is_over (&position.board))
    self->record.attempt = RD_ATTEMPT_FAILED;
}

static void
rd_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_enum (value, RD_GAME (object)->record.standing);
}

static void
rd_game_finalize (GObject *object)
{
  RdGame *self = RD_GAME (object);

  g_clear_pointer (&self->history, rd_history_free);
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->line_names, g_hash_table_unref);

  G_OBJECT_CLASS (rd_game_parent_class)->finalize (object);
}

static void
rd_game_class_init (RdGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = rd_game_get_property;
  object_class->finalize = rd_game_finalize;

  standing_property = g_param_spec_enum ("standing", NULL, NULL, RD_TYPE_STANDING, RD_STANDING_UNASSISTED,
                                         G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, standing_property);

  signals[SIGNAL_MODIFIED] =
      g_signal_new ("modified", RD_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_POSITION_CHANGED] = g_signal_new ("position-changed", RD_TYPE_GAME, G_SIGNAL_RUN_LAST, 0,
                                                   NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
rd_game_init (RdGame *self)
{
}

gboolean
rd_setup_check (const RdSetup *setup, GError **error)
{
  const RdBoard *board = setup->board;
  RdRules rules =
      board != NULL ? (RdRules){ board->rows, board->columns, setup->rules.variant } : setup->rules;

  if (setup->challenge.mode == RD_MODE_DAILY && (setup->has_seed || board != NULL))
    return rd_fail (error, RD_ERROR_INVALID, _ ("The daily has its own seed and opening"));
  if (setup->challenge.mode == RD_MODE_SPRINT && board != NULL &&
      rd_board_get_top_exponent (board) >= setup->challenge.target_exponent)
    return rd_fail (error, RD_ERROR_INVALID, _ ("The board has reached the target already"));

  return rd_challenge_check (setup->challenge, rules, error);
}

RdGame *
rd_game_new (const RdSetup *setup, GError **error)
{
  RdDay day = setup->challenge.day;
  RdRecord record = {
    .uuid = rd_uuid_random (),
    .seed = day != 0          ? day
            : setup->has_seed ? setup->seed
                              : rd_random_seed (),
    .challenge = setup->challenge,
  };
  RdBoard opening = setup->board != NULL ? *setup->board : rd_random_opening (record.seed, setup->rules);
  RdHistory *history;

  if (!rd_setup_check (setup, error) ||
      (history = rd_history_new (&opening, 0, setup->rules.variant, error)) == NULL)
    return NULL;

  record.created = record.last_played = g_get_real_time ();
  if (setup->practice || setup->board != NULL)
    record.standing = RD_STANDING_PRACTICE;
  else if (setup->has_seed || (day != 0 && day != rd_day_today ()))
    record.standing = RD_STANDING_ASSISTED;

  return rd_game_new_from_record (history, &record, setup->name, error);
}

RdGame *
rd_game_new_from_record (RdHistory *history, const RdRecord *record, const char *name, GError **error)
{
  g_autoptr (RdGame) self = g_object_new (RD_TYPE_GAME, NULL);

  self->history = history;
  self->record = *record;
  self->notified_standing = record->standing;
  if (!rd_record_check (record, history, error) || !rd_game_set_name (self, name, error))
    return NULL;

  derive_from_record (self);
  return g_steal_pointer (&self);
}

const RdHistory *
rd_game_get_history (RdGame *self)
{
  return self->history;
}

const RdRecord *
rd_game_get_record (RdGame *self)
{
  return &self->record;
}

RdRules
rd_game_get_rules (RdGame *self)
{
  return rd_history_get_rules (self->history);
}

RdStanding
rd_game_get_standing (RdGame *self)
{
  return self->record.standing;
}

const RdPosition *
rd_game_get_position (RdGame *self)
{
  return rd_history_get_current_position (self->history);
}

gboolean
rd_game_is_over (RdGame *self)
{
  return rd_board_is_over (&rd_game_get_position (self)->board);
}

gboolean
rd_game_is_finished (RdGame *self)
{
  return rd_board_is_over (&rd_history_get_end_position (self->history)->board);
}

gboolean
rd_game_is_sprinting (RdGame *self)
{
  return is_sprint (self) && self->record.attempt == RD_ATTEMPT_OPEN &&
         rd_history_get_n_moves (self->history) > 0;
}

RdSummary
rd_game_summarize (RdGame *self)
{
  return (RdSummary){
    .name = g_strdup (self->name),
    .rules = rd_game_get_rules (self),
    .challenge = self->record.challenge,
    .attempt = self->record.attempt,
    .standing = self->record.standing,
    .is_foreign = self->record.is_foreign,
    .last_played = self->record.last_played,
    .total_moves = rd_history_get_n_moves (self->history),
    .current = *rd_game_get_position (self),
    .end = *rd_history_get_end_position (self->history),
  };
}

gboolean
rd_game_get_entry (RdGame *self, RdTable table, RdEntry *entry)
{
  const RdPeak *peak = &self->record.peaks[table];
  const RdPosition *position = &self->peak_positions[table];

  if (peak->node == RD_OPENING)
    return FALSE;

  *entry = (RdEntry){
    .uuid = self->entry_uuids[table],
    .table = table,
    .rules = rd_game_get_rules (self),
    .challenge = self->record.challenge,
    .score = position->score,
    .top_exponent = (int) rd_history_get_top_exponent (self->history, peak->node),
    .moves = position->moves,
    .play_ms = position->play_ms,
    .date = peak->date,
    .finished = peak->finished,
    .node = peak->node,
  };
  if (table == RD_TABLE_UNASSISTED || is_sprint (self))
    memcpy (entry->splits, self->splits, sizeof entry->splits);
  else if (self->best_result.score > 0)
    {
      entry->finished = TRUE;
      if (self->best_result.score < entry->score)
        entry->lower_result = self->best_result;
    }

  return TRUE;
}

const RdUuid *
rd_game_get_entry_uuid (RdGame *self, RdTable table)
{
  return &self->entry_uuids[table];
}

const char *
rd_game_get_name (RdGame *self)
{
  return self->name;
}

gboolean
rd_game_set_name (RdGame *self, const char *name, GError **error)
{
  if (name != NULL && !rd_name_check (name, error))
    return FALSE;

  if (rd_name_is_blank (name))
    name = NULL;
  if (g_strcmp0 (name, self->name) == 0)
    return TRUE;

  g_free (self->name);
  self->name = g_strdup (name);
  announce (self, NULL);
  return TRUE;
}

const char *
rd_game_get_line_name (RdGame *self, guint start_node)
{
  return self->line_names != NULL ? g_hash_table_lookup (self->line_names, GUINT_TO_POINTER (start_node))
                                  : NULL;
}

gboolean
rd_game_set_line_name (RdGame *self, guint start_node, const char *name, GError **error)
{
  if (name != NULL && !rd_name_check (name, error))
    return FALSE;
  if (!rd_history_starts_line (self->history, start_node))
    return rd_fail (error, RD_ERROR_INVALID, _ ("A name is given to a branch that the game does not have"));

  if (self->line_names == NULL)
    self->line_names = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  if (rd_name_is_blank (name))
    g_hash_table_remove (self->line_names, GUINT_TO_POINTER (start_node));
  else
    g_hash_table_insert (self->line_names, GUINT_TO_POINTER (start_node), g_strdup (name));

  self->line_names_serial++;
  announce (self, NULL);
  return TRUE;
}

static int
compare_nodes (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

GArray *
rd_game_list_named_lines (RdGame *self)
{
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GList) keys = self->line_names != NULL ? g_hash_table_get_keys (self->line_names) : NULL;

  for (GList *key = keys; key != NULL; key = key->next)
    g_array_append_vals (nodes, &(guint){ GPOINTER_TO_UINT (key->data) }, 1);

  g_array_sort (nodes, compare_nodes);
  return nodes;
}

guint
rd_game_get_line_names_serial (RdGame *self)
{
  return self->line_names_serial;
}

static void
adopt_line_names (RdGame *self, RdGame *other)
{
  g_autoptr (GArray) nodes = rd_game_list_named_lines (other);

  for (guint i = 0; i < nodes->len; i++)
    {
      guint node = g_array_index (nodes, guint, i);

      if (rd_game_get_line_name (self, node) == NULL)
        rd_game_set_line_name (self, node, rd_game_get_line_name (other, node), NULL);
    }
}

void
rd_game_lower_standing (RdGame *self, RdStanding standing)
{
  if (standing <= self->record.standing)
    return;

  self->record.standing = standing;
  announce (self, NULL);
}

gboolean
rd_game_is_helped_by_review (RdGame *self)
{
  return rd_history_get_n_moves (self->history) > 0 && !rd_game_is_finished (self);
}

void
rd_game_note_review (RdGame *self)
{
  if (rd_game_is_helped_by_review (self))
    rd_game_lower_standing (self, RD_STANDING_ASSISTED);
}

void
rd_game_forfeit_unassisted (RdGame *self)
{
  self->record.standing = MAX (self->record.standing, RD_STANDING_ASSISTED);
  self->record.peaks[RD_TABLE_UNASSISTED] = (RdPeak){ 0 };
  derive_from_record (self);
  announce (self, NULL);
}

void
rd_game_make_foreign (RdGame *self)
{
  self->record.is_foreign = TRUE;
  self->record.standing = RD_STANDING_PRACTICE;
  memset (self->record.peaks, 0, sizeof self->record.peaks);
  derive_from_record (self);
  announce (self, NULL);
}

gboolean
rd_game_can_move (RdGame *self, RdDirection direction)
{
  return rd_board_can_slide (&rd_game_get_position (self)->board, direction);
}

gboolean
rd_game_would_branch (RdGame *self, RdDirection direction)
{
  return rd_game_can_redo (self) && rd_game_can_move (self, direction) &&
         rd_history_get_child (self->history, rd_history_get_current (self->history), direction) ==
             RD_OPENING;
}

gboolean
rd_game_move (RdGame *self, RdDirection direction, guint32 duration_ms, RdMover mover, GError **error)
{
  static const RdStanding best_standing[] = {
    [RD_MOVER_PERSON] = RD_STANDING_UNASSISTED,
    [RD_MOVER_SCRIPT] = RD_STANDING_ASSISTED,
    [RD_MOVER_COACH] = RD_STANDING_PRACTICE,
  };
  RdRules rules = rd_game_get_rules (self);
  guint parent = rd_history_get_current (self->history);
  guint node = rd_history_get_child (self->history, parent, direction);
  RdChange change = { .kind = RD_CHANGE_MOVE, .is_new = node == RD_OPENING };
  RdStanding standing = MAX (self->record.standing, best_standing[mover]);

  g_return_val_if_fail (rd_game_can_move (self, direction), FALSE);

  if (rd_game_would_branch (self, direction))
    standing = MAX (standing, RD_STANDING_ASSISTED);

  if (change.is_new)
    {
      const RdPosition *position = rd_game_get_position (self);
      RdMove move = { .parent = parent, .direction = direction, .duration_ms = duration_ms };
      RdSlide slide;

      rd_board_slide (&position->board, rules.variant, direction, &slide);
      move.tile = rd_random_tile (self->record.seed, position->moves + 1, &slide.board, rules.variant);
      if (!rd_history_add (self->history, &move, error))
        return FALSE;
      node = rd_history_get_n_moves (self->history);
    }

  self->record.standing = standing;
  if (change.is_new)
    {
      guint goal = rd_rules_get_goal_exponent (rules);

      if (is_sprint (self))
        judge_attempt (self, node);
      else
        raise_peaks (self, parent, node);
      change.reached_goal = rd_history_get_top_exponent (self->history, parent) < goal &&
                            rd_history_get_top_exponent (self->history, node) >= goal;
    }

  change.step = rd_history_get_step (self->history, node);
  arrive_at (self, node, &change);
  return TRUE;
}

gboolean
rd_game_can_undo (RdGame *self)
{
  return rd_history_get_current (self->history) != RD_OPENING;
}

gboolean
rd_game_can_redo (RdGame *self)
{
  return rd_history_get_redo_child (self->history, rd_history_get_current (self->history)) != RD_OPENING;
}

gboolean
rd_game_undo (RdGame *self)
{
  guint node = rd_history_get_current (self->history);

  if (node == RD_OPENING)
    return FALSE;

  arrive_at (self, rd_history_get_move (self->history, node).parent,
             &(RdChange){ .kind = RD_CHANGE_UNDO, .step = rd_history_get_step (self->history, node) });
  return TRUE;
}

gboolean
rd_game_redo (RdGame *self)
{
  guint node = rd_history_get_redo_child (self->history, rd_history_get_current (self->history));

  if (node == RD_OPENING)
    return FALSE;

  arrive_at (self, node,
             &(RdChange){ .kind = RD_CHANGE_REDO, .step = rd_history_get_step (self->history, node) });
  return TRUE;
}

gboolean
rd_game_go_to (RdGame *self, guint node)
{
  g_return_val_if_fail (node <= rd_history_get_n_moves (self->history), FALSE);

  if (node == rd_history_get_current (self->history))
    return FALSE;

  arrive_at (self, node, &(RdChange){ .kind = RD_CHANGE_JUMP });
  return TRUE;
}

gboolean
rd_game_seek (RdGame *self, guint moves)
{
  guint length = rd_history_get_end_position (self->history)->moves;

  return rd_game_go_to (self, rd_history_get_line_node (self->history, MIN (moves, length)));
}

void
rd_game_extend (RdGame *self, RdGame *longer)
{
  gboolean can_gain = self->record.attempt == RD_ATTEMPT_OPEN &&
                      self->record.challenge.target_exponent == longer->record.challenge.target_exponent;

  g_return_if_fail (rd_history_compare (self->history, longer->history) == RD_KINSHIP_EXTENDED);

  rd_history_catch_up (self->history, longer->history);

  /* A table that this game has already left stays closed to it, and a sprint that has ended stays so. */
  for (RdTable table = 0; table < RD_N_TABLES; table++)
    if (can_gain && rd_standing_qualifies (self->record.standing, table) &&
        longer->peak_positions[table].score >= self->peak_positions[table].score)
      self->record.peaks[table] = longer->record.peaks[table];

  if (can_gain)
    self->record.attempt = longer->record.attempt;
  self->record.standing = MAX (self->record.standing, longer->record.standing);
  self->record.last_played = MAX (self->record.last_played, longer->record.last_played);
  derive_from_record (self);
  announce (self, &(RdChange){ .kind = RD_CHANGE_JUMP });

  if (self->name == NULL)
    rd_game_set_name (self, longer->name, NULL);
  adopt_line_names (self, longer);
}

void
rd_game_become_copy (RdGame *self)
{
  self->record.uuid = rd_uuid_derive ("copy", self->record.uuid.text, strlen (self->record.uuid.text));
  rd_game_forfeit_unassisted (self);
}
