#include "config.h"

#include "ui/pages/play/rd-play-actions.h"

#include <glib/gi18n.h>

#include "core/rd-random.h"
#include "library/rd-daily.h"
#include "ui/dialogs/editor/rd-editor.h"
#include "ui/model/rd-history-actions.h"
#include "ui/util/rd-settings.h"
#include "ui/util/rd-toast.h"
#include "ui/util/rd-widget.h"

/* The game played last that is not @id and can be opened, or else a new one. */
static RdOpenGame *
open_other_game (RdLibrary *library, gint64 id, GError **error)
{
  g_autoptr (GArray) games = rd_library_list_games (library, NULL);

  for (guint i = 0; games != NULL && i < games->len; i++)
    {
      gint64 other = g_array_index (games, RdSummary, i).id;
      RdOpenGame *open_game = other != id ? rd_library_open_game (library, other, NULL) : NULL;

      if (open_game != NULL)
        return open_game;
    }

  return rd_library_start_game (library, &(RdSetup){ .rules = rd_settings_get_rules () }, error);
}

/* Makes @open_game current, or says why there is none. */
static gboolean
switch_to (GtkWidget *page, RdOpenGame *open_game, const GError *error)
{
  if (open_game == NULL)
    rd_toast_show_text (page, error->message);
  else
    rd_library_set_current (rd_page_get_library (page), open_game);

  return open_game != NULL;
}

static gboolean
switch_and_show (GtkWidget *page, RdOpenGame *open_game, const GError *error)
{
  if (!switch_to (page, open_game, error))
    return FALSE;

  gtk_widget_activate_action (page, "win.page", "s", "play");
  gtk_widget_grab_focus (page);
  return TRUE;
}

static void
activate_practice (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  rd_play_actions_start_practice (page);
}

static void
activate_restart (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  RdGame *game = rd_open_game_get_game (rd_library_get_current (rd_page_get_library (page)));
  RdBoard opening = rd_history_get_position (rd_game_get_history (game), RD_OPENING).board;
  guint target = rd_game_get_record (game)->challenge.target_exponent;
  RdBoard dealt = rd_random_opening (rd_game_get_record (game)->seed, rd_game_get_rules (game));
  gboolean is_dealt_afresh = target != 0 && rd_board_equal (&opening, &dealt);

  rd_play_actions_start (page, &(RdSetup){ .rules = rd_game_get_rules (game),
                                           .board = is_dealt_afresh ? NULL : &opening,
                                           .challenge = rd_challenge_make (0, target) });
}

static void
update_restart (GSimpleAction *action, GParamSpec *pspec, RdGameController *controller)
{
  RdGame *game = rd_game_controller_get_game (controller);

  g_simple_action_set_enabled (action,
                               game != NULL && (rd_game_get_standing (game) == RD_STANDING_PRACTICE ||
                                                rd_game_get_record (game)->challenge.mode == RD_MODE_SPRINT));
}

static void
activate_new_game (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  rd_play_actions_start (page, &(RdSetup){ .rules = rd_settings_get_rules () });
}

static void
activate_edit_position (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  RdGame *game = rd_open_game_get_game (rd_library_get_current (rd_page_get_library (page)));
  GtkWindow *editor = rd_editor_new (rd_widget_get_window (page), &rd_game_get_position (game)->board,
                                     rd_game_get_rules (game).variant);

  g_signal_connect_object (editor, "start", G_CALLBACK (rd_play_actions_start), page, G_CONNECT_SWAPPED);
  gtk_window_present (editor);
}

static gboolean
open_game (GtkWidget *page, gint64 id)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RdOpenGame) open_game = rd_library_open_game (rd_page_get_library (page), id, &error);

  return switch_and_show (page, open_game, error);
}

static void
activate_open_game (GSimpleAction *action, GVariant *id, gpointer page)
{
  open_game (page, g_variant_get_int64 (id));
}

static void
activate_open_position (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gint64 id;
  guint node;

  g_variant_get (parameter, "(xu)", &id, &node);
  if (open_game (page, id))
    gtk_widget_activate_action (page, "win.go-to-node", "u", node);
}

static void
activate_close_game (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  RdLibrary *library = rd_page_get_library (page);
  gint64 id = g_variant_get_int64 (parameter);
  g_autoptr (GError) error = NULL;
  g_autoptr (RdOpenGame) open_game = NULL;

  if (rd_page_get_current_id (page) != id)
    return;

  open_game = open_other_game (library, id, &error);
  switch_to (page, open_game, error);
}

void
rd_play_actions_add (RdPage *page, RdGameController *controller)
{
  static const GActionEntry entries[] = {
    { "new-game", activate_new_game },
    { "practice", activate_practice },
    { "restart", activate_restart },
    { "edit-position", activate_edit_position },
    { "open-game", activate_open_game, "x" },
    { "open-position", activate_open_position, "(xu)" },
    { "close-game", activate_close_game, "x" },
  };
  GAction *restart;

  g_action_map_add_action_entries (rd_page_get_actions (page), entries, G_N_ELEMENTS (entries), page);
  rd_action_enable_when (rd_page_get_actions (page), "practice", controller, "!over");
  restart = g_action_map_lookup_action (rd_page_get_actions (page), "restart");
  g_signal_connect_object (controller, "notify::game", G_CALLBACK (update_restart), restart,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "notify::standing", G_CALLBACK (update_restart), restart,
                           G_CONNECT_SWAPPED);
}

void
rd_play_actions_start_practice (gpointer page)
{
  RdGame *game = rd_open_game_get_game (rd_library_get_current (rd_page_get_library (page)));
  RdBoard board = rd_game_get_position (game)->board;

  if (rd_play_actions_start (page, &(RdSetup){ .rules = rd_game_get_rules (game), .board = &board }))
    rd_toast_show_text (page, _ ("Practice started. The other game is kept in Games."));
}

gboolean
rd_play_actions_start (GtkWidget *page, const RdSetup *setup)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RdOpenGame) open_game = rd_library_start_or_resume (rd_page_get_library (page), setup, &error);

  return switch_and_show (page, open_game, error);
}
