#include "config.h"

#include "coach/exact/rd-solver.h"

#include <glib/gi18n.h>
#include <string.h>

#include "coach/exact/rd-estimate.h"
#include "coach/exact/rd-key-list.h"
#include "coach/exact/rd-key-map.h"
#include "coach/exact/rd-mover.h"
#include "coach/exact/rd-team.h"
#include "coach/exact/rd-value-table.h"
#include "core/rd-error.h"

/* The maps of three such layers take about 800 MiB. */
#define MAX_LAYER_KEYS (4 << 20)
/* So few keys collide that a look-up seldom takes a branch that was not predicted. */
#define SLOTS_PER_KEY 4
#define BATCH_POSITIONS 8
/* The part of the time that the first pass takes. */
#define LISTING_SHARE 0.45

typedef struct
{
  gsize n_keys;
  guint8 *steps;
} Layer;

typedef struct
{
  gboolean is_known;
  double value;
  guint n_empty;
  guint end_of_followers;
} Position;

/* The maps are too large for the processor's cache. Working in batches gives the memory time to answer. */
typedef struct
{
  Position positions[BATCH_POSITIONS];
  guint n_followers;
  RdFollower followers[BATCH_POSITIONS * RD_MAX_FOLLOWERS];
  gsize homes[BATCH_POSITIONS * RD_MAX_FOLLOWERS];
} Batch;

struct _RdSolver
{
  const RdLayout *layout;
  double four_chance;
  GCancellable *cancellable;
  RdKnownFunc known;
  gpointer known_data;
  GArray *starts;

  RdTeam *team;
  GPtrArray *movers; /* one for each member of the team, or NULL until that has work */

  /* The first layer has the sum first_sum, and each has 2 more than the one before. */
  GArray *layers;
  guint64 first_sum;
  guint64 n_positions;
  guint64 table_size;

  /* The layer at hand. Its map is the first, and those after a new 2 and a new 4 follow. */
  guint64 sum;
  const RdKey *keys;
  double *values;
  RdKeyMap maps[3];
  int is_map_full;
};

static void
clear_layer (gpointer layer)
{
  g_clear_pointer (&((Layer *) layer)->steps, g_free);
}

static gboolean
check_cancelled (RdSolver *self, GError **error)
{
  return !g_cancellable_is_cancelled (self->cancellable) ||
         rd_fail (error, RD_ERROR_CANCELLED, _ ("The solver was stopped"));
}

static RdMover *
get_mover (RdSolver *self, guint member)
{
  if (self->movers->pdata[member] == NULL)
    self->movers->pdata[member] = rd_mover_new (self->layout);
  return self->movers->pdata[member];
}

static inline RdKeyMap *
get_map_after (RdSolver *self, const RdFollower *follower)
{
  return &self->maps[1 + follower->tile % 2];
}

/* Finds what follows each position that is not known, and starts to fetch its place in the maps. */
static void
prepare_batch (RdSolver *self, RdMover *mover, const RdKey *keys, guint n_keys, Batch *batch)
{
  guint n = 0;

  for (guint i = 0; i < n_keys; i++)
    {
      Position *position = &batch->positions[i];
      guint first_follower = n;

      position->is_known =
          self->known != NULL && self->known (self->sum, keys[i], &position->value, self->known_data);
      if (!position->is_known)
        n += rd_mover_list_followers (mover, keys[i], &batch->followers[n], &position->n_empty);
      position->end_of_followers = n;

      for (guint j = first_follower; j < n; j++)
        {
          const RdKeyMap *map = get_map_after (self, &batch->followers[j]);

          batch->homes[j] = rd_key_map_find_home (map, batch->followers[j].key);
          rd_key_map_prefetch (map, batch->homes[j]);
        }
    }

  batch->n_followers = n;
}

/* Puts what follows these positions in the next two layers. */
static void
expand_positions (guint member, gsize first, gsize end, gpointer data)
{
  RdSolver *self = data;
  RdMover *mover = get_mover (self, member);
  Batch batch;

  if (g_cancellable_is_cancelled (self->cancellable))
    return;

  for (; first < end && !g_atomic_int_get (&self->is_map_full); first += BATCH_POSITIONS)
    {
      prepare_batch (self, mover, &self->keys[first], MIN (end - first, BATCH_POSITIONS), &batch);
      for (guint i = 0; i < batch.n_followers; i++)
        {
          const RdFollower *follower = &batch.followers[i];

          if (follower->key != 0 && rd_key_map_insert (get_map_after (self, follower), follower->key,
                                                       batch.homes[i], RD_KEY_MAP_MAX_PROBES) < 0)
            g_atomic_int_set (&self->is_map_full, TRUE);
        }
    }
}

