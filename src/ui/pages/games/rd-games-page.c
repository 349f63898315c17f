#include "config.h"

#include "ui/pages/games/rd-games-page.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"
#include "library/rd-kept-reviews.h"
#include "ui/dialogs/exchange/rd-exporter.h"
#include "ui/dialogs/rename/rd-rename-dialog.h"
#include "ui/pages/games/rd-filter-button.h"
#include "ui/pages/games/rd-game-card.h"
#include "ui/pages/games/rd-game-deleter.h"
#include "ui/pages/games/rd-selection-bar.h"
#include "ui/util/rd-settings.h"
#include "ui/util/rd-toast.h"
#include "ui/util/rd-widget.h"
#include "ui/widgets/cards/rd-card-list.h"
#include "ui/widgets/cards/rd-card.h"

/* The values of the "games-sort" setting. */
typedef enum
{
  SORT_RECENT,
  SORT_SCORE,
} Sort;

struct _RdGamesPage
{
  RdPage parent_instance;

  GtkWidget *toolbar;
  GtkSearchEntry *search_entry;
  RdFilterButton *filter;
  GtkWidget *filter_chip;
  GtkLabel *filter_text;
  RdSelectionBar *selection;
  RdCardList *list;
  GtkWidget *in_progress_heading;
  GtkWidget *finished_heading;
  GtkMenuButton *sort_button;
  GMenuModel *sort_menu;

  RdGameDeleter *deleter;
  RdGameIndex *index;
  char *search_text; /* as last applied */
};

G_DEFINE_FINAL_TYPE (RdGamesPage, rd_games_page, RD_TYPE_PAGE)

static gboolean
is_selecting (RdGamesPage *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->selection));
}

static gboolean
fill_card (gpointer page, GtkWidget *card, gint64 id, guint index)
{
  RdGamesPage *self = page;
  RdLibrary *library = rd_page_get_library (self);
  g_auto (RdSummary) summary = { 0 };

  if (!rd_library_get_summary (library, id, &summary, NULL))
    {
      rd_game_index_distrust (self->index);
      rd_page_queue_refresh (self);
      return FALSE;
    }

  rd_page_refresh_if_stale (self);
  rd_game_card_show (RD_GAME_CARD (card), &summary, rd_library_get_accuracy (library, id),
                     id == rd_page_get_current_id (self));
  rd_game_card_show_tick (RD_GAME_CARD (card), is_selecting (self),
                          rd_selection_bar_is_selected (self->selection, id));
  return TRUE;
}

/* The window always has a game. While that is a bare opening, the player has saved nothing. */
static gboolean
has_saved_games (RdGamesPage *self, const GArray *ids)
{
  g_auto (RdSummary) summary = { 0 };

  if (ids->len != 1 || g_array_index (ids, gint64, 0) != rd_page_get_current_id (self))
    return ids->len > 0;

  return !rd_library_get_summary (rd_page_get_library (self), rd_page_get_current_id (self), &summary,
                                  NULL) ||
         summary.total_moves > 0 || summary.name != NULL || summary.standing != RD_STANDING_UNASSISTED;
}

static void
show_games (RdGamesPage *self, GArray *ids, guint n_in_progress)
{
  const RdHeader headings[] = { { self->in_progress_heading, 0 }, { self->finished_heading, n_in_progress } };

  rd_card_list_set_headers (self->list, &headings[n_in_progress == 0],
                            (n_in_progress > 0) + (ids->len > n_in_progress));
  rd_card_list_set_ids (self->list, ids);
  rd_selection_bar_recount (self->selection);
}

static void
show_no_games (RdGamesPage *self)
{
  AdwStatusPage *page = rd_show_status (
      GTK_WIDGET (self->list), "rd-games-symbolic", _ ("No Saved Games Yet"),
      _ ("Every game is kept here from its first move, to resume or look back through whenever you like."));

  if (adw_status_page_get_child (page) == NULL)
    adw_status_page_set_child (
        page, g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Start Playing"), "use-underline", TRUE, "halign",
                            GTK_ALIGN_CENTER, "action-name", "win.new-game", "css-classes",
                            (const char *[]){ "text-button", "pill", "suggested-action", NULL }, NULL));
}

