#include "config.h"

#include "ui/app/rd-window.h"

#include <glib/gi18n.h>

#include "ui/app/rd-game-chooser.h"
#include "ui/app/rd-save-warning.h"
#include "ui/dialogs/exchange/rd-exchange.h"
#include "ui/pages/games/rd-games-page.h"
#include "ui/pages/play/rd-coach-panel.h"
#include "ui/pages/play/rd-play-page.h"
#include "ui/pages/scores/rd-scores-page.h"
#include "ui/pages/train/rd-train-page.h"
#include "ui/util/rd-settings.h"

#define TOAST_MARGIN 14

/* The pages, in the switcher's order. The window opens on the first. */
static const struct
{
  const char *name;
  const char *title;
  const char *icon_name;
  const char *accelerator;
  GType (*get_type) (void);
} page_kinds[] = {
  /* Translators: the page that shows the board. Keep page titles very short. */
  { "play", N_ ("Play"), "rd-play-symbolic", "<Alt>1", rd_play_page_get_type },
  /* Translators: a verb, for the page of lessons and exercises. Keep page titles very short. */
  { "train", N_ ("Train"), "rd-train-symbolic", "<Alt>4", rd_train_page_get_type },
  { "games", N_ ("Games"), "rd-games-symbolic", "<Alt>2", rd_games_page_get_type },
  /* Translators: the page of high scores. Keep page titles very short. */
  { "scores", N_ ("Scores"), "rd-scores-symbolic", "<Alt>3", rd_scores_page_get_type },
};

struct _RdWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *header;
  GtkWidget *title_box;
  GtkWidget *switcher;
  AdwViewSwitcherBar *switcher_bar;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  GtkBox *bars;
  AdwViewStack *pages;

  RdLibrary *library;
  RdSaveWarning *save_warning;
  RdImportBar *import_bar;
};

G_DEFINE_FINAL_TYPE (RdWindow, rd_window, ADW_TYPE_APPLICATION_WINDOW)

/* Pages, menus and popovers are built on first use, which keeps them out of the time to start. */

static GtkWidget *
create_page (RdWindow *self, const char *name)
{
  g_auto (GStrv) actions = NULL;
  GtkWidget *page;
  guint kind = 0;

  while (!g_str_equal (page_kinds[kind].name, name))
    kind++;

  page = g_object_new (page_kinds[kind].get_type (), "library", self->library, NULL);
  actions = g_action_group_list_actions (G_ACTION_GROUP (rd_page_get_actions (page)));
  for (guint i = 0; actions[i] != NULL; i++)
    g_action_map_add_action (G_ACTION_MAP (self),
                             g_action_map_lookup_action (rd_page_get_actions (page), actions[i]));

  return page;
}

static void
on_page_changed (RdWindow *self)
{
  AdwBin *holder = ADW_BIN (adw_view_stack_get_visible_child (self->pages));

  if (holder == NULL)
    return;

  if (adw_bin_get_child (holder) == NULL)
    adw_bin_set_child (holder, create_page (self, adw_view_stack_get_visible_child_name (self->pages)));
  gtk_widget_grab_focus (adw_bin_get_child (holder));
}

static RdPage *
get_page (RdWindow *self)
{
  return RD_PAGE (adw_bin_get_child (ADW_BIN (adw_view_stack_get_visible_child (self->pages))));
}

/* The toasts' widget is no bigger than what it shows, so that it takes no click from the page under it. */
static gboolean
place_toasts (RdWindow *self, GtkWidget *toasts, GdkRectangle *box, GtkWidget *overlay)
{
  RdPage *page = get_page (self);
  RdPageClass *page_class = RD_PAGE_GET_CLASS (page);
  GtkWidget *anchor = page_class->get_toast_anchor != NULL ? page_class->get_toast_anchor (page) : NULL;
  int width = gtk_widget_get_width (overlay);
  graphene_rect_t area;

  gtk_widget_measure (toasts, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &box->width, NULL, NULL);
  box->width = MIN (box->width, width);
  gtk_widget_measure (toasts, GTK_ORIENTATION_VERTICAL, box->width, NULL, &box->height, NULL, NULL);

  if (anchor != NULL && gtk_widget_get_mapped (anchor) && gtk_widget_compute_bounds (anchor, overlay, &area))
    box->y = (int) (area.origin.y + MAX (0, area.size.height - (float) box->height) / 2);
  else if (gtk_widget_compute_bounds (GTK_WIDGET (self->pages), overlay, &area))
    box->y = (int) area.origin.y + (anchor != NULL ? 0 : (int) area.size.height - box->height - TOAST_MARGIN);

  box->x = CLAMP ((int) (area.origin.x + (area.size.width - (float) box->width) / 2), 0, width - box->width);
  return TRUE;
}

