/* Random commands and restarts, against a model that keeps everything in memory in the plainest way. */

#include "core/rd-random.h"
#include "library/rd-library.h"
#include "support/playing.h"

typedef struct Spot Spot;

struct Spot
{
  RdPosition position;
  guint number;
  Spot *parent;
  Spot *children[RD_N_DIRECTIONS];
  Spot *redo;
};

typedef struct
{
  gint64 id;
  RdRules rules;
  guint64 seed;
  RdStanding standing;
  GPtrArray *spots;
  Spot *current;
  Spot *best[RD_N_TABLES];
  gboolean is_deleted;
} Model;

typedef struct
{
  const char *folder;
  GRand *random;
  GPtrArray *models;
  RdLibrary *library;
  Model *model;
  RdOpenGame *open_game;
} World;

static const RdRules all_rules[] = { { 2, 2, RD_VARIANT_CLASSIC },
                                     { 2, 3, RD_VARIANT_CASCADE },
                                     { 3, 3, RD_VARIANT_EVEN_ODDS },
                                     { 3, 3, RD_VARIANT_TWOS_ONLY } };

static guint
pick (World *world, guint n)
{
  return g_rand_int_range (world->random, 0, (gint32) n);
}

static void
model_free (gpointer data)
{
  g_ptr_array_unref (((Model *) data)->spots);
  g_free (data);
}

static Spot *
add_spot (Model *model, Spot *parent, RdPosition position)
{
  Spot spot = { position, model->spots->len, parent };

  g_ptr_array_add (model->spots, g_memdup2 (&spot, sizeof spot));
  return model->spots->pdata[spot.number];
}

static void
model_move (Model *model, RdDirection direction, guint32 duration_ms, RdStanding mover_standing)
{
  Spot *from = model->current;

  model->standing = MAX (model->standing, mover_standing);
  if (from->children[direction] == NULL)
    {
      RdPosition old = from->position;
      RdSlide slide;
      RdTile tile;
      Spot *spot;

      if (from->redo != NULL)
        model->standing = MAX (model->standing, RD_STANDING_ASSISTED);

      rd_board_slide (&old.board, model->rules.variant, direction, &slide);
      tile = rd_random_tile (model->seed, old.moves + 1, &slide.board, model->rules.variant);
      slide.board.cells[tile.cell] = tile.exponent;
      spot = add_spot (
          model, from,
          (RdPosition){ slide.board, old.moves + 1, old.score + slide.points, old.play_ms + duration_ms });
      from->children[direction] = spot;

      for (guint table = model->standing; table < RD_N_TABLES; table++)
        if (model->best[table] == from ||
            spot->position.score > (model->best[table] != NULL ? model->best[table]->position.score : 0))
          model->best[table] = spot;
    }

  model->current = from->redo = from->children[direction];
}

static void
start_game (World *world)
{
  RdSetup setup = { all_rules[pick (world, G_N_ELEMENTS (all_rules))], .has_seed = pick (world, 5) == 0,
                    .seed = pick (world, 1000), .practice = pick (world, 8) == 0 };
  Model *model = g_new0 (Model, 1);

  g_clear_object (&world->open_game);
  world->open_game = rd_library_start_game (world->library, &setup, NULL);

  model->id = world->models->len + 1;
  model->rules = setup.rules;
  model->seed =
      setup.has_seed ? setup.seed : rd_game_get_record (rd_open_game_get_game (world->open_game))->seed;
  model->standing = setup.practice   ? RD_STANDING_PRACTICE
                    : setup.has_seed ? RD_STANDING_ASSISTED
                                     : RD_STANDING_UNASSISTED;
  model->spots = g_ptr_array_new_with_free_func (g_free);
  model->current = add_spot (model, NULL, (RdPosition){ rd_random_opening (model->seed, model->rules) });
  g_ptr_array_add (world->models, model);
  world->model = model;
}

static void
open_some_game (World *world)
{
  g_clear_object (&world->open_game);
  world->model = world->models->pdata[pick (world, world->models->len)];
  world->open_game = rd_library_open_game (world->library, world->model->id, NULL);
  g_assert_cmpint (world->open_game == NULL, ==, world->model->is_deleted);
  if (world->open_game == NULL)
    start_game (world);
}

static void
check_summary (const RdSummary *summary, const Model *model)
{
  const Spot *end = model->current;

  while (end->redo != NULL)
    end = end->redo;

  g_assert_cmpint (summary->id, ==, model->id);
  g_assert_cmpint (summary->standing, ==, model->standing);
  g_assert_cmpuint (summary->total_moves, ==, model->spots->len - 1);
  assert_same_position (&summary->current, &model->current->position);
  assert_same_position (&summary->end, &end->position);
}

static gboolean
has_entry_for (const GArray *entries, const Model *model, const Spot *best)
{
  for (guint i = 0; i < entries->len; i++)
    {
      const RdEntry *entry = &g_array_index (entries, RdEntry, i);

      if (entry->game_id == (model->is_deleted ? 0 : model->id) && entry->score == best->position.score &&
          entry->moves == best->position.moves && entry->play_ms == best->position.play_ms &&
          entry->node == best->number &&
          entry->top_exponent == (int) rd_board_get_top_exponent (&best->position.board))
        return TRUE;
    }

  return FALSE;
}