static void
rd_games_page_refresh (RdPage *page)
{
  RdGamesPage *self = RD_GAMES_PAGE (page);
  GtkWidget *list = GTK_WIDGET (self->list);
  RdGameSearch search = {
    .filter = rd_filter_button_get_filter (self->filter),
    .text = self->search_text,
    .hidden = rd_trash_get_ids (rd_game_deleter_get_trash (self->deleter)),
    .by_score = g_settings_get_enum (rd_settings_get (), "games-sort") == SORT_SCORE,
  };
  guint n_in_progress;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) ids = rd_game_index_search (self->index, &search, &n_in_progress, &error);
  gboolean has_games = ids != NULL && (*search.text != '\0' || gtk_widget_get_visible (self->filter_chip) ||
                                       has_saved_games (self, ids));
  GtkWidget *focus;

  if (ids == NULL)
    rd_show_status (list, "dialog-warning-symbolic", _ ("Games Cannot Be Read"), error->message);
  else if (!has_games)
    show_no_games (self);
  else
    rd_show_status (list, "edit-find-symbolic", ids->len == 0 ? _ ("No Games Found") : NULL,
                    _ ("Try another name or another filter."));

  gtk_widget_set_visible (self->toolbar, has_games);
  if (ids != NULL)
    show_games (self, ids, n_in_progress);

  focus = gtk_root_get_focus (gtk_widget_get_root (list));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && (focus == NULL || !gtk_widget_get_mapped (focus)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
list_from_top (RdGamesPage *self)
{
  rd_card_list_scroll_to_top (self->list);
  rd_page_refresh (self);
}

static void
apply_search (RdGamesPage *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->search_entry));

  if (g_str_equal (text, self->search_text))
    return;

  g_free (self->search_text);
  self->search_text = g_strdup (text);
  list_from_top (self);
}

static void
filter_changed_cb (RdGamesPage *self)
{
  g_autofree char *text = rd_filter_button_describe (self->filter);

  gtk_label_set_text (self->filter_text, text);
  gtk_widget_set_visible (self->filter_chip, *text != '\0');
  list_from_top (self);
}

static void
search_started_cb (RdGamesPage *self)
{
  if (!(gtk_widget_get_state_flags (GTK_WIDGET (self->search_entry)) & GTK_STATE_FLAG_FOCUS_WITHIN))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->search_entry));
      gtk_editable_set_position (GTK_EDITABLE (self->search_entry), -1);
    }
}

static void
search_activated_cb (RdGamesPage *self)
{
  apply_search (self);
  if (rd_card_list_get_ids (self->list)->len > 0)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.open-game", "x",
                                g_array_index (rd_card_list_get_ids (self->list), gint64, 0));
}

static void
search_stopped_cb (RdGamesPage *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search_entry), "");
}

static void
create_sort_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

static gboolean
rename_game (gpointer library, gint64 id, const char *name, GError **error)
{
  return rd_library_rename_game (library, id, name, error);
}

static void
rename_cb (GtkWidget *widget, const char *action_name, GVariant *id)
{
  RdLibrary *library = rd_page_get_library (widget);
  g_autofree char *unnamed = rd_display_game_name (g_variant_get_int64 (id), NULL);
  g_auto (RdSummary) summary = { 0 };
  g_autoptr (GError) error = NULL;

  /* A refusal comes now, and not once the name is typed. */
  if (!rd_library_get_summary (library, g_variant_get_int64 (id), &summary, &error) ||
      !rd_library_check_not_open_elsewhere (library, summary.id, &error))
    {
      rd_toast_show_text (widget, error->message);
      rd_page_queue_refresh (widget);
      return;
    }

  gtk_window_present (rd_rename_dialog_new (rd_widget_get_window (widget),
                                            &(RdRenaming){ _ ("Rename Game"), _ ("Game name"), summary.name,
                                                           unnamed, library, summary.id, rename_game }));
}

