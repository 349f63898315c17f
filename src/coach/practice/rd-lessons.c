#include "config.h"

#include "coach/practice/rd-lessons.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/rd-error.h"
#include "core/rd-notation.h"

/* A line has these fields, split by tabs. Each move's is "-" if it is not possible, and else its risk in
 * thousandths, after a "+" if it is right. */
enum
{
  FIELD_CAUSE,
  FIELD_BOARD,
  FIELD_BEST,
  FIELD_MISTAKE,
  FIELD_MOVES,
  N_FIELDS = FIELD_MOVES + RD_N_DIRECTIONS,
};

#define RISK_UNITS 1000

static const RdLesson course[] = {
  { RD_CAUSE_CORNER, N_ ("Keep the Corner"), N_ ("Your largest tile stays put"),
    N_ ("Large tiles rarely merge, so they belong out of the way. Pick a corner for your largest tile, and "
        "build on it. Before each move, see whether that tile would slide: once it is out, a new tile can "
        "take its place.") },
  { RD_CAUSE_MISSED_CORNER, N_ ("Take the Corner Back"), N_ ("Go home as soon as the way is free"),
    N_ ("Sooner or later your largest tile is pushed out. While it is loose, small tiles gather on both sides "
        "of it and cannot meet. When a move would slide it into a corner, that chance may not come again.") },
  { RD_CAUSE_OPEN_ROW, N_ ("Lock the Row"), N_ ("Fill it before you move sideways"),
    N_ ("A full row with no equal neighbours cannot slide. Fill the row that holds your large tiles, and you "
        "can move both ways along it without disturbing them. After a merge opens it, filling it again comes "
        "first.") },
  { RD_CAUSE_MISSED_MERGE, N_ ("Merge to Make Room"), N_ ("Every merge frees a cell"),
    N_ ("Each move brings a new tile, so only merges keep the board from filling. When room is short, look "
        "along every row and column for equal tiles, and prefer the move that frees more cells.") },
  { RD_CAUSE_MISSED_PAIR, N_ ("Line Up a Pair"), N_ ("Prepare the next merge"),
    N_ ("A good move often merges nothing, but brings two equal tiles side by side. Find the largest two that "
        "match, and picture where each move would leave them.") },
  { RD_CAUSE_CHAIN, N_ ("Keep the Chain in Order"), N_ ("Large to small, side by side"),
    N_ ("When each tile lies next to one of half its size, a single new tile can merge the whole chain. A move "
        "that slides one link away from the next undoes that work, and it is slow to mend.") },
  { RD_CAUSE_MISSED_ORDER, N_ ("Build the Chain"), N_ ("Put each tile by its double"),
    N_ ("A 32 is of most use beside a 64, since it can merge again as soon as it has grown. When nothing urgent "
        "is afoot, look for the move that brings a tile next to one of twice its size.") },
  { RD_CAUSE_BURIED, N_ ("Leave Small Tiles Free"), N_ ("Do not wall them in"),
    N_ ("A small tile among large ones has nothing to merge with, so its cell is lost for a long time. Keep "
        "small tiles on the open side of the board, where new tiles can reach them.") },
  { RD_CAUSE_GAP, N_ ("Mind the Gap"), N_ ("See where the new tile can land"),
    N_ ("A new tile can land on any empty cell. If a move opens one among your large tiles, a 2 may be trapped "
        "there. Choose the move that leaves its empty cells beside small tiles.") },
  { RD_CAUSE_FORCED, N_ ("Never Be Forced Out"), N_ ("Leave yourself a second move"),
    N_ ("When your tiles form a solid block with no merge in it, the only move left is away from your large "
        "tiles. Before you complete a row, ask what you will play if the new tile fills its last cell.") },
  { RD_CAUSE_MISSED_SETUP, N_ ("Plan Three Moves Ahead"), N_ ("Bring distant twins together"),
    N_ ("Two equal tiles that lie apart each take up a cell. Often no single move joins them, but two or three "
        "do. Work out which way one of them has to travel, and make the move that opens its path.") },
  { RD_CAUSE_SPACE, N_ ("Survive a Full Board"), N_ ("Count the ways out"),
    N_ ("With only a cell or two free, staying alive matters more than staying tidy. For each move, try a 2 and "
        "a 4 in every cell that it leaves empty, and see whether you could still merge.") },
};