static void
check_table (World *world, RdRules rules, RdTable table)
{
  g_autoptr (GArray) entries = rd_library_list_entries (world->library, rules, table, NULL);
  guint n_expected = 0;

  for (guint i = 0; i < world->models->len; i++)
    {
      const Model *model = world->models->pdata[i];

      if (rd_rules_equal (model->rules, rules) && model->best[table] != NULL)
        {
          g_assert_true (has_entry_for (entries, model, model->best[table]));
          n_expected++;
        }
    }

  g_assert_cmpuint (entries->len, ==, n_expected);
  for (guint i = 1; i < entries->len; i++)
    g_assert_cmpuint (g_array_index (entries, RdEntry, i - 1).score, >=,
                      g_array_index (entries, RdEntry, i).score);
}

static void
restart_and_check (World *world)
{
  g_autoptr (GArray) summaries = NULL;
  guint n_kept = 0;

  g_clear_object (&world->open_game);
  g_assert_finalize_object (world->library);
  world->library = rd_library_new (world->folder, RD_LIBRARY_BATCH);

  summaries = rd_library_list_games (world->library, NULL);
  for (guint i = 0; i < world->models->len; i++)
    n_kept += !((Model *) world->models->pdata[i])->is_deleted;
  g_assert_cmpuint (summaries->len, ==, n_kept);

  for (guint i = 0; i < summaries->len; i++)
    {
      const RdSummary *summary = &g_array_index (summaries, RdSummary, i);

      check_summary (summary, world->models->pdata[summary->id - 1]);
    }

  for (guint i = 0; i < G_N_ELEMENTS (all_rules); i++)
    for (RdTable table = 0; table < RD_N_TABLES; table++)
      check_table (world, all_rules[i], table);

  open_some_game (world);
}

static void
make_move (World *world, RdGame *game)
{
  RdDirection direction = pick (world, RD_N_DIRECTIONS);
  guint32 duration_ms = pick (world, 30000);
  guint roll = pick (world, 300);
  RdMover mover = roll == 0 ? RD_MOVER_COACH : roll < 4 ? RD_MOVER_SCRIPT : RD_MOVER_PERSON;
  RdStanding standing = roll == 0  ? RD_STANDING_PRACTICE
                        : roll < 4 ? RD_STANDING_ASSISTED
                                   : RD_STANDING_UNASSISTED;

  if (!rd_board_can_slide (&world->model->current->position.board, direction))
    return;

  g_assert_true (rd_game_move (game, direction, duration_ms, mover, NULL));
  model_move (world->model, direction, duration_ms, standing);
}

static void
run_command (World *world)
{
  RdGame *game = rd_open_game_get_game (world->open_game);
  Model *model = world->model;
  guint roll = pick (world, 1000);

  if (roll < 800)
    make_move (world, game);
  else if (roll < 890)
    {
      g_assert_cmpint (rd_game_undo (game), ==, model->current->parent != NULL);
      model->current = model->current->parent != NULL ? model->current->parent : model->current;
    }
  else if (roll < 950)
    {
      g_assert_cmpint (rd_game_redo (game), ==, model->current->redo != NULL);
      model->current = model->current->redo != NULL ? model->current->redo : model->current;
    }
  else if (roll < 965)
    {
      model->current = model->spots->pdata[pick (world, model->spots->len)];
      for (Spot *spot = model->current; spot->parent != NULL; spot = spot->parent)
        spot->parent->redo = spot;
      rd_game_go_to (game, model->current->number);
    }
  else if (roll < 968)
    {
      model->standing = MAX (model->standing, RD_STANDING_ASSISTED);
      rd_game_lower_standing (game, RD_STANDING_ASSISTED);
    }
  else if (roll < 972)
    {
      model->is_deleted = TRUE;
      g_assert_true (rd_library_delete_game (world->library, model->id, FALSE, NULL));
      open_some_game (world);
    }
  else if (roll < 984)
    start_game (world);
  else if (roll < 994)
    open_some_game (world);
  else
    restart_and_check (world);
}

static void
run_world (guint32 seed, guint n_commands)
{
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GPtrArray) models = g_ptr_array_new_with_free_func (model_free);
  World world = { folder, random, models, rd_library_new (folder, RD_LIBRARY_BATCH) };

  /* Unassisted games draw their seeds from here. */
  g_random_set_seed (seed);

  start_game (&world);
  for (guint i = 0; i < n_commands; i++)
    {
      g_auto (RdSummary) stored = { 0 };

      run_command (&world);
      g_assert_true (rd_library_get_summary (world.library, world.model->id, &stored, NULL));
      check_summary (&stored, world.model);
    }

  restart_and_check (&world);
  g_clear_object (&world.open_game);
  g_assert_finalize_object (world.library);
}

static void
test_model (void)
{
  for (guint32 seed = 0; seed < (g_test_slow () ? 100 : 1); seed++)
    run_world (seed, 10000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/library/model", test_model);
  return g_test_run ();
}
