#include "coach/review/rd-review-packing.h"

#include <math.h>

#include "core/rd-random.h"

#define GRADE_BITS 3
#define NO_RISK G_MAXUINT16

typedef struct
{
  guint64 identity;
  guint32 method;
  guint32 accuracy;
} Head;

typedef struct
{
  guint32 loss;
  guint32 luck;
  guint32 prospect;
  guint32 tile_cost;
  guint16 tile_odds;
  guint16 danger;
  guint16 risks[RD_N_DIRECTIONS];
  guint16 grades;
  guint8 best;
  guint8 cause;
} Record;

/* One follows the records for each move that an endgame's table graded. */
typedef struct
{
  guint32 index;
  guint32 target_exponent;
  guint32 chances[RD_N_DIRECTIONS];
} Supplement;

G_STATIC_ASSERT (sizeof (Head) == 16 && sizeof (Record) == 32 && sizeof (Supplement) == 24);

typedef union
{
  float number;
  guint32 bits;
} Single;

static guint32
pack_single (double number)
{
  return GUINT32_TO_LE ((Single){ .number = number }.bits);
}

static double
unpack_single (guint32 bits)
{
  return (Single){ .bits = GUINT32_FROM_LE (bits) }.number;
}

static guint16
pack_chance (double chance)
{
  return GUINT16_TO_LE (isnan (chance) ? NO_RISK : lround (1000 * chance));
}

static double
unpack_chance (guint16 thousandths)
{
  return thousandths == NO_RISK ? NAN : GUINT16_FROM_LE (thousandths) / 1000.0;
}

/* A game that is restored from a backup can give the same nodes to other moves. */
static guint64
identify (const RdReview *review)
{
  guint64 hash = rd_hash_word (RD_REVIEW_VERSION, review->rules.variant);

  for (guint i = 0; i < review->n_moves; i++)
    {
      const RdGradedMove *move = &review->moves[i];

      hash = rd_hash_bytes (hash, move->board.cells, rd_board_get_n_cells (&move->board));
      hash = rd_hash_word (hash, move->played | move->tile.cell << 8 | move->tile.exponent << 16);
    }

  return GUINT64_TO_LE (hash);
}

static void
pack_supplement (const RdGradedMove *move, guint index, GByteArray *bytes)
{
  Supplement supplement = { GUINT32_TO_LE (index), GUINT32_TO_LE (move->target_exponent) };

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    supplement.chances[direction] = pack_single (move->chances[direction]);
  g_byte_array_append (bytes, (const guint8 *) &supplement, sizeof supplement);
}

static void
unpack_supplement (const Supplement *supplement, RdReview *review)
{
  guint index = GUINT32_FROM_LE (supplement->index);

  if (index >= review->n_moves)
    return;

  review->moves[index].target_exponent = MIN (GUINT32_FROM_LE (supplement->target_exponent), RD_MAX_EXPONENT);
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    review->moves[index].chances[direction] = unpack_single (supplement->chances[direction]);
}

GBytes *
rd_review_pack (const RdReview *review)
{
  GByteArray *bytes = g_byte_array_new ();
  Head head = { identify (review), GUINT32_TO_LE (review->method), pack_single (review->accuracy) };

  g_byte_array_append (bytes, (const guint8 *) &head, sizeof head);
  for (guint i = 0; i < review->n_moves; i++)
    {
      const RdGradedMove *move = &review->moves[i];
      Record record = { pack_single (move->loss),
                        pack_single (move->luck),
                        pack_single (move->prospect),
                        pack_single (move->tile_cost),
                        pack_chance (move->tile_odds),
                        pack_chance (move->danger),
                        .best = move->best,
                        .cause = move->cause };

      for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
        {
          record.risks[direction] = pack_chance (move->risks[direction]);
          record.grades |= GUINT16_TO_LE (move->grades[direction] << GRADE_BITS * direction);
        }
      g_byte_array_append (bytes, (const guint8 *) &record, sizeof record);
    }

  for (guint i = 0; i < review->n_moves; i++)
    if (review->moves[i].target_exponent != 0)
      pack_supplement (&review->moves[i], i, bytes);

  return g_byte_array_free_to_bytes (bytes);
}

static void
unpack_move (const Record *record, RdGradedMove *move)
{
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      move->risks[direction] = unpack_chance (record->risks[direction]);
      move->grades[direction] =
          (GUINT16_FROM_LE (record->grades) >> GRADE_BITS * direction) % (1 << GRADE_BITS) % RD_N_GRADES;
    }

  move->grade = move->grades[move->played];
  move->best = record->best % RD_N_DIRECTIONS;
  move->cause = record->cause % RD_N_CAUSES;
  move->danger = unpack_chance (record->danger);
  move->loss = unpack_single (record->loss);
  move->luck = unpack_single (record->luck);
  move->prospect = unpack_single (record->prospect);
  move->tile_cost = unpack_single (record->tile_cost);
  move->tile_odds = unpack_chance (record->tile_odds);
}

gboolean
rd_review_unpack (RdReview *review, GBytes *packed)
{
  gsize size;
  const Head *head = g_bytes_get_data (packed, &size);
  gsize offset = sizeof (Head) + review->n_moves * sizeof (Record);

  if (size < offset || (size - offset) % sizeof (Supplement) != 0 || head->identity != identify (review) ||
      GUINT32_FROM_LE (head->method) > RD_METHOD_GENERAL)
    return FALSE;

  review->method = GUINT32_FROM_LE (head->method);
  review->accuracy = unpack_single (head->accuracy);
  review->first_graded = 0;
  for (guint i = 0; i < review->n_moves; i++)
    unpack_move ((const Record *) (head + 1) + i, &review->moves[i]);
  for (; offset < size; offset += sizeof (Supplement))
    unpack_supplement ((gconstpointer) ((const guint8 *) head + offset), review);

  rd_review_sum_up (review);
  return TRUE;
}