/* Popovers and text entries keep their keys. */
static gboolean
is_key_for_page (RdWindow *self, GdkEvent *event)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));

  if (gdk_event_get_surface (event) != gtk_native_get_surface (GTK_NATIVE (self)))
    return FALSE;

  return focus == NULL || !gtk_widget_get_mapped (focus) ||
         (gtk_widget_get_native (focus) == GTK_NATIVE (self) && !GTK_IS_EDITABLE (focus));
}

/* It runs ahead of the focused widget, so that a click on any button leaves a page's keys working. */
static gboolean
on_key_pressed (RdWindow *self, guint keyval, guint keycode, GdkModifierType state, GtkEventController *keys)
{
  GdkEvent *event = gtk_event_controller_get_current_event (keys);

  return is_key_for_page (self, event) &&
         rd_page_press_key (get_page (self), keyval, keycode, state, gdk_event_get_time (event));
}

/* Where the header has no room for the switcher, a bar at the bottom takes its place. */
static void
place_switcher (RdWindow *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int header, title, switcher;
  gboolean needs_bar;

  if (width == 0)
    g_object_get (self, "default-width", &width, NULL);
  gtk_widget_measure (self->header, GTK_ORIENTATION_HORIZONTAL, -1, &header, NULL, NULL, NULL);
  gtk_widget_measure (self->title_box, GTK_ORIENTATION_HORIZONTAL, -1, &title, NULL, NULL, NULL);
  gtk_widget_measure (self->switcher, GTK_ORIENTATION_HORIZONTAL, -1, &switcher, NULL, NULL, NULL);

  needs_bar = width < header - title + switcher;
  if (needs_bar)
    adw_view_switcher_bar_set_stack (self->switcher_bar, self->pages);
  adw_view_switcher_bar_set_reveal (self->switcher_bar, needs_bar);
}

static void
on_chooser_realize (GtkPopover *popover)
{
  if (gtk_popover_get_child (popover) == NULL)
    gtk_popover_set_child (popover, g_object_new (RD_TYPE_GAME_CHOOSER, NULL));
}

static void
create_main_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    {
      g_autoptr (GMenuModel) coach_section = rd_coach_panel_create_menu ();

      g_menu_insert_section (menu, 1, NULL, coach_section);
      gtk_menu_button_set_menu_model (button, menu);
    }
}

static void
activate_fullscreen (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (window), NULL);
}

/* The switcher goes by a page's visibility, and the stack by its widget's. */
static void
hide_in_purist_mode (RdWindow *self, const char *name)
{
  GtkWidget *holder = adw_view_stack_get_child_by_name (self->pages, name);

  g_settings_bind (rd_settings_get (), "purist-mode", holder, "visible",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY | G_SETTINGS_BIND_INVERT_BOOLEAN);
  g_object_bind_property (holder, "visible", adw_view_stack_get_page (self->pages, holder), "visible",
                          G_BINDING_SYNC_CREATE);
}

static void
add_pages (RdWindow *self, GtkApplication *application)
{
  for (guint i = 0; i < G_N_ELEMENTS (page_kinds); i++)
    {
      g_autofree char *action = g_strconcat ("win.page::", page_kinds[i].name, NULL);

      adw_view_stack_add_titled_with_icon (self->pages, adw_bin_new (), page_kinds[i].name,
                                           _ (page_kinds[i].title), page_kinds[i].icon_name);
      gtk_application_set_accels_for_action (application, action,
                                             (const char *[]){ page_kinds[i].accelerator, NULL });
    }
}

