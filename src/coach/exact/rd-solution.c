#include "coach/exact/rd-solution.h"

#include "coach/exact/rd-solver.h"
#include "coach/exact/rd-table-files.h"

/* About 15,000 positions, which take a fortieth of a second. */
#define MAX_PATCH_SIZE (96 << 10)
#define MAX_PATCHES 6

typedef struct
{
  RdValueTable *table;
  char *path;
  int is_damaged;
  gboolean is_checked;
} KeptTable;

struct _RdSolution
{
  RdLayout *layout;
  char *folder;
  gboolean is_on_demand;

  GMutex mutex;
  GPtrArray *kept;
  /* Tables in memory. Each holds all that follows its positions, as far as another table took over. */
  GPtrArray *patches;
};

static void
free_kept_table (gpointer data)
{
  KeptTable *kept = data;

  rd_value_table_free (kept->table);
  g_free (kept->path);
  g_free (kept);
}

static gboolean
has_path (gconstpointer kept, gconstpointer path)
{
  return g_str_equal (((const KeptTable *) kept)->path, path);
}

static void
remove_damaged_tables (RdSolution *self)
{
  for (guint i = self->kept->len; i-- > 0;)
    {
      KeptTable *kept = self->kept->pdata[i];

      if (kept->is_damaged)
        {
          rd_table_files_remove_damaged (kept->path);
          g_ptr_array_remove_index (self->kept, i);
        }
    }
}

static gboolean
is_own (RdSolution *self, const RdEndgame *endgame, guint cell_bits)
{
  return rd_endgame_equal (endgame, &self->layout->endgame) && cell_bits == self->layout->cell_bits;
}

/* Other processes add and remove tables. */
static void
read_folder (RdSolution *self)
{
  g_autoptr (GPtrArray) infos = rd_table_files_list (self->folder);
  g_autoptr (GPtrArray) earlier = g_steal_pointer (&self->kept);

  self->kept = g_ptr_array_new_with_free_func (free_kept_table);
  for (guint i = 0; i < infos->len; i++)
    {
      const RdTableInfo *info = infos->pdata[i];
      g_autoptr (RdValueTable) table = NULL;
      guint index;

      if (!is_own (self, &info->endgame, info->cell_bits))
        continue;

      if (g_ptr_array_find_with_equal_func (earlier, info->path, has_path, &index))
        g_ptr_array_add (self->kept, g_ptr_array_steal_index (earlier, index));
      else if ((table = rd_table_files_open (info->path)) != NULL &&
               is_own (self, &table->endgame, table->cell_bits))
        {
          KeptTable kept = { g_steal_pointer (&table), g_strdup (info->path) };

          g_ptr_array_add (self->kept, g_memdup2 (&kept, sizeof kept));
        }
    }
}

static gboolean
look_up_kept (guint64 sum, RdKey key, double *value, gpointer data)
{
  RdSolution *self = data;

  for (guint i = 0; i < self->kept->len; i++)
    {
      KeptTable *kept = self->kept->pdata[i];
      RdValueTableAnswer answer = rd_value_table_look_up (kept->table, sum, key, value);

      if (answer == RD_VALUE_FOUND)
        return TRUE;
      if (answer == RD_VALUE_DAMAGED)
        g_atomic_int_set (&kept->is_damaged, TRUE);
    }

  return FALSE;
}

static gboolean
look_up (guint64 sum, RdKey key, double *value, gpointer data)
{
  RdSolution *self = data;

  if (look_up_kept (sum, key, value, self))
    return TRUE;
  for (guint i = 0; i < self->patches->len; i++)
    if (rd_value_table_look_up (self->patches->pdata[i], sum, key, value) == RD_VALUE_FOUND)
      return TRUE;
  return FALSE;
}

