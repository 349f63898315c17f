/* 2048 Open Fun Game for Android: a JSON header, then one object a step. */

#include "config.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "core/rd-notation.h"
#include "formats/rd-foreign.h"
#include "formats/rd-format.h"
#include "formats/rd-json.h"

#define MAX_SECONDS (G_MAXUINT32 / 1000)

typedef enum
{
  STEP_SLIDE,
  STEP_PLACE,
  STEP_LOAD,
  STEP_PAUSE,
} StepKind;

typedef struct
{
  guint8 kind;
  guint8 direction;
  RdPlacement tile;
  guint32 seconds;
} Step;

/* Version 1 may give the steps before the board's size, so they are gathered first and played after. */
typedef struct
{
  GArray *steps;  /* Step */
  GArray *loaded; /* RdBoard, one for each STEP_LOAD */
  RdBoard final_board;
  char *note;
  gint64 started;
} Recording;

static void
recording_clear (Recording *recording)
{
  g_array_unref (recording->steps);
  g_array_unref (recording->loaded);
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
read_placement (RdJson *json, json_t *move)
{
  json_t *first = rd_json_get (json, move, "first", JSON_OBJECT);
  json_t *square = rd_json_get (json, first, "square", JSON_OBJECT);
  RdPlacement tile;

  tile.x = rd_json_get_int (json, square, "x", 0, G_MAXUINT8);
  tile.y = rd_json_get_int (json, square, "y", 0, G_MAXUINT8);
  tile.exponent = rd_json_get_int (json, first, "piece", 0, G_MAXUINT8);
  return tile;
}

static void
read_step (RdJson *json, json_t *object, gpointer user_data)
{
  Recording *recording = user_data;
  const char *key = rd_json_find (object, "moveEnum") != NULL ? "moveEnum" : "ply";
  const char *ply = rd_json_find (object, key) != NULL ? rd_json_get_string (json, object, key) : "place";
  Step step = { .kind = STEP_PAUSE };
  RdDirection direction;

  if (rd_json_find (object, "seconds") != NULL)
    step.seconds = rd_json_get_int (json, object, "seconds", 0, G_MAXUINT32);

  if (rd_direction_from_nick (ply, &direction))
    {
      step.kind = STEP_SLIDE;
      step.direction = direction;
    }
  else if (g_ascii_strcasecmp (ply, "place") == 0 || g_ascii_strcasecmp (ply, "load") == 0)
    {
      json_t *move =
          rd_json_get_at (json, rd_json_get (json, object, "moves", JSON_ARRAY), 0, "moves", JSON_OBJECT);

      step.kind = g_ascii_strcasecmp (ply, "place") == 0 ? STEP_PLACE : STEP_LOAD;
      if (step.kind == STEP_PLACE)
        step.tile = read_placement (json, move);
      else
        {
          RdBoard board = read_board (
              json, rd_json_get (json, move, rd_json_find (move, "position") != NULL ? "position" : "board",
                                 JSON_OBJECT));

          g_array_append_val (recording->loaded, board);
        }
    }
  else if (g_ascii_strcasecmp (ply, "delay") != 0)
    rd_json_refuse (json, key);

  if (rd_json_check (json, NULL))
    g_array_append_val (recording->steps, step);
}

static gboolean
read_recording (RdSource *source, Recording *recording, GError **error)
{
  g_autoptr (RdJson) json = rd_json_new (source);
  json_t *object;

  rd_json_stream_member (json, "playersMoves", read_step, recording);
  object = rd_json_read_object (json);
  if (object == NULL && recording->steps->len > 0 && !rd_json_check (json, error))
    return rd_fail_at_record (error, recording->steps->len + 1);

  recording->final_board = read_board (json, rd_json_get (json, object, "finalBoard", JSON_OBJECT));
  if (rd_json_find (object, "note") != NULL)
    recording->note = g_strdup (rd_json_get_string (json, object, "note"));
  if (rd_json_find (object, "start") != NULL)
    {
      g_autoptr (GTimeZone) local = g_time_zone_new_local ();
      g_autoptr (GDateTime) start =
          g_date_time_new_from_iso8601 (rd_json_get_string (json, object, "start"), local);

      recording->started = start != NULL ? g_date_time_to_unix (start) * G_USEC_PER_SEC : 0;
    }
  if (!rd_json_check (json, error))
    return rd_fail_at_line (error, rd_json_get_line (json));

  while ((object = rd_json_read_object (json)) != NULL)
    read_step (json, object, recording);

  return rd_json_check (json, error) || rd_fail_at_record (error, recording->steps->len + 1);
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
  const RdBoard *final_board = &recording->final_board;
  g_auto (RdForeignReplay) replay = { .opening = rd_board_empty (final_board->rows, final_board->columns),
                                      .name = recording->note,
                                      .started = recording->started };
  gboolean has_met_final_board = rd_board_get_top_exponent (final_board) == 0;
  const Step *slide = NULL;
  guint32 seconds = 0;
  guint n_loaded = 0;

  for (guint i = 0; i < recording->steps->len; i++)
    {
      const Step *step = &g_array_index (recording->steps, Step, i);
      gboolean is_legal = TRUE;

      if (step->kind == STEP_PLACE && slide != NULL)
        {
          guint32 now = MAX (seconds, MAX (slide->seconds, step->seconds));

          is_legal = rd_foreign_replay_move (&replay, slide->direction, step->tile,
                                             MIN (now - seconds, MAX_SECONDS) * 1000, error);
          seconds = now;
          slide = NULL;
        }
      else if (step->kind != STEP_PAUSE && slide != NULL)
        is_legal = rd_fail (error, RD_ERROR_INVALID, _ ("No new tile follows the move before it"));
      else if (step->kind == STEP_PLACE)
        is_legal = rd_foreign_replay_open_with (&replay, step->tile, error);
      else if (step->kind == STEP_LOAD)
        is_legal = load (&replay, &g_array_index (recording->loaded, RdBoard, n_loaded++), contents, error);
      else if (step->kind == STEP_SLIDE)
        slide = step;

      if (!is_legal)
        return rd_fail_at_record (error, i + 1);

      /* Not only at the end: a game that was shared after an undo has steps past its final board. */
      has_met_final_board |= rd_board_equal (rd_foreign_replay_get_board (&replay), final_board);
    }

  if (slide == NULL && has_met_final_board)
    return rd_contents_add_replay (contents, &replay, error);

  g_set_error_literal (error, RD_ERROR, RD_ERROR_INVALID, _ ("The replay is cut off before its final board"));
  return rd_fail_at_record (error, recording->steps->len + 1);
}

static gboolean
matches (const char *head)
{
  return rd_json_head_has_key (head, "finalBoard") || rd_json_head_has_key (head, "playersMoves");
}

static gboolean
read_game (RdSource *source, RdContents *contents, GError **error)
{
  g_auto (Recording) recording = { .steps = g_array_new (FALSE, FALSE, sizeof (Step)),
                                   .loaded = g_array_new (FALSE, FALSE, sizeof (RdBoard)) };

  return read_recording (source, &recording, error) && play_recording (&recording, contents, error);
}

const RdFormat rd_format_android = { "android", RD_SIZE_LIMIT_WHOLE, matches, read_game };
