#include "config.h"

#include "ui/pages/scores/rd-rules-form.h"

struct _RdRulesForm
{
  GtkPopover parent_instance;

  GtkAdjustment *rows;
  GtkAdjustment *columns;
  GtkBox *form;

  GtkCheckButton *variants[RD_N_VARIANTS];
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (RdRulesForm, rd_rules_form, GTK_TYPE_POPOVER)

static void
form_changed_cb (RdRulesForm *self, GObject *control)
{
  if (!GTK_IS_CHECK_BUTTON (control) || gtk_check_button_get_active (GTK_CHECK_BUTTON (control)))
    g_signal_emit (self, changed_signal, 0);
}

static void
rd_rules_form_class_init (RdRulesFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal =
      g_signal_new ("changed", RD_TYPE_RULES_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/scores/rd-rules-form.ui");
  gtk_widget_class_bind_template_child (widget_class, RdRulesForm, rows);
  gtk_widget_class_bind_template_child (widget_class, RdRulesForm, columns);
  gtk_widget_class_bind_template_child (widget_class, RdRulesForm, form);
  gtk_widget_class_bind_template_callback (widget_class, form_changed_cb);
}

static void
rd_rules_form_init (RdRulesForm *self)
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

GtkWidget *
rd_rules_form_new (RdRules rules)
{
  RdRulesForm *self = g_object_new (RD_TYPE_RULES_FORM, NULL);

  gtk_adjustment_set_value (self->rows, rules.rows);
  gtk_adjustment_set_value (self->columns, rules.columns);
  gtk_check_button_set_active (self->variants[rules.variant], TRUE);
  return GTK_WIDGET (self);
}

RdRules
rd_rules_form_get_rules (RdRulesForm *self)
{
  RdRules rules = { (guint8) gtk_adjustment_get_value (self->rows),
                    (guint8) gtk_adjustment_get_value (self->columns) };

  for (RdVariant variant = 0; variant < RD_N_VARIANTS; variant++)
    if (gtk_check_button_get_active (self->variants[variant]))
      rules.variant = variant;

  return rules;
}
