#include "config.h"

#include "ui/widgets/cards/rd-stat-card.h"

#include <math.h>

#include "ui/util/rd-settings.h"

#define MIN_WIDTH 32
/* Short, since a key that comes during an animation waits for its next frame. */
#define GAIN_DURATION_MS 400

struct _RdStatCard
{
  GtkWidget parent_instance;

  GtkWidget *title;
  GtkWidget *value;
  GtkWidget *gain;
  AdwAnimation *floating;
};

G_DEFINE_FINAL_TYPE (RdStatCard, rd_stat_card, GTK_TYPE_WIDGET)

enum
{
  PROP_TITLE = 1,
  PROP_VALUE,
};

static GtkRequisition
get_natural_size (GtkWidget *label)
{
  GtkRequisition size;

  gtk_widget_get_preferred_size (label, NULL, &size);
  return size;
}

/* Centers @label in a row as high as itself, scaled down if it is wider than @width. */
static void
allocate_row (GtkWidget *label, int width, int y)
{
  GtkRequisition size = get_natural_size (label);
  float scale = size.width > width ? (float) width / (float) size.width : 1;
  graphene_point_t origin = { roundf (((float) width - (float) size.width * scale) / 2),
                              (float) y + roundf ((float) size.height * (1 - scale) / 2) };

  gtk_widget_allocate (label, size.width, size.height, -1,
                       gsk_transform_scale (gsk_transform_translate (NULL, &origin), scale, scale));
}

static void
on_gain_floated (double progress, gpointer card)
{
  gtk_widget_queue_draw (card);
}

static void
rd_stat_card_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  RdStatCard *self = RD_STAT_CARD (widget);
  GtkRequisition title = get_natural_size (self->title);
  GtkRequisition value = get_natural_size (self->value);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = title.height + value.height;
  else
    {
      *minimum = MIN_WIDTH;
      *natural = MAX (MIN_WIDTH, MAX (title.width, value.width));
    }
}

static void
rd_stat_card_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RdStatCard *self = RD_STAT_CARD (widget);

  allocate_row (self->title, width, 0);
  allocate_row (self->value, width, get_natural_size (self->title).height);
  allocate_row (self->gain, width, 0);
}

static void
rd_stat_card_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RdStatCard *self = RD_STAT_CARD (widget);
  gboolean is_floating = adw_animation_get_state (self->floating) == ADW_ANIMATION_PLAYING;
  double progress = is_floating ? adw_animation_get_value (self->floating) : 1;
  double gain_opacity = 1 - progress * progress;

  gtk_widget_snapshot_child (widget, self->value, snapshot);

  /* The gain rises through the title's place, so that the figure stays readable. */
  gtk_snapshot_push_opacity (snapshot, pow (1 - gain_opacity, 3));
  gtk_widget_snapshot_child (widget, self->title, snapshot);
  gtk_snapshot_pop (snapshot);

  if (!is_floating)
    return;

  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (0, (float) (-progress * gtk_widget_get_height (self->gain))));
  gtk_snapshot_push_opacity (snapshot, gain_opacity);
  gtk_widget_snapshot_child (widget, self->gain, snapshot);
  gtk_snapshot_pop (snapshot);
}

static void
rd_stat_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RdStatCard *self = RD_STAT_CARD (object);

  if (id == PROP_VALUE)
    {
      rd_stat_card_set_value (self, g_value_get_string (value));
      return;
    }

  gtk_label_set_text (GTK_LABEL (self->title), g_value_get_string (value));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  g_value_get_string (value), -1);
}

static void
rd_stat_card_dispose (GObject *object)
{
  RdStatCard *self = RD_STAT_CARD (object);

  g_clear_object (&self->floating);
  g_clear_pointer (&self->title, gtk_widget_unparent);
  g_clear_pointer (&self->value, gtk_widget_unparent);
  g_clear_pointer (&self->gain, gtk_widget_unparent);

  G_OBJECT_CLASS (rd_stat_card_parent_class)->dispose (object);
}

static void
rd_stat_card_class_init (RdStatCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = rd_stat_card_set_property;
  object_class->dispose = rd_stat_card_dispose;
  widget_class->measure = rd_stat_card_measure;
  widget_class->size_allocate = rd_stat_card_size_allocate;
  widget_class->snapshot = rd_stat_card_snapshot;

  g_object_class_install_property (
      object_class, PROP_TITLE,
      g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_VALUE,
      g_param_spec_string ("value", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_css_name (widget_class, "statcard");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static GtkWidget *
add_label (RdStatCard *self, const char *css_class)
{
  GtkWidget *label = gtk_label_new (NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_widget_set_parent (label, GTK_WIDGET (self));
  return label;
}

static void
rd_stat_card_init (RdStatCard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_add_css_class (widget, "card");
  self->title = add_label (self, "caption");
  self->value = add_label (self, "value");
  self->gain = add_label (self, "gain");
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->gain), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);

  self->floating = adw_timed_animation_new (widget, 0, 1, GAIN_DURATION_MS,
                                            adw_callback_animation_target_new (on_gain_floated, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->floating), ADW_EASE_IN_QUAD);
}

void
rd_stat_card_set_value (RdStatCard *self, const char *value)
{
  if (!g_str_equal (value, gtk_label_get_text (GTK_LABEL (self->value))))
    gtk_label_set_text (GTK_LABEL (self->value), value);
}

void
rd_stat_card_show_gain (RdStatCard *self, const char *text)
{
  g_autofree char *speed = g_settings_get_string (rd_settings_get (), "animation-speed");

  if (g_str_equal (speed, "off"))
    return;

  gtk_label_set_text (GTK_LABEL (self->gain), text);
  adw_animation_play (self->floating);
}