static void
rd_window_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rd_window_parent_class)->realize (widget);

  /* Before the window shows, so that the bar does not slide in. */
  place_switcher (RD_WINDOW (widget));
  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (widget)), "layout",
                           G_CALLBACK (place_switcher), widget, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static gboolean
rd_window_close_request (GtkWindow *window)
{
  if (!rd_save_warning_may_quit (RD_WINDOW (window)->save_warning))
    return GDK_EVENT_STOP;

  return GTK_WINDOW_CLASS (rd_window_parent_class)->close_request (window);
}

static void
rd_window_dispose (GObject *object)
{
  RdWindow *self = RD_WINDOW (object);
  g_auto (GStrv) actions = g_action_group_list_actions (G_ACTION_GROUP (self));

  /* A page's actions can outlast the window, and GTK would tell it of their changes after it is freed. */
  for (guint i = 0; actions[i] != NULL; i++)
    g_action_map_remove_action (G_ACTION_MAP (self), actions[i]);

  if (self->pages != NULL)
    g_signal_handlers_disconnect_by_func (self->pages, on_page_changed, self);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (rd_window_parent_class)->dispose (object);
}

static void
rd_window_class_init (RdWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_window_dispose;
  widget_class->realize = rd_window_realize;
  GTK_WINDOW_CLASS (klass)->close_request = rd_window_close_request;

  gtk_widget_class_set_template_from_resource (widget_class, "/app/redouble/Redouble/app/rd-window.ui");
  gtk_widget_class_bind_template_child (widget_class, RdWindow, header);
  gtk_widget_class_bind_template_child (widget_class, RdWindow, title_box);
  gtk_widget_class_bind_template_child (widget_class, RdWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, RdWindow, switcher_bar);
  gtk_widget_class_bind_template_child (widget_class, RdWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, RdWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, RdWindow, bars);
  gtk_widget_class_bind_template_child (widget_class, RdWindow, pages);
  gtk_widget_class_bind_template_callback (widget_class, on_chooser_realize);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_page_changed);
  gtk_widget_class_bind_template_callback (widget_class, place_toasts);

  /* An application's accelerator would take these keys before a text entry saw them. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "win.copy-position", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "win.paste", NULL);
}

static void
rd_window_init (RdWindow *self)
{
  static const GActionEntry actions[] = { { "fullscreen", activate_fullscreen } };
  GSettings *settings = rd_settings_get ();
  g_autoptr (GPropertyAction) page_action = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, create_main_menu, self->main_menu, NULL);

  page_action = g_property_action_new ("page", self->pages, "visible-child-name");
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (page_action));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  g_settings_bind (settings, "window-width", self, "default-width", G_SETTINGS_BIND_NO_SENSITIVITY);
  g_settings_bind (settings, "window-height", self, "default-height", G_SETTINGS_BIND_NO_SENSITIVITY);
  g_settings_bind (settings, "window-maximized", self, "maximized", G_SETTINGS_BIND_NO_SENSITIVITY);
}

RdWindow *
rd_window_new (GtkApplication *application, RdLibrary *library)
{
  RdWindow *self = g_object_new (RD_TYPE_WINDOW, "application", application, NULL);

  self->library = g_object_ref (library);
  self->save_warning = rd_save_warning_new (library);
  self->import_bar = rd_import_bar_new (library);
  gtk_box_append (self->bars, GTK_WIDGET (self->save_warning));
  gtk_box_append (self->bars, GTK_WIDGET (self->import_bar));
  rd_exchange_add_actions (G_ACTION_MAP (self), self->import_bar);
  gtk_widget_add_controller (GTK_WIDGET (self), rd_exchange_create_drop_target (self->import_bar));
  add_pages (self, application);
  hide_in_purist_mode (self, "train");
  /* Only now, since a switcher makes all its buttons again for each page that is added. */
  adw_view_switcher_set_stack (ADW_VIEW_SWITCHER (self->switcher), self->pages);
  return self;
}

void
rd_window_import_files (RdWindow *self, GPtrArray *files)
{
  rd_import_bar_import_files (self->import_bar, files, FALSE);
}

void
rd_window_show_page (RdWindow *self, const char *name)
{
  adw_view_stack_set_visible_child_name (self->pages, name);
}