G_STATIC_ASSERT (G_N_ELEMENTS (course) == RD_N_CAUSES - 1);

char *
rd_lessons_format_line (RdCause cause, const RdExercise *exercise)
{
  g_autofree char *board = rd_board_to_string (&exercise->board);
  GString *line = g_string_new (NULL);

  g_string_printf (line, "%s\t%s\t%s\t%s", rd_cause_get_nick (cause), board,
                   rd_direction_get_nick (exercise->best), rd_direction_get_nick (exercise->mistake));
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (isnan (exercise->risks[direction]))
      g_string_append (line, "\t-");
    else
      g_string_append_printf (line, "\t%s%ld", exercise->is_right[direction] ? "+" : "",
                              lround (exercise->risks[direction] * RISK_UNITS));

  return g_string_free (line, FALSE);
}

static gboolean
parse_exercise (char **fields, RdExercise *exercise)
{
  *exercise = (RdExercise){ .variant = RD_VARIANT_CLASSIC };
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      const char *field = fields[FIELD_MOVES + direction];
      gint64 risk;

      exercise->is_right[direction] = field[0] == '+';
      exercise->risks[direction] =
          g_ascii_string_to_signed (field, 10, 0, RISK_UNITS, &risk, NULL) ? (double) risk / RISK_UNITS : NAN;
    }

  return rd_board_parse (fields[FIELD_BOARD], &exercise->board, NULL) &&
         rd_direction_from_nick (fields[FIELD_BEST], &exercise->best) &&
         rd_direction_from_nick (fields[FIELD_MISTAKE], &exercise->mistake) &&
         rd_exercise_is_sound (exercise);
}

/* A cause's first line is its example. */
static gboolean
read_exercises (RdLesson *lesson, char **lines)
{
  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, "\t", -1);
      RdExercise exercise;

      if (g_strcmp0 (fields[FIELD_CAUSE], rd_cause_get_nick (lesson->cause)) != 0)
        continue;
      if (g_strv_length (fields) != N_FIELDS || !parse_exercise (fields, &exercise))
        return FALSE;

      if (lesson->example.board.rows == 0)
        lesson->example = exercise;
      else
        g_array_append_val (lesson->exercises, exercise);
    }

  return lesson->exercises->len > 0 && lesson->exercises->len <= RD_MAX_LESSON_EXERCISES;
}

static void
clear_lesson (gpointer lesson)
{
  g_array_unref (((RdLesson *) lesson)->exercises);
}

GArray *
rd_lessons_load (const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, RD_LESSONS_FILE, NULL);
  g_autoptr (GArray) lessons = g_array_new (FALSE, FALSE, sizeof (RdLesson));
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (!g_file_get_contents (path, &text, NULL, error))
    return NULL;

  lines = g_strsplit (text, "\n", -1);
  g_array_set_clear_func (lessons, clear_lesson);
  for (guint i = 0; i < G_N_ELEMENTS (course); i++)
    {
      RdLesson lesson = { course[i].cause, _ (course[i].title), _ (course[i].summary), _ (course[i].text),
                          .exercises = g_array_new (FALSE, FALSE, sizeof (RdExercise)) };

      g_array_append_val (lessons, lesson);
      if (!read_exercises (&g_array_index (lessons, RdLesson, i), lines))
        {
          g_set_error_literal (error, RD_ERROR, RD_ERROR_INVALID,
                               _ ("The file of lessons is damaged: install Redouble again"));
          return NULL;
        }
    }

  return g_steal_pointer (&lessons);
}
