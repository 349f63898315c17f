#include "config.h"

#include "ui/widgets/rd-page.h"

typedef struct
{
  RdLibrary *library;
  GSimpleActionGroup *actions;
  gboolean is_shown; /* unlike being mapped, true during the refresh that comes first */
  guint refresh_id;
  guint64 revision; /* the library's at the last refresh, or 0 during one */
  guint32 key_time;
} RdPagePrivate;

enum
{
  PROP_LIBRARY = 1,
};

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RdPage, rd_page, ADW_TYPE_BIN)

static RdPagePrivate *
get_private (gpointer self)
{
  return rd_page_get_instance_private (RD_PAGE (self));
}

static void
rd_page_map (GtkWidget *widget)
{
  get_private (widget)->is_shown = TRUE;
  rd_page_refresh (widget);

  GTK_WIDGET_CLASS (rd_page_parent_class)->map (widget);

  /* A window that opens on this page chose its focus while the page was still empty. */
  gtk_widget_grab_focus (widget);
}

static void
rd_page_unmap (GtkWidget *widget)
{
  get_private (widget)->is_shown = FALSE;
  g_clear_handle_id (&get_private (widget)->refresh_id, g_source_remove);

  GTK_WIDGET_CLASS (rd_page_parent_class)->unmap (widget);
}

static void
rd_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, rd_page_get_library (object));
}

static void
rd_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  get_private (object)->library = g_value_dup_object (value);
  g_signal_connect_object (g_value_get_object (value), "changed", G_CALLBACK (rd_page_queue_refresh), object,
                           G_CONNECT_SWAPPED);
}

static void
rd_page_finalize (GObject *object)
{
  g_object_unref (get_private (object)->actions);
  g_object_unref (get_private (object)->library);

  G_OBJECT_CLASS (rd_page_parent_class)->finalize (object);
}

static void
rd_page_class_init (RdPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = rd_page_get_property;
  object_class->set_property = rd_page_set_property;
  object_class->finalize = rd_page_finalize;
  GTK_WIDGET_CLASS (klass)->map = rd_page_map;
  GTK_WIDGET_CLASS (klass)->unmap = rd_page_unmap;

  g_object_class_install_property (
      object_class, PROP_LIBRARY,
      g_param_spec_object ("library", NULL, NULL, RD_TYPE_LIBRARY,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void
rd_page_init (RdPage *self)
{
  get_private (self)->actions = g_simple_action_group_new ();
}

RdLibrary *
rd_page_get_library (gpointer self)
{
  return get_private (self)->library;
}

GActionMap *
rd_page_get_actions (gpointer self)
{
  return G_ACTION_MAP (get_private (self)->actions);
}

gint64
rd_page_get_current_id (gpointer self)
{
  RdOpenGame *current = rd_library_get_current (rd_page_get_library (self));

  return current != NULL ? rd_open_game_get_id (current) : 0;
}

gboolean
rd_page_press_key (gpointer self, guint keyval, guint keycode, GdkModifierType state, guint32 time)
{
  RdPageClass *klass = RD_PAGE_GET_CLASS (self);
  gboolean is_handled;

  get_private (self)->key_time = time;
  is_handled = klass->key_pressed != NULL && klass->key_pressed (self, keyval, keycode, state);
  get_private (self)->key_time = 0;
  return is_handled;
}

guint32
rd_page_get_key_time (gpointer self)
{
  return get_private (self)->key_time;
}

void
rd_page_refresh (gpointer self)
{
  RdPagePrivate *priv = get_private (self);
  guint64 revision;

  g_clear_handle_id (&priv->refresh_id, g_source_remove);
  if (RD_PAGE_GET_CLASS (self)->refresh == NULL)
    return;

  /* Beside a program that never stops writing, one refresh must not call for the next. */
  revision = rd_library_get_revision (priv->library);
  priv->revision = 0;
  RD_PAGE_GET_CLASS (self)->refresh (self);
  priv->revision = revision;
}

void
rd_page_refresh_if_stale (gpointer self)
{
  RdPagePrivate *priv = get_private (self);

  if (priv->revision != 0 && priv->revision != rd_library_get_revision (priv->library))
    rd_page_queue_refresh (self);
}

/* An import or an emptied trash changes many games at once. */
void
rd_page_queue_refresh (gpointer self)
{
  if (get_private (self)->refresh_id == 0 && get_private (self)->is_shown)
    get_private (self)->refresh_id = g_idle_add_once (rd_page_refresh, self);
}
