#include "coach/exact/rd-table-job.h"

#include "coach/exact/rd-estimate.h"
#include "coach/exact/rd-solver.h"
#include "core/rd-error.h"

/* A position of an endgame that is too large gets a table to itself if that is no larger than this. */
#define MAX_TRIAL_SIZE (4 << 20)

static gboolean
is_likely_to_fit (const RdTableJob *self)
{
  return rd_estimate_table_size (&self->layout->endgame) <= self->limit;
}

static gboolean
has_loose_large_tile (const RdTableJob *self)
{
  const RdEndgame *endgame = &self->layout->endgame;

  for (guint i = 0; i < self->layout->n_free && self->board != NULL && endgame->target_exponent != 0; i++)
    if (self->board->cells[self->layout->free_cells[i]] >= endgame->target_exponent)
      return TRUE;
  return FALSE;
}

/* Most positions lie far from the start, so a table for all of an endgame is hardly larger than a table
 * for one position, and it serves the next one too. */
static gboolean
covers_all (const RdTableJob *self)
{
  return self->base == NULL && is_likely_to_fit (self) && !has_loose_large_tile (self);
}

static gboolean
look_up_in_base (guint64 sum, RdKey key, double *value, gpointer table)
{
  return rd_value_table_look_up (table, sum, key, value) == RD_VALUE_FOUND;
}

static RdSolver *
create_solver (const RdTableJob *self, RdValueTable *base)
{
  const RdLayout *layout = self->layout;
  RdSolver *solver = rd_solver_new (layout, base != NULL ? look_up_in_base : NULL, base, self->cancellable);
  guint top_new_exponent = rd_variant_get_four_percent (layout->endgame.rules.variant) > 0 ? 2 : 1;

  for (guint i = 0; i < layout->n_free && layout->n_free > 1 && covers_all (self); i++)
    for (guint exponent = 1; exponent <= top_new_exponent; exponent++)
      {
        RdBoard first = rd_layout_unpack (layout, (RdKey) exponent << (i * layout->cell_bits));

        rd_solver_add_start (solver, &first);
      }

  for (guint direction = 0; direction < RD_N_DIRECTIONS && self->board != NULL; direction++)
    {
      RdSlide slide;

      if (rd_endgame_slide (&layout->endgame, self->board, direction, &slide) == RD_ENDGAME_MOVE_ALLOWED)
        rd_solver_add_start (solver, &slide.board);
    }

  return solver;
}

static gboolean
list_positions (const RdTableJob *self,
                RdSolver *solver,
                guint64 max_size,
                RdProgressFunc progress,
                GError **error)
{
  g_autoptr (GError) failure = NULL;

  if (rd_solver_list (solver, max_size, progress, self->progress_data, &failure))
    return TRUE;
  if (failure->code == RD_ERROR_LIMIT)
    return rd_estimate_refuse (&self->layout->endgame, self->limit, error);

  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

/* The name only tells tables apart: each says itself what it is. */
static char *
choose_name (const RdTableJob *self)
{
  const RdEndgame *endgame = &self->layout->endgame;
  g_autofree char *cells = rd_endgame_describe_cells (endgame);
  GString *name = g_string_new (NULL);

  if (self->base == NULL)
    g_string_printf (name, "%ux%u-%s", endgame->rules.rows, endgame->rules.columns,
                     rd_variant_get_nick (endgame->rules.variant));
  if (self->base == NULL && endgame->target_exponent != 0)
    g_string_append_printf (name, "-%" G_GUINT64_FORMAT "-%08x",
                            rd_exponent_to_value (endgame->target_exponent), g_str_hash (cells));
  if (self->board != NULL)
    g_string_append_printf (name, "%s%" G_GINT64_MODIFIER "x", name->len > 0 ? "-" : "",
                            rd_layout_pack (self->layout, self->board));
  return g_string_free (name, FALSE);
}

gboolean
rd_table_job_check (const RdTableJob *self, GError **error)
{
  g_autoptr (RdSolver) solver = NULL;

  if (is_likely_to_fit (self))
    return TRUE;
  if (self->board == NULL)
    return rd_estimate_refuse (&self->layout->endgame, self->limit, error);

  solver = create_solver (self, NULL);
  return list_positions (self, solver, MIN (self->limit, MAX_TRIAL_SIZE), NULL, error);
}

gboolean
rd_table_job_run (const RdTableJob *self, RdTableDraft *draft, GError **error)
{
  /* Opening the base makes it the last used, so it stays when room is made. */
  g_autoptr (RdValueTable) base = self->base != NULL ? rd_table_files_open (self->base->path) : NULL;
  g_autoptr (RdSolver) solver = create_solver (self, base);
  guint64 base_size = base != NULL ? MIN (base->size, self->limit) : 0;
  g_autofree char *name = choose_name (self);
  g_autoptr (GError) failure = NULL;
  GOutputStream *stream;

  if (!list_positions (self, solver, self->limit - base_size, self->progress, error))
    return FALSE;

  stream = rd_table_draft_begin (draft, self->limit - rd_solver_get_table_size (solver), &failure);
  if (stream != NULL && rd_solver_write (solver, stream, self->progress, self->progress_data, &failure))
    return rd_table_draft_keep (draft, self->base != NULL ? self->base->path : NULL, name, error);

  return rd_fail (error, failure->domain == RD_ERROR ? failure->code : RD_ERROR_STORAGE, "%s",
                  failure->message);
}
