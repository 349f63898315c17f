#include "config.h"

#include "ui/app/rd-window.h"
#include "ui/dialogs/exchange/rd-exchange.h"

#include "ui/app/rd-game-actions.h"
#include "ui/app/rd-game-chooser.h"
#include "ui/app/rd-page-switcher.h"
#include "ui/app/rd-save-guard.h"
#include "ui/pages/games/rd-games-page.h"
#include "ui/pages/play/rd-coach-panel.h"
#include "ui/pages/play/rd-play-page.h"
#include "ui/pages/scores/rd-scores-page.h"
#include "ui/util/rd-settings.h"

struct _RdWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *new_game_button;
  RdPageSwitcher *switcher;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  RdNotice *notice;
  RdImportBar *import_bar;
  AdwViewStack *pages;
  RdPlayPage *play_page;
  AdwBin *games_holder;
  AdwBin *scores_holder;

  RdLibrary *library;
  RdSaveGuard *save_guard;
};

G_DEFINE_FINAL_TYPE (RdWindow, rd_window, ADW_TYPE_APPLICATION_WINDOW)

/* Pages, menus and popovers are built on first use, which keeps them out of the time to start. */

static void
on_page_changed (RdWindow *self)
{
  GtkWidget *page = adw_view_stack_get_visible_child (self->pages);

  if (ADW_IS_BIN (page))
    {
      AdwBin *holder = ADW_BIN (page);
      GType type = holder == self->games_holder ? RD_TYPE_GAMES_PAGE : RD_TYPE_SCORES_PAGE;

      if (adw_bin_get_child (holder) == NULL)
        adw_bin_set_child (holder, g_object_new (type, "library", self->library, NULL));
      page = adw_bin_get_child (holder);
    }

  if (page != NULL)
    gtk_widget_grab_focus (page);
}

static void
on_chooser_realize (GtkPopover *popover)
{
  if (gtk_popover_get_child (popover) == NULL)
    gtk_popover_set_child (popover, rd_game_chooser_new ());
}

static void
create_main_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    {
      g_autoptr (GMenuModel) coach_section = rd_coach_panel_create_menu ();

      g_menu_prepend_section (menu, NULL, coach_section);
      gtk_menu_button_set_menu_model (button, menu);
    }
}

static void
on_current_changed (RdWindow *self)
{
  RdOpenGame *open_game = rd_library_get_current (self->library);

  if (open_game != NULL)
    rd_settings_set_rules (rd_game_get_rules (rd_open_game_get_game (open_game)));
}

/* libadwaita 1.2 leaves both halves of a split button without a name. */
static void
name_halves (GtkWidget *split_button)
{
  GtkWidget *dropdown = gtk_widget_get_last_child (split_button);
  const char *dropdown_name = adw_split_button_get_dropdown_tooltip (ADW_SPLIT_BUTTON (split_button));

  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (split_button)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, gtk_widget_get_tooltip_text (split_button),
                                  -1);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (dropdown), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (dropdown), GTK_ACCESSIBLE_PROPERTY_LABEL, dropdown_name,
                                  -1);
}

static void
add_property_action (RdWindow *self, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

static void
activate_fullscreen (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (window), NULL);
}

static gboolean
rd_window_close_request (GtkWindow *window)
{
  if (!rd_save_guard_may_quit (RD_WINDOW (window)->save_guard))
    return GDK_EVENT_STOP;

  return GTK_WINDOW_CLASS (rd_window_parent_class)->close_request (window);
}

static void
rd_window_dispose (GObject *object)
{
  RdWindow *self = RD_WINDOW (object);

  g_clear_object (&self->save_guard);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (rd_window_parent_class)->dispose (object);
}

static void
rd_window_class_init (RdWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = rd_window_close_request;

  g_type_ensure (RD_TYPE_NOTICE);
  g_type_ensure (RD_TYPE_PAGE_SWITCHER);
  g_type_ensure (RD_TYPE_PLAY_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, "/app/redouble/Redouble/app/rd-window.ui");
  gtk_widget_class_bind_template_child (widget_class, RdWindow, new_game_button);
  gtk_widget_class_bind_template_child (widget_class, RdWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, RdWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, RdWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, RdWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, RdWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, RdWindow, play_page);
  gtk_widget_class_bind_template_child (widget_class, RdWindow, games_holder);
  gtk_widget_class_bind_template_child (widget_class, RdWindow, scores_holder);
  gtk_widget_class_bind_template_callback (widget_class, on_chooser_realize);
  gtk_widget_class_bind_template_callback (widget_class, on_page_changed);

  /* An application's accelerator would take these keys before a text entry saw them. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "win.copy-position", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "win.paste", NULL);
}

static void
rd_window_init (RdWindow *self)
{
  static const GActionEntry actions[] = { { "fullscreen", activate_fullscreen } };
  GSettings *settings = rd_settings_get ();

  gtk_widget_init_template (GTK_WIDGET (self));
  name_halves (self->new_game_button);
  rd_page_switcher_set_stack (self->switcher, self->pages);
  gtk_menu_button_set_create_popup_func (self->menu_button, create_main_menu, self->main_menu, NULL);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  add_property_action (self, "page", self->pages, "visible-child-name");

  g_settings_bind (settings, "window-width", self, "default-width", G_SETTINGS_BIND_NO_SENSITIVITY);
  g_settings_bind (settings, "window-height", self, "default-height", G_SETTINGS_BIND_NO_SENSITIVITY);
  g_settings_bind (settings, "window-maximized", self, "maximized", G_SETTINGS_BIND_NO_SENSITIVITY);
}

RdWindow *
rd_window_new (GtkApplication *application, RdLibrary *library)
{
  RdWindow *self = g_object_new (RD_TYPE_WINDOW, "application", application, NULL);

  self->library = g_object_ref (library);
  self->save_guard = rd_save_guard_new (GTK_WINDOW (self), library, self->notice);
  rd_game_actions_add (self);
  self->import_bar = rd_import_bar_new (library);
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->notice))),
                              GTK_WIDGET (self->import_bar), GTK_WIDGET (self->notice));
  rd_exchange_add_actions (G_ACTION_MAP (self), self->import_bar);
  gtk_widget_add_controller (GTK_WIDGET (self), rd_exchange_create_drop_target (self->import_bar));
  rd_play_page_set_up (self->play_page, library, GTK_APPLICATION_WINDOW (self));
  g_signal_connect_object (library, "notify::current", G_CALLBACK (on_current_changed), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_grab_focus (GTK_WIDGET (self->play_page));
  return self;
}

RdLibrary *
rd_window_get_library (RdWindow *self)
{
  return self->library;
}

void
rd_window_import_files (RdWindow *self, GPtrArray *files)
{
  rd_import_bar_import_files (self->import_bar, files);
}

void
rd_window_show_page (RdWindow *self, const char *name)
{
  adw_view_stack_set_visible_child_name (self->pages, name);
}
