#include "config.h"

#include "ui/pages/games/rd-game-item.h"

#include <math.h>

#include "library/rd-display.h"
#include "library/rd-kept-reviews.h"

struct _RdGameItem
{
  GObject parent_instance;

  RdLibrary *library;
  RdSummary summary;
  gboolean is_current;
  gboolean is_finished;
  char *search_key; /* NULL until the first search */
  gboolean is_accuracy_read;
  double accuracy;
  RdTick tick;
};

static guint tick_changed_signal;

G_DEFINE_FINAL_TYPE (RdGameItem, rd_game_item, G_TYPE_OBJECT)

static void
rd_game_item_finalize (GObject *object)
{
  RdGameItem *self = RD_GAME_ITEM (object);

  g_object_unref (self->library);
  rd_summary_clear (&self->summary);
  g_free (self->search_key);

  G_OBJECT_CLASS (rd_game_item_parent_class)->finalize (object);
}

static void
rd_game_item_class_init (RdGameItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_game_item_finalize;

  tick_changed_signal = g_signal_new ("tick-changed", RD_TYPE_GAME_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                      NULL, G_TYPE_NONE, 0);
}

static void
rd_game_item_init (RdGameItem *self)
{
}

RdGameItem *
rd_game_item_new (RdLibrary *library, const RdSummary *summary, gboolean is_current)
{
  RdGameItem *self = g_object_new (RD_TYPE_GAME_ITEM, NULL);

  self->library = g_object_ref (library);
  self->summary = *summary;
  self->summary.name = g_strdup (summary->name);
  self->is_current = is_current;
  self->is_finished = rd_board_is_over (&summary->end.board);

  return self;
}

const RdSummary *
rd_game_item_get_summary (RdGameItem *self)
{
  return &self->summary;
}

gboolean
rd_game_item_is_current (RdGameItem *self)
{
  return self->is_current;
}

gboolean
rd_game_item_is_finished (RdGameItem *self)
{
  return self->is_finished;
}

double
rd_game_item_get_accuracy (RdGameItem *self)
{
  if (!self->is_accuracy_read)
    self->accuracy = rd_library_get_accuracy (self->library, self->summary.id);

  self->is_accuracy_read = TRUE;
  return self->accuracy;
}

RdTick
rd_game_item_get_tick (RdGameItem *self)
{
  return self->tick;
}

void
rd_game_item_set_tick (RdGameItem *self, RdTick tick)
{
  if (self->tick == tick)
    return;

  self->tick = tick;
  g_signal_emit (self, tick_changed_signal, 0);
}

/* An accuracy that was never read was never shown, and so cannot be out of date. */
static gboolean
is_accuracy_stale (const RdGameItem *self)
{
  double now = self->is_accuracy_read ? rd_library_get_accuracy (self->library, self->summary.id) : NAN;

  return !isnan (now) && now != self->accuracy;
}

gboolean
rd_game_item_equal (gconstpointer a, gconstpointer b)
{
  const RdGameItem *first_item = a;
  const RdGameItem *second_item = b;
  const RdSummary *first = &first_item->summary;
  const RdSummary *second = &second_item->summary;

  return first->id == second->id && first_item->is_current == second_item->is_current &&
         first->last_played == second->last_played && first->standing == second->standing &&
         first->end.score == second->end.score && first->end.moves == second->end.moves &&
         rd_board_equal (&first->end.board, &second->end.board) &&
         g_strcmp0 (first->name, second->name) == 0 && !is_accuracy_stale (first_item);
}

gboolean
rd_game_item_matches (RdGameItem *self, const char *key)
{
  if (*key == '\0')
    return TRUE;

  if (self->search_key == NULL)
    {
      g_autofree char *name = rd_display_game_name (self->summary.id, self->summary.name);

      self->search_key = rd_search_key (name);
    }

  return strstr (self->search_key, key) != NULL;
}

char *
rd_search_key (const char *text)
{
  g_autofree char *decomposed = NULL;
  g_autoptr (GString) plain = NULL;

  /* The first letter of a search asks this of every game. */
  if (g_str_is_ascii (text))
    return g_strstrip (g_ascii_strdown (text, -1));

  decomposed = g_utf8_normalize (text, -1, G_NORMALIZE_NFKD);
  plain = g_string_new (NULL);
  for (const char *next = decomposed; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar character = g_utf8_get_char (next);

      if (g_unichar_type (character) != G_UNICODE_NON_SPACING_MARK)
        g_string_append_unichar (plain, character);
    }

  return g_utf8_casefold (g_strstrip (plain->str), -1);
}
