#include "coach/exact/rd-mover.h"

#define MEMO_BITS 16
#define MAX_LINES (2 * RD_MAX_SIDE)
/* The gain of a line whose slide shifts an x. No other lines can make up for it. */
#define BARRED_GAIN (-MAX_LINES)

/* Slides towards the two ends of one line or of several. The lines of a board slide apart from each
 * other, so their keys and gains add up. */
typedef struct
{
  RdKey keys[2];
  gint64 gains[2];
} Slides;

typedef struct
{
  RdKey tiles;
  /* One more than the line's number, so that a new memo matches nothing. */
  guint64 line;
  Slides slides;
} Memo;

struct _RdMover
{
  const RdLayout *layout;
  guint top_new_exponent;

  /* Rows are numbered first, and then columns. */
  guint n_rows;
  guint n_lines;
  RdKey line_masks[MAX_LINES];
  /* The row and the column of the cell that each bit of a key belongs to. */
  guint8 lines_of_bit[RD_KEY_BITS][2];
  RdKey lowest_bits;

  Memo memos[1 << MEMO_BITS];
};

/* The core's rules do the sliding, on a board that has only this line. */
G_GNUC_NO_INLINE static void
fill_memo (const RdMover *self, Memo *memo, guint line, RdKey tiles)
{
  RdEndgame endgame = self->layout->endgame;
  RdBoard board = rd_layout_unpack (self->layout, tiles);
  gboolean is_row = line < self->n_rows;

  for (guint cell = 0; cell < rd_board_get_n_cells (&board); cell++)
    if (endgame.is_fixed[cell])
      endgame.is_fixed[cell] = line == (is_row ? cell / board.columns : self->n_rows + cell % board.columns);

  *memo = (Memo){ tiles, line + 1 };
  for (guint end = 0; end < 2; end++)
    {
      RdDirection direction = (is_row ? RD_DIRECTION_LEFT : RD_DIRECTION_UP) + end;
      RdSlide slide;

      switch (rd_endgame_slide (&endgame, &board, direction, &slide))
        {
        case RD_ENDGAME_MOVE_ALLOWED:
          memo->slides.keys[end] = rd_layout_pack (self->layout, &slide.board);
          memo->slides.gains[end] = endgame.target_exponent == 0 ? (gint64) slide.points : 0;
          break;
        case RD_ENDGAME_MOVE_WINS:
          memo->slides.gains[end] = 1;
          break;
        case RD_ENDGAME_MOVE_IDLE:
          memo->slides.keys[end] = tiles;
          break;
        case RD_ENDGAME_MOVE_BARRED:
        default:
          memo->slides.gains[end] = BARRED_GAIN;
        }
    }
}

/* Valid until the next call. */
static inline const Slides *
slide_line (RdMover *self, guint line, RdKey key)
{
  RdKey tiles = key & self->line_masks[line];
  guint64 hash = (tiles ^ tiles >> 7) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - MEMO_BITS);
  Memo *memo = &self->memos[hash ^ line];

  if (G_UNLIKELY (memo->tiles != tiles || memo->line != line + 1))
    fill_memo (self, memo, line, tiles);
  return &memo->slides;
}

/* Fills in @lines from @first up to @end, and returns their sum. */
G_ALWAYS_INLINE static inline Slides
slide_lines (RdMover *self, guint first, guint end, RdKey key, Slides *lines)
{
  Slides sum = { 0 };

  for (guint line = first; line < end; line++)
    {
      const Slides *slides = slide_line (self, line, key);

      sum = (Slides){ { sum.keys[0] + slides->keys[0], sum.keys[1] + slides->keys[1] },
                      { sum.gains[0] + slides->gains[0], sum.gains[1] + slides->gains[1] } };
      lines[line] = *slides;
    }

  return sum;
}

/* The lowest bit of each empty cell. */
static inline RdKey
find_empty_cells (const RdMover *self, RdKey key)
{
  RdKey filled = key;

  for (guint bit = 1; bit < self->layout->cell_bits; bit++)
    filled |= key >> bit;
  return self->lowest_bits & ~filled;
}

RdMover *
rd_mover_new (const RdLayout *layout)
{
  RdMover *self = g_new0 (RdMover, 1);
  RdRules rules = layout->endgame.rules;

  self->layout = layout;
  self->top_new_exponent = rd_variant_get_four_percent (rules.variant) > 0 ? 2 : 1;
  self->n_rows = rules.rows;
  self->n_lines = rules.rows + rules.columns;

  for (guint i = 0; i < layout->n_free; i++)
    {
      guint bit = i * layout->cell_bits;
      guint8 *lines = self->lines_of_bit[bit];

      lines[0] = layout->free_cells[i] / rules.columns;
      lines[1] = rules.rows + layout->free_cells[i] % rules.columns;
      for (guint axis = 0; axis < 2; axis++)
        self->line_masks[lines[axis]] |= (((RdKey) 1 << layout->cell_bits) - 1) << bit;
      self->lowest_bits |= (RdKey) 1 << bit;
    }

  return self;
}

guint
rd_mover_list_followers (RdMover *self, RdKey slid, RdFollower *followers, guint *n_empty)
{
  gboolean has_target = self->layout->endgame.target_exponent != 0;
  Slides lines[MAX_LINES];
  Slides boards[2];
  guint n_cells = 0;
  guint n = 0;

  boards[0] = slide_lines (self, 0, self->n_rows, slid, lines);
  boards[1] = slide_lines (self, self->n_rows, self->n_lines, slid, lines);

  /* A new tile changes one row and one column, so only those are slid again. */
  for (RdKey empty = find_empty_cells (self, slid); empty != 0; empty &= empty - 1, n_cells++)
    for (guint exponent = 1; exponent <= self->top_new_exponent; exponent++)
      {
        guint bit = __builtin_ctzll (empty);
        RdKey position = slid | (RdKey) exponent << bit;

#pragma GCC unroll 2
        for (guint axis = 0; axis < 2; axis++)
          {
            guint line = self->lines_of_bit[bit][axis];
            const Slides *changed = slide_line (self, line, position);

#pragma GCC unroll 2
            for (guint end = 0; end < 2; end++)
              {
                RdKey key = boards[axis].keys[end] - lines[line].keys[end] + changed->keys[end];
                gint64 gain = boards[axis].gains[end] - lines[line].gains[end] + changed->gains[end];

                /* Whether a move is allowed cannot be predicted, so it is written either way. */
                followers[n] = (RdFollower){ key, gain, 2 * n_cells + exponent - 1 };
                n += (key != position) & (gain >= 0);
              }
          }
      }

  for (guint i = 0; i < n; i++)
    if (has_target && followers[i].gain > 0)
      followers[i] = (RdFollower){ 0, 1, followers[i].tile };
    else
      followers[i].key = rd_layout_normalize (self->layout, followers[i].key);

  *n_empty = n_cells;
  return n;
}