static gboolean
look_up_boards (RdSolution *self, const RdBoard *slid, guint n_boards, double *values)
{
  gboolean has_all = TRUE;

  for (guint i = 0; i < n_boards && has_all; i++)
    {
      RdKey key = rd_layout_normalize (self->layout, rd_layout_pack (self->layout, &slid[i]));

      has_all = look_up (rd_layout_get_sum (self->layout, key), key, &values[i], self);
    }

  remove_damaged_tables (self);
  return has_all;
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  guint64 first = (*(RdValueTable *const *) a)->size;
  guint64 second = (*(RdValueTable *const *) b)->size;

  return (first < second) - (first > second);
}

/* A position that play from the start cannot reach mostly leads to ones that it can within a few moves. */
static gboolean
add_patch (RdSolution *self, const RdBoard *slid, guint n_boards, GCancellable *cancellable)
{
  /* A patch of limited size leans on no other, so that what can be answered never depends on the past. */
  g_autoptr (RdSolver) solver =
      rd_solver_new (self->layout, self->is_on_demand ? look_up : look_up_kept, self, cancellable);
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autoptr (GBytes) bytes = NULL;

  for (guint i = 0; i < n_boards; i++)
    rd_solver_add_start (solver, &slid[i]);
  if (!rd_solver_list (solver, self->is_on_demand ? G_MAXUINT64 : MAX_PATCH_SIZE, NULL, NULL, NULL) ||
      !rd_solver_write (solver, stream, NULL, NULL, NULL))
    return FALSE;

  /* The smallest gives way, as it costs the least to make again. */
  g_ptr_array_sort (self->patches, compare_sizes);
  if (self->patches->len == MAX_PATCHES)
    g_ptr_array_remove_index (self->patches, MAX_PATCHES - 1);

  bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
  g_ptr_array_add (self->patches, rd_value_table_new (bytes));
  return TRUE;
}

RdSolution *
rd_solution_new (RdLayout *layout, const char *folder)
{
  RdSolution *self = g_new0 (RdSolution, 1);

  self->layout = layout;
  self->folder = g_strdup (folder);
  self->is_on_demand = rd_endgame_is_solved_on_demand (&layout->endgame);
  g_mutex_init (&self->mutex);
  self->kept = g_ptr_array_new_with_free_func (free_kept_table);
  self->patches = g_ptr_array_new_with_free_func ((GDestroyNotify) rd_value_table_free);
  return self;
}

void
rd_solution_free (RdSolution *self)
{
  g_ptr_array_unref (self->patches);
  g_ptr_array_unref (self->kept);
  g_mutex_clear (&self->mutex);
  g_free (self->folder);
  rd_layout_free (self->layout);
  g_free (self);
}

const RdLayout *
rd_solution_get_layout (const RdSolution *self)
{
  return self->layout;
}

gboolean
rd_solution_has_kept_table (RdSolution *self)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->mutex);

  read_folder (self);
  return self->kept->len > 0;
}

void
rd_solution_check_kept_tables (RdSolution *self)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  g_mutex_lock (&self->mutex);
  read_folder (self);
  for (guint i = 0; i < self->kept->len; i++)
    {
      KeptTable *kept = self->kept->pdata[i];

      if (!kept->is_checked)
        g_ptr_array_add (paths, g_strdup (kept->path));
      kept->is_checked = TRUE;
    }
  g_mutex_unlock (&self->mutex);

  /* Look-ups go on meanwhile. */
  for (guint i = 0; i < paths->len; i++)
    rd_table_files_check (paths->pdata[i]);
}

void
rd_solution_forget (RdSolution *self)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->mutex);

  g_ptr_array_set_size (self->kept, 0);
  g_ptr_array_set_size (self->patches, 0);
}

gboolean
rd_solution_get_values (RdSolution *self,
                        const RdBoard *slid,
                        guint n_boards,
                        double *values,
                        GCancellable *cancellable)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->mutex);

  if (look_up_boards (self, slid, n_boards, values))
    return TRUE;

  read_folder (self);
  if (look_up_boards (self, slid, n_boards, values))
    return TRUE;

  return (self->is_on_demand || self->kept->len > 0) && add_patch (self, slid, n_boards, cancellable) &&
         look_up_boards (self, slid, n_boards, values);
}