static void
expand_layer (RdSolver *self, gsize n_keys)
{
  rd_key_map_grow (&self->maps[1], SLOTS_PER_KEY * n_keys);
  rd_key_map_reset (&self->maps[2], SLOTS_PER_KEY * n_keys, FALSE);

  /* The next layers are seldom much larger. When they are, adding their keys again does no harm. */
  for (;;)
    {
      self->is_map_full = FALSE;
      rd_team_run (self->team, n_keys, expand_positions, self);
      if (!self->is_map_full)
        return;

      for (guint i = 1; i < G_N_ELEMENTS (self->maps); i++)
        rd_key_map_grow (&self->maps[i], 2 * rd_key_map_get_size (&self->maps[i]));
    }
}

static void
keep_layer (RdSolver *self, gsize n_keys)
{
  guint8 *steps = g_malloc (n_keys * RD_MAX_STEP_SIZE);
  guint8 *end = steps;
  Layer layer = { n_keys };
  gsize size;

  for (gsize i = 0; i < n_keys; i++)
    end = rd_key_list_write_step (end, self->keys[i] - (i > 0 ? self->keys[i - 1] : 0));

  size = end - steps;
  layer.steps = g_realloc (steps, size);
  g_array_append_val (self->layers, layer);
  self->n_positions += n_keys;
  self->table_size += rd_value_table_measure_layer (self->layout, n_keys, size);
}

/* Returns how many are in later layers. */
static guint
add_starts_to_layer (RdSolver *self)
{
  RdKeyMap *map = &self->maps[0];
  guint n_later = 0;

  for (guint i = 0; i < self->starts->len; i++)
    {
      RdKey key = g_array_index (self->starts, RdKey, i);
      guint64 sum = rd_layout_get_sum (self->layout, key);

      n_later += sum > self->sum;
      while (sum == self->sum &&
             rd_key_map_insert (map, key, rd_key_map_find_home (map, key), RD_KEY_MAP_MAX_PROBES) < 0)
        rd_key_map_grow (map, 2 * rd_key_map_get_size (map));
    }

  return n_later;
}

/* The mean, over the tiles that can appear, of the best move's value. */
static inline double
value_position (RdSolver *self, const Batch *batch, guint index)
{
  const Position *position = &batch->positions[index];
  double bests[2 * RD_MAX_FREE_CELLS];
  double total = 0;

  if (position->is_known)
    return position->value;

  memset (bests, 0, 2 * sizeof (double) * position->n_empty);
  for (guint i = index > 0 ? position[-1].end_of_followers : 0; i < position->end_of_followers; i++)
    {
      const RdFollower *follower = &batch->followers[i];
      double value = (double) follower->gain;

      if (follower->key != 0)
        value += rd_key_map_get_value (get_map_after (self, follower), follower->key, batch->homes[i]);
      bests[follower->tile] = MAX (bests[follower->tile], value);
    }

  for (gsize cell = 0; cell < position->n_empty; cell++)
    total += (1 - self->four_chance) * bests[2 * cell] + self->four_chance * bests[2 * cell + 1];
  return total / position->n_empty;
}

static void
value_positions (guint member, gsize first, gsize end, gpointer data)
{
  RdSolver *self = data;
  RdMover *mover = get_mover (self, member);
  RdKeyMap *map = &self->maps[0];
  Batch batch;

  if (g_cancellable_is_cancelled (self->cancellable))
    return;

  for (; first < end; first += BATCH_POSITIONS)
    {
      guint n = MIN (end - first, BATCH_POSITIONS);
      const RdKey *keys = &self->keys[first];
      double *values = &self->values[first];

      for (guint i = 0; i < n; i++)
        rd_key_map_prefetch (map, rd_key_map_find_home (map, keys[i]));
      prepare_batch (self, mover, keys, n, &batch);
      for (guint i = 0; i < n; i++)
        values[i] = value_position (self, &batch, i);
      for (guint i = 0; i < n; i++)
        rd_key_map_set_value (map, keys[i], values[i]);
    }
}

static RdKey *
take_keys (Layer *layer)
{
  RdKey *keys = g_new (RdKey, layer->n_keys);
  const guint8 *steps = layer->steps;
  RdKey key = 0;

  for (gsize i = 0; i < layer->n_keys; i++)
    {
      steps = rd_key_list_add_step (steps, &key);
      keys[i] = key;
    }

  clear_layer (layer);
  return keys;
}