static void
activate_cb (GtkWidget *widget, const char *action_name, GVariant *id)
{
  RdGamesPage *self = RD_GAMES_PAGE (widget);
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (widget));
  GdkDevice *keyboard = seat != NULL ? gdk_seat_get_keyboard (seat) : NULL;
  GdkModifierType held = keyboard != NULL ? gdk_device_get_modifier_state (keyboard) : 0;

  if (is_selecting (self) || (held & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) != 0)
    rd_selection_bar_toggle (self->selection, g_variant_get_int64 (id), (held & GDK_SHIFT_MASK) != 0);
  else
    gtk_widget_activate_action_variant (widget, "win.open-game", id);
}

/* Another program may have deleted some that are out of sight. */
static GArray *
list_selected (RdGamesPage *self)
{
  rd_page_refresh (self);
  return rd_selection_bar_list_ids (self->selection);
}

static void
export_selected_cb (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  g_autoptr (GArray) ids = list_selected (RD_GAMES_PAGE (widget));

  if (ids->len > 0)
    rd_exporter_save_games (rd_widget_get_window (widget), rd_page_get_library (widget), ids);
}

static void
delete_selected_cb (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  RdGamesPage *self = RD_GAMES_PAGE (widget);
  /* The games played last go last, or the window would open each in turn in place of the one before. */
  g_autoptr (GArray) ids = list_selected (self);
  gboolean with_scores = rd_selection_bar_wants_scores (self->selection);

  gtk_widget_set_visible (GTK_WIDGET (self->selection), FALSE);
  gtk_widget_grab_focus (widget);
  rd_game_deleter_delete (self->deleter, (const gint64 *) ids->data, ids->len, with_scores);
}

static void
delete_cb (GtkWidget *widget, const char *action_name, GVariant *id)
{
  RdGamesPage *self = RD_GAMES_PAGE (widget);

  if (is_selecting (self))
    delete_selected_cb (widget, action_name, NULL);
  else
    rd_game_deleter_delete (self->deleter, &(gint64){ g_variant_get_int64 (id) }, 1, FALSE);
}

static void
undo_delete_cb (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  rd_trash_undo (rd_game_deleter_get_trash (RD_GAMES_PAGE (widget)->deleter));
}

static void
select_all_cb (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  rd_page_refresh (widget);
  if (gtk_widget_get_visible (RD_GAMES_PAGE (widget)->toolbar))
    rd_selection_bar_select_all (RD_GAMES_PAGE (widget)->selection);
}

static void
search_cb (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (RD_GAMES_PAGE (widget)->search_entry));
}

static gboolean
rd_games_page_grab_focus (GtkWidget *widget)
{
  RdGamesPage *self = RD_GAMES_PAGE (widget);
  GtkWidget *status = gtk_widget_get_next_sibling (GTK_WIDGET (self->list));

  if (!ADW_IS_STATUS_PAGE (status))
    return gtk_widget_grab_focus (GTK_WIDGET (self->list));
  if (!gtk_widget_get_visible (self->toolbar))
    return adw_status_page_get_child (ADW_STATUS_PAGE (status)) != NULL &&
           gtk_widget_grab_focus (adw_status_page_get_child (ADW_STATUS_PAGE (status)));

  /* The entry would take the Ctrl+Z that brings deleted games back. */
  return gtk_widget_grab_focus (*self->search_text == '\0' ? self->filter_chip
                                                           : GTK_WIDGET (self->search_entry));
}

static gboolean
rd_games_page_key_pressed (RdPage *page, guint keyval, guint keycode, GdkModifierType state)
{
  RdGamesPage *self = RD_GAMES_PAGE (page);

  if (keyval == GDK_KEY_Escape && is_selecting (self))
    {
      if (gtk_widget_get_focus_child (GTK_WIDGET (self->selection)) != NULL)
        gtk_widget_grab_focus (GTK_WIDGET (self));
      gtk_widget_set_visible (GTK_WIDGET (self->selection), FALSE);
      return GDK_EVENT_STOP;
    }

  return GDK_EVENT_PROPAGATE;
}

