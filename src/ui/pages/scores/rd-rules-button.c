#include "config.h"

#include "ui/pages/scores/rd-rules-button.h"

#include "library/rd-display.h"

struct _RdRulesButton
{
  AdwBin parent_instance;

  GtkWidget *button;
  GtkLabel *label;
  GtkAdjustment *rows;
  GtkAdjustment *columns;
  GtkBox *form;

  GtkCheckButton *variants[RD_N_VARIANTS];
  RdRules rules;
  gboolean is_filling;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (RdRulesButton, rd_rules_button, ADW_TYPE_BIN)

static void
take_rules (RdRulesButton *self, RdRules rules)
{
  g_autofree char *text = rd_display_rules (rules);

  self->rules = rules;
  gtk_label_set_text (self->label, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

static void
form_changed_cb (RdRulesButton *self)
{
  RdRules rules = {
    .rows = (guint8) gtk_adjustment_get_value (self->rows),
    .columns = (guint8) gtk_adjustment_get_value (self->columns),
    .variant = self->rules.variant,
  };

  for (RdVariant variant = 0; variant < RD_N_VARIANTS; variant++)
    if (gtk_check_button_get_active (self->variants[variant]))
      rules.variant = variant;

  if (self->is_filling || rd_rules_equal (rules, self->rules))
    return;

  take_rules (self, rules);
  g_signal_emit (self, changed_signal, 0);
}

static void
rd_rules_button_class_init (RdRulesButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal =
      g_signal_new ("changed", RD_TYPE_RULES_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/scores/rd-rules-button.ui");
  gtk_widget_class_bind_template_child (widget_class, RdRulesButton, button);
  gtk_widget_class_bind_template_child (widget_class, RdRulesButton, label);
  gtk_widget_class_bind_template_child (widget_class, RdRulesButton, rows);
  gtk_widget_class_bind_template_child (widget_class, RdRulesButton, columns);
  gtk_widget_class_bind_template_child (widget_class, RdRulesButton, form);
  gtk_widget_class_bind_template_callback (widget_class, form_changed_cb);
}

static void
rd_rules_button_init (RdRulesButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (RdVariant variant = 0; variant < RD_N_VARIANTS; variant++)
    {
      GtkWidget *radio = gtk_check_button_new_with_label (rd_variant_get_title (variant));

      if (variant > 0)
        gtk_check_button_set_group (GTK_CHECK_BUTTON (radio), self->variants[0]);
      g_signal_connect_swapped (radio, "toggled", G_CALLBACK (form_changed_cb), self);
      gtk_box_append (self->form, radio);
      self->variants[variant] = GTK_CHECK_BUTTON (radio);
    }
}

RdRules
rd_rules_button_get_rules (RdRulesButton *self)
{
  return self->rules;
}

void
rd_rules_button_set_rules (RdRulesButton *self, RdRules rules)
{
  g_return_if_fail (RD_IS_RULES_BUTTON (self));

  self->is_filling = TRUE;
  gtk_adjustment_set_value (self->rows, rules.rows);
  gtk_adjustment_set_value (self->columns, rules.columns);
  gtk_check_button_set_active (self->variants[rules.variant], TRUE);
  self->is_filling = FALSE;

  take_rules (self, rules);
}