RdSolver *
rd_solver_new (const RdLayout *layout, RdKnownFunc known, gpointer known_data, GCancellable *cancellable)
{
  RdSolver *self = g_new0 (RdSolver, 1);

  self->layout = layout;
  self->four_chance = rd_variant_get_four_percent (layout->endgame.rules.variant) / 100.0;
  self->cancellable = cancellable;
  self->known = known;
  self->known_data = known_data;
  self->starts = g_array_new (FALSE, FALSE, sizeof (RdKey));
  self->movers = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_set_size (self->movers, (int) g_get_num_processors ());
  self->team = rd_team_new (self->movers->len);
  self->layers = g_array_new (FALSE, FALSE, sizeof (Layer));
  g_array_set_clear_func (self->layers, clear_layer);
  self->first_sum = G_MAXUINT64;
  for (guint i = 0; i < G_N_ELEMENTS (self->maps); i++)
    rd_key_map_reset (&self->maps[i], 0, FALSE);
  return self;
}

void
rd_solver_free (RdSolver *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->maps); i++)
    rd_key_map_clear (&self->maps[i]);
  g_ptr_array_unref (self->movers);
  rd_team_free (self->team);
  g_array_unref (self->layers);
  g_array_unref (self->starts);
  g_free (self);
}

void
rd_solver_add_start (RdSolver *self, const RdBoard *slid)
{
  RdKey key = rd_layout_normalize (self->layout, rd_layout_pack (self->layout, slid));

  g_return_if_fail (key != 0 && rd_board_count_empty (slid) > 0);

  g_array_append_val (self->starts, key);
  self->first_sum = MIN (self->first_sum, rd_layout_get_sum (self->layout, key));
}

gboolean
rd_solver_list (RdSolver *self,
                guint64 max_size,
                RdProgressFunc progress,
                gpointer progress_data,
                GError **error)
{
  double n_likely = progress != NULL ? rd_estimate_n_positions (&self->layout->endgame) : 0;
  gboolean has_more = self->starts->len > 0;
  gsize n_keys = 0;

  for (self->sum = self->first_sum; has_more; self->sum += 2)
    {
      RdKeyMap done;

      has_more = add_starts_to_layer (self) > 0 || n_keys > 0;
      self->keys = rd_key_map_sort (&self->maps[0], &n_keys);
      has_more |= n_keys > 0;
      keep_layer (self, n_keys);
      if (self->table_size > max_size || n_keys > MAX_LAYER_KEYS)
        return rd_fail (error, RD_ERROR_LIMIT, _ ("There are too many positions to solve"));

      expand_layer (self, n_keys);
      if (!check_cancelled (self, error))
        return FALSE;
      if (progress != NULL)
        progress (LISTING_SHARE * MIN ((double) self->n_positions / MAX (n_likely, 1), 1), progress_data);

      done = self->maps[0];
      self->maps[0] = self->maps[1];
      self->maps[1] = self->maps[2];
      self->maps[2] = done;
    }

  return TRUE;
}

guint64
rd_solver_get_table_size (const RdSolver *self)
{
  return self->table_size;
}

gboolean
rd_solver_write (RdSolver *self,
                 GOutputStream *stream,
                 RdProgressFunc progress,
                 gpointer progress_data,
                 GError **error)
{
  g_autoptr (RdValueTableWriter) writer = rd_value_table_writer_new (self->layout, stream);
  guint64 n_done = 0;

  for (guint i = self->layers->len; i-- > 0;)
    {
      Layer *layer = &g_array_index (self->layers, Layer, i);
      g_autofree RdKey *keys = take_keys (layer);
      g_autofree double *values = g_new (double, layer->n_keys);
      RdKeyMap done = self->maps[2];

      self->maps[2] = self->maps[1];
      self->maps[1] = self->maps[0];
      self->maps[0] = done;
      rd_key_map_reset (&self->maps[0], SLOTS_PER_KEY * layer->n_keys, TRUE);

      self->sum = self->first_sum + 2 * (guint64) i;
      self->keys = keys;
      self->values = values;
      rd_team_run (self->team, layer->n_keys, value_positions, self);

      if (!check_cancelled (self, error) ||
          !rd_value_table_writer_add_layer (writer, self->sum, keys, values, layer->n_keys, error))
        return FALSE;

      n_done += layer->n_keys;
      if (progress != NULL)
        progress (LISTING_SHARE + (1 - LISTING_SHARE) * (double) n_done / (double) MAX (self->n_positions, 1),
                  progress_data);
    }

  return rd_value_table_writer_finish (writer, error);
}
