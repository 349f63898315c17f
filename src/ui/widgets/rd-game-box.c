#include "config.h"

#include "ui/widgets/rd-game-box.h"

typedef struct
{
  RdGameController *controller;
  GSignalGroup *signals;
} RdGameBoxPrivate;

enum
{
  PROP_CONTROLLER = 1,
};

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RdGameBox, rd_game_box, GTK_TYPE_BOX)

static void
rd_game_box_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, rd_game_box_get_controller (object));
}

static void
rd_game_box_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RdGameBoxPrivate *priv = rd_game_box_get_instance_private (RD_GAME_BOX (object));

  g_set_object (&priv->controller, g_value_get_object (value));
  g_signal_group_set_target (priv->signals, priv->controller);
}

static void
rd_game_box_dispose (GObject *object)
{
  RdGameBoxPrivate *priv = rd_game_box_get_instance_private (RD_GAME_BOX (object));

  g_clear_object (&priv->signals);
  g_clear_object (&priv->controller);

  G_OBJECT_CLASS (rd_game_box_parent_class)->dispose (object);
}

static void
rd_game_box_class_init (RdGameBoxClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = rd_game_box_get_property;
  object_class->set_property = rd_game_box_set_property;
  object_class->dispose = rd_game_box_dispose;

  g_object_class_install_property (object_class, PROP_CONTROLLER,
                                   g_param_spec_object ("controller", NULL, NULL, RD_TYPE_GAME_CONTROLLER,
                                                        G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
rd_game_box_init (RdGameBox *self)
{
  RdGameBoxPrivate *priv = rd_game_box_get_instance_private (self);

  priv->signals = g_signal_group_new (RD_TYPE_GAME_CONTROLLER);
}

RdGameController *
rd_game_box_get_controller (gpointer self)
{
  RdGameBoxPrivate *priv = rd_game_box_get_instance_private (RD_GAME_BOX (self));

  return priv->controller;
}

RdGame *
rd_game_box_get_game (gpointer self)
{
  RdGameController *controller = rd_game_box_get_controller (self);

  return controller != NULL ? rd_game_controller_get_game (controller) : NULL;
}

void
rd_game_box_connect (gpointer self, const char *detailed_signal, GCallback handler)
{
  RdGameBoxPrivate *priv = rd_game_box_get_instance_private (RD_GAME_BOX (self));

  g_signal_group_connect_swapped (priv->signals, detailed_signal, handler, self);
  if (g_str_equal (detailed_signal, "notify::game"))
    g_signal_connect_swapped (priv->signals, "bind", handler, self);
}
