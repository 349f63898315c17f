#include "config.h"

#include "formats/rd-contents.h"

#include <glib/gi18n.h>

RdContents *
rd_contents_new (const RdReadOptions *options)
{
  RdContents *self = g_new0 (RdContents, 1);

  self->games = g_ptr_array_new_with_free_func (g_object_unref);
  self->entries = g_array_new (FALSE, FALSE, sizeof (RdEntry));
  self->training = rd_training_new ();
  self->notes = g_ptr_array_new_with_free_func (g_free);
  self->options = options;
  return self;
}

void
rd_contents_free (RdContents *self)
{
  g_ptr_array_unref (self->games);
  g_array_unref (self->entries);
  g_clear_pointer (&self->training, rd_training_free);
  g_ptr_array_unref (self->notes);
  g_free (self);
}

gboolean
rd_contents_add_game (RdContents *self, RdGame *game)
{
  g_autoptr (RdGame) owned = game;

  if (game != NULL && self->options->take_game != NULL)
    self->options->take_game (game, self->options->user_data);
  else if (game != NULL)
    g_ptr_array_add (self->games, g_steal_pointer (&owned));

  return game != NULL;
}

gboolean
rd_fail_at_line (GError **error, guint line)
{
  /* Translators: what is wrong with that line of a file follows. */
  g_prefix_error (error, _ ("Line %u: "), line);
  return FALSE;
}

gboolean
rd_fail_at_record (GError **error, guint record)
{
  /* Translators: a record is one step of a replay file. What is wrong with it follows. */
  g_prefix_error (error, _ ("Record %u: "), record);
  return FALSE;
}
