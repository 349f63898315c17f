/* 2048 Open Fun Game for Android: a JSON header, then one object a step. */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-error.h"
#include "core/rd-notation.h"
#include "formats/rd-android-steps.h"
#include "formats/rd-format.h"
#include "formats/rd-json.h"

#define MAX_SECONDS (G_MAXUINT32 / 1000)

/* Version 1 may give the steps before the board's size, so they are gathered first and played after. */
typedef struct
{
  RdAndroidSteps game;
  gboolean has_gap; /* a new tile is missing from the steps so far */
  char *note;
  gint64 started;
} Recording;

static void
recording_clear (Recording *recording)
{
  g_array_unref (recording->game.steps);
  g_array_unref (recording->game.loaded);
  g_array_unref (recording->game.moved);
  g_free (recording->note);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Recording, recording_clear)

static RdBoard
read_board (RdJson *json, json_t *position)
{
  json_t *pieces = rd_json_get (json, position, "pieces", JSON_ARRAY);
  guint side = RD_MIN_SIDE;
  RdBoard board;

  while (side < RD_MAX_SIDE && side * side < json_array_size (pieces))
    side++;
  if (side * side != json_array_size (pieces))
    rd_json_refuse (json, "pieces");

  board = rd_board_empty (side, side);
  for (guint cell = 0; cell < side * side; cell++)
    board.cells[cell] = rd_json_get_int_at (json, pieces, cell, "pieces", G_MAXUINT8);

  return board;
}

static RdPlacement
read_placement (RdJson *json, json_t *move, const char *key)
{
  json_t *placed = rd_json_get (json, move, key, JSON_OBJECT);
  json_t *square = rd_json_get (json, placed, "square", JSON_OBJECT);
  RdPlacement tile;

  tile.x = rd_json_get_int (json, square, "x", 0, G_MAXUINT8);
  tile.y = rd_json_get_int (json, square, "y", 0, G_MAXUINT8);
  tile.exponent = rd_json_get_int (json, placed, "piece", 0, G_MAXUINT8);
  return tile;
}

/* Only a missing tile makes these worth their memory. */
static void
read_moved_tiles (RdJson *json, json_t *moves, RdAndroidStep *step, GArray *moved)
{
  static const char *const keys[] = { "first", "second" };

  for (gsize i = 0; i < MIN (json_array_size (moves), RD_MAX_CELLS); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (keys); j++)
      if (rd_json_find (json_array_get (moves, i), keys[j]) != NULL)
        {
          RdPlacement tile = read_placement (json, json_array_get (moves, i), keys[j]);

          g_array_append_val (moved, tile);
          step->n_moved++;
        }
}

/* Called before a slide is added. */
static void
note_gap (Recording *recording)
{
  RdAndroidStep *steps = (RdAndroidStep *) recording->game.steps->data;
  guint n = recording->game.steps->len;

  while (n > 0 && steps[n - 1].kind == RD_ANDROID_PAUSE)
    n--;
  if (n > 0 && steps[n - 1].kind == RD_ANDROID_SLIDE)
    recording->has_gap = steps[n - 1].lacks_tile = TRUE;
}

static void
read_step (RdJson *json, json_t *object, Recording *recording)
{
  const char *key = rd_json_find (object, "moveEnum") != NULL ? "moveEnum" : "ply";
  const char *ply = rd_json_find (object, key) != NULL ? rd_json_get_string (json, object, key) : "place";
  RdAndroidStep step = { .kind = RD_ANDROID_PAUSE };
  RdDirection direction;

  if (rd_json_find (object, "seconds") != NULL)
    step.seconds = rd_json_get_int (json, object, "seconds", 0, G_MAXUINT32);

  if (rd_direction_from_nick (ply, &direction))
    {
      step.kind = RD_ANDROID_SLIDE;
      step.direction = direction;
      note_gap (recording);
      if (recording->has_gap)
        read_moved_tiles (json, rd_json_find (object, "moves"), &step, recording->game.moved);
    }
  else if (g_ascii_strcasecmp (ply, "place") == 0 || g_ascii_strcasecmp (ply, "load") == 0)
    {
      json_t *move =
          rd_json_get_at (json, rd_json_get (json, object, "moves", JSON_ARRAY), 0, "moves", JSON_OBJECT);

      step.kind = g_ascii_strcasecmp (ply, "place") == 0 ? RD_ANDROID_PLACE : RD_ANDROID_LOAD;
      if (step.kind == RD_ANDROID_PLACE)
        step.tile = read_placement (json, move, "first");
      else
        {
          RdBoard board = read_board (
              json, rd_json_get (json, move, rd_json_find (move, "position") != NULL ? "position" : "board",
                                 JSON_OBJECT));

          g_array_append_val (recording->game.loaded, board);
        }
    }
  else if (g_ascii_strcasecmp (ply, "delay") != 0)
    rd_json_refuse (json, key);

  if (rd_json_check (json, NULL))
    g_array_append_val (recording->game.steps, step);
}

/* Version 1 has its steps inside the header, which could not be held whole. This reads them one by one, and
 * cuts them out of the text. */
static void
take_inner_steps (RdJson *json, Recording *recording)
{
  static const char key[] = "\"playersMoves\"";
  RdSource *source = json->source;
  const char *rest = rd_source_get_rest (source);
  const char *member = strcasestr (rest, key);
  const char *bracket = member != NULL ? strpbrk (member + strlen (key), "[]{}\"") : NULL;
  gsize header = source->cursor;
  guint header_line = source->line;
  gsize first;

  if (bracket == NULL || *bracket != '[')
    return;

  rd_source_skip (source, bracket + 1 - rest);
  first = source->cursor;
  while (rd_source_skip_space (source) && *rd_source_get_rest (source) != ']' &&
         rd_json_read_object (json) != NULL)
    {
      read_step (json, json->object, recording);
      if (rd_source_skip_space (source) && *rd_source_get_rest (source) == ',')
        rd_source_next (source);
    }

  g_string_erase (source->text, (gssize) first, (gssize) (source->cursor - first));
  source->cursor = header;
  source->line = header_line;
}