/* At the bottom, a toast would put its Undo where the selection's buttons are. */
static GtkWidget *
rd_games_page_get_toast_anchor (RdPage *page)
{
  return is_selecting (RD_GAMES_PAGE (page)) ? RD_GAMES_PAGE (page)->toolbar : NULL;
}

static void
rd_games_page_constructed (GObject *object)
{
  RdGamesPage *self = RD_GAMES_PAGE (object);

  G_OBJECT_CLASS (rd_games_page_parent_class)->constructed (object);

  self->deleter = rd_game_deleter_new (RD_PAGE (self), self->list);
  self->index = rd_game_index_new (rd_page_get_library (self));
  rd_filter_button_set_index (self->filter, self->index);
}

static void
rd_games_page_dispose (GObject *object)
{
  RdGamesPage *self = RD_GAMES_PAGE (object);

  g_clear_object (&self->deleter);

  G_OBJECT_CLASS (rd_games_page_parent_class)->dispose (object);
}

static void
rd_games_page_finalize (GObject *object)
{
  g_free (RD_GAMES_PAGE (object)->search_text);
  rd_game_index_free (RD_GAMES_PAGE (object)->index);

  G_OBJECT_CLASS (rd_games_page_parent_class)->finalize (object);
}

static void
rd_games_page_class_init (RdGamesPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = rd_games_page_constructed;
  object_class->dispose = rd_games_page_dispose;
  object_class->finalize = rd_games_page_finalize;
  widget_class->grab_focus = rd_games_page_grab_focus;
  RD_PAGE_CLASS (klass)->refresh = rd_games_page_refresh;
  RD_PAGE_CLASS (klass)->key_pressed = rd_games_page_key_pressed;
  RD_PAGE_CLASS (klass)->get_toast_anchor = rd_games_page_get_toast_anchor;

  gtk_widget_class_install_action (widget_class, "games.activate", "x", activate_cb);
  gtk_widget_class_install_action (widget_class, "games.select-all", NULL, select_all_cb);
  gtk_widget_class_install_action (widget_class, "games.export-selected", NULL, export_selected_cb);
  gtk_widget_class_install_action (widget_class, "games.delete-selected", NULL, delete_selected_cb);
  gtk_widget_class_install_action (widget_class, "games.rename", "x", rename_cb);
  gtk_widget_class_install_action (widget_class, "games.delete", "x", delete_cb);
  gtk_widget_class_install_action (widget_class, "games.undo-delete", NULL, undo_delete_cb);
  gtk_widget_class_install_action (widget_class, "games.search", NULL, search_cb);

  g_type_ensure (RD_TYPE_CARD_LIST);
  g_type_ensure (RD_TYPE_FILTER_BUTTON);
  g_type_ensure (RD_TYPE_SELECTION_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/games/rd-games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, toolbar);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, search_entry);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, filter);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, filter_chip);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, filter_text);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, selection);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, list);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, in_progress_heading);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, finished_heading);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, sort_button);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, sort_menu);
  gtk_widget_class_bind_template_callback (widget_class, apply_search);
  gtk_widget_class_bind_template_callback (widget_class, filter_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, rd_filter_button_clear);
  gtk_widget_class_bind_template_callback (widget_class, search_started_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_stopped_cb);
}

static void
rd_games_page_init (RdGamesPage *self)
{
  g_autoptr (GSimpleActionGroup) sort_actions = g_simple_action_group_new ();
  g_autoptr (GAction) sort_action = g_settings_create_action (rd_settings_get (), "games-sort");

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_search_entry_set_key_capture_widget (self->search_entry, GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->sort_button, create_sort_menu, self->sort_menu, NULL);

  self->search_text = g_strdup ("");
  rd_card_list_bind (self->list, RD_TYPE_GAME_CARD, fill_card, self);
  rd_selection_bar_bind (self->selection, self->list);

  g_action_map_add_action (G_ACTION_MAP (sort_actions), sort_action);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "sort", G_ACTION_GROUP (sort_actions));
  g_signal_connect_object (rd_settings_get (), "changed::games-sort", G_CALLBACK (list_from_top), self,
                           G_CONNECT_SWAPPED);
}
