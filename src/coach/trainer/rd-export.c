#include "coach/trainer/rd-model.h"

#include <math.h>

#include "coach/rd-flat-weights.h"
#include "coach/rd-weights-file.h"

static void
append_number (GByteArray *file, guint64 number, guint n_bytes)
{
  guint64 stored = GUINT64_TO_LE (number);

  g_byte_array_append (file, (const guint8 *) &stored, n_bytes);
}

static void
append_block (GByteArray *file, guint block, const float *weights)
{
  guint8 codes[RD_BLOCK_SIZE];
  guint n_codes = 0;
  guint64 marks = 0;

  for (guint i = 0; i < RD_BLOCK_SIZE; i++)
    {
      codes[n_codes] = rd_weight_to_code (weights[i]);
      if (codes[n_codes] != 0)
        {
          marks |= G_GUINT64_CONSTANT (1) << i;
          n_codes++;
        }
    }

  if (marks == 0)
    return;

  file->data[RD_BLOCK_MAP_OFFSET + block / 8] |= 1 << block % 8;
  append_number (file, marks, 8);
  g_byte_array_append (file, codes, n_codes);
}

static float
judge_position (const RdModel *model, RdBitboard board)
{
  guint sum = rd_bitboard_get_sum (board);
  RdBitboard slid[RD_N_DIRECTIONS];
  guint32 features[RD_MAX_FEATURES];
  float best = -INFINITY;

  rd_shape_slide (model->shape, board, rd_row_table_get (RD_VARIANT_CLASSIC), slid);
  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (slid[direction] != board)
      {
        rd_features_find (model->shape, slid[direction], rd_stage_from_sum (model->shape, sum), features);
        best = fmaxf (best, rd_model_add_weights (model, features));
      }

  return rd_squash (best + model->weights[rd_bias_from_sum (model->shape, sum)]);
}

static double
find_usual_health (const RdModel *model, guint leg)
{
  /* Nothing enters the first leg, which is as easy as the second. */
  const RdStarts *starts = &model->starts[MAX (leg, 1)];
  guint n_boards = MIN (starts->n_seen, RD_STARTS_PER_LEG);
  double total = 0;

  for (guint i = 0; i < n_boards; i++)
    total += judge_position (model, starts->boards[i]);
  return n_boards > 0 ? total / n_boards : 1;
}

gboolean
rd_model_export (const RdModel *model, const float *weights_3x3, const char *path, GError **error)
{
  g_autoptr (GByteArray) file = g_byte_array_new ();

  g_byte_array_append (file, (const guint8 *) RD_WEIGHTS_MAGIC, strlen (RD_WEIGHTS_MAGIC));
  for (guint leg = 0; leg < RD_N_LEGS; leg++)
    append_number (file, lround (G_MAXUINT16 * find_usual_health (model, leg)), 2);
  while (file->len < RD_BLOCKS_OFFSET)
    append_number (file, 0, 1);

  for (guint i = 0; i < (weights_3x3 != NULL ? RD_N_STORED_WEIGHTS : RD_N_WEIGHTS); i += RD_BLOCK_SIZE)
    append_block (file, i / RD_BLOCK_SIZE,
                  i < RD_N_WEIGHTS ? &model->weights[i] : &weights_3x3[i - RD_N_WEIGHTS]);

  while (file->len % 8 != 0)
    append_number (file, 0, 1);
  return rd_flat_weights_save (path, file->data, file->len, error);
}
