#include "config.h"

#include "ui/pages/train/rd-progress-view.h"

#include <glib/gi18n.h>

#include "coach/review/rd-explain.h"
#include "ui/pages/train/rd-trend-card.h"
#include "ui/util/rd-widget.h"

struct _RdProgressView
{
  GtkBox parent_instance;

  GtkWidget *empty;
  GtkLabel *empty_text;
  RdTrendCard *accuracy;
  RdTrendCard *score;
  GtkWidget *costs_card;
  GtkLabel *costs_note;
  GtkGrid *costs;
};

G_DEFINE_FINAL_TYPE (RdProgressView, rd_progress_view, GTK_TYPE_BOX)

/* @spoken gets the same in words. */
static void
add_cost (RdProgressView *self, const RdCauseCost *cost, int row, GString *spoken)
{
  const char *name = cost->cause == RD_CAUSE_NONE ? _ ("No simple cause") : rd_explain_cause (cost->cause);
  g_autofree char *share = rd_explain_chance (cost->share);
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", cost->share, "hexpand", TRUE, "valign",
                                 GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  if (cost->cause == RD_CAUSE_NONE)
    gtk_widget_add_css_class (bar, "unexplained");
  gtk_grid_attach (self->costs,
                   g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "wrap", TRUE, NULL), 0, row, 1,
                   1);
  gtk_grid_attach (self->costs, bar, 1, row, 1, 1);
  gtk_grid_attach (self->costs, g_object_new (GTK_TYPE_LABEL, "label", share, "xalign", 1.0, NULL), 2, row, 1,
                   1);
  g_string_append_printf (spoken, ". %s: %s", name, share);
}

static void
show_costs (RdProgressView *self, const RdProgress *progress)
{
  g_autofree char *note =
      g_strdup_printf (ngettext ("Shares of the harm done, over %u game",
                                 "Shares of the harm done, over %u games", progress->n_cost_games),
                       progress->n_cost_games);
  g_autoptr (GString) spoken = g_string_new (note);

  rd_widget_remove_children (GTK_WIDGET (self->costs));
  for (guint i = 0; i < progress->costs->len; i++)
    add_cost (self, &g_array_index (progress->costs, RdCauseCost, i), (int) i, spoken);

  gtk_label_set_text (self->costs_note, note);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->costs_card), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken->str, -1);
  gtk_widget_set_visible (self->costs_card, progress->costs->len > 0);
}

static void
rd_progress_view_class_init (RdProgressViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RD_TYPE_TREND_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/train/rd-progress-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RdProgressView, empty);
  gtk_widget_class_bind_template_child (widget_class, RdProgressView, empty_text);
  gtk_widget_class_bind_template_child (widget_class, RdProgressView, accuracy);
  gtk_widget_class_bind_template_child (widget_class, RdProgressView, score);
  gtk_widget_class_bind_template_child (widget_class, RdProgressView, costs_card);
  gtk_widget_class_bind_template_child (widget_class, RdProgressView, costs_note);
  gtk_widget_class_bind_template_child (widget_class, RdProgressView, costs);
}

static void
rd_progress_view_init (RdProgressView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->empty), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->empty_text), -1);
}

void
rd_progress_view_show (RdProgressView *self, const RdProgress *progress)
{
  g_return_if_fail (RD_IS_PROGRESS_VIEW (self));

  gtk_widget_set_visible (self->empty, progress->points->len == 0);
  rd_trend_card_show (self->accuracy, progress, RD_MEASURE_ACCURACY);
  rd_trend_card_show (self->score, progress, RD_MEASURE_SCORE);
  show_costs (self, progress);
}
