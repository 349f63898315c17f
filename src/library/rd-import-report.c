#include "config.h"

#include "library/rd-import-report.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"

static void
append_count (GString *text, guint count, const char *phrase)
{
  g_autofree char *number = rd_display_number (count);
  g_autoptr (GString) part = g_string_new (phrase);

  if (count == 0)
    return;

  g_string_replace (part, "%s", number, 1);
  /* Translators: this joins parts such as "2 games added" and "1 game already here". */
  g_string_append (text, text->len > 0 ? C_ ("list separator", ", ") : "");
  g_string_append (text, part->str);
}

RdImportReport *
rd_import_report_new (void)
{
  RdImportReport *self = g_new0 (RdImportReport, 1);

  self->game_ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->failures = g_ptr_array_new_with_free_func (g_free);
  self->notes = g_ptr_array_new_with_free_func (g_free);
  return self;
}

char *
rd_import_report_describe (const RdImportReport *self)
{
  const RdImportCounts *n = &self->counts;
  g_autoptr (GString) text = g_string_new (NULL);

  append_count (text, n->n_games_added, ngettext ("%s game added", "%s games added", n->n_games_added));
  append_count (text, n->n_games_extended,
                /* Translators: a stored game was given the further moves that the file has. */
                ngettext ("%s game extended", "%s games extended", n->n_games_extended));
  append_count (text, n->n_games_copied,
                ngettext ("%s game added as a copy", "%s games added as copies", n->n_games_copied));
  append_count (text, n->n_games_lowered,
                /* Translators: as from Unassisted to Assisted, because the file says so. */
                ngettext ("%s game lowered in standing", "%s games lowered in standing", n->n_games_lowered));
  append_count (text, n->n_scores_added, ngettext ("%s score added", "%s scores added", n->n_scores_added));
  append_count (text, n->n_records_added,
                /* Translators: a record is an exercise, an answer to one, an endgame or a try at one. */
                ngettext ("%s training record added", "%s training records added", n->n_records_added));
  append_count (text, n->n_games_present,
                ngettext ("%s game already here", "%s games already here", n->n_games_present));
  append_count (text, n->n_scores_present,
                /* Translators: a score is an entry in a high score table, which was not imported twice. */
                ngettext ("%s score already here", "%s scores already here", n->n_scores_present));
  append_count (
      text, n->n_records_present,
      ngettext ("%s training record already here", "%s training records already here", n->n_records_present));
  append_count (text, n->n_scores_left_out,
                ngettext ("%s score left out", "%s scores left out", n->n_scores_left_out));

  if (text->len > 0)
    return g_strdup (text->str);

  return self->failures->len == 0 && !self->was_cancelled ? g_strdup (_ ("No games or scores to add")) : NULL;
}

void
rd_import_report_free (RdImportReport *self)
{
  g_array_unref (self->game_ids);
  g_ptr_array_unref (self->failures);
  g_ptr_array_unref (self->notes);
  g_free (self);
}
