#include "coach/trainer/rd-model.h"

#include <math.h>
#include <string.h>

#include "coach/rd-memory.h"

#define FADE 0.125f
#define N_GRADES 4096

RdModel *
rd_model_open (const char *path, RdShape shape, GError **error)
{
  g_autoptr (RdModel) model = rd_table_alloc0 (sizeof (RdModel));
  g_autoptr (GMappedFile) file = NULL;

  model->shape = shape;
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&model);

  file = g_mapped_file_new (path, FALSE, error);
  if (file == NULL)
    return NULL;
  if (g_mapped_file_get_length (file) != sizeof (RdModel) ||
      ((const RdModel *) g_mapped_file_get_contents (file))->shape != shape)
    {
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s is not a checkpoint for this size", path);
      return NULL;
    }

  memcpy (model, g_mapped_file_get_contents (file), sizeof (RdModel));
  return g_steal_pointer (&model);
}

gboolean
rd_model_save (const RdModel *model, const char *path, GError **error)
{
  return g_file_set_contents_full (path, (const char *) model, sizeof (RdModel),
                                   G_FILE_SET_CONTENTS_CONSISTENT, 0644, error);
}

void
rd_model_wake (RdModel *model)
{
  for (guint i = 0; i < RD_BIAS_START; i++)
    {
      model->errors[i].sum *= FADE;
      model->errors[i].magnitude *= FADE;
    }
}

/* The squared error that dropping a weight would add, on a logarithmic scale. */
static guint
grade_weight (const RdModel *model, guint index)
{
  float weight = model->weights[index];

  if (weight == 0)
    return 0;
  return CLAMP (N_GRADES / 2.0f + 32 * log2f (weight * weight * model->errors[index].magnitude), 0,
                N_GRADES - 1);
}

void
rd_model_prune (RdModel *model, guint n_kept)
{
  guint counts[N_GRADES] = { 0 };
  guint lowest_kept = N_GRADES;

  for (guint i = 0; i < RD_NARROW_START; i++)
    counts[grade_weight (model, i)]++;
  while (lowest_kept > 1 && counts[lowest_kept - 1] <= n_kept)
    n_kept -= counts[--lowest_kept];

  for (guint i = 0; i < RD_NARROW_START; i++)
    if (grade_weight (model, i) < lowest_kept)
      {
        model->weights[i] = 0;
        model->errors[i].magnitude = INFINITY;
      }
}
