#include "library/rd-game-index.h"

#include "library/rd-display.h"
#include "library/rd-library-private.h"
#include "store/rd-games.h"

/* Any id whose digits are in no translation of "Game 7". */
#define SAMPLE_ID 987654321

struct _RdGameIndex
{
  RdLibrary *library;
  GArray *briefs; /* in order */
  gboolean is_distrusted;

  /* What the briefs are for. */
  guint64 revision;
  RdGameFilter filter;
  gboolean by_score;
  gboolean has_keys; /* in place of their names */
};

/* @text without its letter case, its accents and the spaces around it. */
static char *
make_key (const char *text)
{
  g_autofree char *decomposed = g_utf8_normalize (text, -1, G_NORMALIZE_NFKD);
  g_autoptr (GString) plain = g_string_new (NULL);

  for (const char *next = decomposed; *next != '\0'; next = g_utf8_next_char (next))
    if (g_unichar_type (g_utf8_get_char (next)) != G_UNICODE_NON_SPACING_MARK)
      g_string_append_unichar (plain, g_utf8_get_char (next));

  return g_utf8_casefold (g_strstrip (plain->str), -1);
}

static char *
make_name_key (gint64 id, const char *name)
{
  g_autofree char *shown = rd_display_game_name (id, name);

  return g_str_is_ascii (shown) ? g_strstrip (g_ascii_strdown (shown, -1)) : make_key (shown);
}

/* Most games are called by their number, and printf() for each would be most of a search's time. */
static gboolean
is_in_numbered_name (const char *key, GStrv around, guint64 id, GString *scratch)
{
  char digits[sizeof "18446744073709551615"] = "";
  char *start = &digits[sizeof digits - 1];

  for (; id > 0; id /= 10)
    *--start = (char) ('0' + id % 10);

  g_string_assign (scratch, around[0]);
  g_string_append (scratch, start);
  g_string_append (scratch, around[1]);
  return strstr (scratch->str, key) != NULL;
}

static void
clear_brief (gpointer brief)
{
  g_free (((RdBrief *) brief)->name);
}

static int
compare_briefs (gconstpointer a, gconstpointer b)
{
  const RdBrief *first = a;
  const RdBrief *second = b;

  if (first->is_finished != second->is_finished)
    return first->is_finished ? 1 : -1;
  if (first->score != second->score)
    return first->score > second->score ? -1 : 1;
  if (first->last_played != second->last_played)
    return first->last_played > second->last_played ? -1 : 1;
  return first->id > second->id ? -1 : 1;
}

static gboolean
catch_up (RdGameIndex *self, const RdGameSearch *search, GError **error)
{
  guint64 revision = rd_library_get_revision (self->library);
  g_auto (RdAttempt) attempt = { 0 };

  if (revision != 0 && revision == self->revision && search->by_score == self->by_score &&
      memcmp (search->filter, &self->filter, sizeof self->filter) == 0)
    return TRUE;

  self->revision = 0;
  while (rd_database_try (rd_library_get_database (self->library), &attempt, error))
    rd_store_list_briefs (attempt.connection, search->filter, search->by_score, self->is_distrusted,
                          g_array_set_size (self->briefs, 0), &attempt.error);
  if (!attempt.succeeded)
    return FALSE;

  g_array_sort (self->briefs, compare_briefs);
  *self = (RdGameIndex){ self->library, self->briefs, .revision = revision, .filter = *search->filter,
                         .by_score = search->by_score };
  return TRUE;
}

RdGameIndex *
rd_game_index_new (RdLibrary *library)
{
  RdGameIndex *self = g_new0 (RdGameIndex, 1);

  self->library = library;
  self->briefs = g_array_new (FALSE, FALSE, sizeof (RdBrief));
  g_array_set_clear_func (self->briefs, clear_brief);
  return self;
}

void
rd_game_index_free (RdGameIndex *self)
{
  g_array_unref (self->briefs);
  g_free (self);
}

GArray *
rd_game_index_search (RdGameIndex *self, const RdGameSearch *search, guint *n_in_progress, GError **error)
{
  g_autofree char *key = make_key (search->text);
  g_autofree char *sample = make_name_key (SAMPLE_ID, NULL);
  g_auto (GStrv) around = g_strsplit (sample, G_STRINGIFY (SAMPLE_ID), 2);
  g_autoptr (GString) scratch = g_string_new (NULL);
  gboolean hides_some = g_hash_table_size (search->hidden) > 0;
  GArray *ids;
  guint n_found = 0;

  if (!catch_up (self, search, error))
    return NULL;

  *n_in_progress = 0;
  ids = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (gint64)), self->briefs->len);
  for (guint i = 0; i < self->briefs->len; i++)
    {
      RdBrief *brief = &g_array_index (self->briefs, RdBrief, i);

      if (*key != '\0' && brief->name != NULL && !self->has_keys)
        {
          g_autofree char *name = brief->name;

          brief->name = make_name_key (brief->id, name);
        }

      if ((hides_some && g_hash_table_contains (search->hidden, &brief->id)) ||
          (*key != '\0' && (brief->name != NULL ? strstr (brief->name, key) == NULL
                                                : !is_in_numbered_name (key, around, brief->id, scratch))))
        continue;

      g_array_index (ids, gint64, n_found++) = brief->id;
      *n_in_progress += !brief->is_finished;
    }

  self->has_keys |= *key != '\0';
  return g_array_set_size (ids, n_found);
}

void
rd_game_index_distrust (RdGameIndex *self)
{
  self->revision = 0;
  self->is_distrusted = TRUE;
}

guint64
rd_game_index_get_sizes (RdGameIndex *self)
{
  g_auto (RdAttempt) attempt = { 0 };
  guint64 sizes = 0;

  while (rd_database_try (rd_library_get_database (self->library), &attempt, NULL))
    rd_store_get_sizes (attempt.connection, &sizes, &attempt.error);

  return sizes;
}