static gboolean
read_recording (RdSource *source, Recording *recording, GError **error)
{
  g_auto (RdJson) json = { source };
  json_t *object;

  take_inner_steps (&json, recording);
  object = rd_json_read_object (&json);
  if (object == NULL && recording->game.steps->len > 0 && !rd_json_check (&json, error))
    return rd_fail_at_record (error, recording->game.steps->len + 1);

  recording->game.final_board = read_board (&json, rd_json_get (&json, object, "finalBoard", JSON_OBJECT));
  if (rd_json_find (object, "note") != NULL)
    recording->note = g_strdup (rd_json_get_string (&json, object, "note"));
  if (rd_json_find (object, "start") != NULL)
    {
      g_autoptr (GTimeZone) local = g_time_zone_new_local ();
      g_autoptr (GDateTime) start =
          g_date_time_new_from_iso8601 (rd_json_get_string (&json, object, "start"), local);

      recording->started = start != NULL ? g_date_time_to_unix (start) * G_USEC_PER_SEC : 0;
    }
  if (!rd_json_check (&json, error))
    return rd_fail_at_line (error, json.line);

  while ((object = rd_json_read_object (&json)) != NULL)
    read_step (&json, object, recording);

  return rd_json_check (&json, error) || rd_fail_at_record (error, recording->game.steps->len + 1);
}

/* A history cannot jump, so the moves so far become a game, and the loaded position starts another. */
static gboolean
load (RdForeignReplay *replay, const RdBoard *board, RdContents *contents, GError **error)
{
  if (rd_board_equal (board, rd_foreign_replay_get_board (replay)))
    return TRUE;
  if (!rd_board_check (board, error) ||
      (replay->history != NULL && !rd_contents_add_replay (contents, replay, error)))
    return FALSE;

  replay->opening = *board;
  replay->is_set_position = TRUE;
  return TRUE;
}

static gboolean
play_recording (const Recording *recording, RdContents *contents, GError **error)
{
  const RdBoard *final_board = &recording->game.final_board;
  g_auto (RdForeignReplay) replay = { .opening = rd_board_empty (final_board->rows, final_board->columns),
                                      .name = recording->note,
                                      .started = recording->started };
  gboolean has_met_final_board = rd_board_get_top_exponent (final_board) == 0;
  const RdAndroidStep *slide = NULL;
  guint32 seconds = 0;
  guint n_loaded = 0;

  for (guint i = 0; i < recording->game.steps->len; i++)
    {
      const RdAndroidStep *step = &g_array_index (recording->game.steps, RdAndroidStep, i);
      gboolean is_legal = TRUE;

      if (step->kind == RD_ANDROID_SLIDE && step->tile.exponent != 0)
        slide = step;

      if (slide == step || (step->kind == RD_ANDROID_PLACE && slide != NULL))
        {
          guint32 now = MAX (seconds, MAX (slide->seconds, step->seconds));

          is_legal = rd_foreign_replay_move (&replay, slide->direction, step->tile,
                                             MIN (now - seconds, MAX_SECONDS) * 1000, error);
          seconds = now;
          slide = NULL;
        }
      else if (step->kind != RD_ANDROID_PAUSE && slide != NULL)
        is_legal = rd_fail (error, RD_ERROR_INVALID,
                            _ ("No new tile follows the move before it, and none fits the rest of the game"));
      else if (step->kind == RD_ANDROID_PLACE)
        is_legal = rd_foreign_replay_open_with (&replay, step->tile, error);
      else if (step->kind == RD_ANDROID_LOAD)
        is_legal =
            load (&replay, &g_array_index (recording->game.loaded, RdBoard, n_loaded++), contents, error);
      else if (step->kind == RD_ANDROID_SLIDE)
        slide = step;

      if (!is_legal)
        return rd_fail_at_record (error, i + 1);

      /* Not only at the end: a game that was shared after an undo has steps past its final board. */
      has_met_final_board |= rd_board_equal (rd_foreign_replay_get_board (&replay), final_board);
    }

  if (slide == NULL && has_met_final_board)
    return rd_contents_add_replay (contents, &replay, error);

  g_set_error_literal (error, RD_ERROR, RD_ERROR_INVALID, _ ("The replay is cut off before its final board"));
  return rd_fail_at_record (error, recording->game.steps->len + 1);
}

static gboolean
matches (const char *head)
{
  return rd_json_head_has_key (head, "finalBoard") || rd_json_head_has_key (head, "playersMoves");
}

static gboolean
read_game (RdSource *source, RdContents *contents, GError **error)
{
  g_auto (Recording) recording = { .game = { .steps = g_array_new (FALSE, FALSE, sizeof (RdAndroidStep)),
                                             .loaded = g_array_new (FALSE, FALSE, sizeof (RdBoard)),
                                             .moved = g_array_new (FALSE, FALSE, sizeof (RdPlacement)) } };

  if (!read_recording (source, &recording, error))
    return FALSE;
  if (recording.has_gap)
    rd_android_steps_find_missing_tiles (&recording.game);

  return play_recording (&recording, contents, error);
}

const RdFormat rd_format_android = { "android", matches, read_game };
