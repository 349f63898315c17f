#include "config.h"

#include "ui/app/rd-game-chooser.h"

#include "core/rd-mode.h"
#include "library/rd-display.h"
#include "ui/util/rd-settings.h"

#define FIRST_PRESET_SIDE 3
#define N_PRESETS 4

struct _RdGameChooser
{
  GtkBox parent_instance;

  GtkBox *preset_box;
  GtkSpinButton *rows;
  GtkSpinButton *columns;
  GtkBox *variant_box;
  GtkCheckButton *sprint;
  GtkSpinButton *target; /* holds an exponent, and shows its tile */

  GtkToggleButton *presets[N_PRESETS];
  GtkCheckButton *variants[RD_N_VARIANTS];
};

G_DEFINE_FINAL_TYPE (RdGameChooser, rd_game_chooser, GTK_TYPE_BOX)

static RdRules
get_rules (RdGameChooser *self)
{
  RdRules rules = { (guint8) gtk_spin_button_get_value_as_int (self->rows),
                    (guint8) gtk_spin_button_get_value_as_int (self->columns) };

  for (RdVariant variant = 0; variant < RD_N_VARIANTS; variant++)
    if (gtk_check_button_get_active (self->variants[variant]))
      rules.variant = variant;

  return rules;
}

static void
on_size_changed (RdGameChooser *self)
{
  RdRules rules = get_rules (self);

  gtk_spin_button_set_range (self->target, RD_MIN_TARGET_EXPONENT,
                             MAX (rd_rules_get_max_target_exponent (rules), RD_MIN_TARGET_EXPONENT));
  for (guint i = 0; i < N_PRESETS; i++)
    gtk_toggle_button_set_active (self->presets[i],
                                  rules.rows == rules.columns && rules.rows == FIRST_PRESET_SIDE + i);
}

static void
set_size (RdGameChooser *self, guint rows, guint columns)
{
  gtk_spin_button_set_value (self->rows, rows);
  gtk_spin_button_set_value (self->columns, columns);
  on_size_changed (self);
}

static void
on_preset_clicked (RdGameChooser *self, GtkToggleButton *button)
{
  for (guint i = 0; i < N_PRESETS; i++)
    if (self->presets[i] == button)
      set_size (self, FIRST_PRESET_SIDE + i, FIRST_PRESET_SIDE + i);
}

/* What is no tile leaves the target as it was. */
static int
on_target_input (GtkSpinButton *button, double *value)
{
  guint exponent = gtk_spin_button_get_value_as_int (button);

  rd_target_parse (gtk_editable_get_text (GTK_EDITABLE (button)), &exponent, NULL);
  *value = exponent;
  return TRUE;
}

static gboolean
on_target_output (GtkSpinButton *button)
{
  g_autofree char *tile = g_strdup_printf ("%u", 1U << gtk_spin_button_get_value_as_int (button));

  gtk_editable_set_text (GTK_EDITABLE (button), tile);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, tile, -1);
  return TRUE;
}

static void
close_and_activate (RdGameChooser *self, const char *action_name)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_native (GTK_WIDGET (self))));
  gtk_widget_activate_action (GTK_WIDGET (self), action_name, NULL);
}

static void
on_daily_clicked (RdGameChooser *self)
{
  close_and_activate (self, "win.daily");
}

static void
on_start_clicked (RdGameChooser *self)
{
  gboolean is_sprint = gtk_check_button_get_active (self->sprint);

  /* A number that was typed counts only once it is committed. */
  gtk_spin_button_update (self->rows);
  gtk_spin_button_update (self->columns);
  gtk_spin_button_update (self->target);
  rd_settings_set_rules (get_rules (self));
  if (is_sprint)
    g_settings_set_uint (rd_settings_get (), "last-target-exponent",
                         gtk_spin_button_get_value_as_int (self->target));

  close_and_activate (self, is_sprint ? "win.sprint" : "win.new-game");
}

static void
on_map (RdGameChooser *self)
{
  RdRules rules = rd_settings_get_rules ();

  gtk_check_button_set_active (self->variants[rules.variant], TRUE);
  set_size (self, rules.rows, rules.columns);
  gtk_spin_button_set_value (self->target, g_settings_get_uint (rd_settings_get (), "last-target-exponent"));
}

static void
add_preset (RdGameChooser *self, guint index)
{
  guint8 side = (guint8) (FIRST_PRESET_SIDE + index);
  g_autofree char *label = rd_display_size ((RdRules){ side, side });

  self->presets[index] = GTK_TOGGLE_BUTTON (gtk_toggle_button_new_with_label (label));
  g_signal_connect_swapped (self->presets[index], "clicked", G_CALLBACK (on_preset_clicked), self);
  gtk_box_append (self->preset_box, GTK_WIDGET (self->presets[index]));
}

static void
add_variant (RdGameChooser *self, RdVariant variant)
{
  const char *title = rd_variant_get_title (variant);
  const char *description = rd_variant_get_description (variant);
  GtkBox *text = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *caption = g_object_new (GTK_TYPE_LABEL, "label", description, "xalign", 0.0, "wrap", TRUE,
                                     "max-width-chars", 42, NULL);

  gtk_widget_add_css_class (caption, "caption");
  gtk_box_append (text, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL));
  gtk_box_append (text, caption);

  self->variants[variant] =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "child", text, "group", self->variants[0], NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->variants[variant]), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
  gtk_box_append (self->variant_box, GTK_WIDGET (self->variants[variant]));
}

static void
rd_game_chooser_class_init (RdGameChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/app/redouble/Redouble/app/rd-game-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, RdGameChooser, preset_box);
  gtk_widget_class_bind_template_child (widget_class, RdGameChooser, rows);
  gtk_widget_class_bind_template_child (widget_class, RdGameChooser, columns);
  gtk_widget_class_bind_template_child (widget_class, RdGameChooser, variant_box);
  gtk_widget_class_bind_template_child (widget_class, RdGameChooser, sprint);
  gtk_widget_class_bind_template_child (widget_class, RdGameChooser, target);
  gtk_widget_class_bind_template_callback (widget_class, on_daily_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_target_input);
  gtk_widget_class_bind_template_callback (widget_class, on_target_output);
  gtk_widget_class_bind_template_callback (widget_class, on_map);
  gtk_widget_class_bind_template_callback (widget_class, on_start_clicked);
  gtk_widget_class_set_css_name (widget_class, "gamechooser");
}

static void
rd_game_chooser_init (RdGameChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < N_PRESETS; i++)
    add_preset (self, i);
  for (RdVariant variant = 0; variant < RD_N_VARIANTS; variant++)
    add_variant (self, variant);

  gtk_spin_button_set_range (self->rows, RD_MIN_SIDE, RD_MAX_SIDE);
  gtk_spin_button_set_range (self->columns, RD_MIN_SIDE, RD_MAX_SIDE);
}
