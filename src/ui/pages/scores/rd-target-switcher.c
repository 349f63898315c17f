#include "config.h"

#include "ui/pages/scores/rd-target-switcher.h"

#include <glib/gi18n.h>

#include "core/rd-mode.h"

#define SPACING 3

struct _RdTargetSwitcher
{
  AdwBin parent_instance;

  GtkBox *box;

  GtkToggleButton *buttons[RD_MAX_TARGET_EXPONENT + 1]; /* by exponent, and NULL where there is no target */
  guint target;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (RdTargetSwitcher, rd_target_switcher, ADW_TYPE_BIN)

static void
on_toggled (RdTargetSwitcher *self, GtkToggleButton *button)
{
  for (guint exponent = 0; exponent <= RD_MAX_TARGET_EXPONENT; exponent++)
    if (self->buttons[exponent] == button && gtk_toggle_button_get_active (button) &&
        exponent != self->target)
      {
        self->target = exponent;
        g_signal_emit (self, changed_signal, 0);
      }
}

static void
add_button (RdTargetSwitcher *self, guint exponent)
{
  g_autofree char *sprint = rd_challenge_describe (rd_challenge_make (0, exponent));

  self->buttons[exponent] =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", sprint != NULL ? sprint : _ ("High Scores"), "has-frame",
                    FALSE, "group", self->buttons[0], NULL);
  g_signal_connect_swapped (self->buttons[exponent], "toggled", G_CALLBACK (on_toggled), self);
  gtk_box_append (self->box, GTK_WIDGET (self->buttons[exponent]));
}

/* Most players never sprint. */
static void
build (RdTargetSwitcher *self)
{
  self->box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING));
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy", GTK_POLICY_NEVER,
                                   "focusable", FALSE, "child", self->box, NULL));

  add_button (self, 0);
  for (guint exponent = RD_MIN_TARGET_EXPONENT; exponent <= RD_MAX_TARGET_EXPONENT; exponent++)
    add_button (self, exponent);
}

static void
rd_target_switcher_class_init (RdTargetSwitcherClass *klass)
{
  changed_signal = g_signal_new ("changed", RD_TYPE_TARGET_SWITCHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
rd_target_switcher_init (RdTargetSwitcher *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "target-switcher");
}

void
rd_target_switcher_set_targets (RdTargetSwitcher *self, guint32 targets)
{
  g_return_if_fail (RD_IS_TARGET_SWITCHER (self));

  gtk_widget_set_visible (GTK_WIDGET (self), targets != 0 || self->target != 0);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  if (self->buttons[0] == NULL)
    build (self);
  gtk_toggle_button_set_active (self->buttons[self->target], TRUE);
  for (guint exponent = RD_MIN_TARGET_EXPONENT; exponent <= RD_MAX_TARGET_EXPONENT; exponent++)
    gtk_widget_set_visible (GTK_WIDGET (self->buttons[exponent]),
                            (targets >> exponent & 1) || exponent == self->target);
}

guint
rd_target_switcher_get_target (RdTargetSwitcher *self)
{
  g_return_val_if_fail (RD_IS_TARGET_SWITCHER (self), 0);

  return self->target;
}

void
rd_target_switcher_set_target (RdTargetSwitcher *self, guint exponent)
{
  g_return_if_fail (RD_IS_TARGET_SWITCHER (self) && exponent <= RD_MAX_TARGET_EXPONENT);

  self->target = exponent;
}
